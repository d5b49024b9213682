format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Castle Freehold
        about: a fortress moved stone by stone and rebuilt in the wrong order
        shape: court
        entrances: [Drawbridge, Moat filter, Upstairs cat flap]
        rooms: [Gatehouse, Great hall, Attic dungeon, Sunken turret, Armoury, Hot tub, Tapestry walk, Masons’ yard, Spare stones, Buttery, Throne room]
        vault: Treasury
        bay: Tiltyard
        quarters: Oubliette
        guards:
          - doormen in plate armour, audible from some way off
          - a historian who came with the stones and is not over it
          - a falconer whose hawk wears the only good camera
          - masons on a day rate, in no hurry to finish
        security:
          - a portcullis that answers to any garage remote
          - lasers across the arrow slits, half of them facing in
          - a secret passage that now comes out somewhere public
          - spiral stairs that ring a bell on every seventh step
        complications:
          - The stone you were leaning on turns out to have mattered.
          - The nearest door opens on a thirty-foot drop.
          - Villagers from the original site arrive to take it all back.
          - A suit of armour clears its throat.
          - Ghost hunters have rigged this very spot with microphones.
          - "{Surname} is giving a tour, and is one corner away."
        breaks:
          - The stones are still numbered, and the numbers make a map.
          - This stretch of wall is painted foam. They ran out of castle.
          - The noise you made is blamed on the ghost.
          - A guard’s visor drops and jams shut.
          - The historian shows you a passage, purely to prove a point.
          - A mason’s hoist hangs within reach, counterweight ready.
