format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Innocent Bystander
        about: a factory trawler that lands a fortune every week and no fish
        shape: hull
        entrances: [Quay ladder, Stern ramp, Ice chute]
        rooms: [Net deck, Gutting line, Blast freezer, Canning room, Wheelhouse, Label store, Engine room, Oilskin locker, Velvet saloon, Sit-down room, Skipper’s cabin]
        vault: Tin store
        bay: Main hold
        quarters: Chain locker
        guards:
          - {text: "enforcers in oilskins and handmade shoes", room: Net deck}
          - {text: "one real fisherman, kept aboard to talk to inspectors", room: Net deck}
          - {text: "a lookout lying low from three warrants, wild for gossip", room: [Wheelhouse, Net deck]}
          - {text: "a cook who counts the knives and then the people", room: [Velvet saloon, Gutting line, Main hold]}
        security:
          - {text: "a fish finder rigged to show who is below decks", room: [Wheelhouse, Net deck]}
          - {text: "nets slung overhead, on a hair trigger", room: prize}
          - {text: "a lever that dumps the evidence, labelled as something else", room: Main hold}
          - {text: "padlocks that are frozen solid more often than locked", room: prize}
        complications:
          - The coastguard hails, and everything loose is going over the side.
          - By some mistake the nets come up full. Herring pour in everywhere.
          - A rival boss comes alongside for talks, with twenty friends.
          - The conveyor jerks into life beneath you.
          - Your sleeve has frozen to the metalwork.
          - "{Surname} announces that there is an informer aboard."
        breaks:
          - The foghorn sticks, and no order can be heard.
          - The guard in your way is too seasick to care.
          - In a sou’wester everyone looks alike, and here hang several.
          - You find a smuggler’s hatch that even the owners have forgotten.
          - A tin marked as pilchards holds a tight roll of banknotes.
          - The ship rolls, and your problem slides off down the deck.
        tags: [organised crime, deep water]

        form: ship
        key:
          - {room: Net deck, kind: deck, size: large, level: 0, zone: public,
             text: "The nets still have their price tags. Lifejackets are laid out by name, and taking one makes you a guest."}
          - {room: Gutting line, kind: workshop, size: large, level: -1, zone: staff, feature: machine,
             text: "Spotless belts that have only ever carried cash. They run aft to the Main hold, and start at a kick."}
          - {room: Blast freezer, kind: store, size: medium, level: -1, zone: staff,
             text: "Holds the ship’s one cod, for inspections. Frozen hard, it will break a padlock or wedge a door."}
          - {room: Canning room, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "Seals anything up to the size of a suitcase in a tin. A big tin, half empty, floats well."}
          - {room: Wheelhouse, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "The fish finder shows people as blips. Anyone who keeps still for a minute is drawn as seabed."}
          - {room: Label store, kind: store, size: tiny, level: -1, zone: staff,
             text: "Pilchards means cash, sardines means gems, and crab means do not shake. Labels and paste are to hand."}
          - {room: Engine room, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Every pipe is polished. The big pump could keep the ship up an extra hour, if somebody started it."}
          - {room: Oilskin locker, kind: closet, size: tiny, level: 0, zone: staff,
             text: "Tailored oilskins, and two diving suits for the people who will open the sea valves."}
          - {room: Velvet saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The good furniture is being swapped for junk. Anybody carrying a chair can go anywhere."}
          - {room: Sit-down room, kind: meeting, size: medium, level: 1, zone: public, feature: table,
             text: "Guests rehearse their witness statements here. The script gives everybody’s place at midnight."}
          - {room: Skipper’s cabin, kind: bedroom, size: small, level: 1, zone: staff,
             text: "{Surname}’s log is already written up to the sinking. Whatever you add to it, the crew will do."}
          - {room: Tin store, kind: vault, size: medium, level: -1, zone: secure, feature: crates,
             text: "Ten thousand tins, stacked without a rail. Pull the right one and the passage fills to the knee."}
          - {room: Main hold, kind: dock, size: huge, level: -1, zone: secure, feature: crates,
             text: "Crates of bricks, insured as caviar. The side door opens at quay height, until the ship starts to settle."}
          - {room: Chain locker, kind: cell, size: small, level: -1, zone: secure,
             text: "A cot on a heap of anchor chain. The chain leaves by a pipe, through which you can talk to the deck."}
        ways:
          - {way: Quay ladder, kind: door, room: Net deck,
             text: "Iron rungs, and an enforcer who asks what you saw. Say “A big wave.”"}
          - {way: Stern ramp, kind: water, room: [Gutting line, Oilskin locker, Engine room],
             text: "Slopes into the harbour, for nets. Slimy, and lower by the hour."}
          - {way: Ice chute, kind: hatch, room: [Blast freezer, Canning room, Gutting line],
             text: "Swings over from the ice works. Cold, fast and never watched."}
        odd_way: fish flume
        aide_room: [Sit-down room, Skipper’s cabin, Net deck]
        wild_room: [Velvet saloon, Sit-down room, Net deck]

        event: The Tragic Loss
        occasion: "{Surname} is sinking the ship tonight for the insurance, and has asked forty reliable witnesses to supper."
        pass: Supper on board at eight. Unforeseen disaster at twelve. Wear something that dries.
        cut: Cut to the Quay ladder, a flat calm, and an enforcer throwing buckets of water over the survivors.
        timetable:
          - when: Supper
            text: "{Surname} takes the witnesses through the storm. The padlocks are being thawed with kettles, for the move."
            room: [Velvet saloon, Sit-down room, Net deck]
          - when: Lifeboat drill
            text: Everyone practises panicking on deck. The fish finder is unscrewed to be sold, and nobody is watching below.
            room: Net deck
          - when: The sea valves
            text: "{Chief} lets the water in. It is ankle deep and rising as {surname} wades to {vault} with the only key."
            room: prize
        last_when: Abandon ship
        endgames:
          - for: small
            text: "{Surname} steps dry into the first lifeboat with {prize}, and reports a total loss."
            deadline: At midnight {prize} will leave in the first lifeboat.
            room: Net deck
          - for: large
            text: A barge with no lights takes {prize} off. {Surname} will claim for the loss and sell abroad.
            deadline: At midnight a barge will take {prize} off, bound for nowhere on the chart.
            room: Main hold
          - for: [living, beast]
            text: "{Surname} has {prize} moved to a passing freighter, and listed as lost at sea."
            deadline: At midnight {prize} will be put on a freighter and listed as lost.
            room: Main hold
          - for: [delivery, fixed]
            text: Everyone is taken off. {Surname} bares {their} head as {vault} and the rest go under.
            deadline: At midnight the ship goes to the bottom of the harbour.
            room: Net deck
        chief:
          text: a diver who has sunk nineteen ships and never wet a guest
          wants: A tidy sinking, on time, with every soul counted off first.
          knows: The net over {vault} fires only once. A thrown boot will do it.
          voice: Breathes slowly, and makes divers’ hand signs.
          room: [Oilskin locker, Wheelhouse, Net deck]
        insider:
          text: the engineer, who has loved this engine for thirty years
          wants: The ship still afloat at dawn, or at least the nameplate saved.
          knows: A hot water tap by {vault} thaws the padlock, which has never actually been locked.
          voice: Breaks off to listen to the engine, and answers it.
          room: [Engine room, Gutting line, Main hold]
        person_lead:
          text: Help {insider} hide the wheel of one sea valve. The engineer will declare a leak in {vault}, and take you in as the repair gang.
          clue: an order for engine parts, dated next month
          form: receipt
          reads: "ORDERED BY {insider} / Piston rings, best quality / Brass polish, 12 tins / New pipe for {vault} / Stamped: CANCELLED, WON’T BE NEEDED / Under that: “We’ll see.”"
          room: [Oilskin locker, Velvet saloon, Net deck]
        building_lead:
          text: A steel flume, built for herring, slides from {oddroom} to {vault}. Once the valves are open, its last three metres are under water.
          clue: the order of sinking, with arrows
          form: plan
          reads: HOW IT GOES DOWN / 1. Valves / 2. Water runs along the fish flume, {oddroom} to {vault} / 3. Screams / Leave BOTH flume lids off
          room: [Sit-down room, Wheelhouse, Net deck]
        search: "{Chief} will sink nothing with strangers aboard, and has every space knocked on and chalked with a cross."
        lockdown: The ship is let out ten metres on its ropes, away from the Quay ladder.
        getaways:
          - exit: Stern ramp
            for: [small, large, living, beast, delivery, fixed]
            text: "Launch the life rafts down the ramp, roped together, with {load} on top."
            was: "Launch the life raft down the ramp, with {load} lashed in the middle."
            snag: It is one of the rafts that were bought for the insurance photographs.
          - exit: Ice chute
            for: [small, delivery, fixed]
            text: Climb the chute to the ice works, dragging {load} in a fish box.
            snag: Two tons of ice have been ordered, to play the iceberg.
          - exit: Quay ladder
            for: [small, living, delivery, fixed]
            text: Be the first survivors ashore, with {load} under a blanket.
            snag: An insurance assessor wants your statement, and it must match.
          - exit: Main hold
            for: [small, large, living, beast, delivery, fixed]
            text: Roll {load} out of the side door on to {surname}’s own barge, and cast off.
            snag: The barge is tied to the ship, and the knot is now under water.
          - exit: Net deck
            for: [large, beast]
            text: Pile the net floats round {load}, wait on deck, and let the ship leave you.
            snag: You are adrift in the searchlights of the rescue.
        troubles:
          - The ship lists early. Every door on one side is now too heavy to open.
          - A real lifeboat crew turns up, keen to save you in particular.
          - "{Aide} casts you as the last one rescued, and wants you soaked."
          - The rats leave, all together, by the way that you were using.
        caught: "{Chief} sees you safely into a lifeboat with no oars. By the time that it drifts in, forty witnesses have sworn that you sank the ship, and {surname} has been paid."
