format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Heartbreak Lagoon
        about: a reality show villa where the cameras outnumber the spoons
        shape: court
        entrances: [Arrivals jetty, Camera run, Rejects’ exit]
        rooms: [Welcome deck, Fire pit, Pool, Shared bedroom, Confession booth, Outdoor gym, Mirror corridor, Control gallery, Story room, Crew canteen, Producer’s villa]
        vault: Unaired tapes
        bay: Challenge shed
        quarters: Holding bungalow
        guards:
          - camera crews forbidden to speak or intervene
          - producers who would sooner film trouble than stop it
          - contestants who have seen no new face in weeks
          - a chaperone who confiscates clocks and news
        security:
          - ninety cameras, all aimed at whoever is crying
          - compulsory microphones that come off for swimming
          - viewers at home who phone in what they spot
          - doors worked by an editor with a sense of drama
        complications:
          - A klaxon announces a surprise new arrival. It is you.
          - The viewers have noticed you and given you a nickname.
          - A contestant pulls you aside for a chat about where this is going.
          - The public has voted, and one of you must leave at once.
          - The slime from the next challenge is released early.
          - The producers have flown in someone from your past.
        breaks:
          - A drink is thrown, and every lens on the island swings round.
          - The mirror beside you is a door.
          - The resident fool has a doctorate and has mapped the whole place.
          - Crew in black are officially not there, and here is a black shirt.
          - An editor offers to cut you out, in return for one good secret.
          - The host fluffs a line, and everyone goes back to first positions.
