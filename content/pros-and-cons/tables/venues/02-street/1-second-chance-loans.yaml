format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Second Chance Loans
        about: a pawnshop that has swallowed every house in its street
        shape: ell
        entrances: [Shop door, Coal hole, Shared attic]
        rooms: [Front counter, Watch room, Guitar forest, Ring cabinet, Wall of tellies, Fur closet, Ticket office, Melting shed, Back kitchen, Card room, Unclaimed goods]
        vault: Pledge cage
        bay: Piano store
        quarters: Upstairs flat
        guards:
          - {text: "debtors working off the interest, slowly", room: [Unclaimed goods, Piano store]}
          - {text: "a valuer who can price your disguise at ten paces", room: Front counter}
          - {text: "twin collectors who are not on speaking terms", room: [Card room, Ticket office, prize]}
          - {text: "a neighbour at the net curtains, on commission", room: Front counter}
        security:
          - {text: "sixty pawned baby monitors, all switched on", room: [Fur closet, Upstairs flat]}
          - {text: "a chain of shaving mirrors that sees round corners", room: [Guitar forest, Wall of tellies, Front counter]}
          - {text: "tags on everything, the staff included", room: prize}
          - {text: "doors that buzz open only one at a time", room: prize}
        complications:
          - Three hundred unredeemed clocks go off at once.
          - Something you pawned long ago is right there, and marked down.
          - A stack of drum kits begins, slowly, to topple.
          - A customer insists that the coat you are wearing is stolen goods.
          - Stocktaking starts, and someone ties a ticket to your wrist.
          - The police drop by for their envelope and stay to browse.
        breaks:
          - A locksmith pawned a full set of tools here last week.
          - A wardrobe hides a hole knocked through to the next house.
          - One of the guards would swap sides for a ring on that shelf.
          - A lottery winner comes to redeem everything, and needs all hands.
          - Here is a rail of uniforms, one from every trade in town.
          - The monitors work both ways, and {hand} is talking.

        form: building
        key:
          - {room: Front counter, kind: shop, size: large, level: 0, zone: public,
             text: "The queue winds through three front parlours. A number from the machine is an excuse to be anywhere."}
          - {room: Watch room, kind: shop, size: small, level: 0, zone: public,
             text: "The shop’s official time is kept here, on a station clock with an unlocked case."}
          - {room: Guitar forest, kind: shop, size: medium, level: 1, zone: public,
             text: "Hung so thickly that they chime as you pass. The empty cases would hide nearly anything."}
          - {room: Ring cabinet, kind: shop, size: tiny, level: 0, zone: public,
             text: "Each ring is tagged with a name and a sum. Several of the names are guards on duty tonight."}
          - {room: Wall of tellies, kind: shop, size: medium, level: 0, zone: public, feature: screen,
             text: "Forty sets, one remote. Channel 9 shows whoever is standing at the owner’s door."}
          - {room: Fur closet, kind: closet, size: small, level: 1, zone: staff,
             text: "Deep enough to lose a person, and soundproof. The moth spray sets off every smoke alarm."}
          - {room: Ticket office, kind: office, size: small, level: 0, zone: staff,
             text: "Stubs on spikes, by street. The PAID stamp is on a chain, but the chain is long."}
          - {room: Melting shed, kind: workshop, size: medium, level: -1, zone: staff, feature: fire,
             text: "The crucible is heating for midnight. The bench has the only pliers that take off a tag silently."}
          - {room: Back kitchen, kind: kitchen, size: small, level: 0, zone: staff,
             text: "Still somebody’s kitchen, with a pie in the oven. The buzzer wires all cross above the sink."}
          - {room: Card room, kind: lounge, size: small, level: -1, zone: staff, feature: table,
             text: "Collectors play for other people’s tickets. Any stranger with a stake may sit in and listen."}
          - {room: Unclaimed goods, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Prams, stilts and a stuffed bear. Nothing in here is ever counted, or missed."}
          - {room: Pledge cage, kind: vault, size: medium, level: -1, zone: secure, feature: cage,
             text: "Three coal cellars knocked together and caged. A fishing rod would reach the nearest shelves."}
          - {room: Piano store, kind: garage, size: large, level: 0, zone: secure, feature: piano,
             text: "Nineteen uprights, and double doors to the back lane. The piano skates will carry a ton."}
          - {room: Upstairs flat, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Furnished with the best of everyone’s things. The neighbours know each creak of its floor."}
        ways:
          - {way: Shop door, kind: door, room: Front counter,
             text: "Buzzed in singly. You will need something to pawn or redeem."}
          - {way: Coal hole, kind: hatch, room: [Unclaimed goods, Melting shed, Card room],
             text: "One of twenty in the pavement. Only number 14’s is unbolted."}
          - {way: Shared attic, kind: roof, hidden: true, room: [Fur closet, Guitar forest, Ticket office],
             text: "It runs the length of the terrace. Step on the joists."}
        odd_way: bricked-up back stair
        aide_room: [Ticket office, Card room, Front counter]
        wild_room: [Ring cabinet, Wall of tellies, Front counter]

        event: Forfeit Night
        occasion: Every pledge in the shop falls due at midnight, thanks to some small print. The whole district is queuing to pay {surname}.
        pass: Keep this ticket. All pledges forfeit at midnight, by our clock.
        cut: Cut to the Shop door, at the end of a queue of people holding jam jars full of coins.
        timetable:
          - when: The queue
            text: "{Surname} serves at the only open window, very slowly. Debtors run tickets to every shelf, and doors buzz nonstop."
            room: Front counter
          - when: Tea break
            text: "{Surname} pulls down the blind and goes off for half an hour. The queue starts to shove, and {chief} calls all hands to the front."
            room: [Back kitchen, Card room, Upstairs flat]
          - when: Trade preview
            text: Dealers come by the back lane. {Surname} shows them round {vault}, with the doors wedged and no names asked.
            room: prize
        last_when: Midnight
        endgames:
          - for: small
            text: "{Surname} shuts the window on the queue and hands {prize} to a tame dealer to mind, and the taxi is gone by five past."
            deadline: At midnight {prize} will be hidden somewhere in the trade.
            room: Front counter
          - for: [large, beast]
            text: "{Surname} hides {prize} in a job lot of pianos, and three vans leave in three directions."
            deadline: At midnight {prize} will be moved out, in a job lot.
            room: Piano store
          - for: living
            text: "{Surname} signs {prize} over to a bigger lender, as security, and a closed van calls in the lane."
            deadline: At midnight {prize} will be handed to a bigger lender, as security.
            room: Piano store
          - for: [delivery, fixed]
            text: "{Surname} has the night’s forfeits stacked against the door of {vault}: eleven tons, not to be moved until spring."
            deadline: After midnight every passage is stacked to the ceiling with forfeits.
            room: prize
        chief:
          text: a bailiff, who has never left a house empty-handed
          wants: To get back a bassoon, pawned here under a false name.
          knows: Any ticket stamped in red must be taken straight to {vault}, with its bearer.
          voice: Lists your belongings aloud, with prices.
          room: Front counter
        insider:
          text: the last resident, who still lives among the stock
          wants: The deeds of number 9, which are in {surname}’s coat until midnight.
          knows: The wall of {vault} is one plank thick where the old houses meet.
          voice: Calls each room by the family that lived there.
          room: [Back kitchen, Fur closet, Front counter]
        person_lead:
          text: Redeem or lift the deeds, and {insider} walks you to {vault} in slippers, by cupboards and fireplaces, without one buzzer.
          clue: a pawn ticket for a house, worn soft with handling
          form: receipt
          reads: "PLEDGE 0009 / From: {insider} / One house, with occupant / Lent: 200. Now owing: 61,450 / Occupant to stop using short cuts through the stock"
          room: [Ticket office, Ring cabinet, Front counter]
        building_lead:
          text: "An old stair winds behind the shelves from {oddroom} to {vault}. The bricks are loose, but a baby monitor sits halfway."
          clue: an estate agent’s plan, lining a drawer
          form: plan
          reads: "DESIRABLE TERRACE / Servants’ stair from what is now {oddroom} to what is now {vault} / Pencilled: bricked up, no mortar, mortar costs money"
          room: [Watch room, Unclaimed goods, Front counter]
        search: "{Chief} takes an inventory of the people, room by room. Anyone without a tag or a ticket is seized."
        lockdown: The buzzers go dead and the grille drops on the Shop door, with the queue inside.
        getaways:
          - exit: Shop door
            for: [small, living, delivery, fixed]
            text: Forge a ticket, queue up, and redeem {load} over the counter.
            snag: Someone must pay the interest, and the valuer wants a closer look.
          - exit: Coal hole
            for: [small, delivery, fixed]
            text: Go up through the pavement with {load} in a coal sack.
            snag: The queue is standing on the lid, and will lose its place if it moves.
          - exit: Shared attic
            for: [small, living, delivery, fixed]
            text: Lead the way over twenty ceilings with {load}, and down through the end house.
            snag: The end house belongs to the neighbour with the net curtains.
          - exit: Piano store
            for: [small, large, living, beast, delivery, fixed]
            text: Skate a piano into the back lane like any other dealer, and bring {load} out behind it.
            snag: The lane is steep and cobbled, and skates have no brakes.
          - exit: Front counter
            for: [large, beast]
            text: Shout that all debts are off. The crowd takes out the shop front, and {load} can go with the flood.
            snag: Three people in the street claim to have the ticket for what you have.
        troubles:
          - A pensioner is four coins short, and has seen what you are up to.
          - "{Surname} puts the clock forward a quarter of an hour."
          - "{Aide} takes you for a dealer, and wants an offer on nineteen pianos."
          - You are accused of pushing in. Two hundred people take an interest.
        caught: "{Chief} takes your tools, your van and your shoes against the damage. {Surname} works out the rest, with interest, and you start behind the counter on Monday, tagged."
