format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: Sparkle Studios
        about: where Saturday night telly is made
        shape: ell
        entrances: [Spinning door, Cable hatch, Pizza door]
        rooms: [Reception, Big studio, Gunge tank, Make-up room, Cookery set, Weather corner, Control room, Puppet cupboard, Noise room]
        vault: Star’s suite
        bay: Prize garage
        quarters: Fan mail room
        guards:
          - text: runners with headsets and cold coffee
            room: [Reception, Control room, Reception]
          - text: a camera that follows anything moving
            room: [Big studio, Weather corner, Reception]
          - text: a bodyguard who wants to be discovered
            room: prize
          - text: a famous dog, who expects to be noticed
            room: [Cookery set, Puppet cupboard, Reception]
        security:
          - text: a red light that means “Freeze”
            room: [Big studio, Reception]
          - text: microphones hanging everywhere
            room: [Noise room, Big studio, Reception]
          - text: a door that opens only for applause
            room: prize
          - text: a gunge bucket, ready to tip
            room: prize
        complications:
          - Your face is on the big screen.
          - Someone clipped a microphone on you, and it is on.
          - The wall you lean on is only painted cloth.
          - A drip of gunge is giving you away.
          - A puppet starts to interview you.
        breaks:
          - The adverts come on, and everyone runs for the toilet.
          - You find a headset. Now you look in charge.
          - Confetti falls too early, in heaps.
          - The famous dog takes your side.
          - A long speech comes up on the screen, and {surname} has to read it.
        form: building
        key:
          - {room: Reception, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "Screens show every studio. Sticky name badges lie in a bowl."}
          - {room: Big studio, kind: theatre, size: huge, level: 0, zone: public, feature: stage,
             text: "A sign lights up saying “Clap”. Everybody does, even the guards."}
          - {room: Gunge tank, kind: lab, size: medium, level: 0, zone: staff, feature: tank,
             text: "It is full and green. The handle is on the outside."}
          - {room: Make-up room, kind: bath, size: small, level: 1, zone: staff,
             text: "Sit down, and you will look ninety in two minutes."}
          - {room: Cookery set, kind: kitchen, size: medium, level: 0, zone: public,
             text: "Here is a cake they made earlier. The cupboards have no backs."}
          - {room: Weather corner, kind: studio, size: small, level: 0, zone: public,
             text: "Wear green here, and the cameras can’t see you."}
          - {room: Control room, kind: control, size: medium, level: 1, zone: staff,
             text: "A microphone talks into every guard’s ear."}
          - {room: Puppet cupboard, kind: closet, size: tiny, level: 1, zone: staff,
             text: "People here talk to puppets, and ignore whoever is under them."}
          - {room: Noise room, kind: studio, size: small, level: 1, zone: staff,
             text: "It has coconuts, thunder and a very good lion."}
          - {room: Star’s suite, kind: lounge, size: medium, level: 1, zone: secure,
             text: "The carpet is ankle deep. It hides small things, and all footsteps."}
          - {room: Prize garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A golden buggy stands on a turntable. Nobody has ever won it."}
          - {room: Fan mail room, kind: office, size: medium, level: 0, zone: secure,
             text: "Sacks are heaped everywhere. All the letters are in {surname}’s writing."}
        ways:
          - {way: Spinning door, kind: door, room: Reception,
             text: "The audience goes in by the coachload. Nobody counts children."}
          - {way: Cable hatch, kind: hatch, room: [Gunge tank, Weather corner, Noise room],
             text: "Fat cables run in from a van. There is room beside them."}
          - {way: Pizza door, kind: door, room: [Cookery set, Gunge tank, Puppet cupboard],
             text: "It opens for anyone with a flat box."}
        odd_way: camera track
        aide_room: [Control room, Make-up room, Reception]
        wild_room: [Cookery set, Weather corner, Reception]
        event: The Live Special
        occasion: Tonight {surname} is live on telly, with an audience of children.
        pass: One seat. Laugh when the sign says so.
        cut: Cut to a queue of coaches, under a huge picture of {surname}’s teeth.
        timetable:
          - when: Warm-up
            text: "{Surname} sweeps in late. The children are herded about in noisy lumps."
            room: Reception
          - when: On air
            text: "{Surname} is live. No guard may run or shout while the red light is on."
            room: [Big studio, Reception]
          - when: The adverts
            text: "{Surname} has a three-minute tantrum in {vault}, with the door open."
            room: prize
        last_when: The credits
        endgames:
          - for: [small]
            text: "{Surname} grabs {prize}, and leaves by helicopter."
            deadline: When the credits roll, {prize} flies off with {surname}.
            room: prize
          - for: [large, beast]
            text: "{Surname} has {prize} driven off with the scenery, to a secret barn."
            deadline: When the credits roll, a lorry is coming for {prize}.
            room: Prize garage
          - for: [living]
            text: "{Surname} tells the nation that {prize} has agreed to stay for ever."
            deadline: When the credits roll, {prize} is booked for ten more series.
            room: [Big studio, Reception]
          - for: [delivery, fixed]
            text: "{Surname} locks {vault} until the next series."
            deadline: When the credits roll, the studios close for a year.
            room: prize
        chief:
          text: the floor manager, who counts down to everything
          wants: To finish on time for once.
          knows: The door of {vault} opens for five people clapping.
          voice: Says “In three, two...” and points.
          room: [Big studio, Reception]
        insider:
          text: a puppeteer who has been under a desk for years
          wants: To be seen from the neck up.
          knows: "{Surname} tells the puppet everything, and forgets who is under it."
          voice: Only speaks through a sock otter.
          room: [Puppet cupboard, Cookery set, Noise room, Reception]
        person_lead:
          text: Get {insider}’s face on telly. Then the otter will ask {surname} to open {vault}.
          clue: a letter from a puppet
          form: letter
          reads: Dear viewers, / {Surname} does whatever I ask. I have even seen {vault}! / I wish you could meet my friend {insider}. / Love, Otter
          room: [Puppet cupboard, Make-up room, Reception]
        building_lead:
          text: A little camera railway runs from {oddroom} to {vault}. Lie flat, and ride it.
          clue: a camera plan
          form: plan
          reads: CAMERA 6 / Runs on rails, {oddroom} to {vault}. / Not in use tonight. / Crew must stop riding on it.
          room: [Control room, Weather corner, Reception]
        search: "{Chief} sweeps a camera along every row and corner."
        lockdown: The Spinning door stops spinning.
        getaways:
          - exit: Spinning door
            for: [small, living, delivery, fixed]
            text: Pile on to a coach with {load}.
            snag: The coach is going to Wales.
          - exit: Cable hatch
            for: [small, delivery, fixed]
            text: Follow the cables out with {load}.
            snag: You unplug something, and the nation’s telly goes off.
          - exit: Pizza door
            for: [small, living, delivery, fixed]
            text: Stroll out with {load} and some pizza boxes.
            snag: Hungry runners chase you for a slice.
          - exit: Prize garage
            for: [small, large, living, beast, delivery, fixed]
            text: Drive off with {load} on the golden buggy.
            snag: It plays the theme tune as it goes.
          - exit: Reception
            for: [large, beast]
            text: Shout “We won!” and march out with {load}.
            snag: A camera comes too, and you are live.
        troubles:
          - "{Surname} picks you out of the audience."
          - Your family is watching at home, and you are in shot.
          - "{Aide} thinks that you are the next act."
          - The sign says “Scream”, just as you start to creep.
        caught: You are gunged on live telly. Your grown-ups see it all, and you wash your own clothes for a week.
