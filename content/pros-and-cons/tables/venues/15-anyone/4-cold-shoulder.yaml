format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Cold Shoulder
        about: a retired icebreaker refitted for one very private owner
        shape: hull
        entrances: [Heated gangway, Hawse pipe, Sample hatch]
        rooms: [Boot deck, Panorama lounge, Bridge, Sauna, Mess, Old laboratory, Ice bar, Radio shack, Engine room, Helicopter deck, Owner’s quarters]
        vault: Ice core store
        bay: Snowcat hold
        quarters: Sick bay
        guards:
          - {text: "polar veterans who find everything else restful", room: [Mess, Ice bar, Sick bay]}
          - {text: "an engineer who feels each door open through the hull", room: [Engine room, Snowcat hold]}
          - {text: "a watch in parkas, with no side vision at all", room: [Helicopter deck, Bridge, Boot deck]}
          - {text: "a sled dog that wants a job, any job", room: Boot deck}
        security:
          - {text: "heat cameras that lose anyone cold enough", room: prize}
          - {text: "doors with six levers each, all of them squeaky", room: prize}
          - {text: "a tag board showing who is on which deck", room: Boot deck}
          - {text: "a stuffed polar bear with a camera in its yawn", room: [Panorama lounge, Owner’s quarters, Sick bay]}
        complications:
          - The ship tests its rocking tanks, and the floor tilts hard.
          - Your bare hand has frozen to a pipe.
          - A lifeboat muster is called, and the count comes out high.
          - The helicopter lands early with {hand} aboard.
          - The dog has brought you a harness and is barking with hope.
          - The crew haul you off to be initiated as a first-timer.
        breaks:
          - A survival suit hides everything but the eyes, and here is a rack.
          - The engines run up, and nobody can hear a word for five minutes.
          - A whale surfaces, and the whole watch goes to the other side.
          - A scientist left over from the last owner knows every crawlway.
          - The guards are all in towels, a long way from their radios.
          - A steam lance for clearing ice hangs ready on its hook.
        tags: [deep water]

        form: ship
        key:
          - {room: Boot deck, kind: deck, size: large, level: 0, zone: public,
             text: "Everyone hangs a tag on the board and takes a parka. The tags are believed over the eye."}
          - {room: Panorama lounge, kind: lounge, size: large, level: 1, zone: public, feature: fire,
             text: "Heated windows, and a stuffed bear. A hat over its muzzle would pass as a guest’s joke."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "One lever rocks the ship to free it from the ice. Anything loose will cross the room."}
          - {room: Sauna, kind: bath, size: small, level: 0, zone: public,
             text: "The guards’ radios hang outside. The plunge pool will chill you past the heat cameras for five minutes."}
          - {room: Mess, kind: dining, size: medium, level: 0, zone: staff, feature: table,
             text: "The winter’s rota is up, with names. Whoever is on it would gladly swap with you."}
          - {room: Old laboratory, kind: lab, size: medium, level: -1, zone: staff,
             text: "Weather balloons, and the gas to fill them. Three will lift a suitcase, and twelve a person."}
          - {room: Ice bar, kind: bar, size: medium, level: 0, zone: public,
             text: "All carved from ice, even the stools. A tin of silent grease stops the taps from freezing."}
          - {room: Radio shack, kind: control, size: small, level: 1, zone: staff,
             text: "The ice forecast comes in here, on a slip. A worse one would move the whole evening forward."}
          - {room: Engine room, kind: plant, size: huge, level: -1, zone: staff, feature: machine,
             text: "The engineer lies with one cheek on the hull, feeling for doors. Hammering spoils it."}
          - {room: Helicopter deck, kind: deck, size: large, level: 1, zone: public, feature: aircraft,
             text: "The guests’ way home, with its engine under a quilt. The pilot counts parkas, not faces."}
          - {room: Owner’s quarters, kind: bedroom, size: large, level: 1, zone: staff,
             text: "Kept at jungle heat. {Surname}’s monogrammed furs would make anyone look like the owner."}
          - {room: Ice core store, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Forty below, with racks of ancient ice. A rod of it will wedge a door, and leave no evidence."}
          - {room: Snowcat hold, kind: garage, size: large, level: -1, zone: secure, feature: car,
             text: "The side of the ship lets down as a ramp. The snowcat starts if someone lights a fire under it."}
          - {room: Sick bay, kind: clinic, size: small, level: 0, zone: secure,
             text: "A Quarantine sign keeps the crew away. The stretcher is also a sledge."}
        ways:
          - {way: Heated gangway, kind: door, room: Boot deck,
             text: "The one warm spot for a thousand miles. The dog meets everybody."}
          - {way: Hawse pipe, kind: tunnel, room: [Engine room, Old laboratory, Mess],
             text: "Up the anchor chain from the ice. Do not touch it with bare skin."}
          - {way: Sample hatch, kind: hatch, hidden: true, room: [Old laboratory, Engine room, Sauna],
             text: "A well in the ship’s bottom, once for nets. You come up through slush."}
        odd_way: de-icing duct
        aide_room: [Radio shack, Owner’s quarters, Boot deck]
        wild_room: [Ice bar, Panorama lounge, Boot deck]

        event: The Last Sunset
        occasion: Tonight the sun sets for four months. {Surname} is giving it a farewell party, then freezing the ship into the ice, beyond all callers.
        pass: For drinks, until dark. Guests who miss the last helicopter will be guests until March.
        cut: Cut to the Heated gangway, a red sun on the rim of the ice, and a waiter chipping someone a drink.
        timetable:
          - when: Ramming
            text: "{Surname} has the ship driven into the pack. Each crash rings the hull, and the engineer can’t feel a single door."
            room: [Bridge, Panorama lounge, Boot deck]
          - when: The plunge
            text: Guests and guards jump through a hole in the ice. For ten minutes after, none of them shows on the heat cameras.
            room: [Sauna, Ice bar, Boot deck]
          - when: The sunset
            text: All are called on deck to wave, and their tags go with them. Only {aide} stays below, checking {vault}.
            room: Boot deck
        last_when: Dark
        endgames:
          - for: small
            text: The last helicopter goes. {Surname} has {prize} lowered down a borehole, and the hole freezes over.
            deadline: At dark {prize} will be sunk in the ice until spring.
            room: Boot deck
          - for: [large, beast]
            text: "{Surname} has {prize} hauled by snowcat to a hangar dug in the ice. By morning the tracks are gone."
            deadline: At dark {prize} will be hauled off across the ice, and the tracks will fill.
            room: Snowcat hold
          - for: living
            text: "{Surname} sends {prize} off by sledge, well wrapped, to winter in a hut that is on no chart."
            deadline: At dark a sledge will take {prize} to winter in a hut on no chart.
            room: Snowcat hold
          - for: [delivery, fixed]
            text: "{Surname} has the door of {vault} hosed, until it is behind a yard of ice."
            deadline: At dark the doors will be hosed, and frozen shut until spring.
            room: prize
        chief:
          text: the bosun, who has wintered nine times and lost count of toes
          wants: One newcomer who plays whist, to be kept aboard until March.
          knows: Only two of the six levers on {vault} do anything. They are the quiet ones.
          voice: Leaves very long pauses. There is no hurry.
          room: [Bridge, Mess, Boot deck]
        insider:
          text: a scientist whose life’s work is being served in the drinks
          wants: To save the oldest ice core. It is meant for the sunset toast.
          knows: Ten minutes in a wet parka will get anyone past the heat camera at {vault}.
          voice: Tells you the age of your ice cube, and winces.
          room: [Old laboratory, Ice bar, Boot deck]
        person_lead:
          text: Swap the toast’s ice for tap water, and {insider} will sign you into {vault} as assistants, come to read the thermometers.
          clue: a drinks list, with a protest in the margin
          form: note
          reads: "TONIGHT’S ICE / With gin: 4,000 years old / For the toast: 800,000, the only one ever found / VANDALS. Eleven winters I drilled for that. And I still have my key to {vault}. {Insider}"
          room: [Ice bar, Panorama lounge, Boot deck]
        building_lead:
          text: Warm air runs down {odd}, from {oddroom} to {vault}. You come out glowing on the heat cameras, unless you cool off.
          clue: a secret booking sheet for naps
          form: rota
          reads: "THE WARM PLACE / Twenty minutes each. Get into {odd} at {oddroom}. / Do NOT crawl to the end, or you fall into {vault}. / The dog has Thursdays."
          room: [Engine room, Old laboratory, Boot deck]
        search: "{Chief} gives the dog one of your gloves, and a job at last. The watch follows it from deck to deck."
        lockdown: The gangway is switched off and turns to glass. The helicopter is chained down.
        getaways:
          - exit: Heated gangway
            for: [small, living, delivery, fixed]
            text: Bundle up with {load} among the leaving guests, and cross the ice to the airlift.
            snag: The pilot has one parka too many, and asks for hoods down.
          - exit: Hawse pipe
            for: [small, delivery, fixed]
            text: Slide down the chain with {load}, and harness the dog to a sledge.
            snag: The dog is so happy that it barks the whole way.
          - exit: Sample hatch
            for: [small, delivery, fixed]
            text: Dive with {load} in a survival suit, and come up at the guests’ plunge hole.
            snag: "{Surname} is standing over it, handing out towels."
          - exit: Snowcat hold
            for: [small, large, living, beast, delivery, fixed]
            text: Drop the ramp and take the snowcat, with {load} in tow, to the weather station.
            snag: The ship has cracked the ice all round, and the gap is widening.
          - exit: Boot deck
            for: [large, beast]
            text: Crane {load} on to a floe, cut it loose with the steam lance, and drift south.
            snag: "{Wild} has been put off the ship, and is on the same floe."
        troubles:
          - It is your turn for the plunge, and a steward is waiting to hold your coat.
          - Someone has moved your tag, and you are now officially overboard.
          - The ship rams a ridge, and your hiding place slides into the open.
          - "{Chief} asks, lightly, whether you play cards."
        caught: The police are sent for, and will be here in March. Until then you chip ice by lamplight, and make up a four with {chief}. You are almost glad to see the handcuffs.
