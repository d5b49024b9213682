format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Museum of Perfect Crimes
        about: a tourist trap that credits your best jobs to its owner
        shape: ell
        entrances: [Ticket booth, Gift shop exit, Exhibit skylight]
        rooms: [Turnstile hall, Rogues’ gallery, Waxworks, Hall of safes, Replica tunnel, Forgery wing, Swag shop, Mugshot café, Wax workshop, Curator’s office, Newsreel cinema]
        vault: Exhibit X
        bay: Getaway gallery
        quarters: Replica cell
        guards:
          - attendants in striped jerseys, with real batons
          - a retired detective who corrects the captions
          - a sentry who poses among the dummies for hours
          - a guide who counts the party at every door
        security:
          - famous alarms from famous robberies, all plugged in
          - audio guides that report where they are standing
          - a souvenir camera that sells each picture it takes
          - velvet ropes with a tripwire down the middle
        complications:
          - A visitor looks at you, then at the postcard, then at you.
          - The heating is stuck on full and the dummies are starting to lean.
          - A hidden speaker starts narrating what you are doing.
          - A superfan wants to explain how the real crew would do it.
          - Two porters arrive to carry you off for rewaxing.
          - The caption beside you gives away a secret you kept from the crew.
        breaks:
          - Your own dummy is to hand, and could stand in for a while.
          - Your old gear is on show, oiled and in working order.
          - The sound effects cover anything short of dynamite.
          - A coach party applauds you and blocks the way behind.
          - The display on beating this very lock has a “try it” handle.
          - The ghostwriter of {surname}’s memoirs is here, unpaid and chatty.
