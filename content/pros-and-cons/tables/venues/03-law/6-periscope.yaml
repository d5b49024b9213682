format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Periscope
        about: a police tower that watches every street but its own
        shape: block
        entrances: [Scanner arch, Cable riser, Cleaners’ cradle]
        rooms: [Visitor lobby, Wall of screens, Listening room, Server floor, Drone loft, Tape library, Face lab, Nap room, Press room, Top-floor office, Aerial deck]
        vault: Deleted items
        bay: Spy van garage
        quarters: Soundproof room
        guards:
          - {text: "watchers who only believe what is on a monitor", room: [Wall of screens, Visitor lobby]}
          - {text: "a lip-reader who can’t switch off", room: Visitor lobby}
          - {text: "an eavesdropper hooked on one family’s phone calls", room: [Listening room, Soundproof room]}
          - {text: "plain-clothes officers, all in the same plain clothes", room: Spy van garage}
        security:
          - {text: "face matching that is sure of itself and often wrong", room: Visitor lobby}
          - {text: "floors that know the staff by their stride", room: prize}
          - {text: "corridor drones with eight minutes of battery", room: [Drone loft, Server floor, Visitor lobby]}
          - {text: "software that predicts break-ins, mostly the last one", room: prize}
        complications:
          - Your earpieces are suddenly playing over the building’s speakers.
          - The system matches you to someone far more dangerous.
          - Live footage of your parked van goes up on every monitor.
          - A drone takes a liking to you and follows at shoulder height.
          - An analyst who has tapped your phone for years greets you as a friend.
          - The lifts lock, and {surname} orders a head count by floor.
        breaks:
          - The computer decides you are the deputy commissioner.
          - A car chase across town draws everyone to the monitors.
          - You find the blind corridor that {surname} had built in.
          - A dropped headset is tuned to {hand}’s phone.
          - The disks are full. Nothing has been recorded for an hour.
          - A pigeon settles in front of the one camera that mattered.
        tags: [police, heights]

        form: tower
        key:
          - {room: Visitor lobby, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "A big board shows tonight’s predicted crimes. Your visitor photo becomes whoever you say you are."}
          - {room: Wall of screens, kind: control, size: large, level: 1, zone: staff, feature: screen,
             text: "Every street but this one. The watchers will believe a monitor over a person standing beside them."}
          - {room: Listening room, kind: office, size: medium, level: 1, zone: staff,
             text: "Two hundred headsets. Socket 1 is the top floor’s own phone, which somebody has quietly tapped."}
          - {room: Server floor, kind: plant, size: large, level: 2, zone: staff, feature: machine,
             text: "Old system on the left, new on the right. One orange cable is carrying everything across."}
          - {room: Drone loft, kind: workshop, size: medium, level: 3, zone: staff,
             text: "Drones roost on their chargers. Unplug the rack and the corridors are clear in eight minutes."}
          - {room: Tape library, kind: library, size: medium, level: 2, zone: staff,
             text: "Everybody’s worst moment, by surname. Each guard has a reel, and would like it back."}
          - {room: Face lab, kind: lab, size: small, level: 1, zone: staff,
             text: "Rubber faces for testing the system, and insoles that copy a stride. One pair is a superintendent’s."}
          - {room: Nap room, kind: dormitory, size: small, level: 2, zone: staff,
             text: "The only room without a camera. Identical grey coats hang by the bunks, with passes in them."}
          - {room: Press room, kind: theatre, size: medium, level: 0, zone: public, feature: stage,
             text: "Reporters wait with warm wine. Any question asked at the microphone holds {surname} for five minutes."}
          - {room: Top-floor office, kind: office, size: large, level: 3, zone: secure, feature: telescope,
             text: "Curtains drawn, and no computer. A keyboard under the blotter adds names to the predictions."}
          - {room: Aerial deck, kind: deck, size: medium, level: 3, zone: public,
             text: "Open for the view tonight. Turn the big dish and every radio in the building gets a taxi firm."}
          - {room: Deleted items, kind: vault, size: medium, level: 2, zone: secure, feature: crates,
             text: "All that was officially wiped, neatly shelved. No camera may record its door."}
          - {room: Spy van garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Vans marked as florists, and a goods lift to every floor. No camera watches the street outside."}
          - {room: Soundproof room, kind: cell, size: small, level: 1, zone: secure,
             text: "Foam spikes and a thick window. You could use a road drill in here and not be heard."}
        ways:
          - {way: Scanner arch, kind: door, room: Visitor lobby,
             text: "Press and guests are scanned, and told who they are."}
          - {way: Cable riser, kind: hatch, hidden: true, room: [Server floor, Listening room, Face lab],
             text: "A ladder from a street cabinet, up among the warm cables."}
          - {way: Cleaners’ cradle, kind: window, room: [Aerial deck, Drone loft, Nap room],
             text: "Left at the pavement with its key in. It passes every window."}
        odd_way: shredder chute
        aide_room: [Wall of screens, Press room, Visitor lobby]
        wild_room: [Press room, Aerial deck, Visitor lobby]

        event: The Launch of Foresight
        occasion: Tonight {surname} switches on a system that predicts crime, in front of the press. Once it has learned the building, nothing gets in.
        pass: We knew that you would come. Drinks at seven. You will have the white.
        cut: Cut to the Scanner arch, under a banner that counts down to THE END OF CRIME.
        timetable:
          - when: The tour
            text: "{Surname} shows the press round. The floors are told to ignore strange strides wherever the party goes."
            room: Visitor lobby
          - when: The changeover
            text: The old system goes off four minutes before the new one starts. {Surname} fills the gap with a speech.
            room: [Server floor, Press room, Visitor lobby]
          - when: The prediction
            text: Foresight names a burglar, hired by {aide}, and all guards go to the arrest. {Surname} uses the lull to visit {vault}.
            room: prize
        last_when: Going live
        endgames:
          - for: small
            text: Foresight warns that somebody is after {prize}. {Surname} believes it, and leaves with a bag in a florist’s van.
            deadline: When the system goes live it will see you coming, and {prize} will be moved.
            room: Spy van garage
          - for: [large, living, beast]
            text: Foresight advises moving {prize}. {Surname} lets the machine choose where to, and the driver is told one turn at a time.
            deadline: When the system goes live, {prize} will be moved to a place that only it knows.
            room: Spy van garage
          - for: [delivery, fixed]
            text: "{Surname} hands the lock of {vault} to Foresight, which predicts that nobody will ever need to go in."
            deadline: When the system goes live it takes over the locks, and trusts nobody.
            room: prize
        chief:
          text: an old beat officer, who does not believe in screens
          wants: To see Foresight make a fool of itself in front of the press.
          knows: The floor at {vault} ignores anything on wheels, such as an office chair.
          voice: Looks at your boots, and says where you have been.
          room: Visitor lobby
        insider:
          text: an analyst, whom Foresight will name as a killer next week
          wants: That prediction wiped before the system goes live. It misheard a remark.
          knows: A work order from the system opens {vault}, and nobody ever queries one.
          voice: Is extremely careful never to seem annoyed.
          room: [Face lab, Nap room, Visitor lobby]
        person_lead:
          text: Lift {aide}’s pass so that {insider} can wipe the prediction. The same pass books you into {vault} as engineers.
          clue: a test printout, folded very small
          form: receipt
          reads: "FORESIGHT, TEST RUN / Subject: {insider}, staff / Will commit: murder, Tuesday / Certainty: 99% / In biro: I said I could murder a SANDWICH. I can wipe this with a senior pass. Help."
          room: [Nap room, Listening room, Visitor lobby]
        building_lead:
          text: Secrets go by chute from {oddroom} to {vault}. The shredder at its mouth is only a noise, but the noise starts when you do.
          clue: an engineer’s puzzled service report
          form: receipt
          reads: "SERVICE CALL / Shredder, {oddroom}: has no blades, only a loudspeaker. / Paper goes whole down a big chute to {vault}. / Customer says this is correct."
          room: [Tape library, Press room, Visitor lobby]
        search: "{Chief} ignores the monitors, takes the stairs, and tries every door handle on the way up."
        lockdown: The Scanner arch seals, and every drone is launched at once, for eight minutes.
        getaways:
          - exit: Scanner arch
            for: [small, living, delivery, fixed]
            text: Walk out among the reporters with {load}, as camera equipment.
            snag: The arch matches one of you to the guest of honour, and calls for a speech.
          - exit: Cable riser
            for: [small, delivery, fixed]
            text: Climb down the riser with {load}, and out of a cabinet on the pavement.
            snag: Each cable you tread on blacks out a district, in a line pointing to you.
          - exit: Cleaners’ cradle
            for: [small, living, delivery, fixed]
            text: Ride the cradle down the glass with {load}, cleaning as you go.
            snag: It stops for a minute at every floor, including the party.
          - exit: Spy van garage
            for: [small, large, living, beast, delivery, fixed]
            text: Heap {load} with flowers, borrow a van, and leave by the one street that nobody watches.
            snag: Every other street is watched, and this one is two hundred metres long.
          - exit: Visitor lobby
            for: [large, beast]
            text: Have Foresight predict a bomb, and clear {load} through the lobby doors as the suspect object.
            snag: The press follows, live, and the bomb squad is on its way.
        troubles:
          - The big board predicts a burglary here tonight, with a fair drawing of you.
          - The hired burglar takes you for colleagues, and asks about the fee.
          - A reporter wants to follow you round, as typical staff.
          - "{Aide} asks you to act naturally for the demonstration. It is on every screen."
        caught: "{Surname} tells the press that Foresight saw it all coming, and nine cities buy it. You are charged with tonight, and with three jobs that you were going to do next year."
