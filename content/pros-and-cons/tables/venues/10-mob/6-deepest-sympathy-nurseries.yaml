format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: Deepest Sympathy Nurseries
        about: a mob florist whose wreaths arrive the day before they are needed
        shape: ell
        entrances: [Flower shop, Roof vent, Compost bay]
        rooms: [Order counter, Lily house, Wreath bench, Ribbon room, Cold store, Potting shed, Orchid house, Cactus walk, Boiler pit, Deep beds, Rose arbour]
        vault: Seed vault
        bay: Hearse port
        quarters: Forcing shed
        guards:
          - {text: "gardeners who dig a very neat six-foot trench", room: [Deep beds, Hearse port]}
          - {text: "a florist who sizes you up in carnations", room: Order counter}
          - {text: "an enforcer with hay fever, too scared to ask for a move", room: [Lily house, Orchid house, Order counter]}
          - {text: "a beekeeper whose face nobody has seen", room: [Rose arbour, Cactus walk, Hearse port]}
        security:
          - {text: "deep gravel on every path, loud as applause", room: [Rose arbour, Cactus walk, Order counter]}
          - {text: "glass walls, whitewashed wherever business is done", room: prize}
          - {text: "thermometers that ring if a door is left ajar", room: prize}
          - {text: "thorn hedges grown over wire, and due for pruning", room: Hearse port}
        complications:
          - The misters come on, and your disguise begins to run.
          - You are gold to the elbows with lily pollen. It marks everything.
          - One pane slips from the roof, and its neighbours are thinking of it.
          - A half-made wreath has your name on it, correctly spelt.
          - You have snapped the stem of {surname}’s show orchid.
          - The bees have taken a liking to you.
        breaks:
          - A huge order comes in, and every spare hand is put to wiring roses.
          - Behind an armful of gladioli you have no face at all.
          - A sneeze tells you exactly where the guard is.
          - The order book shows who is next, and that person works here.
          - A vine has quietly pulled the alarm cable out of the wall.
          - Somebody has left a ladder, a barrow and a very good spade.
        tags: [organised crime, death]

        form: compound
        key:
          - {room: Order counter, kind: shop, size: medium, level: 0, zone: public,
             text: "The order book is kept a day ahead. Write a name in it, and that person will leave town at a run."}
          - {room: Lily house, kind: greenhouse, size: large, level: 0, zone: public,
             text: "The scent is like a wall. One shaken stem sets the enforcer sneezing for five minutes."}
          - {room: Wreath bench, kind: workshop, size: medium, level: 0, zone: staff,
             text: "Wire frames spell BOSS, PAL and OOPS. A finished wreath hides a person, and is never turned back."}
          - {room: Ribbon room, kind: workshop, size: tiny, level: 0, zone: staff, feature: press,
             text: "Gold letters are stamped on black satin. The same press makes a very fair staff sash."}
          - {room: Cold store, kind: store, size: medium, level: 0, zone: staff,
             text: "Long flower boxes, some of them heavy. An ice pack from here will keep a thermometer quiet."}
          - {room: Potting shed, kind: store, size: small, level: 0, zone: staff,
             text: "Spades in a rack, and a roll of sacking. Laid on gravel, the sacking makes it silent."}
          - {room: Orchid house, kind: greenhouse, size: medium, level: 0, zone: public, feature: tree,
             text: "The great bud stands in a ring of chairs. A torch shone on it will put the flowering back an hour."}
          - {room: Cactus walk, kind: greenhouse, size: medium, level: 0, zone: public,
             text: "A narrow path where nobody can run or draw. Duck under the third bench for a short cut."}
          - {room: Boiler pit, kind: plant, size: small, level: 0, zone: staff, feature: fire,
             text: "Valves for the heat and the misters. Open them all and every glasshouse is a white fog."}
          - {room: Deep beds, kind: garden, size: large, level: 0, zone: staff,
             text: "Marvellous roses, and one fresh trench. It runs under the hedge, and hides anyone who stoops."}
          - {room: Rose arbour, kind: garden, size: medium, level: 0, zone: public,
             text: "{Surname} gives bad news on this bench. The hives behind it have a spare veil and a smoker."}
          - {room: Seed vault, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Cold steel drawers of seed packets. Those that do not rattle hold the addresses of the “departed”."}
          - {room: Hearse port, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Two hearses and a flower float. Traffic pulls over for them, and so do the police."}
          - {room: Forcing shed, kind: store, size: medium, level: 0, zone: secure,
             text: "Pitch dark and warm, with a camp bed in the rhubarb. The back planks have rotted soft."}
        ways:
          - {way: Flower shop, kind: door, room: Order counter,
             text: "A bell tinkles. You are asked whether it is for anyone in particular."}
          - {way: Roof vent, kind: roof, room: [Lily house, Orchid house, Cactus walk],
             text: "Opens by itself when the air gets warm. Tread only on the glazing bars."}
          - {way: Compost bay, kind: gate, room: [Potting shed, Deep beds, Boiler pit],
             text: "A low gate behind the heaps. The guards keep well upwind."}
        odd_way: heating trench
        aide_room: [Wreath bench, Ribbon room, Order counter]
        wild_room: [Rose arbour, Cactus walk, Order counter]

        event: The Night Flowering
        occasion: "{Surname}’s great orchid flowers tonight, for one night in twelve years. Every boss in town is coming, and at dawn the place shuts for fumigation."
        pass: The Widow’s Orchid will receive friends from dusk. No flowers, by request.
        cut: Cut to the Flower shop, where large people in overcoats are being told to whisper near the plant.
        timetable:
          - when: Dusk
            text: All lamps go out, so as not to upset the bud. {Surname} greets guests by voice, and the guards go by the gravel.
            room: [Rose arbour, Order counter]
          - when: The bud stirs
            text: "Doors are opened for the moths, so the thermometers are unhooked. {Surname} carries the pot about, and will not put it down."
            room: [Orchid house, Lily house, Order counter]
          - when: Full bloom
            text: "It smells like a dead whale. Guests flee across the gravel, and {surname} retreats to {vault}, alone, to breathe."
            room: prize
        last_when: Petal fall
        endgames:
          - for: small
            text: "{Surname} buries {prize} in a load of wreaths. It goes to one of the morning’s eleven funerals."
            deadline: Before then {prize} will leave, under the wreaths.
            room: Hearse port
          - for: large
            text: "{Surname} has {prize} covered in carnations and drawn away behind the hearses."
            deadline: Before then {prize} will be taken away under ten thousand carnations.
            room: Hearse port
          - for: [living, beast]
            text: A hearse with air holes collects {prize}. {Surname} tells nobody the address.
            deadline: Before then a hearse with air holes will call for {prize}.
            room: Hearse port
          - for: [delivery, fixed]
            text: "{Surname} has {vault} emptied of people, taped shut and filled with something that kills greenfly."
            deadline: After that, nobody can breathe in there for a month.
            room: Order counter
        chief:
          text: the head gardener, who regards intruders as a kind of slug
          wants: The orchid’s real grower named, just once. It is not {surname}.
          knows: The whitewash on {vault} hides whoever is inside from the guards as well.
          voice: Gives people Latin names, and snips the air.
          room: [Potting shed, Deep beds, Order counter]
        insider:
          text: the ribbon letterer, who has just been given a familiar name
          wants: To seem to die tonight, before anybody is sent to see to it.
          knows: Wreaths for approval are left in {vault}, and the bearers are never searched.
          voice: "Speaks in epitaphs: “Sadly missed. Gone to lunch.”"
          room: [Ribbon room, Wreath bench, Order counter]
        person_lead:
          text: Stage a convincing end for {insider}, whose last act will be to send you into {vault}, carrying the wreath and its order form.
          clue: a ribbon order, in shaky handwriting
          form: receipt
          reads: "FOR TOMORROW / 1 wreath, small / Ribbon: “{insider}, Who Read The Order Book” / Leave in {vault} for approval / Letterer’s note: is there another {insider}?"
          room: [Wreath bench, Cold store, Order counter]
        building_lead:
          text: Hot pipes run in a brick trench from {oddroom} to {vault}, under iron gratings. Guards like to stand on those to warm their feet.
          clue: a gardener’s sketch of where the mice get in
          form: plan
          reads: MICE / In at {oddroom}, along the heating trench, up in {vault}. / Trench is big enough for a badger, or the apprentice. / Traps at every second bend.
          room: [Potting shed, Boiler pit, Order counter]
        search: "{Chief} has all the gravel raked smooth, calls for silence, and listens. Then the hives are opened."
        lockdown: The Flower shop’s grille comes down, and the gardeners fetch their spades.
        getaways:
          - exit: Roof vent
            for: [small, delivery, fixed]
            text: Climb the vine with {load}, and walk the ridge of the glasshouses to the lane.
            snag: The vent shuts as the night cools, and it is cooling.
          - exit: Compost bay
            for: [small, living, delivery, fixed]
            text: Barrow {load} out to the heaps under a layer of dead lilies.
            snag: A gardener takes you for colleagues, and comes to help you dig.
          - exit: Flower shop
            for: [small, living, delivery, fixed]
            text: Stagger out with {load} among the guests, handkerchiefs over your faces.
            snag: A cloud of huge moths has picked you to follow.
          - exit: Hearse port
            for: [small, large, living, beast, delivery, fixed]
            text: Drape {load} in black and leave at a walking pace, behind a hearse.
            snag: The bosses fall in behind, hats off, asking who it was.
          - exit: Order counter
            for: [large, beast]
            text: The shop is only glass. Put flowerpots on your heads and take {load} straight through.
            snag: You come out trailing the thorn hedge, and the wire inside it.
        troubles:
          - In the dark, a rival boss takes your arm and starts confiding.
          - "{Aide} hands you the watering can. The orchid is now your responsibility."
          - A guest has stolen a cutting, and all pockets are to be turned out.
          - "{Insider} panics and plays dead too early, right in your path."
        caught: "{Surname} has you measured, then remembers the shortage of staff. You turn compost for {chief} from now on, and your wreaths are kept fresh in the window."
