format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: Nowhere Junction
        about: the ghost station that was your hideout until the locks changed
        shape: ell
        entrances: [Street shutter, Running tunnel, Vent shaft]
        rooms: [Ticket hall, Dead escalator, Northbound, Southbound, Signal cabin, Your old bunks, Map room, Buffet car, Lost property, Pump room, Forger’s bench]
        vault: Fare vault
        bay: Goods siding
        quarters: Waiting room
        guards:
          - {text: "a new crew, using your nicknames", room: [Your old bunks, Map room, prize]}
          - {text: "a busker upstairs with one tune for trouble", room: Ticket hall}
          - {text: "a track inspector paid to have seen nothing", room: [Northbound, Southbound, Goods siding]}
          - {text: "the dog you all raised, loyalties unknown", room: [Buffet car, Ticket hall]}
        security:
          - {text: "the tripwires you rigged, moved six inches", room: prize}
          - {text: "signals that turn red along an intruder’s route", room: [Signal cabin, Northbound, Goods siding]}
          - {text: "tremor sensors that go deaf when a train passes", room: prize}
          - {text: "turnstiles that take a token you all used to carry", room: Ticket hall}
        complications:
          - An express tears past and takes every loose paper with it.
          - The old loudspeaker clears its throat and greets you by name.
          - You meet a booby trap of your own making. It was good work.
          - A party of urban explorers blunders in, filming.
          - The pumps stop, and black water starts across the floor.
          - The youngster with your nickname wants to settle who keeps it.
        breaks:
          - Your emergency stash is still behind the loose tile.
          - A goods train gives you ninety seconds of solid noise.
          - The speaking tube you installed carries every word they say.
          - The dog remembers you, and shows you the way it gets out.
          - The new crew are quarrelling over shares. You know how that goes.
          - Your chalk marks survive, and nobody else can read them.
        tags: [confinement]

        form: underground
        key:
          - {room: Ticket hall, kind: hall, size: large, level: 0, zone: public,
             text: "Hopefuls wait on benches with their tools. Your heights and debts are still pencilled on the wall."}
          - {room: Dead escalator, kind: passage, size: medium, level: 0, zone: public,
             text: "Ninety steps, each one ringing. The polished middle strip is a silent slide, one way."}
          - {room: Northbound, kind: passage, size: large, level: -1, zone: public, feature: rails,
             text: "Expresses pass without slowing. The indicator still gives a true minute’s warning of each."}
          - {room: Southbound, kind: passage, size: large, level: -1, zone: public, feature: rails,
             text: "A practice safe stands on the platform. A hand trolley lies under the sheet beside it."}
          - {room: Signal cabin, kind: control, size: small, level: -1, zone: staff, feature: machine,
             text: "Twenty levers and a lit diagram that shows where people are. Lever 6 stops anything on the line."}
          - {room: Your old bunks, kind: dormitory, size: medium, level: -2, zone: staff,
             text: "Strangers’ socks on your rails. Their fake passes are in the mattress where you kept yours."}
          - {room: Map room, kind: meeting, size: medium, level: 0, zone: staff, feature: table,
             text: "The next job is pinned up, and it is one of your old ones. Change a pin and they will go there."}
          - {room: Buffet car, kind: bar, size: medium, level: -1, zone: public,
             text: "A carriage with no wheels and the same kettle. Its whistle brings the dog, from anywhere."}
          - {room: Lost property, kind: store, size: medium, level: 0, zone: staff, feature: crates,
             text: "Sixty years of umbrellas, and a full set of railway uniforms with a lamp."}
          - {room: Pump room, kind: plant, size: medium, level: -2, zone: staff, feature: tank,
             text: "Two pumps keep the river out. Stop one and the whole new crew comes running with buckets."}
          - {room: Forger’s bench, kind: workshop, size: small, level: -2, zone: staff, feature: press,
             text: "Your inks, left with their lids off. The die for the turnstile tokens is still in the press."}
          - {room: Fare vault, kind: vault, size: medium, level: -2, zone: secure, feature: safe,
             text: "You chose the door yourselves. It still needs a kick, low on the left, after the last number."}
          - {room: Goods siding, kind: dock, size: large, level: -1, zone: secure, feature: rails,
             text: "A battery engine and one flat wagon face the tunnel gates. The charger hums loudly enough to cover talk."}
          - {room: Waiting room, kind: lounge, size: small, level: -1, zone: secure, feature: fire,
             text: "First class, with the windows plated over. The old serving hatch is only wallpapered."}
        ways:
          - {way: Street shutter, kind: door, room: Ticket hall,
             text: "Knock the old knock. Tonight anyone with a speciality gets in."}
          - {way: Running tunnel, kind: tunnel, room: [Northbound, Southbound, Pump room],
             text: "Four hundred metres on foot, with a refuge every fifty."}
          - {way: Vent shaft, kind: hatch, hidden: true, room: [Lost property, Map room, Dead escalator, Your old bunks],
             text: "Inside a false house front. Each train sends a gale up it."}
        odd_way: parcels chute
        aide_room: [Map room, Signal cabin, Ticket hall]
        wild_room: [Buffet car, Southbound, Ticket hall]

        event: Open Auditions
        occasion: Tonight {surname} is auditioning thieves for one last place in the new crew, before they all move out by rail.
        pass: Specialist wanted. Own tools. Must not ask what happened to the last lot.
        cut: Cut to the Street shutter, and a queue of people in black polo necks pretending not to be a queue.
        timetable:
          - when: First round
            text: Hopefuls show a trick each to {surname}, who is bored. Masks are allowed, and a good act wins a turnstile token.
            room: Ticket hall
          - when: The ore train
            text: Eighty wagons crawl through. For six minutes the sensors are deaf and nobody can hear an order.
            room: [Southbound, Ticket hall]
          - when: The callback
            text: "{Surname} sets the last three hopefuls to open {vault}, against the clock, with the tripwires off."
            room: prize
        last_when: The 3.10
        endgames:
          - for: small
            text: "{Surname} steps on to the slowing mail train with {prize} in a sack, and gets off who knows where."
            deadline: At 3.10 {prize} will leave on the mail train.
            room: Goods siding
          - for: [large, beast]
            text: "{Surname} couples a wagon holding {prize} to the night goods. It crosses two borders without stopping."
            deadline: At 3.10 a wagon with {prize} aboard joins the night goods.
            room: Goods siding
          - for: living
            text: "{Surname} has {prize} put aboard the night goods, in a van chalked “empty”."
            deadline: At 3.10 the night goods takes {prize} to the new hideout.
            room: Goods siding
          - for: [delivery, fixed]
            text: "{Surname} seals {vault} watertight, switches off the pumps, and lets the river guard the station."
            deadline: At 3.10 the pumps go off, and the river takes the stairs.
            room: prize
        chief:
          text: the kid who used to fetch your chips, now grown and in charge
          wants: "To hear you say it: always one of the crew, really."
          knows: Your old token still turns the last turnstile before {vault}.
          voice: Starts to take your order, then scowls.
          room: Ticket hall
        insider:
          text: the last stationmaster, never told that the place had shut
          wants: One passenger train to stop here, and somebody to get off it.
          knows: A railway carriage key opens the back of {vault}. It always did.
          voice: Announces things, with a hand cupped to the mouth.
          room: [Signal cabin, Northbound, Ticket hall]
        person_lead:
          text: Stop a passenger train, by signal or by cord, and {insider} will escort you to {vault} with the station keys, as first class.
          clue: the latest of many letters to head office
          form: letter
          reads: Sirs, / Again no train has called, making 11,204 days. I keep the brass bright and hold keys to every door. One stopping service is all I ask. / {insider}, Stationmaster
          room: [Lost property, Buffet car, Ticket hall]
        building_lead:
          text: A parcels chute you never found joins {oddroom} to {vault}. It booms like a drum, so move only while a train is passing.
          clue: a station plan, showing under a peeling poster
          form: plan
          reads: PARCELS DEPT / Chute from {oddroom} to {vault} / Flap is behind the cocoa advertisement / Porters are forbidden to ride in it
          room: [Dead escalator, Map room, Ticket hall]
        search: "{Chief} checks every hiding place you ever used, then lets the dog off and follows the wagging."
        lockdown: The Street shutter is padlocked, and the live rail is switched on in the sidings.
        getaways:
          - exit: Street shutter
            for: [small, living, delivery, fixed]
            text: Fail the audition badly, and be thrown out with {load} among your props.
            snag: "{Surname} thinks that you show promise, and calls you back."
          - exit: Running tunnel
            for: [small, living, delivery, fixed]
            text: Walk {load} up the line to the next station, and mingle with the last drunks.
            snag: The timetable you remember is six years old.
          - exit: Vent shaft
            for: [small, delivery, fixed]
            text: "Hold {load} tight, spread a tarpaulin, and let the next express blow you up the shaft."
            was: "Open an umbrella under {load}, and climb behind it as an express blows you both upwards."
            snag: The grating at the top has a car parked on it.
          - exit: Goods siding
            for: [small, large, living, beast, delivery, fixed]
            text: Put {load} on the flat wagon and take the battery engine out on to the main line.
            snag: The points are worked from inside, and the 3.10 is behind you.
          - exit: Ticket hall
            for: [large, beast]
            text: Winch {load} up in the old luggage lift, and burst out through a hoarding into the street.
            snag: The counterweight is gone. Something as heavy has to go down.
        troubles:
          - A hopeful is using your name, and your record, and is doing rather well.
          - "{Aide} calls your number. You have two minutes to impress."
          - An explosives hopeful has left a sample somewhere, and forgets where.
          - "{Insider} asks for your ticket, and announces the fare dodger to the station."
        caught: The hopeful who spotted you gets the job. {Surname} locks you in a goods van with a flask of {chief}’s tea, and you are found two days later, abroad, by customs.
