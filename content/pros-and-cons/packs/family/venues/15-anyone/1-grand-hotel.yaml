format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    any:
      - text: the Hotel Splendid
        about: the poshest hotel for miles
        shape: court
        entrances: [Revolving door, Laundry hatch, Staff door]
        rooms: [Lobby, Tea room, Ballroom, Kitchens, Indoor pool, Long corridor, Linen room, Porters’ room, Switchboard]
        vault: Royal suite
        bay: Luggage hall
        quarters: Pot wash
        guards:
          - text: a doorman in a top hat
            room: Lobby
          - text: a lift attendant who remembers faces
            room: [Long corridor, Lobby]
          - text: a guest’s poodle, who hates children
            room: prize
          - text: waiters who appear without a sound
            room: [Tea room, Kitchens, Lobby]
        security:
          - text: a key card that only works on the third try
            room: prize
          - text: a “Do Not Disturb” sign that everyone obeys
            room: prize
          - text: mirrors on every wall
            room: [Ballroom, Lobby]
          - text: a desk bell that brings six porters
            room: Lobby
        complications:
          - The lift stops at every floor.
          - A guest hands you nine suitcases.
          - The revolving door won’t let you off.
          - You knock over a tower of tiny cakes.
          - The poodle has your sleeve.
        breaks:
          - A film star arrives, and all the staff rush out.
          - A room service trolley stands alone, with a long cloth.
          - A guest tips you five pounds.
          - A bath overflows upstairs.
          - A key card is lying on a tray.
        form: building
        key:
          - {room: Lobby, kind: hall, size: huge, level: 0, zone: public, feature: fountain,
             text: "Luggage trolleys glide about. Nobody looks between the cases."}
          - {room: Tea room, kind: dining, size: large, level: 0, zone: public, feature: piano,
             text: "The cake stands are taller than you. They give good cover."}
          - {room: Ballroom, kind: ballroom, size: large, level: 0, zone: public,
             text: "A net of balloons hangs above. The string is by the door."}
          - {room: Kitchens, kind: kitchen, size: large, level: -1, zone: staff,
             text: "The swing doors flatten anyone who stands behind them."}
          - {room: Indoor pool, kind: pool, size: medium, level: -1, zone: public,
             text: "In a fluffy robe, anyone is a guest."}
          - {room: Long corridor, kind: passage, size: medium, level: 1, zone: public,
             text: "Shoes are left outside each door. The room numbers slide off."}
          - {room: Linen room, kind: laundry, size: small, level: 1, zone: staff,
             text: "The baskets go to every room, twice a night."}
          - {room: Porters’ room, kind: closet, size: small, level: 0, zone: staff,
             text: "The pageboy hats are just your size."}
          - {room: Switchboard, kind: control, size: small, level: 0, zone: staff,
             text: "You can ring any room, and be anyone."}
          - {room: Royal suite, kind: bedroom, size: large, level: 1, zone: secure, feature: safe,
             text: "The bed is as big as a tennis court. There is lots of room under it."}
          - {room: Luggage hall, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "The biggest trolley would carry a piano. A ramp leads to the street."}
          - {room: Pot wash, kind: kitchen, size: medium, level: 0, zone: secure,
             text: "Bubbles come up to your chin. You could walk under them."}
        ways:
          - {way: Revolving door, kind: door, room: Lobby,
             text: "The doorman salutes anyone who looks bored enough."}
          - {way: Laundry hatch, kind: hatch, room: [Linen room, Kitchens, Indoor pool],
             text: "Bags of towels go in and out all evening."}
          - {way: Staff door, kind: door, room: [Porters’ room, Kitchens],
             text: "Say “I’m new”, and somebody hands you a hat."}
        odd_way: room service lift
        aide_room: [Tea room, Switchboard, Lobby]
        wild_room: [Indoor pool, Long corridor, Lobby]
        event: The Big Treat
        occasion: "{Surname} has taken over the hotel for a party. Tonight the staff do whatever {they} {says|say}."
        pass: You are invited to admire {surname}. Smart clothes, please.
        cut: Cut to a row of flags, and a doorman as wide as the door.
        timetable:
          - when: Checking in
            text: "{Surname} complains about everything. The porters are run off their feet."
            room: Lobby
          - when: The party
            text: "{Surname} makes a speech. Every waiter must stand still and listen."
            room: [Ballroom, Tea room, Lobby]
          - when: Room service
            text: "{Surname} goes to {vault}, and orders six puddings to be brought there."
            room: prize
        last_when: Check-out
        endgames:
          - for: [small]
            text: "{Surname} packs {prize} in a suitcase, and takes a taxi to the airport."
            deadline: At check-out, {prize} leaves for the airport.
            room: Lobby
          - for: [large, beast]
            text: "{Surname} has the porters send {prize} on ahead, to a secret address."
            deadline: At check-out, {prize} is sent to a secret address.
            room: Luggage hall
          - for: [living]
            text: "{Surname} leaves {prize} behind, to work off the bill."
            deadline: At check-out, {prize} must stay to work off the bill.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} books {vault} for a year, and hangs up “Do Not Disturb”."
            deadline: After check-out, nobody may disturb {surname} for a year.
            room: prize
        chief:
          text: the hotel detective, who hides behind plants
          wants: To solve the mystery of the missing soap.
          knows: The guard on {vault} never lifts a dish cover.
          voice: Talks out of one side of the mouth.
          room: Lobby
        insider:
          text: a young porter, whom {surname} has not tipped
          wants: A sit down, and one tiny cake.
          knows: Has a card that opens every door.
          voice: Holds out a hand, then looks at it sadly.
          room: [Porters’ room, Long corridor, Linen room, Lobby]
        person_lead:
          text: Carry some bags for {insider}. You can borrow the card that opens {vault}.
          clue: a page from the tip book
          form: rota
          reads: "Tips from {surname} / Ninety bags to {vault}: one used mint. / Ten more to go. I give up. / Anyone want my card? {Insider}"
          room: [Porters’ room, Long corridor, Lobby]
        building_lead:
          text: A little food lift runs from {oddroom} to {vault}. You must sit like a roast chicken.
          clue: a note from the chef
          form: note
          reads: The lift from {oddroom} to {vault} is for DINNERS. / It is not for hide-and-seek. / Yes, I know that you fit.
          room: [Kitchens, Tea room, Lobby]
        search: "{Chief} asks every child for a room number, and then checks it."
        lockdown: The doorman wedges the Revolving door.
        getaways:
          - exit: Revolving door
            for: [small, living, delivery, fixed]
            text: Ask the doorman for a taxi, and step out with {load}.
            snag: The taxi wants paying.
          - exit: Laundry hatch
            for: [small, delivery, fixed]
            text: Tumble out with {load}, in a bag of towels.
            snag: The laundry van is about to leave.
          - exit: Staff door
            for: [small, living, delivery, fixed]
            text: Hang up your hats, and slip out with {load}.
            snag: The head porter says that your shift isn’t over.
          - exit: Luggage hall
            for: [small, large, living, beast, delivery, fixed]
            text: Ride the big trolley down the ramp, with {load}.
            snag: A coach is unloading at the bottom.
          - exit: Lobby
            for: [large, beast]
            text: Complain that {load} was in your room. The manager has it taken outside.
            snag: The manager wants to apologise to your parents.
        troubles:
          - "{Surname} snaps {their} fingers at you, and wants more ice."
          - A guest’s child asks to join your game.
          - "{Aide} is checking the guest list."
          - The balloons come down early, all round you.
        caught: The manager rings your grown-ups, while {surname} smirks. You fold the ends of toilet rolls for a week.
