# A heist with the GM's own people, pictures, handouts and tables. The rest comes from the seed.
format: 1
seed: last-lamp-17
title: The Last Lamp
players: 3
tables: [tables.yaml]
cover: pictures/cover.svg

briefing: >-
  For ninety years the great lens of Gannet Rock brought the boats home. {Mark} has bought the
  lighthouse, switched it off and begun charging for rescues. Tonight you are going to take the
  lens back.

mark:
  who: a salvage baron
  name: Corin Vane
  pronouns: xe/xem/xyr
  identity: a salvage baron who finds that wrecks come oftener in the dark
  racket: the rescue business
  victims: the fishing families
  look: a captain’s cap that has never been wet
  picture: pictures/vane.svg

prize:
  what: an antique item
  reason: payback
  item: the great lens of Gannet Rock, in a thousand prisms
  short: the lens
  job: take back the great lens
  size: large
  kept: packed in straw, in a crate marked “Jam jars”
  impossible: It weighs as much as a cow, and the causeway floods at midnight.
  tie: While {surname} has {prize}, the Rock stays dark, and every wreck is {theirs} to sell.
hook: Your old boat is in {surname}’s yard, with a price on it.

venue:
  name: Gannet Rock
  about: a dark lighthouse, now the offices of Vane Salvage
  form: tower
  rooms: [Landing hall, Oil store, Kitchen, Chart room, Keeper’s bedroom, Lamp room, Boathouse]
  plan: {Chart room: level 1, Keeper’s bedroom: level 1, Lamp room: "control, level 2"}
  entrances: [Causeway door, Slipway]
  prize_room: Boathouse

leave_out: [wild card]
cast:
  - part: insider
    name: Morwenna Pike
    pronouns: she/they
    role: the last keeper, kept on to make the tea
    wants: To see the lamp lit once more.
    knows: At dead low water, the Slipway can be walked.
    room: Kitchen
  - name: Bosun
    pronouns: it
    role: a gannet with a grudge
    wants: Fish.
    knows: Where the spare key is. It is sitting on it.
    voice: Stares.
    room: Lamp room
    picture: pictures/bosun.svg

night:
  timetable:
    - {part: third hour}
    - {when: Low water, what: "The causeway is dry, and {surname} walks out to gloat.", room: Landing hall}

handouts:
  - title: Another boat lost
    form: clipping
    for: players
    text: |
      The *Patience* struck the Teeth on Tuesday, in the dark. All hands were saved by Vane
      Salvage, who happened to be passing, and who will send a bill.
  - title: To whoever is coming
    picture: pictures/tides.svg
    text: |
      I have left the boathouse unbarred. Come when the line is lowest, and bring **rollers**.

      M. P.

notes: |
  If they light the lamp, the whole fleet turns out to help.

  ![The tides tonight](pictures/tides.svg)
