format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "3":
      - text: the Long Arm
        about: a customs cutter so full of seized goods that she can hardly move
        shape: hull
        entrances: [Boarding tube, Grapple port, Officers’ hatch]
        rooms: [Red channel, Search room, Wardroom, Bridge, Museum of Concealment, Sniffer kennel, Forms office, Gun deck, Cadets’ berth, Waiting room, Duty-free shop]
        vault: Bond locker
        bay: Impound bay
        quarters: Brig
        guards:
          - {text: "cadets who need one arrest each to pass", room: [Cadets’ berth, Red channel]}
          - {text: "a rummage squad that takes walls apart for fun", room: [Gun deck, Search room, Impound bay]}
          - {text: "a robot nose that has a cold", room: [Sniffer kennel, Museum of Concealment, Red channel]}
          - {text: "an old searcher who just looks at you and waits", room: Red channel}
        security:
          - {text: "wax seals, counted on the hour", room: prize}
          - {text: "a scanner that shows what you had for lunch", room: [Search room, Red channel]}
          - {text: "a bell that rings at any unstamped paper", room: [Forms office, Wardroom, Red channel]}
          - {text: "floor scales, correct to a sandwich", room: prize}
        complications:
          - A robot nose has fallen in love with your left boot.
          - You are asked whether you packed yourself.
          - A cadet arrests you for practice, and has lost the key.
          - A stack of seized accordions comes down.
          - Your forged form is correct, which no real one has ever been.
          - The ship stops a passing freighter, and everybody falls over.
        breaks:
          - The burglar’s kit on this shelf is better than yours.
          - An officer, caught with full pockets, agrees that nobody saw anybody.
          - The noses all go after a cheese.
          - Somebody has left a pad of forms, ready stamped.
          - The shift ends, and the guard stops in mid-challenge.
          - A waiting skipper faints, on purpose, and winks.
        tags: [police]

        form: ship
        key:
          - {room: Red channel, kind: hall, size: large, level: 0, zone: public,
             text: "There is no green one. Whoever declares something odd enough is taken straight to an officer."}
          - {room: Search room, kind: clinic, size: small, level: 0, zone: staff,
             text: "Rubber gloves and a scanner. It saves the last picture, and will show it again if nudged."}
          - {room: Wardroom, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "The officers dine on exhibits. Each dish has an evidence tag, which would suit anything else."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "The siren makes every ship in sight stop dead, {surname}’s own launch included."}
          - {room: Museum of Concealment, kind: gallery, size: medium, level: 0, zone: public,
             text: "False legs, hollow cheeses and a coffin with a sidecar. They all still work."}
          - {room: Sniffer kennel, kind: stable, size: small, level: -1, zone: staff, feature: cage,
             text: "Six robot noses on wheels. They are trained on whatever is put in the tray."}
          - {room: Forms office, kind: office, size: medium, level: 0, zone: staff,
             text: "Form 9 moves goods and Form 10 moves people. Nobody has ever read past the number."}
          - {room: Gun deck, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "One cannon, for firing across bows. It is used as a wine rack, and is loaded."}
          - {room: Cadets’ berth, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "Spare uniforms, and a cribbed exam paper with all of the ship’s passwords."}
          - {room: Waiting room, kind: lounge, size: medium, level: 1, zone: public,
             text: "Skippers have been here for months. They know every guard’s habits, and would love a riot."}
          - {room: Duty-free shop, kind: shop, size: small, level: 1, zone: public,
             text: "Sells what was seized last week. A sealed bag from here is never opened."}
          - {room: Bond locker, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Sealed with wax, wire and lead. The sealing kit hangs beside it, for convenience."}
          - {room: Impound bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Boats in clamps, and the great rocket for tonight. One key fits every clamp."}
          - {room: Brig, kind: cell, size: medium, level: 1, zone: secure, feature: cage,
             text: "The bars are a beam of light, and go off when the galley kettle is on."}
        ways:
          - {way: Boarding tube, kind: door, room: Red channel,
             text: "It grabs any boat that comes near. Acting suspiciously is the quickest way in."}
          - {way: Grapple port, kind: hatch, room: [Gun deck, Sniffer kennel, Cadets’ berth],
             text: "The claw is wound in every hour, with whatever is holding on."}
          - {way: Officers’ hatch, kind: hatch, hidden: true, room: [Forms office, Duty-free shop, Cadets’ berth],
             text: "Where the seized goods leave at night. It is oiled, and not on the plans."}
        odd_way: smugglers’ crawlway
        aide_room: [Forms office, Bridge, Red channel]
        wild_room: [Waiting room, Duty-free shop, Red channel]

        event: The Burning
        occasion: Once a year all seized goods are fired into the Sun, before invited witnesses. It is tonight, and {surname} has been packing the rocket with empty boxes.
        pass: You are summoned as an Independent Witness. Stand where you are put. Dark glasses provided.
        cut: Cut to a blue light, a loudhailer, and the Boarding tube reaching out for you.
        timetable:
          - when: Swearing in
            text: The witnesses are searched, and given armbands that let them look at anything. {Surname} shakes each hand.
            room: Red channel
          - when: The loading
            text: Cadets carry boxes to the rocket in a chain. {Surname} stands in {vault}, with the seals off, saying which.
            room: prize
          - when: The countdown
            text: All hands parade at the windows, in dark glasses, and can see nothing indoors for ten minutes.
            room: [Wardroom, Bridge, Red channel]
        last_when: The all-clear
        endgames:
          - for: small
            text: "{Surname} signs {prize} off as burnt, and leaves by launch with a well-padded parcel."
            deadline: After that, {surname} will slip away by launch with {prize}.
            room: Impound bay
          - for: large
            text: The rocket turns left behind the planet. {Surname} has put {prize} aboard, for later.
            deadline: The rocket will take {prize}, though not to the Sun.
            room: Impound bay
          - for: [living, beast]
            text: "{Surname} lists {prize} as lost in the launch, and has a plain boat call at the back."
            deadline: While all eyes are on it, a plain boat will call for {prize}.
            room: Impound bay
          - for: [delivery, fixed]
            text: The year’s books are closed. {Surname} seals {vault}, and takes the ship on a six-month patrol.
            deadline: Then the ship leaves on a six-month patrol.
            room: prize
        chief:
          text: the chief searcher, who has never been allowed to search this ship
          wants: A tip-off, in writing, so that it would be a duty.
          knows: The wax on {vault} is chocolate. The real wax was sold.
          voice: Says “And what have we here?” to everything.
          room: [Search room, Red channel]
        insider:
          text: a smuggler who was impounded with the cargo, and is on the inventory
          wants: To be signed out by somebody. It takes a Form 9.
          knows: Is put back in {vault} each night, and has had a key for years.
          voice: Has a tag on one ear, and flicks it.
          room: [Museum of Concealment, Waiting room, Wardroom, Red channel]
        person_lead:
          text: Get a Form 9 stamped for {insider}, and you can borrow the key to {vault}, which is kept in a hollow tooth.
          clue: a page of the inventory
          form: receipt
          reads: ITEM 4,071 / Smuggler, one, named {insider}. Fair condition. / Keeps being found outside {vault} in the mornings. Nobody knows how. / May be released on a Form 9.
          room: [Forms office, Red channel]
        building_lead:
          text: The cutter was once a smuggler herself. Her crew have never found {odd}, from {oddroom} to {vault}.
          clue: the report of the ship’s own capture
          form: plan
          reads: "SEIZED: one fast ship / Searched ten days. Forty tonnes of brandy not found. / She is a yard wider outside than in, between {oddroom} and {vault}. / Taken into service."
          room: [Museum of Concealment, Wardroom, Red channel]
        search: "{Chief} has everybody unpack, on long tables, and asks what each thing is for."
        lockdown: The Boarding tube is drawn in, and every boat is clamped.
        getaways:
          - exit: Boarding tube
            for: [small, living, delivery, fixed]
            text: Have {load} refused entry. You will be marched out with the lot, and told never to return.
            snag: The refusal needs {surname}’s own stamp.
          - exit: Grapple port
            for: [small, delivery, fixed]
            text: Sit in the grapple with {load}, and be fired at your own boat.
            snag: It is wound back in after one minute.
          - exit: Officers’ hatch
            for: [small, living, delivery, fixed]
            text: Join the officers who are sneaking things out, with {load} under a coat.
            snag: "The sentry takes a tenth of it all, and has a saw."
          - exit: Impound bay
            for: [small, large, living, beast, delivery, fixed]
            text: Ride out in the rocket with {load}, among the empty boxes.
            snag: Somebody honest has corrected its course, to the Sun.
          - exit: Red channel
            for: [large, beast]
            text: Put on uniforms, seize {load}, and insist on taking the case to headquarters.
            snag: Two cadets beg to come along as escort.
        troubles:
          - Another witness has noticed that the boxes are light, and tells you loudly.
          - You are put in the chain, and handed something that ticks.
          - "{Chief} asks you to step behind the screen, purely at random."
          - One of {victims} recognises a box, and climbs into the rocket after it.
        caught: You are listed, tagged and shelved between the brandy and the accordions. {Surname} says that you will be dealt with at next year’s Burning, and does not say how.
