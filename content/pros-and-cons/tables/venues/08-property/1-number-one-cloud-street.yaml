format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Number One Cloud Street
        about: a sold-out tower of luxury flats where nobody lives
        shape: block
        entrances: [Revolving door, Window cradle, Rubbish chute]
        rooms: [Marble lobby, Show flat, Sky pool, Wine wall, Post room, Private cinema, Damper chamber, Roof orchard, Lift machinery, Unused gym, Penthouse]
        vault: Unlisted floor
        bay: Car lift
        quarters: Sealed duplex
        guards:
          - {text: "a concierge so lonely that nobody gets away quickly", room: Marble lobby}
          - {text: "actors paid to stand at windows and look resident", room: [Show flat, Sky pool, Marble lobby]}
          - {text: "two ex-commandos who run every tap once a week", room: [Unused gym, Sky pool, Car lift]}
          - {text: "a fire warden who knows what the walls are made of", room: [Lift machinery, Damper chamber, Marble lobby]}
        security:
          - {text: "lifts that go only to floors you own", room: Marble lobby}
          - {text: "heat sensors set to expect no warmth whatever", room: prize}
          - {text: "a face scanner holding 200 shell companies and no faces", room: prize}
          - {text: "steel front doors hung in plasterboard walls", room: [Show flat, Wine wall, Sealed duplex]}
        complications:
          - The tower sways, and every unlatched door swings wide.
          - An owner turns up, the first ever, and wants to meet the neighbours.
          - The timer that fakes signs of life puts on every lamp around you.
          - A handle comes off in your hand. It was only glued on.
          - A window cleaner has been watching, and holds up a figure on a card.
          - The air ducts carry your last remark to all sixty floors.
        breaks:
          - A squatter of three years’ standing offers you tea and a short cut.
          - The keypad still has its factory code, on a sticker.
          - You can hear the guards’ whole conversation through the wall.
          - Unopened post supplies the name of an owner nobody here has seen.
          - The builders left a gap behind the panelling, and it goes a long way.
          - Someone takes you for the plumber and nearly weeps with relief.
        tags: [heights]

        form: tower
        key:
          - {room: Marble lobby, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Hired residents collect a name, a flat number and a prop. A dog or a baby gets you any lift."}
          - {room: Show flat, kind: bedroom, size: medium, level: 1, zone: public,
             text: "The furniture is three-quarter size, to flatter the rooms. Its one set of family photos is lent out."}
          - {room: Sky pool, kind: pool, size: large, level: 2, zone: public,
             text: "Glass bottomed, and slung over the street. Swimmers can see into every window on the floors below."}
          - {room: Wine wall, kind: bar, size: small, level: 1, zone: public,
             text: "Three storeys of bottles, full of tea. The harness for fetching them reaches the floor above."}
          - {room: Post room, kind: store, size: small, level: 0, zone: staff, feature: crates,
             text: "Years of post for two hundred companies. Their key cards are in it, still glued to the letters."}
          - {room: Private cinema, kind: theatre, size: medium, level: 1, zone: public, feature: screen,
             text: "Residents wait here to be reused on a higher floor. A rail of cardigans helps them to look different."}
          - {room: Damper chamber, kind: plant, size: large, level: 3, zone: staff, feature: machine,
             text: "A steel ball as big as a house steadies the tower. Shove it in rhythm and door latches start to slip."}
          - {room: Roof orchard, kind: garden, size: large, level: 3, zone: public, feature: tree,
             text: "The apples are wired on. A builder’s rubbish hoist was left behind the trees, and still runs."}
          - {room: Lift machinery, kind: plant, size: small, level: 3, zone: staff, feature: wheel,
             text: "A hand crank will send any lift to any floor, or strand it. The inspector is usually in number two."}
          - {room: Unused gym, kind: gym, size: medium, level: 2, zone: staff,
             text: "Still in its plastic wrap. The foil blankets in the first aid box hide you from heat sensors."}
          - {room: Penthouse, kind: bedroom, size: large, level: 3, zone: secure,
             text: "{Surname} lives elsewhere, and knows why. The bedside drawer holds a parachute."}
          - {room: Unlisted floor, kind: vault, size: large, level: 2, zone: secure, hidden: true, feature: safe,
             text: "Bare concrete between 43 and 44, where the owners keep things. Press both buttons, and any lift stops."}
          - {room: Car lift, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Takes a lorry to any floor, or out to the street. Tonight it shuttles the same sofa from flat to flat."}
          - {room: Sealed duplex, kind: bedroom, size: medium, level: 2, zone: secure,
             text: "Shrink-wrapped for resale, door and all. You can talk to anyone inside through the wall."}
        ways:
          - {way: Revolving door, kind: door, room: Marble lobby,
             text: "Say “Evening, home at last”, and the concierge may cry."}
          - {way: Window cradle, kind: window, room: [Sky pool, Roof orchard, Show flat],
             text: "Hangs by the bins. No window above is locked, as none has a handle."}
          - {way: Rubbish chute, kind: hatch, room: [Post room, Unused gym, Private cinema],
             text: "Spotless, since nothing has ever been thrown away. It has rungs."}
        odd_way: "empty wall cavity"
        aide_room: [Show flat, Post room, Marble lobby]
        wild_room: [Wine wall, Private cinema, Marble lobby]

        event: "The Residents’ Evening"
        occasion: "Tonight an inspector calls, to tax every empty flat. {Surname} has hired sixty people to be all four hundred residents."
        pass: "You have lived here for years, and love it. Flat number overleaf. Do not use the toilets."
        cut: "Cut to a black tower, where every light comes on at once, and a coach unloads people in slippers."
        timetable:
          - when: "Moving in"
            text: "{Surname} hands out lives at the door. {Chief} adds every new face to the scanner, with no questions asked."
            room: Marble lobby
          - when: "The inspection"
            text: "{Surname} keeps the inspector talking, as residents race up the stairs to fill the next floor. The heat sensors are off."
            room: [Show flat, Sky pool, Marble lobby]
          - when: "The spot check"
            text: "The inspector asks to see {vault}. {Surname} runs ahead, unlocks it, and calls for volunteers to be living there."
            room: prize
        last_when: "Lights out"
        endgames:
          - for: [small]
            text: "The inspector promises to come back with a warrant. {Surname} has {prize} flown off by helicopter."
            deadline: "When the inspector goes at eleven, so will {prize}, by helicopter."
            room: [Roof orchard, Marble lobby]
          - for: [large, living, beast]
            text: "The hired furniture goes back. {Surname} sends {prize} down with it, to one of nine other empty towers."
            deadline: "At eleven the hired furniture leaves, and {prize} with it."
            room: Car lift
          - for: [delivery, fixed]
            text: "The residents are counted out. {Surname} has the lifts switched off and {vault} plastered over until prices rise."
            deadline: "At eleven the tower is emptied and the lifts are shut off for good."
            room: prize
        chief:
          text: "a former lighthouse keeper, who took the job for the quiet"
          wants: "All these people gone. Will help with anything that ends it sooner."
          knows: "The face scanner on {vault} accepts a company’s name, held up on a card."
          voice: "Rusty from disuse. Forgets that it’s your turn to talk."
          room: Marble lobby
        insider:
          text: "the cleaner of all 200 flats, who sleeps in a car"
          wants: "To be written in the inspector’s book, which makes a tenancy legal."
          knows: "The wall beside the steel door of {vault} is one sheet of plaster."
          voice: "Wipes whatever you have just touched."
          room: [Post room, Unused gym, Marble lobby]
        person_lead:
          text: "Get the inspector to record {insider} as living in a flat. You can then borrow the cleaner’s trolley, and its card for {vault}."
          clue: "a leaflet on tenants’ rights, worn soft"
          form: clipping
          reads: "DID YOU KNOW? Anyone recorded at home by an inspector is a tenant for life. / In biro: 12B gets the morning sun. But {aide} knows my face. Would swap my card to {vault}. {insider}"
          room: [Post room, Private cinema, Marble lobby]
        building_lead:
          text: "The insulation was never fitted, which leaves a gap from {oddroom} to {vault}. Lean on either side and you go through it."
          clue: "a builder’s invoice, used as a doorstop"
          form: receipt
          reads: "Fireproof filling, {oddroom} to {vault} / Charged for: 900 bags / Fitted: 0 / Leaves a gap you could walk up. One of ours did. / With thanks for the hamper"
          room: [Wine wall, Lift machinery, Marble lobby]
        search: "{Chief} has everyone sent to their own flats, then knocks at each door. Some flats turn out to have two families."
        lockdown: "The Revolving door is braked, and every lift goes down to the lobby and stays there."
        getaways:
          - exit: Revolving door
            for: [small, living, delivery, fixed]
            text: "Be a household moving out, with {load}, complaining about the neighbours."
            snag: "The inspector is delighted, and wants a full statement."
          - exit: Window cradle
            for: [small, living, delivery, fixed]
            text: "Step out of a window with {load}, and take the cradle down the dark side."
            snag: "{Surname} has the lights put on, floor by floor, as you pass."
          - exit: Rubbish chute
            for: [small, delivery, fixed]
            text: "Wrap {load} in a show duvet and take the chute, all the way down in a spiral."
            snag: "The bins at the bottom have never had anything soft put in them."
          - exit: Car lift
            for: [small, large, living, beast, delivery, fixed]
            text: "Take the sofa’s turn in the lift with {load}, and press for the street."
            snag: "Without the sofa, the inspector is about to walk into a bare flat."
          - exit: Marble lobby
            for: [large, beast]
            text: "The lobby’s marble wall is sticky-backed plastic on a frame. Go straight through with {load}."
            snag: "The coach is parked on the other side."
        troubles:
          - "The inspector has met you on three floors now, under three names."
          - "{Aide} makes you a family, and the inspector is staying to supper."
          - "Somebody has flushed a toilet, and it is coming through the ceiling."
          - "The hired residents like it here, and begin barricading themselves in."
        caught: "{Surname} tells the inspector that a tower with burglars must have residents, and the tax is waived. You wait for the police in a flat worth nine million, where nothing works."
