format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Second Chance Loans
        about: a pawnshop that has swallowed every house in its street
        shape: ell
        entrances: [Shop door, Coal hole, Shared attic]
        rooms: [Front counter, Watch room, Guitar forest, Ring cabinet, Wall of tellies, Fur closet, Ticket office, Melting shed, Back kitchen, Card room, Unclaimed goods]
        vault: Pledge cage
        bay: Piano store
        quarters: Upstairs flat
        guards:
          - debtors working off the interest, slowly
          - a valuer who can price your disguise at ten paces
          - twin collectors who are not on speaking terms
          - a neighbour at the net curtains, on commission
        security:
          - sixty pawned baby monitors, all switched on
          - a chain of shaving mirrors that sees round corners
          - tags on everything, the staff included
          - doors that buzz open only one at a time
        complications:
          - Three hundred unredeemed clocks go off at once.
          - Something you pawned long ago is right there, and marked down.
          - A stack of drum kits begins, slowly, to topple.
          - A customer insists that the coat you are wearing is stolen goods.
          - Stocktaking starts, and someone ties a ticket to your wrist.
          - The police drop by for their envelope and stay to browse.
        breaks:
          - A locksmith pawned a full set of tools here last week.
          - A wardrobe hides a hole knocked through to the next house.
          - One of the guards would swap sides for a ring on that shelf.
          - A lottery winner comes to redeem everything, and needs all hands.
          - Here is a rail of uniforms, one from every trade in town.
          - The monitors work both ways, and {hand} is talking.
