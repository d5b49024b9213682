format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: the Truncheon Club
        about: a country club paid for by the police widows’ fund
        shape: ell
        entrances: [Members’ porch, Caddies’ gate, Kennel flap]
        rooms: [Trophy hall, Long bar, Banquet room, Billiard room, Pistol range, Sauna, Kitchen, Pro shop, Lodge room, Putting green, Committee room]
        vault: Benevolent vault
        bay: Mounted stables
        quarters: Steward’s flat
        guards:
          - {text: "retired chiefs who question people out of habit", room: [Long bar, Billiard room, Trophy hall]}
          - {text: "waiters on parole, terrified of any fuss", room: [Banquet room, Kitchen, Steward’s flat]}
          - {text: "a porter who takes fingerprints off the glasses", room: Trophy hall}
          - {text: "traffic officers in golf buggies, with sirens", room: [Putting green, Mounted stables]}
        security:
          - {text: "a members’ handshake, revised every quarter", room: prize}
          - {text: "speed cameras in the corridors, set to a brisk walk", room: Trophy hall}
          - {text: "a dress code enforced like a murder inquiry", room: [Banquet room, Trophy hall]}
          - {text: "confiscated locks, all beaten at least once before", room: prize}
        complications:
          - A spoon is missing, and forty detectives rise to their feet.
          - An old inspector has almost remembered where you met.
          - You are called on to give the toast to absent suspects.
          - A golf ball comes through the window, followed by its owner.
          - The handshake you just gave has volunteered you for initiation.
          - A police horse takes hold of your sleeve and keeps it.
        breaks:
          - "{Surname} begins a speech, and nobody dares leave the table."
          - A waiter did time with a friend of yours and asks no questions.
          - Three ex-chiefs each take charge, and their orders cancel out.
          - Six widows have come about the fund, and they will not be shushed.
          - An initiate’s hood and robe have been left on a peg.
          - A bore tells you exactly how this place could be robbed.
        tags: [police, alcohol]

        form: building
        key:
          - {room: Trophy hall, kind: hall, size: large, level: 0, zone: public, feature: fire,
             text: "A chalk outline waits on the hearthrug. The cases hold famous burglars’ tools, with the keys on top."}
          - {room: Long bar, kind: bar, size: large, level: 0, zone: public,
             text: "Every glass goes to the porter for dusting. Swap yours, and you are a retired chief constable."}
          - {room: Banquet room, kind: dining, size: huge, level: 0, zone: public, feature: table,
             text: "Each place has a character card. Whoever holds The Burglar is expected to creep about."}
          - {room: Billiard room, kind: lounge, size: medium, level: 1, zone: public, feature: table,
             text: "Members practise this quarter’s handshake by the scoreboard, where the mirror shows it clearly."}
          - {room: Pistol range, kind: gym, size: medium, level: -1, zone: staff,
             text: "Soundproof, and shut for the evening. The blanks for tonight’s murder are here, with spares."}
          - {room: Sauna, kind: bath, size: small, level: -1, zone: public,
             text: "The one place without a dress code. Full evening wear hangs outside, medals and all."}
          - {room: Kitchen, kind: kitchen, size: large, level: 0, zone: staff,
             text: "The waiters all have form, and one can open anything. A covered dish is never lifted in a corridor."}
          - {room: Pro shop, kind: shop, size: small, level: 0, zone: staff,
             text: "Club ties, buggy keys and golf bags big enough for a person. The till is an honesty box, and empty."}
          - {room: Lodge room, kind: chapel, size: medium, level: 1, zone: staff, feature: throne,
             text: "Hoods, a goat costume and a book of oaths. A member must aid anyone who gives the sign on page two."}
          - {room: Putting green, kind: garden, size: large, level: 0, zone: public,
             text: "Buggies are parked here with their sirens on a hair trigger. The sprinkler tap is in hole nine."}
          - {room: Committee room, kind: meeting, size: medium, level: 1, zone: staff,
             text: "The solution is in a sealed envelope, next to a kettle. Whatever it says will be believed."}
          - {room: Benevolent vault, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Collecting tins, all slit open. Each of its six locks has a label saying who beat it, and how."}
          - {room: Mounted stables, kind: stable, size: large, level: 0, zone: secure,
             text: "Eight greys and a horsebox. They fall in behind anyone who whistles the march."}
          - {room: Steward’s flat, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Chintz, and a cell door. Trays go up on the hour, and the waiter is too frightened to look in."}
        ways:
          - {way: Members’ porch, kind: door, room: Trophy hall,
             text: "Black tie and a handshake. Guests may say that they are suspects."}
          - {way: Caddies’ gate, kind: gate, room: [Putting green, Pro shop, Kitchen],
             text: "Unwatched after dark. Anybody carrying clubs is invisible."}
          - {way: Kennel flap, kind: hatch, room: [Kitchen, Pistol range, Pro shop],
             text: "Sized for a police dog. The dogs have retired, but not far."}
        odd_way: dumb waiter
        aide_room: [Committee room, Long bar, Trophy hall]
        wild_room: [Billiard room, Sauna, Trophy hall]

        event: The Murder Mystery Dinner
        occasion: Tonight is the club’s murder mystery, and {surname} is playing the corpse. Afterwards the house is cleared, ahead of an inquiry.
        pass: Dinner, with a murder. Black tie. Members may not plant their own evidence.
        cut: Cut to the Members’ porch, where a butler with a rubber dagger asks if you are expected or suspected.
        timetable:
          - when: Sherry
            text: "{Surname} works the room, being hateful as scripted. Guests are handed parts, and told to behave suspiciously."
            room: Trophy hall
          - when: The murder
            text: The lights go out for two minutes. {Surname} must then lie on the rug for an hour, seeing everything and saying nothing.
            room: Trophy hall
          - when: The accusations
            text: The members gather to frame a waiter. {Surname} leaves a dummy on the rug, and unlocks {vault} to start packing.
            room: prize
        last_when: Carriages
        endgames:
          - for: small
            text: "{Surname} entrusts {prize} to the best detective, a crony who flies to a tax haven in the morning."
            deadline: At carriages {prize} will go abroad with a trusted member.
            room: Trophy hall
          - for: [large, beast]
            text: "{Surname} sends {prize} off with the horseboxes, under a mounted escort, to an estate with no road."
            deadline: At carriages {prize} will leave under mounted escort.
            room: Mounted stables
          - for: living
            text: The hearse hired for the joke is put to use. {Surname} rides off in it with {prize}, curtains drawn.
            deadline: At carriages {prize} will leave in the hearse hired for the game.
            room: Mounted stables
          - for: [delivery, fixed]
            text: "{Surname} tapes off {vault} as a real crime scene, with a constable outside until the inquiry gives up."
            deadline: At carriages the club becomes a real crime scene, guarded for years.
            room: prize
        chief:
          text: the club secretary, who was too short to join the police
          wants: To solve something, anything, before the members do.
          knows: Members never challenge anyone near {vault} who is carrying a magnifying glass.
          voice: Says “Aha” too early, and has to withdraw it.
          room: Trophy hall
        insider:
          text: tonight’s author, left penniless by the widows’ fund
          wants: Someone to follow the clues aloud. They prove who robbed the fund.
          knows: The script’s last clue is the real order of the locks on {vault}.
          voice: Says “warmer” and “colder” under a cough.
          room: [Banquet room, Long bar, Trophy hall]
        person_lead:
          text: Promise to name {surname} at the accusations, and {insider} writes you a scene in {vault}. The guards have orders to follow the script.
          clue: a clue card that is not about the murder
          form: note
          reads: CLUE 7 / The victim had 2 million from a fund for the bereaved. The bereaved had a ham. / Who signed the cheques? / Any real detective may apply to the author, {insider}.
          room: [Billiard room, Banquet room, Trophy hall]
        building_lead:
          text: "A dumb waiter runs, mostly sideways, from {oddroom} to {vault}. The murder weapon is hidden in it, and forty detectives are getting warm."
          clue: the plan of the house that comes with the game
          form: plan
          reads: "THE SCENE OF THE CRIME / Dotted line: dumb waiter, {oddroom} to {vault} / Stamped: PRINTED IN ERROR. There is no dumb waiter. By order, the Committee."
          room: [Pro shop, Committee room, Trophy hall]
        search: "{Chief} gathers everyone in the Trophy hall and goes through their movements, getting slowly nearer the truth."
        lockdown: "“Nobody leaves this house.” Buggies block the Members’ porch, lights flashing."
        getaways:
          - exit: Members’ porch
            for: [small, living, delivery, fixed]
            text: "Leave with {load} on a stretcher, under a sheet, as the second victim."
            snag: Forty detectives want to examine the body.
          - exit: Caddies’ gate
            for: [small, living, delivery, fixed]
            text: Drive {load} down the eighteenth fairway in a golf buggy.
            snag: The traffic officers give chase, at the same eleven miles an hour.
          - exit: Kennel flap
            for: [small, delivery, fixed]
            text: Push {load} through the flap, and crawl after.
            snag: An old police dog is asleep against it, dreaming of work.
          - exit: Mounted stables
            for: [small, large, living, beast, delivery, fixed]
            text: Whistle the march, and leave with {load} in the middle of eight grey horses.
            snag: The horses know one route, which ends at police headquarters.
          - exit: Trophy hall
            for: [large, beast]
            text: Leave {load} blocking the hall, and let the traffic officers do the towing, out by the front.
            snag: They are heading for the pound, and release nothing without a licence.
        troubles:
          - You are accused of the murder, on excellent evidence.
          - The corpse has recognised you, and is trying to signal with one eyebrow.
          - A member has planted a real wallet on you, from habit.
          - "{Aide} takes your whispered plan for a clue, and shares it with the table."
        caught: It is the first case that the members have solved with the right people. {Surname} rises from the rug to make the arrest, and the hole in the widows’ fund is added to your charges.
