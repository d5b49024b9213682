format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: Scrap Castle
        about: a huge den made of junk
        shape: court
        entrances: [Drawbridge, Washing machine, Wardrobe door]
        rooms: [Tyre yard, Throne room, Old bus, Fridge maze, Mattress pit, Crane cab, Bath pond, Caravan, Pram store]
        vault: Loot cupboard
        bay: Lorry shed
        quarters: Sorting shed
        guards:
          - text: big kids in saucepan helmets
            room: Tyre yard
          - text: a yard dog called Fang, who has no teeth
            room: prize
          - text: a lookout with two toilet rolls for binoculars
            room: [Crane cab, Mattress pit, Tyre yard]
          - text: a sidekick on a bike with no saddle
            room: [Fridge maze, Old bus, Tyre yard]
        security:
          - text: hubcaps that clang like gongs
            room: [Fridge maze, Tyre yard]
          - text: a car alarm, wired to the door
            room: prize
          - text: a moat of cold baked beans
            room: prize
          - text: wing mirrors, set to see round corners
            room: [Crane cab, Throne room, Tyre yard]
        complications:
          - A pile of pans begins to slide.
          - A spring catches in your trousers.
          - You are covered in rust, and leave orange prints.
          - A frog jumps down your neck.
          - The thing you are hiding behind gets carried off.
        breaks:
          - You find a saucepan helmet in your size.
          - Fang wants to be your friend.
          - A guard’s helmet slips down and sticks.
          - The very thing you need is lying on a heap.
          - A dustbin lid makes a perfect sledge.
        form: compound
        key:
          - {room: Tyre yard, kind: yard, size: large, level: 0, zone: public, feature: crates,
             text: "The tyres are stacked in towers. One of you fits in each."}
          - {room: Throne room, kind: hall, size: large, level: 0, zone: public, feature: throne,
             text: "The throne is a dentist’s chair. A pedal tips it right back."}
          - {room: Old bus, kind: dining, size: medium, level: 0, zone: public,
             text: "The big kids eat here. The bell still works, and they all stand up."}
          - {room: Fridge maze, kind: passage, size: medium, level: 0, zone: public,
             text: "The doors are all off. The magnets spell out directions."}
          - {room: Mattress pit, kind: gym, size: medium, level: 0, zone: public,
             text: "You can jump from anywhere and land here. It goes “boing”."}
          - {room: Crane cab, kind: control, size: small, level: 1, zone: staff, feature: machine,
             text: "The magnet is only strong enough for keys and lunchboxes."}
          - {room: Bath pond, kind: pool, size: medium, level: 0, zone: public,
             text: "Six baths full of frogs. The guards hate frogs."}
          - {room: Caravan, kind: lounge, size: small, level: 0, zone: staff,
             text: "{Surname}’s uncle owns the yard, and naps here. He hates bullies."}
          - {room: Pram store, kind: store, size: small, level: 0, zone: staff,
             text: "Twenty old prams, and one has all its wheels."}
          - {room: Loot cupboard, kind: closet, size: small, level: 1, zone: secure, feature: safe,
             text: "It is made of school lockers. One has no back."}
          - {room: Lorry shed, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The lorry has no engine. The ramp behind it leads to the lane."}
          - {room: Sorting shed, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Nuts go in one bucket and bolts in another. Either makes a fine crash."}
        ways:
          - {way: Drawbridge, kind: gate, room: Tyre yard,
             text: "It is a garage door on ropes. It comes down for presents."}
          - {way: Washing machine, kind: hatch, hidden: true, room: [Fridge maze, Pram store],
             text: "It is built into the wall, and open at both ends."}
          - {way: Wardrobe door, kind: door, room: [Pram store, Caravan, Fridge maze],
             text: "It looks like junk. Push past the coats."}
        odd_way: long tin pipe
        aide_room: [Throne room, Old bus, Tyre yard]
        wild_room: [Bath pond, Mattress pit, Tyre yard]
        event: The Crowning
        occasion: Tonight {surname} will be crowned Boss of the Street. Every child must come and bow.
        pass: Come and bow to your Boss. Bring a present. Not socks.
        cut: Cut to a wall of old fridges, with a pair of pants for a flag.
        timetable:
          - when: Presents
            text: "{Surname} sits while the children file past. Anyone with a parcel gets in."
            room: [Throne room, Tyre yard]
          - when: The feast
            text: The guards stuff themselves with other people’s crisps. They slow right down.
            room: [Old bus, Tyre yard]
          - when: Robes on
            text: "{Surname} opens {vault}, and spends ages putting on a curtain."
            room: prize
        last_when: The crown
        endgames:
          - for: [small]
            text: "{Surname} moves {prize} to a secret den, deep in the junk."
            deadline: After the crowning, {prize} gets a secret home.
            room: prize
          - for: [large, beast]
            text: The scrap lorry calls, to move {prize} to {surname}’s shed.
            deadline: After the crowning, {prize} goes to a secret shed.
            room: Lorry shed
          - for: [living]
            text: "{Surname} makes {prize} the Royal Servant, with no days off."
            deadline: At the crowning, {prize} becomes the Royal Servant.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} tips a heap of bedsteads across the door of {vault}."
            deadline: After the crowning, the drawbridge goes up for good.
            room: prize
        chief:
          text: the Captain of the Guard, in a dustbin
          wants: To get out of the dustbin for a bit.
          knows: The car alarm on {vault} stops if you kick it.
          voice: Booms, and turns round very slowly.
          room: Tyre yard
        insider:
          text: the little kid who built the whole castle
          wants: A sign saying who built it.
          knows: Every wall here has one bolt that makes it fall down.
          voice: Pats things, and says “Nice bit of tin”.
          room: [Pram store, Crane cab, Fridge maze, Tyre yard]
        person_lead:
          text: Admire {insider}’s building work. You will be shown the bolt that opens {vault}.
          clue: a cross note on a wall
          form: note
          reads: I built this. NOT {surname}. / I even built {vault}. / I could unbuild it, too. / {Insider}
          room: [Fridge maze, Old bus, Tyre yard]
        building_lead:
          text: A long tin pipe runs from {oddroom} to {vault}. It makes every giggle louder.
          clue: a plan on a cereal box
          form: plan
          reads: "BOSS’S ESCAPE PIPE / From {vault} to {oddroom}. / Problem: Boss does not fit."
          room: [Throne room, Caravan, Tyre yard]
        search: "{Chief} bangs on every hiding place with a spoon."
        lockdown: The Drawbridge creaks up.
        getaways:
          - exit: Drawbridge
            for: [small, living, delivery, fixed]
            text: Back out with {load}, bowing all the way.
            snag: You can’t see where you are going.
          - exit: Washing machine
            for: [small, delivery, fixed]
            text: Post {load} through the washing machine, and follow.
            snag: The drum still spins.
          - exit: Wardrobe door
            for: [small, living, delivery, fixed]
            text: Push through the coats with {load}.
            snag: The hangers jangle like mad.
          - exit: Lorry shed
            for: [small, large, living, beast, delivery, fixed]
            text: Trundle down the ramp with {load}, on pram wheels.
            snag: Fang wants to come too, and barks.
          - exit: Tyre yard
            for: [large, beast]
            text: Lead a royal parade with {load}, and just keep going.
            snag: The whole parade follows you home.
        troubles:
          - It is your turn to bow, and {surname} looks hard at you.
          - You are picked to carry the end of the curtain.
          - "{Aide} shakes your present, and wants to open it."
          - The crown rolls away, and stops at your feet.
        caught: "{Surname} tells your grown-ups that you made the mess. You sort nuts from bolts for a week."
