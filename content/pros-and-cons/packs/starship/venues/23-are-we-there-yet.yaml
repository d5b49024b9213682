format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    Q:
      - text: the Are We There Yet
        about: the slow ship in which your family has lived for nine generations
        shape: hull
        entrances: [Front door, Cat flap, Courting hatch]
        rooms: [Front porch, Long table, Kitchen, Best parlour, Ancestors’ pantry, Nursery, Old engine, Your old bunk, Family tree, Wheelhouse, Hand-me-down hold]
        vault: Bottom drawer
        bay: The shed
        quarters: Spare room
        guards:
          - {text: "aunts, in a chain of sight from end to end", room: [Long table, Best parlour, Front porch]}
          - {text: "a small cousin who is going to tell", room: [Nursery, Your old bunk, Front porch]}
          - {text: "uncles who were told to stand here", room: [Old engine, The shed]}
          - {text: "a ship’s mind that changed your nappies", room: [Wheelhouse, Front porch]}
        security:
          - {text: "a deck plate that creaks, kept so on purpose", room: prize}
          - {text: "a board that shows who is in, and with whom", room: Front porch}
          - {text: "gates that only open to a grown-up", room: prize}
          - {text: "baby alarms, in every room, never taken out", room: [Nursery, Ancestors’ pantry, Front porch]}
        complications:
          - The ship calls one of you by a pet name, everywhere.
          - An aunt has spat on a handkerchief, and is coming.
          - You are wanted for the photograph, now.
          - You are given a plate, and watched until it is clean.
          - A cousin has asked what you do for a living, and the room has gone quiet.
          - One of the crew has been matched with somebody’s daughter.
        breaks:
          - An old quarrel breaks out, about a spanner.
          - A grandmother slips you a key, and says not to tell.
          - The baby does something, and everybody goes to look.
          - The guard is a cousin whom you once took the blame for.
          - Your childhood hiding place is still there.
          - Somebody starts the slides of the voyage, and the lights go out.
        tags: [family conflict]

        form: ship
        key:
          - {room: Front porch, kind: hall, size: medium, level: 0, zone: public,
             text: "An airlock with a doormat. Every arrival is kissed, measured and asked why they never call."}
          - {room: Long table, kind: dining, size: huge, level: 0, zone: public, feature: table,
             text: "Seats three hundred, by seniority. From the children’s end you can crawl its whole length unseen."}
          - {room: Kitchen, kind: kitchen, size: large, level: 0, zone: staff,
             text: "The soup has been going since Earth. Anybody who comes in is given something to carry somewhere."}
          - {room: Best parlour, kind: lounge, size: medium, level: 1, zone: public, feature: piano,
             text: "Kept for the day of arrival, and never used. No relative will follow you on to that carpet."}
          - {room: Ancestors’ pantry, kind: dormitory, size: medium, level: -1, zone: staff, feature: coffin,
             text: "The old folk, frozen between the peas and the puddings. Any of them outranks {surname}."}
          - {room: Nursery, kind: classroom, size: medium, level: 1, zone: public,
             text: "The nursery rhymes are the ship’s manual. The one about the mouse gives the door codes."}
          - {room: Old engine, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "Held together with family remedies. It stops if anybody whistles."}
          - {room: Your old bunk, kind: bedroom, size: small, level: 1, zone: public,
             text: "Just as one of you left it. The things under the mattress include a skeleton key."}
          - {room: Family tree, kind: greenhouse, size: medium, level: 0, zone: public, feature: tree,
             text: "A real pear tree, with a label for everybody. A new label makes you a cousin."}
          - {room: Wheelhouse, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "Whoever sits in the big chair is obeyed, until somebody older comes in."}
          - {room: Hand-me-down hold, kind: store, size: large, level: -1, zone: staff, feature: crates,
             text: "Spacesuits that have been through nine owners, with all the name tapes."}
          - {room: Bottom drawer, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Where things are kept for best. The key is on top of the door frame, but the frame is alarmed."}
          - {room: The shed, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Uncles come here to be quiet. They have built a boat, and long to be asked about it."}
          - {room: Spare room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Where people are sent to think about what they have done. A tray goes up at nine."}
        ways:
          - {way: Front door, kind: door, room: Front porch,
             text: "Never locked to family. It says how much you have grown, over the speakers."}
          - {way: Cat flap, kind: hatch, room: [Kitchen, Old engine, Hand-me-down hold],
             text: "For the repair robots. One of you could get through it at twelve."}
          - {way: Courting hatch, kind: hatch, hidden: true, room: [Your old bunk, Family tree, Nursery],
             text: "Every generation thinks that it was the first to find it."}
        odd_way: laundry chute
        aide_room: [Wheelhouse, Kitchen, Front porch]
        wild_room: [Family tree, Ancestors’ pantry, Front porch]

        event: Great-Grandmother’s Birthday
        occasion: The first Captain is thawed for one evening in every ten years, to sign things. It is tonight, and {surname} has a new will for her.
        pass: She will be 312. All family to attend, with friends if clean. No presents that tick.
        cut: Cut to a ship that is more patch than hull, and the Front door saying “And what time do you call this?”
        timetable:
          - when: Arrivals
            text: Three hundred relations come aboard, with guests whom nobody likes to ask about. {Surname} takes the coats.
            room: Front porch
          - when: The thawing
            text: Great-Grandmother asks to see her things. {Surname} has to open {vault}, and she will not be hurried.
            room: prize
          - when: The cake
            text: Lighting 312 candles means turning off every alarm aboard. All must come and sing, and {surname} holds the pen.
            room: [Long table, Front porch]
        last_when: Bedtime
        endgames:
          - for: small
            text: She signs, and is put back. {Surname} owns everything, and takes {prize} off to a bank.
            deadline: Once she signs, {surname} will take {prize} away for good.
            room: Front porch
          - for: large
            text: She signs. {Surname} has movers waiting at the back, and {prize} will be the first thing out.
            deadline: Once she signs, the movers will come for {prize}.
            room: The shed
          - for: [living, beast]
            text: She signs. {Surname} has {prize} wrapped up warm, and sent to a new address.
            deadline: At bedtime {surname} will move {prize} to a new address.
            room: prize
          - for: [delivery, fixed]
            text: She signs. {Surname} has the family struck off the locks, and {vault} no longer knows you.
            deadline: Once she signs, no door aboard will know you again.
            room: prize
        chief:
          text: the family elder, who never needs a weapon
          wants: To see one of you settled, with somebody steady.
          knows: Any door aboard, even {vault}, opens to “Because I say so”.
          voice: Says your name, and waits.
          room: [Long table, Best parlour, Front porch]
        insider:
          text: the cousin who stayed behind to look after everybody
          wants: One night out, anywhere, with people who are not related.
          knows: Does the dusting in {vault}, and has never been thanked or searched.
          voice: Says “No, you go, I’ll manage”.
          room: [Kitchen, Hand-me-down hold, Old engine, Front porch]
        person_lead:
          text: Offer {insider} a seat in the getaway, and take over the washing-up meanwhile. You will get the duster, and the key to {vault}.
          clue: the family rota, all in one name
          form: rota
          reads: "THIS WEEK / Soup: {insider} / Turning the ancestors: {insider} / Dusting {vault}: {insider} / Night off: see next century"
          room: [Kitchen, Long table, Front porch]
        building_lead:
          text: One of you was once smacked for riding {odd} from {oddroom} to {vault}. You were smaller then.
          clue: a child’s drawing, still on the wall
          form: plan
          reads: MY SECRIT WAY / In at {oddroom}. Wheee. Out at {vault}. / Put a pillow first. / By me, age 6. DO NOT SHOW {surname}
          room: [Nursery, Your old bunk, Front porch]
        search: "{Chief} says that nobody is angry, and that everybody will sit here until whoever it was owns up."
        lockdown: The Front door is put on the chain, and nobody is going anywhere dressed like that.
        getaways:
          - exit: Front door
            for: [small, living, delivery, fixed]
            text: Say your goodbyes, and leave with {load} under a heap of leftovers.
            snag: Goodbyes take forty minutes, and {aide} is last in the line.
          - exit: Cat flap
            for: [small, delivery, fixed]
            text: Wriggle out of the cat flap with {load}.
            snag: A repair robot is coming in, and mends whatever blocks it.
          - exit: Courting hatch
            for: [small, living, delivery, fixed]
            text: Slip out by the courting hatch with {load}.
            snag: Two cousins are in it, and will tell unless you don’t.
          - exit: The shed
            for: [small, large, living, beast, delivery, fixed]
            text: Admire the uncles’ boat until they offer you a run in it, with {load} as ballast.
            snag: It has never been outside, and they all want to come.
          - exit: Front porch
            for: [large, beast]
            text: Get Great-Grandmother to say that you may have {load}. Nobody will dare to speak.
            snag: She takes you for somebody else, whom she never liked.
        troubles:
          - Great-Grandmother wants one of you to sit by her, and has a grip like a clamp.
          - You are asked to witness the will.
          - The album has come out, and your disguise is on page four.
          - "{Chief} wants to know what your friends’ intentions are."
        caught: Nobody calls the proctors, since it is family. You are sent to your room. {Surname} has the only key, and the ship is setting off again in the morning.
