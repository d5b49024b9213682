format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Glass Acre
        about: a private jungle under a roof of twenty thousand panes
        shape: ell
        entrances: [Iron porch, Roof vent, Compost hatch]
        rooms: [Fern lobby, Palm house, Lily pond, Orchid room, Cactus walk, Butterfly house, Canopy bridge, Potting shed, Boiler room, Poison garden, Tea pavilion]
        vault: Seed vault
        bay: Tree dock
        quarters: Gardener’s bothy
        guards:
          - {text: "gardeners with machetes and strong views on paths", room: [Palm house, Cactus walk, Tree dock]}
          - {text: "guards in dark glasses that steam up at every door", room: Fern lobby}
          - {text: "a botanist who can tell what you have brushed against", room: [Orchid room, Poison garden, Gardener’s bothy]}
          - {text: "a toucan that follows whoever is most interesting", room: [Canopy bridge, Butterfly house, Fern lobby]}
        security:
          - {text: "hedges of a nettle that has to be licensed", room: prize}
          - {text: "draught sensors that know when a door is open", room: [Butterfly house, Orchid room, Fern lobby]}
          - {text: "beams that show up whenever the misters run", room: prize}
          - {text: "tree frogs that fall silent around a stranger", room: [Lily pond, Palm house, Fern lobby]}
        complications:
          - The scheduled monsoon begins.
          - A burst of orange pollen marks you from head to foot.
          - A creeper has your ankle and tightens when you pull.
          - The giant lily is about to bloom, and everyone is coming to see.
          - A pane slips from the roof and lands like a cymbal.
          - Butterflies are gathering over your hiding place in a column.
        breaks:
          - The misters come on and you can’t see your own hand.
          - The carrion flower opens, and the guards abandon that end.
          - A vine here would bear your weight, and goes all the way up.
          - A root has lifted the wall clean off its footing.
          - A barrow of shrubs is going your way, with room underneath.
          - The head gardener hates {surname} for picking things.
        tags: [heights, snakes or spiders]

        form: building
        key:
          - {room: Fern lobby, kind: greenhouse, size: large, level: 0, zone: public, feature: fountain,
             text: "Glasses fog for a full minute on entering. Aprons and jack handles are issued from a barrow."}
          - {room: Palm house, kind: greenhouse, size: huge, level: 0, zone: public, feature: tree,
             text: "The great palm is bent against the roof like a spring. One rope holds its head down."}
          - {room: Lily pond, kind: water, size: large, level: 0, zone: public,
             text: "The pads will bear one adult, walking briskly. They cross to a door that has no path."}
          - {room: Orchid room, kind: greenhouse, size: small, level: 1, zone: public,
             text: "Each plant is worth a house. Pick one up, and no guard will dare to touch you."}
          - {room: Cactus walk, kind: passage, size: medium, level: 0, zone: public,
             text: "The one dry place, so the guards’ radios are left here to recover. The path is very narrow."}
          - {room: Butterfly house, kind: greenhouse, size: medium, level: 1, zone: public,
             text: "They settle on anything sweet. A dab of the feeding syrup would mark a guard all night."}
          - {room: Canopy bridge, kind: passage, size: medium, level: 1, zone: staff,
             text: "It sways, and overlooks every path. The toucan’s grapes are kept here, and buy its attention."}
          - {room: Potting shed, kind: workshop, size: small, level: -1, zone: staff,
             text: "Gauntlets for the nettles, and the only dock leaves. The misters’ timer is on the wall."}
          - {room: Boiler room, kind: plant, size: large, level: -1, zone: staff, feature: tank,
             text: "Four valves set the weather. Turn up the heat, and the guards shed their jackets, keys and all."}
          - {room: Poison garden, kind: garden, size: medium, level: 0, zone: staff,
             text: "All clearly labelled, with doses. One leaf in the urn means an hour’s sleep, and two a day’s."}
          - {room: Tea pavilion, kind: lounge, size: medium, level: 1, zone: staff,
             text: "{Surname} sits here with a fan and secateurs. The bell summons {aide} through the undergrowth."}
          - {room: Seed vault, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Cold and dry, in a thousand drawers. Some of the pods go off like pistols when warmed."}
          - {room: Tree dock, kind: garage, size: large, level: 0, zone: secure, feature: tree,
             text: "Doors forty feet high, and a wagon for moving oaks. A root ball is never unwrapped."}
          - {room: Gardener’s bothy, kind: bedroom, size: small, level: 0, zone: secure,
             text: "Overgrown, so that the window has bars of living bamboo. A pruning saw is in the gutter."}
        ways:
          - {way: Iron porch, kind: door, room: Fern lobby,
             text: "Two doors, one at a time, and a tray of disinfectant for your boots."}
          - {way: Roof vent, kind: roof, room: [Canopy bridge, Butterfly house, Orchid room, Palm house],
             text: "Opens by itself when the place gets too hot. Tread only on the ribs."}
          - {way: Compost hatch, kind: hatch, room: [Potting shed, Boiler room, Poison garden],
             text: "Warm, soft and steep. The botanist will smell it on you."}
        odd_way: heating culvert
        aide_room: [Tea pavilion, Orchid room, Fern lobby]
        wild_room: [Lily pond, Cactus walk, Fern lobby]

        event: The Raising of the Roof
        occasion: "{Surname}’s great palm has reached the glass. Tonight two hundred hired hands jack up the whole roof, an inch to each beat of a drum."
        pass: Hand for jack 114. Turn on the drum, and only on the drum. Do not eat anything.
        cut: Cut to the Iron porch, an acre of lit glass, and one drumbeat, at which all of it creaks.
        timetable:
          - when: The first inch
            text: "{Surname} beats the drum. A gap opens all round the walls, so the draught sensors are switched off."
            room: Fern lobby
          - when: The first yard
            text: Cold air pours in, and the place fills with fog. The frogs fall silent for everyone, but the beams show plainly.
            room: [Palm house, Canopy bridge, Fern lobby]
          - when: The tilt
            text: One corner sags, and every guard is put on a jack. {Surname} runs to {vault}, and opens it to look for cracks.
            room: prize
        last_when: The last bolt
        endgames:
          - for: small
            text: "{Surname} has {prize} tied in the crown of the palm, and the rope cut. It springs up ninety feet."
            deadline: When the roof is bolted, {prize} will be put at the top of a ninety-foot palm.
            room: Fern lobby
          - for: [large, beast]
            text: "{Surname} distrusts the new roof, and sends {prize} off on the tree wagon, to an estate abroad."
            deadline: When the roof is bolted, {prize} will leave on the tree wagon.
            room: Tree dock
          - for: living
            text: The place is to be fumigated. {Surname} has {prize} driven off with the parrots, to a private island.
            deadline: When the roof is bolted, {prize} will be shipped out with the parrots.
            room: Tree dock
          - for: [delivery, fixed]
            text: "{Surname} has the jacks drawn. The new iron footing comes down across the door of {vault}, for good."
            deadline: When the roof is bolted, its new footing will block the door that you need.
            room: prize
        chief:
          text: a plant hunter turned head of security, with old fevers
          wants: To be lost in a real jungle again, or at least to track something.
          knows: The nettles round {vault} have one gap, where the stems are silk.
          voice: Drops to one knee to taste the floor.
          room: [Palm house, Poison garden, Fern lobby]
        insider:
          text: an under-gardener, who came with a tree stolen from home
          wants: To get one cutting out, and back to the village that it shaded.
          knows: The beams at {vault} stop a foot short of the ground, for the tortoise.
          voice: Talks to you by way of the nearest plant.
          room: [Potting shed, Orchid room, Fern lobby]
        person_lead:
          text: Staff are searched for cuttings, and hired hands are not. Carry {insider}’s out, and you go to {vault} under a barrow of moss.
          clue: an airmail letter, used as a plant label
          form: letter
          reads: "Dear {insider} / The square is very hot without the tree. We sit round the hole. / You say that they trust you to take moss to {vault}. Can they not trust you with one twig? / All of us"
          room: [Potting shed, Tea pavilion, Fern lobby]
        building_lead:
          text: Under the gratings, {odd} runs from {oddroom} to {vault}. It is bearable tonight, so the python has moved in.
          clue: the engineer’s plan for tonight, damp at the edges
          form: plan
          reads: "BEFORE LIFTING / Shut off heat to {odd} ({oddroom} to {vault}) / Two feet square. Cool enough to crawl by dusk. / Has anyone seen the python?"
          room: [Boiler room, Cactus walk, Fern lobby]
        search: "{Chief} picks up your trail from a bent fern, and follows it with the gardeners in line, and the toucan ahead."
        lockdown: Gardeners hold the Iron porch with machetes, and the monsoon is turned on.
        getaways:
          - exit: Iron porch
            for: [small, living, delivery, fixed]
            text: Hand in your jack handles, and queue for your pay with {load}.
            snag: The botanist checks each leaver for pollen, and can tell where it is from.
          - exit: Roof vent
            for: [small, delivery, fixed]
            text: Climb a vine with {load}, and walk down the ribs of the roof.
            snag: The whole roof jumps an inch at every drumbeat.
          - exit: Compost hatch
            for: [small, living, delivery, fixed]
            text: Go out with {load} under the night’s prunings.
            snag: The prunings are from the nettle hedge.
          - exit: Tree dock
            for: [small, large, living, beast, delivery, fixed]
            text: Wrap {load} in sacking as a root ball, stick a sapling on top, and drive.
            snag: The toucan comes too, and {chief} is following the toucan.
          - exit: Fern lobby
            for: [large, beast]
            text: Take over the drum, beat until the wall is high enough, and leave under it with {load}.
            snag: The jacks are at the end of their thread, and the panes have begun to ping.
        troubles:
          - The hand on the next jack asks you to hold it a moment, and goes home.
          - "{Wild} is turning a jack the wrong way, and the glass above you is bending."
          - The parrots have found the gap, and you are handed a net.
          - "{Surname} sees an unmanned jack, and calls out the number on your apron."
        caught: The gardeners find you by the swearing, deep in the nettles. {Surname} has you labelled in Latin and shown to the guests, until the police have hacked their way in.
