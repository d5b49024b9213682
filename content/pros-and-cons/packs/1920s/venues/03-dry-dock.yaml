format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "3":
      - text: the Dry Dock
        about: the police warehouse where seized liquor waits to be poured away
        shape: court
        entrances: [Front gate, Pouring drain, Hay loft]
        rooms: [Duty desk, Barrel hall, Rogues’ gallery, Stables, Testing room, Press room, Canteen, Captured stills, Chief’s office, Axe store, Switchboard]
        vault: Evidence cage
        bay: Wagon house
        quarters: Holding cell
        guards:
          - constables who test the evidence hourly
          - one honest rookie, given all the worst rounds
          - a bloodhound that now points only at gin
        security:
          - wax seals on every door, and a candle to redo them
          - call boxes that must be rung in the right order
          - a siren that takes two people to crank
        complications:
          - The press arrives to watch a barrel being smashed.
          - A raid comes home with sixty prisoners, and you are counted in.
          - The fumes have reached your knees, and your consonants.
          - An officer looks from you to a poster and back.
        breaks:
          - A cask bursts, and every officer runs to help with a mug.
          - You are taken for the buyers and shown the private way.
          - A tunic hangs on a nail, with whistle and keys.
          - The sergeant who saw you is in no state to be believed.
