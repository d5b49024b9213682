format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: Rosette Cottage
        about: a pretty house with very high hedges
        shape: ell
        entrances: [Rose arch, Cat flap, Compost gate]
        rooms: [Porch, Best parlour, Show kitchen, Glasshouse, Gnome garden, Jam pantry, Spy attic, Slug farm, Sewing room]
        vault: Trophy room
        bay: Marrow shed
        quarters: Scullery
        guards:
          - text: a gardener who is sworn to secrecy
            room: [Glasshouse, Gnome garden, Porch]
          - text: the Fattest Cat, who lies across doorways
            room: prize
          - text: a neighbour behind a twitching curtain
            room: [Spy attic, Best parlour, Porch]
          - text: a niece, handing round sandwiches and watching
            room: Porch
        security:
          - text: a gnome that whistles when you pass
            room: [Gnome garden, Porch]
          - text: bird netting, strung at child height
            room: prize
          - text: wind chimes on the door
            room: prize
          - text: cream carpet that shows every mark
            room: [Best parlour, Porch]
        complications:
          - You knock a petal off the best rose.
          - The hose wakes up, and thrashes about.
          - A slug is climbing your leg.
          - You are given a cup of tea to hold, and it rattles.
          - The cat sits on you. You can’t get up.
        breaks:
          - A greenfly is spotted, and everyone panics.
          - A van arrives with secret shopping, and {surname} runs to hide it.
          - A guest starts a very long story.
          - The cat moves, for the first time today.
          - There is a spare gnome hat on the path.
        form: building
        key:
          - {room: Porch, kind: hall, size: medium, level: 0, zone: public,
             text: "Winners’ ribbons cover every wall. They flutter when a door opens anywhere."}
          - {room: Best parlour, kind: lounge, size: large, level: 0, zone: public, feature: fire,
             text: "The sofa has plastic covers. Anyone who sits slides off."}
          - {room: Show kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The oven still has its wrapping on. It is a fine hiding place."}
          - {room: Glasshouse, kind: greenhouse, size: large, level: 0, zone: public,
             text: "The marrows have blankets and a radio. Change the station, and guards come."}
          - {room: Gnome garden, kind: garden, size: large, level: 0, zone: public, feature: fountain,
             text: "There are sixty gnomes. Put on a pointy hat, and be sixty-one."}
          - {room: Jam pantry, kind: store, size: small, level: 0, zone: staff,
             text: "Shop labels are soaking off in a bowl. That would make good proof."}
          - {room: Spy attic, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "A telescope points at every garden in the village."}
          - {room: Slug farm, kind: stable, size: small, level: -1, zone: staff, feature: tank,
             text: "The lid is loose. Nobody can run on slugs."}
          - {room: Sewing room, kind: workshop, size: small, level: 1, zone: staff,
             text: "A drawer is full of judges’ badges, all home-made."}
          - {room: Trophy room, kind: gallery, size: medium, level: 1, zone: secure,
             text: "The cups are stacked in a pyramid. Don’t take a bottom one."}
          - {room: Marrow shed, kind: garage, size: large, level: 0, zone: secure,
             text: "A padded cart stands here, for moving giant vegetables."}
          - {room: Scullery, kind: laundry, size: medium, level: 0, zone: secure,
             text: "It reeks of silver polish. Dirty dishes come in through a hatch."}
        ways:
          - {way: Rose arch, kind: gate, room: Porch,
             text: "Guests must say something nice about the roses."}
          - {way: Cat flap, kind: hatch, room: [Show kitchen, Jam pantry],
             text: "It was made for the Fattest Cat winner."}
          - {way: Compost gate, kind: gate, hidden: true, room: [Gnome garden, Glasshouse, Slug farm],
             text: "It is behind the heap. Secret shopping comes in this way."}
        odd_way: old apple chute
        aide_room: [Best parlour, Spy attic, Porch]
        wild_room: [Gnome garden, Glasshouse, Porch]
        event: Supper for the Judges
        occasion: The village show is tomorrow. Tonight {surname} is buttering up the judges, with children as waiters.
        pass: "Wanted: small, clean waiters. You may lick one spoon."
        cut: Cut to a cottage so pretty that it looks smug.
        timetable:
          - when: Nibbles
            text: "{Surname} greets the judges with presents. Anyone with a plate can go anywhere."
            room: Porch
          - when: Garden tour
            text: "{Surname} shows off by torchlight. The guards go along, to stop people touching."
            room: [Glasshouse, Gnome garden, Porch]
          - when: Pudding
            text: "{Surname} nips into {vault}, to take a shop trifle out of its box."
            room: prize
        last_when: Goodnight
        endgames:
          - for: [small]
            text: "{Surname} wheels {prize} off to a secret potting shed."
            deadline: Once the judges leave, {prize} goes to a secret shed.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} carted off to a secret allotment."
            deadline: Once the judges leave, a cart is coming for {prize}.
            room: Marrow shed
          - for: [living]
            text: "{Surname} puts {prize} on marrow watch, every night until autumn."
            deadline: Once the judges leave, {prize} starts months of marrow watch.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} sets a hive of bees by the door of {vault}."
            deadline: Once the judges leave, nobody gets past the hedge again.
            room: prize
        chief:
          text: a retired scarecrow maker, who stands very still
          wants: To scare something bigger than a crow.
          knows: The wind chimes on {vault} come off with one hook.
          voice: Says nothing for ages, then “Boo”.
          room: [Gnome garden, Porch]
        insider:
          text: the delivery driver, who knows where it all comes from
          wants: To stop having to deliver in disguise.
          knows: Leaves the secret shopping in {vault}, with no questions asked.
          voice: Talks from behind a false beard.
          room: [Show kitchen, Jam pantry, Slug farm, Porch]
        person_lead:
          text: "{Insider} is sick of sneaking. Offer to carry the secret shopping into {vault}."
          clue: a supermarket bill
          form: receipt
          reads: "1 trifle, “home-made” / 12 jams, labels off / Take to {vault}. DO NOT BE SEEN. / Driver: {insider}"
          room: [Jam pantry, Show kitchen, Porch]
        building_lead:
          text: An old apple chute links {oddroom} to {vault}. It still has some apples in.
          clue: a cutting from Lovely Homes
          form: clipping
          reads: A COTTAGE WITH SECRETS / Apples once rolled from {oddroom} to {vault}. / “I hide the hole with a tea towel,” laughs {surname}.
          room: [Best parlour, Sewing room, Porch]
        search: "{Chief} counts the waiters, and then counts the gnomes."
        lockdown: A prickly rose is tied across the Rose arch.
        getaways:
          - exit: Rose arch
            for: [small, living, delivery, fixed]
            text: Help a sleepy judge to the car, and bring {load}.
            snag: The judge wants to give you marks.
          - exit: Cat flap
            for: [small, delivery, fixed]
            text: Push {load} through the cat flap, and follow.
            snag: The cat is stuck in it.
          - exit: Compost gate
            for: [small, living, delivery, fixed]
            text: Creep round the compost with {load}.
            snag: The heap is soft, and you sink.
          - exit: Marrow shed
            for: [small, large, living, beast, delivery, fixed]
            text: Wheel {load} away on the padded cart, under a marrow blanket.
            snag: A judge wants a peek at the marrow.
          - exit: Porch
            for: [large, beast]
            text: Say that {load} is a present for the judges, and head for their car.
            snag: The judges are delighted, and want it.
        troubles:
          - A judge asks you who really made the pie.
          - You are handed a wobbling tower of plates.
          - "{Aide} wants you to sing for the guests."
          - "{Surname} counts the sausage rolls, and looks at your cheeks."
        caught: "{Surname} tells the whole village before breakfast. You polish every cup, until you can see your sorry faces."
