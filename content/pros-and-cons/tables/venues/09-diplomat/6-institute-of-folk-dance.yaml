format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "9":
      - text: the Institute of Folk Dance
        about: a cultural mission with forty aerials and one accordion
        shape: ell
        entrances: [Pupils’ door, Aerial mast, Costume hamper]
        rooms: [Box office, Mirror studio, Clog store, Wardrobe, Recital hall, Listening room, Darkroom, Phrase library, Wig room, Tea urn, Attaché’s office]
        vault: Code vault
        bay: Tour bus garage
        quarters: Debriefing room
        guards:
          - {text: "a dance troupe who all stand like paratroopers", room: [Mirror studio, Recital hall, Box office]}
          - {text: "a rehearsal pianist who signals by changing key", room: [Recital hall, Mirror studio, Box office]}
          - {text: "local spies in a van outside, bored to tears", room: Box office}
          - {text: "the one real dance teacher, who suspects nothing", room: [Mirror studio, Wardrobe, Box office]}
        security:
          - {text: "two-way mirrors, one of them fitted backwards", room: [Mirror studio, Wardrobe, Box office]}
          - {text: "a sprung floor that recognises the staff by their tread", room: prize}
          - {text: "a password that is eight bars of footwork", room: prize}
          - {text: "a jammer that also knocks out the guards’ radios", room: [Listening room, Box office]}
        complications:
          - The beginners’ class is one short, and a hand closes on your wrist.
          - Your earpiece starts reading out numbers in a stranger’s voice.
          - You have given a countersign by accident. Now you have a mission.
          - Someone orders the files burnt, and smoke rolls along the ceiling.
          - You back into a rack of ankle bells.
          - A mole hunt begins, and everyone must account for the last hour.
        breaks:
          - Thirty pairs of clogs start up overhead and drown out everything.
          - Everyone here has a false name, so nobody queries yours.
          - The spies in the van phone with a friendly warning.
          - A dropped headset is tuned to {hand}.
          - A double agent takes you for the new handler and awaits orders.
          - The umbrella you picked up does several other things.

        form: building
        key:
          - {room: Box office, kind: hall, size: medium, level: 0, zone: public,
             text: "The ticket window is bulletproof. Ask for two in the gods, and you are handed somebody’s orders."}
          - {room: Mirror studio, kind: studio, size: large, level: 0, zone: public,
             text: "One mirror is in backwards, so you can watch the watchers. Their footwork chart is on the wall."}
          - {room: Clog store, kind: store, size: small, level: 0, zone: staff,
             text: "Each pair is named, and worn to its owner’s tread. Borrow a pair and the floor thinks you are staff."}
          - {room: Wardrobe, kind: closet, size: medium, level: 0, zone: staff,
             text: "Embroidered waistcoats, all with holsters. The rail at the back has police, nurses and a judge."}
          - {room: Recital hall, kind: theatre, size: large, level: 0, zone: public, feature: stage,
             text: "Two hundred seats, still in their wrappers. The stage trap was built for removing people quietly."}
          - {room: Listening room, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "Forty headsets, left unattended for the show. Number 12 is the bug that {chief} keeps on {surname}."}
          - {room: Darkroom, kind: lab, size: small, level: 1, zone: staff,
             text: "Nobody opens the door while the red lamp is lit. Tonight’s audience is drying on the line."}
          - {room: Phrase library, kind: library, size: medium, level: 1, zone: public,
             text: "The phrase books are code books. Those that fall open by themselves have this week’s countersigns."}
          - {room: Wig room, kind: closet, size: small, level: 1, zone: staff,
             text: "Labelled heads hold a disguise for every officer, and a spare of the hair that {aide} is wearing."}
          - {room: Tea urn, kind: kitchen, size: tiny, level: 0, zone: public,
             text: "The only spot with no microphone, so everyone comes here to be frank. The van’s spies pop in for refills."}
          - {room: Attaché’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "{Surname}’s desk has a burn bin and a button. The button tells all agents to go home at once."}
          - {room: Code vault, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "One-time pads to the ceiling, on paper that dissolves. There is a sprinkler, with a test lever."}
          - {room: Tour bus garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A bus that has toured every naval base in the country. Its back drops to a ramp, for the scenery."}
          - {room: Debriefing room, kind: cell, size: small, level: 1, zone: secure,
             text: "Two chairs, a lamp and the accordion, which gets results. The walls are perfectly soundproof."}
        ways:
          - {way: Pupils’ door, kind: door, room: Box office,
             text: "Tickets are checked once, and faces photographed from three sides."}
          - {way: Aerial mast, kind: roof, room: [Listening room, Wig room, Darkroom, Phrase library],
             text: "Rungs to a roof hatch. Your fillings play music on the way up."}
          - {way: Costume hamper, kind: hatch, room: [Wardrobe, Clog store, Tea urn],
             text: "Left in the lane, and wheeled in unopened. Agents use it all the time."}
        odd_way: message chute
        aide_room: [Attaché’s office, Listening room, Box office]
        wild_room: [Tea urn, Recital hall, Box office]

        event: An Evening of Folk Dance
        occasion: The government will expel the Institute unless it proves that it can dance. Tonight {surname}’s spies give their first recital.
        pass: First public recital. No cameras, no questions, no sitting behind the performers.
        cut: Cut to the Pupils’ door, where a huge figure in ribbons is counting to eight and sweating.
        timetable:
          - when: Warm-up
            text: The troupe drills its only steps, which are the password, in plain view. {Surname} flatters the arts inspector.
            room: [Mirror studio, Box office]
          - when: The Clog Dance
            text: "Every agent is on stage, and {surname} dare not look. For twelve minutes nothing can be heard, and the sprung floor is switched off."
            room: [Recital hall, Box office]
          - when: The interval
            text: It is going badly. {Surname} dances open {vault} and tells {aide} to get ready for expulsion.
            room: prize
        last_when: Curtain
        endgames:
          - for: small
            text: "{Surname} has {prize} taken out under the bouquets, by an agent who is never seen again."
            deadline: At the curtain {prize} will be passed to an agent and vanish.
            room: Box office
          - for: large
            text: The troupe is expelled. {Surname} has {prize} towed away behind the bus, listed as scenery.
            deadline: At the curtain {prize} will go abroad with the scenery.
            room: Tour bus garage
          - for: [living, beast]
            text: "{Surname} has {prize} put aboard the bus with false papers, for a tour with no return date."
            deadline: At the curtain {prize} will be taken on a very long foreign tour.
            room: Tour bus garage
          - for: [delivery, fixed]
            text: The inspector orders the place shut. {Surname} drops a steel door on {vault} and burns the code.
            deadline: At the curtain the Institute shuts down, behind steel doors.
            room: prize
        chief:
          text: a molehunter who has accused everyone here at least once
          wants: One real mole, with evidence. Nobody is too senior.
          knows: The footwork lock on {vault} allows two stumbles, because {surname} needs them.
          voice: Answers everything with “Interesting.”
          room: [Listening room, Mirror studio, Box office]
        insider:
          text: a field agent who has come to love the dancing
          wants: Tonight’s solo, which has gone to a colonel with bad knees.
          knows: The eight bars for {vault} are the Harvest Reel, starting on the wrong foot.
          voice: Cannot stand still. Marks time while talking.
          room: [Mirror studio, Wardrobe, Box office]
        person_lead:
          text: Keep the colonel off the stage, so that {insider} gets the solo. In return you get a lesson in the eight bars that open {vault}.
          clue: a confidential staff report
          form: letter
          reads: SECRET / Agent {insider} practises when nobody is watching, and has bought shoes. / Dances the lock of {vault} with unnecessary feeling. / On no account to get the solo.
          room: [Wardrobe, Tea urn, Box office]
        building_lead:
          text: Agents post reports down a chute that winds from {oddroom} to {vault}. It fits a thin person. At step 3 of the alarm it is set alight.
          clue: a programme with pinpricks under certain letters
          form: note
          reads: "The pricked letters spell: / Bulky reports by the chute in {oddroom} / Goes straight to {vault} / Stop sending sandwiches"
          room: [Phrase library, Darkroom, Box office]
        search: "{Chief} announces audience participation, and watches for anyone whose tread the floor does not know."
        lockdown: The troupe links arms across the Pupils’ door, smiling, and kicks in time.
        getaways:
          - exit: Aerial mast
            for: [small, delivery, fixed]
            text: Slide down the mast’s stay wire with {load}, on a coat hanger.
            snag: It ends on the roof of the local spies’ van.
          - exit: Costume hamper
            for: [small, living, delivery, fixed]
            text: Climb in with {load}, under the petticoats, and be collected.
            snag: The laundry is a front too, and belongs to another country.
          - exit: Pupils’ door
            for: [small, living, delivery, fixed]
            text: Walk out in disgust with {load}, along with most of the audience.
            snag: The arts inspector stops you to ask what you thought.
          - exit: Tour bus garage
            for: [small, large, living, beast, delivery, fixed]
            text: Get {load} up the ramp of the tour bus, and drive off on diplomatic plates.
            snag: Three defectors are already under the seats.
          - exit: Box office
            for: [large, beast]
            text: Dress {load} in ribbons as the Harvest Beast, and dance out through the scenery doors.
            snag: The real dance teacher knows that there is no such custom.
        troubles:
          - A dancer is hurt, and you are the same size as the costume.
          - "{Chief} offers you immunity to name {aide} as the mole."
          - A pistol skids out of a waistcoat and stops at your feet.
          - The arts inspector gets lost backstage, and attaches to your party.
        caught: "{Chief} finally has some spies, and will not hear that you are only thieves. You are debriefed, with the accordion, until {surname} can find a country to swap you with."
