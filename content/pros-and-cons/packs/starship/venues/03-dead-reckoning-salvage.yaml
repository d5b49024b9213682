format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "2":
      - text: Dead Reckoning Salvage
        about: a breaker’s yard inside the liner that it is breaking up
        shape: hull
        entrances: [Customers’ tube, Cut end, Old funnel]
        rooms: [Weigh-in, Half-ballroom, Door store, Cutters’ canteen, Mind shelf, Torch shop, Crane cab, Suit locker, Purser’s office, Crusher, Drained pool]
        vault: Reactor casing
        bay: Breaking dock
        quarters: Bridal suite
        guards:
          - {text: "cutters who carry their torches lit", room: [Cutters’ canteen, Torch shop, Breaking dock]}
          - {text: "a scale clerk who can guess you to the gram", room: Weigh-in}
          - {text: "a yard dog in its own small spacesuit", room: [Half-ballroom, Door store, Breaking dock]}
          - {text: "children who strip anything left standing", room: [Drained pool, Door store, Weigh-in]}
        security:
          - {text: "a door magnet that takes every tool you have", room: prize}
          - {text: "alarms from nine ships, all different", room: [Mind shelf, Purser’s office, Weigh-in]}
          - {text: "a corridor that is kept without air", room: prize}
          - {text: "price tags that shriek at the exit", room: Weigh-in}
        complications:
          - The wall that you are leaning on has been sold, and is leaving.
          - The big magnet passes, and takes you along the ceiling by your buckles.
          - A torch comes through the floor between your feet.
          - A customer wants to buy your boots, now.
          - One of the minds for sale calls out to you by name.
          - This door opened on a corridor an hour ago. Now it opens on the stars.
        breaks:
          - The cutters have just removed the wall that was in your way.
          - The twin of the lock that you need is in a bin, with its key.
          - The crusher starts, and covers everything.
          - A guard’s section is towed off, with the guard.
          - The liner’s old mind still thinks that you are first class.
          - The dog wants only to have its helmet scratched.

        form: ship
        key:
          - {room: Weigh-in, kind: hall, size: large, level: 0, zone: public, feature: machine,
             text: "Once the grand foyer. Everybody is weighed coming and going, and pays for the difference."}
          - {room: Half-ballroom, kind: ballroom, size: huge, level: 0, zone: public,
             text: "The other half is stars, behind a sheet of plastic. Guards will not run in here."}
          - {room: Door store, kind: store, size: large, level: -1, zone: public, feature: crates,
             text: "Six hundred hatches, stacked like toast. Stand one in a corridor and people will wait for it to open."}
          - {room: Cutters’ canteen, kind: dining, size: medium, level: 0, zone: staff,
             text: "The cutters chalk tonight’s lines on the table. A wet sleeve and a new line would be obeyed."}
          - {room: Mind shelf, kind: gallery, size: medium, level: 1, zone: public, feature: screen,
             text: "Forty ships’ minds, for sale, all gossiping. They see everything, and cannot lie."}
          - {room: Torch shop, kind: workshop, size: medium, level: -1, zone: staff,
             text: "Cutting torches on charge. One will open any wall in three minutes, and is very bright."}
          - {room: Crane cab, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "Works the big magnet, outside. Run it along the hull and everything steel indoors follows."}
          - {room: Suit locker, kind: closet, size: small, level: 0, zone: staff,
             text: "Orange suits with gold visors. The ones that hold air have a knot in the sleeve."}
          - {room: Purser’s office, kind: office, size: small, level: 1, zone: staff,
             text: "Serial numbers are changed here while you wait. The stamps would make anything into scrap."}
          - {room: Crusher, kind: plant, size: large, level: -1, zone: staff, feature: press,
             text: "Makes a lifeboat into a footstool. While it runs, nobody aboard can hear a thing."}
          - {room: Drained pool, kind: pool, size: medium, level: 1, zone: public,
             text: "Full of odd bolts, sold by the scoop. A person can lie under them, with a straw."}
          - {room: Reactor casing, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "A yard thick, and hung with radiation signs. The clicking comes from a toy."}
          - {room: Breaking dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Stolen boats go in one end and come out another colour. The doors open for wet paint."}
          - {room: Bridal suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "The last cabin with its fittings. The door sticks, and is kicked open for meals."}
        ways:
          - {way: Customers’ tube, kind: door, room: Weigh-in,
             text: "A sagging plastic tunnel. Anyone with a shopping list is waved in."}
          - {way: Cut end, kind: hatch, room: [Half-ballroom, Suit locker, Cutters’ canteen],
             text: "Where the ship stops. A tent flap, a zip and a warning."}
          - {way: Old funnel, kind: roof, hidden: true, room: [Crane cab, Mind shelf, Purser’s office],
             text: "Purely ornamental, and hollow. The cutters think that it has been sold."}
        odd_way: dumb waiter shaft
        aide_room: [Purser’s office, Cutters’ canteen, Weigh-in]
        wild_room: [Drained pool, Mind shelf, Weigh-in]

        event: The Last Cut
        occasion: The liner is down to her last decks, and {surname} is selling them tonight, room by room, while the buyers stand in them.
        pass: Everything must go, including the floor. Bring your own air. No refunds once adrift.
        cut: Cut to half a liner, lit by sparks, and a queue of bargain hunters in the Customers’ tube.
        timetable:
          - when: Viewing
            text: Buyers may measure anything. {Surname} goes round with chalk, numbering the walls.
            room: Weigh-in
          - when: The stern goes
            text: The first lots are cut loose, with the main fuse box. The alarms are dead until {chief} finds an extension lead.
            room: [Half-ballroom, Crane cab, Weigh-in]
          - when: The private sale
            text: "{Surname} takes three serious buyers into {vault}. Nobody knows them, except by their rolls of air tokens."
            room: prize
        last_when: The keel parts
        endgames:
          - for: small
            text: The keel is cut. {Surname} leaves on a scooter with {prize}, in a cloud of ten thousand spare parts.
            deadline: When the keel is cut, {surname} will be off with {prize}.
            room: Breaking dock
          - for: large
            text: "{Surname} has {prize} boxed in old hull plate, and towed off among three hundred lots just like it."
            deadline: When the keel is cut, {surname}’s tug will take {prize} away.
            room: Breaking dock
          - for: [living, beast]
            text: "{Surname} buys the room with {prize} in it. A tug takes it away, with the lights still on."
            deadline: Then {surname}’s tug will take {prize} away.
            room: prize
          - for: [delivery, fixed]
            text: The keel is cut. {Surname} has {vault} towed to a new yard, and tells nobody which.
            deadline: When the keel is cut, the part that matters will go to a secret yard.
            room: prize
        chief:
          text: the yard boss, who has cut up every ship that the family served on
          wants: "To save one small piece of this one: the bell."
          knows: One chalk cross on {vault}, and the cutters will open it with no questions.
          voice: Looks at you as if for the best place to cut.
          room: [Crane cab, Cutters’ canteen, Breaking dock]
        insider:
          text: the liner’s last steward, who was never told to leave
          wants: To serve one proper dinner, to passengers, before the end.
          knows: The steward’s pass key opens every original door, and {vault} has one.
          voice: Apologises for the slight draught.
          room: [Half-ballroom, Cutters’ canteen, Drained pool, Weigh-in]
        person_lead:
          text: Sit down to five courses as passengers, and {insider} will show you to any room that you say is yours, {vault} included.
          clue: tonight’s menu, in beautiful writing
          form: note
          reads: DINNER, 9,412th NIGHT / Clear soup. Washers in aspic. / Passengers who have mislaid their keys need only ask. I have them all. / {Insider}, Steward
          room: [Half-ballroom, Weigh-in]
        building_lead:
          text: From {oddroom}, {odd} still runs to {vault}. Ten feet of the middle have been sold, so take a deep breath.
          clue: the sale catalogue, with a diagram
          form: plan
          reads: LOT 88 / Part of {odd}, ten feet, brass. SOLD. / Remainder runs from {oddroom} to {vault}. / Ends have been stopped with cling film.
          room: [Door store, Weigh-in]
        search: "{Chief} has every room cut loose as soon as it has been searched. There is less and less to hide in."
        lockdown: The Customers’ tube is unhooked, and rolled up.
        getaways:
          - exit: Customers’ tube
            for: [small, living, delivery, fixed]
            text: Put a lot number on {load}, and queue up with the other buyers.
            snag: You are weighed, and {aide} wants to see a receipt for the difference.
          - exit: Cut end
            for: [small, delivery, fixed]
            text: Unzip the end of the ship, and jump with {load} into the drifting scrap.
            snag: The big magnet is sweeping it up.
          - exit: Old funnel
            for: [small, living, delivery, fixed]
            text: Climb into the funnel with {load}, and undo the last bolt.
            snag: It has been sold after all, to {wild}.
          - exit: Breaking dock
            for: [small, large, living, beast, delivery, fixed]
            text: Spray a stolen boat a new colour, and go out in it with {load}.
            snag: Their real owners are waiting outside, with the proctors.
          - exit: Weigh-in
            for: [large, beast]
            text: Buy the room. Stand in it with {load} while it is cut free and towed to your ship.
            snag: "{Surname} smells something, and bids against you."
        troubles:
          - The room that you are in is knocked down to a buyer, who wants it empty.
          - A cutter asks you to hold this, and goes away. It is the ceiling.
          - "{Insider} announces you, by name, to a room full of dockers."
          - Some of {victims} have come to look for their things, and think that you are staff.
        caught: "{Surname} has you weighed, and sells your suits, your boots and your fillings. You work off the rest with a small hammer, on the next liner."
