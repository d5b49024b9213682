format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Mother Lode
        about: a casino in a salt mine with a free lift down and a fare back up
        shape: ell
        entrances: [Pithead cage, Air shaft, Brine channel]
        rooms: [Lamp room, Crystal hall, Slot gallery, Poker seam, Brine lake, Thirst bar, Winding house, Ore railway, Pawn window, Old workings, Overseer’s office]
        vault: Powder magazine
        bay: Wagon siding
        quarters: Refuge chamber
        guards:
          - ex-miners who can place a footstep a tunnel away
          - losers working off the fare home
          - a cage operator who counts heads down and up
          - croupiers so long below that bright light stuns them
        security:
          - a brass tally for each guest, missed if not handed in
          - cameras that the salt eats through in a month
          - white dust that shows where your knees have been
          - a canary that sings at strangers
        complications:
          - The lights fail, and this is darker than you knew dark could be.
          - A drinks wagon has slipped its brake and is coming down the rails.
          - The echo repeats what you said, three times, further off each time.
          - Salt has got into your kit, and something is fizzing.
          - The roof creaks, and all the old miners quietly leave.
          - The lift is stopped until a missing chip is found.
        breaks:
          - The wall is only salt, and you are holding a jug of water.
          - Old chalk marks point to a tunnel that is on nobody’s plan.
          - A gambler stranded since spring will do anything for the fare.
          - A jackpot siren booms through the mine, and everybody runs to it.
          - An empty ore tub is rolling your way at walking pace.
          - Every guest wears the same helmet, and the lamps dazzle the cameras.
