format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Deep Catalogue
        about: a salt mine full of films and albums that nobody may release
        shape: ell
        entrances: [Cage lift, Brine pipe, Old workings]
        rooms: [Lamp room, Reel galleries, Shelved pilots, Screening cave, Costume drift, Monster store, Restoration lab, Salt ballroom, Fan house, Rights office, Mine railway]
        vault: Nitrate vault
        bay: Haulage level
        quarters: Miners’ refuge
        guards:
          - ex-miners who can find their way without lamps
          - an archivist who has seen it all and can tell no one
          - a copyright lawyer on a tricycle
          - a projectionist who watches the audience
        security:
          - a brass tally for each person below, counted hourly
          - damp sensors that a nervous sweat can trip
          - timer lights that give you two minutes a tunnel
          - fire doors that slam at the hint of a spark
        complications:
          - The lights time out, and the switch is a long way back.
          - A rubber sea monster slumps off its shelf and pins you.
          - Salt has got into your kit, and something vital is fizzing.
          - A director has broken in after a lost film and is attracting notice.
          - The roof ticks, and a trickle of white lands on your shoulder.
          - The tunnel signs are props from a war film. You are lost.
        breaks:
          - An empty ore cart rolls up, pointing downhill.
          - The archivist would give a lot to discuss one film with anybody.
          - The wall is only salt, and you have a flask of tea.
          - An echo sends the guards down the wrong tunnel.
          - A cancelled spy series left a crate of gadgets, and one works.
          - "{Surname}’s own screen test is here, and the staff would kill to see it."
