format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Spirit of Goodwill
        about: a state sailing ship on a friendship tour that no port asked for
        shape: hull
        entrances: [Red carpet, Anchor cable, Gun port]
        rooms: [Quarterdeck, State saloon, Wardroom, Sail loft, Radio shack, Cadets’ berths, Band locker, Galley, Trade exhibit, Powder room, Great cabin]
        vault: Sealed bag store
        bay: Gift hold
        quarters: Brig
        guards:
          - cadets in the rigging, homesick and sharp-eyed
          - a bosun who pipes aboard anyone who looks important
          - marines whose cutlasses are meant to be ceremonial
          - a political officer who watches only the crew
        security:
          - wax seals on every hatch, checked at each bell
          - very modern radar hidden in a very old crow’s nest
          - planks laid to squeak, except along the nails
          - a roll call that has been one short for months
        complications:
          - A twenty-one-gun salute begins, just beside your head.
          - The ship is expelled from port and casts off at once.
          - A cadet asks you for asylum, loudly.
          - All hands are called aloft, and an officer is looking at you.
          - The boom swings across and takes your kit with it.
          - You are handed a glass. It is your turn to toast, in the language.
        breaks:
          - The band strikes up the anthem, all nineteen verses.
          - A dress uniform is airing on a line, with plenty of medals.
          - Half the watch have jumped ship and the rest are covering for them.
          - A loose rope hangs exactly where you would have wished.
          - The interpreter improves your answer beyond recognition.
          - The cook will do anything for news of the football.
