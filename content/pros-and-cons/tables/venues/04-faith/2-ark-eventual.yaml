format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the Ark Eventual
        about: a lifeboat for the faithful, with berths priced by the inch
        shape: hull
        entrances: [Great ramp, Dove hatch, Unfinished plank]
        rooms: [Boarding hall, Assembly deck, Steerage bunks, First-class saved, Menagerie, Seed store, Tinned goods, Countdown room, Wheelhouse, Pump room, Founder’s cabin]
        vault: Treasury
        bay: Large beasts’ hold
        quarters: Doubters’ cabin
        guards:
          - {text: "stewards who go everywhere two by two", room: Boarding hall}
          - {text: "a lookout watching only for the end of the world", room: [Wheelhouse, Assembly deck, Boarding hall]}
          - {text: "a shipwright who knows how badly it floats", room: [Pump room, Large beasts’ hold]}
          - {text: "a pair of llamas with the run of the ship", room: [Menagerie, Doubters’ cabin]}
        security:
          - {text: "a passenger list checked against a higher one", room: Boarding hall}
          - {text: "timber that creaks a different note on each deck", room: prize}
          - {text: "doors that bolt themselves when the barometer drops", room: prize}
          - {text: "boarding tokens, sold three times over", room: [Steerage bunks, First-class saved, Boarding hall]}
        complications:
          - The end of the world is brought forward to twenty minutes from now.
          - A seam opens beside you, and the sea starts coming in.
          - Everyone aboard must be in a pair, and you are assigned a stranger.
          - The goats are out, and one is eating your plan.
          - A family has paid for the exact spot you are standing on.
          - Forty doves are released and all of them settle on you.
        breaks:
          - A doomsday drill sends everyone to bed with their eyes shut.
          - The bulkhead turns out to be painted cardboard.
          - Two passengers compare tickets and find the same berth number.
          - You stumble on {surname}’s private way off, well signposted.
          - Someone sees a sign in the clouds, and all hands go to look.
          - A keeper wants the animals ashore and will help anyone who agrees.
        tags: [religion, deep water]

        form: ship
        key:
          - {room: Boarding hall, kind: hall, size: large, level: 0, zone: public,
             text: "Passengers are measured and paired off. Luggage is heaped by the door, and goes wherever its label says."}
          - {room: Assembly deck, kind: deck, size: huge, level: 1, zone: public, feature: bell,
             text: "The faithful wait under umbrellas. The rain falls only here, from a pipe along the mast."}
          - {room: Steerage bunks, kind: dormitory, size: large, level: -1, zone: public,
             text: "Shelves, sold by the inch. Everyone here has brought tools, sandwiches and a growing suspicion."}
          - {room: First-class saved, kind: lounge, size: medium, level: 1, zone: public,
             text: "Real portholes and real life jackets. A gold token, left on a tray, outranks any steward."}
          - {room: Menagerie, kind: stable, size: large, level: 0, zone: staff, feature: cage,
             text: "Two of whatever was cheap. A feed bucket gets you anywhere, with the llamas following."}
          - {room: Seed store, kind: store, size: small, level: -1, zone: staff, feature: crates,
             text: "The sacks are birdseed, and swelling in the damp. Slit one and the doves come from all over the ship."}
          - {room: Tinned goods, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Forty days’ food, one tin deep. Behind the front row is room for all of you."}
          - {room: Countdown room, kind: control, size: small, level: 0, zone: staff, feature: screen,
             text: "The clock of doom has a snooze button. The thunder is a tape, and the volume goes up to ten."}
          - {room: Wheelhouse, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "The wheel is connected to nothing. The barometer works every bolt aboard, and a warm hand moves it."}
          - {room: Pump room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "One pump keeps the sea out and feeds the rain. It can do more of either, but not both."}
          - {room: Founder’s cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "A wetsuit lies ready under the robes. The diary has lunch booked for the day after the end."}
          - {room: Treasury, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Worldly goods, in watertight drums with floats on. Each has a rope, all leading the same way."}
          - {room: Large beasts’ hold, kind: dock, size: huge, level: 0, zone: secure,
             text: "Stalls for elephants that never came. The side door lowers to a cattle barge with a new engine."}
          - {room: Doubters’ cabin, kind: cell, size: small, level: 0, zone: secure,
             text: "For those who ask about refunds. Earlier guests have loosened a plank, and left a spoon."}
        ways:
          - {way: Great ramp, kind: door, room: Boarding hall,
             text: "Two by two, with tokens. Odd ones out wait to be paired."}
          - {way: Dove hatch, kind: hatch, room: [Wheelhouse, Assembly deck, First-class saved],
             text: "High under the eaves, up the scaffolding. Slippery with dove."}
          - {way: Unfinished plank, kind: hatch, hidden: true, room: [Tinned goods, Seed store, Steerage bunks],
             text: "A gap above the waterline, covered with wood-effect paper."}
        odd_way: feed chute
        aide_room: [Countdown room, First-class saved, Boarding hall]
        wild_room: [Steerage bunks, Assembly deck, Boarding hall]

        event: The Last Night of the World
        occasion: "{Surname} has announced the Flood for dawn, and it has started to rain. Tonight the faithful board, and hand over all that they own."
        pass: One berth, 22 inches. Valid for one (1) end of the world. No refunds.
        cut: Cut to the Great ramp, in pouring rain. Across the road, the pavement is dry.
        timetable:
          - when: Boarding
            text: "{Surname} blesses each pair and relieves them of their valuables, and stewards stow the overflow in {vault}, in drums."
            room: Boarding hall
          - when: The storm
            text: "{Surname} preaches through taped thunder, which drowns the creaking decks. Doors bolt at each clap, and open between."
            room: [Assembly deck, Boarding hall]
          - when: The last sleep
            text: All are sent to their bunks, guards too, with eyes shut. {Surname} unbolts {vault} and changes into a wetsuit.
            room: prize
        last_when: Dawn
        endgames:
          - for: small
            text: "{Surname} slips off by barge with {prize}. The faithful wake to sunshine, and a note about a miscalculation."
            deadline: At dawn, flood or no flood, {prize} will be over the horizon.
            room: Large beasts’ hold
          - for: [large, beast]
            text: "{Surname} takes {prize} off on the cattle barge, to look for dry land, and finds it abroad."
            deadline: At dawn a barge takes {prize} off to look for dry land.
            room: Large beasts’ hold
          - for: living
            text: "{Surname} names {prize} first among the saved, and has the barge away with its passengers before anyone wakes."
            deadline: At dawn {prize} will be taken off by boat, as the first of the saved.
            room: Large beasts’ hold
          - for: [delivery, fixed]
            text: "{Surname} has every door caulked with pitch, starting with {vault}, and the ark is towed out for forty days."
            deadline: At dawn the doors are sealed with pitch for forty days.
            room: Boarding hall
        chief:
          text: the head steward, who truly believes, and has sold up
          wants: A berth for an old dog, who has been refused for not being a pair.
          knows: Any pair carrying a drum between them is let into {vault}.
          voice: "Says goodbye to things: “Last Tuesday, that was.”"
          room: Boarding hall
        insider:
          text: the film technician hired to make the rain, who can’t swim
          wants: Steerage got ashore before the ark is cast off. It will not float a mile.
          knows: The bolts on {vault} draw back when the barometer reads Fair.
          voice: "Rates everything as weather: “Nice drizzle, that.”"
          room: [Pump room, Countdown room, Boarding hall]
        person_lead:
          text: Agree to get steerage ashore, and {insider} stops the rain and sets the barometer to Fair. That unbolts {vault}, while guards gawp.
          clue: an invoice for the wrath of heaven
          form: receipt
          reads: "{Insider}, WEATHER FOR FILMS / Rain, biblical, 9 hours / Thunder, 40 claps / PS You said nobody would be ON it when it sailed. I can turn this off, you know."
          room: [Tinned goods, First-class saved, Boarding hall]
        building_lead:
          text: A feed chute runs from {oddroom} to {vault}, and doesn’t creak. A goat has got in ahead of you, and cannot turn round.
          clue: the builder’s drawing, in cubits
          form: plan
          reads: "ARK, SHEET 4 / Hay chute: {oddroom} to the giraffes, 1 cubit wide / Amended: no giraffes. Room to be used as {vault}. / Block chute? (Ask about cost)"
          room: [Menagerie, Seed store, Boarding hall]
        search: "{Chief} has everyone hold a partner’s hand, and sends the llamas after whoever is left over."
        lockdown: The Great ramp is hauled up, and {surname} declares the world outside ended.
        getaways:
          - exit: Great ramp
            for: [small, living, delivery, fixed]
            text: Lose your faith, loudly, and be cast out with {load} as your worldly goods.
            snag: A hundred people on the ramp want your berths, and are pushing up it.
          - exit: Dove hatch
            for: [small, delivery, fixed]
            text: Release the doves, and go down the scaffolding with {load} behind the flock.
            snag: They are homing doves, and have decided that you are home.
          - exit: Unfinished plank
            for: [small, living, delivery, fixed]
            text: Step through the paper with {load}, and paddle off in a feed trough.
            snag: The ark is settling, and the gap is now at the waterline.
          - exit: Large beasts’ hold
            for: [small, large, living, beast, delivery, fixed]
            text: Lower the side door and take the cattle barge, with {load} under the straw.
            snag: The drums are roped to it. All the congregation’s savings bob after you.
          - exit: Boarding hall
            for: [large, beast]
            text: Point out that {load} came aboard unpaired. Stewards open the great doors to put the error ashore.
            snag: "{Chief} remembers seeing something similar, and offers to make up the pair."
        troubles:
          - It begins to rain for real. {Surname} looks frightened.
          - Your assigned partner confesses everything, and waits for your turn.
          - "{Aide} is selling seats on the barge, and takes you for a customer."
          - Everyone rushes to one side to see a rainbow, and the ark leans.
        caught: "{Surname} announces that your wickedness has put off the Flood, and that new tickets will be needed. You are handed to the harbour police, two by two."
