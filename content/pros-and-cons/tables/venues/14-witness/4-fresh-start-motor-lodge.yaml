format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Fresh Start Motor Lodge
        about: a motel where every guest is a protected witness
        shape: court
        entrances: [Forecourt, Bathroom window, Ice machine]
        rooms: [Front desk, Diner, Drained pool, Room 6, Launderette, Name class, Hair salon, Marshals’ room, Payphones, Vending nook, Honeymoon suite]
        vault: Old lives locker
        bay: Moving van bay
        quarters: Adjoining room
        guards:
          - {text: "guests who all sit facing the door", room: [Diner, Drained pool, Front desk]}
          - {text: "a desk clerk with a shotgun and a list of today’s names", room: Front desk}
          - {text: "chambermaids who check under every bed, and every car", room: [Launderette, Room 6, Adjoining room]}
          - {text: "a marshal who has driven nine hours and wants a nap", room: [Marshals’ room, Vending nook, Moving van bay]}
        security:
          - {text: "a No Vacancy sign that flickers in code", room: Front desk}
          - {text: "an eye at every spyhole, whenever a board creaks", room: prize}
          - {text: "door numbers swapped daily, to the guests’ confusion", room: prize}
          - {text: "spot quizzes on your new date of birth", room: [Name class, Diner, Front desk]}
        complications:
          - A car backfires, and forty people come out of the windows.
          - A guest knows you from the old days and screams.
          - Two witnesses find that they testified against each other.
          - A lost family on holiday insists on a room, and asks you.
          - A marshal hands you a new identity and says the van is leaving.
          - Hair dye has leaked over your hands, and it does not come off.
        breaks:
          - Everyone here hesitates over their own name, so your slip passes.
          - The guest next door did this for a living and misses it.
          - A folder of spotless new papers has been left on a chair.
          - Somebody is digging out, and has kindly done most of a tunnel.
          - A guest informs on {surname}, purely from habit.
          - The neon shorts and takes the cameras with it.
        tags: [police, weapons]

        form: building
        key:
          - {room: Front desk, kind: hall, size: medium, level: 0, zone: public,
             text: "The register is all Smiths. Tonight’s door numbers are on a card under the bell."}
          - {room: Diner, kind: dining, size: large, level: 0, zone: public,
             text: "Every seat faces the door, so nobody watches the kitchen. Drop a tray and they all hit the floor."}
          - {room: Drained pool, kind: pool, size: large, level: 0, zone: public,
             text: "The deep end is the one spot that no window overlooks. Guests come here to use their real names."}
          - {room: Room 6, kind: bedroom, size: small, level: 1, zone: public,
             text: "Always kept empty, as a decoy. The dummy in the bed has a marshal’s pyjamas and a pass key."}
          - {room: Launderette, kind: laundry, size: small, level: 0, zone: staff,
             text: "Old name tapes are unpicked here. The maids’ cart has a mirror on a stick, and room underneath."}
          - {room: Name class, kind: classroom, size: medium, level: 1, zone: staff,
             text: "Guests practise turning round when called. Sit through five minutes and you get a certificate."}
          - {room: Hair salon, kind: shop, size: small, level: 0, zone: public,
             text: "Nobody leaves looking the same. Ten minutes in the chair loses any pursuer."}
          - {room: Marshals’ room, kind: control, size: medium, level: 1, zone: staff,
             text: "The switch for the sign is here, with its code. Three flickers sends all marshals to the road."}
          - {room: Payphones, kind: passage, size: tiny, level: 0, zone: public,
             text: "All four go through to a marshal, who does the voices. Whatever you tell them is acted on."}
          - {room: Vending nook, kind: closet, size: tiny, level: 1, zone: staff,
             text: "Button B4 drops a false moustache. The machine swings out, and there is a chair behind it."}
          - {room: Honeymoon suite, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "{Surname} got it by informing on the last occupant. The bed vibrates loudly, for a coin."}
          - {room: Old lives locker, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "Shoeboxes of wedding rings and real passports. Any guest would do you a favour for the right box."}
          - {room: Moving van bay, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Plain vans wait with sealed orders on the dash. The drivers go wherever the envelope says."}
          - {room: Adjoining room, kind: bedroom, size: small, level: 1, zone: secure,
             text: "It has no number, and no door to the outside. The connecting door is behind a wardrobe."}
        ways:
          - {way: Forecourt, kind: gate, room: Front desk,
             text: "The sign says No Vacancy. Ask anyway, and look over your shoulder."}
          - {way: Bathroom window, kind: window, room: [Room 6, Hair salon, Launderette, Honeymoon suite],
             text: "Every guest has loosened one, just in case. They open both ways."}
          - {way: Ice machine, kind: hatch, hidden: true, room: [Vending nook, Diner, Launderette],
             text: "The marshals’ bolt hole. Its back comes off. Mind the avalanche."}
        odd_way: guests’ escape crawl
        aide_room: [Marshals’ room, Payphones, Front desk]
        wild_room: [Diner, Drained pool, Front desk]

        event: Everybody’s Birthday
        occasion: A lazy clerk gave every witness the same date of birth, and it is today. After the party, {surname} checks out for good.
        pass: You are invited to your birthday. Please learn your age before you come. No surprises.
        cut: Cut to the Forecourt, where a marshal is putting a very large cake through a metal detector.
        timetable:
          - when: Cards
            text: "{Surname} collects presents from guests who would rather not be mentioned. Anyone with a parcel is let through."
            room: Front desk
          - when: The candles
            text: The lights go out, and forty people sing, each stumbling at the name. For two minutes no spyhole has an eye at it.
            room: [Diner, Drained pool, Front desk]
          - when: The treat
            text: Each guest is allowed a minute with an old keepsake. {Surname} goes first, and has {vault} opened too.
            room: prize
        last_when: Check-out
        endgames:
          - for: small
            text: "{Surname} packs {prize} with the luggage. Six identical cars leave, and not even {chief} knows which."
            deadline: At check-out {prize} will leave in one of six identical cars.
            room: Moving van bay
          - for: [large, beast]
            text: "{Surname} has {prize} listed as household effects. The van leaves under sealed orders."
            deadline: At check-out a van with sealed orders will take {prize} away.
            room: Moving van bay
          - for: living
            text: "{Surname} has got new papers for {prize} too. The van leaves, and the old name is struck from every record."
            deadline: At check-out {prize} will get a new name, and never be heard of again.
            room: Moving van bay
          - for: [delivery, fixed]
            text: "{Surname} hands in the key. By the rules, {vault} must now be sealed with the file, for seventy years."
            deadline: At check-out all that {surname} leaves behind will be sealed for seventy years.
            room: Front desk
        chief:
          text: the resident marshal, who has no memory for names or faces
          wants: To get through the birthday toast, which names all forty guests.
          knows: However the numbers are swapped, the door of {vault} is the one with no mat.
          voice: Calls everyone “friend”, and peers at your lapel.
          room: [Marshals’ room, Front desk]
        insider:
          text: a brush seller who checked in by mistake, four years ago
          wants: To get a message home. The marshals think that it is all a cover story.
          knows: "The chambermaids open {vault} to anyone who is demonstrating a floor brush."
          voice: Begins everything with “I’m not actually a witness”.
          room: [Diner, Payphones, Drained pool, Front desk]
        person_lead:
          text: Promise to post {insider}’s letter, and you can carry the sample case. The maids have booked a demonstration in {vault}.
          clue: a postcard home, stamped NOT TO BE SENT
          form: letter
          reads: "Dear All / Still at the motel. They keep telling me how convincing I am. / Trade is fair. I am to do the floor in {vault} on the night of the party. / Please feed the fish. / {Insider}"
          room: [Payphones, Marshals’ room, Front desk]
        building_lead:
          text: "Knocked through the walls by hand, {odd} runs from {oddroom} to {vault}. The diggers will inform on anyone not on the rota."
          clue: a secret digging rota, signed by everyone as Smith
          form: rota
          reads: "WALL CLUB / Mon: Smith. Tues: Smith. Weds: other Smith. / We are through from {oddroom} to {vault}, which is the wrong way. / Whoever told the marshals, they did not believe you."
          room: [Room 6, Drained pool, Vending nook, Front desk]
        search: "{Chief} offers a better room for information. A queue forms, and some of it has really seen you."
        lockdown: Vans are parked across the Forecourt, and every guest is sent to bed and counted.
        getaways:
          - exit: Forecourt
            for: [small, living, delivery, fixed]
            text: Say that you have been recognised. A marshal will rush you and {load} to the bus station.
            snag: There is a quiz on your new date of birth first, and the year matters.
          - exit: Bathroom window
            for: [small, living, delivery, fixed]
            text: Pop a balloon, and go out of the window with {load} along with everybody else.
            snag: The guests run in the same direction as you, and the marshals follow them.
          - exit: Ice machine
            for: [small, delivery, fixed]
            text: Crawl out through the ice with {load}, into the lorry park.
            snag: The party has run out of ice, and {aide} is coming with a scoop.
          - exit: Moving van bay
            for: [small, large, living, beast, delivery, fixed]
            text: "Hitch {load} to a van, on a trailer, and put your own address in the driver’s envelope."
            snag: "{Surname} has decided to leave early, and picks that van."
          - exit: Front desk
            for: [large, beast]
            text: Wrap {load} as a present from an old associate. The marshals will drag the lot far out to a field.
            snag: They mean to blow it up when they get there.
        troubles:
          - Someone shouts “Surprise!”, and you are the only one who does not dive.
          - It is your birthday too, it seems, and you are wanted for the bumps.
          - "{Wild} signs the card with a real name, and the room goes quiet."
          - A guest saw what you just did, and is already writing it down.
        caught: Forty witnesses saw you do it, and all are professionals. The trial is the shortest on record. {Surname} gets a better house for giving evidence.
