format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Final Settlement
        about: an old lightship where disputes are heard beyond any law
        shape: hull
        entrances: [Claimants’ ladder, Defence ladder, Mooring chain]
        rooms: [Swearing-in deck, Hearing saloon, Port lounge, Starboard lounge, Lantern tower, Galley, Language booths, Chart room, Foghorn room, Engine room, Arbiter’s cabin]
        vault: Bond locker
        bay: Disputed cargo
        quarters: Witness berth
        guards:
          - {text: "two parties’ bodyguards, chiefly watching each other", room: [Port lounge, Starboard lounge, Swearing-in deck]}
          - {text: "a sea bailiff with a ceremonial oar", room: Swearing-in deck}
          - {text: "a notary who must witness everything that happens", room: [Hearing saloon, Swearing-in deck]}
          - {text: "an old keeper who came with the ship", room: [Lantern tower, Engine room, Disputed cargo]}
        security:
          - {text: "a great lamp that sweeps the decks every twelve seconds", room: [Lantern tower, Swearing-in deck]}
          - {text: "a white line down the ship that nobody may cross", room: prize}
          - {text: "a signal jammer, paused for the football scores", room: prize}
          - {text: "one boat ashore, and it needs both sides’ consent", room: Swearing-in deck}
        complications:
          - Someone shouts “Objection!” and both sides turn to look at you.
          - Each side now believes you are spying for the other.
          - You are called as the expert witness, on a subject yet to emerge.
          - The ship swings on its chain and every door slams.
          - Talks collapse, and the furious loser takes the only boat.
          - The notary has recorded what you did and needs you to initial it.
        breaks:
          - Whatever you broke, each side blames the other.
          - An interpreter offers to improve anything you say.
          - A deal is struck, and the guards are handed champagne.
          - Seasickness adjourns the hearing and clears the passages.
          - The keeper wants the lawyers gone and shows you a hatch.
          - By the ship’s own rules, anyone holding this oar cannot be detained.
        tags: [deep water]

        form: ship
        key:
          - {room: Swearing-in deck, kind: deck, size: large, level: 0, zone: public, feature: bell,
             text: "Take the oath and pick a lanyard, red for port or green for starboard. The lanyards are reversible."}
          - {room: Hearing saloon, kind: meeting, size: large, level: 0, zone: public, feature: table,
             text: "Two tables bolted down, and a gavel on a string. Whoever holds the floor can’t be interrupted."}
          - {room: Port lounge, kind: lounge, size: medium, level: 0, zone: public,
             text: "The claimants’ camp. They will pay well for anything from the other side, even its rubbish."}
          - {room: Starboard lounge, kind: lounge, size: medium, level: 0, zone: public,
             text: "The defence camp, with the better biscuits. A glass is kept ready for listening at the wall."}
          - {room: Lantern tower, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "The lamp turns by clockwork. A wedge stops it, and leaves half the ship in the dark."}
          - {room: Galley, kind: kitchen, size: small, level: -1, zone: staff,
             text: "The line runs through the stove. The cook is neutral, and anyone carrying soup may cross."}
          - {room: Language booths, kind: office, size: small, level: 0, zone: staff,
             text: "Every guard’s earpiece runs through here. Whatever you say into the microphone is the translation."}
          - {room: Chart room, kind: office, size: small, level: 1, zone: staff, feature: table,
             text: "The chart proves that no law applies. At high tide, the stern swings into somebody’s waters."}
          - {room: Foghorn room, kind: plant, size: small, level: 1, zone: staff, feature: machine,
             text: "One blast a minute in fog. Each drowns any noise for five seconds, and makes everyone shut their eyes."}
          - {room: Engine room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Not run for years, but the keeper oils it daily. It would start first time."}
          - {room: Arbiter’s cabin, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Two hampers, one from each side, each with cash under the cheese. And two awards, both signed."}
          - {room: Bond locker, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Half the room is port and half starboard. Each side guards its own half of the door, and no more."}
          - {room: Disputed cargo, kind: dock, size: large, level: -1, zone: secure, feature: crates,
             text: "All that is left of the iceberg, in a bucket. The tug that towed it lies alongside, as Exhibit B."}
          - {room: Witness berth, kind: bedroom, size: small, level: -1, zone: secure,
             text: "Kept locked, so that nobody can be got at. Both sides have drilled a hole to whisper through."}
        ways:
          - {way: Claimants’ ladder, kind: water, room: Swearing-in deck,
             text: "The port side. Whoever comes up it is taken for a claimant’s witness."}
          - {way: Defence ladder, kind: water, room: [Starboard lounge, Galley, Language booths],
             text: "The starboard side. The defence is expecting an expert, any expert."}
          - {way: Mooring chain, kind: hatch, hidden: true, room: [Engine room, Foghorn room, Galley],
             text: "Links as big as tyres, slimy, up to a hole in the bow."}
        odd_way: "lamp weight shaft"
        aide_room: [Chart room, Hearing saloon, Swearing-in deck]
        wild_room: [Port lounge, Galley, Swearing-in deck]

        event: "The Iceberg Award"
        occasion: "Tonight {surname} rules, after nineteen years, on who owns an iceberg that has since melted. Both sides have rushed out new witnesses."
        pass: "Witness, last day. State your side on boarding. Do not cross the line or feed the notary."
        cut: "Cut to fog, a red hull, and a small boat with a white line painted down the middle."
        timetable:
          - when: "Last witnesses"
            text: "{Surname} swears in all comers. Anyone who can talk about ice is fed, given a cabin and let alone."
            room: Swearing-in deck
          - when: "The inspection"
            text: "Both sides are taken to see that all is well in {vault}. {Surname} holds the key, and the bodyguards watch only each other."
            room: prize
          - when: "The award"
            text: "{Surname} finds for neither side, and keeps both bribes. The line is crossed, and {chief} needs everyone to stop the fight."
            room: [Hearing saloon, Swearing-in deck]
        last_when: "The tide turns"
        endgames:
          - for: [small]
            text: "{Surname} takes {prize} and the only boat, and leaves both parties to it."
            deadline: "On the night tide {surname} leaves with {prize}, in the only boat."
            room: Swearing-in deck
          - for: [large, living, beast]
            text: "{Surname} claims {prize} as costs, and is away on the tug before anyone can appeal."
            deadline: "On the night tide a tug takes {prize} away."
            room: Disputed cargo
          - for: [delivery, fixed]
            text: "Both sides appeal. {Surname} chains up {vault} until it is heard, which should take another nineteen years."
            deadline: "On the night tide the case closes, and the ship is chained up."
            room: prize
        chief:
          text: "a retired football referee, the only neutral both would accept"
          wants: "The radio on for the cup final, which is tonight."
          knows: "The guards on {vault} change ends at half time, and leave it for a minute."
          voice: "Whistles, points, and shows you a yellow card."
          room: Swearing-in deck
        insider:
          text: "the interpreter, who has never known the defence’s language"
          wants: "Tonight’s new expert kept away. The expert speaks both."
          knows: "Neither side’s guards at {vault} can check what they are told."
          voice: "Listens gravely, then says “Broadly, yes”."
          room: [Language booths, Galley, Swearing-in deck]
        person_lead:
          text: "Keep the bilingual expert out of the hearing. {Insider} will tell each side’s guards that the other has agreed to let you into {vault}."
          clue: "a library slip, in a phrase book for beginners"
          form: receipt
          reads: "Borrower: {insider}, Official Interpreter / Overdue: 19 years / Bookmark at: Lesson 2, At the Bakery / On the back: Brief both sets of guards at {vault}. Bilingual expert lands 9 p.m. HELP."
          room: [Galley, Starboard lounge, Swearing-in deck]
        building_lead:
          text: "The lamp’s clockwork weight runs in a shaft that links {oddroom} to {vault}. It comes down every ten minutes, and fills it."
          clue: "the keeper’s list of chores"
          form: rota
          reads: "DAILY / Polish lamp / Wind weight / Grease shaft, {oddroom} to {vault} (ten minutes, then GET OUT) / Repaint their stupid line / Hope for shipwreck"
          room: [Lantern tower, Engine room, Swearing-in deck]
        search: "{Chief} stops play, and has each side search the other’s half. They have waited years for this, and are thorough."
        lockdown: "A red card. The Claimants’ ladder is hauled up, and the boat is padlocked."
        getaways:
          - exit: Claimants’ ladder
            for: [small, living, delivery, fixed]
            text: "Tell each side that you are the other’s star witness. Both agree to put you and {load} ashore."
            snag: "The notary must come too, and list everything aboard."
          - exit: Defence ladder
            for: [small, living, delivery, fixed]
            text: "Change sides, climb down to starboard with {load}, and inflate the defence’s secret life raft."
            snag: "The claimants take it for a trick, and give chase."
          - exit: Mooring chain
            for: [small, delivery, fixed]
            text: "Slide down the chain with {load} between sweeps of the lamp, and wait on the buoy for a fishing boat."
            snag: "You have twelve seconds, and the chain takes fifteen."
          - exit: Disputed cargo
            for: [small, large, living, beast, delivery, fixed]
            text: "Winch {load} on to the iceberg tug, and cast off in the fog."
            snag: "The tow rope is still fixed to the ship."
          - exit: Swearing-in deck
            for: [large, beast]
            text: "Lash {load} on deck and slip the mooring. The tide carries the whole ship on to a beach."
            snag: "The law applies there, and everyone aboard has a warrant out."
        troubles:
          - "The bilingual expert has heard you plotting, in whichever language you chose."
          - "The jammer is off for the cup final, and your phone rings."
          - "You are standing on the line, and both sides claim you."
          - "The bucket of iceberg has been used to mop up, and you were nearest."
        caught: "For the first time, both sides agree on something: you did it, whatever it was. {Surname} awards nineteen years of costs against you, and {chief} rows you out to wait on the buoy."
