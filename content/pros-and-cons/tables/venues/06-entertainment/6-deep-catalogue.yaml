format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "6":
      - text: the Deep Catalogue
        about: a salt mine full of films and albums that nobody may release
        shape: ell
        entrances: [Cage lift, Brine pipe, Old workings]
        rooms: [Lamp room, Reel galleries, Shelved pilots, Screening cave, Costume drift, Monster store, Restoration lab, Salt ballroom, Fan house, Rights office, Mine railway]
        vault: Nitrate vault
        bay: Haulage level
        quarters: Miners’ refuge
        guards:
          - {text: "ex-miners who can find their way without lamps", room: [Mine railway, Fan house, Haulage level]}
          - {text: "an archivist who has seen it all and can tell no one", room: [Reel galleries, Shelved pilots, Lamp room]}
          - {text: "a copyright lawyer on a tricycle", room: [Rights office, Lamp room]}
          - {text: "a projectionist who watches the audience", room: [Screening cave, Lamp room]}
        security:
          - {text: "a brass tally for each person below, counted hourly", room: Lamp room}
          - {text: "damp sensors that a nervous sweat can trip", room: prize}
          - {text: "timer lights that give you two minutes a tunnel", room: [Reel galleries, Costume drift, Haulage level]}
          - {text: "fire doors that slam at the hint of a spark", room: prize}
        complications:
          - The lights time out, and the switch is a long way back.
          - A rubber sea monster slumps off its shelf and pins you.
          - Salt has got into your kit, and something vital is fizzing.
          - A director has broken in after a lost film and is attracting notice.
          - The roof ticks, and a trickle of white lands on your shoulder.
          - The tunnel signs are props from a war film. You are lost.
        breaks:
          - An empty ore cart rolls up, pointing downhill.
          - The archivist would give a lot to discuss one film with anybody.
          - The wall is only salt, and you have a flask of tea.
          - An echo sends the guards down the wrong tunnel.
          - A cancelled spy series left a crate of gadgets, and one works.
          - "{Surname}’s own screen test is here, and the staff would kill to see it."
        tags: [confinement]

        form: underground
        key:
          - {room: Lamp room, kind: hall, size: medium, level: 0, zone: public,
             text: "Each visitor swaps a brass tally for a lamp. Hand in any spare lamp, and you have officially left."}
          - {room: Reel galleries, kind: library, size: huge, level: -1, zone: staff,
             text: "Miles of cans, filed by reason for burial. A rolling ladder crosses the whole room in one push."}
          - {room: Shelved pilots, kind: library, size: medium, level: -1, zone: staff,
             text: "Nine hundred first episodes. One was a prison drama shot down here, and its tunnel maps are accurate."}
          - {room: Screening cave, kind: theatre, size: large, level: -1, zone: public, feature: screen,
             text: "Velvet seats, crusted white. When the reels change, it is utterly dark for twenty seconds."}
          - {room: Costume drift, kind: closet, size: medium, level: -1, zone: public,
             text: "Uniforms from cancelled wars, on show tonight. The miners’ overalls at the end are real."}
          - {room: Monster store, kind: store, size: large, level: -2, zone: staff, feature: statue,
             text: "Rubber beasts in rows. The giant mole seats two, and its claws really dig."}
          - {room: Restoration lab, kind: lab, size: medium, level: 0, zone: staff, feature: machine,
             text: "Stocked with drying crystals. A pocketful keeps the damp sensors from noticing you."}
          - {room: Salt ballroom, kind: ballroom, size: large, level: -1, zone: public,
             text: "Chandeliers carved from salt, and a dry buffet. One spilt drink will eat through a door’s hinge socket."}
          - {room: Fan house, kind: plant, size: medium, level: 0, zone: staff, feature: wheel,
             text: "The fan pulls a gale through the mine. Reverse it and every door that was shut blows open."}
          - {room: Rights office, kind: office, size: small, level: 0, zone: staff,
             text: "Writs are stacked ready, with the names blank. The staff fear one more than any weapon."}
          - {room: Mine railway, kind: passage, size: large, level: -2, zone: staff, feature: rails,
             text: "A tiny train, with the lever tied down. It passes every door on this level once in five minutes."}
          - {room: Nitrate vault, kind: vault, size: medium, level: -2, zone: secure, feature: safe,
             text: "Old film that burns if looked at warmly. No guard will bring a radio or a stun gun inside."}
          - {room: Haulage level, kind: garage, size: large, level: -2, zone: secure, feature: rails,
             text: "A road tunnel climbs to the surface. The gritting lorries still load here, and nobody looks under salt."}
          - {room: Miners’ refuge, kind: dormitory, size: small, level: -2, zone: secure,
             text: "A steel shelter with its own air. By law it must unlock whenever the gas alarm sounds."}
        ways:
          - {way: Cage lift, kind: door, room: Lamp room,
             text: "Twelve at a time, four minutes down. Matches are taken at the top."}
          - {way: Brine pipe, kind: water, hidden: true, room: [Fan house, Restoration lab, Monster store],
             text: "Comes in from the old spa. You can’t sink, but you arrive very damp."}
          - {way: Old workings, kind: tunnel, room: [Costume drift, Monster store, Mine railway, Reel galleries],
             text: "An hour’s stoop from the next valley. Follow the pit pony’s hoofprints."}
        odd_way: "salt conveyor"
        aide_room: [Rights office, Screening cave, Lamp room]
        wild_room: [Salt ballroom, Screening cave, Lamp room]

        event: "The Only Screening"
        occasion: "To keep the rights to a buried masterpiece, {surname} must show it once to the public. That is tonight, half a mile down."
        pass: "Admit one member of the public. You may not describe, recall or enjoy the film."
        cut: "Cut to a pithead in drizzle, and sixty film lovers in evening dress being fitted with helmets."
        timetable:
          - when: "The descent"
            text: "{Surname} has each visitor sign a gagging order. Tonight the hourly count of tallies is put off until the interval."
            room: Lamp room
          - when: "The first half"
            text: "The lights go off, and the film is thrown on a wall of salt. Most guards creep in. {Surname} stands at the back, hating it."
            room: [Screening cave, Salt ballroom, Lamp room]
          - when: "The interval"
            text: "{Surname} opens {vault}, where the last reel has been hidden from bootleggers. {Chief} counts the tallies, twice."
            room: prize
        last_when: "The End"
        endgames:
          - for: [small]
            text: "{Surname} takes the last cage up with {prize} in a film crate, one of a thousand being moved tonight."
            deadline: "When the film ends, {prize} will go up in the last cage."
            room: Lamp room
          - for: [large, living, beast]
            text: "{Surname} sends {prize} up the road tunnel in a gritting lorry, one of thirty that all look the same."
            deadline: "When the film ends, {prize} will be moved to a deeper hole."
            room: Haulage level
          - for: [delivery, fixed]
            text: "{Surname} has a hundred tonnes of salt tipped against the door of {vault}. The rights are safe for fifty years."
            deadline: "When the film ends, the inner tunnels are filled in for fifty years."
            room: prize
        chief:
          text: "a mine rescue captain, who has never left anyone below"
          wants: "Everybody safely up again, burglars included."
          knows: "The damp sensor in {vault} is off for ten minutes after anyone enters."
          voice: "Taps the roof and listens before every answer."
          room: Lamp room
        insider:
          text: "a film restorer, whose late mother was the film’s star"
          wants: "One copy of the last reel, carried up into daylight."
          knows: "The last reel is fetched from {vault} by hand, and it takes helpers."
          voice: "Holds you at arm’s length, up to the light."
          room: [Restoration lab, Salt ballroom, Lamp room]
        person_lead:
          text: "Swear to take a copy of the last reel to the surface. {Insider} then signs you into {vault} as reel carriers."
          clue: "an order to the guards, clipped to a film still"
          form: note
          reads: "The star of this picture was the mother of {insider}, our restorer. / One reel of blank film is missing. / {Insider} may still take carriers into {vault}, but is to be searched at the cage."
          room: [Salt ballroom, Costume drift, Lamp room]
        building_lead:
          text: "A conveyor runs through the rock from {oddroom} to {vault}. Roll off at the lamp, because the next stop is the crusher."
          clue: "a miners’ safety notice, half lost under salt"
          form: note
          reads: "RIDING THE BELT IS FORBIDDEN / We know that it saves twenty minutes from {oddroom} to {vault}. / We know that you get off at the red lamp. / Remember Lefty."
          room: [Reel galleries, Mine railway, Lamp room]
        search: "{Chief} declares you lost, and leads a rescue. Teams work every tunnel with blankets, soup and handcuffs."
        lockdown: "The Cage lift is wound to the top, and stays there until the tallies add up."
        getaways:
          - exit: Cage lift
            for: [small, living, delivery, fixed]
            text: "Ride up with the weeping audience, with {load} under a heap of coats."
            snag: "The cage weighs its load, and knows what came down."
          - exit: Brine pipe
            for: [small, delivery, fixed]
            text: "Seal {load} in a film drum and bob up the pipe to the old spa."
            snag: "You set hard as you dry, and leave white footprints for a mile."
          - exit: Old workings
            for: [small, living, delivery, fixed]
            text: "Follow the hoofprints out with {load}, chalking false arrows as you go."
            snag: "The lamps hold fifty minutes of light, and the walk takes sixty."
          - exit: Haulage level
            for: [small, large, living, beast, delivery, fixed]
            text: "Drive up the road tunnel in a gritting lorry, with {load} under a sheet of salt."
            snag: "The spreader is on, and lays a trail all the way home."
          - exit: Lamp room
            for: [large, beast]
            text: "Sling {load} beneath the cage, as they did the pit ponies, and ring three bells."
            snag: "The counterweight comes down the same shaft, with inches to spare."
        troubles:
          - "The film is wonderful. Whoever glimpses the screen must fight to look away."
          - "The audience is crying, and damp alarms are going off everywhere."
          - "A film buff follows you, sure that you know of a better screening."
          - "{Aide} cuts a reel to finish early, and you have lost twenty minutes."
        caught: "{Chief} rescues you, firmly. {Surname} buys the rights to your story and shelves it, so that you may never tell anyone what happened, including your lawyer."
