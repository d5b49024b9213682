format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "9":
      - text: the Embassy of Far Thule
        about: a legation kept as dark and foggy as its home world, eleven light years off
        shape: block
        entrances: [Border lock, Fog outlet, Defectors’ door]
        rooms: [Frontier, Fog garden, Hall of Greeting, Visa office, Signal room, Climate plant, Kitchen, Protocol library, Spies’ room, Bag room, Gift gallery]
        vault: Chancery
        bay: Sovereign dock
        quarters: Asylum suite
        guards:
          - {text: "Thulish marines, who see in the dark", room: [Hall of Greeting, Frontier]}
          - {text: "a protocol officer, alert to any wrong bow", room: [Hall of Greeting, Protocol library, Frontier]}
          - {text: "a frontier guard with one yard to patrol", room: Frontier}
          - {text: "a blind, white, six-legged sort of dog", room: [Fog garden, Bag room, Sovereign dock]}
        security:
          - {text: "fog that swirls where anybody has passed", room: prize}
          - {text: "a second border, with its own visa", room: prize}
          - {text: "alarms that go off at any white light", room: [Signal room, Climate plant, Frontier]}
          - {text: "microphones belonging to six other powers", room: [Gift gallery, Spies’ room, Frontier]}
        complications:
          - You have made the gesture that proposes marriage.
          - The fog lifts, just here.
          - You have backed into {aide}.
          - Your torch comes on, and somebody screams.
          - A spy takes you for a contact, and will not be put off.
          - You are offered the national dish, and everybody is waiting.
        breaks:
          - Whatever you just did is an old Thulish custom, it seems.
          - The guard has no visa for the room that you are in.
          - A spy lends you a key, as one professional to another.
          - The anthem starts, and the marines must lie face down.
          - The fog thickens until you cannot see your own crime.
          - An empty bag has been left out, with the seal ready.

        form: tower
        key:
          - {room: Frontier, kind: hall, size: large, level: 0, zone: public,
             text: "A yellow line, and a desk on each side. One step over it, and no proctor can touch you."}
          - {room: Fog garden, kind: greenhouse, size: large, level: 0, zone: public, feature: tree,
             text: "Black ferns, and a yard of visibility. Guests find each other by humming."}
          - {room: Hall of Greeting, kind: ballroom, size: huge, level: 0, zone: public, feature: throne,
             text: "Thulish manners require you to walk backwards. Nobody sees who is coming in."}
          - {room: Visa office, kind: office, size: medium, level: 0, zone: staff, feature: press,
             text: "Makes anybody a Thulander in five minutes. Citizens may not be searched."}
          - {room: Signal room, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "The Dispatch comes in here, at one word a minute. The tape passes an open hatch."}
          - {room: Climate plant, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Makes the fog and the gloom. Turn it to “Noon”, and the staff are blinded."}
          - {room: Kitchen, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "The national dish is buried for a year. An opened jar clears any room."}
          - {room: Protocol library, kind: library, size: medium, level: 1, zone: public,
             text: "Nine hundred customs, and nobody knows them all. A new page would be obeyed."}
          - {room: Spies’ room, kind: lounge, size: small, level: 1, zone: staff,
             text: "Agents of six powers share it, and a kettle. They have every room wired, and will swap."}
          - {room: Bag room, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Diplomatic bags, from purse to tent. Once the seal is on, nobody may ask why it is moving."}
          - {room: Gift gallery, kind: gallery, size: medium, level: 1, zone: public, feature: statue,
             text: "Presents from other worlds, each with a microphone. Speak here to be overheard."}
          - {room: Chancery, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Pitch dark. The lock is worked by feel, and spells a rude word in Thulish."}
          - {room: Sovereign dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Any boat that flies the little flag has right of way. The flags are in an umbrella stand."}
          - {room: Asylum suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Its guest is under protection, and so cannot be let out. A doctor may always call."}
        ways:
          - {way: Border lock, kind: door, room: Frontier,
             text: "State your business, backwards. Gifts are not opened until you have gone."}
          - {way: Fog outlet, kind: hatch, room: [Climate plant, Kitchen, Fog garden],
             text: "Marked by a plume of snow. The grating has rusted through."}
          - {way: Defectors’ door, kind: hatch, hidden: true, room: [Spies’ room, Bag room, Visa office],
             text: "Left unlocked in case anybody should want to come over. Nobody has."}
        odd_way: fog duct
        aide_room: [Signal room, Visa office, Frontier]
        wild_room: [Fog garden, Gift gallery, Frontier]

        event: The Dispatch
        occasion: Orders from home come once a year, and are read aloud at a reception. They are due tonight, and {surname} has reason to think that they say “Come back”.
        pass: The Envoy is At Home, in law. Dark clothes. Guests will enter backwards.
        cut: Cut to a black tower with frost on it, and fog rolling out of the Border lock round a pair of boots.
        timetable:
          - when: The greeting
            text: Guests back in, one by one, in the gloom. {Surname} must hum to each, and sees no faces.
            room: [Hall of Greeting, Frontier]
          - when: The tape
            text: The Dispatch starts to come in. {Surname} takes the first yard to {vault} to decode, and sends the guards out of earshot.
            room: prize
          - when: The anthem
            text: All Thulanders lie face down for nineteen verses, marines included. {Surname} has the solo.
            room: [Hall of Greeting, Frontier]
        last_when: The reading
        endgames:
          - for: small
            text: "{Surname} reads out something quite different, and leaves for a holiday, with {prize} in the bag."
            deadline: After the reading, {prize} will leave in the diplomatic bag.
            room: Sovereign dock
          - for: large
            text: "{Surname} has the largest bag sewn up round {prize}, and put on a ship that no one may stop."
            deadline: After the reading, {prize} will leave on a ship that no one may stop.
            room: Sovereign dock
          - for: [living, beast]
            text: "{Surname} has {prize} frozen and labelled for Thule. The boat is going somewhere else."
            deadline: After the reading, {prize} will be shipped off, frozen.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} breaks off relations with everybody. The border is closed, and {vault} with it."
            deadline: After the reading, the border will close to strangers.
            room: Frontier
        chief:
          text: the captain of marines, who was born here and has never seen Thule
          wants: To be told what it is like, by anybody who sounds sure.
          knows: The word that opens {vault} is what the marines call {surname}.
          voice: Faces away from you, out of respect.
          room: [Hall of Greeting, Frontier]
        insider:
          text: the cipher clerk, who has been making up the dull parts for years
          wants: A visa for somewhere with a sun.
          knows: Whatever is on the tape is law here, and the clerk has a spare punch.
          voice: Blinks at the faintest light, longingly.
          room: [Signal room, Spies’ room, Visa office, Frontier]
        person_lead:
          text: Promise {insider} a passage out, and the Dispatch will name you Inspectors from Home, to be shown {vault} at once.
          clue: a practice strip of message tape
          form: note
          reads: TESTING / By order, {insider} is to have a window. / By order, the bearers are to be shown {vault}. / It is that easy. Will nobody ask me?
          room: [Signal room, Spies’ room, Gift gallery, Frontier]
        building_lead:
          text: The weather goes by {odd} from {oddroom} to {vault}. It is wet and blind, and by an oversight belongs to no country.
          clue: a map from a boundary commission
          form: plan
          reads: DISPUTED TERRITORY / The inside of {odd}, from {oddroom} to {vault} / Two feet wide. Claimed by neither side. / No guard may enter until this is settled.
          room: [Protocol library, Visa office, Frontier]
        search: "{Chief} has everybody hum the second verse of the anthem, and listens for foreigners."
        lockdown: The Border lock is closed, and a state of war is declared on whoever you are.
        getaways:
          - exit: Border lock
            for: [small, living, delivery, fixed]
            text: Walk out forwards with {load}. To a Thulander, you are just arriving.
            snag: Somebody will try to take your coat and announce you.
          - exit: Fog outlet
            for: [small, delivery, fixed]
            text: Go out with {load} in the plume of snow.
            snag: You come out white, against a black tower.
          - exit: Defectors’ door
            for: [small, living, delivery, fixed]
            text: Defect, the wrong way, with {load}.
            snag: Six spies want to come too.
          - exit: Sovereign dock
            for: [small, large, living, beast, delivery, fixed]
            text: Seal {load} in a bag, stick a flag on a boat, and ignore all signals.
            snag: The boat’s mind has its own orders, and they are for Thule.
          - exit: Frontier
            for: [large, beast]
            text: Get {load} one inch over the yellow line, where the marines cannot follow.
            snag: "{Surname} has a pot of yellow paint, and can move the line."
        troubles:
          - You have been hummed at, and a reply is expected.
          - A guest has been lost in the fog since last year, and holds on to you.
          - "{Chief} has heard that you have been to Thule, and has so many questions."
          - A yard of the Dispatch has stuck to your shoe.
        caught: You are tried under Thulish law, in the dark, and may appeal to the home government. {Surname} expects the answer in twenty-two years, and has a room that you can wait in.
