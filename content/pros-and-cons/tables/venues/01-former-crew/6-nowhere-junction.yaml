format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: Nowhere Junction
        about: the ghost station that was your hideout until the locks changed
        shape: ell
        entrances: [Street shutter, Running tunnel, Vent shaft]
        rooms: [Ticket hall, Dead escalator, Northbound, Southbound, Signal cabin, Your old bunks, Map room, Buffet car, Lost property, Pump room, Forger’s bench]
        vault: Fare vault
        bay: Goods siding
        quarters: Waiting room
        guards:
          - a new crew, using your nicknames
          - a busker upstairs with one tune for trouble
          - a track inspector paid to have seen nothing
          - the dog you all raised, loyalties unknown
        security:
          - the tripwires you rigged, moved six inches
          - signals that turn red along an intruder’s route
          - tremor sensors that go deaf when a train passes
          - turnstiles that take a token you all used to carry
        complications:
          - An express tears past and takes every loose paper with it.
          - The old loudspeaker clears its throat and greets you by name.
          - You meet a booby trap of your own making. It was good work.
          - A party of urban explorers blunders in, filming.
          - The pumps stop, and black water starts across the floor.
          - The youngster with your nickname wants to settle who keeps it.
        breaks:
          - Your emergency stash is still behind the loose tile.
          - A goods train gives you ninety seconds of solid noise.
          - The speaking tube you installed carries every word they say.
          - The dog remembers you, and shows you the way it gets out.
          - The new crew are quarrelling over shares. You know how that goes.
          - Your chalk marks survive, and nobody else can read them.
