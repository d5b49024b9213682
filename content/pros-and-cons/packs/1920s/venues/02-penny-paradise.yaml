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
          - {text: "pool players who have not potted a ball all day", room: [Pool room, Wagon shed]}
          - {text: "a sharpshooter used to rifles with bent sights", room: [Shooting range, Slot machines]}
          - {text: "a lookout who poses among the wax murderers", room: [Waxworks, Mirror maze, prize]}
        security:
          - {text: "a laughing sailor doll, wired to the inner doors", room: prize}
          - {text: "peep machines that look into the other rooms", room: [Back office, Slot machines]}
          - {text: "doors that open for a penny, if it is the bent one", room: prize}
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

        form: building
        key:
          - {room: Slot machines, kind: casino, size: large, level: 0, zone: public, feature: machine,
             text: "Two hundred machines, all going. A kick low on the left sets any of them ringing for an attendant."}
          - {room: Shooting range, kind: gym, size: medium, level: 0, zone: public,
             text: "Every rifle throws a foot to the right. The rail of tin ducks runs through the wall, and would carry a parcel."}
          - {room: Mirror maze, kind: passage, size: medium, level: 0, zone: public,
             text: "The staff follow the scuffs on the floor. Swing one mirror and they are as lost as anyone."}
          - {room: Waxworks, kind: gallery, size: medium, level: 1, zone: public, feature: statue,
             text: "Famous Murderers, with one plinth vacant. Visitors stick pins in the figures to make sure."}
          - {room: Pool room, kind: lounge, size: medium, level: 1, zone: public, feature: table,
             text: "Messages go round the gang under the cue chalk. Roll the black ball out of the door and all follow."}
          - {room: Fortune booth, kind: closet, size: tiny, level: 0, zone: public,
             text: "The mechanical seer has a seat inside. The gang’s orders are dealt on her cards, by whoever sits there."}
          - {room: Repair bench, kind: workshop, size: small, level: -1, zone: staff,
             text: "A vice, a box of slugs and the pattern for bending a penny just so."}
          - {room: Wallet sorting, kind: workshop, size: medium, level: -1, zone: staff, feature: table,
             text: "Wallets drop from a chute, and are gutted. The bin of passes, badges and love letters is not watched."}
          - {room: Back office, kind: office, size: small, level: 1, zone: staff,
             text: "A board gives each pickpocket’s pitch and takings. Chalk up a name, and that person exists."}
          - {room: Soda counter, kind: bar, size: small, level: 0, zone: public,
             text: "The children here see everything, and sell it for a float. Spilt syrup holds a boot fast."}
          - {room: Boiler room, kind: plant, size: small, level: -1, zone: staff, feature: tank,
             text: "One belt drives every machine in the place. Slip it off, and the silence is appalling."}
          - {room: Penny store, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Coppers lie knee deep, and cannot be crossed quietly. A plank is kept behind the door."}
          - {room: Wagon shed, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A steam organ stands ready on its wagon, with the horse in the shafts. It plays when it moves."}
          - {room: Attic lockup, kind: cell, size: small, level: 2, zone: secure,
             text: "The lock is a penny slot, on the outside. The great sign flashes past the slats: ten seconds dark."}
        ways:
          - {way: Turnstile, kind: gate, room: Slot machines,
             text: "A penny to enter, and your pockets are gone through at no extra charge."}
          - {way: Coal hole, kind: hatch, room: [Boiler room, Repair bench, Wallet sorting],
             text: "A lid in the alley, used by pickpockets in a hurry. They land on you."}
          - {way: Roof sign, kind: roof, room: [Back office, Waxworks, Pool room],
             text: "Climb the second P. The bulbs are hot, and show you in outline."}
        odd_way: penny chute
        aide_room: [Back office, Wallet sorting, Slot machines]
        wild_room: [Soda counter, Fortune booth, Waxworks, Slot machines]

        event: The Dippers’ Derby
        occasion: Tonight the fleet is in, and {surname} is holding the pickpockets’ championship on it. Every light finger in town has come to compete.
        pass: Free pennies for all in uniform! Bring your pay. Loose coats admired.
        cut: Cut to the Turnstile, where a line of sailors is being brushed against by experts.
        timetable:
          - when: The heats
            text: "{Surname} chalks a number on each entrant. Anyone with a number may be found anywhere, with a hand in anything."
            room: Slot machines
          - when: The final
            text: The finalists must pick the guards’ own pockets. {Surname} judges, and for a while nobody knows who has which key.
            room: [Pool room, Shooting range, Slot machines]
          - when: The weigh-in
            text: The takings are weighed in {vault}. {Surname} works the scales, and each finalist may bring a second.
            room: prize
        last_when: Lights out
        endgames:
          - for: small
            text: The sailors find their pockets empty. {Surname} passes {prize} to a runner, and it is ten hands away in a minute.
            deadline: At lights out {prize} will vanish among a hundred pickpockets.
            room: Slot machines
          - for: large
            text: Before the navy can come back with its friends, {surname} sends {prize} off with a travelling fair.
            deadline: At lights out {prize} will leave with a travelling fair.
            room: Wagon shed
          - for: [living, beast]
            text: A sideshow man calls with a painted wagon. {Surname} shakes on it, and sees {prize} inside.
            deadline: At lights out a sideshow wagon is coming for {prize}.
            room: Wagon shed
          - for: [delivery, fixed]
            text: "{Surname} has the night’s pennies tipped against the door of {vault}, eleven tons of them, and goes to ground."
            deadline: At lights out the place is boarded up until the fleet has gone.
            room: prize
        chief:
          text: a guess-your-weight artist, who can tell what you are carrying
          wants: To find whoever is leaving four ounces heavier each night.
          knows: The bent penny for {vault} is on {surname}’s watch chain.
          voice: Greets you with your weight, and is right.
          room: Slot machines
        insider:
          text: the mechanic, who sets the machines never to pay and is ashamed
          wants: To see every machine in the place pay out at once.
          knows: The laughing sailor goes quiet if a card is slid under its jaw.
          voice: Slips a penny to every child who passes.
          room: [Repair bench, Boiler room, Slot machines]
        person_lead:
          text: Get the odds key out of {surname}’s waistcoat, and {insider} will take you into {vault} as mates, to oil the laughing sailor.
          clue: a fortune card that is not one of the usual set
          form: note
          reads: YOUR FORTUNE / You will meet a mechanic named {insider}. / You will fetch a small key from a waistcoat. / A locked door will open, and many will be made happy.
          room: [Fortune booth, Soda counter, Slot machines]
        building_lead:
          text: A penny chute slopes from {oddroom} to {vault}. It is wide enough to lie in, and every quarter hour the takings come down it.
          clue: a foreman’s warning, with a dented penny nailed to it
          form: note
          reads: NEW BOYS / Do NOT ride the penny chute from {oddroom}. / You come out in {vault}, and the boss asks why. / Also it is tipped on the quarters. Remember Ginger.
          room: [Wallet sorting, Repair bench, Back office, Slot machines]
        search: "{Chief} has every pocket in the place picked, and the contents laid out and matched to their owners."
        lockdown: The Turnstile is set to turn inwards only, and the sailors go on coming.
        getaways:
          - exit: Turnstile
            for: [small, living, delivery, fixed]
            text: Shout “Shore patrol!” and go over the top with {load}, in a wave of sailors.
            snag: By the far side, someone has picked you clean, and is strolling off.
          - exit: Coal hole
            for: [small, delivery, fixed]
            text: Pass {load} up to the alley, and follow like any dipper going off shift.
            snag: The lookout there takes a tenth of everything, with scissors if need be.
          - exit: Roof sign
            for: [small, living, delivery, fixed]
            text: Go along the letters with {load}, moving only when they are dark, and down next door.
            snag: The sign is switched to steady for the winner’s name.
          - exit: Wagon shed
            for: [small, large, living, beast, delivery, fixed]
            text: Hide {load} among the steam organ’s painted figures, and drive out playing.
            snag: The horse knows one route, and stops outside {surname}’s local.
          - exit: Slot machines
            for: [large, beast]
            text: Run the shutters up, and have forty sailors bear off {load} as a prize that they have won.
            snag: They believe it, and are making for their ship.
        troubles:
          - An entrant, disturbed, plants six wallets on you.
          - "{Chief} remarks that you have put on two pounds since you came in."
          - A huge stoker has missed his pay, and you look honest enough to help.
          - "{Aide} calls your number. Your mark for the heat is {surname}."
        caught: "{Chief} guesses what you have on you, to the ounce. Every wallet of the night is put in your pockets, and {surname} hands you to the navy, for the reward."
