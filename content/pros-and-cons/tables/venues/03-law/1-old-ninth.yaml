format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Old Ninth
        about: a fortress of a police station with its own ideas about law
        shape: court
        entrances: [Blue lamp door, Prisoner gate, Informers’ door]
        rooms: [Front desk, Squad room, Interview room, Line-up room, Records, Canteen, Locker room, Radio room, Drill yard, Armoury, Corner office]
        vault: Evidence cage
        bay: Motor pool
        quarters: Unlisted cell
        guards:
          - a desk sergeant who forgets names but no faces
          - recruits who salute anything carrying a folder
          - detectives on overtime, in no hurry to solve you
          - a constable two days from a pension, avoiding all risk
        security:
          - cameras that go off when anyone says “off the record”
          - two-way mirrors, some fitted the wrong way round
          - a signing-in book that someone really reads
          - doors on a buzzer that sticks when it is warm
        complications:
          - They are one short for an identity parade, and you will do.
          - The officer who first arrested you is coming this way with a tray.
          - A handcuffed acquaintance calls out your real name.
          - The shift changes, and for ten minutes there are twice as many.
          - A sketch artist glances up from a half-finished picture of you.
          - Internal Affairs seals the building and wants everyone’s badge.
        breaks:
          - A whole brass band is brought in under arrest, still playing.
          - A jacket hangs on a chair with the badge in its pocket.
          - There is retirement cake, and the corridors empty.
          - An honest officer sees what you are doing and slowly turns away.
          - Everyone assumes you are undercover and takes care not to know you.
          - A signed transfer form lies here with the details left blank.
