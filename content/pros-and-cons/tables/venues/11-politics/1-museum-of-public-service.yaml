format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Museum of Public Service
        about: a marble shrine to one career with the bad years left out
        shape: block
        entrances: [Grand steps, Gift shop stock, Unfinished wing]
        rooms: [Ticket hall, Early promise, Replica office, Hall of ribbons, Waxworks, Speech theatre, State gifts, Souvenir shop, Retouching room, Donors’ wall, Private study]
        vault: Sealed papers
        bay: Motorcade hall
        quarters: Scholar’s cell
        guards:
          - {text: "volunteers who still wear the first campaign’s badge", room: Ticket hall}
          - {text: "a curator who knows what was cut and kept copies", room: [State gifts, Retouching room, Ticket hall]}
          - {text: "bodyguards past their best, now also exhibits", room: [Waxworks, Motorcade hall]}
          - {text: "a biographer who has been refused leave to go home", room: [Early promise, Replica office, Ticket hall]}
        security:
          - {text: "cases that play a speech when touched", room: prize}
          - {text: "a one-way route through the career, with no going back", room: [Early promise, Hall of ribbons, Ticket hall]}
          - {text: "cameras hidden in the portraits, all flatteringly angled", room: [Hall of ribbons, Donors’ wall, Ticket hall]}
          - {text: "pressure mats that count each visitor five times", room: prize}
        complications:
          - The talking waxwork of {surname} turns and greets you at full volume.
          - {text: "You are the only visitors who are not historians, so the director comes to meet you.", was: "You are the only visitors, so the director comes to meet you."}
          - A protester glues one hand to the wall and the other to you.
          - History has been revised, and workers are walling up your exit.
          - A ribbon is about to be cut, with you behind the curtain.
          - The bronze bust beside you starts to rock on its plinth.
        breaks:
          - The missing years are a boarded-up passage that nobody patrols.
          - The four-hour speech comes round, and the guard’s eyes close.
          - The replica keys on display were cast from the real ones.
          - A box of unsold {surname} masks stands open.
          - A paid crowd arrives by coach, and nobody has counted it.
          - The audio guide was recorded by a bitter aide. Try track 40.

        form: building
        key:
          - {room: Ticket hall, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A bronze {surname} points the way round. A ladder up the back of it reaches the first floor."}
          - {room: Early promise, kind: gallery, size: medium, level: 0, zone: public,
             text: "School prizes, with another child’s name filed off. The toy wagon is sturdy, and not wired."}
          - {room: Replica office, kind: office, size: medium, level: 1, zone: public,
             text: "Exact in every detail, so the telephone works. Calls from it are obeyed as coming from {surname}."}
          - {room: Hall of ribbons, kind: gallery, size: large, level: 0, zone: public,
             text: "Two thousand ribbons that {surname} has cut, and the giant scissors, which will go through cable."}
          - {room: Waxworks, kind: gallery, size: medium, level: 0, zone: public, feature: statue,
             text: "{Surname} advises nine world leaders. One has gone for repair, leaving a suit and an empty chair."}
          - {room: Speech theatre, kind: theatre, size: large, level: 1, zone: public, feature: screen,
             text: "The doors lock when the speech begins. Lure a guard in and that is four hours dealt with."}
          - {room: State gifts, kind: gallery, size: medium, level: 1, zone: public,
             text: "The cases hold photographs of gifts, since sold. The ceremonial canoe is real, and has castors."}
          - {room: Souvenir shop, kind: shop, size: small, level: 0, zone: staff,
             text: "Shut for lack of demand. Pallets of unsold memoirs will build a wall or a staircase."}
          - {room: Retouching room, kind: studio, size: small, level: -1, zone: staff,
             text: "A drawer holds everyone cut from the photographs. Ten minutes here puts your face on any pass."}
          - {room: Donors’ wall, kind: passage, size: small, level: -1, zone: staff,
             text: "Disgraced donors are turned to face the other way. One big panel turns right round, with you on it."}
          - {room: Private study, kind: office, size: medium, level: 1, zone: staff,
             text: "{Surname}’s list of what must never come out, with shelf numbers. It is a fine thing to bargain with."}
          - {room: Sealed papers, kind: library, size: medium, level: -1, zone: secure, feature: safe,
             text: "Rolling stacks of the bad years. Wind one handle and the aisle behind you closes."}
          - {room: Motorcade hall, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The open-top car from the great parade, on a ramp. The waxwork in the back waves when it moves."}
          - {room: Scholar’s cell, kind: bedroom, size: small, level: -1, zone: secure,
             text: "A desk, a cot and nine rejected drafts. Pages go out and meals come in by a drawer in the wall."}
        ways:
          - {way: Grand steps, kind: door, room: Ticket hall,
             text: "Ninety steps. Tonight, for the first time, there is a queue."}
          - {way: Gift shop stock, kind: hatch, room: [Souvenir shop, Retouching room, Donors’ wall],
             text: "A delivery hatch. Unsold memoirs come back through it by the ton."}
          - {way: Unfinished wing, kind: window, room: [Hall of ribbons, Waxworks, Early promise, State gifts],
             text: "Plastic sheeting, where the future triumphs are to go."}
        odd_way: book return
        aide_room: [Private study, Replica office, Ticket hall]
        wild_room: [Speech theatre, Waxworks, Ticket hall]

        event: The Opening of the Papers
        occasion: By law, {surname}’s sealed papers open to the public at midnight. Historians are queuing, and the staff have one evening to tidy up.
        pass: Reader’s ticket. The sealed papers open at midnight. Pencils only. Expect gaps.
        cut: Cut to the Grand steps, lined with historians in sleeping bags, sharpening pencils.
        timetable:
          - when: Sherry
            text: "{Surname} takes the historians round the career, very slowly. The volunteers are all needed to keep them in line."
            room: [Hall of ribbons, Ticket hall]
          - when: The weeding
            text: "{Surname} hides in {vault} with the worst files and a black marker. Anyone in a brown coat is given a box to lose."
            room: prize
          - when: Five to twelve
            text: The historians rush the ropes, and every case starts its speech. {Surname} and the bodyguards hold the stairs.
            room: Ticket hall
        last_when: Midnight
        endgames:
          - for: small
            text: "{Surname} declares {prize} a personal effect, and takes the back way home."
            deadline: At midnight {prize} will be taken home as a personal effect.
            room: Ticket hall
          - for: large
            text: "{Surname} sends {prize} away for conservation, to a workshop that is {surname}’s own country house."
            deadline: At midnight {prize} will be sent away for “conservation”.
            room: Motorcade hall
          - for: [living, beast]
            text: "{Surname} cannot have historians meeting {prize}. The motorcade leaves with its blinds down."
            deadline: At midnight {prize} will be driven off, out of the historians’ way.
            room: Motorcade hall
          - for: [delivery, fixed]
            text: "{Surname} discovers asbestos in {vault}, just in time. It is sealed in foam for another thirty years."
            deadline: At midnight the back rooms will be sealed again, for thirty years.
            room: prize
        chief:
          text: the bodyguard who once took an egg for {surname}
          wants: A second chance to dive in front of something.
          knows: The mats at {vault} count in fives, so any total under five is put down to mice.
          voice: Touches the spot where it hit, and scans the rooftops.
          room: [Waxworks, Motorcade hall]
        insider:
          text: the cleaner, once {surname}’s deputy, cut from every picture
          wants: To be put back in one photograph, where the historians will see.
          knows: The cases by {vault} share a plug with the vacuum cleaner, and go quiet for it.
          voice: Stands slightly to one side, shaking a missing hand.
          room: [Retouching room, Early promise, Ticket hall]
        person_lead:
          text: Hang one true photograph for {insider}, who will lend you overalls and the floor polisher, and unlock {vault} for cleaning.
          clue: a press photograph with one arm too many
          form: clipping
          reads: "{Surname} Signs the Great Reform, Alone / A hand rests on the leader’s shoulder. / In biro: “My hand. My reform. Now I mop {vault} at ten. {insider}”"
          room: [Early promise, Hall of ribbons, Ticket hall]
        building_lead:
          text: A trolley track for files runs from {oddroom} to {vault}. Tonight it is busy the other way, with boxes bound for the furnace.
          clue: a staff notice about the weeding
          form: note
          reads: TONIGHT ONLY / Awkward boxes leave {vault} by the book return. / Collect in {oddroom}. / Send the trolley back EMPTY. It takes 100 kg and we have a lot of years to get through.
          room: [State gifts, Retouching room, Ticket hall]
        search: "{Chief} walks the one-way route backwards, pinching each waxwork and asking each historian a date."
        lockdown: The doors at the Grand steps shut for a minute’s silence, which is then extended.
        getaways:
          - exit: Gift shop stock
            for: [small, delivery, fixed]
            text: Pack {load} in a carton of memoirs marked “For pulping”, and follow it out.
            snag: It is the first carton ever to be stolen, by a historian.
          - exit: Unfinished wing
            for: [small, living, delivery, fixed]
            text: Take {load} through the plastic and along the builders’ planks.
            snag: The wing stops in mid-air, where the money did.
          - exit: Grand steps
            for: [small, living, delivery, fixed]
            text: Drop one box of secrets on the steps, and stroll through the scrum with {load}.
            snag: The biographer makes a break for it too, and draws the guards.
          - exit: Motorcade hall
            for: [small, large, living, beast, delivery, fixed]
            text: Roll out with {load} behind the parade car, while the waxwork waves.
            snag: "{Chief} runs alongside from habit, one hand on the car."
          - exit: Ticket hall
            for: [large, beast]
            text: Topple the bronze through the front doors, and take {load} down the steps in its wake.
            snag: A cheering crowd arrives, thinking that it is a revolution.
        troubles:
          - A historian has worked out who you are, and only wants to cite you.
          - "{Aide} gives you a box to burn. Three professors see you take it."
          - "{Chief} mistakes your kit for an egg, and dives."
          - "The burning files set off the sprinklers, and {surname}’s portraits start to run."
        caught: The missing papers are blamed on you, all forty tons. {Surname} opens a new gallery, The Night I Foiled the Burglars, and your waxworks are unkind.
