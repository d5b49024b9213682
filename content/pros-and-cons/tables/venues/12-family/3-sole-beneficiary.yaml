format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: the Sole Beneficiary
        about: a motor yacht exactly the size of the family inheritance
        shape: hull
        entrances: [Boarding steps, Swim platform, Laundry port]
        rooms: [Aft deck, White saloon, Heirloom gallery, Captain’s table, Plunge pool, Flybridge, Chef’s galley, Engine flat, Poor relations, Lawyer’s cabin, Owner’s suite]
        vault: Probate locker
        bay: Tender garage
        quarters: Bilge cabin
        guards:
          - {text: "hangers-on from the family, competing to be useful", room: [White saloon, Captain’s table, Aft deck]}
          - {text: "the family solicitor, who seems to live aboard now", room: [Lawyer’s cabin, Heirloom gallery, Aft deck]}
          - {text: "a steward with photos of relatives to be turned away", room: Aft deck}
          - {text: "a captain paid less than the carpet cleaner", room: [Flybridge, Tender garage]}
        security:
          - {text: "white carpet from end to end", room: [White saloon, Heirloom gallery, Aft deck]}
          - {text: "a voice lock that cannot tell one relative from another", room: prize}
          - {text: "a basket that takes everybody’s shoes on arrival", room: Aft deck}
          - {text: "heirlooms screwed down and wired, all to one fuse", room: prize}
        complications:
          - The family ashes are about to be scattered, upwind of you.
          - Another cheated relative is climbing aboard, with less of a plan.
          - Grandfather’s clock strikes thirty and brings a steward running.
          - "{Surname} weighs anchor to get away from a phone call."
          - You see something that was promised to you, being used as a doorstop.
          - The old piano slips its chocks and starts across the deck.
        breaks:
          - You know the trick of that old bureau, and its drawer is full.
          - The crew have not had a tip all season and are open to offers.
          - The family nose gets one of you saluted.
          - A seasick aunt needs the whole staff, at once.
          - The solicitor has a conscience, and it has had two sherries.
          - The fuel bill has bounced, and the generators cough and stop.
        tags: [family conflict, deep water]

        form: ship
        key:
          - {room: Aft deck, kind: deck, size: large, level: 0, zone: public,
             text: "Shoes go in a basket, and the steward’s photographs are on a clipboard. Yours could be swapped."}
          - {room: White saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The carpet shows every step. One glass of red wine on it would occupy the whole crew."}
          - {room: Heirloom gallery, kind: gallery, size: medium, level: 0, zone: public,
             text: "Everything that you were promised, with a price on it. The one fuse is inside Grandfather’s clock."}
          - {room: Captain’s table, kind: dining, size: medium, level: 1, zone: public, feature: table,
             text: "Each place has a pen, a waiver and a very small cheque. Anyone who has signed is no longer watched."}
          - {room: Plunge pool, kind: pool, size: small, level: 1, zone: public,
             text: "Its glass floor is the ceiling of the passage below. A swimmer can watch the guards go by."}
          - {room: Flybridge, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "The chart has a line at twelve miles, and a time. A magnet by the compass would buy an hour."}
          - {room: Chef’s galley, kind: kitchen, size: small, level: -1, zone: staff,
             text: "Lobster for one, and fish paste for thirty. The chef is owed wages, and has spare whites."}
          - {room: Engine flat, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "The tanks are nearly dry. One tap switches to the reserve, and it is not labelled."}
          - {room: Poor relations, kind: dormitory, size: small, level: -1, zone: staff,
             text: "Six bunks beside the generator. Those who sleep here know every grudge aboard, and take sides cheaply."}
          - {room: Lawyer’s cabin, kind: office, size: small, level: 0, zone: staff,
             text: "The will is here, with a page steamed off. The solicitor’s dictation machine has {surname}’s voice on it."}
          - {room: Owner’s suite, kind: bedroom, size: large, level: 1, zone: staff,
             text: "{Surname} sleeps in Grandmother’s bed, cut down to fit. The intercom gives orders to any cabin."}
          - {room: Probate locker, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Deed boxes, and jewellery in freezer bags. It is built to float free if its red pin is pulled."}
          - {room: Tender garage, kind: dock, size: large, level: -1, zone: secure, feature: boat,
             text: "A speedboat called Small Bequest, and a pontoon for the car. The stern opens at one button."}
          - {room: Bilge cabin, kind: cell, size: small, level: -1, zone: secure,
             text: "Damp, with a porthole at the waterline. The door answers to a family voice, from outside only."}
        ways:
          - {way: Boarding steps, kind: door, room: Aft deck,
             text: "Tonight even barred relatives are let on, if they will take a pen."}
          - {way: Swim platform, kind: water, room: [Poor relations, Engine flat, White saloon],
             text: "A step from the sea, under the stern. Towels are provided."}
          - {way: Laundry port, kind: hatch, room: [Chef’s galley, Poor relations, Engine flat],
             text: "A hatch in the side, where a boat brings the clean napkins."}
        odd_way: stabiliser trunk
        aide_room: [Lawyer’s cabin, Flybridge, Aft deck]
        wild_room: [Plunge pool, Captain’s table, Aft deck]

        event: The Scattering
        occasion: The will can be contested until midnight tonight. {Surname} has asked the whole family on a cruise to scatter the ashes, far from any court.
        pass: You are bidden to see the ashes off. Soft soles. A short form will be handed round.
        cut: Cut to the Boarding steps, and thirty relatives in full mourning and bare feet.
        timetable:
          - when: Casting off
            text: "{Surname} kisses each relative aboard. With so many family voices about, the voice lock opens and shuts by itself."
            room: Aft deck
          - when: The ashes
            text: Engines stop and all hands line the rail, heads bowed. {Surname} speaks for twenty minutes. Nobody is below.
            room: Aft deck
          - when: The waivers
            text: "{Surname} takes relatives aside to {vault}, one at a time. Each may choose a teaspoon in return for signing."
            room: prize
        last_when: Twelve miles out
        endgames:
          - for: small
            text: The family is put off in a boat. {Surname} steams on with {prize}, now beyond dispute.
            deadline: At midnight {surname} will put the family off and sail on with {prize}.
            room: [Flybridge, Aft deck]
          - for: large
            text: A dealer’s ship comes alongside, and {surname} sends {prize} off to be stored where no will applies.
            deadline: At midnight {prize} will be put on another ship, on the high seas.
            room: Tender garage
          - for: [living, beast]
            text: "{Surname} sends {prize} ahead by fast boat, to an island that is owned by a trust."
            deadline: At midnight a fast boat will take {prize} to a private island.
            room: Tender garage
          - for: [delivery, fixed]
            text: "{Surname} has the family put off, and resets the lock on {vault} to a language that none of you speak."
            deadline: At midnight the family is put off, and the yacht sails for good.
            room: prize
        chief:
          text: an heir hunter, now paid to make heirs go away
          wants: Every waiver signed. The fee is per signature, and yours is double.
          knows: The voice lock on {vault} opens to any relative who says “It’s what was wanted.”
          voice: Condoles with you, while uncapping a pen.
          room: [Heirloom gallery, Flybridge, Aft deck]
        insider:
          text: a deckhand who is really from the finance company
          wants: To stick a writ on the wheel while the yacht is still inside the limit.
          knows: Everything wired in {vault} goes dead when the pool’s pump starts.
          voice: Gets the sea words wrong, and prices the fittings.
          room: [Engine flat, Chef’s galley, Aft deck]
        person_lead:
          text: Slow the yacht or get {insider} to the wheel. The agent will then swear you in as bailiffs, with a key to {vault} and an inventory.
          clue: a letter in the pocket of a new sailor suit
          form: letter
          reads: MARINE RECOVERIES LTD / {insider}, / Nine payments missed. Serve the writ inside twelve miles or it is void. / Builder’s key to {vault} enclosed. / The front is called the bow.
          room: [Poor relations, Chef’s galley, Aft deck]
        building_lead:
          text: A service trunk runs inside the hull from {oddroom} to {vault}. A steel arm sweeps it with each roll, unless the yacht is stopped.
          clue: a page of the yacht’s brochure
          form: plan
          reads: "NEVER SPILL A DROP / Our stabilisers are reached by a full-size trunk from {oddroom} to {vault}. / Small print: enter only with engines stopped."
          room: [Flybridge, Engine flat, Aft deck]
        search: "{Chief} counts the shoes in the basket against the feet on deck, then follows the marks on the carpet."
        lockdown: The Boarding steps are folded up, and the launch that waits at them is sent off.
        getaways:
          - exit: Swim platform
            for: [small, living, delivery, fixed]
            text: Slide off the stern with {load}, aboard the inflatable swan.
            snag: It is still on its tow rope, and the yacht is speeding up.
          - exit: Laundry port
            for: [small, delivery, fixed]
            text: Drop {load} into the laundry boat, and lie down among the napkins.
            snag: The laundry has not been paid, and is holding everything that it gets.
          - exit: Boarding steps
            for: [small, living, delivery, fixed]
            text: Sign the waiver, and be run ashore in the launch with {load} under a mourning coat.
            snag: It is a real waiver, and your shoes are still aboard.
          - exit: Tender garage
            for: [small, large, living, beast, delivery, fixed]
            text: Open the stern and tow {load} away on the pontoon, behind the speedboat.
            snag: It has fuel for three miles, and the shore is four.
          - exit: Aft deck
            for: [large, beast]
            text: Get the family to mutiny, and run the stern up a beach. Take {load} off over the rail.
            snag: Every mutineer expects a share, and has a list.
        troubles:
          - You are handed the urn to hold, and then everybody walks away.
          - A later will is rumoured, and thirty relatives start lifting cushions.
          - "{Aide} asks you to sign as a cousin who is being sick over the side."
          - Your voice, raised, opens every locked door on the deck.
        caught: "{Chief} offers you a choice of the waiver or the swim. You watch midnight pass from the harbour police launch, barefoot, and {surname} sends on one teaspoon."
