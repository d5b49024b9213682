format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    A:
      - text: Fort Keep-Out
        about: the biggest treehouse in town
        shape: block
        entrances: [Password door, Bucket lift, Hedge hole]
        rooms: [Trunk hall, Club room, Tuck shop, Lookout post, Hammock room, Comic library, Rope bridge, Pulley room, Badge workshop]
        vault: Top Secret Room
        bay: Root shed
        quarters: Chores hut
        guards:
          - text: a door keeper who keeps forgetting the password
            room: Trunk hall
          - text: two lookouts with water balloons
            room: [Lookout post, Rope bridge, Trunk hall]
          - text: a new member, desperate to impress
            room: prize
          - text: a squirrel that chatters at strangers
            room: [Rope bridge, Club room, Trunk hall]
        security:
          - text: tin cans, strung along every branch
            room: [Rope bridge, Lookout post, Trunk hall]
          - text: a bag of flour over the door
            room: prize
          - text: your own old trip-string, with your own knots
            room: prize
          - text: a badge check on every landing
            room: [Club room, Tuck shop, Trunk hall]
        complications:
          - A member knows you from school, and waves.
          - Your jumper snags on a twig, and starts to unravel.
          - Acorns rain down, and everyone looks up at you.
          - "{Surname} does your old owl hoot. You nearly answer."
          - You put your hand in tree sap, and now everything sticks.
        breaks:
          - Your old hiding place is still here.
          - A mum calls one of the guards in for tea.
          - The wind blows, and all the tin cans rattle at once.
          - A badge drops at your feet.
          - Two guards fall out over who is in charge.
        form: tower
        key:
          - {room: Trunk hall, kind: hall, size: large, level: 0, zone: public, feature: tree,
             text: "The oak grows right through the floor. There is a hollow behind it."}
          - {room: Club room, kind: meeting, size: large, level: 1, zone: public,
             text: "The rules cover one wall, in chalk. There is room for one more."}
          - {room: Tuck shop, kind: shop, size: small, level: 1, zone: public,
             text: "Everything costs three acorns. There are acorns all over the floor."}
          - {room: Lookout post, kind: control, size: small, level: 3, zone: staff, feature: telescope,
             text: "The telescope shows every guard. It leaves a ring round your eye."}
          - {room: Hammock room, kind: dormitory, size: medium, level: 2, zone: staff,
             text: "Give a hammock one spin, and the sleeper is wrapped up."}
          - {room: Comic library, kind: library, size: small, level: 2, zone: public,
             text: "Guards come here for one page, and stay for ten."}
          - {room: Rope bridge, kind: passage, size: small, level: 2, zone: public,
             text: "One good bounce sits everybody else down."}
          - {room: Pulley room, kind: plant, size: small, level: 1, zone: staff, feature: machine,
             text: "A basket goes to any floor. Someone has to wind the handle."}
          - {room: Badge workshop, kind: workshop, size: small, level: 0, zone: staff,
             text: "Blank badges, glue and glitter. Make yourself anything."}
          - {room: Top Secret Room, kind: store, size: small, level: 3, zone: secure, feature: safe,
             text: "The sign says “Nothing In Here”. A squirrel comes and goes freely."}
          - {room: Root shed, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "Wide doors open on to the lawn. A garden cart stands ready."}
          - {room: Chores hut, kind: laundry, size: medium, level: 0, zone: secure,
             text: "The club’s muddy boots end up here. Knock twice, and more are let in."}
        ways:
          - {way: Password door, kind: door, room: Trunk hall,
             text: "A slot opens, and two eyes ask for the password."}
          - {way: Bucket lift, kind: hatch, room: [Pulley room, Tuck shop, Badge workshop],
             text: "It brings up snacks. It would bring up one of you."}
          - {way: Hedge hole, kind: tunnel, hidden: true, room: [Badge workshop, Pulley room],
             text: "You made it yourselves, last summer."}
        odd_way: hollow branch
        aide_room: [Club room, Comic library, Trunk hall]
        wild_room: [Tuck shop, Comic library, Trunk hall]
        event: Joining Night
        occasion: Tonight {surname} is testing new members for the club. Any child may come and try.
        pass: Come and see if you are good enough. You probably aren’t.
        cut: Cut to a huge oak tree, with a queue of nervous children.
        timetable:
          - when: Line up
            text: "{Surname} inspects the new children. They all wear paper bags, to be mysterious."
            room: Trunk hall
          - when: The tests
            text: Everyone must hop, hoot and eat a pickle. The guards crowd round to watch.
            room: [Club room, Rope bridge, Trunk hall]
          - when: The oath
            text: "{Surname} opens {vault} to fetch the club’s special spoon."
            room: prize
        last_when: Ladders up
        endgames:
          - for: [small]
            text: "{Surname} winds {prize} up to the very top twig, and cuts the string."
            deadline: At ladders up, {prize} goes to the top of the tree.
            room: prize
          - for: [large, beast]
            text: "{Surname}’s dad tows {prize} off to a locked barn."
            deadline: At ladders up, a trailer is coming for {prize}.
            room: Root shed
          - for: [living]
            text: "{Surname} makes {prize} take the club oath. It means chores for a year."
            deadline: At ladders up, {prize} must swear to a year of chores.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} ties {vault} shut with a secret knot."
            deadline: At ladders up, the fort shuts for the winter.
            room: prize
        chief:
          text: the club’s Head of Keeping Out, aged ten
          wants: To use the big net, just once.
          knows: The knot on {vault} is only a bow.
          voice: Says “Halt!” even to friends.
          room: [Lookout post, Trunk hall]
        insider:
          text: the club’s lowest member, who winds the lift
          wants: To join a crew where people take turns.
          knows: The guards never look inside the snack basket.
          voice: Puffs between words.
          room: [Pulley room, Badge workshop, Tuck shop, Trunk hall]
        person_lead:
          text: "{Insider} takes snacks to {vault}. Offer a place in your crew, and you can go too."
          clue: a very unfair rota
          form: rota
          reads: "Winding: {insider} / Sweeping: {insider} / Snacks to {vault}: {insider} / Being in charge: {surname}"
          room: [Club room, Tuck shop, Trunk hall]
        building_lead:
          text: A hollow branch joins {oddroom} to {vault}. It is full of the squirrel’s nuts.
          clue: a nature project about squirrels
          form: plan
          reads: MY SQUIRREL / It goes in at {oddroom}. / It comes out in {vault}! / The hole is as wide as me.
          room: [Comic library, Badge workshop, Trunk hall]
        search: "{Chief} lifts the paper bags, one by one."
        lockdown: A plank drops across the Password door.
        getaways:
          - exit: Password door
            for: [small, living, delivery, fixed]
            text: Fail the club test on purpose, and get thrown out with {load}.
            snag: You might pass by mistake.
          - exit: Bucket lift
            for: [small, delivery, fixed]
            text: Ride the bucket down with {load}.
            snag: The snacks are on their way up.
          - exit: Hedge hole
            for: [small, living, delivery, fixed]
            text: Crawl through the hedge with {load}.
            snag: "{Surname} remembers this hole too."
          - exit: Root shed
            for: [small, large, living, beast, delivery, fixed]
            text: Rumble across the lawn with {load} on the garden cart.
            snag: The sprinkler has just come on.
          - exit: Trunk hall
            for: [large, beast]
            text: Say that moving {load} outside is your joining test.
            snag: "{Chief} comes along to give marks."
        troubles:
          - It is your turn to eat the pickle.
          - Your paper bag has slipped, and the eye holes are at the back.
          - "{Aide} asks you to spy on the other new children."
          - You are made Guard of the Week, on the spot.
        caught: "{Surname} tells your grown-ups, with actions. You must rake up every leaf from that oak."
