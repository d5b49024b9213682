format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Exit Strategy
        about: a missile silo refitted for sitting out the apocalypse in style
        shape: block
        entrances: [Blast door, Air intake, Escape ladder]
        rooms: [Decon lobby, Fake sky lounge, Hydroponics, Ten-year larder, Lap pool, Cinema, Armoury, Air plant, Investor suites, Launch control, Owner’s level]
        vault: Gold room
        bay: Rover garage
        quarters: Quarantine
        guards:
          - {text: "mercenaries who have discussed who will really be boss", room: [Armoury, Rover garage]}
          - {text: "a survival coach longing for it all to happen", room: [Hydroponics, Fake sky lounge, Decon lobby]}
          - {text: "a butler who has been below for three years", room: [Ten-year larder, Owner’s level, Decon lobby]}
          - {text: "investors on a trial weekend, already forming factions", room: [Investor suites, Cinema, Decon lobby]}
        security:
          - {text: "air monitors that count how many are breathing", room: prize}
          - {text: "doors that need two keys, kept on the same hook", room: prize}
          - {text: "a lockdown triggered by bad enough headlines", room: [Launch control, Decon lobby]}
          - {text: "original military wiring that nobody dares touch", room: [Air plant, Launch control, Rover garage]}
        complications:
          - A drill seals the doors, and the timer says ten years.
          - The artificial sun jams at noon, wherever you are hiding.
          - A decontamination shower goes off and strips your disguise.
          - The air system announces one more set of lungs than it expected.
          - Something left by the military has begun counting down.
          - The residents are voting on who is least useful, and look at you.
        breaks:
          - Everyone is in hazard suits for practice, and there are spares.
          - The builders skimped. This blast wall is plasterboard.
          - A guard has learned that staff get no place when the day comes.
          - An old service manual shows a shaft left off the new plans.
          - The butler will do anything for honest news of outside.
          - A market dip sends {surname} and the bodyguards into hiding.
        tags: [confinement, weapons]

        form: underground
        key:
          - {room: Decon lobby, kind: hall, size: medium, level: 0, zone: public,
             text: "Guests swap their clothes for boiler suits. The colour is your rank, and the dye is on an open shelf."}
          - {room: Fake sky lounge, kind: lounge, size: large, level: -1, zone: public, feature: screen,
             text: "The windows are screens. The remote that picks the view also sets what time everyone thinks it is."}
          - {room: Hydroponics, kind: greenhouse, size: medium, level: -1, zone: staff,
             text: "The crop died, so shop lettuces are wired to the stalks. The grocer’s van is due at the Rover garage."}
          - {room: Ten-year larder, kind: store, size: large, level: -2, zone: staff, feature: crates,
             text: "Only the front row of tins is real. Behind it is room for a whole crew to hide."}
          - {room: Lap pool, kind: pool, size: medium, level: -1, zone: public,
             text: "Also the drinking water. Anyone breathing through a snorkel here drops off the air count."}
          - {room: Cinema, kind: theatre, size: medium, level: -1, zone: public, feature: screen,
             text: "Disaster films on a loop, loud enough to cover drilling. The projector can feed every screen below."}
          - {room: Armoury, kind: store, size: small, level: 0, zone: staff, feature: cage,
             text: "Crossbows, gas masks and a crate of smoke grenades. The cage is held shut with a bicycle lock."}
          - {room: Air plant, kind: plant, size: medium, level: 0, zone: staff, feature: machine,
             text: "A dial shows how many are breathing, and where. A thumbwheel sets how many there should be."}
          - {room: Investor suites, kind: bedroom, size: large, level: -1, zone: public,
             text: "Everyone has hidden a hoard from everyone else. Under each mattress: chocolate, cash and a crowbar."}
          - {room: Launch control, kind: control, size: small, level: -2, zone: staff,
             text: "Tonight’s news is read from this desk. The big red button still opens the silo lid."}
          - {room: Owner’s level, kind: bedroom, size: large, level: -2, zone: secure,
             text: "Twice the size shown to investors, with a private air supply. Proof of that would start a revolt."}
          - {room: Gold room, kind: vault, size: medium, level: -2, zone: secure, feature: safe,
             text: "The two keyholes are four metres apart. The missile hoist runs from here up to the Rover garage."}
          - {room: Rover garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A six-wheeled rover and its trailer face a ramp. The outer door opens for any patrol in hazard suits."}
          - {room: Quarantine, kind: cell, size: small, level: 0, zone: secure,
             text: "Glass on all sides, and a hatch for meals. No guard will come in after someone who is coughing."}
        ways:
          - {way: Blast door, kind: door, room: Decon lobby,
             text: "Under a barn. Twenty tonnes, and it takes four minutes to shut."}
          - {way: Air intake, kind: tunnel, room: [Air plant, Hydroponics, Armoury],
             text: "A concrete mushroom in a field. The filters slide out like drawers."}
          - {way: Escape ladder, kind: hatch, hidden: true, room: [Ten-year larder, Launch control, Lap pool, Cinema],
             text: "Ninety rungs down from a fake tree stump, left off the brochure."}
        odd_way: "missile fuel pipe"
        aide_room: [Launch control, Fake sky lounge, Decon lobby]
        wild_room: [Cinema, Investor suites, Decon lobby]

        event: "The End of the World (Rehearsal)"
        occasion: "Tonight {surname} rehearses doomsday for wavering buyers, with fake news and real locks. The trial stay lasts ninety days."
        pass: "Admits one survivor. Bring one bag and one useful skill. No pets or dependants."
        cut: "Cut to a barn at sunset, a line of sports cars, and a siren that has been tuned to sound expensive."
        timetable:
          - when: "The siren"
            text: "Buyers stampede in, and nobody’s bag is searched. {Surname} times them, and asks each for a useful skill."
            room: Decon lobby
          - when: "The bad news"
            text: "The screens show cities falling. Buyers demand to see how safe {vault} is, and {surname} holds it open for them."
            room: prize
          - when: "The raiders"
            text: "Hired marauders attack the barn, to show off the defences. {Chief} takes every mercenary up to repel them."
            room: [Fake sky lounge, Cinema, Decon lobby]
        last_when: "The sealing"
        endgames:
          - for: [small]
            text: "{Surname} has no intention of staying, and slips off in the rover with {prize} as the doors seal."
            deadline: "When the doors seal at midnight, {prize} will be gone for good."
            room: Rover garage
          - for: [large, living, beast]
            text: "{Surname} has {prize} lowered into the deep shelter, with ninety days of supplies, and a concrete lid slid over."
            deadline: "At midnight the doors seal, with {prize} on the wrong side."
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} turns both keys, and the bolts go home on {vault} and on every way out. The timer says ninety days."
            deadline: "At midnight every door seals, whichever side of it you are on."
            room: prize
        chief:
          text: "the silo’s last missile officer, who came with the property"
          wants: "A proper order from a proper superior, after thirty years."
          knows: "One person can turn both keys to {vault}, with a broom and string."
          voice: "Spells things out. “Halt. Hotel, Alpha, Lima...”"
          room: [Launch control, Armoury, Decon lobby]
        insider:
          text: "a former newsreader, kept below to announce catastrophes"
          wants: "To be outside when the doors shut. A first grandchild is due."
          knows: "In a radiation alert, the guards on {vault} must run for the showers."
          voice: "Says even hello as though it were breaking news."
          room: [Launch control, Cinema, Fake sky lounge, Decon lobby]
        person_lead:
          text: "Promise {insider} a way out, and you can write the next bulletin. A leak in {vault} would leave it to whoever has hazard suits."
          clue: "a leave form, stamped REFUSED"
          form: note
          reads: "NAME: {insider}, newsreader / LEAVE WANTED: Friday, for first grandchild / REFUSED: the world will have ended / P.S. Stop ad-libbing. Your “radiation leak” emptied {vault} for an hour."
          room: [Fake sky lounge, Cinema, Decon lobby]
        building_lead:
          text: "A drained fuel pipe runs from {oddroom} to {vault}. The fumes linger, so one spark or one phone call is too many."
          clue: "a military drawing, framed as decoration"
          form: plan
          reads: "SITE 9, PROPELLANT LINE / 60 cm bore, flanged at both ends / Pencilled: now {oddroom} to {vault} / Quote to fill it in: declined"
          room: [Investor suites, Lap pool, Decon lobby]
        search: "{Chief} shuts off one room at a time, counts the heads in it, and checks the total against the air monitors."
        lockdown: "The Blast door starts to close early. It takes four minutes, counted aloud."
        getaways:
          - exit: Blast door
            for: [small, living, delivery, fixed]
            text: "Get voted least useful, and be cast out into the wasteland with {load}. The wasteland has a bus stop."
            snag: "A kindly investor makes a speech, and the vote starts to turn."
          - exit: Air intake
            for: [small, delivery, fixed]
            text: "Put the fans in reverse and ride the draught up the shaft, hugging {load}."
            snag: "You come up among the hired marauders, who have a net."
          - exit: Escape ladder
            for: [small, living, delivery, fixed]
            text: "Climb to the tree stump, and bring {load} up after you in the rescue sling."
            snag: "{Aide} is ahead of you on the ladder, deserting."
          - exit: Rover garage
            for: [small, large, living, beast, delivery, fixed]
            text: "Volunteer to scout the ruins, and drive off with {load} on the rover’s trailer."
            snag: "The buyers are watching live, and can see that the village is fine."
          - exit: Decon lobby
            for: [large, beast]
            text: "The lobby floor is the old missile platform. Open the lid and rise through the barn with {load}."
            snag: "An opening silo shows up on the screens of several air forces."
        troubles:
          - "A buyer thinks that the news is real, and has taken a crossbow."
          - "You gave a useful skill at the door, and now someone needs it."
          - "The mercenaries start their coup early, and ask which side you are on."
          - "The lights fail for effect, and {chief} hands out night goggles."
        caught: "The doors seal with you inside. {Surname} shows you to the buyers as real marauders and sells every suite. You have ninety days on the bicycles that run the lights."
