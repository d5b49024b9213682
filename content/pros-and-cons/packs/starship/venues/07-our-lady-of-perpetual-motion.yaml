format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "4":
      - text: Our Lady of Perpetual Motion
        about: a cathedral that is kept spinning by pilgrims on a treadmill
        shape: block
        entrances: [West lock, Rose window, Alms chute]
        rooms: [Narthex, Great Treadmill, Nave, Blister chapel, Vestry, Organ loft, Miracle shop, Refectory, Motor room, Confessional, Candle gallery]
        vault: Reliquary
        bay: Pilgrim dock
        quarters: Anchorite’s cell
        guards:
          - {text: "vergers with long poles, for prodding", room: [Great Treadmill, Narthex]}
          - {text: "a nun who can hear anybody standing still", room: [Nave, Refectory, Narthex]}
          - {text: "penitents in lead boots, slow and unstoppable", room: [Motor room, Pilgrim dock]}
          - {text: "choirboys up at the axis, who see everything", room: [Organ loft, Nave, Narthex]}
        security:
          - {text: "pedometers, issued to all and read at each door", room: Narthex}
          - {text: "a stair that gets heavier with every step", room: prize}
          - {text: "incense that shows up the beams", room: prize}
          - {text: "a bell that rings if the place is off balance", room: [Motor room, Nave, Narthex]}
        complications:
          - The spin picks up, and your bag now weighs as much as you do.
          - You have stood still, and people are pointing.
          - A pilgrim sees you come out of a vent, and proclaims a miracle.
          - The procession comes round again, and you are carried off in it.
          - What you dropped has curved away, and landed on the altar.
          - The incense makes you sneeze in the silent prayer.
        breaks:
          - Everybody shuts their eyes for the long blessing.
          - A guard’s penance is to do whatever the next stranger asks.
          - The spin dips, and you can jump a whole storey.
          - A pilgrim presses a senior robe on you, as a good deed.
          - The organ drowns it all.
          - The guards’ pedometers are short, and they go off to make up the steps.
        tags: [religion]

        form: tower
        key:
          - {room: Narthex, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "Pilgrims leave their boots and take a number. The boots of three guards are here too."}
          - {room: Great Treadmill, kind: gym, size: huge, level: -1, zone: public, feature: wheel,
             text: "Four hundred walk abreast. If the front row changes step, the whole cathedral lurches."}
          - {room: Nave, kind: chapel, size: huge, level: 0, zone: public, feature: altar,
             text: "The pews go right round and overhead. From any seat you can look down on the people opposite."}
          - {room: Blister chapel, kind: clinic, size: small, level: -1, zone: public,
             text: "Feet are bathed here. Anybody who limps is given a chair, and wheeled wherever they ask."}
          - {room: Vestry, kind: closet, size: small, level: 0, zone: staff,
             text: "Robes, weighted by rank. The heaviest opens every door, and takes two to wear."}
          - {room: Organ loft, kind: plant, size: medium, level: 1, zone: staff, feature: machine,
             text: "The organ runs off the air supply. Hold the lowest note and every door in the place drifts open."}
          - {room: Miracle shop, kind: workshop, size: small, level: 1, zone: staff,
             text: "Magnets, wires and a weeping statue, in for a new washer. There is a spare halo."}
          - {room: Refectory, kind: dining, size: medium, level: 0, zone: public,
             text: "Pilgrims eat walking round the table. Nobody may stop, so nobody can follow you for long."}
          - {room: Motor room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "What really turns the place. It is behind a curtain, and has an ordinary switch."}
          - {room: Confessional, kind: closet, size: tiny, level: 1, zone: public,
             text: "The house mind hears confessions, and cannot lie. It will say what the guards feel bad about."}
          - {room: Candle gallery, kind: gallery, size: medium, level: 1, zone: public, feature: fire,
             text: "Round flames, at a day’s air each. Snuffing one brings a verger at a run."}
          - {room: Reliquary, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "At the very rim, where everything weighs triple. The lock is the least of it: the door takes six to lift."}
          - {room: Pilgrim dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Offerings go out by the barge load. A barge that has been blessed may not be searched."}
          - {room: Anchorite’s cell, kind: cell, size: medium, level: 1, zone: secure,
             text: "It looks walled up. The bricks are foam, on a door."}
        ways:
          - {way: West lock, kind: door, room: Narthex,
             text: "Open to all who come barefoot and walking. Do not stand still in it."}
          - {way: Rose window, kind: window, room: [Candle gallery, Organ loft, Miracle shop],
             text: "One pane is an escape hatch, as the law requires. It is the saint’s left knee."}
          - {way: Alms chute, kind: hatch, hidden: true, room: [Motor room, Blister chapel, Great Treadmill],
             text: "Passing ships throw offerings into a net. It takes parcels up to your size."}
        odd_way: great organ pipe
        aide_room: [Vestry, Miracle shop, Narthex]
        wild_room: [Refectory, Blister chapel, Narthex]

        event: The Great Stillness
        occasion: Once a year the pilgrims rest, the spin runs down, and {surname} rises into the air before them all. It is tonight.
        pass: Admit one pilgrim, barefoot. Keep moving until told. Secure all loose offerings.
        cut: Cut to a stained-glass wheel turning in the dark, and a line of bare feet going in at the West lock.
        timetable:
          - when: The last mile
            text: Everybody walks, faster and faster. {Surname} is carried alongside, calling for more.
            room: [Great Treadmill, Narthex]
          - when: The offering
            text: Pilgrims give up whatever weighs on them. A file of volunteers takes it to {vault}, where {surname} sorts it.
            room: prize
          - when: The Stillness
            text: The spin stops for ten minutes. Nothing weighs anything, doors and prizes included, and all eyes are on {surname}.
            room: [Nave, Narthex]
        last_when: The new turn
        endgames:
          - for: small
            text: "{Surname} goes on rising, through a hatch and into a yacht, with {prize} in tow."
            deadline: At the top of the rise, {surname} will be off with {prize}.
            room: Pilgrim dock
          - for: large
            text: While nothing has weight, {surname} has {prize} floated on to {their} private barge.
            deadline: While nothing has weight, {prize} will be floated away.
            room: Pilgrim dock
          - for: [living, beast]
            text: "{Surname} announces that {prize} must go on ahead to a better place: {their} barge."
            deadline: Afterwards {prize} will be sent on to a better place.
            room: Pilgrim dock
          - for: [delivery, fixed]
            text: "{Surname} starts the new year at double speed. Nobody can stand up in {vault} until the next Stillness."
            deadline: Then the spin will be doubled, and the inner rooms will be too heavy to enter.
            room: prize
        chief:
          text: the head verger, who has walked to Mars and back without leaving
          wants: To sit down, once, where nobody can see.
          knows: The door of {vault} drifts off its catch during the Stillness.
          voice: Marks time on the spot while talking.
          room: [Great Treadmill, Nave, Narthex]
        insider:
          text: the mechanic who oils the secret motor, and is a true believer
          wants: To see the pilgrims really turn it, just for a minute.
          knows: The motor’s switch also works the beams in {vault}.
          voice: Says “forgive me” to each bolt.
          room: [Motor room, Miracle shop, Blister chapel, Narthex]
        person_lead:
          text: Get the pilgrims to a run, and {insider} will switch off the motor to let them feel it. That kills every alarm in {vault}.
          clue: a prayer, written on an oily rag
          form: note
          reads: Forgive me, for the treadmill is not joined to anything. / If they would only run, I would throw the switch, though it leave {vault} in the dark. / {Insider}
          room: [Confessional, Candle gallery, Narthex]
        building_lead:
          text: You can crawl up {odd} from {oddroom} to {vault}. It is used once, in the last hymn, and would fire you like a pea.
          clue: the organist’s copy of the last hymn
          form: plan
          reads: "VERSE 6: ALL STOPS OUT / Big pipe here. It runs from {oddroom} to {vault}, so allow a beat. / Check first for choirboys."
          room: [Organ loft, Nave, Narthex]
        search: "{Chief} has every pedometer read. Anybody with too few steps, or the wrong sort, is taken aside."
        lockdown: The West lock is barred, and the spin is raised until running is a penance.
        getaways:
          - exit: West lock
            for: [small, living, delivery, fixed]
            text: Leave with the footsore, carrying {load} on a litter as one who has been overcome.
            snag: "{Surname} likes to heal a few on the way out."
          - exit: Rose window
            for: [small, delivery, fixed]
            text: Go out through the saint’s knee with {load}, and let the spin throw you to your boat.
            snag: Let go a second late, and it throws you at the planet.
          - exit: Alms chute
            for: [small, living, delivery, fixed]
            text: Climb out into the alms net with {load}, and hail a passing ship.
            snag: The ship thinks that you are collecting, and speeds up.
          - exit: Pilgrim dock
            for: [small, large, living, beast, delivery, fixed]
            text: Put {load} on the offering barge, and get it blessed.
            snag: The blessing takes three minutes, and {aide} knows it by heart.
          - exit: Narthex
            for: [large, beast]
            text: Put a halo on {load}, and lead a procession out through the doors.
            snag: Four hundred pilgrims follow, and mean to go all the way.
        troubles:
          - You are moved to the front row of the treadmill, as an honour.
          - A pilgrim wants to confess to you, and it is about {vault}.
          - The wire meant for {surname} has been hooked to your belt.
          - "{Chief} has noticed how soft your feet are."
        caught: "{Surname} forgives you in front of everybody, and sets a penance of one lap for each breath that you have cost. The vergers make it about fifteen years."
