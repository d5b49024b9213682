format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Nightjar Observatory
        about: a mountaintop telescope bought for looking down on people
        shape: ell
        entrances: [Summit road, Dome shutter, Funicular track]
        rooms: [Visitor hall, Great dome, Planetarium, Control room, Mirror shop, Plate library, Clock room, Dormitory, Kitchen, Dish terrace, Owner’s eyrie]
        vault: Meteorite vault
        bay: Mirror hoist
        quarters: Observer’s cabin
        guards:
          - {text: "astronomers kept on as lookouts, and resentful", room: [Control room, Great dome, Observer’s cabin]}
          - {text: "guards fresh from sea level, short of breath", room: Visitor hall}
          - {text: "a caretaker who goes berserk at the sight of a torch", room: [Clock room, Dormitory, Mirror hoist]}
          - {text: "a saucer spotter at the fence, logging every arrival", room: [Dish terrace, Visitor hall]}
        security:
          - {text: "a quake detector that picks up heavy footsteps", room: prize}
          - {text: "a radio dish that hears any phone on the mountain", room: [Dish terrace, Control room, Visitor hall]}
          - {text: "dim red lighting, in which all passes look alike", room: Visitor hall}
          - {text: "doors timed by the stars, four minutes earlier each day", room: prize}
        complications:
          - The building starts to rotate, and your way out goes with it.
          - The thin air catches up with you all at once.
          - Your earpiece has been logged as a signal from another world.
          - The great telescope swings round and down, towards you.
          - A bus of amateur stargazers has broken down and been let in.
          - Your reflection appears across the site, eight metres tall.
        breaks:
          - Something new turns up in the sky, and nobody will leave the screens.
          - A cloud comes in through the vents and stays.
          - An astronomer will trade any key for an hour on the telescope.
          - A counterweight is going up, with room for a passenger.
          - An eyepiece here is trained on {surname}’s own keypad.
          - A distant earthquake takes the blame for you.
        tags: [heights]

        form: tower
        key:
          - {room: Visitor hall, kind: hall, size: large, level: 0, zone: public,
             text: "Coin telescopes, all aimed at bedrooms in the valley. One can be swung round to face indoors."}
          - {room: Great dome, kind: lab, size: huge, level: 2, zone: public, feature: telescope,
             text: "The floor rises and the roof turns, from one handset. In the dark nobody can tell who is holding it."}
          - {room: Planetarium, kind: theatre, size: large, level: 0, zone: public,
             text: "Reclining seats, in which tired guards go missing. The projector can put any star anywhere."}
          - {room: Control room, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "The quake detector draws your footsteps on a drum. Walk out of step, and it records a goat."}
          - {room: Mirror shop, kind: workshop, size: large, level: 0, zone: staff,
             text: "Sheets of mirror on wheels. Set at an angle, one makes a corridor look empty."}
          - {room: Plate library, kind: library, size: medium, level: 1, zone: staff,
             text: "The old plates are of stars. The new ones are of the neighbours, filed by what they would pay."}
          - {room: Clock room, kind: plant, size: small, level: 1, zone: staff, feature: wheel,
             text: "The star clock times every door. Its pendulum can be hurried by adding a coin."}
          - {room: Dormitory, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Blacked out, with felt slippers under each bunk. They leave no trace on the drum."}
          - {room: Kitchen, kind: kitchen, size: small, level: 0, zone: staff,
             text: "Water boils lukewarm up here. The guards’ oxygen bottles are refilled beside the kettle."}
          - {room: Dish terrace, kind: deck, size: large, level: 2, zone: public,
             text: "Stand at the focus of the dish, and you can hear a whisper anywhere that it points."}
          - {room: Owner’s eyrie, kind: bedroom, size: medium, level: 2, zone: staff, feature: telescope,
             text: "Glass all round. {Surname}’s notebook logs what each of the staff does when alone."}
          - {room: Meteorite vault, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Lumps of iron from space. The largest is so magnetic that it will hold a bolt back."}
          - {room: Mirror hoist, kind: garage, size: large, level: 0, zone: secure,
             text: "A cradle for a ten-ton mirror, padded and sprung. Its cable runs all the way to the valley."}
          - {room: Observer’s cabin, kind: bedroom, size: small, level: 2, zone: secure,
             text: "It hangs from the telescope, and moves with it. The door meets the landing once an hour."}
        ways:
          - {way: Summit road, kind: gate, room: Visitor hall,
             text: "Thirty hairpins, with headlamps off. The saucer spotter notes your number."}
          - {way: Dome shutter, kind: roof, room: [Great dome, Dish terrace, Owner’s eyrie],
             text: "Open all night, and ten feet wide. It moves with the sky."}
          - {way: Funicular track, kind: tunnel, room: [Kitchen, Mirror shop, Planetarium],
             text: "Nine hundred steps between the rails. Lie flat when the cable hums."}
        odd_way: light shaft
        aide_room: [Plate library, Control room, Visitor hall]
        wild_room: [Planetarium, Dish terrace, Visitor hall]

        event: The Naming of the Comet
        occasion: "{Surname} has paid to have a comet named after {themself}. It rises tonight, before invited guests, just ahead of the winter’s first snow."
        pass: To witness Comet {surname}. No torches, no telephones, and no other opinions.
        cut: Cut to the last bend of the Summit road, and a line of guests in evening dress, stopping to breathe.
        timetable:
          - when: Lights out
            text: "{Surname} has every lamp put out for half an hour, to ready the guests’ eyes. The guards can’t see either."
            room: Visitor hall
          - when: Comet rise
            text: Nothing appears. {Surname} has the dome swung to and fro in search of it, and the quake detector goes off the paper.
            room: [Great dome, Dish terrace, Visitor hall]
          - when: The inquest
            text: All the astronomers are called off watch to explain. {Surname} has {vault} opened, to shout at them in private.
            room: prize
        last_when: The snow
        endgames:
          - for: small
            text: "{Surname} leaves in a fury, with {prize}, on the last funicular. Snow buries the track behind it."
            deadline: When the snow starts, {prize} will go down on the last funicular.
            room: Visitor hall
          - for: [large, beast]
            text: "{Surname} shuts the place for the winter, and has {prize} lowered to a convoy in the valley."
            deadline: When the snow starts, {prize} will be lowered to a convoy and driven off.
            room: Mirror hoist
          - for: living
            text: "{Surname} has {prize} sent by cable to the hut on the next peak, and the cable taken in for the winter."
            deadline: When the snow starts, {prize} will be sent to the next peak for the winter.
            room: Mirror hoist
          - for: [delivery, fixed]
            text: "{Surname} stops the star clock and goes home. The door of {vault} will not open until it is started in May."
            deadline: When the snow starts, the clock that opens the doors will be stopped until May.
            room: prize
        chief:
          text: a mountain guide turned security chief, who follows horoscopes
          wants: A sign from the stars about whether to resign. Any sign will do.
          knows: Tonight the door of {vault} unlocks for one minute, as Orion clears the ridge.
          voice: Asks your birthday, and says “Ah. You would be.”
          room: Visitor hall
        insider:
          text: the junior astronomer whose comet was a hair on the lens
          wants: Something with a tail in the sky tonight. Anything.
          knows: How to put the star clock forward, so that the door of {vault} opens early.
          voice: Starts each sentence with “Within the margin of error”.
          room: [Control room, Plate library, Kitchen, Visitor hall]
        person_lead:
          text: Fake a comet, with a flare, a kite or a mirror, and {insider} will run the star clock on to the minute that opens {vault}.
          clue: a confession, begun several times
          form: letter
          reads: "Dear {surname} / Comets are, in a sense, like eyelashes. / Dear {surname} / As the only person who can set the clock for {vault}, I hope I am too useful to / {Insider}"
          room: [Plate library, Dormitory, Visitor hall]
        building_lead:
          text: Starlight was once piped down {odd}, from {oddroom} to {vault}. Its mirrors show whoever is inside at both ends.
          clue: an old optical diagram, with a figure drawn in for scale
          form: plan
          reads: "PATH OF THE BEAM / Enters {odd} at {oddroom} / Three mirrors, each hinged for cleaning / Ends in {vault} / Figure shows the cleaner, who should be thin"
          room: [Mirror shop, Clock room, Visitor hall]
        search: "{Chief} has everyone stand still, and reads the quake detector to see whose feet are still going."
        lockdown: The Summit road is barred, and the white lights come on, to the caretaker’s screams.
        getaways:
          - exit: Summit road
            for: [small, living, delivery, fixed]
            text: Freewheel down with {load} and no lights, among the first guests to give up.
            snag: The saucer spotter has you logged, and is in the road wanting an interview.
          - exit: Dome shutter
            for: [small, delivery, fixed]
            text: Walk up the telescope with {load}, and slide down the outside of the dome.
            snag: "{Surname} is at the eyepiece, and takes you for the comet."
          - exit: Funicular track
            for: [small, living, delivery, fixed]
            text: Ride a tea tray down between the rails, with {load} on your lap.
            snag: The other car is coming up, with {aide}’s hot dinner.
          - exit: Mirror hoist
            for: [small, large, living, beast, delivery, fixed]
            text: Strap {load} in the mirror cradle, and let the cable run to the valley.
            snag: The brake is at the top, so someone must stay or be trusted.
          - exit: Visitor hall
            for: [large, beast]
            text: Sledge out of the front doors on the spare dish, with {load} and a lit flare.
            snag: Every guest turns to cheer the comet, and the telescope follows you down.
        troubles:
          - A guest takes your arm in the dark, thinking that you are {aide}, and confides.
          - "{Surname} demands that you look through the eyepiece and say what you see."
          - "{Wild} strikes a match, and the caretaker is coming for whoever is nearest."
          - "The snow is early, and you are leaving wet tracks from room to room."
        caught: "{Surname} has watched you since the valley, and has it all on plates. You are walked down thirty hairpins to the police. A very small, dim asteroid is named after you."
