format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Fort Standoffish
        about: a sea fort built for a war that never turned up
        shape: court
        entrances: [Landing stage, Gun port, Low-tide sluice]
        rooms: [Gatehouse, Parade ring, Gun gallery, Officers’ mess, Cookhouse, Barracks, Cistern, Signal tower, Generator room, Ramparts, Governor’s rooms]
        vault: Powder magazine
        bay: Crane deck
        quarters: Guardhouse cell
        guards:
          - {text: "a garrison six weeks overdue for shore leave", room: [Barracks, Parade ring, Gatehouse]}
          - {text: "a lookout who has named every passing ship", room: [Signal tower, Ramparts, Crane deck]}
          - {text: "a historian who came to do a survey and stayed", room: [Gun gallery, Officers’ mess, Guardhouse cell]}
          - {text: "seals that bark at every boat but the grocer’s", room: Crane deck}
        security:
          - {text: "a ladder that is hauled up after each visitor", room: Gatehouse}
          - {text: "antique cannon, one of them kept loaded", room: [Gun gallery, Ramparts, Crane deck]}
          - {text: "motion sensors crusted over with salt", room: prize}
          - {text: "a ring of corridor where footsteps arrive before you", room: prize}
        complications:
          - The tide is in early, and it is coming up through the floor.
          - Your boat drifts past the window with nobody in it.
          - The saluting gun fires, and you drop what you were holding.
          - A rusted door comes off in your hand and rings like a bell.
          - A nesting gull takes your presence personally.
          - A long-distance swimmer climbs in, followed by a news crew.
        breaks:
          - The post has come, and every guard is off reading it.
          - The historian is thrilled to be asked about secret passages.
          - The generator coughs and dies, as it does most days.
          - A shell hoist still runs between all the floors.
          - A sentry will look away in return for a seat on your boat.
          - A century of salt has left these bars as soft as biscuit.
        tags: [deep water, weapons]

        form: building
        key:
          - {room: Gatehouse, kind: hall, size: medium, level: 0, zone: public,
             text: "The portcullis is held up by one peg. The password has been on the same slate since 1871."}
          - {room: Parade ring, kind: yard, size: huge, level: 0, zone: public,
             text: "A stone in the middle carries your voice all round the fort. Orders given from it get obeyed."}
          - {room: Gun gallery, kind: gallery, size: large, level: 0, zone: public,
             text: "Twelve cannon on rails, all pointing at the enemy. The loaded one is the one without a nest in it."}
          - {room: Officers’ mess, kind: dining, size: medium, level: 1, zone: public, feature: table,
             text: "The treaty is laid out with the silver. Nobody has read past page one, and there is room to add a line."}
          - {room: Cookhouse, kind: kitchen, size: medium, level: 0, zone: staff, feature: fire,
             text: "The grocer’s coat hangs here. The seals know its smell, and keep quiet for it."}
          - {room: Barracks, kind: dormitory, size: large, level: 0, zone: staff,
             text: "Kitbags are packed for shore leave. Ring the boat bell and the garrison will run for the stairs."}
          - {room: Cistern, kind: water, size: medium, level: -1, zone: staff, feature: well,
             text: "Chest deep and black. Drains lead here from every room, and bring the conversation with them."}
          - {room: Signal tower, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "Flags for every message, and the book. The enemy’s boat will do whatever is hoisted."}
          - {room: Generator room, kind: plant, size: small, level: -1, zone: staff, feature: machine,
             text: "It dies unless it is kicked hourly. A boot mark shows where, and a rota shows who."}
          - {room: Ramparts, kind: deck, size: large, level: 1, zone: public,
             text: "The flagpole’s rope would reach the sea. The sentry takes four minutes to go round."}
          - {room: Governor’s rooms, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "{Surname}’s surrender speech is on the desk, with a sword and the tide table."}
          - {room: Powder magazine, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Its lamps are lit from a passage behind glass. One pane is out, and the gap is shoulder wide."}
          - {room: Crane deck, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "The crane was built to land cannon. Two people can wind it, and its pawl clanks like a clock."}
          - {room: Guardhouse cell, kind: cell, size: small, level: 0, zone: secure,
             text: "Built for prisoners of war, and like new. The guard must offer exercise, if asked correctly."}
        ways:
          - {way: Landing stage, kind: water, room: Gatehouse,
             text: "The ladder is let down for anyone who claims to be the enemy."}
          - {way: Gun port, kind: window, room: [Gun gallery, Barracks, Cookhouse],
             text: "Ten feet above the swell. You share it with a cannon."}
          - {way: Low-tide sluice, kind: tunnel, hidden: true, room: [Cistern, Generator room, Cookhouse],
             text: "Dry for an hour at the ebb. It is hung with mussels, and sharp."}
        odd_way: shell hoist shaft
        aide_room: [Governor’s rooms, Officers’ mess, Gatehouse]
        wild_room: [Officers’ mess, Parade ring, Gatehouse]

        event: The Surrender
        occasion: The enemy is coming at last, by invitation. Tonight {surname} surrenders the fort to a tiny duchy with no taxes and no extradition.
        pass: Admit one invader. Storming is at eight, followed by a buffet. Soft shoes, please.
        cut: Cut to the Landing stage, and the enemy fleet, which is a hired ferry with a brass band being sick.
        timetable:
          - when: The storming
            text: "{Surname} helps the invaders up the ladder. The seals bark at everyone, and anyone in a sash may claim to be looting."
            room: Gatehouse
          - when: Laying down arms
            text: The garrison piles its rifles and keys on a table. For half an hour, neither side thinks that it is on guard.
            room: [Parade ring, Ramparts, Gatehouse]
          - when: The tour
            text: "{Surname} shows {insider} round {vault}. The band follows, and drowns every footstep."
            room: prize
        last_when: The new flag
        endgames:
          - for: small
            text: The flag goes up. {Surname} drops {prize} in the duchy’s diplomatic bag, and a fast launch takes it.
            deadline: When the new flag goes up, {prize} will leave in a diplomatic bag.
            room: Gatehouse
          - for: [large, beast]
            text: "{Surname} gives up {prize} as spoils of war. The crane loads the ferry, for a castle that {surname} has rented."
            deadline: When the new flag goes up, {prize} will be shipped off as spoils of war.
            room: Crane deck
          - for: living
            text: "{Surname} hands over {prize} as a hostage for the peace, to be kept up a mountain in the duchy."
            deadline: When the new flag goes up, {prize} will be sent abroad as a hostage.
            room: Crane deck
          - for: [delivery, fixed]
            text: "The flag goes up. {Surname} has signed {vault} over to the duchy, whose real soldiers move in."
            deadline: When the new flag goes up, real soldiers will take over the doors.
            room: prize
        chief:
          text: the sergeant major, who has waited thirty years for an attack
          wants: One real fight before the surrender, however small.
          knows: The sensors at {vault} have been dead since a wave in March.
          voice: Whispers at parade-ground volume.
          room: [Gun gallery, Barracks, Gatehouse]
        insider:
          text: the duchy’s envoy, who has read the small print on the ferry
          wants: An insult grave enough to call off a treaty that sells the duchy too.
          knows: The victor is handed every key, and the one to {vault} has a red tassel.
          voice: Asks hopefully, “Was that meant to be rude?”
          room: [Officers’ mess, Ramparts, Gatehouse]
        person_lead:
          text: Trick {surname} into insulting the duchy, and {insider} will storm out, dropping the surrendered key to {vault} at your feet.
          clue: a telegram, crushed into a ball
          form: letter
          reads: "To Envoy {insider} / Clause 40 gives {surname} our only bank / Too late to refuse politely / Accept key to {vault}, then take offence / We are touchy about the cheese"
          room: [Officers’ mess, Signal tower, Gatehouse]
        building_lead:
          text: Built for the gunners, {odd} still joins {oddroom} to {vault}. The chain is sound, but rust falls on whoever is near the far end.
          clue: a page of the historian’s survey
          form: plan
          reads: "SURVEY, YEAR NINE / Have traced {odd} from {oddroom} to {vault}. / Any attacker could have taken the fort this way in five minutes. / Told the garrison. Was asked to stop."
          room: [Gun gallery, Cistern, Gatehouse]
        search: "{Chief} joyfully sounds the alarm, and sends two patrols round the ring corridor in opposite directions."
        lockdown: The ladder is hauled up, and {chief} trains the loaded cannon on the Landing stage.
        getaways:
          - exit: Landing stage
            for: [small, living, delivery, fixed]
            text: Go down to the ferry with the first invaders to feel ill, and {load}.
            snag: A sentry wants to desert with you, and has brought a very large kitbag.
          - exit: Gun port
            for: [small, living, delivery, fixed]
            text: Rope down from a cannon’s muzzle with {load}, to a boat.
            snag: That cannon is to fire the salute, and the gunner is on the way.
          - exit: Low-tide sluice
            for: [small, delivery, fixed]
            text: Wade out at the ebb with {load}, and along the sandbar.
            snag: The seals sleep there, wall to wall.
          - exit: Crane deck
            for: [small, large, living, beast, delivery, fixed]
            text: Swing {load} down to the grocer’s boat, at which no seal will bark.
            snag: The grocer is owed for six weeks, and will not cast off until paid.
          - exit: Gatehouse
            for: [large, beast]
            text: Add {load} to the treaty as tribute, and have both armies do the lowering.
            snag: Every clause is read aloud at the top of the ladder, with {surname} listening.
        troubles:
          - A soldier surrenders to you personally, and must now follow you everywhere.
          - "{Chief} has barricaded this corridor, and means to hold it to the last."
          - "{Wild} has run up a third flag, and claims you as an ally."
          - A real invader addresses you warmly in your supposed native tongue.
        caught: You are the only prisoners ever taken in the war, and {chief} gets a medal. The treaty says nothing about giving you back. The duchy’s parliament will consider it in the spring.
