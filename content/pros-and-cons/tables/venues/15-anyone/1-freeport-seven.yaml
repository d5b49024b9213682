format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Freeport Seven
        about: an airport warehouse where nothing has officially arrived
        shape: block
        entrances: [Client entrance, Runway drain, Air freight hatch]
        rooms: [Client lounge, Viewing room, Customs desk, Crate hall, Picture racks, Wine bays, Packing shop, X-ray room, Climate plant, Control room, Broker’s office]
        vault: Unit zero
        bay: Airside dock
        quarters: Transit suite
        guards:
          - {text: "handlers in white gloves, trained never to look", room: [Crate hall, Picture racks, Airside dock]}
          - {text: "one customs officer, kept comfortable", room: [Customs desk, Client lounge]}
          - {text: "guards who know the clients only by number", room: Client lounge}
          - {text: "an insurance assessor looking for reasons", room: [Viewing room, Wine bays, Transit suite]}
        security:
          - {text: "doors without numbers, to protect the clients", room: prize}
          - {text: "tilt sensors that every landing jet sets off", room: [Picture racks, Crate hall, Airside dock]}
          - {text: "an escort for each visitor, and too few escorts", room: Client lounge}
          - {text: "thin air against fire, so nobody can run for long", room: prize}
        complications:
          - The unit beside you has just been sold, and the buyer wants a look.
          - A robot forklift has you down as freight.
          - Customs picks today for its first inspection in years.
          - You have crossed a yellow line and are now an illegal import.
          - A crate knocks, politely, from the inside.
          - Another client recognises you and is just as horrified.
        breaks:
          - A cargo jet takes off and drowns out everything.
          - A roll of diplomatic seals has been left on a trolley.
          - The staff are forbidden to ask your name, and they don’t.
          - An empty crate is padded, vented and cleared for anywhere.
          - Two digits are swapped on the work order, in your favour.
          - A secretive client is due, so all cameras are turned to the wall.

        form: building
        key:
          - {room: Client lounge, kind: lounge, size: large, level: 0, zone: public,
             text: "No clocks, flags or names. Clients hide behind newspapers, and will leave any room that you enter."}
          - {room: Viewing room, kind: gallery, size: medium, level: 0, zone: public,
             text: "Give a lot number, and the handlers fetch it here and turn their backs for ten minutes."}
          - {room: Customs desk, kind: office, size: small, level: 0, zone: public,
             text: "The officer has a recliner and two stamps, In and Out. Either makes a thing somebody else’s problem."}
          - {room: Crate hall, kind: store, size: huge, level: 0, zone: staff, feature: crates,
             text: "Robot forklifts follow a painted line. A roll of yellow tape would send them anywhere."}
          - {room: Picture racks, kind: gallery, size: large, level: -1, zone: staff,
             text: "Lost masterpieces slide out on rails. Pull two racks, and you have a private corridor."}
          - {room: Wine bays, kind: store, size: medium, level: -1, zone: staff,
             text: "Nobody ever drinks it, so the staff have, and refilled the bottles. They dread a corkscrew."}
          - {room: Packing shop, kind: workshop, size: medium, level: 0, zone: staff,
             text: "A crate for any shape in ten minutes, air holes optional. The packers work from a sketch."}
          - {room: X-ray room, kind: lab, size: small, level: 1, zone: staff, feature: screen,
             text: "To spare the clients, it shows a stock picture of a vase. A switch underneath makes it work."}
          - {room: Climate plant, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "A dial sets the oxygen. Two notches down and the guards nod off. Breathing sets hang by the door."}
          - {room: Control room, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "The only chart of which door is which. The guards wipe it and redraw it each shift."}
          - {room: Broker’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "Things are sold here without moving an inch. One slip in the tray changes who owns a unit."}
          - {room: Unit zero, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Not on the rent roll, so no guard may admit to seeing anyone enter it, or leave."}
          - {room: Airside dock, kind: garage, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The door opens on the runway. The baggage tug has right of way over everything but jets."}
          - {room: Transit suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Legally nowhere, with a minibar. Anyone holding a boarding card must be let out to catch the flight."}
        ways:
          - {way: Client entrance, kind: door, room: Client lounge,
             text: "Give a number, and wait for an escort. Tonight there are none to spare."}
          - {way: Runway drain, kind: tunnel, hidden: true, room: [Climate plant, Wine bays, Picture racks],
             text: "Four hundred yards on your knees, with jets landing overhead."}
          - {way: Air freight hatch, kind: hatch, room: [Crate hall, Packing shop, Customs desk],
             text: "Anything with a label is taken in. This Way Up is not always honoured."}
        odd_way: sample conveyor
        aide_room: [Broker’s office, Viewing room, Client lounge]
        wild_room: [Customs desk, Viewing room, Client lounge]

        event: The Annual Departure
        occasion: Nothing may stay in transit over a year. So tonight it is all driven once round the runway, and {surname}’s goods will not come back.
        pass: Casual handler, one night. You have seen nothing, and it has not been here.
        cut: Cut to the perimeter fence, and a queue of crated masterpieces waiting for a jet to go by.
        timetable:
          - when: Stamping out
            text: "{Surname} signs forms. The tilt sensors are off for the move, and casual handlers are hired at the door."
            room: Client lounge
          - when: The lap
            text: Everyone else’s goods go round the runway, and the guards go with them. The building is nearly empty.
            room: [Customs desk, Crate hall, Airside dock]
          - when: Stamping in
            text: Crates jam every corridor. {Surname} has {vault} opened and aired, to check the labels for the flight.
            room: prize
        last_when: The night flight
        endgames:
          - for: small
            text: "{Surname} boards with {prize} as hand luggage, for a freeport whose number is not published."
            deadline: The night flight will take {prize} to a freeport that is on no list.
            room: Client lounge
          - for: [large, beast]
            text: "{Surname} sees {prize} up the ramp of a freighter, which will be told where to land once it is airborne."
            deadline: The night freighter will take off with {prize}, and no flight plan.
            room: Airside dock
          - for: living
            text: "{Surname} has {prize} put aboard with a ticket for nine connections, none of which leaves an airport."
            deadline: The night flight will put {prize} in transit for ever.
            room: Airside dock
          - for: [delivery, fixed]
            text: "{Surname} flies out. Customs stamps {vault} as arrived, and puts it under seal for another year."
            deadline: When the night flight leaves, customs will seal the doors for another year.
            room: prize
        chief:
          text: the head of discretion, who has never looked in a crate
          wants: After nineteen years, to be told what is in just one of them.
          knows: The doors have no numbers, but the floor is worn pale outside {vault}.
          voice: Addresses a spot just above your head.
          room: [Control room, Client lounge]
        insider:
          text: a courier who came with a crate, and was never signed for
          wants: A signature and an In stamp. Until then, {insider} is freight.
          knows: The door of {vault} is unlocked for ten minutes a night, to air it for the cleaner.
          voice: Stays behind yellow lines, even imaginary ones.
          room: [Packing shop, Customs desk, Client lounge]
        person_lead:
          text: Sign for {insider}, and you become a client, with goods to inspect. {Insider} will ask to be shelved in {vault}.
          clue: a waybill, three years overdue
          form: receipt
          reads: "GOODS UNCLAIMED / One courier ({insider}), fair condition / Feed twice daily / Whoever signs below is the owner, and may visit the item anywhere, including {vault} / Signed:"
          room: [Customs desk, Broker’s office, Client lounge]
        building_lead:
          text: Built for customs and never used, {odd} runs from {oddroom} to {vault}. Starting it lights a lamp on the officer’s desk.
          clue: a diagram, still in its wrapper
          form: plan
          reads: "RANDOM INSPECTION SYSTEM / Belt runs from {oddroom} to {vault} / Takes items up to six feet, lying down / Installed by law / Times used: 0"
          room: [X-ray room, Packing shop, Client lounge]
        search: "{Chief} has the forklifts weigh everything that moves, and shelve whatever has no label."
        lockdown: The Client entrance becomes a border, and is closed. Only freight may leave.
        getaways:
          - exit: Client entrance
            for: [small, living, delivery, fixed]
            text: Give a client’s number, and be escorted to a taxi with {load}, unlooked at.
            snag: The number’s owner is in {lobby}, and lowers the newspaper.
          - exit: Runway drain
            for: [small, delivery, fixed]
            text: Crawl out under the runway, pushing {load} ahead.
            snag: They are de-icing a jet, and it all comes down here.
          - exit: Air freight hatch
            for: [small, living, delivery, fixed]
            text: Crate yourselves up with {load}, addressed to home.
            snag: The cheapest route has been chosen, by way of two other continents.
          - exit: Airside dock
            for: [small, large, living, beast, delivery, fixed]
            text: Join the lap with {load} behind the baggage tug, and turn off at the far end.
            snag: The turning is across the live runway, and the tower has seen you.
          - exit: Client lounge
            for: [large, beast]
            text: Declare {load} to customs, truthfully. The officer must seize the lot, and tow it out at the front.
            snag: It is the officer’s first seizure, and {surname} is invited to the photograph.
        troubles:
          - A real handler gives you one end of something priceless, and walks off.
          - Your crate has been stamped Out, and is joining the lap.
          - "{Wild} has swapped two labels, and one of them is on your kit."
          - "{Aide} asks you to run a message, in this air, and watches you go."
        caught: You can’t be arrested, as you have not officially arrived. {Surname} pays for a small unit, and once a year you are driven round the runway.
