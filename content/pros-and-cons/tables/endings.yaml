format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # The second half of a clean ending, by the crew's reason.
  reason_endings:
    any:
      - By morning {victims} have heard, and nobody will say from whom.
      - You got what you came for, and {surname} will never be sure which of the guests you were.
