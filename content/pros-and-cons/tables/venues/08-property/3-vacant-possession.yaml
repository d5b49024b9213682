format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Vacant Possession
        about: a dredger turned yacht that builds its own tax havens
        shape: hull
        entrances: [Buyers’ gangway, Suction pipe, Bucket chain]
        rooms: [Welcome deck, Sales saloon, Chart room, Sand hopper, Pump room, Palm nursery, Flag locker, Bridge, Oyster bar, Crew mess, Owner’s cabin]
        vault: Title vault
        bay: Crane deck
        quarters: Cooling-off cabin
        guards:
          - deckhands paid in plots that are still under water
          - a sales team who count the buyers every ten minutes
          - divers who surface in unexpected places
          - a customs officer for a country due next spring
        security:
          - sonar that cannot tell a swimmer from a sandbank
          - wet sand at every threshold, raked smooth hourly
          - watertight doors with grit in all their seals
          - buyers’ wristbands that beep near any way off the ship
        complications:
          - The ship runs aground on an island it made last week.
          - A valve lets go, and wet sand is rising past your ankles.
          - The buckets bring up an old sea mine. It is ticking.
          - A buyer’s island has sunk, and the buyer thinks you work here.
          - "{Surname} declares independence and calls in all passports."
          - Forty potted palms break their lashings and head your way.
        breaks:
          - The pumps start up. You could fire a cannon unheard.
          - A seasick buyer hands you a gold pass and asks only to be left.
          - The dredge coughs up somebody’s toolbox, still watertight.
          - All hands are called away to plant a flag.
          - New land has appeared alongside, firm enough to run on.
          - The mate has seen the real soundings and wants a way out.
