format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Chip and Block
        about: the family cloning works, where all of the staff have the same face as one of you
        shape: block
        entrances: [Staff entrance, Broth intake, Runaways’ hatch]
        rooms: [Showroom, Jar hall, Finishing school, Seconds shop, Canteen, Numbering room, Broth plant, Boardroom, Uniform store, Customers’ lounge, Testing room]
        vault: Pattern room
        bay: Dispatch bay
        quarters: Original’s suite
        guards:
          - {text: "guards who think just as one of you does", room: [Jar hall, Showroom]}
          - {text: "Number Two, who has been passed over", room: [Boardroom, Numbering room, Showroom]}
          - {text: "a matron who looks behind every ear", room: [Testing room, Finishing school, Showroom]}
          - {text: "a batch of toddlers, all in step", room: [Seconds shop, Jar hall, Dispatch bay]}
        security:
          - {text: "face gates, which were not thought through", room: prize}
          - {text: "ear scanners at each stair", room: [Numbering room, Showroom]}
          - {text: "a question that only the family would get wrong", room: prize}
          - {text: "mirrors, to confuse anybody who is not used to it", room: [Customers’ lounge, Canteen, Showroom]}
        complications:
          - The guard has had the same idea, and is already hiding there.
          - The crew has been following the wrong one of you.
          - You are found to be below standard, and a trolley is sent for.
          - A customer has bought you.
          - Everybody sneezes at once, except you.
          - A copy asks you, as the original, what it is all for.
        breaks:
          - The guard has your bad knee.
          - Somebody else is arrested for it, and is not sure that it is a mistake.
          - The password is the one that you always use.
          - A copy has always wanted to meet you, and has keys.
          - They are all afraid of the same thing, and you know what.
          - The whole shift has the same song on its mind, and drifts off humming.
        tags: [family conflict]

        form: tower
        key:
          - {room: Showroom, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "This year’s models, on turntables. One of you could step up and be ignored."}
          - {room: Jar hall, kind: lab, size: huge, level: 0, zone: staff, feature: tank,
             text: "Two hundred relatives, ripening. They turn to watch whoever goes by, which the guards can follow."}
          - {room: Finishing school, kind: classroom, size: medium, level: 1, zone: staff, feature: screen,
             text: "New copies get the family memories from a tape. Anything added to it is remembered by all."}
          - {room: Seconds shop, kind: shop, size: medium, level: 0, zone: public,
             text: "Copies that came out kind, lazy or left-handed. They would love to be asked to do something."}
          - {room: Canteen, kind: dining, size: medium, level: 0, zone: public,
             text: "One dish, which everybody likes. They all go to it at the same moment."}
          - {room: Numbering room, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "Batch numbers are stamped behind the ear. Low numbers give the orders."}
          - {room: Broth plant, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Warm, pink and piped everywhere. A leak makes any floor too slippery to chase on."}
          - {room: Boardroom, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "Every vote is unanimous. One voice against would stop the firm for an hour."}
          - {room: Uniform store, kind: laundry, size: small, level: -1, zone: staff,
             text: "Nine hundred overalls, in one size. The rest of the crew will need pins."}
          - {room: Customers’ lounge, kind: lounge, size: medium, level: 1, zone: public,
             text: "Buyers wait with their samples. A buyer may ask to see anything, and is given a badge."}
          - {room: Testing room, kind: clinic, size: small, level: -1, zone: staff,
             text: "Tests each copy against a list of your faults. The list is accurate, and could be used on any guard."}
          - {room: Pattern room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Holds the first lock of hair. It opens to the family face, with a number under ten."}
          - {room: Dispatch bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Copies go out by the dozen, in egg boxes. The count is done by weight."}
          - {room: Original’s suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Made up years ago for one of you, with your name on the door and no handle."}
        ways:
          - {way: Staff entrance, kind: door, room: Showroom,
             text: "It looks at your face. One of you is waved in, and told off for being late."}
          - {way: Broth intake, kind: hatch, room: [Broth plant, Uniform store, Testing room],
             text: "A tanker couples on each hour. Hold your nose and swim."}
          - {way: Runaways’ hatch, kind: roof, hidden: true, room: [Finishing school, Numbering room, Boardroom],
             text: "Every batch thinks of it, at the same age. So would you."}
        odd_way: broth main
        aide_room: [Boardroom, Numbering room, Showroom]
        wild_room: [Customers’ lounge, Seconds shop, Showroom]

        event: The Thousandth Copy
        occasion: Tonight the thousandth copy is decanted, and {surname} has asked the trade to watch. At a thousand, the pattern becomes {their} property in law.
        pass: Meet the family! Buyers and relatives welcome. Please wear your badge, so that we know.
        cut: Cut to the Staff entrance, where one of you is already on the door, and also sweeping the step.
        timetable:
          - when: The change of shift
            text: Four hundred of the same person go in and out. {Surname} welcomes the buyers, and the scanners are set to “Any”.
            room: Showroom
          - when: The comparison
            text: "{Surname} takes buyers into {vault} to see the pattern, with a few copies picked at random."
            room: prize
          - when: The decanting
            text: All the staff come to the jar, and all burst into tears at once. {Surname} holds the towel.
            room: [Jar hall, Showroom]
        last_when: The patent
        endgames:
          - for: small
            text: "{Surname} gives a parcel to each of fifty copies, and sends them to fifty stations. One has {prize}."
            deadline: Then fifty identical couriers will leave, one of them with {prize}.
            room: Dispatch bay
          - for: large
            text: "{Surname} hides {prize} in the first big order, bound for {their} own warehouse."
            deadline: Then {prize} will be shipped to a secret warehouse.
            room: Dispatch bay
          - for: [living, beast]
            text: "{Surname} has {prize} sent away to {their} other works, whose address is a trade secret."
            deadline: Then {prize} will be sent to a secret works.
            room: prize
          - for: [delivery, fixed]
            text: With the patent granted, {surname} changes the locks to a new face. Nobody has it yet.
            deadline: Then the locks will be changed to a face that nobody has.
            room: prize
        chief:
          text: Number Nine, who is what one of you would be with discipline
          wants: To beat the original at something, in front of the others.
          knows: A number under ten opens {vault}, and it is only ink.
          voice: Has one player’s own habits of speech, but crisper.
          room: [Jar hall, Numbering room, Showroom]
        insider:
          text: copy 640, who has taken a name and grown a fringe
          wants: To be told of one way in which the two of you are different.
          knows: Is on the door of {vault} in the second hour, and nobody would notice a swap.
          voice: Tries out a new laugh each time.
          room: [Seconds shop, Canteen, Uniform store, Showroom]
        person_lead:
          text: Find something that {insider} can do and the original cannot. In return you can swap overalls, and be the guard on {vault}.
          clue: a slip from the suggestion box
          form: note
          reads: All 900 suggestions this week were “More pudding”, except this. / I am called {insider} now. I guard {vault}, and I would give it all up to be told that I am unusual.
          room: [Canteen, Seconds shop, Showroom]
        building_lead:
          text: You can swim {odd} from {oddroom} to {vault}. The broth can be breathed, though nobody enjoys the first lungful.
          clue: a plumber’s diagram
          form: plan
          reads: FEED LINES / Main runs from {oddroom} to {vault}. Blood heat. / Safe to breathe. / Fitters who stay in over ten minutes may come out with extra toes.
          room: [Broth plant, Testing room, Showroom]
        search: "{Chief} thinks “Where would I hide?”, and goes straight there."
        lockdown: The Staff entrance is set to refuse the family face, and nine hundred people are locked in with you.
        getaways:
          - exit: Staff entrance
            for: [small, living, delivery, fixed]
            text: Clock off with the shift, with {load} in the middle of four hundred of you.
            snag: They all go to the same bar, and would notice anybody who didn’t.
          - exit: Broth intake
            for: [small, delivery, fixed]
            text: Swim out to the tanker with {load} in a jar.
            snag: It has just started pumping the other way.
          - exit: Runaways’ hatch
            for: [small, living, delivery, fixed]
            text: Take the runaways’ hatch with {load}.
            snag: Eleven copies have picked tonight as well.
          - exit: Dispatch bay
            for: [small, large, living, beast, delivery, fixed]
            text: Pack yourselves and {load} in an egg box, as an order for a dozen.
            snag: The customer is {wild}, who has come to collect.
          - exit: Showroom
            for: [large, beast]
            text: Stamp a 1 behind your ear, and order the staff to carry {load} to your boat.
            snag: They are as good at taking orders as you are.
        troubles:
          - A buyer wants to look at your teeth.
          - The thousandth jar is empty, and {aide} is looking for somebody to put in it.
          - A copy has joined the crew, and you are not sure when.
          - "{Chief} challenges the original to arm-wrestle, now."
        caught: "{Surname} stamps you 1,001 and upwards, and puts you in the seconds shop. Some copies are sent to live your lives, and your friends find you much improved."
