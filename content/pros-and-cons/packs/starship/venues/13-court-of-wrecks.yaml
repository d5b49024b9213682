format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "7":
      - text: the Court of Wrecks
        about: the salvage court, built entirely out of its own exhibits
        shape: block
        entrances: [Public lock, Exhibit 12, Judge’s hatch]
        rooms: [Hall of Claims, Court 1, Robing room, Tag office, Jury freezer, Law library, Coffee room, Chambers, Wreck room, Ushers’ lodge, Claimants’ camp]
        vault: Exhibit locker
        bay: Receiver’s dock
        quarters: Witness box
        guards:
          - {text: "ushers with long feathers, for testing sleepers", room: [Court 1, Hall of Claims]}
          - {text: "a tipstaff in a salvaged diving suit", room: [Wreck room, Receiver’s dock]}
          - {text: "junior counsel, who follow anyone who might sue", room: [Coffee room, Law library, Hall of Claims]}
          - {text: "a shorthand robot that takes down all whispers", room: [Court 1, Claimants’ camp, Hall of Claims]}
        security:
          - {text: "eyelid sensors in every room", room: [Ushers’ lodge, Coffee room, Hall of Claims]}
          - {text: "exhibit labels that must be signed at each door", room: prize}
          - {text: "a door that puts you on oath", room: prize}
          - {text: "pink tape, with a wire in it", room: [Chambers, Tag office, Hall of Claims]}
        complications:
          - You blinked too slowly, and somebody has tagged your trousers.
          - You are called as the next witness.
          - The room that you are in has been awarded to somebody, who has come for it.
          - The shorthand robot is asked to read back what you just said.
          - An old wreck’s distress beacon wakes up under your hand.
          - A lawyer has taken your case, unasked, and is making it worse.
        breaks:
          - The guard’s eyes have closed, and in law the keys are yours.
          - Somebody shouts “All rise”, and the guards stand to attention.
          - This wall was a ship’s side, and still has its door.
          - An objection stops the pursuit until it has been ruled on.
          - A claimant’s child knows a short cut.
          - The bell rings for a wreck, and the corridor empties.

        form: tower
        key:
          - {room: Hall of Claims, kind: hall, size: large, level: 0, zone: public, feature: bell,
             text: "A bell is rung for each lost ship, and every lawyer runs to the board. Anybody may pull the rope."}
          - {room: Court 1, kind: meeting, size: huge, level: 0, zone: public, feature: throne,
             text: "The bridge of a wrecked battleship. The judge’s chair still has its ejector handle."}
          - {room: Robing room, kind: closet, size: small, level: 0, zone: staff,
             text: "Wigs with chin straps. Whoever wears one may say “Objection”, and stop anything for a minute."}
          - {room: Tag office, kind: office, size: medium, level: 0, zone: staff, feature: press,
             text: "Orange tags are stamped here. The spoiled ones go in an open bin, and look fine."}
          - {room: Jury freezer, kind: dormitory, size: medium, level: -1, zone: staff, feature: coffin,
             text: "The same twelve since the case began. They are thawed for the good bits, and will believe any date."}
          - {room: Law library, kind: library, size: large, level: 1, zone: public,
             text: "Every book has a loophole marked. Ten minutes here makes one absurd thing legal."}
          - {room: Coffee room, kind: bar, size: medium, level: 1, zone: public,
             text: "The strongest in orbit, since nobody dares to doze. The decaffeinated is in an unmarked tin."}
          - {room: Chambers, kind: office, size: medium, level: 1, zone: staff,
             text: "A yacht’s saloon. Tonight’s judgment is on the desk, with a gap for the name."}
          - {room: Wreck room, kind: gallery, size: large, level: -1, zone: public, feature: machine,
             text: "Models for showing how ships collided. The magnets under the table are strong enough for a lock."}
          - {room: Ushers’ lodge, kind: control, size: small, level: -1, zone: staff, feature: screen,
             text: "A board shows who in the building has their eyes shut. It can be fooled with paint."}
          - {room: Claimants’ camp, kind: lounge, size: medium, level: 1, zone: public,
             text: "Families have waited here for three generations. The children run errands to every room."}
          - {room: Exhibit locker, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "A bullion ship’s safe, still with the hole that sank her. A poster covers it."}
          - {room: Receiver’s dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Disputed boats, three deep. Whichever has the newest tag may be taken away."}
          - {room: Witness box, kind: cell, size: medium, level: 1, zone: secure,
             text: "An escape pod, bolted down. Its launch lever has only been tied with pink tape."}
        ways:
          - {way: Public lock, kind: door, room: Hall of Claims,
             text: "You swear to your name on the way in. The usher is listening for yawns, not lies."}
          - {way: Exhibit 12, kind: hatch, room: [Wreck room, Jury freezer, Ushers’ lodge],
             text: "A hole made by a meteor. It may not be mended until the case is over."}
          - {way: Judge’s hatch, kind: roof, hidden: true, room: [Chambers, Law library, Coffee room],
             text: "For leaving after unpopular rulings. A scooter is kept outside."}
        odd_way: torpedo tube
        aide_room: [Chambers, Tag office, Hall of Claims]
        wild_room: [Claimants’ camp, Coffee room, Hall of Claims]

        event: Judgment Night
        occasion: The case of the liner Perpetua has run for eighty years, and ends tonight. {Surname} has arranged the result, and all of the exhibits go to the winner.
        pass: Public gallery, one seat. Persons found asleep become the property of the finder.
        cut: Cut to forty wrecks welded into a tower, and an usher at the Public lock, looking closely at your eyelids.
        timetable:
          - when: All rise
            text: Three generations of claimants crowd in. Anybody may join the case by signing a list. {Surname} bows to the court.
            room: Hall of Claims
          - when: The view
            text: The jury is thawed, and taken to see {vault}. {Surname} leads, and nobody counts the jurors.
            room: prize
          - when: The summing-up
            text: "{Surname} speaks for an hour. One by one the guards drop off, and whatever they guard is lawful salvage."
            room: [Court 1, Hall of Claims]
        last_when: Judgment
        endgames:
          - for: small
            text: The winner is a company that nobody has heard of. {Surname} signs for {prize} on its behalf, and leaves.
            deadline: Then {surname} will walk off with {prize}.
            room: Hall of Claims
          - for: large
            text: "{Surname} has {prize} added to the exhibits. The winning firm is {their} own."
            deadline: After the judgment, {surname}’s tugs will take {prize}.
            room: Receiver’s dock
          - for: [living, beast]
            text: The judgment finds {prize} to be part of the cargo. {Surname} has a crate ready, with holes.
            deadline: After the judgment, {surname} will ship {prize} out.
            room: prize
          - for: [delivery, fixed]
            text: The court is itself an exhibit, and goes to {surname}’s firm. A tug takes {vault} away.
            deadline: The court itself will then be taken apart, and towed off.
            room: prize
        chief:
          text: the chief usher, who has not slept on duty in thirty years
          wants: To have it be somebody else’s watch, for twenty minutes.
          knows: The door of {vault} admits anybody who tells it the truth about why.
          voice: Calls “Silence!” before speaking.
          room: [Ushers’ lodge, Court 1, Hall of Claims]
        insider:
          text: the foreman of the jury, who was told that it would take a week
          wants: To go home, and to give one honest verdict first.
          knows: A juror may ask to see any exhibit, alone, with two friends to hold the lamp.
          voice: Asks about prices, and is appalled.
          room: [Jury freezer, Coffee room, Court 1, Hall of Claims]
        person_lead:
          text: Show {insider} proof that the case is fixed. The jury will demand another look at {vault}, with you to carry things.
          clue: a note from the jury
          form: letter
          reads: To the Court / 1. What year is it? / 2. Why has the verdict been typed already? / 3. We know our rights, and can have {vault} opened when we like. / {Insider}, Foreman
          room: [Court 1, Jury freezer, Hall of Claims]
        building_lead:
          text: Part of the court was a warship, and {odd} runs from {oddroom} to {vault}. The firing button is now a light switch.
          clue: Exhibit 340, a builder’s drawing
          form: plan
          reads: AS REBUILT / Tube No. 2, breech in {oddroom}, muzzle in {vault} / Believed not loaded / Cleaners are asked to leave the second switch alone.
          room: [Wreck room, Law library, Hall of Claims]
        search: "{Chief} puts everybody on oath, a row at a time, and asks what they came for."
        lockdown: The Public lock is shut, and all present are held in contempt.
        getaways:
          - exit: Public lock
            for: [small, living, delivery, fixed]
            text: Tag {load} while a guard is dozing, and walk out as the lawful owners.
            snag: "{Aide} appeals, and you must win the argument on the steps."
          - exit: Exhibit 12
            for: [small, delivery, fixed]
            text: Slip out through the meteor hole with {load}.
            snag: You are now part of the exhibit, and an usher comes after you with a label.
          - exit: Judge’s hatch
            for: [small, living, delivery, fixed]
            text: Put on a wig, and take the judge’s scooter, with {load} on the back.
            snag: Angry claimants are waiting for that scooter.
          - exit: Receiver’s dock
            for: [small, large, living, beast, delivery, fixed]
            text: Put the newest tag on the best boat, and load {load} as her fittings.
            snag: She is a wreck, and it is not obvious which part is missing.
          - exit: Hall of Claims
            for: [large, beast]
            text: Object that {load} cannot be admitted in evidence. The ushers will do the carrying.
            snag: "{Surname} asks for your authority, with the page."
        troubles:
          - The summing-up is working on you too.
          - You signed something at the door, and are now the defendant.
          - A claimant, aged ninety, asks you to keep her awake.
          - A juror has thawed too far, and you are pushed into the empty seat.
        caught: The trial takes four minutes, since everybody is there. You are found to have been adrift, morally, and are awarded to {surname}.
