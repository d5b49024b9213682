format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Crumple Zone Salvage
        about: a scrapyard walled with cars the police are still looking for
        shape: court
        entrances: [Weighbridge, Gutted bus, Oil culvert]
        rooms: [Parts counter, Tyre canyon, Crusher, Crane cab, Spray booth, Chop shop, Plate press, Tea caravan, Dog run, Battery shed, Boss’s limousine]
        vault: Buried van
        bay: Export shed
        quarters: Shipping container
        guards:
          - {text: "a crane driver who sees all and hears nothing", room: [Crane cab, Export shed]}
          - {text: "mastiffs that will follow any moving tyre", room: [Dog run, Tyre canyon, Parts counter]}
          - {text: "welders, blind to everything with their masks down", room: [Chop shop, Export shed]}
          - {text: "an apprentice who sleeps in a different car each shift", room: [Tyre canyon, Parts counter]}
        security:
          - {text: "two hundred salvaged car alarms on one battery", room: prize}
          - {text: "a magnet that sweeps the yard on the quarter hour", room: [Crusher, Tyre canyon, Parts counter]}
          - {text: "reversing cameras that show everything backwards", room: Parts counter}
          - {text: "airbags buried under the doormats", room: prize}
        complications:
          - The magnet passes overhead and your tools go up to meet it.
          - An airbag fires and throws you into plain view.
          - A tow truck rolls in with your getaway car on the hook.
          - A wall of hatchbacks groans and shifts, closing the way you came.
          - You have left a line of perfect oily footprints.
          - A buyer wants to know why you are touching the merchandise.
        breaks:
          - One of the wrecks starts first time.
          - A lorry is being cubed, and nobody can hear a thing.
          - A cutting torch has been left lit and leaning on a drum.
          - A dead patrol car still has its siren and its radio.
          - The dogs are off after a runaway wheel.
          - A bucket of keys sits here, and one has {surname}’s initials.

        form: compound
        key:
          - {room: Parts counter, kind: shop, size: large, level: 0, zone: public,
             text: "Drivers sign on among the wing mirrors. An entry form comes with a helmet that hides the face."}
          - {room: Tyre canyon, kind: yard, size: huge, level: 0, zone: public,
             text: "Tonight’s track, with spectators on the walls. Pull the tractor tyre and a whole bend closes."}
          - {room: Crusher, kind: plant, size: medium, level: 0, zone: staff, feature: press,
             text: "Losers are cubed while the crowd counts. The red button stops it, and the racing, for five minutes."}
          - {room: Crane cab, kind: control, size: tiny, level: 1, zone: staff,
             text: "The whole yard lies below. The magnet will lift a car, a door or a guard with steel toecaps."}
          - {room: Spray booth, kind: workshop, size: medium, level: 0, zone: staff,
             text: "Anything can be another colour in four minutes. Race numbers are stencilled on, no questions asked."}
          - {room: Chop shop, kind: workshop, size: large, level: 0, zone: staff, feature: car,
             text: "The pits. Ask for any cutting tool in a hurried voice and somebody throws it to you."}
          - {room: Plate press, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "On top of two stacked buses. It stamps any number, and makes a fair copy of a flat key."}
          - {room: Tea caravan, kind: kitchen, size: small, level: 0, zone: public,
             text: "Guards queue between heats, and leave their radios on the shelf to hold a roll in both hands."}
          - {room: Dog run, kind: stable, size: medium, level: 0, zone: staff, feature: cage,
             text: "The mastiffs are shut in during heats, howling at the tyres. The latch is a bent spanner."}
          - {room: Battery shed, kind: plant, size: small, level: 1, zone: staff,
             text: "Up a ladder, out of the wet. One fat red cable feeds every car alarm in the yard."}
          - {room: Boss’s limousine, kind: lounge, size: small, level: 1, zone: public, feature: car,
             text: "Perched on a stack as the royal box. The glovebox holds the list of which cars must be destroyed."}
          - {room: Buried van, kind: vault, size: small, level: 0, zone: secure, hidden: true,
             text: "Under a heap of exhausts, reached through a hatchback’s boot. Its horn still works, so mind your elbows."}
          - {room: Export shed, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "Good cars in crates marked “tractor parts”. The back doors open on the canal road."}
          - {room: Shipping container, kind: cell, size: medium, level: 1, zone: secure,
             text: "On top of another one, with the ladder taken away. It has lifting eyes, and it is steel."}
        ways:
          - {way: Weighbridge, kind: gate, room: Parts counter,
             text: "Any wreck may enter the race. It is weighed in, and weighed out."}
          - {way: Gutted bus, kind: door, hidden: true, room: [Tyre canyon, Tea caravan, Dog run, Chop shop],
             text: "Built into the wall of cars. In at the back, out by the driver."}
          - {way: Oil culvert, kind: tunnel, room: [Crusher, Chop shop, Spray booth],
             text: "Knee-deep and black. Whatever you touch afterwards shows it."}
        odd_way: tunnel of car shells
        aide_room: [Boss’s limousine, Tea caravan, Parts counter]
        wild_room: [Tea caravan, Tyre canyon, Parts counter]

        event: The Destruction Derby
        occasion: The police have a warrant for dawn. Tonight {surname} is holding a demolition derby, to wreck every car that they hope to find.
        pass: Driver and crew. Car supplied. Do not look in the glovebox.
        cut: Cut to the Weighbridge, as a nearly new saloon goes by on its roof, to cheers.
        timetable:
          - when: Signing on
            text: "{Surname} hands a stolen car to anyone who will crash it. Pit crews may roam the yard for spares."
            room: Parts counter
          - when: The heats
            text: Each crash sets off all two hundred alarms, so {chief} unhooks the battery until the last car stops.
            room: [Boss’s limousine, Tyre canyon, Parts counter]
          - when: The final
            text: The crane is busy clearing wrecks. {Surname} opens {vault}, alone, to see what the warrant must not find.
            room: prize
        last_when: First light
        endgames:
          - for: small
            text: "{Surname} welds {prize} into a marked cube of scrap, one of six hundred on the morning train."
            deadline: At first light {prize} will leave inside one of six hundred cubes of scrap.
            room: Parts counter
          - for: [large, beast]
            text: "{Surname} sends {prize} to the docks as tractor parts, passing the police on the way."
            deadline: By first light {prize} will be on the way to the docks.
            room: Export shed
          - for: living
            text: "{Surname} has {prize} driven off in the last car with wheels, just ahead of the warrant."
            deadline: By first light {prize} will have been moved, ahead of the police.
            room: Export shed
          - for: [delivery, fixed]
            text: "{Surname} has the night’s wrecks piled on and around {vault}, nine deep. The police never find it."
            deadline: By first light every door that matters will be under a hill of wrecks.
            room: prize
        chief:
          text: a former driving examiner, who has never passed anyone
          wants: To see one perfect reverse round a corner before dying.
          knows: The airbags at {vault} are under the mats that say WELCOME.
          voice: Slaps a clipboard when you are to stop.
          room: Parts counter
        insider:
          text: the tow-truck driver, who is forbidden to race
          wants: To drive in the final, in disguise, while someone covers the shift.
          knows: The magnet’s sweep misses a strip that leads right to {vault}.
          voice: Makes gear-change noises between sentences.
          room: [Chop shop, Tea caravan, Parts counter]
        person_lead:
          text: Cover the shift, and you get {insider}’s truck, jacket and key ring. The last job on the sheet is a call at {vault}.
          clue: an entry form in a very thin false name
          form: note
          reads: "DERBY ENTRY / Driver: The Masked Avenger / Next of kin: same as {insider}’s / Across it: NO. You are on the tow truck, and you have my keys. {surname}"
          room: [Tea caravan, Boss’s limousine, Parts counter]
        building_lead:
          text: Wrecks laid door to door make a crawl from {oddroom} to {vault}. Part of it is the crash barrier on the fastest bend.
          clue: the apprentice’s chart of good cars to sleep in
          form: plan
          reads: "BEDS / Blue estate: damp / Taxi by {oddroom}: nice. Keep going through the doors, 14 cars, and you come out in {vault} / NOT on race nights"
          room: [Dog run, Spray booth, Parts counter]
        search: "{Chief} waves the red flag, and has the magnet lift the wrecks one at a time and shake them."
        lockdown: The crane drops a cement mixer on the Weighbridge, and the mastiffs are let out.
        getaways:
          - exit: Weighbridge
            for: [small, living, delivery, fixed]
            text: Race with {load} in the back, miss the bend, and keep going into the street.
            snag: Every other driver thinks that you are still in the race.
          - exit: Gutted bus
            for: [small, living, delivery, fixed]
            text: File down the aisle of the bus with {load}, and step off at a real bus stop.
            snag: The apprentice has chosen tonight to sleep across the back door.
          - exit: Oil culvert
            for: [small, delivery, fixed]
            text: Float {load} down to the canal on an inner tube.
            snag: The mastiffs regard an inner tube as a tyre.
          - exit: Export shed
            for: [small, large, living, beast, delivery, fixed]
            text: Stencil “tractor parts” on a tarpaulin, throw it over {load}, and take the canal road.
            snag: The police are parked along it, waiting for dawn.
          - exit: Parts counter
            for: [large, beast]
            text: "Get a sling round {load} by the counter, and have the magnet swing it over the wall."
            snag: The crane driver hears nothing, and needs it all in hand signals.
        troubles:
          - You are handed a helmet. Your heat is next, and your car has no brakes.
          - A spectator has recognised the car in lane two as their own.
          - A detective has come early, off duty, and is enjoying it beside you.
          - "{Aide} has something on the list of things to wreck: your van."
        caught: "{Surname} leaves you locked in the one stolen car still whole, with the keys in your pocket, for the police to find at dawn. {Chief} posts on a list of your faults."
