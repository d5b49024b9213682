format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Victory House
        about: a campaign headquarters in a bankrupt mattress showroom
        shape: ell
        entrances: [Shopfront, Leaflet hatch, Billboard ladder]
        rooms: [Sign-up desk, Phone bank, War room, Balloon store, Debate set, Focus group, Print shop, Nap corner, Spin room, Donors’ snug, Leader’s office]
        vault: Dirt archive
        bay: Battle bus bay
        quarters: Vetting room
        guards:
          - {text: "volunteers on their third day without sleep", room: [Phone bank, Sign-up desk]}
          - {text: "a press officer who denies things before you ask", room: [Spin room, Sign-up desk]}
          - {text: "a pollster who stops everyone for five quick questions", room: [Focus group, Sign-up desk]}
          - {text: "protection officers who keep being handed leaflets", room: [Leader’s office, Donors’ snug, Sign-up desk]}
        security:
          - {text: "lanyards that change colour whenever the policy does", room: prize}
          - {text: "a phone amnesty bucket, emptied by an intern", room: Sign-up desk}
          - {text: "a leak detector: every memo has its own misprint", room: [War room, Print shop, Sign-up desk]}
          - {text: "the showroom’s old door chime, which nobody can turn off", room: prize}
        complications:
          - Ten thousand balloons come down early.
          - The microphone clipped to your collar is live.
          - A story breaks, and the doors are locked until the leak is found.
          - You are picked as an ordinary voter to meet {surname} on camera.
          - A rival’s burglars are here too, and they are terrible at it.
          - A stack of mattresses leans, sighs and blocks the way back.
        breaks:
          - A new poll lands, and nobody looks up for five minutes.
          - Anyone carrying six coffees is let through any door.
          - Whatever falls here lands on a mattress.
          - A speechwriter, just sacked, has a pass and a grievance.
          - A life-size cutout of {surname} is convincing from ten feet.
          - The press officer denies that you exist, and the guards accept it.

        form: building
        key:
          - {room: Sign-up desk, kind: hall, size: large, level: 0, zone: public,
             text: "Rosettes, clipboards and a banner over the word SALE. Sign anything and you are given a job."}
          - {room: Phone bank, kind: office, size: large, level: 0, zone: public,
             text: "Sixty volunteers ring round from bunk beds. Change the script and they will tell the town anything."}
          - {room: War room, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "A map of the wards, and tomorrow’s lanyard colours in a box. Move a pin and a busload goes there."}
          - {room: Balloon store, kind: store, size: medium, level: 1, zone: staff,
             text: "The cord for the balloon drop, and forty helium cylinders. Enough of them will lighten any load."}
          - {room: Debate set, kind: studio, size: medium, level: 0, zone: public, feature: stage,
             text: "Two lecterns and a live feed to the nation. No guard will step in front of the red light."}
          - {room: Focus group, kind: meeting, size: small, level: 0, zone: public,
             text: "Eight ordinary people, not let out since Tuesday. Whatever they say is policy in ten minutes."}
          - {room: Print shop, kind: workshop, size: medium, level: 0, zone: staff, feature: press,
             text: "Posters for victory and for “We was robbed”. It can copy a memo with somebody else’s misprint."}
          - {room: Nap corner, kind: dormitory, size: small, level: 0, zone: staff,
             text: "Staff lie where they fell, on the display beds. Their lanyards come off without waking them."}
          - {room: Spin room, kind: lounge, size: medium, level: 0, zone: public,
             text: "Reporters wait for a line. Say anything with confidence here and {surname} must come to deny it."}
          - {room: Donors’ snug, kind: bar, size: small, level: 1, zone: public,
             text: "Donors sulk on the waterbeds. One hatpin would bring the ceiling down on the floor below."}
          - {room: Leader’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "Two speeches lie on the desk, beside a packed bag. {Surname} will read out whichever is on top."}
          - {room: Dirt archive, kind: library, size: small, level: 1, zone: secure, feature: safe,
             text: "A file on every rival, and thicker ones on friends. {Aide}’s would buy a great deal of help."}
          - {room: Battle bus bay, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "{Surname}’s face, four metres high, with the door in the teeth. The loudspeakers come on with the engine."}
          - {room: Vetting room, kind: bedroom, size: small, level: 1, zone: secure,
             text: "The old sleep laboratory, with a one-way window. Its pressure bed reports when nobody is on it."}
        ways:
          - {way: Shopfront, kind: door, room: Sign-up desk,
             text: "Open to all supporters. The chime plays a bar of a lullaby for each."}
          - {way: Leaflet hatch, kind: hatch, room: [Print shop, Nap corner, Phone bank],
             text: "Bundles go out all night. Undelivered ones may be carried back in."}
          - {way: Billboard ladder, kind: roof, room: [Balloon store, Donors’ snug, War room],
             text: "Up behind the poster, and in through a flap in {surname}’s ear."}
        odd_way: mattress slide
        aide_room: [War room, Leader’s office, Sign-up desk]
        wild_room: [Spin room, Focus group, Sign-up desk]

        event: Results Night
        occasion: The votes are counted tonight in the referendum on which {surname} has staked everything. Win or lose, this place is cleared by morning.
        pass: Join us to celebrate the result, or to dispute it. Cash bar.
        cut: Cut to the Shopfront, where YES has been pasted over the first word of EVERYTHING MUST GO.
        timetable:
          - when: Polls close
            text: Hundreds of canvassers come in from the rain, all strangers. {Surname} shakes every hand, and lanyards run out.
            room: [Phone bank, Sign-up desk]
          - when: The exit poll
            text: It is bad. {Surname} lies down in {vault} with the door ajar, and will see anybody who brings good news.
            room: prize
          - when: The recount
            text: It is a tie. {Surname} goes on air, and the lanyard colour changes twice. For a while, any colour will pass.
            room: [Debate set, Spin room, Sign-up desk]
        last_when: The declaration
        endgames:
          - for: small
            text: "{Surname} wins by one vote, and {prize} will be under state protection from now on."
            deadline: At the declaration {prize} will leave with {surname}, under police escort.
            room: Battle bus bay
          - for: large
            text: "{Surname} loses by one vote. The biggest donor agrees to hide {prize} until the next election."
            deadline: At the declaration the biggest donor will collect {prize}.
            room: Battle bus bay
          - for: [living, beast]
            text: "{Surname} demands another vote, and takes {prize} on the road, in a bus that never stops for long."
            deadline: At the declaration {prize} will be put on the campaign bus for good.
            room: Battle bus bay
          - for: [delivery, fixed]
            text: "{Surname} cries fraud. A judge impounds {vault} as evidence, with a constable on a chair outside."
            deadline: At the declaration the lawyers will have the back rooms impounded.
            room: prize
        chief:
          text: the campaign’s dirt digger, who has a file on everyone
          wants: Something on {surname}, for insurance. It is the one file missing.
          knows: The chime at {vault} is on a beam at waist height, and a mattress muffles it.
          voice: Greets people with their mothers’ maiden names.
          room: [War room, Spin room, Sign-up desk]
        insider:
          text: the showroom’s last sales assistant, who came with the lease
          wants: One more sale. It would make ten thousand, and earn the gold watch.
          knows: The shop’s keys still fit {vault}. The campaign never asked who had them.
          voice: Looks at your posture and says “Side sleeper?”
          room: [Nap corner, Donors’ snug, Sign-up desk]
        person_lead:
          text: Buy a mattress from {insider}, with the whole patter and a real address. Delivery is free to any room, even {vault}, and you may carry.
          clue: a sales chart, under three layers of posters
          form: rota
          reads: "SALES TO DATE / {insider}: 9,999 / Gold watch at 10,000! / Keyholder for {vault}: {insider} / Remember, we deliver ANYWHERE, and nobody stops a mattress."
          room: [Nap corner, Phone bank, Sign-up desk]
        building_lead:
          text: A powered stock slide, boarded over with posters, runs from {oddroom} to {vault}. It shrink-wraps whatever it carries.
          clue: the showroom’s fire plan, reused as a ward map
          form: plan
          reads: "SLUMBERLAND STOCK ROUTES / Slide: {oddroom} to {vault}. Green button. / Staff riding the slide must carry scissors. / Over it, in red: DON’T KNOWS"
          room: [Print shop, Focus group, Sign-up desk]
        search: "{Chief} has the pollster ask everyone five questions, and checks the answers against the files."
        lockdown: The Shopfront’s shutter comes down “for security”, with the press still inside.
        getaways:
          - exit: Leaflet hatch
            for: [small, delivery, fixed]
            text: Tumble out with {load} among the bundles, and set off to leaflet the horizon.
            snag: A keen volunteer has been paired with you.
          - exit: Billboard ladder
            for: [small, living, delivery, fixed]
            text: Throw six mattresses off the roof, then follow with {load}.
            snag: The billboard is floodlit, and behind the live broadcast.
          - exit: Shopfront
            for: [small, living, delivery, fixed]
            text: Resign on principle, and carry {load} out with a desk plant and a cardboard box.
            snag: Every camera in the street wants to know which principle.
          - exit: Battle bus bay
            for: [small, large, living, beast, delivery, fixed]
            text: Take the battle bus, with {load} aboard or in tow.
            snag: It plays the campaign song, and loyal supporters follow it anywhere.
          - exit: Sign-up desk
            for: [large, beast]
            text: Drop the balloons, pad {load} with mattresses, and go through the showroom window.
            snag: The balloons come too, and mark your route for a mile.
        troubles:
          - A ballot box turns up in your hiding place, and people are looking for it.
          - "{Aide} learns that you have not voted, and has a car waiting."
          - "{Chief} hands you your own file, and asks if it is up to date."
          - One of you lies on a display bed for a moment. It is extremely good.
        caught: A break-in at headquarters is just what the campaign needed. {Surname} says that the other side sent you, {chief} supplies the proof, and the recount is a landslide.
