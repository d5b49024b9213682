format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: the Avenue of Tomorrow
        about: a full-size dream suburb built for buyers inside an aircraft hangar
        shape: ell
        entrances: [Picket gate, Flap in the sky, Runway drain]
        rooms: [Welcome centre, Village green, Starter home, Dream kitchen, Pretend school, Duck pond, Mortgage desk, Sky gantry, Scent plant, Actors’ lounge, Control tower]
        vault: Deposit room
        bay: Removals dock
        quarters: Closing room
        guards:
          - {text: "hired neighbours who wave, then report you", room: [Village green, Starter home, Welcome centre]}
          - {text: "a postie who does the same round every six minutes", room: [Starter home, Pretend school, Welcome centre]}
          - {text: "sales agents who know your name before you give it", room: [Mortgage desk, Welcome centre]}
          - {text: "a dog walker with a radio and a stuffed dog", room: [Duck pond, Village green, Removals dock]}
        security:
          - {text: "a camera in every birdbox, all on one cheap cable", room: prize}
          - {text: "a sun on rails that doubles as a searchlight", room: [Sky gantry, Welcome centre]}
          - {text: "doormats that run a credit check", room: prize}
          - {text: "front doors that open inwards only, until you sign", room: [Starter home, Dream kitchen, Closing room]}
        complications:
          - Somebody leans on the weather desk, and you get the monsoon.
          - The house front beside you topples slowly outwards.
          - A sales agent has adopted you and will not be shaken off.
          - The fresh-bread smell jams on full, and your eyes are streaming.
          - The street party starts on cue, with you in the middle.
          - A couple who paid for the real thing have come with a megaphone.
        breaks:
          - The sun blows a fuse.
          - A hired neighbour, lately written out, lends you the script.
          - The hedge is on castors.
          - Every house here takes the same key, and you have just found one.
          - The cast break for lunch, all at once, by union rule.
          - The recorded birdsong sticks, loud enough to cover anything.

        form: compound
        key:
          - {room: Welcome centre, kind: hall, size: medium, level: 0, zone: public,
             text: "Buyers get a badge with their budget on it. Add a nought with the pen, and gates start to open."}
          - {room: Village green, kind: garden, size: huge, level: 0, zone: public, feature: tree,
             text: "The oak drops its leaves on cue, and winds them back. Its trunk has a door, and a ladder to the sky."}
          - {room: Starter home, kind: bedroom, size: medium, level: 0, zone: public,
             text: "A family of actors has the same happy breakfast all night. They must go along with whatever you say."}
          - {room: Dream kitchen, kind: kitchen, size: medium, level: 0, zone: public,
             text: "Nothing is plumbed in. The fridge has no back, and leads behind every house in the street."}
          - {room: Pretend school, kind: classroom, size: medium, level: 0, zone: public, feature: bell,
             text: "The children are cut-outs on a chain. Ring the bell, and lollipop staff stop all traffic, guards too."}
          - {room: Duck pond, kind: water, size: medium, level: 0, zone: public,
             text: "Ankle deep, with ducks on rails. In winter it is frozen for real, in about a minute."}
          - {room: Mortgage desk, kind: office, size: small, level: 0, zone: staff,
             text: "The pens are warmed. Anyone who signs gets a gold key, which opens doors outwards."}
          - {room: Sky gantry, kind: passage, size: large, level: 1, zone: staff,
             text: "Catwalks behind the clouds. You can cross the whole suburb unseen, or lower someone on the moon."}
          - {room: Scent plant, kind: plant, size: small, level: 1, zone: staff, feature: tank,
             text: "Drums of Cut Grass and New Baby. One marked Drains, for rival estates, would clear any street."}
          - {room: Actors’ lounge, kind: lounge, size: medium, level: 0, zone: staff,
             text: "Neighbours smoke here in silence. Tonight’s script is on the wall, with every patrol in it."}
          - {room: Control tower, kind: control, size: medium, level: 1, zone: secure, feature: screen,
             text: "One dial sets the season and another the hour. A window looks out on the real site, which is a bog."}
          - {room: Deposit room, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "Dressed as the village bank, but the back is real steel. Life savings sit in labelled jam jars."}
          - {room: Removals dock, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The same removal van arrives all day, full of joy. The hangar door behind it would pass an airliner."}
          - {room: Closing room, kind: meeting, size: small, level: 1, zone: secure,
             text: "A cosy parlour, with the handle off the door. Fresh tea is sent in whenever anyone picks up the pen."}
        ways:
          - {way: Picket gate, kind: gate, room: Welcome centre,
             text: "Couples and families only. Any group that holds hands will do."}
          - {way: Flap in the sky, kind: roof, hidden: true, room: [Sky gantry, Scent plant, Actors’ lounge],
             text: "Up the hangar’s outside ladder, and in through a cloud."}
          - {way: Runway drain, kind: tunnel, room: [Duck pond, Dream kitchen, Village green],
             text: "Starts in the weeds outside. It comes up under the one real manhole."}
        odd_way: "stagehands’ subway"
        aide_room: [Mortgage desk, Starter home, Welcome centre]
        wild_room: [Village green, Duck pond, Welcome centre]

        event: "A Year in an Evening"
        occasion: "Tonight {surname} runs all four seasons for the last batch of buyers. Then they sign, and the suburb is packed away."
        pass: "Come and live a whole year on the Avenue! Bring a sun hat, a scarf and your deposit."
        cut: "Cut to a wet airfield, a small door in a huge shed, and through it, a perfect morning in May."
        timetable:
          - when: "Summer"
            text: "{Surname} opens the fête. All the neighbours are running stalls, but the sun is overhead and there are no shadows."
            room: [Village green, Welcome centre]
          - when: "Autumn"
            text: "Fog blinds the birdbox cameras, and buyers go door to door in masks. {Surname} hides the first deposits in {vault}."
            room: prize
          - when: "Winter"
            text: "Night falls, with carols. Foam snow shows every footprint, and {surname} goes round in a red suit with the contracts."
            room: [Starter home, Welcome centre]
        last_when: "New Year"
        endgames:
          - for: [small]
            text: "Under the fireworks, {surname} puts {prize} in the sack with the deposits, and leaves by the runway."
            deadline: "At New Year, which is eleven o’clock, {surname} flies out with {prize}."
            room: Removals dock
          - for: [large, living, beast]
            text: "The suburb folds into sixty lorries. {Surname} sees {prize} into one, bound for a new town and a new name."
            deadline: "At New Year, which is eleven o’clock, {prize} will be packed off with the set."
            room: Removals dock
          - for: [delivery, fixed]
            text: "The sun is unplugged. {Surname} has {vault} crated whole, and stacked among four hundred crates just like it."
            deadline: "At New Year, which is eleven o’clock, the whole suburb goes into crates."
            room: prize
        chief:
          text: "the actor who chairs the Neighbourhood Watch, and believes it"
          wants: "To win Best Kept Garden. Has forgotten that the roses are plastic."
          knows: "The doormat at {vault} passes anyone standing on {surname}’s bank card."
          voice: "Smiles over a hedge. “You’re not from number nine.”"
          room: [Village green, Welcome centre]
        insider:
          text: "the weather operator, who bought a house here in good faith"
          wants: "One deposit back: the jam jar with {insider} on the label."
          knows: "In a thunderstorm, the power to {vault} is borrowed for the lightning."
          voice: "Gives moods as forecasts. “Bitter, with outbreaks.”"
          room: [Sky gantry, Scent plant, Actors’ lounge, Welcome centre]
        person_lead:
          text: "Promise to bring out {insider}’s deposit. You can then order any weather, and each flash of lightning unlocks {vault}."
          clue: "tonight’s forecast, stuck to a wet umbrella"
          form: note
          reads: "OUTLOOK / Sunny, until I drove out to see my plot. It has a heron on it. / Storms available to anyone who’ll fetch my savings from {vault}. The lock hates lightning. / {insider}"
          room: [Village green, Pretend school, Welcome centre]
        building_lead:
          text: "A subway for quick changes runs from {oddroom} to {vault}. At each new season it fills with actors, running, half dressed."
          clue: "a neighbour’s cue card, dropped in a quick change"
          form: rota
          reads: "NEIGHBOUR 6 / Summer: wave from {oddroom} / Down the trap, change, RUN / Autumn: rake leaves outside {vault} / Do not take the last ladder, it comes up inside"
          room: [Starter home, Actors’ lounge, Welcome centre]
        search: "{Chief} brings round a welcome casserole, house by house, and looks in every cupboard while it cools."
        lockdown: "The Picket gate turns out to be steel. The sun stops overhead, then starts to hunt."
        getaways:
          - exit: Picket gate
            for: [small, living, delivery, fixed]
            text: "Say loudly that your loan has been refused. The smiles go out, and so do you and {load}."
            snag: "{Surname} offers you a special rate, in person."
          - exit: Flap in the sky
            for: [small, delivery, fixed]
            text: "Sit in the crescent moon with {load}, and rise to the flap."
            snag: "Every buyer has been told to look up and make a wish."
          - exit: Runway drain
            for: [small, living, delivery, fixed]
            text: "Drop down the manhole with {load}, and wade out under the runway."
            snag: "The thaw is next, and all of winter goes down this drain."
          - exit: Removals dock
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} in the removal van, wave to the neighbours, and drive at the horizon. It is a curtain."
            snag: "The van is on a rail for the first fifty metres."
          - exit: Welcome centre
            for: [large, beast]
            text: "Enter {load} as a float in the season’s parade, and miss the turn at the Welcome centre."
            snag: "The marching band follows you, out on to the airfield."
        troubles:
          - "The seasons jump a cue, and you are dressed for the wrong one."
          - "{Aide} casts you as the happy family at number four. Buyers are coming in."
          - "{Chief} has reported your parking, and brought a petition."
          - "A buyer’s child has found the edge of the sky, and wants to show you."
        caught: "{Chief} always said that there was something about you. The buyers are so impressed by the policing that all of them sign, and {surname} puts the prices up."
