format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the First Footing
        about: the ship that brought the Founders, now a shrine and an official residence
        shape: hull
        entrances: [Visitors’ tube, Historic leak, Mutineers’ hatch]
        rooms: [Founders’ lock, Old bridge, Hall of Sleepers, State dining room, Gift shop, Pageant store, Sealed deck, Private office, Original engine, Conservation lab, First allotment]
        vault: Charter room
        bay: Lander bay
        quarters: Captain’s quarters
        guards:
          - {text: "a guard of honour, forbidden to move", room: Founders’ lock}
          - {text: "guides who notice anybody not listening", room: [Hall of Sleepers, Old bridge, Founders’ lock]}
          - {text: "bodyguards dressed as Founders, with earpieces", room: [State dining room, Private office, Lander bay]}
          - {text: "a curator who counts the rivets", room: [Conservation lab, Original engine, Founders’ lock]}
        security:
          - {text: "velvet ropes, with a current in them", room: prize}
          - {text: "damp meters that notice a sweating hand", room: [Conservation lab, Hall of Sleepers, Founders’ lock]}
          - {text: "waxworks, of which two are detectives", room: prize}
          - {text: "a recorded talk that starts wherever you stand", room: [Old bridge, Original engine, Founders’ lock]}
        complications:
          - A recorded voice begins to explain the spot where you are hiding.
          - The handle comes off, and it is a national treasure.
          - A school party has been told to follow you.
          - Your beard has drifted away.
          - The ship’s first mind wakes up, and asks if you are there yet.
          - A descendant wants to know which Founder you are meant to be.
        breaks:
          - The guard of honour sees it all, and may not move.
          - The souvenir key fits.
          - Everybody must stand for the Founders’ Hymn, facing forward.
          - A guide is thrilled to be asked about the ducts.
          - The waxwork’s uniform is your size, and has a real pass.
          - A child is sick on something priceless.

        form: ship
        key:
          - {room: Founders’ lock, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "The First Step is marked in brass. Everybody stops to be photographed on it, guards’ backs turned."}
          - {room: Old bridge, kind: control, size: medium, level: 1, zone: public, feature: screen,
             text: "Roped off, with a wax captain. The controls were never disconnected."}
          - {room: Hall of Sleepers, kind: gallery, size: large, level: 0, zone: public, feature: coffin,
             text: "Five hundred empty berths, with dummies. One more would not be noticed."}
          - {room: State dining room, kind: dining, size: large, level: 1, zone: public, feature: table,
             text: "The Founders’ last biscuit is carried in at every banquet, with an escort from the nearest posts."}
          - {room: Gift shop, kind: shop, size: small, level: 0, zone: public,
             text: "Replicas of everything aboard, including the keys. They are very accurate."}
          - {room: Pageant store, kind: closet, size: medium, level: 0, zone: staff,
             text: "Founders’ overalls and false beards. A Founder may not be contradicted tonight."}
          - {room: Sealed deck, kind: passage, size: medium, level: -1, zone: staff,
             text: "Where the Founders ate the second-class passengers’ rations. The truth is written on the wall."}
          - {room: Private office, kind: office, size: medium, level: 1, zone: staff,
             text: "Behind a door marked “Reactor”. {Surname}’s speech is on the prompter, and can be edited."}
          - {room: Original engine, kind: plant, size: large, level: -1, zone: public, feature: machine,
             text: "Polished daily. The guide says that it could never start again, and is wrong."}
          - {room: Conservation lab, kind: lab, size: small, level: -1, zone: staff,
             text: "Anything with a “Removed for cleaning” card may be carried here, by anybody in gloves."}
          - {room: First allotment, kind: greenhouse, size: medium, level: 1, zone: public, feature: tree,
             text: "Descendants of the first potato. Touch one, and the whole guard turns out."}
          - {room: Charter room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The lock is two centuries old, and listed. Nobody is allowed to repair it."}
          - {room: Lander bay, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "The pageant’s landing craft, on a wire. The wire goes a long way outside."}
          - {room: Captain’s quarters, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Seen through glass, as it was. Whoever is inside is taken for a waxwork."}
        ways:
          - {way: Visitors’ tube, kind: door, room: Founders’ lock,
             text: "Children and descendants go free. Everybody claims to be one or the other."}
          - {way: Historic leak, kind: hatch, room: [Sealed deck, Original engine, Conservation lab],
             text: "Preserved just as it was, with the Founder’s sock still in it."}
          - {way: Mutineers’ hatch, kind: hatch, hidden: true, room: [Sealed deck, Pageant store, Gift shop],
             text: "There was no mutiny, so there is no such hatch, so it has no guard."}
        odd_way: Founders’ crawlway
        aide_room: [Private office, State dining room, Founders’ lock]
        wild_room: [Gift shop, First allotment, Founders’ lock]

        event: Arrival Day
        occasion: It is two hundred years since the Founders came. Tonight {surname} plays the Captain in the pageant, and seals a time capsule for two hundred more.
        pass: Admit one Descendant. Overalls and beards will be worn. Please do not mention the mutiny.
        cut: Cut to a small, dented, holy ship, and five hundred false beards going up the Visitors’ tube.
        timetable:
          - when: The waking
            text: Five hundred guests climb out of the old berths, in costume. {Surname} greets them as the Captain.
            room: [Hall of Sleepers, Founders’ lock]
          - when: The Charter
            text: "{Surname} fetches the Charter from {vault}, with six Founders picked from the crowd. The old lock takes ages to shut."
            room: prize
          - when: The Great Dark
            text: The famous power cut is acted out, with the real switch. For eight minutes {surname} makes a speech by candle.
            room: [Old bridge, Founders’ lock]
        last_when: The capsule
        endgames:
          - for: small
            text: "{Surname} drops {prize} in the time capsule, which is fired off, for {their} yacht to catch."
            deadline: The capsule will carry {prize} off to {surname}’s yacht.
            room: Lander bay
          - for: large
            text: The capsule is surprisingly large. {Surname} has {prize} put in, and a friend waiting to catch it.
            deadline: Then {surname} will ship out {prize}.
            room: Lander bay
          - for: [living, beast]
            text: The capsule has a cold berth in it. {Surname} fires off {prize}, to be picked up later.
            deadline: The capsule will fly {prize} to a waiting yacht.
            room: Lander bay
          - for: [delivery, fixed]
            text: "{Surname} declares {vault} itself to be the capsule, and shuts it to the public."
            deadline: The capsule is the heart of the ship, and only {surname} may enter it.
            room: prize
        chief:
          text: the captain of the guard, ninth in descent from the ship’s barber
          wants: To have it proved that the barber was an officer.
          knows: The lock on {vault} has not caught since before anybody was born. It is just stiff.
          voice: Asks who your people were.
          room: [Hall of Sleepers, Founders’ lock]
        insider:
          text: the curator, who has read the real log and cannot sleep
          wants: To have one true sentence spoken in tonight’s pageant.
          knows: May remove anything from {vault} for cleaning, with assistants.
          voice: Says “allegedly” under the breath.
          room: [Conservation lab, Sealed deck, Old bridge, Founders’ lock]
        person_lead:
          text: Get the mutiny into the pageant, and {insider} will give you white gloves and a docket for anything in {vault}.
          clue: a museum label, with another underneath
          form: note
          reads: THE CAPTAIN’S CHAIR, from which he was dragged / I am not allowed to say so. / Say it for me tonight, and I will sign whatever you like out of {vault}. {Insider}
          room: [Old bridge, Hall of Sleepers, Founders’ lock]
        building_lead:
          text: The mutineers went by {odd} from {oddroom} to {vault}. It has been left off every plan since, out of respect.
          clue: a cut-out model, with one piece too many
          form: plan
          reads: "BUILD THE FIRST FOOTING! / Piece 19 is a tube. Glue from {oddroom} to {vault}. / Slip enclosed: There is no piece 19. Please destroy it."
          room: [Gift shop, Founders’ lock]
        search: "{Chief} goes down the line with the Founders’ roll, tugging beards."
        lockdown: The Visitors’ tube is roped off, with the live ropes.
        getaways:
          - exit: Visitors’ tube
            for: [small, living, delivery, fixed]
            text: Leave through the shop, with {load} in a souvenir bag, among a hundred replicas.
            snag: Somebody at the till has picked up the wrong bag.
          - exit: Historic leak
            for: [small, delivery, fixed]
            text: Pull out the Founder’s sock, and go through with {load}.
            snag: The leak is as bad as the histories say.
          - exit: Mutineers’ hatch
            for: [small, living, delivery, fixed]
            text: Go out with {load} by the hatch that does not exist. No guard can report it.
            snag: It has not been opened since, and somebody’s bones are in the way.
          - exit: Lander bay
            for: [small, large, living, beast, delivery, fixed]
            text: Ride the pageant’s lander down its wire with {load}, waving, and cut the wire.
            snag: "{Surname} is meant to be aboard, and is running to catch it."
          - exit: Founders’ lock
            for: [large, beast]
            text: Put {load} on a float, as the Spirit of Enterprise, and join the parade.
            snag: The parade goes twice round the ship before it goes out.
        troubles:
          - You have been cast as the Founder who is put out of the airlock.
          - One of the dummies is a real Founder, overlooked, and is waking up.
          - Some of {victims} are staging the mutiny, and give you a cutlass.
          - "{Chief} thinks that you have the barber’s nose, and must be a cousin."
        caught: It is treason, on Arrival Day. {Surname} has you frozen in the old berths, in beards, and school parties are told that you are the mutineers.
