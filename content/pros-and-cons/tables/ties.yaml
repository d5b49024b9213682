format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  # Why this kind of mark has, or fears, this kind of prize. A group is the mark's card and then
  # the prize's. The prize's own stake follows it.
  ties:
    any:
      - Everything that {surname} has made from {racket} now hangs on {prize}.
      - "{Surname} could lose anything else and carry on with {racket}, but not {prize}."
