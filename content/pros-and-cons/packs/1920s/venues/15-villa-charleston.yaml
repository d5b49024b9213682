format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    any:
      - text: the Villa Charleston
        about: a shore mansion where the same party has been going since the Armistice
        shape: ell
        entrances: [Front terrace, Boathouse, Ice hatch]
        rooms: [Marble hall, Ballroom, Library, Supper room, Kitchens, Bathing pool, Organ loft, Gin bathroom, Shirt room, Palm house, Host’s study]
        vault: Wall safe
        bay: Motor house
        quarters: Guest wing
        guards:
          - {text: "waiters with bulges under their napkins", room: [Supper room, Ballroom, Marble hall]}
          - {text: "a butler who knows which six guests were invited", room: Marble hall}
          - {text: "chauffeurs at dice, facing the doors", room: Motor house}
        security:
          - {text: "a velvet rope, beyond which the smiling stops", room: prize}
          - {text: "bell wires under the rugs, worn thin by dancing", room: prize}
          - {text: "searchlights, forever being borrowed for the cabaret", room: [Bathing pool, Ballroom, Marble hall]}
        complications:
          - A treasure hunt pours in, and the next clue is where you are.
          - You are thrown in the pool, with the best of intentions.
          - Someone is asleep against the door you need.
          - The band stops dead just as you raise your voice.
        breaks:
          - A guest who came three years ago knows every passage.
          - A roadster goes into the fountain, and all run to see.
          - The theme of the party turns out to be Crooks.
          - The fireworks begin.
        tags: [alcohol]

        form: building
        key:
          - {room: Marble hall, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Hats have been piling up since 1918. Any name that you give has been heard of by somebody."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: piano,
             text: "Three bands play in shifts. Start a line of dancers and it will follow you through any door."}
          - {room: Library, kind: library, size: medium, level: 0, zone: public, feature: fire,
             text: "The books are real, and uncut. A guest in spectacles has been here a week, and has seen everything."}
          - {room: Supper room, kind: dining, size: large, level: 0, zone: public, feature: table,
             text: "Breakfast at one end and dinner at the other. The tower of glasses rests on one loose cloth."}
          - {room: Kitchens, kind: kitchen, size: large, level: -1, zone: staff,
             text: "A machine juices two hundred oranges an hour. The crates of peel go out past every guard."}
          - {room: Bathing pool, kind: pool, size: large, level: 0, zone: public,
             text: "Never swum in on purpose. The bottom is littered with keys, pearls and one revolver."}
          - {room: Organ loft, kind: theatre, size: small, level: 1, zone: staff,
             text: "Looks down on the whole party. The lowest pedal rattles every lock in the house."}
          - {room: Gin bathroom, kind: bath, size: small, level: 1, zone: staff, feature: tank,
             text: "The tub is stirred with an oar. Call that a batch is ready, and the corridor is solid in seconds."}
          - {room: Shirt room, kind: closet, size: small, level: 1, zone: staff,
             text: "A thousand shirts, and suits to match, all {surname}’s. Few of the staff know their employer otherwise."}
          - {room: Palm house, kind: greenhouse, size: medium, level: 0, zone: public, feature: tree,
             text: "A tribe of guests has settled here. They know the waiters’ rounds, and trade for cigarettes."}
          - {room: Host’s study, kind: office, size: medium, level: 1, zone: staff,
             text: "Long-distance calls come all night. Say “Go ahead” and something large happens in Chicago."}
          - {room: Wall safe, kind: vault, size: tiny, level: 1, zone: secure, feature: safe,
             text: "A whole closet of steel, behind a portrait. Guests keep trying the dial, so the guard has stopped looking."}
          - {room: Motor house, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Thirty cars whose owners are still inside somewhere. All have their keys in."}
          - {room: Guest wing, kind: bedroom, size: large, level: 1, zone: secure,
             text: "The one quiet door in the house. Trays go in, and a shout for help is taken for a game."}
        ways:
          - {way: Front terrace, kind: door, room: Marble hall,
             text: "Nobody is invited, and everybody is let in. Leaving is what gets noticed."}
          - {way: Boathouse, kind: water, room: [Bathing pool, Palm house, Kitchens],
             text: "Steer for the green lamp. Crates are landed here, and porters are welcome."}
          - {way: Ice hatch, kind: hatch, room: [Kitchens, Supper room, Palm house],
             text: "A ton goes in every hour, down a wet slide, without warning."}
        odd_way: laundry lift
        aide_room: [Host’s study, Library, Marble hall]
        wild_room: [Ballroom, Supper room, Palm house, Marble hall]

        event: The End of the Party
        occasion: Tonight, after all these years, {surname} is stopping the party. Word has got out, and everyone who ever came is coming back for the end.
        pass: "{Surname} will be At Home for the last time. Please take your hat, and anyone you came with."
        cut: Cut to the Front terrace, where a guest who arrived in uniform is asking who won.
        timetable:
          - when: The last arrivals
            text: "{Surname} comes downstairs, and few guests know who it is. The waiters are too busy returning coats to watch the rope."
            room: Marble hall
          - when: The last Charleston
            text: All three bands play at once for {surname}. The floor shakes so much that the bell wires are switched off.
            room: [Ballroom, Supper room, Marble hall]
          - when: Lost property
            text: "{Surname} opens {vault}, where years of lost property have been piled. Anyone who can describe something may step in."
            room: prize
        last_when: The music stops
        endgames:
          - for: small
            text: In the hush, {surname} walks down to a hydroplane with {prize}, and is never seen on this shore again.
            deadline: When the music stops, {surname} flies off with {prize}.
            room: Marble hall
          - for: large
            text: The movers have been waiting since 1919. {Surname} points to {prize}, and it goes first.
            deadline: When the music stops, the movers will take {prize}.
            room: Motor house
          - for: [living, beast]
            text: "{Surname} has {prize} driven off among five hundred departing cars, and nobody sees which way."
            deadline: When the music stops, {prize} will be driven off in the crush.
            room: Motor house
          - for: [delivery, fixed]
            text: The guests are swept out with the streamers. {Surname} has {vault} boarded up, and leaves dogs.
            deadline: When the music stops, the house is boarded up.
            room: prize
        chief:
          text: the social secretary, who carries a guest list and a blackjack
          wants: To see every last guest off the premises, and then sleep.
          knows: The rope before {vault} is lifted for anyone who says “I’m expected, old sport.”
          voice: Threatens you brightly, as “darling”.
          room: Marble hall
        insider:
          text: a bandleader who was booked for one night, and has not been paid
          wants: All those years of overtime, or {surname}’s car.
          knows: The guards at {vault} change over on a tune, and go by nothing else.
          voice: Counts you in before you speak.
          room: [Ballroom, Organ loft, Supper room, Marble hall]
        person_lead:
          text: Get {insider}’s bill paid, in cash or kind, and the band will play the guards’ going-off tune twice, leaving {vault} with nobody.
          clue: a set list, with orders among the numbers
          form: rota
          reads: "{Insider} and the Night Owls / “Whispering”: waiters to the rope / “Bye Bye Blackbird”: guard on {vault} goes off / “Ain’t We Got Fun”: ask {surname} for our money AGAIN"
          room: [Ballroom, Organ loft, Gin bathroom, Marble hall]
        building_lead:
          text: A laundry lift runs from {oddroom} to {vault}. A guest has been living in it since last summer, and must be coaxed out or taken along.
          clue: a society column, on a well-known absentee
          form: clipping
          reads: WHERE IS BUNNY? / Last seen playing sardines in {oddroom}, climbing into the laundry lift. Word is that it goes to {vault}, and that Bunny is winning.
          room: [Library, Palm house, Shirt room, Marble hall]
        search: "{Chief} has the band stop dead, again and again, and the waiters remove whoever is moving with a purpose."
        lockdown: Cars are parked solid across the Front terrace, and the searchlights turn on the lawns.
        getaways:
          - exit: Front terrace
            for: [small, living, delivery, fixed]
            text: Reel out with {load} among the guests. Everybody is taking a souvenir.
            snag: The butler will not let you go without the right hat, out of nine thousand.
          - exit: Boathouse
            for: [small, living, delivery, fixed]
            text: Row {load} across the bay, with a ukulele for cover.
            snag: Twenty guests think that the party is moving, and take to the boats.
          - exit: Ice hatch
            for: [small, delivery, fixed]
            text: Claw up the slide with {load}, and leave on the ice wagon.
            snag: The last ton of the night is on its way down.
          - exit: Motor house
            for: [small, large, living, beast, delivery, fixed]
            text: Take any car, and join the crawl down the drive with {load} under streamers.
            snag: The car ahead has lost a wheel, and its driver cannot be made to see it.
          - exit: Marble hall
            for: [large, beast]
            text: Put {load} at the head of a line of dancers, and kick your way out through the big doors.
            snag: The line has its own ideas, and is turning back for one more lap.
        troubles:
          - A guest takes you for the host, and has waited years to say something.
          - "{Chief} hands you a hat and starts walking you to the door."
          - Somebody has fainted at the thought of going home, on you.
          - "{Aide} is paying off the staff, and asks what it is that you do."
        caught: The music stops with you in mid-stride. {Surname} tells the tradesmen that you are the hosts, and {chief} hands you the bill for the whole party.
