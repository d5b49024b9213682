format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Pleasant Close
        about: a ring of bungalows where every neighbour is a government agent
        shape: court
        entrances: [Garden path, Back fence, Storm drain]
        rooms: [Front room, Fitted kitchen, Barbecue deck, Hobby room, Next door, Listening loft, Utility room, Linking tunnel, Greenhouse, Agents’ mess, Panic bedroom]
        vault: Sewing room
        bay: Carport
        quarters: Granny flat
        guards:
          - {text: "a couple who have washed the same car for three years", room: Carport}
          - {text: "a jogger with a bulge at the ankle and a bad knee", room: [Barbecue deck, Greenhouse, Front room]}
          - {text: "an ice cream seller with no stock and a large aerial", room: [Listening loft, Barbecue deck, Carport]}
          - {text: "the one real resident, who runs the neighbourhood watch", room: [Next door, Front room]}
        security:
          - {text: "lawns wired for footsteps and plagued by moles", room: [Barbecue deck, Greenhouse, Carport]}
          - {text: "bulletproof net curtains, too heavy to twitch", room: prize}
          - {text: "a daily all-clear signalled with the washing", room: [Utility room, Fitted kitchen, Front room]}
          - {text: "a panic word that comes up often in small talk", room: prize}
        complications:
          - A neighbour appears with a casserole and one hand under it.
          - Every lawnmower in the street stops at once.
          - Someone from {surname}’s old life is ringing the doorbell.
          - The order comes to relocate, and packers start boxing everything.
          - You are invited to the barbecue, in a tone that allows no refusal.
          - You have put the wrong bin out, which is the signal for an attack.
        breaks:
          - You are taken for the relief shift and handed the log.
          - Two agents posing as a couple are having a real row.
          - The houses are identical, and the backup storms the wrong one.
          - A baby monitor is picking up the agents’ channel.
          - Nobody will break cover while the meter reader is in the street.
          - The overtime budget runs out, and half the neighbours go home.
        tags: [police, weapons]

        form: compound
        key:
          - {room: Front room, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
             text: "The family photographs still have their price tags. Whatever is said near the lamp is typed up."}
          - {room: Fitted kitchen, kind: kitchen, size: medium, level: 0, zone: public,
             text: "Every jar holds ammunition except the one marked Flour. Today’s panic word is on the fridge."}
          - {room: Barbecue deck, kind: deck, size: large, level: 0, zone: public, feature: fire,
             text: "The agent at the grill commands the street, by tongs. Burn a sausage and the smoke blinds the lookout."}
          - {room: Hobby room, kind: workshop, size: small, level: 0, zone: staff, feature: table,
             text: "A model railway, with a perfect model of the Close. The little figures show tonight’s posts."}
          - {room: Next door, kind: lounge, size: medium, level: 0, zone: public,
             text: "The real resident’s house. A diary on the sill gives every agent’s movements for three years."}
          - {room: Listening loft, kind: control, size: small, level: 0, zone: staff, feature: screen,
             text: "Nine tape decks and one listener, asleep. Last Tuesday’s quiet evening can be played instead."}
          - {room: Utility room, kind: laundry, size: small, level: 0, zone: staff,
             text: "A chart decodes the washing. Two red socks on the line means “All agents to the far end”."}
          - {room: Linking tunnel, kind: passage, size: medium, level: -1, zone: staff,
             text: "It joins every house, through the chest freezers. The doors are numbered on this side only."}
          - {room: Greenhouse, kind: greenhouse, size: medium, level: 0, zone: public,
             text: "The tomatoes are tied on, and the canes are aerials. Move one and the radios get the cricket."}
          - {room: Agents’ mess, kind: dining, size: medium, level: -1, zone: staff,
             text: "Where the neighbours come to stop smiling. Spare cardigans hang here, each with a badge sewn in."}
          - {room: Panic bedroom, kind: bedroom, size: small, level: -1, zone: staff,
             text: "At the panic word {surname} is bundled in here, and the door stays shut for twenty minutes."}
          - {room: Sewing room, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Steel walls, papered with roses. The sewing machine’s treadle works the door from inside."}
          - {room: Carport, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "The caravan is armour plated. The shutter obeys a clicker, and every house has the same one."}
          - {room: Granny flat, kind: bedroom, size: medium, level: 0, zone: secure,
             text: "Handrails, doilies and no way out. The cord marked Help brings an agent dressed as a nurse."}
        ways:
          - {way: Garden path, kind: gate, room: Front room,
             text: "Six people say good evening, and each of them reports it."}
          - {way: Back fence, kind: gate, room: [Greenhouse, Barbecue deck, Utility room, Next door],
             text: "One panel swings up. Agents use it to get to the pub."}
          - {way: Storm drain, kind: tunnel, hidden: true, room: [Linking tunnel, Utility room, Agents’ mess],
             text: "From the main road. The moles have already cut its alarm wire."}
        odd_way: wiretap trench
        aide_room: [Hobby room, Fitted kitchen, Front room]
        wild_room: [Next door, Barbecue deck, Front room]

        event: Best Kept Street
        occasion: The Close has reached the final of Best Kept Street, and tonight it must open its doors to the judges. The winner gets in the papers.
        pass: Open Gardens Evening. Meet our perfectly ordinary residents. Please keep off the grass.
        cut: Cut to the Garden path, where eleven neighbours look up from their hedges and wave at the same moment.
        timetable:
          - when: Judges arrive
            text: "{Surname} pours the sherry. The lawn alarms are off so that the judges can walk on them, and no agent may break cover."
            room: Front room
          - when: The back gardens
            text: "The agents, ordered to come second, sneak off to spoil their own borders. {Surname}, who wants to win, is potting up spares."
            room: [Barbecue deck, Greenhouse, Carport]
          - when: The marking
            text: The judges insist on seeing behind every door. {Surname} opens {vault}, with dust sheets over everything.
            room: prize
        last_when: The rosette
        endgames:
          - for: small
            text: The Close wins, and a flashbulb goes off. Within minutes {surname} and {prize} are in a car, bound for a new life.
            deadline: If the Close wins, and it will, {prize} will be at a new secret address by dawn.
            room: Front room
          - for: [large, beast]
            text: The Close wins, and its cover is blown. {Surname} has {prize} hauled off behind the caravan, to a new town.
            deadline: Once the winner is photographed, the whole street will move away, with {prize}.
            room: Carport
          - for: living
            text: The Close wins, and its cover is blown. The ice cream van takes {surname} and {prize} to an airfield.
            deadline: Once the winner is photographed, {prize} will be rushed to an airfield.
            room: Carport
          - for: [delivery, fixed]
            text: The Close wins, and its cover is blown. As {surname} is driven off, a mixer arrives to fill {vault} with concrete.
            deadline: Once the winner is photographed, the agents will leave and concrete over it all.
            room: Front room
        chief:
          text: the station chief, posing as a retired dentist
          wants: To lose the contest, by any means that can be blamed on visitors.
          knows: Every lock on the Close, even on {vault}, has a spare key under a flowerpot.
          voice: Small talk, delivered as an interrogation.
          room: [Barbecue deck, Agents’ mess, Front room]
        insider:
          text: an agent who has fallen in love with an assigned spouse
          wants: To say so, for once, somewhere that is not being recorded.
          knows: Who minds {vault} each hour, and that it is the two of them next.
          voice: Says “darling” as cover, and then blushes.
          room: [Fitted kitchen, Utility room, Greenhouse, Front room]
        person_lead:
          text: Kill the microphones for ten minutes, and {insider} will spend them proposing to the other guard on {vault}, out of sight.
          clue: a page of transcript, with a typist’s comment
          form: note
          reads: "TRANSCRIPT / At the door of {vault} / {Insider}: There is something I have to tell you. / Spouse: On the record? / {Insider}: We are low on milk. / (Ninth time. For pity’s sake. Typist)"
          room: [Listening loft, Utility room, Front room]
        building_lead:
          text: Under a strip of loose turf, {odd} runs from {oddroom} to {vault}. Each cable that you kneel on crackles in an earpiece.
          clue: a copy of the real resident’s latest complaint
          form: letter
          reads: "Dear Council / Once again a stripe of grass has died, from {oddroom} to {vault}. / I lifted it and found a trench that I could lie down in, full of wires. / Had they planning permission?"
          room: [Next door, Hobby room, Front room]
        search: "{Chief} sends the neighbours door to door to borrow sugar, in pairs, and into every cupboard."
        lockdown: A street party is declared. Trestle tables, bolted down, block the Garden path.
        getaways:
          - exit: Garden path
            for: [small, living, delivery, fixed]
            text: Pin on a judge’s badge and stroll off with {load}, frowning at the edging.
            snag: The real resident follows you, to lodge an objection about a hedge.
          - exit: Back fence
            for: [small, living, delivery, fixed]
            text: Pass {load} over the fence, and cross five gardens to the pub.
            snag: All five are identical, and the last is the one that you started from.
          - exit: Storm drain
            for: [small, delivery, fixed]
            text: Down the grating with {load}, and along to the main road.
            snag: Every sprinkler on the Close comes on for the judges, and drains this way.
          - exit: Carport
            for: [small, large, living, beast, delivery, fixed]
            text: Peg out the signal for a relocation, and the agents will pack {load} for you.
            snag: They provide an escort, which means to see you all the way to your new life.
          - exit: Front room
            for: [large, beast]
            text: Tell {chief} that {load} on the front lawn would lose the contest, then offer to clear up.
            snag: "{Surname} is on that lawn with nail scissors, and will know what you have."
        troubles:
          - A judge asks which house is yours, and would love to see inside.
          - Someone admires the begonias. That is the panic word.
          - "{Wild} is about to call {surname} by the old name, in front of the judges."
          - An agent who is poisoning a rose sees you, and you see the agent.
        caught: You cannot be tried without the address coming out, so you are given number nine. You have a new name, a cardigan and a car to wash, and the neighbours are always in.
