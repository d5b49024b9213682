format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Low Profile
        about: a government hideout aboard a bright red lightship
        shape: hull
        entrances: [Pilot ladder, Supply hoist, Hawse pipe]
        rooms: [Boat deck, Lantern, Foghorn room, Mess, Wireless room, Jigsaw cabin, Mock courtroom, Generator, Paint store, Minders’ bunks, Witness’s cabin]
        vault: Evidence locker
        bay: Buoy deck
        quarters: Spare cabin
        guards:
          - {text: "marshals who were promised that it would be a fortnight", room: [Mess, Minders’ bunks, Boat deck]}
          - {text: "a keeper who came with the ship and ignores the rest", room: [Lantern, Foghorn room, Buoy deck]}
          - {text: "a prosecutor who rehearses questions on anyone", room: [Mock courtroom, Jigsaw cabin, Boat deck]}
          - {text: "a frogman on a schedule, visible by the bubbles", room: Buoy deck}
        security:
          - {text: "a beam that sweeps the deck every twelve seconds", room: Boat deck}
          - {text: "radar that reports each seal as an assassin", room: prize}
          - {text: "a check-in call to shore, hourly, always the same words", room: [Wireless room, Boat deck]}
          - {text: "tin cans on strings, added by the witness", room: prize}
        complications:
          - The foghorn goes, and you will hear nothing for a minute.
          - A sightseeing boat draws alongside, cameras up.
          - The anchor is dragging towards the shipping lane.
          - A hired killer has rowed all this way and needs a moment.
          - The lamp jams, pointing straight at you.
          - You knock over the jigsaw. It has taken the marshals five months.
        breaks:
          - The supply boat brings post, and the guards scatter to read it.
          - A marshal will overlook anything for a new face and some talk.
          - The guards all wear earplugs, on account of the horn.
          - The bulb goes, and the spare is at the bottom of the ship.
          - "{Surname} is making a scene about the food again."
          - Rust has done most of the work for you.
        tags: [deep water, police]

        form: ship
        key:
          - {room: Boat deck, kind: deck, size: large, level: 0, zone: public, feature: boat,
             text: "The ship’s name is painted in letters six feet high. Between sweeps of the beam it is very dark."}
          - {room: Lantern, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "The lens floats on a bearing, and a finger will slow it. Ships steer by it, so not for long."}
          - {room: Foghorn room, kind: plant, size: small, level: 1, zone: staff, feature: tank,
             text: "The horn runs off an air tank. One blast covers any noise, and the cord reaches the door."}
          - {room: Mess, kind: dining, size: medium, level: 0, zone: public, feature: table,
             text: "Week ninety of the same tins. Anything fresh, even a lemon, would draw every marshal aboard."}
          - {room: Wireless room, kind: control, size: small, level: 1, zone: staff,
             text: "The words of the hourly call are on a card. Miss one, and a patrol boat comes in twenty minutes."}
          - {room: Jigsaw cabin, kind: lounge, size: small, level: 0, zone: public, feature: table,
             text: "Nine thousand pieces, all sky, and one missing. The marshals would do anything for it."}
          - {room: Mock courtroom, kind: meeting, size: large, level: 0, zone: public, feature: stage,
             text: "Built from fish boxes. A wig and gown hang ready, and the marshals stand up for them by habit."}
          - {room: Generator, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "It feeds the lamp or the radar, but not both and the kettle. The kettle is right here."}
          - {room: Paint store, kind: store, size: small, level: -1, zone: staff, feature: crates,
             text: "Two hundred tins of red. Anything painted with it vanishes against the ship."}
          - {room: Minders’ bunks, kind: dormitory, size: medium, level: -1, zone: staff,
             text: "Oilskins marked MARSHAL, and a calendar worn through with crossings-off. Keys hang on the bunks."}
          - {room: Witness’s cabin, kind: bedroom, size: medium, level: 0, zone: staff,
             text: "The captain’s, until {surname} complained. Three versions of the testimony are under the mattress."}
          - {room: Evidence locker, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Everything has an exhibit tag. Whatever is called for by number is handed out, unquestioned."}
          - {room: Buoy deck, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "Spare buoys, hollow and as big as sheds. The derrick will swing five tons over the side."}
          - {room: Spare cabin, kind: cell, size: small, level: -1, zone: secure,
             text: "Kept for a second witness. The porthole is painted shut, and only paint is holding it."}
        ways:
          - {way: Pilot ladder, kind: water, room: Boat deck,
             text: "Jump for it at the top of the swell. A marshal takes your name."}
          - {way: Supply hoist, kind: hatch, room: [Mess, Paint store, Generator, Jigsaw cabin],
             text: "Tug twice and the cook winds you up, hoping for vegetables."}
          - {way: Hawse pipe, kind: tunnel, hidden: true, room: [Paint store, Generator, Minders’ bunks],
             text: "Up the anchor chain and in. The chain shifts when the tide turns."}
        odd_way: old lamp oil trunk
        aide_room: [Wireless room, Witness’s cabin, Boat deck]
        wild_room: [Mess, Mock courtroom, Boat deck]

        event: The Dress Rehearsal
        occasion: "{Surname} testifies tomorrow. Tonight a boatload of strangers has been hired as a practice jury, to see whether anyone believes it."
        pass: Practice juror. You have not been to sea, and there is no ship. Bring a warm coat.
        cut: Cut to a launch full of seasick jurors in blindfolds, nearing the most visible object in the whole sea.
        timetable:
          - when: Swearing in
            text: "{Surname} shakes each juror’s hand. The marshals, starved of company, will show anyone round who asks."
            room: Boat deck
          - when: The evidence
            text: "{Surname} weeps on cue. The tin cans are unhooked, so that exhibits can be fetched from {vault}."
            room: [Mock courtroom, Mess, Boat deck]
          - when: The jury retires
            text: Fog comes down, and the horn starts. Jurors may wander to think. {Surname} goes to {vault} to sulk.
            room: prize
        last_when: The verdict
        endgames:
          - for: small
            text: A navy launch calls for {surname}. {Prize} will travel chained to a marshal, to a safe under the real court.
            deadline: After the verdict a navy launch will take {prize} ashore, under guard.
            room: Boat deck
          - for: [large, beast]
            text: "{Surname} has {prize} listed as an exhibit. The derrick loads a navy tender, which sails with an escort."
            deadline: After the verdict a navy tender is coming for {prize}.
            room: Buoy deck
          - for: living
            text: "{Surname} wants no surprises in court, and has {prize} shipped to a weather station until the trial is over."
            deadline: After the verdict {prize} will be shipped to a weather station for a year.
            room: Buoy deck
          - for: [delivery, fixed]
            text: "A real judge’s order comes by wireless. {Surname} watches the marshals weld up every way to {vault} until the last appeal."
            deadline: After the verdict the marshals will weld the doors until the last appeal.
            room: prize
        chief:
          text: the senior marshal, who has been seasick for two years
          wants: Any breach bad enough to get the posting closed, but not a sacking.
          knows: Nobody inside {vault} can hear the tin cans while the horn is going.
          voice: Speaks in short bursts, eyes on the horizon.
          room: [Mess, Minders’ bunks, Boat deck]
        insider:
          text: the stenographer, who has taken down all nine versions
          wants: To hear one juror ask the question that breaks the story.
          knows: Which exhibit number will get {vault} opened, and that nobody counts them back.
          voice: Reads your own words back to you, flatly.
          room: [Mock courtroom, Jigsaw cabin, Boat deck]
        person_lead:
          text: Ask {surname} the question that {insider} slips you. In the uproar, {insider} will send you to {vault} to fetch the proof.
          clue: a strip of shorthand tape, with a line in plain writing
          form: note
          reads: "TO ANY JUROR WHO IS AWAKE / Ask how the witness saw it all from the window, and also from the boot of the car. / Then see me. I hold the exhibit key to {vault}. / {Insider}"
          room: [Witness’s cabin, Mock courtroom, Boat deck]
        building_lead:
          text: The keeper still greases {odd}, from {oddroom} to {vault}. It is a fast slide, and you arrive black and slippery.
          clue: the keeper’s list of chores, unchanged for forty years
          form: rota
          reads: "THURSDAYS / Polish lens / Grease {odd}, {oddroom} to {vault}, going through in person / Ignore lodgers / They have not asked about it, and I have not said."
          room: [Lantern, Foghorn room, Generator, Boat deck]
        search: "{Chief} counts the jury, and stops the beam to shine it down each part of the ship in turn."
        lockdown: The Pilot ladder is hauled up, and the frogman is told to stay down and circle.
        getaways:
          - exit: Pilot ladder
            for: [small, living, delivery, fixed]
            text: Be thrown off the jury for bias, and sent ashore early with {load}.
            snag: The prosecutor wants to practise on you first, under oath.
          - exit: Supply hoist
            for: [small, living, delivery, fixed]
            text: Go down in the net with {load}, among the empty tins.
            snag: The boat below belongs to {wild}, who is not leaving yet.
          - exit: Hawse pipe
            for: [small, delivery, fixed]
            text: Slide down the anchor chain with {load}, to a dinghy in the fog.
            snag: The frogman takes a break on that chain, with sandwiches.
          - exit: Buoy deck
            for: [small, large, living, beast, delivery, fixed]
            text: "Lash {load} to the spare buoys, swing the lot over, and ride the tide to shore."
            snag: The buoy has a bell.
          - exit: Boat deck
            for: [large, beast]
            text: Stage a lifeboat drill, leave everyone else in the boats, and sail off with {load} and the ship.
            snag: It has no engine. You will need the jurors’ launch to tow it.
        troubles:
          - The other jurors have elected you foreman, and are looking for you.
          - The swell gets up, and every tin can on the ship starts ringing.
          - "{Surname} needs someone to practise identifying, and points at you."
          - A lonely marshal has brought you cocoa, and a photograph album.
        caught: There is a court to hand, and a jury with nothing to do. You are found guilty for practice, and again ashore. {Surname} testifies, and for once it is all true.
