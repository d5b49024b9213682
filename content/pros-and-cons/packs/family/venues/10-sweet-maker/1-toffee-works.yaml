format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "10":
      - text: the Toffee Works
        about: a sweet factory that smells wonderful
        shape: block
        entrances: [Candy-stripe door, Sugar chute, Milk door]
        rooms: [Factory shop, Toffee hall, Fizz room, Marshmallow store, Wrapping room, Tasting room, Sprout cellar, Jelly moulds, Overall room]
        vault: Recipe room
        bay: Van bay
        quarters: Pan room
        guards:
          - text: a shopkeeper who counts the jars
            room: Factory shop
          - text: a guard whose teeth are stuck together
            room: prize
          - text: a sniffer dog, trained on peppermint
            room: [Toffee hall, Wrapping room, Factory shop]
          - text: a dentist, who comes to drum up business
            room: [Tasting room, Fizz room, Factory shop]
        security:
          - text: a strip of treacle across the floor
            room: prize
          - text: popping candy, sprinkled under the mats
            room: prize
          - text: a tongue check, for telltale colours
            room: [Factory shop, Tasting room, Factory shop]
          - text: icing sugar that shows fingerprints
            room: [Jelly moulds, Marshmallow store, Factory shop]
        complications:
          - You are stuck to the wall by your back.
          - Gobstoppers pour across the floor.
          - You have blown a bubble, and it keeps growing.
          - Wasps have noticed how sticky you are.
          - Your mouth is full when someone asks your name.
        breaks:
          - A vat boils over, and everyone runs for spoons.
          - You find a liquorice lace as long as a rope.
          - A guard loses a filling, and goes off moaning.
          - A cloud of icing sugar hides you.
          - Real chocolate! Any guard would swap a favour for it.
        form: building
        key:
          - {room: Factory shop, kind: shop, size: large, level: 0, zone: public,
             text: "The jars go up to the ceiling. The ladder whizzes along on wheels."}
          - {room: Toffee hall, kind: workshop, size: huge, level: 0, zone: public, feature: machine,
             text: "Toffee is stretched here, in long ropes. You could swing on one."}
          - {room: Fizz room, kind: lab, size: medium, level: 1, zone: staff, feature: tank,
             text: "One sniff of sherbet, and you burp for a minute."}
          - {room: Marshmallow store, kind: store, size: medium, level: 0, zone: staff,
             text: "It is silent, and soft to land in."}
          - {room: Wrapping room, kind: workshop, size: medium, level: 0, zone: public, feature: press,
             text: "The machine will wrap anything. It leaves air holes."}
          - {room: Tasting room, kind: dining, size: small, level: 1, zone: public,
             text: "The tasters wear blindfolds. You can walk right past."}
          - {room: Sprout cellar, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "So this is what goes in the soft centres. They roll well."}
          - {room: Jelly moulds, kind: kitchen, size: medium, level: 1, zone: staff,
             text: "The floor is bouncy with spills. One mould is child shaped."}
          - {room: Overall room, kind: closet, size: tiny, level: 0, zone: staff,
             text: "In a hairnet and mask, everybody looks the same."}
          - {room: Recipe room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "The door is solid mint rock. It would take a week to lick."}
          - {room: Van bay, kind: dock, size: large, level: 0, zone: secure, feature: car,
             text: "A cart shaped like a humbug waits by the ramp."}
          - {room: Pan room, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Sticky pans are piled to the roof. Shoes stick to the floor."}
        ways:
          - {way: Candy-stripe door, kind: door, room: Factory shop,
             text: "Bags are weighed going in, and again going out."}
          - {way: Sugar chute, kind: hatch, room: [Marshmallow store, Sprout cellar],
             text: "You slide in, and come out sparkling."}
          - {way: Milk door, kind: door, room: [Jelly moulds, Overall room, Marshmallow store],
             text: "It opens for churns. Some are empty."}
        odd_way: dry chocolate pipe
        aide_room: [Tasting room, Fizz room, Factory shop]
        wild_room: [Wrapping room, Toffee hall, Factory shop]
        event: The New Flavour
        occasion: Tonight {surname} unveils a new sweet. Children may come and look at it.
        pass: Admits one child. Sniffing is extra.
        cut: Cut to tall chimneys, and a smell that makes your tummy growl.
        timetable:
          - when: Weighing in
            text: "{Surname} weighs each visitor’s bag, and hands out hairnets."
            room: Factory shop
          - when: The unveiling
            text: "{Surname} shows a sweet so small that everyone must crowd round. Guards too."
            room: [Toffee hall, Tasting room, Factory shop]
          - when: Secret snack
            text: "{Surname} slips into {vault} to eat another firm’s chocolate."
            room: prize
        last_when: Setting time
        endgames:
          - for: [small]
            text: "{Surname} carries {prize} home, inside a giant chocolate egg."
            deadline: At setting time, {prize} goes inside a chocolate egg.
            room: prize
          - for: [large, beast]
            text: "{Surname} has a toffee van take {prize} to {their} house."
            deadline: At setting time, {prize} leaves with the vans.
            room: Van bay
          - for: [living]
            text: "{Surname} sets {prize} to sorting hundreds and thousands by colour."
            deadline: At setting time, {prize} gets a year of sorting sprinkles.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} seals {vault} with toffee. It sets like rock."
            deadline: At setting time, the doors are sealed with toffee.
            room: prize
        chief:
          text: the chief weigher, who can spot one missing toffee
          wants: To find a bag that is one toffee too heavy.
          knows: Warm water gets you over the treacle at {vault}.
          voice: Picks things up, and says what they weigh.
          room: Factory shop
        insider:
          text: an old toffee puller, with very long arms
          wants: To make one batch the proper way.
          knows: Can reach the inside bolt of {vault} through the letterbox.
          voice: Streeetches every word.
          room: [Toffee hall, Jelly moulds, Marshmallow store, Factory shop]
        person_lead:
          text: Find {insider} some real butter. One long arm will then unbolt {vault} for you.
          clue: an old recipe, with a note on it
          form: note
          reads: PROPER TOFFEE / Sugar. Love. BUTTER. / {Surname} won’t buy any. / For one pat, I’d open {vault} itself. {Insider}
          room: [Toffee hall, Jelly moulds, Factory shop]
        building_lead:
          text: The chocolate pipe runs from {oddroom} to {vault}. It has been empty for years, to save money.
          clue: a list of savings
          form: receipt
          reads: "SAVINGS / Real chocolate: stopped. / Pipe from {oddroom} to {vault}: now dry. / Lid for pipe: too dear."
          room: [Tasting room, Wrapping room, Factory shop]
        search: "{Chief} makes everyone stick out their tongue and turn out their pockets."
        lockdown: A giant gobstopper is rolled against the Candy-stripe door.
        getaways:
          - exit: Candy-stripe door
            for: [small, living, delivery, fixed]
            text: Leave with {load}, in the middle of a school party.
            snag: Everything you carry goes on the scales.
          - exit: Sugar chute
            for: [small, delivery, fixed]
            text: Climb the sugar chute with {load}.
            snag: A fresh load of sugar is due.
          - exit: Milk door
            for: [small, living, delivery, fixed]
            text: Clank out with {load}, among the churns.
            snag: Every cat in town is waiting.
          - exit: Van bay
            for: [small, large, living, beast, delivery, fixed]
            text: Pedal off with {load} on the humbug cart.
            snag: Children run after you, waving money.
          - exit: Factory shop
            for: [large, beast]
            text: Tie a big bow on {load}, and say that it is a special order.
            snag: "{Chief} wants to weigh it."
        troubles:
          - You are picked to taste the new sweet. It is sprout.
          - Your hairnet pings off across the room.
          - "{Aide} thinks that you are a spy from another factory."
          - "{Surname} hands you a bill for breathing in."
        caught: "{Surname} sends your grown-ups a bill for the smell. You get no pudding for a week."
