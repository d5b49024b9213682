format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    Q:
      - text: Doily House
        about: where children must sit still
        shape: ell
        entrances: [Front door, Pantry window, Garden door]
        rooms: [Front hall, Best room, Dining room, Kitchen, Spare bedroom, Pink bathroom, Attic, Conservatory, Stair cupboard]
        vault: Box room
        bay: Garage
        quarters: Back scullery
        guards:
          - text: aunts who pinch cheeks
            room: [Front hall, Best room, Front hall]
          - text: a yappy dog in a knitted coat
            room: prize
          - text: an uncle with a very long story
            room: [Dining room, Conservatory, Front hall]
          - text: a cousin who tells on everyone
            room: [Spare bedroom, Pink bathroom, Front hall]
        security:
          - text: a plastic carpet cover that crackles
            room: Front hall
          - text: a hair, stuck across the door
            room: prize
          - text: a stair that groans like a cow
            room: prize
          - text: ornaments, set out to the millimetre
            room: [Best room, Conservatory, Front hall]
        complications:
          - A china cat starts to topple.
          - An aunt spits on a hanky, and comes for your face.
          - You are caught up in somebody’s knitting.
          - The sprouts in your pocket start to leak.
          - Your smart shoes squeak.
        breaks:
          - The grown-ups start arguing about the best road.
          - The baby does something, and everyone goes to look.
          - Great-Uncle winks, and drops a key.
          - The dog is sick on the best rug.
          - You are sent to fetch more chairs, from anywhere.
        form: building
        key:
          - {room: Front hall, kind: hall, size: medium, level: 0, zone: public,
             text: "Coats are heaped on the stairs. You could live under them."}
          - {room: Best room, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "Two hundred china cats watch you. None is stuck down."}
          - {room: Dining room, kind: dining, size: large, level: 0, zone: public,
             text: "The children’s table is behind the door. Nobody checks it."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "The sprouts have been boiling since Monday. The steam is thick."}
          - {room: Spare bedroom, kind: bedroom, size: small, level: 1, zone: staff,
             text: "The wardrobe is full of fur coats and mothballs. No snow, sadly."}
          - {room: Pink bathroom, kind: bath, size: small, level: 1, zone: public,
             text: "It is the only door that you may lock. The pipes carry voices."}
          - {room: Attic, kind: store, size: medium, level: 1, zone: staff, feature: crates,
             text: "Here are photos of {surname} as a naughty child."}
          - {room: Conservatory, kind: greenhouse, size: medium, level: 0, zone: public,
             text: "A great-uncle dozes among the ferns. He sees all, and never tells."}
          - {room: Stair cupboard, kind: closet, size: tiny, level: 0, zone: staff,
             text: "The fuse box is here, and a very loud hoover."}
          - {room: Box room, kind: store, size: small, level: 1, zone: secure, feature: crates,
             text: "Other people’s presents fill it, still wrapped."}
          - {room: Garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The car has never been out in the rain. A tea trolley stands beside it."}
          - {room: Back scullery, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Doilies are starched here. They are stiff enough to throw."}
        ways:
          - {way: Front door, kind: door, room: Front hall,
             text: "Everyone is told how they have grown."}
          - {way: Pantry window, kind: window, room: [Kitchen, Stair cupboard],
             text: "It is left open to cool the jelly."}
          - {way: Garden door, kind: door, room: [Conservatory, Kitchen],
             text: "It opens for anyone who needs some fresh air."}
        odd_way: old serving lift
        aide_room: [Best room, Dining room, Front hall]
        wild_room: [Conservatory, Attic, Front hall]
        event: The Family Dinner
        occasion: Tonight the whole family must dine with {surname}. There are so many cousins that friends won’t be noticed.
        pass: Dinner at six. Children will be seen, and not heard.
        cut: Cut to a net curtain, twitching.
        timetable:
          - when: Coats off
            text: "{Surname} checks fingernails. Nobody is sure whose children are whose."
            room: Front hall
          - when: Dinner
            text: "{Surname} carves, very thinly. No grown-up may leave the table."
            room: [Dining room, Front hall]
          - when: Holiday slides
            text: The lights go off. {Surname} goes to {vault} for the next nine boxes.
            room: prize
        last_when: Home time
        endgames:
          - for: [small]
            text: "{Surname} puts {prize} away “for best”, and won’t say where."
            deadline: At home time, {prize} gets hidden away.
            room: prize
          - for: [large, beast]
            text: "{Surname} has a cousin tow {prize} to {their} secret barn."
            deadline: At home time, {prize} goes to a secret barn.
            room: Garage
          - for: [living]
            text: "{Surname} tells everyone that {prize} would love to stay all summer."
            deadline: By home time, {prize} will be staying all summer.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} locks {vault}, and drops the key down {their} vest."
            deadline: After home time, you won’t be asked back for a year.
            room: prize
        chief:
          text: the oldest relative, who can hear a sweet unwrap
          wants: To find a child doing something, and stop it.
          knows: The hair across {vault} can be licked and stuck back.
          voice: Says “In my day” about everything.
          room: [Best room, Front hall]
        insider:
          text: a teenage cousin, who was once just like you
          wants: To be let off the piano piece.
          knows: Got into {vault} years ago, and remembers how.
          voice: Mumbles, from inside a hood.
          room: [Spare bedroom, Attic, Conservatory, Front hall]
        person_lead:
          text: Take {insider}’s turn at the piano. You will be taught the trick of the lock on {vault}.
          clue: tonight’s programme
          form: rota
          reads: "AFTER DINNER / Piano: {insider} / (Save me. I know how to open {vault}. I will tell ANYONE.)"
          room: [Best room, Dining room, Front hall]
        building_lead:
          text: An old serving lift links {oddroom} to {vault}. It has been wallpapered over.
          clue: a decorator’s bill
          form: receipt
          reads: Papering over one hatch in {oddroom}. / Same again in {vault}. / Lift left inside. Still works. / Do not poke the roses.
          room: [Attic, Stair cupboard, Front hall]
        search: "{Chief} lines up the children for a photo, and names each one."
        lockdown: The chain goes on the Front door.
        getaways:
          - exit: Front door
            for: [small, living, delivery, fixed]
            text: Leave with {load} during the long goodbyes.
            snag: Everyone must be hugged first.
          - exit: Pantry window
            for: [small, delivery, fixed]
            text: Slither out of the window with {load}.
            snag: The jelly is on the sill.
          - exit: Garden door
            for: [small, living, delivery, fixed]
            text: Go to look at the garden, with {load}.
            snag: An uncle comes too, to talk about lawns.
          - exit: Garage
            for: [small, large, living, beast, delivery, fixed]
            text: Rattle down the drive with {load} on the tea trolley.
            snag: The family’s cars are parked nose to tail.
          - exit: Front hall
            for: [large, beast]
            text: Pile coats on {load}, and help to carry them out.
            snag: People keep taking their coats.
        troubles:
          - You must finish your sprouts before you get down.
          - Someone asks which side of the family you are on.
          - "{Aide} is told to sit next to you."
          - You are made to try on a scratchy jumper.
        caught: "{Surname} says “Well!” and the whole family tuts. You wash up after forty people, then write a thank-you letter."
