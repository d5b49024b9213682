format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    K:
      - text: the Twelve Mile Limit
        about: an old liner full of roulette wheels, anchored just beyond the law
        shape: hull
        entrances: [Launch landing, Ash chute, Hawse pipe]
        rooms: [Grand foyer, Roulette saloon, Baccarat room, Dance deck, Cashier’s cage, Galley, Bridge, Magnet room, Pawn counter, Boiler room, Losers’ lounge]
        vault: Bullion room
        bay: Forward hold
        quarters: Debtors’ cabin
        guards:
          - ex-stokers in dinner jackets, splitting at the seams
          - ruined countesses, paid to watch the winners
          - a masthead lookout who cares only for the coastguard
        security:
          - peepholes in the ceilings, fogged by cigar smoke
          - watertight doors, all worked from one lever
          - a launch home that takes only stamped hands
        complications:
          - The magnets come on, and your tools fly to the ceiling.
          - A chip you dropped has won, and won again. A crowd gathers.
          - The anchor has dragged, and the law now applies.
          - A gambler decides that you are lucky and takes your arm.
        breaks:
          - A swell sends every chip on board rolling across the floor.
          - Sea fog pours in through an open port.
          - A croupier with a grudge coughs at the right door.
          - Somebody breaks the bank, and all the muscle goes to help.
