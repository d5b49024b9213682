format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: Terminal Zero
        about: a private airport lounge that is legally in no country at all
        shape: ell
        entrances: [Limousine ramp, Baggage belt, Catering truck]
        rooms: [Fast track, Silent lounge, Duty free, Caviar bar, Sleep pods, Pilots’ mess, Baggage maze, Shower suites, Empty customs, Flight office, Gate one]
        vault: Bonded store
        bay: Jet hangar
        quarters: Transit cell
        guards:
          - {text: "customs officers under strict orders to look away", room: [Empty customs, Fast track]}
          - {text: "couriers, each handcuffed to a briefcase", room: [Silent lounge, Caviar bar, Fast track]}
          - {text: "a hostess who remembers every face and its drink", room: [Caviar bar, Silent lounge, Fast track]}
          - {text: "a sniffer dog, retired here, that still takes an interest", room: [Baggage maze, Duty free, Jet hangar]}
        security:
          - {text: "a scanner that may not be used on anything sealed", room: Fast track}
          - {text: "doors that want a boarding pass dated today", room: prize}
          - {text: "moving walkways that reverse during an alert", room: [Gate one, Fast track]}
          - {text: "tags that send any stray object to the next flight out", room: prize}
        complications:
          - Your name, the real one, is paged over the speakers.
          - A deposed cabinet lands with ninety suitcases and no plans.
          - Your bag is declared unattended. A robot is coming for it.
          - "{Surname} brings the flight forward by an hour."
          - A jet turns outside, and the blast takes the windows in.
          - A courier stumbles into you, and now you are wearing the handcuff.
        breaks:
          - A traveller stuck here for six years knows every hatch.
          - You find a roll of labels that make anything unsearchable.
          - The guards fall to arguing about whose law you have broken.
          - A gate change sends everyone to the far end of the building.
          - A pilot sleeps soundly next to a cap, a jacket and a pass.
          - An electric cart pulls up and asks where you would like to go.

        form: building
        key:
          - {room: Fast track, kind: hall, size: large, level: 0, zone: public,
             text: "A walkway glides past a board that says DELAYED. The desk reprints boarding passes without looking up."}
          - {room: Silent lounge, kind: lounge, size: large, level: 1, zone: public,
             text: "Ministers doze in armchairs. Staff must remove anyone who speaks, and that includes the guards."}
          - {room: Duty free, kind: shop, size: medium, level: 0, zone: public,
             text: "Sells gold bars, perfume and passports. Any purchase goes in a sealed bag, with whatever you add."}
          - {room: Caviar bar, kind: bar, size: medium, level: 1, zone: public, feature: tank,
             text: "Fog vouchers are good here. The couriers eat one-handed, and ask strangers to hold their keys."}
          - {room: Sleep pods, kind: dormitory, size: medium, level: 1, zone: public,
             text: "Twelve capsules that lock from outside. The wake-up panel can summon any sleeper to any gate."}
          - {room: Pilots’ mess, kind: dining, size: small, level: 1, zone: staff,
             text: "Grounded pilots play for each other’s slots. Whoever holds the top card takes off first."}
          - {room: Baggage maze, kind: plant, size: large, level: 0, zone: staff, feature: machine,
             text: "Belts run to every room. Tie on a priority tag, lie down, and be delivered."}
          - {room: Shower suites, kind: bath, size: small, level: 1, zone: public,
             text: "Suits are taken away and pressed while their owners wash. The rail waits outside, pockets full."}
          - {room: Empty customs, kind: office, size: medium, level: 0, zone: staff,
             text: "Six desks, never used. The one stamp still has its wrapper on, and clears anything for anywhere."}
          - {room: Flight office, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "The fog forecast is typed in here by hand. The whole terminal does what the screen says."}
          - {room: Gate one, kind: passage, size: medium, level: 0, zone: staff,
             text: "Staff only until a flight is called. Its air bridge steers by joystick, and reaches most windows."}
          - {room: Bonded store, kind: vault, size: medium, level: 0, zone: secure, feature: cage,
             text: "Crates that have been in transit for forty years. Anything shelved here is assumed to belong."}
          - {room: Jet hangar, kind: garage, size: huge, level: 0, zone: secure, feature: aircraft,
             text: "{Surname}’s jet, fuelled, with its ramp down. The tug beside it has a lit sign that says FOLLOW ME."}
          - {room: Transit cell, kind: cell, size: small, level: 0, zone: secure,
             text: "A luxury bedroom with no inside handle. Meals come on an airline trolley, which nobody checks leaving."}
        ways:
          - {way: Limousine ramp, kind: door, room: Fast track,
             text: "A chauffeur and a booking get you in. Tonight no car is turned away."}
          - {way: Baggage belt, kind: hatch, room: [Baggage maze, Empty customs, Gate one],
             text: "Through the rubber flaps, lying flat. Each item is weighed and tagged."}
          - {way: Catering truck, kind: door, room: [Pilots’ mess, Caviar bar, Silent lounge],
             text: "Its body rises to an upstairs door. Due hourly with more sandwiches."}
        odd_way: valuables conveyor
        aide_room: [Flight office, Caviar bar, Fast track]
        wild_room: [Caviar bar, Silent lounge, Fast track]

        event: The Long Delay
        occasion: Fog has grounded every flight, so {surname} is stuck here with all the luggage. It is forecast to lift before dawn.
        pass: We regret the fog. This voucher admits the bearer, and is good for one small lobster.
        cut: Cut to the Limousine ramp, and a line of tail lights that fades to nothing after three cars.
        timetable:
          - when: Diversions
            text: Stranded flights fill the place with strangers. {Surname} is at the desk, shouting, and staff wave everyone through.
            room: Fast track
          - when: Midnight
            text: The date changes and every boarding pass dies. All doors stand open for five minutes while new ones print.
            room: [Caviar bar, Silent lounge, Fast track]
          - when: A patch of stars
            text: "{Surname} has {vault} opened for tagging, and sends {aide} to buy the first take-off slot."
            room: prize
        last_when: The fog lifts
        endgames:
          - for: small
            text: "{Surname} carries {prize} aboard as hand luggage. The flight plan is blank."
            deadline: When it lifts, {prize} will fly out as hand luggage.
            room: Jet hangar
          - for: large
            text: A freighter drops its ramp for {prize}. {Surname} has booked a route that never clears customs.
            deadline: When it lifts, {prize} will go by air freight, destination blank.
            room: Jet hangar
          - for: [living, beast]
            text: "{Surname} sees {prize} strapped in for a flight to an island with one runway and no telephone."
            deadline: When it lifts, {prize} will be flown to a private island.
            room: Jet hangar
          - for: [delivery, fixed]
            text: "{Surname} checks out. Customs seal {vault} until the holder’s return, and nobody has the power to unseal it."
            deadline: When it lifts, {surname} flies, and the room is sealed until further notice.
            room: prize
        chief:
          text: a former air marshal, who has no power of arrest here
          wants: To get any troublemaker on to a flight to somewhere with laws.
          knows: The door of {vault} reads only the date on a pass, never the name.
          voice: Makes threats in a soothing cabin voice.
          room: [Empty customs, Gate one, Fast track]
        insider:
          text: the gate agent, who has boarded thousands and never flown
          wants: A window seat on anything, and somebody to cover the desk.
          knows: A pass printed for “cabin crew, positioning” opens {vault} and sets off no tags.
          voice: Describes cities by their three-letter codes.
          room: [Gate one, Flight office, Fast track]
        person_lead:
          text: Get {insider} a seat out, from a pilot or a courier. You inherit the blazer and the pass printer, which can book you into {vault}.
          clue: a staff travel request, much folded
          form: letter
          reads: "STAFF TRAVEL, 31st REQUEST / Name: {insider} / Destination: any / REFUSED. Nobody else can work the printer, and it issues passes for {vault}."
          room: [Duty free, Gate one, Fast track]
        building_lead:
          text: A padded belt runs from {oddroom} to {vault}. It takes anything with a gold tag, and tips the untagged into a bin for the next flight.
          clue: a luggage receipt, with a spare gold tag stapled on
          form: receipt
          reads: VALUABLES SERVICE / Place item on the small belt in {oddroom}. / Arrives in {vault} in 4 minutes, unscanned. / Limit 110 kg. Gold tag must face UP.
          room: [Baggage maze, Empty customs, Fast track]
        search: "{Chief} calls passengers to the desk by row, and walks the old sniffer dog past whoever is left sitting."
        lockdown: The walkways run backwards, and bollards rise across the Limousine ramp.
        getaways:
          - exit: Baggage belt
            for: [small, living, delivery, fixed]
            text: Tag {load} for Arrivals and ride the belt to the public terminal.
            snag: The belt forks, and the left fork is loading a night flight.
          - exit: Catering truck
            for: [small, living, delivery, fixed]
            text: Sink to the tarmac with {load}, among the empty meal trolleys.
            snag: The driver is lost in the fog, and keeps coming back.
          - exit: Limousine ramp
            for: [small, living, delivery, fixed]
            text: Give up on your flight loudly, and demand a car to a hotel for yourselves and {load}.
            snag: The courtesy car is shared, and {aide} has the other seat.
          - exit: Jet hangar
            for: [small, large, living, beast, delivery, fixed]
            text: Tow {load} across the airfield behind the tug, with the fog for cover.
            snag: The sign says FOLLOW ME, and a taxiing airliner does.
          - exit: Fast track
            for: [large, beast]
            text: Put {load} on the walkway, set it to full speed, and shoot out through the glass doors.
            snag: The law starts at the kerb, and a real customs officer is parked there.
        troubles:
          - A false boarding call fills your corridor with running ambassadors.
          - "{Chief} upgrades you, with a smile, to a flight that you do not want."
          - Fog rolls in at an open door. When it clears, one of you is elsewhere.
          - "{Aide} offers you a fortune for a take-off slot that you do not have."
        caught: No law has been broken, as there is none. {Chief} simply cancels your boarding passes, and no door will open without one. {Surname} leaves you a lobster voucher.
