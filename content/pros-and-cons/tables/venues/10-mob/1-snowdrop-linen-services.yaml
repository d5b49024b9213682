format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: Snowdrop Linen Services
        about: a laundry that can get anything out of anything
        shape: block
        entrances: [Shop counter, Hamper chute, Steam vent]
        rooms: [Collections, Sorting floor, Boiler house, Mangle room, Drying loft, Stain clinic, Mending room, Starch store, Lost buttons, Card table, Back office]
        vault: Cash drying room
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - {text: "pressers with enormous forearms and spotless cuffs", room: [Mangle room, Sorting floor, Collections]}
          - {text: "a counter clerk who reads your life from your coat", room: Collections}
          - {text: "van drivers playing cards for each other’s rounds", room: [Card table, Van dock]}
          - {text: "a seamstress who has altered every suit in the mob", room: [Mending room, Collections]}
        security:
          - {text: "numbered tickets, without which nothing leaves", room: prize}
          - {text: "starch dust on the floor that takes a perfect footprint", room: prize}
          - {text: "cameras that fog over whenever the presses run", room: [Sorting floor, Mangle room, Collections]}
          - {text: "a steam whistle with a cord in every corner", room: [Boiler house, Collections]}
        complications:
          - The overhead rail starts up and takes you by the collar.
          - A machine bursts, and a wall of suds comes down the passage.
          - "A rush job arrives: six suits, no questions, all staff to stay."
          - Damp banknotes are stuck all over your back.
          - You have tracked a red sock into {surname}’s whites.
          - The hamper next to you sneezes. It holds a detective.
        breaks:
          - A press lets off steam, and nobody can see past an elbow.
          - The rail brings round a police uniform, freshly pressed.
          - Somebody left a key and a note in a trouser pocket.
          - The big spinner shakes the building, so the alarms are switched off.
          - A trolley of warm towels is just where you need to land.
          - The staff are trained to forget faces, and they do.
        tags: [organised crime, police]

        form: building
        key:
          - {room: Collections, kind: shop, size: medium, level: 0, zone: public,
             text: "Suits circle on a rail that runs through every room. Hand over any ticket and something will come."}
          - {room: Sorting floor, kind: hall, size: large, level: 0, zone: staff, feature: crates,
             text: "Bins marked Wine, Soot and Don’t Ask. Whoever pushes a full hamper is waved on."}
          - {room: Boiler house, kind: plant, size: medium, level: -1, zone: staff, feature: fire,
             text: "Ledgers are going into the furnace by the barrow. Shut one valve and the steam whistle is dumb."}
          - {room: Mangle room, kind: laundry, size: large, level: -1, zone: staff, feature: press,
             text: "Sheets and forged bonds go through together. Run all the presses and the cameras fog for minutes."}
          - {room: Drying loft, kind: store, size: large, level: 1, zone: staff,
             text: "Wet sheets hang in lanes, and show only feet. The pulley lines will take your weight."}
          - {room: Stain clinic, kind: lab, size: small, level: 0, zone: public,
             text: "Customers wait, hiding their cuffs. The brown bottle takes the ink off a ticket and leaves it blank."}
          - {room: Mending room, kind: workshop, size: small, level: 1, zone: staff,
             text: "A dummy for every boss in town. The one of {surname} wears tomorrow’s suit, with keys in the lining."}
          - {room: Starch store, kind: store, size: small, level: -1, zone: staff,
             text: "Sacks of starch, and the sieve that dusts the floors. With it you can cover your own tracks."}
          - {room: Lost buttons, kind: closet, size: tiny, level: 0, zone: public,
             text: "Jars of everything ever left in a pocket: teeth, bullets, and a detective’s badge that still works."}
          - {room: Card table, kind: lounge, size: small, level: 0, zone: public, feature: table,
             text: "Drivers and customers play for tonight’s rounds. Win a hand and you have a van and a reason to leave."}
          - {room: Back office, kind: office, size: small, level: 1, zone: staff,
             text: "The police plan for the raid is pinned up, with thanks. One call from this desk would bring it forward."}
          - {room: Cash drying room, kind: vault, size: medium, level: -1, zone: secure, feature: machine,
             text: "Banknotes flutter on lines. Turn the fans to full and nobody can see across the room."}
          - {room: Van dock, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Six white vans, engines warm. The shutter lifts for two short hoots and a long one."}
          - {room: Airing cupboard, kind: cell, size: small, level: 1, zone: secure,
             text: "Slatted shelves, a hot tank and a bolt outside. The slats lift out, and make a ladder."}
        ways:
          - {way: Shop counter, kind: door, room: Collections,
             text: "Open late. Ask about the night work and be handed an apron."}
          - {way: Hamper chute, kind: hatch, room: [Sorting floor, Mangle room, Starch store],
             text: "From the alley, a soft landing. Somebody sorts you at the bottom."}
          - {way: Steam vent, kind: roof, room: [Drying loft, Boiler house, Mending room],
             text: "Safe for one minute in every three. The pipe knocks before it blows."}
        odd_way: lint duct
        aide_room: [Back office, Card table, Collections]
        wild_room: [Stain clinic, Card table, Collections]

        event: The Big Wash
        occasion: The police will raid at dawn, and have kindly said so. Tonight {surname} is hiring anyone with arms, to scrub the place of evidence.
        pass: Casual hands wanted, one night only. Cash paid. Bring no identification.
        cut: Cut to the Shop counter, where pink suds are sliding out under the door and across the pavement.
        timetable:
          - when: Soak
            text: Casuals are issued with gloves and masks. {Surname} looks each in the eye, and puts the dull ones on the private rooms.
            room: Collections
          - when: Rinse
            text: All floors are hosed, so the starch is gone for half an hour. {Chief} follows behind with an ultraviolet lamp.
            room: [Sorting floor, Mangle room, Collections]
          - when: Spin
            text: Every machine runs, and the cameras fog. {Surname} props open {vault} to air while {aide} wipes the handles.
            room: prize
        last_when: Dawn
        endgames:
          - for: small
            text: "{Surname} pins a ticket on {prize}, for one of nine thousand identical parcels going out by van."
            deadline: At dawn {prize} will go out in one of nine thousand parcels.
            room: Van dock
          - for: large
            text: "{Surname} has {prize} wiped, sheeted and hauled to a lock-up that even the drivers are not told of."
            deadline: At dawn {prize} will be hauled away under a clean sheet.
            room: Van dock
          - for: [living, beast]
            text: The last van takes {prize} to a farm. {Surname} puts the kettle on for the police.
            deadline: At dawn the last van will take {prize} out of town.
            room: Van dock
          - for: [delivery, fixed]
            text: "{Surname} has the door of {vault} tiled over. The police arrive, admire the grouting and stay a month."
            deadline: At dawn the room that you need will be tiled over, with police outside.
            room: prize
        chief:
          text: a forensic scientist who changed sides for the better lab
          wants: To leave not one trace, and to have the old colleagues know who did it.
          knows: The starch at {vault} is read for shoes. Trolley tracks are ignored.
          voice: Picks a fibre off you, and says where you have been.
          room: [Stain clinic, Sorting floor, Collections]
        insider:
          text: the dryer hand, who has just shrunk half a million
          wants: To lose a sack of very small banknotes before the count.
          knows: Ticket 001 is {surname}’s own, and whatever carries it goes in or out of {vault}.
          voice: Laughs too soon, and stands in front of things.
          room: [Mangle room, Boiler house, Collections]
        person_lead:
          text: Agree to take the blame for the shrunken money, and {insider} will gladly wheel you into {vault} under a load of towels.
          clue: a banknote the size of a stamp, pinned to a docket
          form: receipt
          reads: "LOAD 88 / Care label: COOL TUMBLE / Run at: VERY HOT / Operator: {insider} / Due in {vault} tonight. / On the back: “If only we were burgled.”"
          room: [Lost buttons, Card table, Collections]
        building_lead:
          text: A warm duct runs from {oddroom} to {vault}. You come out furred with grey lint, and shed it wherever you go next.
          clue: tonight’s cleaning list, with one job not ticked
          form: rota
          reads: "BEFORE THE POLICE COME / Door handles: done / Drains: done, twice / Lint duct, {oddroom} to {vault}: needs somebody thin / Grille left off for now"
          room: [Boiler house, Back office, Collections]
        search: "{Chief} puts out the lights and goes round with the ultraviolet lamp. Real staff glow with soap, and you do not."
        lockdown: The whistle blows, and pressers stack wet hampers against the Shop counter.
        getaways:
          - exit: Hamper chute
            for: [small, living, delivery, fixed]
            text: Climb the chute on knotted sheets, and haul up {load} in a laundry bag.
            snag: A hotel’s whole week of tablecloths is on its way down.
          - exit: Steam vent
            for: [small, delivery, fixed]
            text: Cross the roofs with {load}, inside a cloud of steam.
            snag: The raid’s lookouts are on the next roof, having breakfast early.
          - exit: Shop counter
            for: [small, living, delivery, fixed]
            text: Collect your night’s pay and leave with {load}, wrapped and ticketed.
            snag: The clerk remembers the coat you came in, and how it hung.
          - exit: Van dock
            for: [small, large, living, beast, delivery, fixed]
            text: Pull out with {load} in the middle of six white vans, which scatter at the lights.
            snag: The drivers think that you know the way to the hideout, and follow.
          - exit: Collections
            for: [large, beast]
            text: Hook {load} to the overhead rail, which ends at the shop window, and pull the lever right over.
            snag: The rail brings two hundred suits along behind you.
        troubles:
          - A keen constable turns up for the raid six hours early.
          - You are handed a mop and a rolled carpet. The carpet asks the time.
          - "{Chief} finds one fresh fingerprint, and starts taking everybody’s."
          - Your kit has been collected, and is going round in number four.
        caught: The police must find something at dawn, and {surname} leaves them you. {Chief} has put your fingerprints on everything that would not wash.
