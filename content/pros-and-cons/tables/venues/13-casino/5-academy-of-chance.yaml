format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Academy of Chance
        about: a school for croupiers with a sham casino and a real strongroom
        shape: ell
        entrances: [Students’ gate, Felt delivery, Fire escape]
        rooms: [Enrolment, Practice floor, Shuffling hall, Dice foundry, Card press, Cheats’ museum, Smile clinic, Dormitory, Odds library, Camera school, Principal’s study]
        vault: Chip mint
        bay: Table workshop
        quarters: Detention
        guards:
          - {text: "trainee guards who get a mark for each arrest", room: Enrolment}
          - {text: "retired cheats, kept on to teach and itching to relapse", room: [Cheats’ museum, Shuffling hall, Table workshop]}
          - {text: "examiners who watch hands and forget faces", room: [Practice floor, Smile clinic, Enrolment]}
          - {text: "a statistician who investigates every coincidence", room: [Odds library, Principal’s study, Enrolment]}
        security:
          - {text: "three hundred cameras, all worked by beginners", room: prize}
          - {text: "uniforms with the pockets sewn shut", room: Enrolment}
          - {text: "door codes set by a daily roll of slightly loaded dice", room: prize}
          - {text: "a rule that you clap and show your palms at every door", room: [Shuffling hall, Dormitory, Enrolment]}
        complications:
          - A tutor stops the class to watch you as an example.
          - Ten thousand dice come down the stairs.
          - It is your turn to deal, and {surname} is the examiner.
          - Today’s lecture is on famous thieves, and the next slide is you.
          - A star pupil has seen through you and has a hand up.
          - The practice money has got mixed with the real. Nobody may leave.
        breaks:
          - A mock robbery is timetabled for now, and you are taken for it.
          - A failing student will swap a pass for one good trick.
          - The trainee at the monitors has zoomed in on a ceiling tile.
          - A confiscated gadget lies to hand, with a label on how to use it.
          - The bell rings, and the corridors fill with identical waistcoats.
          - An old cheat admires your work and stages a fainting fit.
        tags: [gambling]

        form: building
        key:
          - {room: Enrolment, kind: hall, size: large, level: 0, zone: public,
             text: "A rack of candidate numbers, and a rack of badges marked Cheat. Nobody is minding either."}
          - {room: Practice floor, kind: casino, size: huge, level: 0, zone: public, feature: table,
             text: "A perfect casino with plywood walls. Any of them will swing open if you lean on it."}
          - {room: Shuffling hall, kind: classroom, size: large, level: 0, zone: public,
             text: "Sixty students riffle in unison, loud as rain. Anyone at a desk with a deck is invisible."}
          - {room: Dice foundry, kind: workshop, size: medium, level: -1, zone: staff, feature: machine,
             text: "The rejects are binned by the number that they favour. Take a pair for any result you like."}
          - {room: Card press, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "It prints the staff passes too. The plate is still on from this morning."}
          - {room: Cheats’ museum, kind: gallery, size: medium, level: 0, zone: public,
             text: "Sleeve springs, mirrored rings and a false arm, all in working order. The cases are not locked."}
          - {room: Smile clinic, kind: clinic, size: small, level: 1, zone: staff,
             text: "Students sit in clamps, facing mirrors. Anyone who leaves here grinning is assumed to belong."}
          - {room: Dormitory, kind: dormitory, size: large, level: 1, zone: staff,
             text: "Waistcoats on every hook. The students have unpicked a secret pocket in each."}
          - {room: Odds library, kind: library, size: medium, level: 1, zone: public,
             text: "The odds of everything are on file, including each way of robbing the school. One is evens."}
          - {room: Camera school, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "Each trainee has one screen and is marked on reporting it. A decoy would tie up the whole class."}
          - {room: Principal’s study, kind: office, size: small, level: 1, zone: staff,
             text: "Every student’s debt is filed here, with a reserve price. Tonight’s catalogue is still in pencil."}
          - {room: Chip mint, kind: vault, size: medium, level: -1, zone: secure, feature: press,
             text: "Real chips for forty casinos are struck here. The sham ones differ only by a dot."}
          - {room: Table workshop, kind: workshop, size: large, level: 0, zone: secure, feature: table,
             text: "Tables go out of the big door, crated. Each has a hollow under the felt, for teaching purposes."}
          - {room: Detention, kind: cell, size: small, level: -1, zone: secure,
             text: "The door opens for anyone who deals a perfect hand into the slot. A past pupil left one under the bed."}
        ways:
          - {way: Students’ gate, kind: gate, room: Enrolment,
             text: "Clap, show your palms, and say whether you are here to bid or to cheat."}
          - {way: Felt delivery, kind: hatch, room: [Card press, Dice foundry, Shuffling hall, Practice floor],
             text: "Rolls of green baize slide in all evening, each as long as a person."}
          - {way: Fire escape, kind: window, room: [Dormitory, Smile clinic, Camera school, Odds library],
             text: "Greased and silenced by generations of students out after hours."}
        odd_way: card return conveyor
        aide_room: [Principal’s study, Practice floor, Enrolment]
        wild_room: [Cheats’ museum, Odds library, Enrolment]

        event: The Graduate Auction
        occasion: Tonight {surname} auctions this year’s croupiers, debts and all. To show the buyers how sharp they are, the public is invited in to cheat.
        pass: Volunteer Cheat. Please act suspiciously. If arrested, go limp and sign the form.
        cut: Cut to the Students’ gate, where a tutor is handing out aces and showing people which sleeve.
        timetable:
          - when: The viewing
            text: The students line up to show buyers their hands, so the cameras are unmanned. {Surname} briefs the volunteer cheats.
            room: Enrolment
          - when: The cheating
            text: Arrests everywhere. Anyone caught is marched past {vault}, made to sign a form, and let go.
            room: [Practice floor, Shuffling hall, Enrolment]
          - when: The auction
            text: "{Surname} takes bids on each graduate. {Aide} shows each buyer round {vault}, and the door stands open between lots."
            room: Enrolment
        last_when: Prize-giving
        endgames:
          - for: small
            text: "{Surname} hands {prize} to the top student, whose first job is to vanish with the goods. Nobody sees it done."
            deadline: At prize-giving {prize} will leave with the best palmer in the school.
            room: Enrolment
          - for: [large, beast]
            text: "{Surname} has {prize} crated among forty gaming tables, and forty lorries leave for forty casinos."
            deadline: After prize-giving {prize} will leave on one of forty identical lorries.
            room: Table workshop
          - for: living
            text: "{Surname} puts {prize} on the graduates’ coach, bound for a casino ship that never docks."
            deadline: After prize-giving {prize} will be sent to a ship that never docks.
            room: Table workshop
          - for: [delivery, fixed]
            text: Term ends. {Surname} rolls a twenty-digit code for {vault}, and does not look at it.
            deadline: At prize-giving term ends, and the locks get a code that nobody knows.
            room: prize
        chief:
          text: the proctor, who teaches that there is no such thing as luck
          wants: A lucky rabbit’s foot back, quietly. It went missing at lunch.
          knows: The dice that set the code for {vault} nearly always give 6, 6, 4, 1.
          voice: Gives the odds on each remark, then touches wood.
          room: [Odds library, Camera school, Enrolment]
        insider:
          text: the best dealer in the school, who has failed for five years
          wants: To fail once more. Graduates are sold, and the tutors suspect.
          knows: Failures sweep {vault} as a punishment, and are given the day’s code.
          voice: Drops things, and catches them without thinking.
          room: [Shuffling hall, Dormitory, Smile clinic, Enrolment]
        person_lead:
          text: Cheat at {insider}’s table so well that missing it looks honest. The failure’s broom, and the code to {vault}, are your reward.
          clue: a school report, with a query in red
          form: letter
          reads: "REPORT: {insider} / Scored exactly one mark below a pass, five years running. Odds of that: nine million to one. / Seems to enjoy sweeping {vault}. / Watch closely tonight."
          room: [Principal’s study, Dormitory, Enrolment]
        building_lead:
          text: Used decks ride {odd} from {oddroom} to {vault}. So can you, lying flat, past a punch that cancels each one.
          clue: an exam question that is too specific
          form: note
          reads: "PAPER 2, QUESTION 7 / A thief lies on {odd} in {oddroom}, and reaches {vault} in 90 seconds. / The punch falls every 8. / Show why we need not pay to fix this."
          room: [Card press, Dice foundry, Enrolment]
        search: "{Chief} announces a distinction for whoever catches the real thieves. Three hundred students look up."
        lockdown: The Students’ gate is shut. All doors get new codes, rolled with the same dice.
        getaways:
          - exit: Students’ gate
            for: [small, living, delivery, fixed]
            text: Have a trainee arrest you, and be thrown out with {load} as evidence.
            snag: The trainee wants full marks, and calls {chief} over to watch.
          - exit: Felt delivery
            for: [small, living, delivery, fixed]
            text: Roll up in the worn baize with {load}, and go out with the returns.
            snag: The driver stacks the rolls on end, and not always head up.
          - exit: Fire escape
            for: [small, delivery, fixed]
            text: Take {load} down the iron stairs, with the students who are sneaking off to celebrate.
            snag: A retired cheat on the landing wants to be cut in, or will cough.
          - exit: Table workshop
            for: [small, large, living, beast, delivery, fixed]
            text: Crate {load} as a roulette table, and chalk on a buyer’s name.
            snag: The statistician has counted forty tables sold, and forty-one crates.
          - exit: Enrolment
            for: [large, beast]
            text: Slip {load} into the auction as a late lot, bid highest, and have the porters carry you out.
            snag: "{Wild} is bidding against you, and you have only practice money."
        troubles:
          - A trainee arrests you for the wrong thing, and needs your real signature.
          - A casino’s buyer has seen your hands at work, and bids for you.
          - "{Insider} catches a cheat by reflex, and needs it undone at once."
          - An examiner is following you with a clipboard, awarding marks aloud.
        caught: The student who catches you graduates with honours. Your kit goes into a glass case, and you are let out of prison once a term to be practised on.
