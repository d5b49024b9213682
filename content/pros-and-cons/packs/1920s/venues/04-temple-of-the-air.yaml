format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "4":
      - text: the Temple of the Air
        about: a marble tabernacle with its own wireless mast and a turnstile
        shape: block
        entrances: [Golden doors, Organ pipes, Mail chute]
        rooms: [Vestibule, Great hall, Choir loft, Studio, Post room, Séance parlour, Robing room, Bottling room, Dynamo room, Private study, Under the stage]
        vault: Offering vault
        bay: Pageant store
        quarters: Retreat cell
        guards:
          - {text: "ushers with collecting poles and a long reach", room: [Great hall, Vestibule]}
          - {text: "converted prizefighters, eager to backslide", room: prize}
          - {text: "a choir that watches in shifts and sings what it sees", room: [Choir loft, Great hall, Vestibule]}
        security:
          - {text: "a live microphone that nobody remembers switching off", room: [Studio, prize]}
          - {text: "trapdoors for miracles, bolted only from above", room: [Under the stage, Great hall, Vestibule]}
          - {text: "offering plates wired to ring when lifted", room: prize}
        complications:
          - A spotlight picks you out as the next sinner to testify.
          - You are on the air, in four hundred thousand kitchens.
          - The flying harness has caught your belt, and here comes the cue.
          - A true believer wants to pray with you and has hold of your hand.
        breaks:
          - The organ comes in, and you could use dynamite unheard.
          - Every head is bowed for two full minutes.
          - Someone sees you come out of the wall, and gives thanks.
          - A rack of white robes stands ready, with hoods.
        tags: [religion]

        form: building
        key:
          - {room: Vestibule, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Crutches of the cured hang on the walls, and are hired out again by the door. A limp gets you far."}
          - {room: Great hall, kind: chapel, size: huge, level: 0, zone: public, feature: stage,
             text: "Five thousand seats. One “Hallelujah!” brings the whole house to its feet, between you and any usher."}
          - {room: Choir loft, kind: theatre, size: medium, level: 1, zone: staff,
             text: "The signals are in the hymn book: 41 is a stranger, 90 a fire, and 12 is all clear."}
          - {room: Studio, kind: studio, size: small, level: 1, zone: staff,
             text: "While the red lamp burns, nobody may enter or speak. The switch for it is outside."}
          - {room: Post room, kind: office, size: medium, level: 0, zone: staff, feature: crates,
             text: "Girls slit envelopes: money left, prayers right. The prayer sacks go anywhere, unsearched."}
          - {room: Séance parlour, kind: lounge, size: small, level: 1, zone: public, feature: table,
             text: "Pitch dark by arrangement. A pedal raps, a wire lifts the table, and a black suit hangs ready."}
          - {room: Robing room, kind: closet, size: small, level: 0, zone: staff,
             text: "Wings in three sizes. Angels are not spoken to, as it spoils the effect."}
          - {room: Bottling room, kind: workshop, size: medium, level: -1, zone: staff, feature: tank,
             text: "One tap, and labels for three holy rivers. The hose would reach a long way."}
          - {room: Dynamo room, kind: plant, size: small, level: -1, zone: staff, feature: machine,
             text: "There is power for the mast or the locks and lamps. A big knife switch decides which."}
          - {room: Private study, kind: office, size: small, level: 1, zone: staff,
             text: "Cards list the ailments of tonight’s front row. Add a card, and that person will be called up."}
          - {room: Under the stage, kind: store, size: medium, level: -1, zone: staff, feature: wheel,
             text: "Ropes, smoke pots and a lift that delivers one person into a spotlight, very fast."}
          - {room: Offering vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Wedding rings by the bucket. The combination is a chapter and verse, carved over the door."}
          - {room: Pageant store, kind: garage, size: large, level: 0, zone: secure, feature: crates,
             text: "A plaster whale on wheels, with room inside for almost anything. The jaw works from within."}
          - {room: Retreat cell, kind: cell, size: small, level: 1, zone: secure,
             text: "A loudspeaker plays the sermons, and has no knob. Wired backwards, it would be a microphone."}
        ways:
          - {way: Golden doors, kind: door, room: Vestibule,
             text: "A dime in the turnstile. Stretchers go through free, and first."}
          - {way: Organ pipes, kind: roof, room: [Choir loft, Studio, Great hall],
             text: "Down the biggest, from the roof. Be out before the last chord."}
          - {way: Mail chute, kind: hatch, room: [Post room, Bottling room, Under the stage],
             text: "Takes a sack as big as you, every ten minutes, from the street."}
        odd_way: miracle shaft
        aide_room: [Private study, Studio, Post room, Vestibule]
        wild_room: [Séance parlour, Great hall, Vestibule]

        event: The Coast-to-Coast Miracle
        occasion: Tonight forty stations join up to carry {surname}’s voice across the nation. A miracle has been promised for eleven o’clock.
        pass: Admit one sufferer. Do not cough while the red lamp is lit.
        cut: Cut to the Golden doors, where the lame are being handed their numbers and their lines.
        timetable:
          - when: Tuning in
            text: "{Surname} blesses the queue. {Aide} is short of people to be cured, and is hiring at the side, no questions asked."
            room: Vestibule
          - when: The silence
            text: Listeners lay their hands on their sets. For five minutes {surname} allows no sound, and no guard may shout or run.
            room: [Great hall, Studio, Vestibule]
          - when: The miracle
            text: "{Surname} vanishes in smoke, and waits in {vault} to be found risen, with the door on the latch and a sandwich."
            room: prize
        last_when: The ascension
        endgames:
          - for: small
            text: An airship moors at the mast. {Surname} is drawn up into it with {prize}, for a world tour.
            deadline: At midnight an airship takes {surname} on tour, with {prize}.
            room: Vestibule
          - for: large
            text: "{Surname} has {prize} hidden under the plaster whale, and a torchlit procession hauls it to a private train."
            deadline: At midnight a procession will take {prize} to {surname}’s private train.
            room: Pageant store
          - for: [living, beast]
            text: "{Surname} announces that {prize} will be going to the missions. Six ushers see to it."
            deadline: At midnight ushers will take {prize} off to a distant mission.
            room: Pageant store
          - for: [delivery, fixed]
            text: "{Surname} declares {vault} holy ground. Pilgrims kneel ten deep around it, in relays, for ever."
            deadline: At midnight a vigil begins at every door, and it is never to end.
            room: prize
        chief:
          text: the head usher, once a safe-blower, and truly converted
          wants: To save one burglar’s soul tonight, by force if need be.
          knows: The lock on {vault} was chosen by {chief}, as the one least tempting.
          voice: Confesses to something in every sentence.
          room: Vestibule
        insider:
          text: the sound effects artist, who does the thunder and the voices
          wants: A real job in radio drama, and so a chance to be heard.
          knows: The guards at {vault} obey {surname}’s voice on any loudspeaker.
          voice: Supplies your footsteps as you walk.
          room: [Studio, Under the stage, Dynamo room, Vestibule]
        person_lead:
          text: Get {insider} two minutes on the national hook-up. In return, {surname}’s voice will order the guards away from {vault}.
          clue: a cue sheet, with a grievance in the margin
          form: rota
          reads: "EFFECTS: {insider} / 10.15 Wind / 10.40 Voice of Doom / 11.00 {Surname}’s voice, while {surname} is below / Nine years, and never once named on air"
          room: [Studio, Choir loft, Post room, Vestibule]
        building_lead:
          text: The shaft that {surname} vanishes by runs from {oddroom} to {vault}. Opening either end sets off a puff of rose-scented smoke.
          clue: a conjuror’s invoice, marked “Building Fund”
          form: receipt
          reads: TO ONE VANISHING, AS SUPPLIED TO THE HALLS / Shaft, {oddroom} to {vault} / Smoke, automatic, rose / Mattress / Secrecy, per annum
          room: [Private study, Robing room, Post room, Vestibule]
        search: "{Chief} calls on all present to rise and name their neighbour. The ushers collect whoever is left over."
        lockdown: The Golden doors close, and the nation is told that there are devils in the house.
        getaways:
          - exit: Golden doors
            for: [small, living, delivery, fixed]
            text: Leave cured, shouting, with {load} on the stretcher that you came in on.
            snag: The announcer wants a few words for the listeners, and your home town.
          - exit: Organ pipes
            for: [small, delivery, fixed]
            text: Chimney up the great pipe with {load}, and cross the roof.
            snag: You have put it a tone flat, and the organist is pulling out more stops.
          - exit: Mail chute
            for: [small, living, delivery, fixed]
            text: Go up with the outgoing blessings, with {load} in a sack marked “Fragile”.
            snag: Each sack is thumped with a large rubber stamp.
          - exit: Pageant store
            for: [small, large, living, beast, delivery, fixed]
            text: Put the whale over {load}, and start the procession early.
            snag: Tonight’s Jonah is already in there, and is word perfect.
          - exit: Vestibule
            for: [large, beast]
            text: Roll {load} through the crowd in smoke and a spotlight. They take it for the miracle.
            snag: Five thousand people get up and follow.
        troubles:
          - "{Aide} hands you a crutch and a card. You have been dumb from birth."
          - A collecting pole stops at your chest, and stays there.
          - "{Chief} knows that bulge for a jemmy, and asks you to kneel."
          - A real invalid asks you, quietly, whether it works.
        caught: You are the miracle. {Surname} foretells thieves in the temple, and {chief} produces you on the stroke of eleven. You repent on forty stations, and nightly after that, on tour.
