format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # For when the GM wrote the entry that these would follow from.
  places.about:
    any: [a port of call that the charts disagree about, somewhere your insurers refuse to name]
  factions.about:
    any: [an outfit with long arms and a longer memory, a power that is used to being obeyed]
  claims.short:
    any: the claim
  contacts.meeting:
    any:
      - "{contact} is sitting on your gangplank, and has brought breakfast."
      - "{contact} slides into your booth, a little out of breath, and asks you not to turn round."
  ships.quirk:
    any: [The ship has one bad habit. Agree now on what it is.]
