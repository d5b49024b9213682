format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "6":
      - text: Colossus Pictures
        about: a film studio where an ancient city is being built in order to burn
        shape: court
        entrances: [Studio gate, Extras’ hatch, Glass roof]
        rooms: [Casting office, Glass stage, Plaster temple, Wardrobe, Cutting room, Pie kitchen, Screening room, Caption shop, Water tank, Band room, Mogul’s office]
        vault: Film vault
        bay: Scenery dock
        quarters: Star’s bungalow
        guards:
          - {text: "real police, mixed in with the comedy police", room: [Glass stage, Plaster temple, Casting office]}
          - {text: "a gatekeeper who has heard every story from actors", room: Casting office}
          - {text: "out-of-work cowboys, handy with a rope", room: Scenery dock}
        security:
          - {text: "arc lamps that blind the watchers as well", room: [Glass stage, prize]}
          - {text: "steel doors, among painted ones just like them", room: prize}
          - {text: "a search for matches at every threshold", room: prize}
        complications:
          - A director with a megaphone wants you to do that again, sadder.
          - The wall you are leaning on is carried off.
          - The mood violinist has begun accompanying your movements.
          - They are burning the city early.
        breaks:
          - Lunch is called, and two thousand spear carriers stampede past.
          - Everyone assumes that you are the burglars from the next picture.
          - The bars here are painted rubber.
          - The star throws a fit, and {hand} is sent for.
        tags: [fire]

        form: compound
        key:
          - {room: Casting office, kind: hall, size: medium, level: 0, zone: public,
             text: "You are looked at for one second and given a slip. The slip is a pass to wherever that type is wanted."}
          - {room: Glass stage, kind: studio, size: huge, level: 0, zone: public, feature: stage,
             text: "Three pictures are shot side by side. Step over a chalk line and you are in a different century."}
          - {room: Plaster temple, kind: chapel, size: large, level: 0, zone: public, feature: statue,
             text: "The pillars are hollow and rigged to fall. The rope is tied off behind the idol’s left foot."}
          - {room: Wardrobe, kind: store, size: medium, level: 0, zone: staff,
             text: "Two thousand beards, and forty police tunics. The comedy ones have the bigger buttons."}
          - {room: Cutting room, kind: workshop, size: small, level: 1, zone: staff,
             text: "The bin holds scraps of every door on the lot being opened, some in close-up."}
          - {room: Pie kitchen, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Six hundred on racks, made to cling. One thrown in public is always returned, and it spreads."}
          - {room: Screening room, kind: theatre, size: small, level: 1, zone: staff, feature: screen,
             text: "Dark all day. Whatever is said from the big chair is taken down and done."}
          - {room: Caption shop, kind: workshop, size: small, level: 1, zone: staff, feature: press,
             text: "Letters any sign in two minutes. People here do whatever a card says."}
          - {room: Water tank, kind: water, size: large, level: 0, zone: public, feature: boat,
             text: "The ocean is waist deep. One lever makes a storm, and another empties it across the lot."}
          - {room: Band room, kind: lounge, size: small, level: 0, zone: public, feature: piano,
             text: "Mood musicians wait for a call. Have them play “Hurry” and everyone in earshot does."}
          - {room: Mogul’s office, kind: office, size: medium, level: 1, zone: staff,
             text: "The desk is on a platform, and the visitor’s chair is sawn short. A master key is the paperweight."}
          - {room: Film vault, kind: vault, size: small, level: 0, zone: secure, feature: safe,
             text: "Concrete, with a roof made to blow off. Guards leave their boots and lamps outside."}
          - {room: Scenery dock, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "Flats of walls, skies and empty corners, on wheels. One matches this corner exactly."}
          - {room: Star’s bungalow, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "Roses round the door, and bars behind the roses. Fan mail goes in by the hamper."}
        ways:
          - {way: Studio gate, kind: gate, room: Casting office,
             text: "The gatekeeper has heard it all, but has no answer to a camel."}
          - {way: Extras’ hatch, kind: hatch, room: [Wardrobe, Pie kitchen, Casting office],
             text: "Anyone in a sheet is pulled through, and given a spear."}
          - {way: Glass roof, kind: roof, room: [Glass stage, Cutting room, Caption shop],
             text: "Walk on the bars. Some of the panes are sugar."}
        odd_way: stunt tunnel
        aide_room: [Mogul’s office, Screening room, Casting office]
        wild_room: [Band room, Plaster temple, Glass stage, Casting office]

        event: The Fall of Nineveh
        occasion: Tonight {surname} sacks Nineveh, with two thousand extras and twelve elephants. There is only one city, so there is only one take.
        pass: One night’s work, as Assyrian. Three dollars and a box lunch. Own sandals.
        cut: Cut to the Studio gate, where the Assyrian army is getting off a tram.
        timetable:
          - when: Beards on
            text: "{Surname} picks faces from the line. Anyone who stands out is promoted to High Priest, and may go anywhere."
            room: Casting office
          - when: The feast
            text: "{Surname} directs the revels, by numbers. It is too thin, so the guards are put in sheets and sent to recline."
            room: [Plaster temple, Glass stage, Scenery dock]
          - when: The fire marshal
            text: Before any match is struck, every door must be opened. {Surname} unlocks {vault} and argues there about the fee.
            room: prize
        last_when: The burning
        endgames:
          - for: small
            text: Nineveh goes up. {Surname} watches from a moving car, with {prize}, and keeps going to the coast.
            deadline: When the city burns, {surname} drives off with {prize}.
            room: Casting office
          - for: large
            text: "{Surname} has {prize} towed clear of the sparks, and on to a ranch in the desert."
            deadline: Before the city burns, {prize} will be towed off to the desert.
            room: Scenery dock
          - for: [living, beast]
            text: The cowboys ride out ahead of the flames with {prize}. {Surname} has told them to lose the way back.
            deadline: When the city burns, cowboys will take {prize} over the border.
            room: Scenery dock
          - for: [delivery, fixed]
            text: "{Surname} has the way into {vault} buried in wet sand against the fire. Nobody has budgeted for digging it out."
            deadline: Before the city burns, all that matters will be buried in sand.
            room: prize
        chief:
          text: a former screen sheriff, who has come to believe in the part
          wants: One real showdown, on film.
          knows: The great lock on {vault} is a prop. The real one is the little bolt at the top.
          voice: Mouths each line, then says it, like a caption.
          room: Casting office
        insider:
          text: the continuity clerk, who really directs all the pictures
          wants: A name on the titles, in letters that can be read.
          knows: The guard on {vault} will move for anyone who says “You’re in the shot.”
          voice: Tells you which hand you had that in before.
          room: [Cutting room, Glass stage, Caption shop, Casting office]
        person_lead:
          text: Get {insider}’s name on to the title card, and {insider} will write in a burglary at {vault}, with you cast and the guards told to lose.
          clue: a page of script, all in one person’s pencil
          form: note
          reads: SCENE 212 / Story by {surname} (me) / Directed by {surname} (me) / Whatever I put on this sheet, they do. One day I shall put something. {Insider}
          room: [Caption shop, Screening room, Band room, Casting office]
        building_lead:
          text: A stunt tunnel, dug for a prison picture, runs from {oddroom} to {vault}. The middle is built to cave in, harmlessly but for ten minutes.
          clue: a fan magazine’s account of how it was done
          form: clipping
          reads: SECRETS OF “CONVICT 99” / He really dug it! The tunnel is still there, from {oddroom} to {vault}. Touch the third prop and down comes a ton of cork.
          room: [Band room, Wardrobe, Casting office]
        search: "{Chief} goes down the ranks tugging beards, and has each face under one checked against the casting slips."
        lockdown: The Studio gate is shut, and the arc lamps are swung round on to the fences.
        getaways:
          - exit: Studio gate
            for: [small, living, delivery, fixed]
            text: Flee the city with {load}, among the other refugees, and keep on fleeing.
            snag: "{Surname} did not believe it, and calls everyone back to go again."
          - exit: Extras’ hatch
            for: [small, living, delivery, fixed]
            text: Hand in your spears, draw three dollars each, and stroll off with {load}.
            snag: The property clerk is sure that it belongs to the studio.
          - exit: Glass roof
            for: [small, delivery, fixed]
            text: Cross the panes with {load}, and jump for the stunt mattress in the lane.
            snag: It has been moved six feet, for tomorrow.
          - exit: Scenery dock
            for: [small, large, living, beast, delivery, fixed]
            text: Move {load} off the lot behind forty feet of painted sky.
            snag: The wind machine is being tested, and you have a sail.
          - exit: Casting office
            for: [large, beast]
            text: The front wall is a flat. Drop it, and drive {load} out with someone shouting through a megaphone.
            snag: The comedy police give chase, and some of them are real.
        troubles:
          - You are picked to be thrown from the walls. There is said to be a net.
          - "{Chief} tells you that this lot is not big enough for both of you."
          - "{Aide} wants to know why an Assyrian has a wristwatch."
          - Your beard has stuck to something that you need to leave behind.
        caught: "{Chief} ropes you in the middle of the take. {Surname} cuts it into a two-reel comedy, which outsells Nineveh, and is shown in your prison every Christmas."
