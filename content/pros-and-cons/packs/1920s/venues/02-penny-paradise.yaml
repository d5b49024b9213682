format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "2":
      - text: the Penny Paradise
        about: an amusement arcade where half the city’s wallets end up
        shape: ell
        entrances: [Turnstile, Coal hole, Roof sign]
        rooms: [Slot machines, Shooting range, Mirror maze, Waxworks, Pool room, Fortune booth, Repair bench, Wallet sorting, Back office, Soda counter, Boiler room]
        vault: Penny store
        bay: Wagon shed
        quarters: Attic lockup
        guards:
          - pool players who have not potted a ball all day
          - a sharpshooter used to rifles with bent sights
          - a lookout who poses among the wax murderers
        security:
          - a laughing sailor doll, wired to the inner doors
          - peep machines that look into the other rooms
          - doors that open for a penny, if it is the bent one
        complications:
          - You brush a machine, and it pays out for a full minute.
          - Your pocket has been picked of the next thing you need.
          - The mechanical orchestra strikes up, all forty pieces.
          - A rival gang arrives with pick handles and no hurry.
        breaks:
          - A stolen wallet lies open, with a police badge inside.
          - The fortune machine deals you a card with the password on it.
          - A waxwork is wearing just the coat you need.
          - Sailors on leave flood in and start on the strength tester.
