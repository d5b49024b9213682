format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "8":
      - text: Dream Homes
        about: a muddy building site with one finished house
        shape: ell
        entrances: [Site gate, Rubbish chute, Poster flap]
        rooms: [Sales hut, Show house, Pretend garden, Digger park, Sand heap, Tea cabin, Pipe stack, Half-built house, Hat store]
        vault: Site office
        bay: Big lock-up
        quarters: Brick shed
        guards:
          - text: a seller with a fixed grin
            room: [Sales hut, Show house, Sales hut]
          - text: builders on a very long tea break
            room: [Tea cabin, Digger park, Sales hut]
          - text: a guard dog who likes digging more
            room: prize
          - text: a crane driver who can see everything
            room: [Digger park, Half-built house, Sales hut]
        security:
          - text: wet cement, to catch footprints
            room: prize
          - text: cones that are counted every hour
            room: [Digger park, Sales hut]
          - text: a padlock as big as a cake
            room: prize
          - text: floodlights that take a minute to warm up
            room: [Sand heap, Pipe stack, Sales hut]
        complications:
          - Your foot is in a bucket, and it won’t come off.
          - You lean on a wall, and it falls flat.
          - Your hard hat drops over your eyes.
          - The cement round your shoes is setting.
          - A plank swings round, with you on the end.
        breaks:
          - A cloud of dust hides everything.
          - A wheelbarrow is waiting, pointing the right way.
          - Somebody has left a white hat on a post.
          - The dog digs a hole just where you need it.
          - It starts to drizzle, and the builders rush to cover the house.
        form: compound
        key:
          - {room: Sales hut, kind: hall, size: large, level: 0, zone: public,
             text: "A model shows the whole site. The tiny doors match the real ones."}
          - {room: Show house, kind: lounge, size: large, level: 0, zone: public,
             text: "The fruit is wax, and the telly is a box. The walls bend."}
          - {room: Pretend garden, kind: garden, size: medium, level: 0, zone: public,
             text: "The lawn is a carpet. You can crawl under it."}
          - {room: Digger park, kind: yard, size: large, level: 0, zone: staff, feature: machine,
             text: "Each scoop holds three children. The horns work without keys."}
          - {room: Sand heap, kind: yard, size: medium, level: 0, zone: public,
             text: "It is the best sandpit ever. It hides anything in seconds."}
          - {room: Tea cabin, kind: dining, size: small, level: 0, zone: staff,
             text: "Bang a mug with a spoon, and all work stops."}
          - {room: Pipe stack, kind: passage, size: medium, level: 0, zone: staff,
             text: "Shout in one pipe, and it comes out somewhere else."}
          - {room: Half-built house, kind: workshop, size: medium, level: 1, zone: staff,
             text: "It has doors but no walls. The guards still use the doors."}
          - {room: Hat store, kind: closet, size: tiny, level: 0, zone: staff,
             text: "White hats give orders, and yellow hats obey."}
          - {room: Site office, kind: office, size: small, level: 1, zone: secure, feature: safe,
             text: "It is the only thing here made of real bricks. The window is cling film."}
          - {room: Big lock-up, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "A flat trolley stands on planks that lead to the road."}
          - {room: Brick shed, kind: store, size: medium, level: 0, zone: secure,
             text: "Each brick is sponge, and needs painting red. They stack into anything."}
        ways:
          - {way: Site gate, kind: gate, room: Sales hut,
             text: "Families are waved in. You only need to look like part of one."}
          - {way: Rubbish chute, kind: hatch, room: [Half-built house, Pipe stack],
             text: "It is a string of buckets with no bottoms."}
          - {way: Poster flap, kind: gate, hidden: true, room: [Sand heap, Pipe stack, Tea cabin],
             text: "The happy family on the fence lifts up at one corner."}
        odd_way: big new drain
        aide_room: [Show house, Tea cabin, Sales hut]
        wild_room: [Pretend garden, Sand heap, Sales hut]
        event: The Grand Viewing
        occasion: Tonight {surname} is showing families round, in the dark, so that they can’t see much.
        pass: Come and see your dream home! Do not lean on it.
        cut: Cut to a sea of mud, with bunting.
        timetable:
          - when: Welcome
            text: "{Surname} hands out hard hats. Children are told to run along and play."
            room: Sales hut
          - when: The viewing
            text: "{Surname} shows off the house. All the builders are behind it, holding it up."
            room: [Show house, Pretend garden, Sales hut]
          - when: Counting up
            text: "{Surname} takes the buyers’ money to {vault}, with both hands full."
            room: prize
        last_when: The big pour
        endgames:
          - for: [small]
            text: "{Surname} drives off with {prize}, over the new car park."
            deadline: After the big pour, {surname} takes {prize} away.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} driven to another site, nobody knows where."
            deadline: After the big pour, a lorry takes {prize} away.
            room: Big lock-up
          - for: [living]
            text: "{Surname} tells {prize} to stay until the houses are finished. They never will be."
            deadline: After the big pour, {prize} must stay until every house is built.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} fits a real door to {vault}, with a real lock."
            deadline: After the big pour, the site is locked tight.
            room: prize
        chief:
          text: the site boss, who has never lifted anything
          wants: To get through tonight with clean boots.
          knows: The big padlock on {vault} is made of foam.
          voice: Says “That’s not my job”.
          room: [Digger park, Sales hut]
        insider:
          text: a young bricklayer who wants to do it properly
          wants: To build one wall that stays up.
          knows: The back wall of {vault} is held on with tape.
          voice: Checks that everything is level, even you.
          room: [Half-built house, Sand heap, Tea cabin, Sales hut]
        person_lead:
          text: Help {insider} build one good wall. You will be shown which bit of {vault} peels off.
          clue: a telling-off on a sticky note
          form: note
          reads: "{Insider}, / Stop using real cement. / Tape was good enough for {vault}. / And don’t tell anyone where! {Surname}"
          room: [Tea cabin, Half-built house, Sales hut]
        building_lead:
          text: A big new drain joins {oddroom} to {vault}. It is clean, because nothing is plumbed in.
          clue: a muddy site plan
          form: plan
          reads: DRAIN / Meant to go to the river. / Plan was upside down. / Now goes from {oddroom} to {vault}.
          room: [Pipe stack, Tea cabin, Sales hut]
        search: "{Chief} matches each child to a family, and sees who is left over."
        lockdown: A digger parks across the Site gate.
        getaways:
          - exit: Site gate
            for: [small, living, delivery, fixed]
            text: Tag on to a big family, with {load}.
            snag: Their mum starts counting heads.
          - exit: Rubbish chute
            for: [small, delivery, fixed]
            text: Rattle down the chute with {load}.
            snag: The skip below is full of wet paint tins.
          - exit: Poster flap
            for: [small, living, delivery, fixed]
            text: Duck out under the poster with {load}.
            snag: It rips, and you are wearing the happy dad’s face.
          - exit: Big lock-up
            for: [small, large, living, beast, delivery, fixed]
            text: Take {load} along the planks to the road.
            snag: The last plank is missing.
          - exit: Sales hut
            for: [large, beast]
            text: Put on white hats, and order the builders to carry {load} out.
            snag: They stop halfway, for tea.
        troubles:
          - A seller asks you to look happy on the pretend lawn.
          - You are asked to hold up a wall for a second.
          - "{Aide} wants to know which house your parents are buying."
          - A door handle comes off, in front of everybody.
        caught: "{Surname} brings you home in a wheelbarrow, and tells all. You wash traffic cones for a week."
