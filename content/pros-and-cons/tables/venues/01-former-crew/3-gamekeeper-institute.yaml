format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Gamekeeper Institute
        about: a school for security guards where you are the syllabus
        shape: court
        entrances: [Enrolment gate, Practice window, Laundry van]
        rooms: [Reception, Lecture theatre, Lock lab, Laser gym, Mock jeweller’s, Kennels, Canteen, Dormitory, Staff room, Parade square, Disguise store]
        vault: Final exam vault
        bay: Skid pan garage
        quarters: Detention room
        guards:
          - {text: "first-years who challenge everyone, including each other", room: [Parade square, Reception]}
          - {text: "a tutor who wrote a thesis on the way you walk", room: [Lecture theatre, Staff room, Reception]}
          - {text: "a resit student, one arrest short of a diploma", room: [Dormitory, Detention room]}
          - {text: "trainee dogs that have only got as far as “sit”", room: [Kennels, Skid pan garage]}
        security:
          - {text: "forty makes of lock, each labelled with its weak point", room: prize}
          - {text: "teaching lasers, of which one in five is live", room: prize}
          - {text: "cameras that feed a class taking notes", room: [Mock jeweller’s, Lecture theatre, Reception]}
          - {text: "an alarm so often tested that people finish their tea", room: [Canteen, Reception]}
        complications:
          - An examiner with a stopwatch steps out and says, “Do carry on.”
          - You have just used the trick from this morning’s handout.
          - "A test is announced: first to catch an intruder gets top marks."
          - Your face comes up on every screen as case study twelve.
          - The hired practice burglar would like a word about whose patch this is.
          - A keen student starts tailing you for extra credit.
        breaks:
          - The textbook has your method wrong, and they all believe it.
          - "A box of armbands reads “Exercise: please ignore”."
          - Somebody’s crib sheet lists all of this week’s codes.
          - The bell goes and the entire watch changes class.
          - A failing student will do anything for ten minutes’ coaching.
          - Two patrols arrest each other and neither will back down.

        form: compound
        key:
          - {room: Reception, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Your heights are marked on the door frame. Visiting examiners sign in and take a gown and stopwatch."}
          - {room: Lecture theatre, kind: theatre, size: large, level: 0, zone: public, feature: screen,
             text: "Your worst job is on the blackboard. Whatever is chalked here gets learned and obeyed by morning."}
          - {room: Lock lab, kind: lab, size: medium, level: 1, zone: staff,
             text: "Every door in the school has a cutaway twin on these benches. Five minutes’ practice is worth having."}
          - {room: Laser gym, kind: gym, size: large, level: 0, zone: staff,
             text: "Crash mats, chalk dust and red beams. The live ones are those with no sweat on the floor beneath."}
          - {room: Mock jeweller’s, kind: shop, size: medium, level: 0, zone: public,
             text: "Paste diamonds, robbed hourly. Smash the window and every student within earshot must attend."}
          - {room: Kennels, kind: stable, size: medium, level: 0, zone: staff, feature: cage,
             text: "The dogs learn your scent from an old glove, and get a biscuit for it. They adore you."}
          - {room: Canteen, kind: dining, size: large, level: 0, zone: public,
             text: "Candidates cram over cold tea. They will tell their whole patrol route to anyone who offers to test them."}
          - {room: Dormitory, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Twenty beds, and twenty uniforms laid out for the parade. Each has a name tape and a whistle."}
          - {room: Staff room, kind: lounge, size: small, level: 1, zone: staff,
             text: "The mark sheets are in the pigeonholes. A guard who is told of a pass leaves the post to ring home."}
          - {room: Parade square, kind: yard, size: huge, level: 0, zone: public,
             text: "Proud families sit under floodlights. Anyone marching in step can cross it unchallenged."}
          - {room: Disguise store, kind: closet, size: small, level: 1, zone: staff,
             text: "Wigs and coats for playing you in exercises. Dressed as yourself, you are plainly staff."}
          - {room: Final exam vault, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "No candidate has ever opened it. The examiners keep the model answer on top of the door frame."}
          - {room: Skid pan garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Dented pursuit cars, and a valve that soaps the road outside. The instructor’s brake still works."}
          - {room: Detention room, kind: cell, size: small, level: 1, zone: secure,
             text: "One desk, one cot, and “I must not hold doors open” 500 times. The ceiling tiles lift."}
        ways:
          - {way: Enrolment gate, kind: gate, room: Reception,
             text: "Students challenge you in turn. Correct their wording and they wilt."}
          - {way: Practice window, kind: window, room: [Lock lab, Staff room, Laser gym, Mock jeweller’s],
             text: "Forced so often that it opens at a touch. A class may be watching."}
          - {way: Laundry van, kind: gate, room: [Dormitory, Disguise store, Canteen, Kennels],
             text: "It is on the syllabus as too obvious, so nobody searches it."}
        odd_way: examiners’ crawlway
        aide_room: [Staff room, Lecture theatre, Reception]
        wild_room: [Canteen, Parade square, Reception]

        event: Finals Night
        occasion: "Tonight the whole school sits its final exam: guard the place until dawn. {Surname} has invited the families to watch."
        pass: Admit one relative or examiner. Do not help the candidates.
        cut: Cut to the Enrolment gate, where sixty torches click on and a voice says, “You may begin.”
        timetable:
          - when: Papers out
            text: "{Surname} reads out the posts from sealed envelopes. Anyone in Reception hears where every guard will stand."
            room: Reception
          - when: The practical
            text: A hired burglar goes over the wall. For twenty minutes, any intruder who is caught is signed for and let go.
            room: [Mock jeweller’s, Parade square, Reception]
          - when: The masterclass
            text: "{Surname} takes the top five to {vault}, to watch {insider} pick the lock. It goes badly, and slowly."
            room: prize
        last_when: Dawn parade
        endgames:
          - for: small
            text: "{Surname} hands {prize} to the top graduate, whose first posting is to vanish with the parcel."
            deadline: At dawn the best graduate leaves with {prize}, for an unknown address.
            room: Reception
          - for: [large, living, beast]
            text: Sixty new guards form a convoy round {prize}. {Surname} flags it away, and not one of them blinks for a week.
            deadline: At dawn {prize} will leave in a convoy of sixty brand-new guards.
            room: Skid pan garage
          - for: [delivery, fixed]
            text: "{Surname} posts the entire graduating class round {vault}, in shifts, on a ten-year contract."
            deadline: At dawn sixty graduates get real batons, and a permanent post here.
            room: prize
        chief:
          text: the head of discipline, who has never met a real criminal
          wants: To be told by an expert that the textbook is right.
          knows: Guards at {vault} must leave their post for anyone who cites Rule 19.
          voice: Gives the page number for whatever you just said.
          room: [Parade square, Reception]
        insider:
          text: the professor of locks, who has never picked one
          wants: To get through tonight’s demonstration without being found out.
          knows: The masterclass gets ten minutes at {vault} with the lasers off.
          voice: Says “And what would you do?” when stuck.
          room: [Lock lab, Staff room, Reception]
        person_lead:
          text: Offer to be the hands inside {insider}’s gown. You are taken to {vault} as assistants, and applauded for opening it.
          clue: a bill for being let back into an office, again
          form: receipt
          reads: "ALL-HOURS LOCKSMITH / To: Professor {insider} / Opening own office, 9 times / Not telling anyone, 9 times / Regret we cannot attend your masterclass"
          room: [Staff room, Canteen, Reception]
        building_lead:
          text: Examiners spy from a crawlway between {oddroom} and {vault}. One is in there now, with a flask, facing your way.
          clue: a sheet of instructions for visiting examiners
          form: plan
          reads: EXAMINERS ONLY / Enter behind the fire notice in {oddroom} / Spyholes every five metres / Trapdoor at {vault} / Bring knee pads. Candidates must not know.
          room: [Lecture theatre, Staff room, Reception]
        search: "{Chief} has the school link arms and sweep each building clockwise, exactly as on page 88."
        lockdown: The Enrolment gate is chained. “This is not an exercise” is announced, as usual.
        getaways:
          - exit: Enrolment gate
            for: [small, living, delivery, fixed]
            text: Have a student arrest you, and march you out with {load} as evidence.
            snag: The student wants full marks, and means to walk you to a real police station.
          - exit: Practice window
            for: [small, living, delivery, fixed]
            text: Climb out with {load}, slowly, explaining each step to the class.
            snag: There are questions at the end.
          - exit: Laundry van
            for: [small, living, delivery, fixed]
            text: Lie under sixty sweaty uniforms with {load} until the driver has finished a crossword.
            snag: The dogs love you, and follow the van in a pack.
          - exit: Skid pan garage
            for: [small, large, living, beast, delivery, fixed]
            text: Soap the road behind you and leave with {load} as the pursuit cars waltz.
            snag: The only way to the road is once round the skid pan.
          - exit: Reception
            for: [large, beast]
            text: Drape {load} in the school flag and lead the parade out through the double doors.
            snag: The band follows you, and the families follow the band.
        troubles:
          - A proud parent asks you to be arrested by their child, for a photograph.
          - "{Chief} hands you a clipboard. You are to examine the guard you just dodged."
          - The hired burglar has sprained an ankle and hides where you are hiding.
          - "{Aide} changes all the posts to stop the cheating."
        caught: The whole year passes with distinction. {Surname} keeps you in the Detention room as teaching materials, to be chased twice daily until the police find time to collect you.
