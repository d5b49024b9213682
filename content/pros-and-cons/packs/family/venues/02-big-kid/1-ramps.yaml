format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "2":
      - text: the Ramps
        about: a skate park for big kids only
        shape: court
        entrances: [Big gate, Drain pipe, Loose fence]
        rooms: [Front yard, Half-pipe, The Bowl, Snack van, Paint wall, Sofa corner, Wheel workshop, Plaster hut, DJ tower]
        vault: Loot locker
        bay: Ramp cave
        quarters: Helmet hut
        guards:
          - text: a gate keeper with nearly a moustache
            room: Front yard
          - text: skaters who circle like sharks
            room: [Half-pipe, The Bowl, Front yard]
          - text: a big kid who never looks up from a phone
            room: prize
          - text: a lookout with a fringe over both eyes
            room: [DJ tower, Sofa corner, Front yard]
        security:
          - text: a bike lock with a rude word for a code
            room: prize
          - text: crushed cans all over the ground
            room: prize
          - text: a height check, done with a stick
            room: Front yard
          - text: a speaker that makes everyone shout
            room: [DJ tower, Half-pipe, Front yard]
        complications:
          - You step on a skateboard, and off you go.
          - A big kid picks you up by the hood.
          - Your voice goes squeaky at the wrong moment.
          - You lean on wet paint.
          - Your own big cousin is here, and sees you.
        breaks:
          - You fall over so well that they think it was a trick.
          - Somebody’s mum arrives, and all the big kids hide.
          - A huge hoodie has been left on a rail.
          - A spare board rolls up to your feet.
          - Two guards are busy doing their hair.
        form: compound
        key:
          - {room: Front yard, kind: yard, size: large, level: 0, zone: public,
             text: "A line on the wall shows how tall you must be. It rubs off."}
          - {room: Half-pipe, kind: gym, size: huge, level: 0, zone: public,
             text: "Whatever rolls down one side comes up the other."}
          - {room: The Bowl, kind: yard, size: large, level: 0, zone: public,
             text: "It is easy to slide into. Getting out takes a run-up."}
          - {room: Snack van, kind: shop, size: small, level: 0, zone: public, feature: car,
             text: "The owner likes small children best. You may hide under the counter."}
          - {room: Paint wall, kind: gallery, size: medium, level: 0, zone: public,
             text: "Everyone’s nickname is here. One wet patch is just your height."}
          - {room: Sofa corner, kind: lounge, size: medium, level: 0, zone: staff,
             text: "The big kids slump here. They take ages to get up."}
          - {room: Wheel workshop, kind: workshop, size: small, level: 0, zone: staff,
             text: "There is a drawer of loose ball bearings. They roll everywhere."}
          - {room: Plaster hut, kind: clinic, size: small, level: 0, zone: staff,
             text: "Anyone with a bandage gets respect. Help yourself."}
          - {room: DJ tower, kind: control, size: small, level: 1, zone: staff,
             text: "Stop the music, and every skater falls over."}
          - {room: Loot locker, kind: store, size: small, level: 0, zone: secure, feature: safe,
             text: "It smells of old trainers. The hinges are only tied on."}
          - {room: Ramp cave, kind: garage, size: large, level: 0, zone: secure,
             text: "It booms when a skater goes over. Nobody hears anything else."}
          - {room: Helmet hut, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Sweaty pads are piled to the roof. The guards stay outside."}
        ways:
          - {way: Big gate, kind: gate, room: Front yard,
             text: "It costs one sweet to get in, and two to get out."}
          - {way: Drain pipe, kind: tunnel, room: [The Bowl, Wheel workshop],
             text: "It is dry, and too narrow for big kids."}
          - {way: Loose fence, kind: gate, hidden: true, room: [Wheel workshop, Plaster hut, Sofa corner],
             text: "One plank swings sideways. The little ones all know."}
        odd_way: gap under the ramps
        aide_room: [Sofa corner, Wheel workshop, Front yard]
        wild_room: [Snack van, Paint wall, Front yard]
        event: The Big Trick Contest
        occasion: Tonight is the trick contest. {Surname} always wins, and has ordered everyone to come and clap.
        pass: Come and clap, or else. Little kids stand at the back.
        cut: Cut to a tall fence, and the rumble of wheels.
        timetable:
          - when: Warm-up
            text: "{Surname} takes a sweet from everyone who comes in."
            room: Front yard
          - when: First round
            text: Helmets and pads go on. Nobody can tell who is who.
            room: [Half-pipe, The Bowl, Front yard]
          - when: The big jump
            text: "{Surname} hides in {vault}, too scared to try it. The guards are sent off."
            room: prize
        last_when: Street lights
        endgames:
          - for: [small]
            text: "{Surname} straps {prize} to a bike, and pedals off for good."
            deadline: When the street lights come on, {prize} leaves with {surname}.
            room: Front yard
          - for: [large, beast]
            text: "{Surname} has the big kids take {prize} to a den in another town."
            deadline: When the street lights come on, {prize} leaves town.
            room: Ramp cave
          - for: [living]
            text: "{Surname} names {prize} Ramp Sweeper, for the whole summer."
            deadline: By dark, {prize} will be stuck there all summer.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has the heaviest ramp dragged across the door of {vault}."
            deadline: At dark, the park is chained up for the holidays.
            room: prize
        chief:
          text: the tallest kid in town, who is only eleven
          wants: To be treated as eleven for once.
          knows: The code for {vault} is BUM.
          voice: Talks in a deep voice that keeps cracking.
          room: [Sofa corner, Front yard]
        insider:
          text: a small skater who is better than all of them
          wants: A turn in the contest.
          knows: Oils the lock on {vault}, and is left alone to do it.
          voice: Says “Easy” about everything.
          room: [Wheel workshop, Plaster hut, Front yard]
        person_lead:
          text: Get {insider} into the contest. Every guard will leave {vault} to stare.
          clue: an entry list with one name scribbled out
          form: rota
          reads: TRICK CONTEST / 1. {Surname} / 2. {Surname} again / NOT {insider}. Too good. Even the guards stop to watch.
          room: [Paint wall, Snack van, Front yard]
        building_lead:
          text: There is a gap under the ramps, from {oddroom} to {vault}. Lie on a board, and roll.
          clue: a note about a lost ball
          form: note
          reads: Ball went under at {oddroom}. / Came out in {vault}. / None of us fits. Don’t tell the little kids.
          room: [Sofa corner, Snack van, Front yard]
        search: "{Chief} goes round with the stick, measuring everybody."
        lockdown: Twenty bikes are piled against the Big gate.
        getaways:
          - exit: Big gate
            for: [small, living, delivery, fixed]
            text: Stroll out with {load}, saying “Whatever”.
            snag: You need two sweets each to get out.
          - exit: Drain pipe
            for: [small, delivery, fixed]
            text: Scoot down the pipe with {load}.
            snag: It ends in a big puddle.
          - exit: Loose fence
            for: [small, living, delivery, fixed]
            text: Swing the plank, and squeeze out with {load}.
            snag: A queue of little ones is squeezing in.
          - exit: Ramp cave
            for: [small, large, living, beast, delivery, fixed]
            text: Hop on skateboards with {load}, and roll down the back lane.
            snag: The lane gets steeper and steeper.
          - exit: Front yard
            for: [large, beast]
            text: Go right through the crowd with {load}, and call it your trick.
            snag: They want to see it again.
        troubles:
          - Your name is called. You are next on the ramp.
          - "{Surname} sees that you are not clapping."
          - "{Aide} makes you hold everybody’s coats."
          - A runaway board is following you about.
        caught: "{Surname} makes you sit on the fence until your grown-ups come. Then it is a week of washing up."
