format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Pigeonholes
        about: a tenement of nine thousand bunks in an old fuel tanker
        shape: hull
        entrances: [Turnstile, Filler cap, Sublet]
        rooms: [Rent hall, The Holes, Common kitchen, The Window, Meter room, Wash house, Bailiffs’ mess, Distraint store, Agent’s office, School shelf, Owner’s landing]
        vault: Deposit tank
        bay: Eviction dock
        quarters: Arrears cabin
        guards:
          - {text: "bailiffs with a crowbar and a receipt book", room: [Bailiffs’ mess, Rent hall]}
          - {text: "a concierge who knows nine thousand coughs", room: Rent hall}
          - {text: "an informer on every landing, for a rent rebate", room: [The Holes, Common kitchen, Rent hall]}
          - {text: "a meter robot that shakes people for change", room: [Meter room, Wash house, Eviction dock]}
        security:
          - {text: "a coin slot on every door, light and handrail", room: [The Holes, Rent hall]}
          - {text: "bunks that report a second sleeper", room: [The Holes, School shelf, Rent hall]}
          - {text: "a grille that drops when the money runs out", room: prize}
          - {text: "a corridor narrowed to the width of {aide}", room: prize}
        complications:
          - The light runs out, and you have no change.
          - The shift changes, and three thousand people come down this corridor.
          - You have crawled into somebody’s dinner.
          - A baby is handed to you, from a long way off, to be passed on.
          - The wall is so thin that both neighbours answer.
          - A bailiff takes you for a tenant, and seizes your tools.
        breaks:
          - The pipes tap out a warning, just in time.
          - Forty tenants have all seen you somewhere else.
          - A washer works in this slot.
          - The guard’s own token has run out, halfway through a door.
          - A grandmother pulls you into a bunk, and snores convincingly.
          - Washing comes down over the camera.

        form: ship
        key:
          - {room: Rent hall, kind: hall, size: large, level: 0, zone: public,
             text: "Twelve windows, and one open. Whoever is holding a place in the queue has an alibi."}
          - {room: The Holes, kind: dormitory, size: huge, level: 0, zone: public,
             text: "Bunks like a honeycomb. Behind the pillows, the tenants have knocked through from end to end."}
          - {room: Common kitchen, kind: kitchen, size: medium, level: 0, zone: public,
             text: "One ring, and ninety pans waiting. News put in here is all over the ship in five minutes."}
          - {room: The Window, kind: lounge, size: small, level: 1, zone: public, feature: telescope,
             text: "The only one, at a token a minute. When the shutter drops, the viewer is blind for a while."}
          - {room: Meter room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Every slot aboard drains to here. Stop the belt, and all the doors jam open."}
          - {room: Wash house, kind: laundry, size: medium, level: -1, zone: public,
             text: "Nine thousand people’s washing, in one fog. The bailiffs’ shirts are on the end line."}
          - {room: Bailiffs’ mess, kind: dining, size: medium, level: 1, zone: staff,
             text: "They are tenants too, and behind with the rent. The list of arrears would turn any of them."}
          - {room: Distraint store, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Seized goods: mostly kettles, with some crutches and a welding set."}
          - {room: Agent’s office, kind: office, size: small, level: 1, zone: staff,
             text: "Has the master token, on a string. It comes back out of any slot."}
          - {room: School shelf, kind: classroom, size: small, level: 0, zone: public,
             text: "Two hundred children, in layers. For a story, they will swarm anywhere that you like."}
          - {room: Owner’s landing, kind: lounge, size: large, level: 1, zone: staff, feature: fountain,
             text: "An empty room, the size of six hundred bunks. Tenants who see it become dangerous."}
          - {room: Deposit tank, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "No deposit has ever come out. The door takes a token, but it is a very large one."}
          - {room: Eviction dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Bunks are unbolted here, and pushed off with a pole. Nobody looks at what is in them."}
          - {room: Arrears cabin, kind: cell, size: medium, level: 1, zone: secure,
             text: "The walls come in an inch for each day owed. They go back if anybody pays."}
        ways:
          - {way: Turnstile, kind: gate, room: Rent hall,
             text: "One token in and two out. The tenants all know the kick."}
          - {way: Filler cap, kind: roof, room: [The Window, Owner’s landing, Bailiffs’ mess],
             text: "From her tanker days, and ten feet across. It unscrews, with four people."}
          - {way: Sublet, kind: hatch, hidden: true, room: [The Holes, Wash house, Distraint store],
             text: "A tenant has built a room on the outside, and will let you through for a fee."}
        odd_way: tenants’ rat run
        aide_room: [Agent’s office, Owner’s landing, Rent hall]
        wild_room: [Common kitchen, The Window, Rent hall]

        event: The Fumigation
        occasion: Tonight all nine thousand tenants must wait outside, in bags, while the ship is opened to vacuum for the fleas. {Surname} means to change the locks.
        pass: NOTICE TO ALL HOLES. Be out by ten. Bags may be hired. The management is not liable.
        cut: Cut to a rusty tanker hung with washing, and a family of eleven coming backwards through the Turnstile.
        timetable:
          - when: Turning out
            text: Everybody is in the corridors, with everything that they own. {Surname} hires out the bags.
            room: Rent hall
          - when: The sweep
            text: Fumigators in masks go through every room. {Surname} opens {vault} for them, and stands well back.
            room: prize
          - when: The airing
            text: The air is let out for ten minutes. No alarm can be heard, and the guards are outside, holding {surname}’s tether.
            room: Eviction dock
        last_when: New locks
        endgames:
          - for: small
            text: The locks are changed, and the rents are doubled. {Surname} leaves with the cash and {prize}.
            deadline: Then {surname} will leave, with {prize}.
            room: Eviction dock
          - for: large
            text: "{Surname} has {prize} pushed off among nine thousand bags, for a tug that knows which."
            deadline: In the confusion a tug will call for {prize}.
            room: Eviction dock
          - for: [living, beast]
            text: "{Surname} has {prize} bagged with the tenants, and then towed somewhere else."
            deadline: A bag is waiting for {prize} too, and so is {surname}’s tug.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} finds the corridors cheaper with no air. Nobody else can reach {vault}."
            deadline: After that the ship will be shut to all but {surname}.
            room: prize
        chief:
          text: the head bailiff, who lives in hole 4,406 and is three weeks behind
          wants: To be sure of being let back in.
          knows: The big token for {vault} is the same size as a saucepan lid.
          voice: Knocks on things before speaking, three times.
          room: [Bailiffs’ mess, Rent hall]
        insider:
          text: the tenants’ secretary, who has held a meeting in a bunk for years
          wants: The new keys, before the last tenant is outside.
          knows: The fumigators are all tenants, and would lend their masks and their round.
          voice: Takes a vote on everything, even alone.
          room: [Common kitchen, School shelf, Wash house, Rent hall]
        person_lead:
          text: Get {insider} a copy of the new keys, and you can be the fumigators who do {vault}, with ten minutes and a lot of smoke.
          clue: the minutes of the tenants’ committee
          form: note
          reads: RESOLVED / 1. That we smell a rat. / 2. That our lads have the spraying of {vault}. / 3. That we would swap that for the new keys. / See {insider}, top bunk, knock twice.
          room: [Common kitchen, Wash house, Rent hall]
        building_lead:
          text: You can crawl along {odd} from {oddroom} to {vault}. It goes through sixty bunks, and some people have refused to leave.
          clue: directions for a party
          form: plan
          reads: COME TO OURS / In at {oddroom}, behind the pillow. Through the Okoros, the twins and the man with the eels. / If you come out in {vault} you have gone one too far.
          room: [The Holes, The Window, Rent hall]
        search: "{Chief} goes along the holes with the rent book, and pulls out any feet that are not in it."
        lockdown: The Turnstile is set to a thousand tokens, and so is every other door.
        getaways:
          - exit: Turnstile
            for: [small, living, delivery, fixed]
            text: Shuffle out with the tenants, with {load} done up in a mattress.
            snag: It is two tokens each, and {aide} is on the gate, biting them.
          - exit: Filler cap
            for: [small, delivery, fixed]
            text: Unscrew the cap with {load} in your arms, and go out with the air.
            snag: So do nine thousand people’s fleas.
          - exit: Sublet
            for: [small, living, delivery, fixed]
            text: Go through the sublet with {load}, and cast it off.
            snag: The lodger is in, and has paid until Friday.
          - exit: Eviction dock
            for: [small, large, living, beast, delivery, fixed]
            text: Get evicted. The bailiffs will put {load} in a bunk with you, and push.
            snag: They push you towards the planet.
          - exit: Rent hall
            for: [large, beast]
            text: Have the tenants pass {load} out over their heads, with the furniture.
            snag: They want to know what their share is, and call a meeting.
        troubles:
          - A family asks you to carry Grandfather, who does not want to go.
          - The fleas have found out, and are leaving on you.
          - "{Chief} asks for your hole number, and it is {chief}’s own."
          - A child has gone back in for a toy, and the airing is soon.
        caught: "{Surname} charges you rent from the moment that you broke in, with a deposit. You are given hole 9,001, between you, until it is paid."
