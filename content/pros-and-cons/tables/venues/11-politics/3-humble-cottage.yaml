format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Humble Cottage
        about: a two-room photo opportunity with a forty-room mansion behind it
        shape: ell
        entrances: [Rustic porch, Woodshed, Helipad steps]
        rooms: [Plain parlour, Prop kitchen, Real kitchen, Mirror gallery, Indoor lagoon, Cigar library, Costume room, Vegetable patch, Police post, Banquet hall, Master suite]
        vault: Expenses vault
        bay: Thatched hangar
        quarters: Guest annexe
        guards:
          - {text: "armed police dressed as farmhands", room: [Police post, Vegetable patch, Thatched hangar]}
          - {text: "a stylist who puts the mud on the boots", room: [Costume room, Plain parlour]}
          - {text: "a butler under orders to hide from all visitors", room: [Mirror gallery, Banquet hall, Guest annexe]}
          - {text: "a photographer in the hedge, on the payroll", room: [Vegetable patch, Plain parlour]}
        security:
          - {text: "a dresser that swings aside for the right teacup", room: prize}
          - {text: "scarecrows with thermal cameras, confused by the compost", room: [Vegetable patch, Thatched hangar]}
          - {text: "a press alarm that hides every luxury in ten seconds", room: prize}
          - {text: "geese, which took against the household first", room: Plain parlour}
        complications:
          - A journalist is sighted, and false walls slam down all round you.
          - The hired sheep have got in.
          - A helicopter of donors lands and blows the thatch about.
          - The stylist takes one look at you and calls for more mud.
          - An auditor with a tape measure wants you to hold the other end.
          - "{Surname} is coming this way with an axe, looking for a log to pose by."
        breaks:
          - The guards cannot chase you past a window while the press is outside.
          - This part of the house does not officially exist, nor do its alarms.
          - A rail of honest working clothes offers every size.
          - The geese go for {hand}.
          - The butler has not been paid since the last election.
          - A servants’ passage, built to keep staff out of shot, runs your way.

        form: building
        key:
          - {room: Plain parlour, kind: lounge, size: small, level: 0, zone: public, feature: fire,
             text: "One chair, one candle and a television crew. Whatever is in shot, no guard may come and fetch."}
          - {room: Prop kitchen, kind: kitchen, size: small, level: 0, zone: public,
             text: "The loaf is plaster and the range is a lamp. The larder door opens on forty metres of marble."}
          - {room: Real kitchen, kind: kitchen, size: large, level: -1, zone: staff,
             text: "Nine chefs are making one convincing stew. A tray of it may be carried anywhere, in a hurry."}
          - {room: Mirror gallery, kind: gallery, size: large, level: 0, zone: staff,
             text: "At the press alarm, the mirrors flip to bare planks. Stand close and you go round with them."}
          - {room: Indoor lagoon, kind: pool, size: huge, level: -1, zone: staff, feature: tree,
             text: "Palms and a wave machine. A floor slides over it for inspections, leaving an air gap to swim in."}
          - {room: Cigar library, kind: library, size: medium, level: 1, zone: staff,
             text: "Every book is a box of cigars. Light one, and staff come running to stop smoke reaching the set."}
          - {room: Costume room, kind: closet, size: small, level: 0, zone: staff,
             text: "Patched cardigans by a couturier, and mud in numbered pots. Number 4 makes you a neighbour."}
          - {room: Vegetable patch, kind: garden, size: medium, level: 0, zone: public, feature: well,
             text: "The leeks were pushed in this morning. A bucket of grain here will lead the geese wherever you like."}
          - {room: Police post, kind: control, size: small, level: -1, zone: staff, feature: screen,
             text: "Disguised as a pigsty. The scarecrows’ screens are here, and show anyone warm as compost."}
          - {room: Banquet hall, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "Donors watch the broadcast over a silent dinner, in felt overshoes. They take strangers for richer donors."}
          - {room: Master suite, kind: bedroom, size: large, level: 1, zone: staff,
             text: "The tea service is laid out by the bed. The cup with the chip is the one that works the dresser."}
          - {room: Expenses vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Receipts for the moat, the duck house and this vault. Any one of them would stop the show."}
          - {room: Thatched hangar, kind: garage, size: huge, level: 0, zone: secure, feature: aircraft,
             text: "From the lane it is a haystack. The whole front lifts, and a hay cart stands by to hide the helicopter."}
          - {room: Guest annexe, kind: bedroom, size: large, level: 1, zone: secure,
             text: "Six-star comfort, and windows painted on. The sound of the broadcast is piped in, giving every cue."}
        ways:
          - {way: Rustic porch, kind: door, room: Plain parlour,
             text: "Never locked, as {surname} likes to say. The hens are counting you."}
          - {way: Woodshed, kind: door, hidden: true, room: [Costume room, Real kitchen, Prop kitchen],
             text: "The log pile is glued together, and hinged."}
          - {way: Helipad steps, kind: roof, room: [Cigar library, Master suite, Banquet hall],
             text: "Cut into the back of the hill. Busy with donors, who hate to be asked."}
        odd_way: butler’s crawlway
        aide_room: [Police post, Banquet hall, Plain parlour]
        wild_room: [Vegetable patch, Prop kitchen, Plain parlour]

        event: At Home with {surname}
        occasion: Tonight {surname} shows the nation round the cottage on live television. An inspector follows at ten, so the valuables are leaving.
        pass: Neighbours wanted for live television. Own boots. You have known us for years.
        cut: Cut to the Rustic porch, where a hen is being given its mark, and the ground hums with air conditioning.
        timetable:
          - when: Rehearsal
            text: "{Surname} learns to hold a spade. The press alarm is tested every few minutes, and nobody heeds it."
            room: [Vegetable patch, Plain parlour]
          - when: On air
            text: "{Surname} is pinned to the fireside for an hour. Behind the wall, the police must switch off their radios and tiptoe."
            room: Plain parlour
          - when: The adverts
            text: "{Surname} has four minutes to dash to {vault} for a hidden brandy, and leaves the dresser open to get back."
            room: prize
        last_when: The credits
        endgames:
          - for: small
            text: "{Surname} puts {prize} in a wheelbarrow, strolls round the haystack, and takes off."
            deadline: When the credits roll, {prize} will be flown to another of the houses.
            room: Thatched hangar
          - for: large
            text: "{Surname} has {prize} built into a hayrick and drawn away to a tenant’s farm. There are sixty farms."
            deadline: When the credits roll, {prize} will be carted off inside a hayrick.
            room: Thatched hangar
          - for: [living, beast]
            text: The hired sheep go back, and {surname} has {prize} loaded in the middle of them.
            deadline: When the credits roll, {prize} will be trucked away with the hired sheep.
            room: Thatched hangar
          - for: [delivery, fixed]
            text: "{Surname} pulls the big lever. Turf slides over {vault} and the whole mansion, until the inquiry is over."
            deadline: When the credits roll, the mansion goes under turf for a year.
            room: Plain parlour
        chief:
          text: a stage manager, hired to keep the mansion out of shot
          wants: One clean show. Theft is fine, if it is quiet and off camera.
          knows: The press alarm hides the guards’ door to {vault}, with the guards behind it.
          voice: "Hisses cues: “Stand by, geese. Geese, go.”"
          room: [Police post, Mirror gallery, Plain parlour]
        insider:
          text: the cottage’s real tenant, kept on to make it look lived in
          wants: Ten seconds on live television, to ask for the chair back.
          knows: "Any cup of the right weight swings the dresser on the way to {vault}. A mug with two sugars does."
          voice: Tells people to wipe their feet, whoever they are.
          room: [Prop kitchen, Vegetable patch, Plain parlour]
        person_lead:
          text: Get {insider} in front of the camera. The tenant has dusted {vault} for years, and will hand over the teacup on the way.
          clue: a rent book, with remarks
          form: receipt
          reads: "RENT, ONE COTTAGE / Tenant: {insider} / To stand in the wardrobe when there is company. / Rebate for dusting {vault}: 50p / Tenant’s remarks: I have things to say."
          room: [Prop kitchen, Costume room, Plain parlour]
        building_lead:
          text: The butler keeps out of sight by a carpeted crawlway from {oddroom} to {vault}. One stretch is right behind the fireside microphone.
          clue: the call sheet for the staff
          form: rota
          reads: "DURING TRANSMISSION / Chefs: lie down / Police: chew straw / Butler: use the crawlway, {oddroom} to {vault} / NO CLINKING as you pass the fireplace"
          room: [Costume room, Real kitchen, Plain parlour]
        search: "{Chief} checks every yokel against the call sheet, in a whisper, and has the geese driven through the house."
        lockdown: A tractor breaks down across the Rustic porch, with six armed farmhands mending it.
        getaways:
          - exit: Woodshed
            for: [small, living, delivery, fixed]
            text: Swing out the log pile and take {load} into the woods, as poachers.
            snag: The wood is two trees deep, and then it is the police car park.
          - exit: Helipad steps
            for: [small, delivery, fixed]
            text: Board a donor’s helicopter with {load}, and look too rich to question.
            snag: The pilot may not start up until the nightingale has been filmed.
          - exit: Rustic porch
            for: [small, living, delivery, fixed]
            text: Walk through the live interview with {load}, as neighbours who came to borrow something.
            snag: The presenter asks for your fondest memory of {surname}.
          - exit: Thatched hangar
            for: [small, large, living, beast, delivery, fixed]
            text: Heap hay over {load} and plod down the lane with the cart.
            snag: The director loves it, and has you go round again.
          - exit: Plain parlour
            for: [large, beast]
            text: The cottage’s front is one flat, on two pins. Let it fall, and take {load} out over it.
            snag: Nine million viewers see the mansion, and your faces.
        troubles:
          - The presenter opens the wrong door, and you are what is behind it.
          - "{Chief} puts a lamb in your arms and pushes you towards the light."
          - A champagne cork goes off. {Aide} needs you to be a backfiring tractor.
          - The inspector is early, and hiding in the same place as you.
        caught: "{Surname} forgives you on air and gives you the last of the bread. When the red light goes off, the farmhands take out their handcuffs."
