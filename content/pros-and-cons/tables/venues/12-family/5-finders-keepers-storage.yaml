format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Finders Keepers Storage
        about: the warehouse where everything the family lost has quietly ended up
        shape: ell
        entrances: [Roller shutter, Rented unit, Skylight]
        rooms: [Rental desk, Box shop, Long corridor, Wardrobe maze, Rebuilt parlour, Toy cage, Photo archive, Auction floor, Goods lift, Monitor booth, Manager’s flat]
        vault: Unit 1
        bay: Container yard
        quarters: Heated unit
        guards:
          - a nephew on work experience, desperate to impress
          - a tenant who secretly lives here and hates noise
          - bargain hunters prowling with bolt cutters
          - a valuer putting stickers on your childhood
        security:
          - lights that follow you from one stretch to the next
          - six hundred padlocks, bought as one cheap lot
          - identical yellow doors, numbered in no order
          - a gate that logs you in and worries if you do not leave
        complications:
          - A box of your old toys starts talking.
          - A shutter rattles down behind you, and there is no handle this side.
          - An auction begins, and the lot is wherever you are standing.
          - Three generations of furniture begin to slide.
          - A guard has found your teenage diary and is reading it over the radio.
          - Two relatives arrive with a van, each after the same sideboard.
        breaks:
          - Here is your first set of lockpicks, confiscated long ago.
          - The partitions stop two feet short of the roof.
          - A band starts rehearsing three doors down.
          - "{Surname} has labelled everything, truthfully, in neat capitals."
          - A trunk of funeral clothes fits you all, more or less.
          - The unit is in arrears, so its alarm has been cut off.
