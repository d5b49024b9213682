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
          - {text: "a full crew with six years’ pay and no voyages", room: [Captain’s bridge, Car deck]}
          - {text: "party whips who know where everyone should be", room: [Ribbon lounge, Cabaret, Purser’s square]}
          - {text: "a ticket inspector longing for a first ticket", room: Purser’s square}
          - {text: "consultants who bill for each intruder sighted", room: [Inquiry room, Sun deck, Purser’s square]}
        security:
          - {text: "cameras from the lowest bidder, one frame a minute", room: prize}
          - {text: "fire doors that cost a million each and do not latch", room: prize}
          - {text: "a passenger list that is also a state secret", room: Purser’s square}
          - {text: "a patrol launch that can turn only to the left", room: [Sun deck, Car deck]}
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
        tags: [deep water]

        form: ship
        key:
          - {room: Purser’s square, kind: hall, size: large, level: 0, zone: public,
             text: "A queue of suppliers leads to the purser’s window. Any invoice is paid, and its bearer given a pass."}
          - {room: Ribbon lounge, kind: lounge, size: large, level: 0, zone: public,
             text: "Champagne for the next launching, by the pallet. The spare curtain and plaque will hide any door."}
          - {room: Cafeteria, kind: dining, size: medium, level: 0, zone: public,
             text: "Four hundred breakfasts are cooked daily and thrown away. The bins go ashore unexamined."}
          - {room: Inquiry room, kind: meeting, size: medium, level: 0, zone: staff, feature: table,
             text: "Nine years of evidence in boxes. Say that you are the inquiry, and people will leave the room."}
          - {room: Sun deck, kind: deck, size: large, level: 1, zone: public,
             text: "Fireworks are being stacked to use up the budget. The fuse is one long string, with nobody minding it."}
          - {room: Press pen, kind: cell, size: small, level: 1, zone: staff, feature: cage,
             text: "Reporters are kept here with free gin. The gate is only latched, and they would love a tour."}
          - {room: Captain’s bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "Much of it is still in its film. The ballast lever tilts the ship, and swings every fire door open."}
          - {room: Turbine hall, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Engines that have never turned. The forty staff who do not exist each have a locker and overalls here."}
          - {room: Ballot store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Next year’s votes, already cast. The black boxes have official seals that no guard dares break."}
          - {room: Cabaret, kind: theatre, size: large, level: 0, zone: public, feature: stage,
             text: "Three bands have been hired to play at once. The conjuror’s cabinet has a trap to the deck below."}
          - {room: State cabin, kind: bedroom, size: large, level: 1, zone: staff,
             text: "{Surname} has left a book of order forms signed and blank. Each will buy anything, within the hour."}
          - {room: Slush locker, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Cash in lifejacket bags, by constituency. The door is watertight, and the wall beside it is not."}
          - {room: Car deck, kind: garage, size: huge, level: -1, zone: secure, feature: car,
             text: "Room for three hundred cars, filling with tonight’s purchases. A pontoon runs from its ramp to the shore."}
          - {room: Recliner lounge, kind: lounge, size: medium, level: 1, zone: secure,
             text: "Two hundred seats and one safety film, on a loop. Under each seat is a lifejacket with a whistle."}
        ways:
          - {way: VIP brow, kind: door, room: Purser’s square,
             text: "A gangway half a mile long, as the ship cannot dock. Buggies run."}
          - {way: Bow doors, kind: water, room: [Turbine hall, Ballot store, Cafeteria],
             text: "They have never quite shut. A dinghy fits through the gap."}
          - {way: Lifeboat davit, kind: water, room: [Sun deck, Press pen, Ribbon lounge],
             text: "A boat hangs low on its ropes. The winch works from inside it."}
        odd_way: sprinkler main
        aide_room: [Inquiry room, State cabin, Purser’s square]
        wild_room: [Cafeteria, Cabaret, Purser’s square]

        event: The End of the Financial Year
        occasion: The ferry’s budget must be spent by midnight or be cut. {Surname} has four million to go, and is buying anything from anyone.
        pass: Approved supplier. Admit bearer, with invoice. Round figures preferred.
        cut: Cut to the VIP brow, where a giraffe, a string quartet and nine hot tubs are waiting to be signed for.
        timetable:
          - when: Four million
            text: "{Surname} hears sales pitches, one minute each. Anyone who sells a survey may go and measure any room."
            room: Purser’s square
          - when: Two million
            text: "{Surname} buys new locks. The old ones come off at once, and the new ones are found to be in metric."
            room: [Cabaret, Ribbon lounge, Purser’s square]
          - when: Last thousand
            text: All staff are sent to order drinks. {Surname} turns out {vault} for anything unspent, and wants help carrying.
            room: prize
        last_when: Books close
        endgames:
          - for: small
            text: "{Surname} spends the last of it on a helicopter, and leaves with {prize}, written off as stationery."
            deadline: When the books close, {prize} will be written off and flown away.
            room: [Sun deck, Purser’s square]
          - for: large
            text: "{Surname} sells {prize} to {their} own company in a lagoon for one pound, and a tug calls to collect."
            deadline: When the books close, {prize} will be sold offshore and towed there.
            room: Car deck
          - for: [living, beast]
            text: "{Surname} moves {prize} to another department’s budget. A launch comes, and nobody knows whose."
            deadline: When the books close, {prize} will be transferred to another department.
            room: Car deck
          - for: [delivery, fixed]
            text: The auditors come aboard. {Surname} has {vault} welded shut and painted to look like a ballast tank.
            deadline: When the books close, the back rooms are welded shut against the auditors.
            room: prize
        chief:
          text: a contractor, paid per incident closed within ten minutes
          wants: Three more incidents by midnight, to earn the bonus. Any will do.
          knows: The camera at {vault} takes its one picture on the minute, with a click.
          voice: Gives you a reference number, then asks for a rating.
          room: [Captain’s bridge, Sun deck, Purser’s square]
        insider:
          text: the junior clerk whose name is on every single receipt
          wants: "{Surname}’s own signature on something, before the auditors come."
          knows: The lock on {vault} was paid for three times and never fitted. The door only sticks.
          voice: Asks for that in writing, even “Good evening”.
          room: [Cafeteria, Inquiry room, Purser’s square]
        person_lead:
          text: Get {surname} to sign the page that clears {insider}. The clerk will raise a work order for {vault}, with you as the contractors.
          clue: a press release, dated next week
          form: clipping
          reads: "FERRY SCANDAL: LONE CLERK TO BLAME / {Surname} is “saddened” to learn that {insider}, who issues the work orders for {vault}, spent it all. / Tear stain."
          room: [Inquiry room, Cafeteria, Purser’s square]
        building_lead:
          text: The sprinkler main was ordered in feet and built in metres. Walk it from {oddroom} to {vault}. Tonight somebody may pay to have it filled.
          clue: a finding of the public inquiry
          form: note
          reads: FINDING 88 / The sprinkler pipe from {oddroom} to {vault} is large enough to stroll in, and has never held water. / Lessons have been learned. / The hatch is still off.
          room: [Turbine hall, Captain’s bridge, Purser’s square]
        search: "{Chief} hires sixty more guards on the spot. They search in a line, asking the way and each other’s names."
        lockdown: The buggies are stopped and the middle of the VIP brow is taken out.
        getaways:
          - exit: Bow doors
            for: [small, living, delivery, fixed]
            text: Paddle out through the gap with {load}, in one of the new hot tubs.
            snag: Somebody has just been paid to shut the doors properly.
          - exit: Lifeboat davit
            for: [small, living, delivery, fixed]
            text: Lower away with {load}, and keep to the right of the patrol launch.
            snag: The lifeboat is from the lowest bidder, and is starting to dissolve.
          - exit: VIP brow
            for: [small, living, delivery, fixed]
            text: Ride a buggy ashore with {load}, as goods rejected for being too cheap.
            snag: The ticket inspector is aboard it, and this is the great moment.
          - exit: Car deck
            for: [small, large, living, beast, delivery, fixed]
            text: Take {load} down the ramp and along the pontoon, with a receipt for haulage.
            snag: It is one lane wide, and a steamroller is being delivered.
          - exit: Purser’s square
            for: [large, beast]
            text: Pull the red handle, and send {load} down the escape slide to the islanders’ boats.
            snag: The islanders will help only if you go back for the ferry.
        troubles:
          - "{Surname} buys your kit, at ten times its value, and has it taken away."
          - "{Aide} hires you as security consultants, to find people like you."
          - Nine hundred office chairs arrive, and the ship tilts.
          - "{Chief} opens an incident on you, and has ten minutes to close it."
        caught: "{Chief} closes the incident in nine minutes. {Surname} tells the auditors that you stole the whole four million, and the inquiry looks forward to hearing from you for years."
