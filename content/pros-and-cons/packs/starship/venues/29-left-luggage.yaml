format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    any:
      - text: Left Luggage
        about: a warehouse at the still point between two moons, where lost things collect
        shape: block
        entrances: [Inquiries, Trawl hatch, Mislaid door]
        rooms: [Claims counter, Carousel, Glove room, Unclaimed sleepers, Index, Net deck, Ticking room, Porters’ room, Saleroom, Lost children’s room, Private lockers]
        vault: Valuables cage
        bay: Outsize bay
        quarters: Livestock office
        guards:
          - {text: "porters who shelve anything that stands still", room: [Porters’ room, Carousel, Claims counter]}
          - {text: "a clerk who remembers every bag", room: Claims counter}
          - {text: "a lost guard dog, which has stayed on", room: [Glove room, Outsize bay]}
          - {text: "a lost platoon, making itself useful", room: [Unclaimed sleepers, Net deck, Outsize bay]}
        security:
          - {text: "labels that are read at every door", room: [Carousel, Claims counter]}
          - {text: "dust, of known depth", room: prize}
          - {text: "shelves that close up when not in use", room: prize}
          - {text: "a tannoy that describes whoever looks lost", room: [Lost children’s room, Claims counter]}
        complications:
          - A porter has labelled you, and is looking for a shelf.
          - A suitcase bursts, and it was full of springs.
          - Your own bag has been swapped for one just like it.
          - The tannoy says that your mother is waiting at the counter.
          - The shelves are closing.
          - Something in a trunk asks if it is Mars yet.
        breaks:
          - A thing that you lost years ago is here, and is just what you need.
          - There is a box of ten thousand keys, and the third one fits.
          - An avalanche of umbrellas blocks the pursuit.
          - The guard has lost the radio, and has gone to ask at the counter.
          - A uniform has been handed in, with its orders.
          - The carousel is going your way.

        form: tower
        key:
          - {room: Claims counter, kind: hall, size: large, level: 0, zone: public,
             text: "Describe a thing well enough, and it is fetched. The clerk gives hints."}
          - {room: Carousel, kind: plant, size: huge, level: 0, zone: public, feature: wheel,
             text: "Bags have been going round for ninety years. Lie on it, and you pass through every department."}
          - {room: Glove room, kind: store, size: medium, level: -1, zone: public,
             text: "Every glove ever dropped on a spacewalk. Some still have keys in the fingers."}
          - {room: Unclaimed sleepers, kind: dormitory, size: large, level: -1, zone: staff, feature: coffin,
             text: "Passengers whose labels came off. They will believe whatever they are told on waking."}
          - {room: Index, kind: library, size: medium, level: 1, zone: staff,
             text: "A card for each thing and its shelf. Move the card, and the staff move the thing."}
          - {room: Net deck, kind: control, size: medium, level: 1, zone: staff, feature: telescope,
             text: "Trawls for whatever drifts in. The catch is brought indoors unopened."}
          - {room: Ticking room, kind: cell, size: small, level: -1, zone: staff,
             text: "Thick walls, for suspicious parcels. Say that yours ticks, and the deck is cleared."}
          - {room: Porters’ room, kind: lounge, size: small, level: 0, zone: staff,
             text: "Brown coats and a kettle. A brown coat and a slow walk go anywhere."}
          - {room: Saleroom, kind: theatre, size: large, level: 1, zone: public, feature: stage,
             text: "Bags are sold shut. The auctioneer takes a sneeze as a bid."}
          - {room: Lost children’s room, kind: classroom, size: small, level: 0, zone: public,
             text: "Some are now forty. They run the place, and know every shelf."}
          - {room: Private lockers, kind: office, size: medium, level: 1, zone: staff,
             text: "The rich lose things here on purpose. {Surname}’s ticket number is on the blotter."}
          - {room: Valuables cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Opens to the other half of a torn ticket. There is a sack of other halves outside."}
          - {room: Outsize bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "A lost shuttle, a lost bandstand and a lost smaller warehouse. Collection is at the owner’s risk."}
          - {room: Livestock office, kind: cell, size: medium, level: 1, zone: secure,
             text: "For whatever is handed in breathing. It is fed at nine, by a porter with both hands full."}
        ways:
          - {way: Inquiries, kind: door, room: Claims counter,
             text: "Ring and wait. Anybody who has lost something is let in, and who has not?"}
          - {way: Trawl hatch, kind: roof, room: [Net deck, Index, Private lockers],
             text: "Curl up and drift, and you will be netted and shelved."}
          - {way: Mislaid door, kind: hatch, hidden: true, room: [Glove room, Ticking room, Unclaimed sleepers],
             text: "An airlock that was handed in, and leaned on the hull, and took."}
        odd_way: baggage belt
        aide_room: [Private lockers, Index, Claims counter]
        wild_room: [Saleroom, Glove room, Claims counter]

        event: The Clearance
        occasion: Once in ten years, all that is unclaimed is tipped into the planet. That is tonight, and {surname}, who has a private locker here, is clearing it out.
        pass: LAST CHANCE. If you have ever lost anything, come and look. Bring proof, or a good story.
        cut: Cut to a slow whirlpool of gloves and spanners, and in the middle of it a bell marked Inquiries.
        timetable:
          - when: Last claims
            text: Half of the orbit comes to rummage. {Surname} has to queue like anybody else, and hates it.
            room: Claims counter
          - when: The locker
            text: "{Surname} hands in half a ticket, and {vault} is opened. Checking the contents takes the clerk a quarter of an hour."
            room: prize
          - when: The sweeping
            text: Every porter and guard forms a line, and pushes. Whatever is moving is taken to be rubbish. {Surname} watches.
            room: [Carousel, Outsize bay]
        last_when: The tip
        endgames:
          - for: small
            text: "{Surname} signs for {prize}, and leaves for somewhere less easily found."
            deadline: Before the tip, {surname} will take {prize} somewhere safer.
            room: Claims counter
          - for: large
            text: "{Surname} has {prize} tipped out with the rest, and caught below by {their} own tug."
            deadline: In the tip, {surname}’s tug will take {prize} away.
            room: Outsize bay
          - for: [living, beast]
            text: "{Surname} has {prize} forwarded to {their} next, secret address."
            deadline: Before the tip, {prize} will be forwarded to no known address.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} pays for ten more years. New luggage is poured in, and hides every way to {vault}."
            deadline: After the tip, new luggage will block every way in.
            room: prize
        chief:
          text: the head porter, who has never lost anything and cannot see how it is done
          wants: To have one thing claimed by its real owner.
          knows: Any half ticket opens {vault}, if it is torn with confidence.
          voice: Describes you aloud, as an item.
          room: [Porters’ room, Carousel, Claims counter]
        insider:
          text: a clerk who was handed in at the age of four
          wants: To be claimed by somebody, before the tip.
          knows: Writes the index cards, and can have you shelved in {vault}.
          voice: Looks hopefully at everybody’s nose and chin.
          room: [Lost children’s room, Index, Glove room, Claims counter]
        person_lead:
          text: Sign for {insider} as a long-lost relation, and you will be indexed as valuables, and carried into {vault}.
          clue: an index card, soft with handling
          form: note
          reads: CHILD, one, answers to {insider} / Found on the hub ferry. Now 38. / To be tipped if not claimed. / Has the run of {vault}, and would be no trouble.
          room: [Index, Lost children’s room, Claims counter]
        building_lead:
          text: A branch of {odd} runs from {oddroom} to {vault}. It takes anything with a handle, and stamps it hard.
          clue: a diagram of the belts
          form: plan
          reads: "ROUTING / Red labels: on at {oddroom}, off in {vault} / Through the flaps, under the stamper, mind the drop / FRAGILE goes the same way, but faster."
          room: [Carousel, Porters’ room, Claims counter]
        search: "{Chief} takes stock, shelf by shelf, and prods whatever is warm."
        lockdown: The shutter comes down at Inquiries, with a card that says “Back in ten years”.
        getaways:
          - exit: Inquiries
            for: [small, living, delivery, fixed]
            text: Describe {load} at the counter, sign the book, and walk out as the owners.
            snag: "{Surname} is next in the queue, and is describing the same thing."
          - exit: Trawl hatch
            for: [small, delivery, fixed]
            text: Go out with the empty net, holding {load}, and let go.
            snag: Everything here drifts back in the end, unless your boat is prompt.
          - exit: Mislaid door
            for: [small, living, delivery, fixed]
            text: Leave with {load} by the door that is on no plan.
            snag: Its owner has come for it.
          - exit: Outsize bay
            for: [small, large, living, beast, delivery, fixed]
            text: Put {load} in the lost shuttle, and say that you have found the keys.
            snag: Its passengers are still aboard, and want to know about the delay.
          - exit: Claims counter
            for: [large, beast]
            text: Stand with {load} in front of the brooms, and be swept out with the rest.
            snag: You then have six minutes to be caught before the clouds.
        troubles:
          - A claimant says that your coat is hers, and can describe the pockets.
          - You have been mistaken for the owner of a crate, which is growling.
          - Some of {victims} have found their own things in {surname}’s locker.
          - "{Chief} has matched you to a description, handed in by the proctors."
        caught: You are labelled, indexed and put on a high shelf, to be kept until called for. {Surname} has the ticket, and loses it.
