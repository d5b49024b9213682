format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Goods in Transit
        about: a thieves’ market in a knot of cargo pods that has never cleared customs
        shape: block
        entrances: [Pod 1, Loose lid, Empty pod]
        rooms: [The Manifest, Noodle pod, Fences’ Row, Air cellar, Label works, Rat pit, Latch room, Doss pod, Dead-letter pod, Cut-price clinic, Counting pod]
        vault: Bonded pod
        bay: Tug stand
        quarters: Livestock pod
        guards:
          - {text: "lookouts, aged nine, in every gap", room: [Dead-letter pod, The Manifest]}
          - {text: "a bouncer in a forklift frame", room: The Manifest}
          - {text: "stallholders who all blow the same whistle", room: [Fences’ Row, Noodle pod, The Manifest]}
          - {text: "a bent customs officer, here to see nothing", room: [Noodle pod, Rat pit, Counting pod, The Manifest]}
        security:
          - {text: "pods that are shuffled every hour", room: [Latch room, Fences’ Row, The Manifest]}
          - {text: "a spare pod, parked across the way in", room: prize}
          - {text: "ink that marks any goods not paid for", room: [Fences’ Row, The Manifest]}
          - {text: "a crate of geese, or recordings of geese", room: prize}
        complications:
          - The pods are shuffled, and your way back is now a fish tank.
          - Your tools have been stolen, and are on the next stall.
          - Your label says “Perishable”, and two porters are taking you to the freezer.
          - Somebody sells you, as a tip, to somebody else.
          - The pod that you are in is unlatched early.
          - A stallholder offers you your own ship.
        breaks:
          - A stall has just the key that you need, in a bowl of others.
          - A false cry of “Customs!” clears the passage.
          - The shuffle brings the right pod next door.
          - A lookout will look the other way for a sweet.
          - A burst crate fills the air with packing foam.
          - The guard’s radio has been stolen.

        form: tower
        key:
          - {room: The Manifest, kind: hall, size: large, level: 0, zone: public, feature: crates,
             text: "Visitors are labelled as goods, and go where the label says. The pen is on a string."}
          - {room: Noodle pod, kind: dining, size: medium, level: 0, zone: public,
             text: "Everybody eats here, guards too, at ten past. The cook will put anything in a bowl for a tip."}
          - {room: Fences’ Row, kind: shop, size: large, level: 0, zone: public,
             text: "Whatever you lose tonight is on sale here in ten minutes. So is whatever the guards lose."}
          - {room: Air cellar, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Stolen bottles of every flavour feed the fans. One is marked “Dentist”."}
          - {room: Label works, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "Prints any bill of lading. “This way up” and “Do not open” are obeyed by everybody."}
          - {room: Rat pit, kind: casino, size: medium, level: -1, zone: public, feature: ring,
             text: "Weightless rats race through clear pipes. Open one joint and nobody will attend to anything else."}
          - {room: Latch room, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "One lever for each pod. The labels are in a code, which is the smell of the pod."}
          - {room: Doss pod, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "Hammocks, six deep. The sleepers hear everything through the walls, and sell it by the sentence."}
          - {room: Dead-letter pod, kind: store, size: medium, level: 1, zone: public, feature: crates,
             text: "Nine thousand left gloves, a harp and a crate of proctors’ uniforms."}
          - {room: Cut-price clinic, kind: clinic, size: small, level: 0, zone: staff,
             text: "New thumbs while you wait. The old ones are in a jar, and one was {aide}’s."}
          - {room: Counting pod, kind: office, size: small, level: 1, zone: staff,
             text: "{Surname}’s cut comes in by tube. The clerks will sign for anything that is heavy enough."}
          - {room: Bonded pod, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Has a real customs seal, which everybody is afraid of. It has been steamed off before."}
          - {room: Tug stand, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Six tugs with their engines warm. The pilots take whichever pod has a green flag on it."}
          - {room: Livestock pod, kind: cell, size: medium, level: 1, zone: secure, feature: cage,
             text: "Air holes, straw and a water bottle. It is on the manifest as “Ornaments”."}
        ways:
          - {way: Pod 1, kind: door, room: The Manifest,
             text: "Marked “Pump parts”. Say who sent you, and be rude about them."}
          - {way: Loose lid, kind: roof, room: [Dead-letter pod, Label works, Latch room],
             text: "One pod was loaded upside down, and opens from outside."}
          - {way: Empty pod, kind: hatch, hidden: true, room: [Doss pod, Air cellar, Cut-price clinic],
             text: "Joined on last week by mistake. Nobody has noticed the extra door."}
        odd_way: gap between the pods
        aide_room: [Counting pod, Latch room, The Manifest]
        wild_room: [Noodle pod, Rat pit, The Manifest]

        event: Scatter Night
        occasion: Goods may stay in transit for a year and no longer. The year is up tonight, so {surname} is holding a sale before the market flies apart.
        pass: "CONTENTS: one customer. VALUE: we shall see. Keep away from heat and proctors."
        cut: Cut to two hundred rusty pods, stuck together like sweets, and a small eye at a hole in Pod 1.
        timetable:
          - when: Prices drop
            text: The crush begins. {Surname} goes from stall to stall for the year’s rent, with all the biggest guards.
            room: [Fences’ Row, The Manifest]
          - when: Packing up
            text: Everybody is carrying something. {Surname} has {vault} opened, to put the rent in, sack by sack.
            room: prize
          - when: Engines warm
            text: The passages are unhooked, one by one. Guards leave their posts to find their own pods.
            room: [Latch room, Tug stand]
        last_when: Scatter
        endgames:
          - for: small
            text: The latches open. {Surname} and {prize} are in one of two hundred pods, all going different ways.
            deadline: At the scatter, {prize} will be in one of two hundred pods.
            room: Tug stand
          - for: large
            text: "{Surname} has {prize} labelled as pump parts, and slung to {their} depot."
            deadline: At the scatter, {prize} will go to a secret depot.
            room: Tug stand
          - for: [living, beast]
            text: "{Surname} sends off {prize} as ornaments, to {their} own box number."
            deadline: At the scatter, {prize} will be posted to a box number.
            room: prize
          - for: [delivery, fixed]
            text: The latches open. {Surname} rides off in {vault}, and it will be a year before the market meets again.
            deadline: After the scatter there will be no market to break into for a year.
            room: prize
        chief:
          text: the market’s latch keeper, who alone knows what is joined to what
          wants: An apprentice, so as to have one night off.
          knows: Three levers would put {vault} next to the front door.
          voice: Explains everything with two fists and a click.
          room: [Latch room, The Manifest]
        insider:
          text: a porter who was posted here as a baby, and never claimed
          wants: To find out who the sender was. The docket is in {surname}’s files.
          knows: Porters take any crate with a red label into {vault}, and never look inside.
          voice: Reads your label before looking at your face.
          room: [Dead-letter pod, Label works, The Manifest]
        person_lead:
          text: Get {insider} that docket, and you can be crated, labelled red and set down gently inside {vault}.
          clue: a small advertisement, stuck on every wall
          form: clipping
          reads: DID YOU POST A BABY? / Thirty years ago, second class. No hard feelings. / Will carry anything anywhere for news, even into {vault}. / Ask for {insider}.
          room: [Fences’ Row, Noodle pod, The Manifest]
        building_lead:
          text: If you breathe in, {odd} leads from {oddroom} to {vault}. It closes up at each hourly shuffle.
          clue: a lookout’s map, drawn on a food wrapper
          form: plan
          reads: SECRET WAY / In behind {oddroom}. Left at the smell. Out in {vault}. / Be out by the hour!! / Remember Flat Eric.
          room: [Doss pod, Rat pit, Noodle pod, The Manifest]
        search: "{Chief} calls a stocktaking. Everybody’s label is read, and checked against the manifest."
        lockdown: Pod 1 is turned to face the wall.
        getaways:
          - exit: Pod 1
            for: [small, living, delivery, fixed]
            text: Go out in the last rush of shoppers, with {load} under a heap of bargains.
            snag: Three stallholders have each sold {load} to somebody already.
          - exit: Loose lid
            for: [small, delivery, fixed]
            text: Pop the lid, and drift off with {load} in a cloud of packing foam.
            snag: A lookout is sitting on it, and wants paying.
          - exit: Empty pod
            for: [small, living, delivery, fixed]
            text: Shut yourselves in the spare pod with {load}, and unlatch it.
            snag: It is addressed to the customs house.
          - exit: Tug stand
            for: [small, large, living, beast, delivery, fixed]
            text: Put a green flag on a pod with {load} inside, and let a tug do the rest.
            snag: The pilot stops to pick up {aide}.
          - exit: The Manifest
            for: [large, beast]
            text: Label {load} “Return to sender”, and have the porters clear the way.
            snag: They want to know who the sender is, and {surname} is within earshot.
        troubles:
          - A stallholder leaves you in charge for five minutes, and a queue forms.
          - "{Chief} asks you to hold a lever, and on no account to let go."
          - A real customs officer, badly disguised, asks you for help.
          - Somebody has changed your label to “Free sample”.
        caught: You are packed in straw, with a sandwich each, and posted to the outer moons. {Surname} does not put enough stamps on.
