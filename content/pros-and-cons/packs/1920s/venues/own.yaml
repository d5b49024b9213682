format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  # For a venue that the GM wrote. Name the group "any": a plain list would reach every venue.
  venues.rooms:
    any: [Front hall, Lounge, Dining room, Kitchen, Private office, Porter’s lodge, Staff quarters, Storeroom, Boiler room, Gallery, Cloakroom, Back stairs]

  # Who watches a venue that the GM wrote.
  venues.guards:
    any:
      - {text: "old soldiers who still duck at a slammed door", room: [prize]}
      - {text: "an agency detective, behind yesterday’s newspaper", room: [lounge, public, lobby]}
      - {text: "a constable who calls in for cocoa on the hour", room: [kitchen, staff, lobby]}
      - {text: "a heavyweight who lost on points and wants a rematch", room: [passage, control, lobby]}

  # Its devices and measures.
  venues.security:
    any:
      - {text: "an electric bell, on a battery that the staff borrow", room: [prize]}
      - {text: "a patrol clock that must be punched at every corner", room: [passage, staff, lobby]}
      - {text: "a patent lock, with the patent on public file", room: [prize]}
      - {text: "black thread across the doorways, at ankle height", room: [gallery, office, prize]}

  # What goes wrong there.
  venues.complications:
    any:
      - A telegram arrives for you, and is being cried from room to room.
      - Your flask has sprung a leak, and you smell like a raid.
      - "{Hand} comes back for a pair of gloves."
      - The lift attendant remembers taking you up and not down.
      - A press photographer’s flash powder goes off in your face.

  # Its lucky breaks.
  venues.breaks:
    any:
      - The big fight is on the wireless, and the guards have money on it.
      - A fuse blows, and nobody can find the candles.
      - The ice is being delivered, and every door is propped open.
      - "{Surname} is called to the telephone, long distance."
      - The key is in the other side of the lock, and you have a newspaper.
