format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Hotel Armistice
        about: a spa where the same peace talks have run on expenses for years
        shape: block
        entrances: [Carriage sweep, Hot spring, Press entrance]
        rooms: [Palm court, Treaty room, Mud baths, Press bar, Language booths, Pastry kitchen, Bridge room, Telex office, Linen store, Photo terrace, Envoy’s suite]
        vault: Hotel vault
        bay: Coach house
        quarters: Room 404
        guards:
          - {text: "peacekeepers who have put on a good deal of weight", room: Palm court}
          - {text: "bodyguards from six nations, with no common language", room: [Envoy’s suite, Photo terrace, Palm court]}
          - {text: "a head waiter who spies for all parties equally", room: Palm court}
          - {text: "a war reporter with nothing to report, desperate for a story", room: [Press bar, Photo terrace, Palm court]}
        security:
          - {text: "badges in nine colours, whose meaning is still disputed", room: prize}
          - {text: "metal detectors turned down to allow for medals", room: prize}
          - {text: "a seating plan that shows up any stranger at once", room: [Treaty room, Palm court]}
          - {text: "microphones in the flowers, ruined by daily watering", room: [Pastry kitchen, Treaty room, Palm court]}
        complications:
          - Peace threatens to break out, and the panicking staff bar the doors.
          - A delegation storms out, straight through what you were doing.
          - Your whisper is going out on the headsets in five languages.
          - You are swept into the official photograph, front row.
          - The hot spring surges, and scalding steam fills the passage.
          - Something you just said is taken as a formal ultimatum.
        breaks:
          - A new row about the shape of the table summons everyone.
          - In a bathrobe, you could be anyone. Here is a stack of them.
          - A waiter asks no questions and charges it to {surname}.
          - A bored interpreter repeats what was really said at lunch.
          - One delegation went home years ago. Its badges are still laid out.
          - The cake trolley passes, and the guards go with it.

        form: building
        key:
          - {room: Palm court, kind: lounge, size: huge, level: 0, zone: public, feature: tree,
             text: "Each delegation has its own palm. Messages are left in the pots, and acted on without question."}
          - {room: Treaty room, kind: meeting, size: large, level: 0, zone: public, feature: table,
             text: "The table has been sawn into nine shapes. Swap two flags on it and business stops for an hour."}
          - {room: Mud baths, kind: bath, size: medium, level: -1, zone: public,
             text: "Delegates lie caked to the eyes and cannot be told apart. Their badges hang outside on pegs."}
          - {room: Press bar, kind: bar, size: medium, level: 0, zone: public,
             text: "Reporters have had the peace story written for years. Any better rumour empties the room."}
          - {room: Language booths, kind: studio, size: small, level: 1, zone: staff,
             text: "Five booths above the talks. Whatever you say into a microphone, one delegation believes it was said."}
          - {room: Pastry kitchen, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "A sugar dove the size of a sofa waits on a trolley. It is hollow, and expected everywhere."}
          - {room: Bridge room, kind: casino, size: small, level: 1, zone: public, feature: table,
             text: "The real bargaining is done here, over cards. The stakes include keys, badges and a province."}
          - {room: Telex office, kind: office, size: small, level: 0, zone: staff, feature: machine,
             text: "Instructions from six capitals chatter in. The machine will also print what you type, as if received."}
          - {room: Linen store, kind: laundry, size: small, level: -1, zone: staff,
             text: "{Chief} counts the towels here twice a night. Hide a dozen and the whole search goes after them."}
          - {room: Photo terrace, kind: deck, size: medium, level: 1, zone: public,
             text: "Footprints are painted for the handshake. When it comes, every bodyguard will face this way."}
          - {room: Envoy’s suite, kind: bedroom, size: large, level: 1, zone: staff,
             text: "Eleven years of room service bills, all signed by {surname}. The signature is easy, and opens doors."}
          - {room: Hotel vault, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Each nation has a locker of gifts to be exchanged on the day. The master list hangs on a string."}
          - {room: Coach house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Six motorcades on flat tyres. The hotel’s horse-drawn brake is sound, and decked out for the parade."}
          - {room: Room 404, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Left off the room list, for talks that never took place. It has a second door, behind the wardrobe."}
        ways:
          - {way: Carriage sweep, kind: door, room: Palm court,
             text: "A porter checks badges, but dares not query a colour."}
          - {way: Hot spring, kind: water, hidden: true, room: [Mud baths, Linen store, Pastry kitchen],
             text: "A warm culvert from the hillside. It surges every quarter of an hour."}
          - {way: Press entrance, kind: door, room: [Press bar, Telex office, Photo terrace],
             text: "Any notebook will do. You will be asked what you have heard."}
        odd_way: room service lift
        aide_room: [Telex office, Envoy’s suite, Palm court]
        wild_room: [Press bar, Bridge room, Palm court]

        event: The Signing
        occasion: The war petered out years ago, and now somebody has agreed to the treaty by mistake. It is signed tonight, and {surname} must check out.
        pass: Admit one observer to the signing of the peace. Rooms to be vacated by midnight.
        cut: Cut to the Carriage sweep, where a delegate is quietly letting the doves out early.
        timetable:
          - when: Last objections
            text: Delegates hunt for a reason not to sign. {Surname} will give a hearing and a badge to anyone who has one.
            room: [Treaty room, Palm court]
          - when: The deposits
            text: "{Surname} has {vault} unlocked for the packers. Porters come and go, and {chief} searches only for towels."
            room: prize
          - when: The pen
            text: The pen has been hidden again. Every guard is set to look for it, on hands and knees, in the public rooms.
            room: [Photo terrace, Treaty room, Palm court]
        last_when: Checkout
        endgames:
          - for: small
            text: The treaty is signed. {Surname} rolls {prize} in a hotel bathrobe and takes the night train.
            deadline: At checkout {prize} will leave in {surname}’s luggage.
            room: Palm court
          - for: large
            text: "{Surname} lists {prize} under reparations, and an army transporter calls to collect."
            deadline: At checkout {prize} will be hauled over the border as reparations.
            room: Coach house
          - for: [living, beast]
            text: Under clause nine, {surname} has {prize} exchanged on a bridge, for nothing in particular.
            deadline: At checkout {prize} will be sent over the border under clause nine.
            room: Coach house
          - for: [delivery, fixed]
            text: The bill is presented and nobody pays. Bailiffs weld up {vault} while {surname} disputes the minibar.
            deadline: At checkout the bailiffs move in and weld every door that matters.
            room: prize
        chief:
          text: the house detective, who outranks six armies indoors
          wants: The four thousand towels that the delegations have taken.
          knows: The detector at {vault} ignores any metal that is worn on the chest.
          voice: Eyes your luggage, and never your face.
          room: [Linen store, Palm court]
        insider:
          text: the treaty’s typist, now on draft nine hundred
          wants: To see the thing signed and go home. Somebody must bring a pen.
          knows: The mauve badge opens {vault}. It was a typing error, and nobody else has noticed.
          voice: Says the punctuation aloud, comma, wearily.
          room: [Telex office, Language booths, Palm court]
        person_lead:
          text: Swear to get a working pen to the table. {Insider} will type you into the treaty as inspectors, with right of entry to {vault}.
          clue: a page of the treaty that nobody has read
          form: note
          reads: ARTICLE 212 / The Parties agree that {insider} has not been home for eleven years. / Whoever finds a pen may inspect {vault}. / I can put anything in here, you know.
          room: [Treaty room, Telex office, Palm court]
        building_lead:
          text: A lift for midnight suppers runs from {oddroom} to {vault}. It moves only for a written order, and a waiter meets it to lift the lid.
          clue: a room service bill for a room with no guest
          form: receipt
          reads: ROOM SERVICE / 1 whole roast boar, 90 kg, by the little lift / From {oddroom} to {vault} / Leave the order on the spike. Charge to Peace.
          room: [Pastry kitchen, Press bar, Palm court]
        search: "{Chief} has every bag and bathrobe opened, floor by floor. The delegates, who all have towels, obstruct this."
        lockdown: Peacekeepers park their one armoured car across the Carriage sweep.
        getaways:
          - exit: Hot spring
            for: [small, delivery, fixed]
            text: Wrap {load} in shower caps and float down the culvert to the village baths.
            snag: The next scalding surge is due, and the gurgling has begun.
          - exit: Press entrance
            for: [small, living, delivery, fixed]
            text: Shout that the talks are off, and run with {load} amid the reporters.
            snag: The war reporter sticks with you, scenting a better story.
          - exit: Carriage sweep
            for: [small, living, delivery, fixed]
            text: Declare yourselves insulted and storm out with {load}, like any delegation.
            snag: "{Chief} stops you on the steps. There is a towel in your things."
          - exit: Coach house
            for: [small, large, living, beast, delivery, fixed]
            text: Garland {load} and lead the peace parade down the mountain.
            snag: The parade halts in every village for a speech from you.
          - exit: Palm court
            for: [large, beast]
            text: The glass wall folds back for the doves. Go out with {load} as a gift between nations.
            snag: The nation that you named is delighted, and sends an escort.
        troubles:
          - A delegate slips the treaty pen into your pocket, and walks away fast.
          - "{Aide} takes you for saboteurs, and has a list of jobs for you."
          - Two hundred doves get loose indoors and settle where you are hiding.
          - Your badge colour has just been ruled to mean “chairs the meeting”.
        caught: You are declared a grave threat to the peace, and the signing is put off for years. The delegates send flowers to your cell. {Surname} takes the same suite again.
