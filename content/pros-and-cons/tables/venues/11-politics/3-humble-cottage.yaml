format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Humble Cottage
        about: a two-room photo opportunity with a forty-room mansion behind it
        shape: ell
        entrances: [Rustic porch, Woodshed, Helipad steps]
        rooms: [Plain parlour, Prop kitchen, Real kitchen, Mirror gallery, Indoor lagoon, Cigar library, Costume room, Vegetable patch, Police post, Banquet hall, Master suite]
        vault: Expenses vault
        bay: Thatched hangar
        quarters: Guest annexe
        guards:
          - armed police dressed as farmhands
          - a stylist who puts the mud on the boots
          - a butler under orders to hide from all visitors
          - a photographer in the hedge, on the payroll
        security:
          - a dresser that swings aside for the right teacup
          - scarecrows with thermal cameras, confused by the compost
          - a press alarm that hides every luxury in ten seconds
          - geese, which took against the household first
        complications:
          - A journalist is sighted, and false walls slam down all round you.
          - The hired sheep have got in.
          - A helicopter of donors lands and blows the thatch about.
          - The stylist takes one look at you and calls for more mud.
          - An auditor with a tape measure wants you to hold the other end.
          - "{Surname} is coming this way with an axe, looking for a log to pose by."
        breaks:
          - The guards cannot chase you past a window while the press is outside.
          - This part of the house does not officially exist, nor do its alarms.
          - A rail of honest working clothes offers every size.
          - The geese go for {hand}.
          - The butler has not been paid since the last election.
          - A servants’ passage, built to keep staff out of shot, runs your way.
