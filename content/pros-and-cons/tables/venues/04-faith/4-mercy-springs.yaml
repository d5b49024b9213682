format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: Mercy Springs
        about: a healing shrine and bottling plant, both fed by the same tap
        shape: ell
        entrances: [Pilgrim queue, Mains tunnel, Crate conveyor]
        rooms: [Candle hall, Grotto, Bathing pools, Hall of crutches, Bottling line, Label store, Relic shop, Pump house, Pilgrim hostel, Testing lab, Guardian’s study]
        vault: Reliquary
        bay: Tanker bay
        quarters: Rest cure room
        guards:
          - {text: "bath attendants with a wrestler’s grip", room: [Bathing pools, Rest cure room]}
          - {text: "pilgrims who will defend their place in the queue", room: Candle hall}
          - {text: "a chemist paid to find nothing, and bored of it", room: [Testing lab, Bottling line, Tanker bay]}
          - {text: "a candle seller who counts everyone in and out", room: Candle hall}
        security:
          - {text: "a weeping statue with a lens behind one eye", room: prize}
          - {text: "footbaths at every door, so everyone leaves prints", room: [Grotto, Candle hall]}
          - {text: "electric locks that sulk in the damp", room: prize}
          - {text: "a wishing-well grille wired to the alarm", room: [Grotto, Candle hall]}
        complications:
          - You are seen to stand up quickly, and hailed as a miracle.
          - The spring runs dry, and everyone starts looking for the cause.
          - A pallet bursts and six thousand bottles roll your way.
          - Two attendants decide you look poorly and need dipping.
          - A water company inspector has followed the pipe to right here.
          - Your sleeve has met a candle.
        breaks:
          - A damp patch resembles {surname}, and the whole staff goes to see.
          - A bath chair stands empty, and every door opens for one.
          - The plumber’s map shows passages that the pilgrims’ map omits.
          - The stopcock for the entire miracle is by your knee.
          - A procession passes, slow, veiled and going your way.
          - A pilgrim on a fifth visit has begun to have doubts, and has a key.
        tags: [religion, illness]

        form: building
        key:
          - {room: Candle hall, kind: chapel, size: large, level: 0, zone: public, feature: altar,
             text: "Pilgrims wait with empty bottles. Soles rubbed with candle wax leave no wet prints."}
          - {room: Grotto, kind: chapel, size: medium, level: -1, zone: public, feature: fountain,
             text: "Plaster rocks round a dripping spout. There is room behind it for one person and a good view."}
          - {room: Bathing pools, kind: pool, size: large, level: -1, zone: public,
             text: "Yesterday’s water, crowded and cloudy. The attendants’ white coats hang by the steps."}
          - {room: Hall of crutches, kind: gallery, size: medium, level: 0, zone: public,
             text: "Crutches to the rafters, still with their price tags. They make a ladder, a splint or a long reach."}
          - {room: Bottling line, kind: plant, size: large, level: 0, zone: staff, feature: machine,
             text: "Forty thousand empties stand ready. Start the line and nobody can hear a thing."}
          - {room: Label store, kind: store, size: small, level: 1, zone: staff, feature: crates,
             text: "Still, Sparkling and Last Drops, at triple the price. A “Blessed: do not open” seal is always obeyed."}
          - {room: Relic shop, kind: shop, size: medium, level: 0, zone: public,
             text: "Veils, staffs and pilgrim badges. A tenth-visit badge lets you walk straight past any queue."}
          - {room: Pump house, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "A new hose is coupled to the miracle. Open the wrong valve and the waters return in the toilets."}
          - {room: Pilgrim hostel, kind: dormitory, size: large, level: 1, zone: public,
             text: "The cast of tonight’s cures are running their lines. Their beds have staff keys under the pillows."}
          - {room: Testing lab, kind: lab, size: small, level: 1, zone: staff,
             text: "Every result is “tap”. One drop of the purple dye would colour the whole spring."}
          - {room: Guardian’s study, kind: office, size: medium, level: 1, zone: staff,
             text: "The water company’s letter is on the desk, giving tonight’s hours. Read aloud, it would start a riot."}
          - {room: Reliquary, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Gold from the grateful, and a dehumidifier. Unplug that, and the lock starts to sulk."}
          - {room: Tanker bay, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Tankers marked MILK back in with their lights off. The drivers are hired, and know no faces."}
          - {room: Rest cure room, kind: clinic, size: medium, level: 1, zone: secure,
             text: "For cures that did not take. The bed has wheels, and the chart on it is obeyed without question."}
        ways:
          - {way: Pilgrim queue, kind: door, room: Candle hall,
             text: "Four hours, or ten minutes for anyone who looks ill enough."}
          - {way: Mains tunnel, kind: tunnel, hidden: true, room: [Pump house, Grotto, Bathing pools],
             text: "Empty while the water is off. A road crew has left the lid up."}
          - {way: Crate conveyor, kind: hatch, room: [Bottling line, Label store, Relic shop],
             text: "Empties ride in from the yard. Lie flat, and mind the rinser."}
        odd_way: overflow pipe
        aide_room: [Guardian’s study, Bottling line, Candle hall]
        wild_room: [Hall of crutches, Bathing pools, Candle hall]

        event: The Vigil of the Waters
        occasion: The spring is down to a dribble, on the same night as some roadworks. {Surname} vows that it will gush by dawn, if pilgrims give enough.
        pass: Watch with us for the return of the waters. Bring a bottle and a cheque.
        cut: Cut to the Pilgrim queue, a mile of candles, winding past a hole with a water company van beside it.
        timetable:
          - when: The lament
            text: "{Surname} leads the wailing. Gifts overflow into {vault}, and pilgrims may carry theirs as far as the door."
            room: Candle hall
          - when: The tankers
            text: "{Surname} slips out to pay for six loads of “milk”. The attendants leave their posts to haul hoses."
            room: Tanker bay
          - when: The rock
            text: "{Surname} strikes a likely stone, and a hose bursts. Damp gets in the wiring, and the electric locks fail for ten minutes."
            room: [Grotto, Bathing pools, Candle hall]
        last_when: The gush
        endgames:
          - for: small
            text: The mains come on. In the rejoicing, {surname} gives {prize} to a departing pilgrim, who is a courier with a plane to catch.
            deadline: When the waters return, {prize} will leave with a courier, among the pilgrims.
            room: Candle hall
          - for: [large, beast]
            text: "{Surname} sends {prize} away with the empty tankers, to a dairy that does not exist."
            deadline: When the waters return, {prize} will leave with the night’s lorries.
            room: Tanker bay
          - for: living
            text: "{Surname} pronounces {prize} cured, and a private ambulance leaves for somewhere more restful."
            deadline: When the waters return, a private ambulance calls for {prize}.
            room: Tanker bay
          - for: [delivery, fixed]
            text: The mains come on. {Surname} floods the passage to {vault} as a new holy pool, where pilgrims sit day and night.
            deadline: When the waters return, the inner passages will be flooded for bathing.
            room: Candle hall
        chief:
          text: a lifeguard, who has had nobody to save in nine years
          wants: A real rescue. Will leave any post for a cry and a splash.
          knows: The statue that watches {vault} is blind for a minute each time it weeps.
          voice: Blows a whistle, and says “No running.”
          room: [Bathing pools, Candle hall]
        insider:
          text: the shrine’s first miracle, whose bad knee has come back
          wants: To be got to a real doctor tonight, without a pilgrim seeing the limp.
          knows: A wet sponge held to the lock of {vault} makes it give up for a minute.
          voice: Smiles radiantly, and swears on each left step.
          room: [Pilgrim hostel, Relic shop, Candle hall]
        person_lead:
          text: Find {insider} a doctor, and borrow the famous veil. The First Cured may enter {vault} at any hour, with attendants.
          clue: a hospital letter, used as a bookmark
          form: letter
          reads: Dear {insider}, / You have now missed six appointments. We note that you “cannot be seen to need one”. / We could come to you, but not, as you suggest, disguised as pilgrims.
          room: [Hall of crutches, Pilgrim hostel, Candle hall]
        building_lead:
          text: With the water off, the overflow is a dry crawl from {oddroom} to {vault}. It fills again whenever a tanker is coupled up.
          clue: "a plumber’s note, wired to a spanner"
          form: note
          reads: WHILE THE MAIN IS OFF / Good night to clear the big overflow, {oddroom} to {vault} / Grating lifts off / TELL THE TANKERS FIRST. Remember Dennis.
          room: [Pump house, Label store, Candle hall]
        search: "{Chief} blows three blasts, and the attendants take everyone’s pulse, looking for the suspiciously well."
        lockdown: The Pilgrim queue is told that thieves have choked the spring. It links arms.
        getaways:
          - exit: Pilgrim queue
            for: [small, living, delivery, fixed]
            text: Wheel {load} back along the queue in a bath chair, under a rug, looking disappointed.
            snag: Kind pilgrims insist on giving you their place at the front.
          - exit: Mains tunnel
            for: [small, living, delivery, fixed]
            text: Walk {load} along the empty main, and up through the roadworks.
            snag: The road crew has finished early, and is turning the big key.
          - exit: Crate conveyor
            for: [small, delivery, fixed]
            text: Ride out with {load} among the full crates.
            snag: The line caps, labels and shrink-wraps whatever is on it.
          - exit: Tanker bay
            for: [small, large, living, beast, delivery, fixed]
            text: Pull out with {load} between two empty tankers, lights off like theirs.
            snag: One is still coupled to the spring, and is about to drag it along.
          - exit: Candle hall
            for: [large, beast]
            text: Burst the road main, so that the spring rises outside. Follow the stampede out with {load}.
            snag: The street is now a shrine, knee-deep, and you are its saints.
        troubles:
          - One tanker really is milk, and it has been connected.
          - A thirsty pilgrim sees your water bottle, and accuses you of hoarding.
          - "{Aide} hands you the end of a hose, and says not to let go."
          - A child who is really ill asks you whether the water works.
        caught: The waters return at the very moment of your arrest, which settles the matter. You are dipped three times, handed to the police, and appear on the new label.
