format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Public Purse
        about: a state ferry built too wide for any port and kept for parties
        shape: hull
        entrances: [VIP brow, Bow doors, Lifeboat davit]
        rooms: [Purser’s square, Ribbon lounge, Cafeteria, Inquiry room, Sun deck, Press pen, Captain’s bridge, Turbine hall, Ballot store, Cabaret, State cabin]
        vault: Slush locker
        bay: Car deck
        quarters: Recliner lounge
        guards:
          - a full crew with six years’ pay and no voyages
          - party whips who know where everyone should be
          - a ticket inspector longing for a first ticket
          - consultants who bill for each intruder sighted
        security:
          - cameras from the lowest bidder, one frame a minute
          - fire doors that cost a million each and do not latch
          - a passenger list that is also a state secret
          - a patrol launch that can turn only to the left
        complications:
          - The public inquiry arrives for a site visit, with stenographer.
          - Somebody starts the engines, and nobody knows how to stop them.
          - Everyone crosses to one side for a photograph, and the ship leans.
          - A vote is called, and a whip is steering you by the elbow.
          - An escape slide inflates indoors.
          - Islanders who were promised a ferry have come to take it.
        breaks:
          - The porthole is only painted on, and so is the lock beside it.
          - Forty people on the payroll do not exist. You could be any of them.
          - The crew begin a work-to-rule, and stopping you is not in the rules.
          - A whistleblower has left a folder of deck plans under a cushion.
          - Nobody will raise the alarm, for fear of being held responsible.
          - The ship is being launched again, and all eyes are on the bottle.
