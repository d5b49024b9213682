format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Pear Tree House
        about: the old family home with new locks and a new wing
        shape: ell
        entrances: [Front step, Pear tree, Coal hole]
        rooms: [Coat hall, Best room, Kitchen, Dining room, Box room, Your old bedroom, Attic, Sun porch, New gym, Pantry, Forbidden study]
        vault: Under the stairs
        bay: Double garage
        quarters: Spare room
        guards:
          - {text: "an aunt who came for a weekend and hears everything", room: [Best room, Sun porch, Coat hall]}
          - {text: "a neighbour at the curtain with your school reports in mind", room: [Sun porch, Double garage]}
          - {text: "hired guards made to patrol in their socks", room: [New gym, Dining room, Coat hall]}
          - {text: "the old dog, who will be overjoyed to see you", room: [Kitchen, Coat hall]}
        security:
          - {text: "the third stair, which has told on three generations", room: prize}
          - {text: "a keypad set to the birthday of the family favourite", room: prize}
          - {text: "a video doorbell that alerts the whole family chat", room: Coat hall}
          - {text: "ornaments arranged so that any gap shows", room: [Best room, Dining room, Coat hall]}
        complications:
          - Somebody calls a full name up the stairs, and one of you answers.
          - The gap you always squeezed through is smaller than it was.
          - Relatives arrive for a meal, and a place is laid for you.
          - There is a wall here now.
          - The dog brings you a squeaky toy and will not give up.
          - The albums come out, and a guard is studying your school photo.
        breaks:
          - The spare key is where it has always been.
          - Your old hiding place is untouched, and so is what you hid.
          - An uncle raises the subject of the will, and the shouting starts.
          - A knock on the pipes still carries to every floor.
          - The old housekeeper always liked you best.
          - The fuse blows, as it does whenever the kettle and iron are both on.
        tags: [family conflict]

        form: building
        key:
          - {room: Coat hall, kind: hall, size: medium, level: 0, zone: public,
             text: "Your height is still pencilled on the door frame. The heap of guests’ coats would hide a grown adult."}
          - {room: Best room, kind: lounge, size: medium, level: 0, zone: public, feature: piano,
             text: "Kept for funerals, with plastic on the sofa. Move one china shepherd and the aunt must stop to find it."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Forty pounds of pears are stewing. The drawer of odd keys has one for everything but the new wing."}
          - {room: Dining room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "The children’s table is still laid in the corner. The serving hatch takes you, if you breathe in."}
          - {room: Box room, kind: store, size: tiny, level: 1, zone: staff, feature: crates,
             text: "Your things, in bin bags. The walkie-talkies that you got one birthday still work."}
          - {room: Your old bedroom, kind: bedroom, size: small, level: 1, zone: public,
             text: "Somebody else’s posters now. Under the loose board is your map of which floorboards creak."}
          - {room: Attic, kind: store, size: large, level: 1, zone: staff,
             text: "The dressing-up box, and joists that run over every bedroom. Between them is only plaster."}
          - {room: Sun porch, kind: greenhouse, size: medium, level: 0, zone: public,
             text: "The aunt’s chair commands both garden and stairs. Two sherries, and it commands nothing."}
          - {room: New gym, kind: gym, size: medium, level: 0, zone: staff,
             text: "Built on the vegetable patch, and never used. The guards’ boots are lined up here, laces and all."}
          - {room: Pantry, kind: store, size: tiny, level: 0, zone: staff,
             text: "The fuse box is behind the jam. The dog will do anything for what is in the blue tin."}
          - {room: Forbidden study, kind: office, size: small, level: 1, zone: staff,
             text: "You have never been in before, and it is rather small. The calendar has one birthday ringed."}
          - {room: Under the stairs, kind: closet, size: small, level: 0, zone: secure, feature: safe,
             text: "It smells of wellingtons, and has a steel lining now. The meter takes coins, and powers the lock."}
          - {room: Double garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "{Surname}’s new car, and the old family camper. The door’s remote control also works next door’s."}
          - {room: Spare room, kind: bedroom, size: small, level: 1, zone: secure,
             text: "A candlewick bedspread and a new bolt. The wardrobe backs on to the landing, and you once loosened it."}
        ways:
          - {way: Front step, kind: door, room: Coat hall,
             text: "Ring, and the family chat has your picture. Bring a dish."}
          - {way: Pear tree, kind: window, room: [Your old bedroom, Box room, Attic],
             text: "The third branch reaches the sill. It held you when you were twelve."}
          - {way: Coal hole, kind: hatch, room: [Pantry, Kitchen, New gym],
             text: "An iron lid by the bins. You will arrive black to the eyebrows."}
        odd_way: old chimney
        aide_room: [Forbidden study, Dining room, Coat hall]
        wild_room: [Sun porch, Best room, Coat hall]

        event: The Last Pear Supper
        occasion: "{Surname} is gutting the old house tomorrow, and felling the tree. Tonight the whole family is asked to one last supper in it."
        pass: Family and partners, seven sharp. Pears will be served. Let’s not have a scene.
        cut: Cut to the Front step, a red cross painted on the tree, and a smell of cooking that makes you nine again.
        timetable:
          - when: The tour
            text: "{Surname} shows everyone what is to be knocked out, and taps in the code for {vault} with people watching."
            room: prize
          - when: Supper
            text: "All must sit, on whatever is not yet packed, and gaps are noticed. Whoever clears the plates has the run of the house."
            room: [Dining room, Kitchen, Best room, Coat hall]
          - when: The photograph
            text: "Everyone is sent out under the tree, with the guards holding lamps. {Surname} aims from the doorway, and takes ten minutes."
            room: [Sun porch, Coat hall]
        last_when: Home time
        endgames:
          - for: small
            text: "{Surname} packs {prize} in with the leftovers, and drives off to a rented flat. Nobody is told where."
            deadline: After supper {surname} will move out, and take {prize}.
            room: Coat hall
          - for: large
            text: The removers come for {prize}. {Surname} has booked a store under a name that is not the family’s.
            deadline: After supper the removers are coming for {prize}.
            room: Double garage
          - for: [living, beast]
            text: "{Surname} sends {prize} to stay with the cousins that nobody speaks to, a long way off."
            deadline: After supper {prize} will be packed off to distant cousins.
            room: Double garage
          - for: [delivery, fixed]
            text: "{Surname} hands the builders the keys. They prop the ceilings, and board {vault} up behind steel sheet."
            deadline: After supper the builders board the place up for a year.
            room: Coat hall
        chief:
          text: the family’s old babysitter, now with a staff of six
          wants: To hear who really broke the landing window. It cost a good job.
          knows: The favourite whose birthday opens {vault} is the dog.
          voice: Counts to three, and has never had to finish.
          room: [Kitchen, Coat hall]
        insider:
          text: a cousin of seventeen, grounded, and living in your old room
          wants: To get to a gig across town, and back, without being missed.
          knows: "The creaky board on the way to {vault} is silent at the wall end. A selfie caught the keypad code."
          voice: Sighs first. Everything is “literally fine”.
          room: [Your old bedroom, Attic, Coat hall]
        person_lead:
          text: Teach {insider} your old way out, and cover at supper. In return you get the code to {vault}, and the family chat goes quiet.
          clue: a note pushed under a door
          form: note
          reads: To whoever had this room before / I found your diary. How did you get out on Fridays? / Will swap for the code to {vault}. / Do NOT talk to me at supper. / {insider}
          room: [Box room, Your old bedroom, Coat hall]
        building_lead:
          text: The builders have opened a dead flue from {oddroom} to {vault}. It carries every sound to the supper table, and drops soot there.
          clue: the builder’s drawing, with a ring from a mug
          form: plan
          reads: "STRIP OUT, DAY 1 / Old chimney, {oddroom} to {vault}: both ends opened, taped over. / Found inside: 1 kite, 14 letters to Santa. / Wide enough for the lad."
          room: [Dining room, Forbidden study, Coat hall]
        search: "{Chief} announces hide-and-seek, counts to twenty, and tries your old places in order."
        lockdown: The chain goes on at the Front step. Nobody leaves until somebody owns up.
        getaways:
          - exit: Pear tree
            for: [small, delivery, fixed]
            text: Down the tree with {load}, and over the neighbour’s fence as you always did.
            snag: The tree surgeon has made a start on the third branch.
          - exit: Coal hole
            for: [small, delivery, fixed]
            text: Up through the lid with {load}, and away behind the bins.
            snag: An uncle has parked on it.
          - exit: Front step
            for: [small, living, delivery, fixed]
            text: Have the row that everyone expects, and slam out of the house with {load}.
            snag: The aunt follows you down the road with pears to take home.
          - exit: Double garage
            for: [small, large, living, beast, delivery, fixed]
            text: Take the old camper, with {load} in the back or on the tow bar.
            snag: Nine relatives have parked across the drive, and each must be asked.
          - exit: Coat hall
            for: [large, beast]
            text: The front bay is already on props. Kick one out and take {load} across the lawn.
            snag: The dog thinks that it is a walk, and comes too, barking.
        troubles:
          - You are put at the children’s table, and the children want in.
          - "{Aide} is introduced as “practically family”, and given your chair."
          - "{Chief} tells you to turn out your pockets, and your hands obey."
          - A relative has chained up to the tree, and the police have been called.
        caught: "{Chief} sends you upstairs to think about what you have done, while {surname} rings the police. The doorbell’s film of your arrest gets forty replies in the family chat."
