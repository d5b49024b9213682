format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: Arcadia
        about: a private forest under glass, where the rich go to breathe
        shape: hull
        entrances: [Kissing gate, Sky pane, Manure hatch]
        rooms: [Boot room, The Wood, Tasting room, Weather loft, Bee house, Compost deck, Hunting lodge, Birdsong room, Bottling plant, Potting shed, Root cellar]
        vault: Seed vault
        bay: Timber dock
        quarters: Hermitage
        guards:
          - {text: "gamekeepers, with no game but you", room: [The Wood, Potting shed, Boot room]}
          - {text: "a footman who counts the leaves", room: [The Wood, Boot room]}
          - {text: "a mechanical stag with cameras in its antlers", room: [The Wood, Hunting lodge, Timber dock]}
          - {text: "a ranger who shouts “Keep off the grass”", room: Boot room}
        security:
          - {text: "dry twigs, laid by hand each evening", room: prize}
          - {text: "pollen that sticks to trespassers, and glows", room: [The Wood, Bee house, Boot room]}
          - {text: "a hedge with a steel core", room: prize}
          - {text: "dew, which shows where you have been", room: [Root cellar, The Wood, Boot room]}
        complications:
          - You have hay fever. You had no way of knowing.
          - Bee 114 has gone down your collar, and is being tracked.
          - You have trodden on the daisy.
          - The false tree that you are hiding in is occupied.
          - Dawn comes early, by mistake.
          - A guest, overcome by the outdoors, clings to your leg.
        breaks:
          - The mist comes on, and stays.
          - A leaf falls, and everybody gathers to watch.
          - The stag has caught its antlers in a cable.
          - A gardener who hates the place leaves a door on the latch.
          - The cuckoo is sounded by mistake, and the guards stand down.
          - The moss takes no sound at all.

        form: ship
        key:
          - {room: Boot room, kind: hall, size: medium, level: 0, zone: public,
             text: "Guests are lent tweeds and a stick. Mud is applied by a footman, and shows that you have paid."}
          - {room: The Wood, kind: greenhouse, size: huge, level: 0, zone: public, feature: tree,
             text: "Eleven real trees and ninety false. The false ones are hollow, with a door at the back."}
          - {room: Tasting room, kind: bar, size: medium, level: 1, zone: public,
             text: "Air is served in balloons, by year. Anybody who says “Too much fern” is taken for an expert."}
          - {room: Weather loft, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "Taps for wind, mist and dusk. Night can be had in four seconds."}
          - {room: Bee house, kind: stable, size: small, level: 0, zone: staff,
             text: "Two hundred bees, each with a number. If one is missing, all the guards must look."}
          - {room: Compost deck, kind: plant, size: large, level: -1, zone: staff, feature: tank,
             text: "Hot, dark and never inspected. The barrows go to every room."}
          - {room: Hunting lodge, kind: dining, size: large, level: 1, zone: public, feature: fire,
             text: "A real log is burnt each night, with the whole staff standing by with buckets."}
          - {room: Birdsong room, kind: studio, size: small, level: 1, zone: staff,
             text: "One old performer does them all. The blackbird means “Intruder” and the cuckoo “All clear”."}
          - {room: Bottling plant, kind: workshop, size: medium, level: -1, zone: staff, feature: machine,
             text: "Forest air is put up for sale. The intake has been moved, and is next to the drains."}
          - {room: Potting shed, kind: store, size: small, level: 0, zone: staff,
             text: "Smocks, twine, a ladder and a spade. Nobody here has ever looked a gardener in the face."}
          - {room: Root cellar, kind: passage, size: medium, level: -1, zone: staff,
             text: "The undersides of the trees, in bags. A tug on one makes it nod upstairs."}
          - {room: Seed vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Cold and dry. Its door opens by itself if it thinks that there is a flood."}
          - {room: Timber dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Fallen leaves are shipped from here, under guard. The sacks are huge and weigh nothing."}
          - {room: Hermitage, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A rustic hut with steel inside the logs. Its occupant is meant to be glimpsed, on the hour."}
        ways:
          - {way: Kissing gate, kind: gate, room: Boot room,
             text: "An airlock, got up as a stile. Guests are brushed for seeds both ways."}
          - {way: Sky pane, kind: roof, room: [Weather loft, Birdsong room, Tasting room],
             text: "The window cleaners leave one unlatched. It is a long way down, by tree."}
          - {way: Manure hatch, kind: hatch, hidden: true, room: [Compost deck, Root cellar, Bottling plant],
             text: "The night soil of nine stations comes in here. No guard will stand near it."}
        odd_way: irrigation main
        aide_room: [Hunting lodge, Tasting room, Boot room]
        wild_room: [Tasting room, Potting shed, Boot room]

        event: The First Rain
        occasion: Tonight it will rain on these trees, for the first time ever. {Surname} has used a year’s water from {victims}, and invited everybody who matters.
        pass: You are invited to get wet. Umbrellas will be explained. Do not drink the weather.
        cut: Cut to a green spark among the grey stations, and a footman at the Kissing gate with a bowl of mud.
        timetable:
          - when: The nature walk
            text: "{Surname} leads the guests round the trees, naming them wrongly. Stragglers are expected, and not chased."
            room: [The Wood, Boot room]
          - when: The clouding over
            text: The mist is turned full on, and the cameras go blind. {Surname} goes to {vault} to see that it is dry.
            room: prize
          - when: The rain
            text: It pours. Nobody has thought about drains or wiring, and the locks fail one after another. {Surname} dances.
            room: [The Wood, Boot room]
        last_when: The rainbow
        endgames:
          - for: small
            text: With water over {their} ankles, {surname} takes {prize} off to a dry bank on another station.
            deadline: When the rain stops, {prize} will be moved to a drier bank.
            room: Timber dock
          - for: large
            text: "{Surname} has {prize} hauled out of the wet, on to a barge with no lights."
            deadline: When the rain stops, a barge will take {prize} somewhere dry.
            room: Timber dock
          - for: [living, beast]
            text: "{Surname} fears that {prize} will catch cold, and sends for a sealed ambulance."
            deadline: When the rain stops, a sealed boat will call for {prize}.
            room: prize
          - for: [delivery, fixed]
            text: All the water ends up in the passage to {vault}. {Surname} is delighted, and stocks it with pike.
            deadline: The rain will leave a moat round the inner rooms.
            room: Boot room
        chief:
          text: the head gamekeeper, who has only read about poachers
          wants: To catch one, with a snare, as in the book.
          knows: The lock on {vault} lets go if its sensor gets wet. A cupful would do.
          voice: Puts on a country accent, and loses it.
          room: [The Wood, Potting shed, Boot room]
        insider:
          text: the head gardener, whose family’s water is in tonight’s clouds
          wants: To have the rain run off into a tanker, and go home.
          knows: Takes a barrow into {vault} each hour, and is never asked what is under the sacking.
          voice: Talks to you as to a backward seedling.
          room: [Potting shed, Bee house, Compost deck, Boot room]
        person_lead:
          text: Turn the stopcock that sends the rain back to {victims}, and {insider} will wheel you into {vault} under the leaf mould.
          clue: a seed label, written on both sides
          form: note
          reads: Sow thinly. / It is our water. The red stopcock would send it home, but I am watched. / My barrow goes to {vault} on the hour, and holds two. / {Insider}
          room: [Potting shed, The Wood, Boot room]
        building_lead:
          text: A pipe two feet wide, {odd}, runs from {oddroom} past a hatch in {vault}. It is dry until the rain.
          clue: the plumber’s drawing for the rain
          form: plan
          reads: WEATHER, STAGE 2 / Main runs from {oddroom}. Inspection hatch in {vault}. / Forty tonnes a minute, from the third hour. / Get Alf out first.
          room: [Weather loft, Bottling plant, Boot room]
        search: "{Chief} forms the footmen into a line of beaters, and drives the whole place towards a net."
        lockdown: The Kissing gate is chained, and night is switched on.
        getaways:
          - exit: Kissing gate
            for: [small, living, delivery, fixed]
            text: Leave with {load} under a big umbrella, among guests who have found that they hate rain.
            snag: Everybody is brushed for seeds, thoroughly, by {aide}.
          - exit: Sky pane
            for: [small, delivery, fixed]
            text: Climb the tallest tree with {load}, and go out through the sky.
            snag: It is one of the false ones, and bends.
          - exit: Manure hatch
            for: [small, living, delivery, fixed]
            text: Go out with {load} in the empty manure tank.
            snag: No station will let you dock afterwards.
          - exit: Timber dock
            for: [small, large, living, beast, delivery, fixed]
            text: Bury {load} in the autumn leaves, and go as their armed escort.
            snag: The leaves are worth more than you knew, and pirates are waiting.
          - exit: Boot room
            for: [large, beast]
            text: Stick branches on {load}, and carry out a diseased tree, at arm’s length.
            snag: "{Surname} wants to say goodbye to it."
        troubles:
          - A guest asks you what that is. It is a worm, and there is about to be a scream.
          - Your boots have the wrong mud on.
          - "{Chief} has set a snare, and it is a good one."
          - The thunder is to be done by hand, and you are given the sheet of tin.
        caught: "{Surname} has always wanted some peasants. You are put in smocks, and lean on a gate for the guests, twelve hours a day, paying for the air."
