format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: the Central Stationery Depot
        about: the secret works where witnesses are issued with their pasts
        shape: block
        entrances: [Trade counter, Pulp chute, Ventilator]
        rooms: [Dull reception, Name registry, Snapshot studio, Diploma press, Wear and tear, Accent booths, Heirloom stores, Writers’ room, Incinerator, Obituary desk, Resident’s flat]
        vault: True names
        bay: Scenery dock
        quarters: Waiting flat
        guards:
          - {text: "failed novelists who spot a weak backstory at once", room: [Writers’ room, Obituary desk, Waiting flat]}
          - {text: "a receptionist trained to bore callers into leaving", room: Dull reception}
          - {text: "paroled forgers, snobbish about other people’s passes", room: [Diploma press, Wear and tear, Scenery dock]}
          - {text: "a dialect coach who can place you within two streets", room: [Accent booths, Name registry, Dull reception]}
        security:
          - {text: "passes printed in ink that fades after an hour", room: Dull reception}
          - {text: "a real stationery order to be placed at each door", room: prize}
          - {text: "shredders that start whenever an alarm does", room: prize}
          - {text: "a face database that the staff edit for practice", room: [Name registry, Snapshot studio, Dull reception]}
        complications:
          - A clerk presses a key, and one of you is legally dead.
          - A flash goes off. You are now in a stranger’s wedding photos.
          - The name you gave was invented here, by the person you gave it to.
          - A painted seaside rolls down and cuts you off from the rest.
          - Somebody has come for actual envelopes, and the place goes on alert.
          - You are sprayed with the stuff that ages documents twenty years.
        breaks:
          - A tray of blank warrant cards is drying within reach.
          - A writer loves your story and fixes the hole in it.
          - "{Surname}’s file lies open, with both lives side by side."
          - Nobody can call the police to a place that does not exist.
          - Here is a rack of worn-in clothes, with bus tickets in the pockets.
          - Staff are rehearsing a faked death, and your noise fits right in.
        tags: [police]

        form: building
        key:
          - {room: Dull reception, kind: hall, size: medium, level: 0, zone: public,
             text: "Brown, with a display of staples. Ask for foolscap in mauve, and the back wall opens."}
          - {room: Name registry, kind: library, size: large, level: 1, zone: staff,
             text: "Unused names in long drawers. Sign one out, and every door in the building believes in it."}
          - {room: Snapshot studio, kind: studio, size: large, level: 0, zone: public, feature: stage,
             text: "A beach, a church porch and a ski slope, on rollers. There is a clear run behind them."}
          - {room: Diploma press, kind: workshop, size: medium, level: -1, zone: staff, feature: press,
             text: "Set up tonight for a doctorate. With one word changed, it will make you a fire inspector."}
          - {room: Wear and tear, kind: workshop, size: medium, level: -1, zone: staff, feature: machine,
             text: "Tea baths, and a tumbler full of keys. A fresh forgery comes out looking ten years trusted."}
          - {room: Accent booths, kind: classroom, size: small, level: 1, zone: public,
             text: "Soundproof, with tapes of every voice on the staff. {Chief}’s is on the top shelf."}
          - {room: Heirloom stores, kind: store, size: large, level: 0, zone: public, feature: crates,
             text: "Grandfather clocks and war medals, by the yard. Anything shelved here passes for a prop."}
          - {room: Writers’ room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "{Surname}’s new life is on the wall in cards. Add one, and it will be staged tonight."}
          - {room: Incinerator, kind: plant, size: medium, level: -1, zone: staff, feature: fire,
             text: "Old lives wait in sacks to be burnt. {Surname}’s is near the top, with {racket} in it."}
          - {room: Obituary desk, kind: office, size: small, level: 1, zone: staff,
             text: "Whoever is put in the tray is dead by morning, on paper, and is no longer looked for."}
          - {room: Resident’s flat, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "{Surname} lives here between names. The mirror is stuck with notes on who to be."}
          - {room: True names, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "One card for each witness, in pencil. A shredder runs the length of the shelf, with a plug."}
          - {room: Scenery dock, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Half a yacht, and a car for every decade. The big door is opened for anything called scenery."}
          - {room: Waiting flat, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "For those who are nobody yet. The door has no lock, but opens only to a name on the register."}
        ways:
          - {way: Trade counter, kind: door, room: Dull reception,
             text: "Order something. Extras are told to ask for mauve foolscap."}
          - {way: Pulp chute, kind: hatch, room: [Incinerator, Wear and tear, Diploma press],
             text: "Waste paper goes down it by the bale. The landing is soft and grey."}
          - {way: Ventilator, kind: roof, hidden: true, room: [Accent booths, Writers’ room, Obituary desk, Name registry],
             text: "It carries off the smell of tea and glue. The fan is cardboard."}
        odd_way: document hoist
        aide_room: [Writers’ room, Resident’s flat, Dull reception]
        wild_room: [Heirloom stores, Snapshot studio, Dull reception]

        event: A Life in One Night
        occasion: "{Surname} is getting a new past. Tonight the whole family album is being shot, with hired relatives, and then the old life is burnt."
        pass: "Extra: cousin, schoolfriend or mourner, as needed. You have always been fond of {surname}."
        cut: Cut to the Trade counter, where a bride, a scoutmaster and six mourners are queuing to buy envelopes.
        timetable:
          - when: Schooldays
            text: "{Surname} poses with a hired class and a backcloth. Extras are sent everywhere for costumes, with fresh passes."
            room: [Snapshot studio, Heirloom stores, Dull reception]
          - when: The wedding
            text: The crowd is too thin, so the guards are put in hats and added. The first passes have now faded to blank.
            room: [Snapshot studio, Accent booths, Dull reception]
          - when: The christening
            text: "{Surname} goes to {vault} to practise the new signature. The shredders are unplugged, so that the lamps can be run."
            room: prize
        last_when: The burning
        endgames:
          - for: small
            text: The old file burns. A stranger with {surname}’s face walks out with {prize}, and papers to prove a family heirloom.
            deadline: When the old file burns, {prize} will leave with someone who never existed.
            room: Dull reception
          - for: [large, beast]
            text: The old file burns. {Surname} has {prize} driven off to a new home, whose address was in it.
            deadline: When the old file burns, {prize} will go to an address that nobody has.
            room: Scenery dock
          - for: living
            text: "{Surname} has {prize} written into the new family, and the car comes for them both."
            deadline: When the old file burns, {prize} will be written into a new life, far away.
            room: Scenery dock
          - for: [delivery, fixed]
            text: The old file burns, and there is no {surname} left to rob or to blame. The clerks brick up {vault}.
            deadline: When the old file burns, the case will be closed and its rooms bricked up.
            room: prize
        chief:
          text: the head of continuity, who treats intruders as errors
          wants: One flawless album. A wrong wristwatch ruined the last.
          knows: The order that opens {vault} is nine gross of treasury tags, green.
          voice: Says “That was in your other hand.”
          room: [Snapshot studio, Name registry, Dull reception]
        insider:
          text: the staff writer who has had to give the witness a nice life
          wants: To slip one really humiliating chapter into the finished file.
          knows: Rewrites go into {vault} on pink paper, and whoever brings them is not stopped.
          voice: Narrates you in the past tense, under the breath.
          room: [Writers’ room, Obituary desk, Dull reception]
        person_lead:
          text: Trick {surname} into posing for {insider}’s lost chapter, and you get the pink pages that let a runner into {vault}.
          clue: a rejected draft, in a waste basket
          form: note
          reads: "CHAPTER 6, by {insider} / In which our subject spends eleven years as a dancing carrot. / EDITOR: No. Not without a photograph. / And stop leaving pink pages about. They open {vault}."
          room: [Incinerator, Writers’ room, Dull reception]
        building_lead:
          text: Files ride {odd} from {oddroom} to {vault}. It will carry a person, but stamps whatever arrives DECEASED.
          clue: the only real repair bill in the building
          form: receipt
          reads: "GENUINE INVOICE / To freeing one clerk from {odd}, between {oddroom} and {vault} / Clerk unharmed. Ink will wear off. / It is now rated for fourteen stone, as they will keep doing it."
          room: [Heirloom stores, Wear and tear, Dull reception]
        search: "{Chief} lays out tonight’s photographs, and circles each face that has gone missing between pictures."
        lockdown: The Trade counter pulls down its blind, and the shredders start. Passes are recalled.
        getaways:
          - exit: Trade counter
            for: [small, living, delivery, fixed]
            text: Sign out as a family of extras, with {load} and an album to prove it.
            snag: The dialect coach is on the door, and can hear that you are not related.
          - exit: Pulp chute
            for: [small, delivery, fixed]
            text: Get baled with {load} in the waste paper, and be winched up to the lorry.
            snag: The shredders empty into the same bale, without warning.
          - exit: Ventilator
            for: [small, delivery, fixed]
            text: Climb out with {load}, and over the roofs of the trading estate.
            snag: The forgers smoke up there, and will want to criticise your pass.
          - exit: Scenery dock
            for: [small, large, living, beast, delivery, fixed]
            text: Call {load} scenery, wanted on location for the honeymoon pictures.
            snag: A photographer comes with you, and so does {surname}.
          - exit: Dull reception
            for: [large, beast]
            text: Forge forty years of proof that you own {load}, and demand to be let out at the front.
            snag: The ink lasts an hour, and the receptionist can be dull for longer.
        troubles:
          - You are cast as {surname}’s first love, and are wanted on the beach.
          - "{Chief} notices that you were at both the school and the wedding, unaged."
          - "{Wild} has got into every photograph, holding up a small sign."
          - An extra who is playing your parent will not come out of character.
        caught: There is no trial. The writers give you a past with six convictions, the forgers age it beautifully, and the prison finds that you have been there for years.
