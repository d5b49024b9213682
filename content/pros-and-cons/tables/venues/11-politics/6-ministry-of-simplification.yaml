format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Ministry of Simplification
        about: a department abolished years ago that kept its budget and its keys
        shape: court
        entrances: [Enquiries door, Suggestion box, Smokers’ gate]
        rooms: [Waiting room, Typing pool, Forms store, Tube exchange, Committee room B, Tea point, Stamp office, Pending, Clock room, Quadrangle, Minister’s suite]
        vault: Black budget
        bay: Disposals yard
        quarters: Interview room
        guards:
          - {text: "commissionaires who send you to another window", room: Waiting room}
          - {text: "a tea trolley pusher with the highest clearance", room: [Tea point, Pending, Waiting room]}
          - {text: "a time-and-motion expert who follows with a stopwatch", room: [Typing pool, Tube exchange, Waiting room]}
          - {text: "clerks who have nothing to do and do it watchfully", room: [Typing pool, Committee room B, Disposals yard]}
        security:
          - {text: "passes that expire before they can be collected", room: prize}
          - {text: "lights that go out unless someone is typing", room: [Typing pool, Pending, Waiting room]}
          - {text: "an alarm that must be countersigned before it rings", room: prize}
          - {text: "doors renumbered at every reshuffle", room: [Committee room B, Quadrangle, Waiting room]}
        complications:
          - A reshuffle is announced, and everyone moves desks at once.
          - Your number is called. Forty people who were here first object.
          - A message tube bursts and fills the air with carbon copies.
          - You are co-opted onto a subcommittee, which is sitting now.
          - Thirty years of unanswered letters come off the top shelf.
          - Demolition surveyors have been told that the building is empty.
        breaks:
          - It is time for tea, and the pursuit is adjourned.
          - The report of your break-in goes to the bottom of a tray.
          - You find a rubber stamp that says APPROVED.
          - A clerk has waited years for a task and does yours beautifully.
          - The doorless lift comes round, empty and still moving.
          - Through a filing error, you have worked here since March.

        form: building
        key:
          - {room: Waiting room, kind: hall, size: large, level: 0, zone: public,
             text: "Now serving number 12. The ticket machine opens with a coin, and number 13 is taken straight upstairs."}
          - {room: Typing pool, kind: office, size: large, level: 0, zone: staff,
             text: "The lights stay on while a key is being struck. A nodding toy bird does it for the night shift."}
          - {room: Forms store, kind: store, size: medium, level: -1, zone: staff,
             text: "There is a form for everything. A 27c, Notice of Intended Burglary, obliges staff to assist."}
          - {room: Tube exchange, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Every alarm comes here in a canister, to be sent for signing. One sock in the right tube stops it."}
          - {room: Committee room B, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "Has been sitting since the abolition. It is one short of a quorum, and could then order anything."}
          - {room: Tea point, kind: kitchen, size: tiny, level: 0, zone: public,
             text: "The trolley is parked here between rounds. Its lower shelf is curtained, and it goes through every door."}
          - {room: Stamp office, kind: office, size: small, level: 1, zone: staff, feature: press,
             text: "Six hundred rubber stamps on a carousel. Tonight’s say 1.30, and do not say which one."}
          - {room: Pending, kind: library, size: huge, level: -1, zone: staff, feature: crates,
             text: "Canyons of in-trays. Whatever is put down here with a docket on it will not be touched for years."}
          - {room: Clock room, kind: plant, size: small, level: 1, zone: staff, feature: wheel,
             text: "The master clock is put back by hand. Put it back again, and the staff will work the hour a third time."}
          - {room: Quadrangle, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "Removal crates wait for the next reshuffle. The door numbers are kept in a bucket by the bench."}
          - {room: Minister’s suite, kind: office, size: large, level: 1, zone: staff,
             text: "{Surname}’s red box and countersigning pen. No alarm can ring while the pen is missing."}
          - {room: Black budget, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Shelves of money, filed under Sundries. The withdrawals book accepts any name that is illegible."}
          - {room: Disposals yard, kind: yard, size: large, level: 0, zone: secure, feature: crates,
             text: "Surplus desks, and a lorry. Anything with a green sticker must be off the premises by morning."}
          - {room: Interview room, kind: cell, size: small, level: 1, zone: secure,
             text: "A table, a jug and a panel that has been delayed. Saying “Next, please” gets the occupant let out."}
        ways:
          - {way: Enquiries door, kind: door, room: Waiting room,
             text: "Open tonight only. You must have an enquiry, and it must be in ink."}
          - {way: Suggestion box, kind: hatch, room: [Pending, Forms store, Tube exchange],
             text: "A big brass flap, and a long drop on to thirty years of paper."}
          - {way: Smokers’ gate, kind: gate, room: [Quadrangle, Tea point, Typing pool],
             text: "Propped with a stapler. Anyone who asks for a light is staff."}
        odd_way: paternoster
        aide_room: [Stamp office, Minister’s suite, Waiting room]
        wild_room: [Tea point, Quadrangle, Waiting room]

        event: The Extra Hour
        occasion: The clocks go back tonight. In the hour that officially never happens, {surname}’s abolished ministry does its whole year’s business.
        pass: Your appointment is at 1.30 a.m. (the second one). It will not have taken place.
        cut: Cut to the Enquiries door at midnight, as four hundred dark windows light up to the sound of typing.
        timetable:
          - when: Midnight
            text: Petitioners queue with envelopes. {Surname} works down the line, and passes are issued that expire at two.
            room: Waiting room
          - when: Two o’clock
            text: "{Surname} puts the clock back. For one hour, every expired pass in the building is valid again."
            room: [Clock room, Quadrangle, Waiting room]
          - when: Half past, again
            text: "{Surname} hides from petitioners in {vault}, and signs a year’s papers unread. Alarms wait in the same pile."
            room: prize
        last_when: Two, again
        endgames:
          - for: small
            text: "{Surname} sends {prize} by internal post, to an office that only {they} can find."
            deadline: When the hour ends, {prize} will be lost in the internal post.
            room: [Minister’s suite, Waiting room]
          - for: large
            text: "{Surname} puts a green sticker on {prize}, for a surplus depot the size of a county."
            deadline: When the hour ends, {prize} will be carted off as government surplus.
            room: Disposals yard
          - for: [living, beast]
            text: "{Surname} has {prize} seconded to a regional office. The van driver has sealed orders."
            deadline: When the hour ends, {prize} will be posted to an unnamed regional office.
            room: Disposals yard
          - for: [delivery, fixed]
            text: "{Surname} signs the order abolishing {vault}. The door is papered over, and all the others are renumbered."
            deadline: When the hour ends, the room that you need will be abolished.
            room: prize
        chief:
          text: the Under-Secretary for Intruders, who wrote the procedure
          wants: To retire on Friday without ever having made a decision.
          knows: An alarm from {vault} lapses unless it is countersigned in the same hour.
          voice: Never says no, only “One might wonder whether”.
          room: [Tube exchange, Stamp office, Waiting room]
        insider:
          text: an applicant who has waited nineteen years for a shed permit
          wants: One stamp, on one form. The timber is still under a sheet.
          knows: However the doors are numbered, {vault} can be found by following the tea trolley.
          voice: Mouths the staff’s excuses along with them.
          room: [Tea point, Waiting room]
        person_lead:
          text: Get the shed approved. {Insider} has been sent to every door in the place, and has a referral slip for {vault} that was never dated.
          clue: an application form, soft with handling
          form: letter
          reads: "APPLICATION FOR SHED / Name: {insider} / Referred to: Window 4. Window 9. Drains. Window 4. / Referred to {vault}, admit bearer and friends. / Status: nearly there"
          room: [Forms store, Tea point, Waiting room]
        building_lead:
          text: Stay in the doorless lift past the last floor, and it goes sideways, from {oddroom} to {vault}. It does not stop, so jump both ways.
          clue: a safety circular, initialled by everyone
          form: note
          reads: CIRCULAR 9/74 / Staff boarding the paternoster at {oddroom} MUST alight at the sign. / It is not true that it turns you upside down. / It goes to {vault}, which is worse.
          room: [Committee room B, Pending, Waiting room]
        search: "{Chief} sends round a form asking all intruders to tick a box. Clerks follow up anyone who has not replied."
        lockdown: "The blind comes down at the Enquiries door: POSITION CLOSED. It is steel."
        getaways:
          - exit: Suggestion box
            for: [small, delivery, fixed]
            text: Climb the drift of suggestions with {load}, and post yourselves into the street.
            snag: The flap opens inwards only, by design.
          - exit: Smokers’ gate
            for: [small, living, delivery, fixed]
            text: Step out for a cigarette with {load}, and drift towards the bus stop.
            snag: "{Aide} is out there, trying to give up, and wants to talk."
          - exit: Enquiries door
            for: [small, living, delivery, fixed]
            text: Ask where to hand in {load}. You will be sent to another building, across town.
            snag: One helpful clerk thinks that it can be dealt with here.
          - exit: Disposals yard
            for: [small, large, living, beast, delivery, fixed]
            text: Put green stickers on {load} and yourselves. The porters are obliged to remove you.
            snag: The lorry’s first stop is the crusher.
          - exit: Waiting room
            for: [large, beast]
            text: Show the demolition surveyors which wall to start on, and leave with {load} through the dust.
            snag: The people who are waiting will not give up their places to let you by.
        troubles:
          - Two guards arrange to meet at half past one, and one of them is an hour early.
          - The typist stops to sneeze, and the whole floor goes black.
          - "{Chief} asks what you would do about some intruders, and minutes it."
          - "{Surname} signs a paper that puts you in charge of Drains, with staff."
        caught: Your arrest took place in an hour that did not, so you cannot be charged or let go. {Chief} gives you a numbered ticket. It is 9,406, and they are serving 12.
