format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: Snowdrop Linen Services
        about: a laundry that can get anything out of anything
        shape: block
        entrances: [Shop counter, Hamper chute, Steam vent]
        rooms: [Collections, Sorting floor, Boiler house, Mangle room, Drying loft, Stain clinic, Mending room, Starch store, Lost buttons, Card table, Back office]
        vault: Cash drying room
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - pressers with enormous forearms and spotless cuffs
          - a counter clerk who reads your life from your coat
          - van drivers playing cards for each other’s rounds
          - a seamstress who has altered every suit in the mob
        security:
          - numbered tickets, without which nothing leaves
          - starch dust on the floor that takes a perfect footprint
          - cameras that fog over whenever the presses run
          - a steam whistle with a cord in every corner
        complications:
          - The overhead rail starts up and takes you by the collar.
          - A machine bursts, and a wall of suds comes down the passage.
          - "A rush job arrives: six suits, no questions, all staff to stay."
          - Damp banknotes are stuck all over your back.
          - You have tracked a red sock into {surname}’s whites.
          - The hamper next to you sneezes. It holds a detective.
        breaks:
          - A press lets off steam, and nobody can see past an elbow.
          - The rail brings round a police uniform, freshly pressed.
          - Somebody left a key and a note in a trouser pocket.
          - The big spinner shakes the building, so the alarms are switched off.
          - A trolley of warm towels is just where you need to land.
          - The staff are trained to forget faces, and they do.
