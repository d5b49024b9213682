format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Hotel Incognito
        about: a grand hotel with six hundred beds and one permanent guest
        shape: court
        entrances: [Revolving door, Linen chute, Fire escape]
        rooms: [Lobby, Palm court, Ballroom, Cocktail bar, Kitchens, Switchboard, Linen room, Turkish bath, Empty floors, Staff hall, Imperial suite]
        vault: Hotel vault
        bay: Luggage dock
        quarters: Room 404
        guards:
          - a house detective with nobody to suspect until now
          - bellhops who race each other to any sound
          - a concierge who knows what you want before you do
          - a dance band that plays to nobody and misses nothing
        security:
          - a board that lights up when any door is opened
          - a lift with an operator and no buttons
          - keys on brass fobs the size of pears
          - a nightly change of suite, decided by dice
        complications:
          - Word spreads that there is a guest. Forty staff are on their way.
          - A bellhop has taken your bag and is already two floors up.
          - "{Surname} is changing rooms, and has picked this one."
          - A bath left running upstairs arrives through the ceiling.
          - A couple with a booking from years ago take you for the manager.
          - The band strikes up wherever you go, out of sheer gratitude.
        breaks:
          - A chambermaid’s pass key is hanging from the trolley.
          - The concierge is honour bound to meet any request from a guest.
          - The dumb waiter is here, empty and roomier than it looks.
          - Somebody has been living here unnoticed, and explains how.
          - All the rooms connect, and the bolts are on your side.
          - "{Surname} sends back an egg, and the whole staff is summoned."
