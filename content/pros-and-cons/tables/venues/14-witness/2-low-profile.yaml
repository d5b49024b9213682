format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Low Profile
        about: a government hideout aboard a bright red lightship
        shape: hull
        entrances: [Pilot ladder, Supply hoist, Hawse pipe]
        rooms: [Boat deck, Lantern, Foghorn room, Mess, Wireless room, Jigsaw cabin, Mock courtroom, Generator, Paint store, Minders’ bunks, Witness’s cabin]
        vault: Evidence locker
        bay: Buoy deck
        quarters: Spare cabin
        guards:
          - marshals who were promised that it would be a fortnight
          - a keeper who came with the ship and ignores the rest
          - a prosecutor who rehearses questions on anyone
          - a frogman on a schedule, visible by the bubbles
        security:
          - a beam that sweeps the deck every twelve seconds
          - radar that reports each seal as an assassin
          - a check-in call to shore, hourly, always the same words
          - tin cans on strings, added by the witness
        complications:
          - The foghorn goes, and you will hear nothing for a minute.
          - A sightseeing boat draws alongside, cameras up.
          - The anchor is dragging towards the shipping lane.
          - A hired killer has rowed all this way and needs a moment.
          - The lamp jams, pointing straight at you.
          - You knock over the jigsaw. It has taken the marshals five months.
        breaks:
          - The supply boat brings post, and the guards scatter to read it.
          - A marshal will overlook anything for a new face and some talk.
          - The guards all wear earplugs, on account of the horn.
          - The bulb goes, and the spare is at the bottom of the ship.
          - "{Surname} is making a scene about the food again."
          - Rust has done most of the work for you.
