format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Castle Freehold
        about: a fortress moved stone by stone and rebuilt in the wrong order
        shape: court
        entrances: [Drawbridge, Moat filter, Upstairs cat flap]
        rooms: [Gatehouse, Great hall, Attic dungeon, Sunken turret, Armoury, Hot tub, Tapestry walk, Masons’ yard, Spare stones, Buttery, Throne room]
        vault: Treasury
        bay: Tiltyard
        quarters: Oubliette
        guards:
          - {text: "doormen in plate armour, audible from some way off", room: Gatehouse}
          - {text: "a historian who came with the stones and is not over it", room: [Tapestry walk, Great hall, Gatehouse]}
          - {text: "a falconer whose hawk wears the only good camera", room: [Masons’ yard, Tiltyard]}
          - {text: "masons on a day rate, in no hurry to finish", room: [Spare stones, Masons’ yard, Tiltyard]}
        security:
          - {text: "a portcullis that answers to any garage remote", room: Gatehouse}
          - {text: "lasers across the arrow slits, half of them facing in", room: prize}
          - {text: "a secret passage that now comes out somewhere public", room: [Tapestry walk, Buttery, Gatehouse]}
          - {text: "spiral stairs that ring a bell on every seventh step", room: prize}
        complications:
          - The stone you were leaning on turns out to have mattered.
          - The nearest door opens on a thirty-foot drop.
          - Villagers from the original site arrive to take it all back.
          - A suit of armour clears its throat.
          - Ghost hunters have rigged this very spot with microphones.
          - "{Surname} is giving a tour, and is one corner away."
        breaks:
          - The stones are still numbered, and the numbers make a map.
          - This stretch of wall is painted foam. They ran out of castle.
          - The noise you made is blamed on the ghost.
          - A guard’s visor drops and jams shut.
          - The historian shows you a passage, purely to prove a point.
          - A mason’s hoist hangs within reach, counterweight ready.
        tags: [heights]

        form: building
        key:
          - {room: Gatehouse, kind: hall, size: medium, level: 0, zone: public,
             text: "Now in the middle of a wall, facing sideways. Guests draw a tabard: red defends, and blue attacks."}
          - {room: Great hall, kind: dining, size: huge, level: 0, zone: public, feature: fire,
             text: "The fireplace is on the ceiling, and the banquet under it. Anyone may issue a challenge here."}
          - {room: Attic dungeon, kind: cell, size: medium, level: 1, zone: public, feature: cage,
             text: "The best view in the castle. Captured attackers are put here with drinks, and then forgotten."}
          - {room: Sunken turret, kind: store, size: small, level: -1, zone: staff,
             text: "Built point down. Its arrow slits look into the other cellars, and its stair goes up to go down."}
          - {room: Armoury, kind: store, size: medium, level: 0, zone: staff,
             text: "Rubber swords for the guests, mixed with real ones. One suit of armour has been oiled, and is silent."}
          - {room: Hot tub, kind: bath, size: small, level: 1, zone: public, feature: tank,
             text: "Set in the battlements, where the boiling oil was. It still tips over the gate."}
          - {room: Tapestry walk, kind: passage, size: medium, level: 1, zone: staff,
             text: "Hung to hide the gaps. You can walk its whole length behind the cloth, with your feet showing."}
          - {room: Masons’ yard, kind: yard, size: large, level: 0, zone: staff, feature: crates,
             text: "The siege catapult stands here, loaded with cabbages. It is accurate, and would take a person."}
          - {room: Spare stones, kind: store, size: large, level: -1, zone: staff,
             text: "Four hundred left over. One is a doorway, complete with the lock that matches all the others."}
          - {room: Buttery, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "Serfs from an agency fill the flagons. Nobody of rank is allowed to notice a serf."}
          - {room: Throne room, kind: hall, size: large, level: 1, zone: secure, feature: throne,
             text: "The receipt for the title is under the cushion. A remote in the arm works the portcullis."}
          - {room: Treasury, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "Was the privy tower, and is draughty from below. The lasers are switched off for anyone in armour."}
          - {room: Tiltyard, kind: yard, size: large, level: 0, zone: secure,
             text: "Horses, horseboxes and a siege tower on wheels. The far gate is opened for each charge."}
          - {room: Oubliette, kind: cell, size: tiny, level: -1, zone: secure,
             text: "Rebuilt on its side, so the pit is now a corridor. The grating at the end is held by its own weight."}
        ways:
          - {way: Drawbridge, kind: gate, room: Gatehouse,
             text: "Lowers from the inside outwards, most nights. Give your name and rank."}
          - {way: Moat filter, kind: water, room: [Sunken turret, Spare stones, Buttery],
             text: "The moat is chlorinated. The filter basket lifts out, frogs and all."}
          - {way: Upstairs cat flap, kind: window, room: [Attic dungeon, Tapestry walk, Hot tub],
             text: "It was the postern gate. Now it is ten metres up, and swings freely."}
        odd_way: "sideways chimney"
        aide_room: [Great hall, Tapestry walk, Gatehouse]
        wild_room: [Attic dungeon, Buttery, Gatehouse]

        event: "The Siege of Castle Freehold"
        occasion: "{Surname} has bought a title that must be won by holding the castle for one night. Tonight’s siege is staged, with tenants as the enemy."
        pass: "You are summoned to attack, and lose. Bring a ladder. One week’s rent will be waived."
        cut: "Cut to a castle with its turrets at the bottom, and two hundred tenants glumly sharing out cardboard helmets."
        timetable:
          - when: "The parley"
            text: "{Surname} defies the enemy from over the gate. Attackers may come in under a white flag, to use the toilets."
            room: Gatehouse
          - when: "The assault"
            text: "Ladders go up on every side. {Chief} turns off the lasers and bells, and anyone climbing in a window is part of the show."
            room: [Hot tub, Great hall, Gatehouse]
          - when: "The spoils"
            text: "The enemy surrenders on cue. {Surname} leads prisoners with tribute into {vault}, and can’t turn round in the armour."
            room: prize
        last_when: "The dubbing"
        endgames:
          - for: [small]
            text: "{Surname} is dubbed, and rides off by torchlight with {prize} across the saddle, to a real bank."
            deadline: "At midnight {surname} is dubbed, and rides away with {prize}."
            room: Tiltyard
          - for: [large, living, beast]
            text: "The duke who sold the title has a real castle, and will hide {prize} in it. {Surname} sees the horsebox off."
            deadline: "At midnight {prize} will be moved to a castle that works."
            room: Tiltyard
          - for: [delivery, fixed]
            text: "{Surname} has the last stone tapped into place. It belongs in the way into {vault}, and half the castle settles on it."
            deadline: "At midnight the last stone goes in, and the inner rooms are walled up."
            room: prize
        chief:
          text: "a re-enactor, who has died at the same battle for thirty years"
          wants: "A real fight, by the rules, against somebody who is trying."
          knows: "The bells on the way to {vault} went in backwards, and ring only as you leave."
          voice: "Says “prithee” into a walkie-talkie."
          room: Gatehouse
        insider:
          text: "the jester, a tenant working off four months’ arrears"
          wants: "{Surname} to lose the siege, in front of everyone."
          knows: "By the old rules, the fool may go anywhere, even into {vault}."
          voice: "Flat and tired, with a jingle at every move."
          room: [Buttery, Great hall, Gatehouse]
        person_lead:
          text: "Talk the tenants into really attacking. {Insider} will lend you the spare motley, and no guard may keep a fool out of {vault}."
          clue: "the order of battle, with a riddle on the back"
          form: rota
          reads: "9.00 Tenants attack, feebly / 10.00 Tenants lose / Fool ({insider}) to caper in all rooms, including {vault} / Overleaf: What has two hundred ladders, and could just WIN?"
          room: [Buttery, Armoury, Gatehouse]
        building_lead:
          text: "The great chimney was laid flat, and runs from {oddroom} to {vault}. The roast is lit at one end when the assault begins."
          clue: "the historian’s list of errors, page 40"
          form: note
          reads: "811. That is not a corridor. It is the CHIMNEY. / 812. It now joins {oddroom} to {vault}, and a child could walk along it. / 813. I have said all this before."
          room: [Spare stones, Tapestry walk, Gatehouse]
        search: "{Chief} cries treachery, and has every visor raised. The hawk is flown down each passage in turn."
        lockdown: "The Drawbridge goes up, and the rubber swords are swapped for the other kind."
        getaways:
          - exit: Drawbridge
            for: [small, living, delivery, fixed]
            text: "Be routed. Flee over the bridge with the beaten army, carrying {load} as your wounded."
            snag: "Every garage remote in the crowd is working the portcullis."
          - exit: Moat filter
            for: [small, delivery, fixed]
            text: "Press “backwash”, and be swept across the moat with {load}."
            snag: "You surface under the ladders, as the cabbages are coming down."
          - exit: Upstairs cat flap
            for: [small, living, delivery, fixed]
            text: "Back out through the flap with {load}, and down one of the enemy’s ladders."
            snag: "Thirty tenants are on their way up it."
          - exit: Tiltyard
            for: [small, large, living, beast, delivery, fixed]
            text: "Rope {load} to the siege tower, and have the horses take it out with the next charge."
            snag: "{Chief} is at the far end of the lists, lance lowered, overjoyed."
          - exit: Gatehouse
            for: [large, beast]
            text: "Stone 1 holds up the gatehouse wall. Knock it out, and leave through the breach with {load}."
            snag: "The masons aren’t sure which way it will fall."
        troubles:
          - "The tenants have brought a real battering ram, just in case."
          - "{Chief} throws down a gauntlet, and one of you has politely picked it up."
          - "{Surname} has fallen over in full armour, across the door that you need."
          - "You are wearing both colours, and each side wants you as a prisoner."
        caught: "{Surname} has now beaten a real enemy, and the title is beyond dispute. It comes with the right to keep stocks. The tenants are made to throw the cabbages, and mostly aim to miss."
