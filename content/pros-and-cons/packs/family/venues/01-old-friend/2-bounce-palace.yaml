format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: the Bounce Palace
        about: a giant soft play centre
        shape: ell
        entrances: [Turnstile, Slide end, Bin door]
        rooms: [Shoe counter, Ball pit, Trampolines, Party room, Tube maze, Parents’ café, Kitchen, Blower room, Costume cupboard]
        vault: Present room
        bay: Castle store
        quarters: Sock room
        guards:
          - text: a teenager with a whistle and a guest list
            room: Shoe counter
          - text: Bouncy Bear, who hugs anyone running
            room: [Ball pit, Trampolines, Shoe counter]
          - text: "{surname}’s new friends, paid in party bags"
            room: prize
          - text: a toddler who bites ankles
            room: [Tube maze, Ball pit, Shoe counter]
        security:
          - text: wristbands that glow if you were invited
            room: Shoe counter
          - text: a floor of squeaky mats
            room: prize
          - text: a gate with a latch too high for children
            room: prize
          - text: slides that make your hair stand up and crackle
            room: [Tube maze, Trampolines, Shoe counter]
        complications:
          - You bounce much higher than you meant to.
          - One sock comes off, with your name in it.
          - You are stuck between two foam rollers.
          - "{Surname}’s mum knows you, and is so glad that you made up."
          - A balloon bursts, and everyone turns round.
        breaks:
          - A guest has gone home sick, and left a wristband.
          - The smoke machine goes wrong, and fills the room.
          - Bouncy Bear’s head is on backwards.
          - Somebody shouts “Cake!” and the guards run.
          - A rope swing is hanging just where you need it.
        form: building
        key:
          - {room: Shoe counter, kind: hall, size: large, level: 0, zone: public,
             text: "All shoes are handed in here. The guards’ laces are within reach."}
          - {room: Ball pit, kind: gym, size: huge, level: 0, zone: public,
             text: "You can swim along the bottom unseen. There are odd things down there."}
          - {room: Trampolines, kind: gym, size: large, level: 0, zone: public,
             text: "The middle one throws you high enough to see everything."}
          - {room: Party room, kind: dining, size: large, level: 0, zone: public, feature: throne,
             text: "{Surname} has a throne. The jelly is stacked very high."}
          - {room: Tube maze, kind: passage, size: medium, level: 1, zone: public,
             text: "No grown-up fits. Voices come out of the wrong tubes."}
          - {room: Parents’ café, kind: lounge, size: medium, level: 1, zone: public,
             text: "None of them has looked up for an hour. They sign anything."}
          - {room: Kitchen, kind: kitchen, size: small, level: 0, zone: staff,
             text: "Chips go to every room. So does whoever carries them."}
          - {room: Blower room, kind: plant, size: small, level: -1, zone: staff, feature: machine,
             text: "One plug keeps all the castles up."}
          - {room: Costume cupboard, kind: closet, size: tiny, level: 1, zone: staff,
             text: "Bouncy Bear’s spare suit hangs here. It takes two children."}
          - {room: Present room, kind: store, size: small, level: 1, zone: secure, feature: crates,
             text: "The parcels reach the ceiling. One more would not be noticed."}
          - {room: Castle store, kind: dock, size: large, level: 0, zone: secure,
             text: "Flat castles lie in heaps. Pull a cord, and one fills the room."}
          - {room: Sock room, kind: laundry, size: medium, level: 0, zone: secure,
             text: "Years of lost socks have ended up here. They make a soft landing."}
        ways:
          - {way: Turnstile, kind: gate, room: Shoe counter,
             text: "It clicks once for each guest. It can’t count crawlers."}
          - {way: Slide end, kind: hatch, room: [Ball pit, Kitchen, Blower room],
             text: "The big slide pokes outside. Climbing up it is against the rules."}
          - {way: Bin door, kind: door, room: [Kitchen, Blower room],
             text: "It is propped open with a foam brick."}
        odd_way: old curly tube
        aide_room: [Party room, Parents’ café, Shoe counter]
        wild_room: [Ball pit, Tube maze, Shoe counter]
        event: The Best Party Ever
        occasion: Tonight {surname} is throwing a huge party. Everyone is invited, except you.
        pass: You are invited! Bring a BIG present. Socks must be worn.
        cut: Cut to a car park full of balloons, and the sound of screaming fun.
        timetable:
          - when: Shoes off
            text: "{Surname} greets each guest, and weighs the present."
            room: Shoe counter
          - when: Party games
            text: "{Surname} wins them all. During musical statues, even the guards must freeze."
            room: [Trampolines, Ball pit, Shoe counter]
          - when: Showing off
            text: "{Surname} takes six best friends into {vault}, to boast."
            room: prize
        last_when: Party bags
        endgames:
          - for: [small]
            text: "{Surname} wraps {prize} in forty layers, and takes it home."
            deadline: At party bag time, {prize} goes home with {surname}.
            room: prize
          - for: [large, beast]
            text: The castle lorry takes {prize} away, as a favour to {surname}.
            deadline: After the party, a lorry will take {prize} away.
            room: Castle store
          - for: [living]
            text: "{Surname} promises the manager that {prize} will wash every ball."
            deadline: After the party, {prize} must wash ten thousand plastic balls.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} has the biggest castle blown up across the door of {vault}."
            deadline: After the party, the palace shuts for a month.
            room: prize
        chief:
          text: the party host, who has been jolly for nine hours
          wants: A sit down, somewhere quiet.
          knows: The latch on {vault} can be reached with one good bounce.
          voice: Says “Super-duper!” with tired eyes.
          room: [Party room, Shoe counter]
        insider:
          text: a guest who was only invited to make up the numbers
          wants: Somebody to play with.
          knows: Is one of the six allowed into {vault}, and may bring a friend.
          voice: Says “I don’t mind”, and does.
          room: [Parents’ café, Ball pit, Tube maze, Shoe counter]
        person_lead:
          text: Play one game with {insider}. You get a gold wristband, which opens {vault}.
          clue: "{surname}’s list of friends, in order"
          form: rota
          reads: "GOLD BANDS (may enter {vault}) / 1 to 5: my real friends / 6: {insider}, if we must / Don’t let {insider} lend it."
          room: [Party room, Parents’ café, Shoe counter]
        building_lead:
          text: An old curly tube runs from {oddroom} to {vault}. It was shut for being too fast.
          clue: a faded map of the play frame
          form: plan
          reads: "YOU ARE HERE / The Whizzer: CLOSED / Starts in {oddroom}. Ends in {vault}. / Do not move the foam block."
          room: [Tube maze, Parents’ café, Shoe counter]
        search: "{Chief} starts a game of sleeping lions, and checks every wrist."
        lockdown: The Turnstile locks, and all the shoes are put away.
        getaways:
          - exit: Turnstile
            for: [small, living, delivery, fixed]
            text: Join the going-home crowd with {load}, and say “Thank you for having me”.
            snag: Your shoes are at the bottom of the pile.
          - exit: Slide end
            for: [small, delivery, fixed]
            text: Whoosh down the big slide with {load}.
            snag: A toddler is sitting halfway down.
          - exit: Bin door
            for: [small, living, delivery, fixed]
            text: Step out past the bins with {load}.
            snag: Bouncy Bear is out there, having a break.
          - exit: Castle store
            for: [small, large, living, beast, delivery, fixed]
            text: Go out with {load} under a flat bouncy castle.
            snag: Someone has switched the blower on.
          - exit: Shoe counter
            for: [large, beast]
            text: Stick a bow on {load}, and say that it came to the wrong party.
            snag: "{Surname} wants to unwrap it anyway."
        troubles:
          - The parcel stops with you, and everyone is watching.
          - The conga line sweeps you the wrong way.
          - "{Aide} wants to know what present you brought."
          - The face painter grabs you, and starts on a butterfly.
        caught: "{Surname}’s mum rings all your mums. You spend Saturday finding what is at the bottom of the ball pit."
