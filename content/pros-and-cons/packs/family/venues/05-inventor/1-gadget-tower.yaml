format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "5":
      - text: Gadget Tower
        about: a tall house full of wonky machines
        shape: block
        entrances: [Talking door, Parcel tube, Robot flap]
        rooms: [Welcome hall, Showroom, Bubble lab, Upside-down room, Breakfast machine, Mistake store, Drawing office, Plug room, Weather deck]
        vault: Idea safe
        bay: Test hangar
        quarters: Oiling room
        guards:
          - text: a robot that can only turn left
            room: [Welcome hall, Showroom, Welcome hall]
          - text: a hoover that hunts by crumbs
            room: [Breakfast machine, Showroom, Welcome hall]
          - text: a pair of eyes on a long spring
            room: prize
          - text: a helper whose hair is still smoking
            room: [Bubble lab, Drawing office, Welcome hall]
        security:
          - text: light beams that play a note when broken
            room: prize
          - text: a doormat that guesses your name
            room: Welcome hall
          - text: a big glove that points at strangers
            room: prize
          - text: stairs that turn into a slide
            room: [Upside-down room, Weather deck, Welcome hall]
        complications:
          - A machine starts brushing your teeth.
          - Your hair stands on end, and stays there.
          - A magnet has got your zip.
          - You press something, and now you are blue.
          - A small robot thinks that you are its mother.
        breaks:
          - A robot’s battery runs down, halfway through “Halt”.
          - Something goes bang upstairs, and the guards go to see.
          - A cardboard box makes you look just like a robot.
          - You find the remote control.
          - A gadget works properly, and everyone is too amazed to move.
        form: tower
        key:
          - {room: Welcome hall, kind: hall, size: large, level: 0, zone: public, feature: machine,
             text: "A machine takes your coat, and sometimes your jumper."}
          - {room: Showroom, kind: gallery, size: large, level: 1, zone: public,
             text: "Every gadget has a big red button. None has a label."}
          - {room: Bubble lab, kind: lab, size: medium, level: 1, zone: staff, feature: tank,
             text: "The bubbles are big enough to stand in. They last a minute."}
          - {room: Upside-down room, kind: lounge, size: medium, level: 2, zone: public,
             text: "The chairs are on the ceiling. Guards get dizzy here."}
          - {room: Breakfast machine, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "It throws toast at anyone who says “Morning”."}
          - {room: Mistake store, kind: store, size: medium, level: -1, zone: staff,
             text: "Failed gadgets are piled here. Each works once."}
          - {room: Drawing office, kind: office, size: small, level: 2, zone: staff,
             text: "The plans are all in crayon. The robots build whatever is in the tray."}
          - {room: Plug room, kind: plant, size: small, level: -1, zone: staff,
             text: "Ninety plugs share one socket."}
          - {room: Weather deck, kind: deck, size: medium, level: 3, zone: public, feature: telescope,
             text: "A dial makes fog indoors. It is stuck on “a bit”."}
          - {room: Idea safe, kind: vault, size: small, level: 3, zone: secure, feature: safe,
             text: "The door asks riddles. It only knows three."}
          - {room: Test hangar, kind: garage, size: large, level: 0, zone: secure, feature: aircraft,
             text: "A hover-trolley floats by the doors. It has no steering."}
          - {room: Oiling room, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Robots queue here to be polished. Join the queue, and you get in."}
        ways:
          - {way: Talking door, kind: door, room: Welcome hall,
             text: "It asks if you are a burglar, and believes you."}
          - {way: Parcel tube, kind: hatch, room: [Mistake store, Breakfast machine, Plug room],
             text: "It sucks in anything with a stamp on."}
          - {way: Robot flap, kind: door, room: [Breakfast machine, Plug room, Mistake store],
             text: "It opens for anything that beeps."}
        odd_way: sock delivery tube
        aide_room: [Drawing office, Bubble lab, Welcome hall]
        wild_room: [Showroom, Upside-down room, Welcome hall]
        event: The Grand Switching-On
        occasion: Tonight {surname} shows off a year of new gadgets. Children are wanted, for testing.
        pass: Admits one tester. Eyebrows usually grow back.
        cut: Cut to a crooked tower, with green smoke coming from the top.
        timetable:
          - when: Goggles on
            text: "{Surname} gives everyone goggles and a white coat. You all look like staff."
            room: Welcome hall
          - when: The big demo
            text: "{Surname} pulls a lever, and every light goes out for two minutes."
            room: [Showroom, Bubble lab, Welcome hall]
          - when: Repairs
            text: "{Surname} runs to {vault} for a spare fuse, trailing smoke."
            room: prize
        last_when: Countdown
        endgames:
          - for: [small]
            text: "{Surname} flies off with {prize}, by jet pack."
            deadline: At the countdown, {prize} flies off with {surname}.
            room: prize
          - for: [large, beast]
            text: A giant balloon floats {prize} gently off to {surname}’s island.
            deadline: At the countdown, a balloon will carry {prize} away.
            room: Test hangar
          - for: [living]
            text: "{Surname} puts {prize} in charge of winding nine hundred clockwork mice."
            deadline: At the countdown, {prize} gets a job that never ends.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} switches on a force field round {vault}. No child can pass."
            deadline: At the countdown, a force field goes up for good.
            room: prize
        chief:
          text: a guard robot, made from a fridge
          wants: To be told “Good robot”.
          knows: The beams at {vault} switch off if you play “Twinkle, Twinkle”.
          voice: Hums, and lights up inside when talking.
          room: [Showroom, Welcome hall]
        insider:
          text: the cleaner, who mends everything in secret
          wants: To see {surname} admit who really fixes things.
          knows: Every machine here stops if you tickle it underneath.
          voice: Says “That’ll be the sprocket”.
          room: [Plug room, Breakfast machine, Mistake store, Welcome hall]
        person_lead:
          text: Say thank you to {insider}, as nobody ever has. You get the remote for {vault}.
          clue: a repair ticket
          form: receipt
          reads: "Door of {vault}: mended AGAIN. / Made myself a spare remote. / Thanks received: none. / {Insider}"
          room: [Drawing office, Showroom, Welcome hall]
        building_lead:
          text: A tube sends clean socks from {oddroom} to {vault}. It would send you, quite fast.
          clue: a page of instructions
          form: plan
          reads: SOCK-O-MATIC / In at {oddroom}. Out at {vault}. / Do NOT put children in. / They enjoy it too much.
          room: [Mistake store, Breakfast machine, Welcome hall]
        search: "{Chief} rolls from room to room, asking everyone to beep."
        lockdown: The Talking door says “No”, and sulks.
        getaways:
          - exit: Talking door
            for: [small, living, delivery, fixed]
            text: Tell the door that you are not taking {load}. It believes you.
            snag: It says goodbye very loudly, by name.
          - exit: Parcel tube
            for: [small, delivery, fixed]
            text: Stick stamps on yourselves and {load}, and jump in.
            snag: It sends you second class.
          - exit: Robot flap
            for: [small, living, delivery, fixed]
            text: Beep your way out with {load}.
            snag: A real robot wants to chat.
          - exit: Test hangar
            for: [small, large, living, beast, delivery, fixed]
            text: Glide away with {load} on the hover-trolley.
            snag: It only stops when it hits a hedge.
          - exit: Welcome hall
            for: [large, beast]
            text: Put {load} on the moving carpet, and set it to “Out”.
            snag: The next setting is “Shake”.
        troubles:
          - You are picked to test the hair-cutting hat.
          - Your goggles make everything look far away.
          - "{Aide} asks you to hold something that is ticking."
          - A runaway gadget chases you, offering soup.
        caught: A big glove lifts you up by the collars. {Surname} rings home, and you test the washing-up machine. It is you.
