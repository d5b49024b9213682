format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Lion’s Share
        about: a superyacht that cost exactly what you are owed
        shape: hull
        entrances: [Boarding stairs, Swim platform, Anchor locker]
        rooms: [Sun deck, Main saloon, Trophy lounge, Bridge, Galley, Engine room, Crew mess, Owner’s suite, Plunge pool, Dive store, Helipad]
        vault: Ballast vault
        bay: Tender garage
        quarters: Guest cabin
        guards:
          - deckhands poached from a rival crew, on half pay
          - a captain under orders to sail at the first siren
          - your replacement, who has been told you were hopeless
          - a steward who counts the guests by their shoes
        security:
          - sonar that takes every large fish for you
          - a barefoot rule, and decks that read footprints
          - hatches that seal at a splash of water, or champagne
          - a panic button within reach of every sunbed
        complications:
          - The engines start. {Surname} has had one of those feelings.
          - A passing wake rolls everything loose out of your pockets.
          - Your old fence is aboard, and waves with both arms.
          - The name on the hull is changing again, and painters are everywhere.
          - A steward holds up your shoes and asks whose they are.
          - Bailiffs come alongside and start listing everyone aboard.
        breaks:
          - The door code is still the crew’s old emergency number.
          - A guest falls in, and the whole watch runs to the rail.
          - "{Surname} keeps an escape bag in every room. Here is one."
          - The unpaid engineer offers you five minutes of darkness.
          - You find a hollow panel just where you would have put one.
          - A jet ski bobs below you with its key in.
