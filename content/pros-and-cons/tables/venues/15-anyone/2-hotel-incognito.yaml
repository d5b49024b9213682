format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: the Hotel Incognito
        about: a grand hotel with six hundred beds and one permanent guest
        shape: court
        entrances: [Revolving door, Linen chute, Fire escape]
        rooms: [Lobby, Palm court, Ballroom, Cocktail bar, Kitchens, Switchboard, Linen room, Turkish bath, Empty floors, Staff hall, Imperial suite]
        vault: Hotel vault
        bay: Luggage dock
        quarters: Room 404
        guards:
          - {text: "a house detective with nobody to suspect until now", room: [Empty floors, Cocktail bar, Room 404]}
          - {text: "bellhops who race each other to any sound", room: Lobby}
          - {text: "a concierge who knows what you want before you do", room: Lobby}
          - {text: "a dance band that plays to nobody and misses nothing", room: [Ballroom, Palm court, Lobby]}
        security:
          - {text: "a board that lights up when any door is opened", room: prize}
          - {text: "a lift with an operator and no buttons", room: Lobby}
          - {text: "keys on brass fobs the size of pears", room: prize}
          - {text: "a nightly change of suite, decided by dice", room: [Imperial suite, Empty floors, Room 404]}
        complications:
          - Word spreads that there is a guest. Forty staff are on their way.
          - A bellhop has taken your bag and is already two floors up.
          - "{Surname} is changing rooms, and has picked this one."
          - A bath left running upstairs arrives through the ceiling.
          - A couple with a booking from years ago take you for the manager.
          - The band strikes up wherever you go, out of sheer gratitude.
        breaks:
          - A chambermaid’s pass key is hanging from the trolley.
          - The concierge is honour bound to meet any request from a guest.
          - The dumb waiter is here, empty and roomier than it looks.
          - Somebody has been living here unnoticed, and explains how.
          - All the rooms connect, and the bolts are on your side.
          - "{Surname} sends back an egg, and the whole staff is summoned."

        form: tower
        key:
          - {room: Lobby, kind: hall, size: huge, level: 0, zone: public, feature: fountain,
             text: "Six hundred keys on their hooks, and one gap, which shows where {surname} is tonight."}
          - {room: Palm court, kind: lounge, size: large, level: 0, zone: public, feature: tree,
             text: "Tea is laid daily for two hundred. Sit down, and every waiter on the floor is yours for an hour."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 1, zone: public, feature: stage,
             text: "The band takes requests. It has a tune for each of the staff, and plays it when they are coming."}
          - {room: Cocktail bar, kind: bar, size: medium, level: 0, zone: public,
             text: "The bartender has had nobody to listen to for years, and will trade secrets for a sad story."}
          - {room: Kitchens, kind: kitchen, size: large, level: -1, zone: staff,
             text: "Thirty cooks and one order. A trolley with a silver dome is sent up on any pretext."}
          - {room: Switchboard, kind: control, size: small, level: 1, zone: staff,
             text: "Plug in here and you are calling from any room you like. Bellhops will run to it."}
          - {room: Linen room, kind: laundry, size: medium, level: -1, zone: staff,
             text: "Six hundred beds are changed daily, unslept in. The hampers go to every floor."}
          - {room: Turkish bath, kind: bath, size: medium, level: -1, zone: public,
             text: "Kept at full steam, just in case. Open both doors and the fog fills the corridor."}
          - {room: Empty floors, kind: passage, size: large, level: 2, zone: public,
             text: "Shoes are left outside the doors, to keep up morale. Any size or style can be had."}
          - {room: Staff hall, kind: dining, size: medium, level: 1, zone: staff,
             text: "A chart of {surname}’s habits, kept like scripture. Tailcoats and pillbox hats hang below it."}
          - {room: Imperial suite, kind: bedroom, size: large, level: 2, zone: staff,
             text: "{Surname}’s trunks have never been unpacked. The dice that choose the night’s room are on the pillow."}
          - {room: Hotel vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Two keys are needed, the guest’s and the manager’s. The manager’s is kept in the lock."}
          - {room: Luggage dock, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "Trunks as big as cars. The porters will load anything with a label, and race to do it."}
          - {room: Room 404, kind: bedroom, size: medium, level: 2, zone: secure,
             text: "Missing from the floor plan and the lift. Count the doors, and try the wall between its neighbours."}
        ways:
          - {way: Revolving door, kind: door, room: Lobby,
             text: "It has not turned since Tuesday. The whole staff will look up."}
          - {way: Linen chute, kind: hatch, room: [Linen room, Kitchens, Turkish bath],
             text: "The laundry van backs up to it. Go in with the clean sheets."}
          - {way: Fire escape, kind: window, room: [Empty floors, Ballroom, Staff hall, Switchboard],
             text: "Freshly polished. Every window that it passes is unlatched, for airing."}
        odd_way: bell wire shaft
        aide_room: [Imperial suite, Switchboard, Lobby]
        wild_room: [Cocktail bar, Palm court, Lobby]

        event: The Fifth Star
        occasion: The Guide’s inspector comes tonight, in disguise, and at midnight may ask to see any room. {Surname} has things to move before then.
        pass: Reservation confirmed, for one night. We have no idea who you are, and hope you noticed.
        cut: Cut to the Revolving door, and forty staff behind it, all acting as though a guest were nothing unusual.
        timetable:
          - when: Check-in
            text: Any stranger may be the inspector, and is refused nothing but {vault}. {Surname} has to ring twice for tea.
            room: Lobby
          - when: Dinner
            text: To look busy, the staff dress as guests and run in and out of rooms. The door board is all alight, and useless.
            room: [Palm court, Ballroom, Lobby]
          - when: Turn-down
            text: Nobody answers {surname}’s bell, for the first time ever. {Surname} goes alone to {vault}, to pack by hand.
            room: prize
        last_when: Midnight
        endgames:
          - for: small
            text: "{Surname} leaves {prize} with the concierge, to be lost. Nothing that the concierge loses is ever found."
            deadline: At midnight the concierge will make {prize} disappear.
            room: Lobby
          - for: [large, beast]
            text: "{Surname} has {prize} sent on with the heavy luggage, to one of nine other empty hotels."
            deadline: At midnight {prize} will be sent on with the heavy luggage.
            room: Luggage dock
          - for: living
            text: "{Surname} checks {prize} out, under a travelling rug. The taxi meets the boat train."
            deadline: At midnight {prize} will be put in a taxi for the boat train.
            room: Lobby
          - for: [delivery, fixed]
            text: "{Surname} has the door of {vault} bricked up and papered over. The pattern matches perfectly."
            deadline: At midnight the door that you need will be bricked up and papered over.
            room: prize
        chief:
          text: the night manager, who has dreamed of a fifth star for years
          wants: To be told, in confidence, which one is the inspector.
          knows: The bulb for {vault} on the door board has been dead since spring.
          voice: Says “Of course” in a way that means no.
          room: Lobby
        insider:
          text: the real inspector, whom the staff take for the plumber
          wants: Someone else to be fawned on, and to make impossible demands.
          knows: The Guide’s gold card opens any hotel door, even that of {vault}.
          voice: Runs a finger along things, and looks at it.
          room: [Cocktail bar, Turkish bath, Linen room, Lobby]
        person_lead:
          text: Pose as the inspector until the staff crack, and {insider} will lend you the gold card, which must be let into {vault}.
          clue: a page of marks out of ten, left in a tool bag
          form: note
          reads: "FOR THE GUIDE, by {insider} / Soup 9. Towels 10. Manners to plumbers 2. / Need a decoy, to see them under strain. / Not shown {vault}. Could use the gold card, but would be known."
          room: [Palm court, Turkish bath, Lobby]
        building_lead:
          text: Six hundred bell wires share {odd}, from {oddroom} to {vault}. Each one that you brush sends a bellhop somewhere.
          clue: a bell hanger’s chart, pinned inside a cupboard
          form: plan
          reads: "BELLS / All wires go by {odd} / Climb in at {oddroom}. Last hatch is {vault}. / Elbows IN. The last apprentice ordered ninety breakfasts."
          room: [Switchboard, Staff hall, Lobby]
        search: "{Chief} orders every bed turned down. Forty chambermaids advance along the corridors, opening all doors."
        lockdown: The Revolving door is bolted and the lift is stopped, with profound apologies.
        getaways:
          - exit: Revolving door
            for: [small, living, delivery, fixed]
            text: Sigh, write something down, and sweep out with {load}. Nobody will dare to ask.
            snag: "{Chief} follows you into the street, begging to know what was wrong."
          - exit: Linen chute
            for: [small, living, delivery, fixed]
            text: Drop into a hamper with {load}, and leave with the sheets.
            snag: All that the hotel is ashamed of has been hidden in it, including a cook.
          - exit: Fire escape
            for: [small, delivery, fixed]
            text: Take {load} down the iron stairs, past rows of empty rooms.
            snag: The dice have put {surname} behind one of those windows.
          - exit: Luggage dock
            for: [small, large, living, beast, delivery, fixed]
            text: Label {load} as luggage, and time the porters with a stopwatch.
            snag: They are so quick that the van leaves without you.
          - exit: Lobby
            for: [large, beast]
            text: Ask the concierge to have {load} brought round to the front. The doors will be taken off for you.
            snag: It is done with the band playing, and {surname} comes down to complain.
        troubles:
          - A waiter has decided that you are the inspector, and will not be shaken off.
          - "{Surname}, whom nobody is serving, hands you a pair of shoes to clean."
          - "{Wild} claims to be the inspector, and demands to have you searched."
          - The house detective has waited years to say “One moment”, and says it.
        caught: The hotel declines to prosecute, provided that you stay. You have six hundred beds, a band that follows you about, and a bill that you will never be able to settle.
