format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Pavilion of Friendship
        about: a leftover from a world’s fair that still counts as foreign soil
        shape: block
        entrances: [Rusty turnstile, Monorail track, Dry fountain]
        rooms: [Hall of welcome, Tractor display, Model dam, Future kitchen, Panorama, Monorail stop, Tasting bar, Costume gallery, Dynamo room, Consul’s office, Revolving lounge]
        vault: Capsule vault
        bay: Industry hall
        quarters: Home of 1999
        guards:
          - {text: "guides in the original uniforms, never told to stop", room: Hall of welcome}
          - {text: "a border guard with forty yards of border", room: Hall of welcome}
          - {text: "a sentry who hides among the costumed dummies", room: [Costume gallery, Tractor display, Hall of welcome]}
          - {text: "a mechanic who can hear one wrong note in the machinery", room: [Dynamo room, Model dam, Industry hall]}
        security:
          - {text: "a robot greeter that bellows a welcome at any movement", room: Hall of welcome}
          - {text: "an electric eye, the marvel of its day, at knee height", room: prize}
          - {text: "a visitor counter that must read zero at closing", room: prize}
          - {text: "a barbed frontier with a gap for the milk delivery", room: [Monorail stop, Hall of welcome]}
        complications:
          - You are the millionth visitor. There is a band.
          - The floor begins to revolve for the first time in decades.
          - A working model of the national canal bursts its banks.
          - "{Surname} closes the border, with you on the inside."
          - Every exhibit starts its recorded speech at once.
          - Urban explorers drop in, broadcasting live.
        breaks:
          - The monorail still works, and here it comes.
          - A souvenir map shows a door that has since been papered over.
          - A dummy is wearing just what you need, in your size.
          - A valve blows, and the alarms will take ten minutes to warm up.
          - A guide, thrilled to be asked anything, answers in full.
          - The display tractor has a full tank.
        tags: [heights]

        form: building
        key:
          - {room: Hall of welcome, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A tin robot bellows greetings under a mural of wheat. Its volume knob is round the back."}
          - {room: Tractor display, kind: gallery, size: large, level: 0, zone: public, feature: car,
             text: "Nine tractors on a slope, held by one chock each. Children’s rides are on offer, keys included."}
          - {room: Model dam, kind: gallery, size: medium, level: 0, zone: public, feature: tank,
             text: "Real water, waist deep, behind a plaster dam. The sluice floods the floor and shorts the electric eye."}
          - {room: Future kitchen, kind: kitchen, size: small, level: 0, zone: staff,
             text: "The guides cook here on the atomic range. Its door opens by radio, and so do others when it does."}
          - {room: Panorama, kind: theatre, size: large, level: 1, zone: public,
             text: "The homeland, painted on a moving canvas. Walk behind it and circle the whole floor unseen."}
          - {room: Monorail stop, kind: dock, size: medium, level: 1, zone: staff, feature: rails,
             text: "One car, polished daily. The driver’s handle is in the lost property box, under a child’s cap."}
          - {room: Tasting bar, kind: bar, size: small, level: 1, zone: public,
             text: "Plum brandy laid down for the opening day. No guide may refuse a toast to Friendship."}
          - {room: Costume gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "Forty dummies in regional dress, and one sentry. The sentry is the one without dust."}
          - {room: Dynamo room, kind: plant, size: medium, level: 0, zone: staff, feature: machine,
             text: "One dynamo runs everything. Slow it, and each recorded speech and alarm sinks to a groan."}
          - {room: Consul’s office, kind: office, size: small, level: 1, zone: staff,
             text: "{Surname}’s desk, and the visitor book. A knob under the blotter adjusts the visitor counter."}
          - {room: Revolving lounge, kind: lounge, size: medium, level: 1, zone: public,
             text: "Stuck for decades, with its door facing the stairs. A hand crank turns it to face the staff corridor."}
          - {room: Capsule vault, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "A steel egg, to be opened in a thousand years. Its contents are listed outside, and include a spare key."}
          - {room: Industry hall, kind: garage, size: huge, level: 0, zone: secure, feature: crates,
             text: "A turbine, a combine and tonight’s packing cases. The overhead crane runs out through the end doors."}
          - {room: Home of 1999, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A show home behind glass, all buttons. One makes the bed, with the occupant in it, fold into the wall."}
        ways:
          - {way: Rusty turnstile, kind: gate, room: Hall of welcome,
             text: "A border post. The visa costs one old penny, and each entry is counted."}
          - {way: Monorail track, kind: roof, room: [Monorail stop, Revolving lounge, Panorama],
             text: "A beam as wide as a tea tray, three storeys above the nettles."}
          - {way: Dry fountain, kind: tunnel, hidden: true, room: [Model dam, Dynamo room, Future kitchen],
             text: "Under the bronze peasant, a pipe that once fed forty jets."}
        odd_way: tube of tomorrow
        aide_room: [Consul’s office, Tasting bar, Hall of welcome]
        wild_room: [Tasting bar, Panorama, Hall of welcome]

        event: The Closing Ceremony
        occasion: Nobody ever told the Pavilion that the fair was over. Tonight {surname} holds its closing ceremony, and ships out all that is worth having.
        pass: World’s Fair, last day. Admit one. Valid despite the date.
        cut: Cut to the Rusty turnstile, and one neon word, FRIEND, buzzing over a mile of weeds.
        timetable:
          - when: Last tour
            text: "{Surname} leads the first crowd in decades. The robot greets without pause, so nobody heeds it."
            room: [Tractor display, Panorama, Hall of welcome]
          - when: Grand Finale
            text: Every exhibit is run at once and the dynamo sags. The electric eye is blind until the music stops.
            room: [Revolving lounge, Panorama, Hall of welcome]
          - when: The packing
            text: The guests are counted out. {Surname} opens {vault} for the packers, and {chief} hunts down any remainder.
            room: prize
        last_when: Flag down
        endgames:
          - for: small
            text: "{Surname} folds the flag round {prize} and carries it to the car, with the guides saluting."
            deadline: When the flag comes down, {prize} will leave wrapped in it.
            room: Hall of welcome
          - for: large
            text: "{Surname} has {prize} crated as a tractor. Nine identical crates leave for nine ports."
            deadline: When the flag comes down, {prize} will be shipped out among the tractors.
            room: Industry hall
          - for: [living, beast]
            text: "{Surname} lists {prize} as a living exhibit, and signs for a lorry to a fair on another continent."
            deadline: When the flag comes down, {prize} will be sent abroad with the exhibits.
            room: Industry hall
          - for: [delivery, fixed]
            text: "{Surname} dedicates {vault} to the people of the future, and its doors are concreted up."
            deadline: When the flag comes down, what is left is sealed in concrete for a thousand years.
            room: prize
        chief:
          text: a commandant born in the Pavilion, who has never left it
          wants: To be told what it is like outside, without having to ask.
          knows: The eye at {vault} is at knee height because the engineers never thought of stepping.
          voice: Uses the slang of sixty years ago, sternly.
          room: Hall of welcome
        insider:
          text: a guide who has been inside the robot ever since it broke
          wants: A curtain call tonight, with the tin head off.
          knows: The robot does the rounds of {vault} each hour, and the visitor counter ignores it.
          voice: BOOMS, then adds something in a small voice.
          room: [Dynamo room, Future kitchen, Hall of welcome]
        person_lead:
          text: Get {insider} thanked by name in the ceremony, and the robot suit is yours. It has the run of {vault}, and a hollow chest.
          clue: the robot’s maintenance log
          form: rota
          reads: "ROBOT, DAILY CARE / Oil: none / Valves: none / Cheese sandwiches: 2, for {insider} / Hourly round of {vault} / Mention in closing speech: refused"
          room: [Future kitchen, Dynamo room, Hall of welcome]
        building_lead:
          text: A one-seat air tube, the transport of the future, runs from {oddroom} to {vault}. Each trip dims every light in the building.
          clue: a newspaper report of the opening day
          form: clipping
          reads: COMMUTE BY AIR PRESSURE! / Our reporter was blown from {oddroom} to {vault} in six seconds. / The ride has been closed until the hat is found.
          room: [Panorama, Monorail stop, Hall of welcome]
        search: "{Chief} reads the visitor counter aloud, and the guides join hands and sweep each hall until it tallies."
        lockdown: The Rusty turnstile is chained, and the frontier lights come on for the first time.
        getaways:
          - exit: Monorail track
            for: [small, living, delivery, fixed]
            text: Take the monorail with {load}, over the frontier and across the dark fairground.
            snag: The track was sold for scrap beyond the third pylon.
          - exit: Dry fountain
            for: [small, delivery, fixed]
            text: Crawl up the pipe with {load}, and climb out under the bronze peasant.
            snag: The fountain is being turned on again for the ceremony.
          - exit: Rusty turnstile
            for: [small, living, delivery, fixed]
            text: Click out with {load} in a souvenir poncho, among the last visitors.
            snag: If more go out than came in, the counter rings a bell.
          - exit: Industry hall
            for: [small, large, living, beast, delivery, fixed]
            text: Hitch {load} behind the combine and mow a road through the barbed wire.
            snag: Its top speed is a brisk walk, and the guides have bicycles.
          - exit: Hall of welcome
            for: [large, beast]
            text: The mural is a pair of doors, for the opening day parade. Take {load} out between the halves.
            snag: They open only to the anthem, which brings everyone to see.
        troubles:
          - A weeping guide asks you whether it is true about the fair.
          - The packers nail up the crate in which you left your kit.
          - "{Chief} shyly asks to come with you, just as far as the road."
          - "{Aide} sticks a shipping label on you, taking you for a dummy."
        caught: "{Chief} stamps you in as the Pavilion’s first immigrants. {Surname} puts off the closing, and you are given a glass case and a label: Foreign Criminals at Work."
