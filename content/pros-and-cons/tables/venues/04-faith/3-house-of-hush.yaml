format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the House of Hush
        about: a mountain retreat where guests give up speech, then assets
        shape: court
        entrances: [Pilgrims’ gate, Supply basket, Meltwater channel]
        rooms: [Shoe hall, Cloister, Raked garden, Refectory, Sitting hall, Guest cells, Bath house, Gong tower, Signing room, Bee yard, Leader’s den]
        vault: Room of Burdens
        bay: Cable car shed
        quarters: Deep retreat
        guards:
          - {text: "novices in felt slippers, always just behind you", room: [Cloister, Shoe hall]}
          - {text: "an elder who can hear a zip at sixty paces", room: prize}
          - {text: "fasting bankers who can smell food on anyone", room: [Refectory, Cable car shed]}
          - {text: "a gatekeeper bursting to talk after seven years", room: Shoe hall}
        security:
          - {text: "noise meters that trip at anything above a sigh", room: prize}
          - {text: "floorboards built to chirp, except along the nails", room: [Sitting hall, Cloister, Shoe hall]}
          - {text: "sand in the passages, raked every hour", room: [Raked garden, Shoe hall]}
          - {text: "wind chimes on every door handle", room: prize}
        complications:
          - You have hiccups.
          - A confiscated phone starts ringing, and it has your ringtone.
          - The gong sounds. Everyone must freeze for a quarter of an hour.
          - A guest breaks a year’s silence to beg you for a lift home.
          - You nudge a brass bowl, and it sets off down a long stair.
          - The bees are swarming, and they like your soap.
        breaks:
          - The only witness has taken a vow and is too proud to break it.
          - It is the weekly Scream, and it lasts three minutes.
          - The guards are deep in meditation, or at any rate snoring.
          - A guest would sell out the whole order for a sandwich.
          - Someone has dropped a slate with the rota chalked on it.
          - A wall hanging hides the soundproof passage to {surname}’s television.
        tags: [religion, heights]

        form: compound
        key:
          - {room: Shoe hall, kind: hall, size: large, level: 0, zone: public,
             text: "Shoes, phones and car keys, in pigeonholes. The felt slippers in the top row are the elders’ size."}
          - {room: Cloister, kind: passage, size: large, level: 0, zone: public,
             text: "Novices pace it all night. Walk behind one, in step, and the floor makes a single chirp."}
          - {room: Raked garden, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "Every footprint shows. Whoever holds the rake may go anywhere, backwards."}
          - {room: Refectory, kind: dining, size: medium, level: 0, zone: public, feature: table,
             text: "One bean each. Orders are passed round on a slate, and nobody knows who started it."}
          - {room: Sitting hall, kind: chapel, size: huge, level: 0, zone: public, feature: statue,
             text: "Two hundred backs under blankets. A blanket over a cushion has been known to win promotion."}
          - {room: Guest cells, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Each mattress hides something: crisps, a radio, a half-made rope ladder."}
          - {room: Bath house, kind: bath, size: medium, level: 0, zone: staff,
             text: "The waterfall covers speech, so all plotting is done here. Clean robes hang by rank."}
          - {room: Gong tower, kind: plant, size: small, level: 1, zone: staff, feature: bell,
             text: "One stroke freezes everyone for a quarter of an hour, guards included. The meters are off while it hums."}
          - {room: Signing room, kind: office, size: small, level: 1, zone: staff,
             text: "Deeds of gift, with the names left blank. A signed one earns an escort to hand in your valuables."}
          - {room: Bee yard, kind: garden, size: medium, level: 0, zone: staff,
             text: "Veiled suits hide a face. The wax will silence a hinge, or a whole set of chimes."}
          - {room: Leader’s den, kind: lounge, size: medium, level: 1, zone: secure, feature: screen,
             text: "Soundproof, with a drum kit and a chest freezer. The noise meters’ dial is by the recliner."}
          - {room: Room of Burdens, kind: vault, size: medium, level: 0, zone: secure, feature: crates,
             text: "What the guests gave up, from watches to a speedboat. Several of the watches have alarms set."}
          - {room: Cable car shed, kind: garage, size: large, level: 1, zone: secure, feature: wheel,
             text: "One car for people and a platform for freight. With the brake off, both go down without the motor."}
          - {room: Deep retreat, kind: cell, size: small, level: 1, zone: secure,
             text: "No light and no sound. The bowl goes in at dusk, and nobody would know if the occupant changed."}
        ways:
          - {way: Pilgrims’ gate, kind: gate, room: Shoe hall,
             text: "Nine hundred steps, then a bow. Hand over anything that rings."}
          - {way: Supply basket, kind: hatch, room: [Refectory, Guest cells, Bee yard],
             text: "Wound up the cliff at dusk. The novice judges by weight alone."}
          - {way: Meltwater channel, kind: water, hidden: true, room: [Bath house, Raked garden, Bee yard],
             text: "Under the wall, thigh-deep. You must not gasp."}
        odd_way: warm-air flue
        aide_room: [Signing room, Cloister, Shoe hall]
        wild_room: [Refectory, Sitting hall, Shoe hall]

        event: The Night of the Word
        occasion: Once a year {surname} speaks one word, and tonight pilgrims have paid to hear it. Then the snow shuts the mountain until spring.
        pass: Admit one listener. The Word may not be repeated, or queried.
        cut: Cut to the Pilgrims’ gate, the first snowflakes, and the sound of your own coat.
        timetable:
          - when: The unburdening
            text: "{Surname} nods as pilgrims give up their valuables. Novices pile the overflow in {vault}, with the chimes tied back."
            room: Shoe hall
          - when: The great hum
            text: Everyone hums for twenty minutes, to prepare. The noise meters are off, and even the elder can hear nothing else.
            room: [Sitting hall, Cloister, Raked garden, Shoe hall]
          - when: The Word
            text: "{Surname} draws breath for a very long time. Every guard is here, but a dropped pin would be heard from anywhere."
            room: [Sitting hall, Cloister, Raked garden, Shoe hall]
        last_when: The last car
        endgames:
          - for: small
            text: "{Surname} takes the last car down with {prize}, to winter in silence at a beach hotel."
            deadline: The last cable car takes {prize} off the mountain.
            room: Cable car shed
          - for: [large, beast]
            text: "{Surname} rides down beside {prize} on the freight platform, and has the cable unhooked behind."
            deadline: The last run of the cable takes {prize} down, to a waiting lorry.
            room: Cable car shed
          - for: living
            text: "{Surname} has {prize} led to a higher hermitage, then takes the last car down. Snow closes both paths."
            deadline: After the last cable car, {prize} will be snowed in, higher up.
            room: Cable car shed
          - for: [delivery, fixed]
            text: "{Surname} leaves with the only key. The elders sit down against the door of {vault}, until the thaw."
            deadline: After the last cable car, nothing here opens until the thaw.
            room: Cable car shed
        chief:
          text: a submarine’s sonar operator, who came for the peace
          wants: To find the faint beep that has sounded once a minute since June.
          knows: The meters at {vault} reset every quarter hour, and are deaf for twenty seconds.
          voice: Never speaks. Shuts both eyes, then points at you.
          room: [Cloister, Shoe hall]
        insider:
          text: the porter of burdens, four years without news
          wants: Four seasons of football results, in order, with no hints.
          knows: The nails to tread on, outside {vault}, are the ones rubbed bright.
          voice: Mimes everything, and celebrates in total silence.
          room: [Bath house, Raked garden, Shoe hall]
        person_lead:
          text: "Act out the lost seasons, and {insider} carries you into {vault} in the burden basket. The team went down twice: lie or not."
          clue: a slate, not quite wiped clean
          form: note
          reads: ARE YOU FROM OUTSIDE / DO YOU FOLLOW ROVERS / DO NOT TELL ME YET / I carry the big basket and nobody looks in it. Find me. {insider}
          room: [Refectory, Guest cells, Shoe hall]
        building_lead:
          text: A flue under the floors joins {oddroom} to {vault}, below all the sand and chirping. It is thick with ash, and you will want to sneeze.
          clue: a sweeping rota with one odd duty
          form: rota
          reads: "HUMBLE TASKS / Monday: count the gravel / Tuesday: crawl the flue, {oddroom} to {vault} / Stove stays cold on the Night of the Word, as it crackles"
          room: [Signing room, Bath house, Shoe hall]
        search: "{Chief} has everyone hold their breath, row by row, and listens for whoever is still breathing."
        lockdown: The Pilgrims’ gate is barred, very softly, and fresh sand is raked at every door.
        getaways:
          - exit: Pilgrims’ gate
            for: [small, living, delivery, fixed]
            text: Slide down beside the nine hundred steps with {load}, on an upturned gong.
            snag: The gatekeeper chooses now to speak, and has seven years saved up.
          - exit: Supply basket
            for: [small, living, delivery, fixed]
            text: Go down the cliff with {load} in the basket, among the empty honey jars.
            snag: Someone has to work the winch, and the bankers have smelt your mints.
          - exit: Meltwater channel
            for: [small, delivery, fixed]
            text: Lie back in the channel with {load}, and shoot out under the wall.
            snag: It is freezing over, and it ends in a waterfall.
          - exit: Cable car shed
            for: [small, large, living, beast, delivery, fixed]
            text: Let off the brake, and sink into the cloud with {load} on the freight platform.
            snag: The other car comes up as you go down, and {aide} is in it.
          - exit: Shoe hall
            for: [large, beast]
            text: "Shout a Word of your own: “Leave.” Two hundred pilgrims obey, and help {load} down the mule road."
            snag: They are your followers now, and would like another word.
        troubles:
          - Your stomach rumbles. A meter’s needle lifts.
          - "{Surname} has forgotten the Word, and {aide} is passing a slate for ideas."
          - A pilgrim takes your hand signals for teaching, and copies them to others.
          - Snow slides off a roof, and shuts the door that you came in by.
        caught: Nobody says a thing. You are shown to a cell with a bean in it, and the snow comes down. By spring you have signed something, and {surname} has your van.
