format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Lucky Dip Pier
        about: a condemned funfair on stilts where nobody ever wins
        shape: ell
        entrances: [Toll gate, Barnacled ladder, Pedalo mooring]
        rooms: [Penny arcade, Ghost train, Mirror maze, Dodgems, Rifle range, Fortune booth, Candyfloss stall, Ballroom, Big slide, Plush store, Anglers’ deck]
        vault: Coin room
        bay: Carousel shed
        quarters: Puppet theatre
        guards:
          - {text: "stallholders who pass warnings in their patter", room: [Rifle range, Candyfloss stall, Penny arcade]}
          - {text: "a weight guesser who notices what you leave with", room: Penny arcade}
          - {text: "pickpockets who frisk you without your knowing", room: [Dodgems, Ballroom, Penny arcade]}
          - {text: "anglers with radios and no bait", room: [Anglers’ deck, Carousel shed]}
        security:
          - {text: "rotten planks, marked in a code the staff know", room: prize}
          - {text: "coin telescopes, all trained inwards", room: [Big slide, Anglers’ deck, Penny arcade]}
          - {text: "a laughing mechanical sailor wired to the doors", room: prize}
          - {text: "an electric fence that shares a fuse with the rides", room: [Dodgems, Carousel shed]}
        complications:
          - A plank goes, and you are through it to the hip.
          - You are the millionth visitor. Here comes the giant bear.
          - Your pocket has been picked of the next thing you need.
          - Gulls have decided that you are carrying chips.
          - A big wave shifts the whole pier, and every door jams.
          - A demolition surveyor is chalking a cross on everything near you.
        breaks:
          - A fruit machine pays out for the first time, and there is a stampede.
          - A rubber skeleton suit hangs here in roughly your size.
          - The fortune teller sells real information at the same price.
          - With all the screaming from the rides, nobody minds one more.
          - The hook-a-duck pole is just long enough.
          - The tide has lifted a stray dinghy to right beneath your feet.
        tags: [fire, deep water]

        form: pier
        key:
          - {room: Penny arcade, kind: casino, size: large, level: 0, zone: public, feature: machine,
             text: "The best machines have been swapped for cardboard. Staff step only on planks with two nails."}
          - {room: Ghost train, kind: passage, size: medium, level: 0, zone: staff, feature: rails,
             text: "Closed, and stacked with petrol cans. The cars still run, and pass behind half the stalls."}
          - {room: Mirror maze, kind: gallery, size: medium, level: 0, zone: public,
             text: "Staff follow the gum on the floor. One pane swings round to put a pursuer back at the start."}
          - {room: Dodgems, kind: hall, size: large, level: 0, zone: public, feature: car,
             text: "Run every car at once and the fuse blows, taking the electric fence with it."}
          - {room: Rifle range, kind: shop, size: small, level: 0, zone: public,
             text: "Every sight is bent left. Aim right, and a pellet will hit any switch within twenty metres."}
          - {room: Fortune booth, kind: office, size: tiny, level: 0, zone: staff,
             text: "The teller has packed and gone, which says a lot. The crystal ball is a monitor for the gate."}
          - {room: Candyfloss stall, kind: kitchen, size: tiny, level: 0, zone: staff,
             text: "The drum makes enough in a minute to blind every telescope. A striped apron hangs behind."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: stage,
             text: "Old couples take a last waltz. The band’s microphone reaches every speaker on the pier."}
          - {room: Big slide, kind: deck, size: medium, level: 0, zone: public,
             text: "From the top you can see each guard. The mats will carry a heavy thing silently over planks."}
          - {room: Plush store, kind: store, size: medium, level: 0, zone: staff, feature: crates,
             text: "Prizes that nobody ever won, grey with age. The giant bears unzip."}
          - {room: Anglers’ deck, kind: deck, size: medium, level: 0, zone: staff,
             text: "The fireworks are racked here, some pointing inwards. The firing board has a key in it."}
          - {room: Coin room, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Sixty years of pennies have bowed the floor. One more heavy thing might open it to the sea."}
          - {room: Carousel shed, kind: workshop, size: large, level: 0, zone: secure, feature: wheel,
             text: "Wooden horses in rows, and doors on to the old tramway. A hand-pumped wagon sits on the rails."}
          - {room: Puppet theatre, kind: theatre, size: small, level: 0, zone: secure, feature: stage,
             text: "Shuttered and padlocked. Whoever is inside can work the puppets, which show above the shutter."}
        ways:
          - {way: Toll gate, kind: gate, room: Penny arcade,
             text: "Free tonight, for the first time. Your weight is guessed as you enter."}
          - {way: Barnacled ladder, kind: water, room: [Anglers’ deck, Plush store, Ghost train],
             text: "Forty sharp rungs. The bottom ten are missing at low tide."}
          - {way: Pedalo mooring, kind: water, room: [Candyfloss stall, Dodgems, Ballroom, Fortune booth],
             text: "Hire a swan on the beach. A service stair goes up from the buoy."}
        odd_way: underdeck catwalk
        aide_room: [Fortune booth, Rifle range, Penny arcade]
        wild_room: [Mirror maze, Ballroom, Penny arcade]

        event: The Farewell Fireworks
        occasion: The pier closes for ever tonight, with free rides and fireworks. {Surname} has just tripled the fire insurance.
        pass: Last night! All rides free! Please be ashore by eleven. We mean it.
        cut: Cut to the Toll gate, where the coloured bulbs are lit and a worker is carrying out the fire buckets.
        timetable:
          - when: Free rides
            text: "{Surname} hands out pennies, and smiles for the insurer’s benefit. Staff wheel anything valuable ashore, unchecked."
            room: Penny arcade
          - when: The last waltz
            text: The lamps dim and the stallholders leave their posts to dance. {Chief} starts herding the public towards land.
            room: [Ballroom, Penny arcade]
          - when: First rocket
            text: Every eye and telescope turns up. {Surname} unplugs the laughing sailor and enters {vault} for a last look round.
            room: prize
        last_when: The finale
        endgames:
          - for: small
            text: "{Surname} strolls ashore with {prize} inside a giant plush bear. A rocket goes astray, and the empty pier burns."
            deadline: After the finale {prize} will be listed as lost, and never seen again.
            room: Penny arcade
          - for: [large, beast]
            text: "{Surname} has {prize} lowered to a trawler and entered on the claim form. Then the empty pier burns."
            deadline: During the finale a trawler calls for {prize}.
            room: Carousel shed
          - for: living
            text: "{Surname} takes {prize} off by speedboat, to a caravan up the coast. Then the empty pier burns."
            deadline: During the finale a speedboat takes {prize} up the coast.
            room: Carousel shed
          - for: [delivery, fixed]
            text: "{Surname} counts everyone off. A rocket burns through the landward end, and leaves {vault} on an island."
            deadline: After the finale there may not be a pier to walk along.
            room: Penny arcade
        chief:
          text: the puppeteer, who gives all orders through a crocodile
          wants: A booking for the act, anywhere, once the pier has gone.
          knows: The sailor at {vault} stays quiet while a penny is in its slot.
          voice: Mild and sorry. The hand is neither.
          room: Penny arcade
        insider:
          text: the ride mechanic, ordered to light the fire
          wants: The carousel’s oldest horse, Duchess, safe on shore before the finale.
          knows: The sound planks to {vault} are the ones that look rotten.
          voice: Pats machines, and apologises to them.
          room: [Ghost train, Dodgems, Carousel shed]
        person_lead:
          text: Save the horse, and {insider} gives you the fire-raiser’s keys and a can. Every guard has orders not to see you enter {vault}.
          clue: a list of jobs, smelling of petrol
          form: note
          reads: "{Insider}: / 1. Empty the extinguishers / 2. Cans in all locked rooms. Guards will look away. / 3. NO, the horse stays. The assessor must find a horse. / {surname}"
          room: [Plush store, Candyfloss stall, Penny arcade]
        building_lead:
          text: A painters’ catwalk hangs under the deck from {oddroom} to a trapdoor in {vault}. Every seventh wave goes over it.
          clue: a page of the survey that condemned the pier
          form: plan
          reads: "DEFECTS, CONTINUED / 212. Catwalk below {oddroom}: no handrail / 213. Trapdoor into {vault}: bolt rusted through, opened by a gull"
          room: [Anglers’ deck, Fortune booth, Penny arcade]
        search: "{Chief} has the telescopes fed with pennies, and offers the giant bear to any child who spots you."
        lockdown: The Toll gate is shut and the fence turned up. The rides slow to a crawl.
        getaways:
          - exit: Toll gate
            for: [small, living, delivery, fixed]
            text: Walk ashore with {load} inside a giant bear, the first winners in history.
            snag: The weight guesser knows exactly what that bear should weigh.
          - exit: Barnacled ladder
            for: [small, delivery, fixed]
            text: Climb down with {load}, and wade in under the pier while sparks drip through.
            snag: The anglers above have no bait, but plenty of hooks.
          - exit: Pedalo mooring
            for: [small, living, delivery, fixed]
            text: Pedal away with {load} in a fibreglass swan.
            snag: Each rocket lights you up for the whole promenade.
          - exit: Carousel shed
            for: [small, large, living, beast, delivery, fixed]
            text: Pump the old tram wagon down the length of the pier, with {load} among the wooden horses.
            snag: The rails cross a stretch where the planks have already gone.
          - exit: Penny arcade
            for: [large, beast]
            text: Raise the fire alarm early, and let the brigade cut the gates and haul out {load}.
            snag: The brigade wants names, and {aide} lights the real fire in a panic.
        troubles:
          - A rocket goes off early, along the deck, at knee height.
          - An old couple mean to go down with the pier, and have hidden where you are.
          - The insurer’s assessor is here incognito, and asks what that smell is.
          - "{Aide} is lighting a cigarette next to something that sloshes."
        caught: You are marched ashore smelling of petrol, just as the pier goes up. {Surname} now has culprits as well as a claim, and the crocodile gives evidence.
