format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    joker:
      - text: Little Forgetting
        about: a living museum where nobody may use a real name or a camera
        shape: ell
        entrances: [Toll gate, Mill race, Hay wain]
        rooms: [Ticket barn, Forge, Tavern, Candle works, Village stocks, Schoolroom, Water mill, Bonnet store, Staff car park, Hidden office, Squire’s parlour]
        vault: Parish archive
        bay: Cart shed
        quarters: Lock-up
        guards:
          - {text: "marshals in smocks, with radios in their loaves", room: [Tavern, Candle works, Lock-up]}
          - {text: "a town crier who reports all that happens, at once", room: [Village stocks, Ticket barn]}
          - {text: "a blacksmith who takes the period far too seriously", room: [Forge, Cart shed]}
          - {text: "a militia with one real musket among the twelve", room: [Village stocks, Water mill, Cart shed]}
        security:
          - {text: "an inspector of zips, watches and modern language", room: Ticket barn}
          - {text: "motion sensors in the thatch, disturbed by sparrows", room: prize}
          - {text: "hand-forged locks with huge and obvious keys", room: prize}
          - {text: "mud, authentic and ankle deep, that records every step", room: [Village stocks, Water mill, Cart shed]}
        complications:
          - Your phone rings, and somebody cries witchcraft.
          - The daily battle starts, and you are between the armies.
          - An ox lies down in the only way out.
          - You are arrested for the show, but the padlock is real.
          - A visitor asks you to demonstrate your trade, and a crowd forms.
          - Someone recognises {surname}, and the peasants produce pistols.
        breaks:
          - The guard may not admit to knowing what a wire cutter is.
          - A cannon goes off on the hour, and it is just on the hour.
          - A deep bonnet and a basket have been left on a hook.
          - The visitors think that you are part of it, and applaud.
          - Smoke from the charcoal burner drifts across everything.
          - The peasants are in revolt over pay and glad to help.
        tags: [illness, police]

        form: compound
        key:
          - {room: Ticket barn, kind: hall, size: large, level: 0, zone: public,
             text: "Visitors swap their phones for a shawl and a groat. The phones go in a barrel, still switched on."}
          - {room: Forge, kind: workshop, size: medium, level: 0, zone: public, feature: fire,
             text: "The smith will copy any key that you can draw, provided that you ask in period."}
          - {room: Tavern, kind: bar, size: medium, level: 0, zone: public, feature: fire,
             text: "The third barrel is a coffee machine. Every marshal finds a reason to visit it hourly."}
          - {room: Candle works, kind: workshop, size: small, level: 0, zone: public,
             text: "Warm wax for taking keys, and the greasepaint for tonight’s spots. Both are free to try."}
          - {room: Village stocks, kind: yard, size: large, level: 0, zone: public, feature: well,
             text: "The prisoner sees the whole street all day, and will tell it all to anyone who scratches an itch."}
          - {room: Schoolroom, kind: classroom, size: small, level: 1, zone: public,
             text: "New villagers learn their parts here. The slate lists who is who, and who is armed."}
          - {room: Water mill, kind: plant, size: large, level: 0, zone: staff, feature: wheel,
             text: "The wheel secretly makes the electricity. Drop the sluice, and the thatch goes blind."}
          - {room: Bonnet store, kind: store, size: small, level: 1, zone: staff,
             text: "Smocks in every size, and a spare beaked mask. One shelf of loaves is on charge."}
          - {room: Staff car park, kind: yard, size: large, level: 0, zone: staff, feature: car,
             text: "Behind a painted hill. No villager in costume may be seen here, even in pursuit."}
          - {room: Hidden office, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Strip lights behind a tapestry. A microphone here speaks through every loaf in the village."}
          - {room: Squire’s parlour, kind: lounge, size: medium, level: 1, zone: staff, feature: fire,
             text: "{Surname} is the squire, and collects real rent. The receipts are in the harpsichord."}
          - {room: Parish archive, kind: vault, size: small, level: 1, zone: secure, feature: safe,
             text: "The parish chest has three locks and a rotten bottom. The register gives everyone’s real name."}
          - {room: Cart shed, kind: garage, size: large, level: 0, zone: secure,
             text: "The dead cart is kept here, with an electric motor under the straw. The doors give on to the lane."}
          - {room: Lock-up, kind: cell, size: small, level: 0, zone: secure,
             text: "Visitors take any cries for help as part of the show. The key is a foot long, and on display."}
        ways:
          - {way: Toll gate, kind: gate, room: Ticket barn,
             text: "A penny, and an inspection for zips. Offenders are given a sack."}
          - {way: Mill race, kind: water, room: [Water mill, Forge, Candle works],
             text: "Wade in under the wheel. There is one missing paddle to duck through."}
          - {way: Hay wain, kind: gate, room: [Tavern, Village stocks, Staff car park, Forge],
             text: "It trundles in from the lane each hour. The pitchfork test is mimed."}
        odd_way: priest hole
        aide_room: [Squire’s parlour, Hidden office, Ticket barn]
        wild_room: [Tavern, Village stocks, Ticket barn]

        event: Plague Night
        occasion: Tonight the village has its yearly plague, by torchlight. {Surname} is to die in it, and this time the certificate will be real.
        pass: Admit one, in good health. If handed a black spot, kindly lie down where you are.
        cut: Cut to the Toll gate by torchlight, and a peasant being told to cough with more feeling.
        timetable:
          - when: First cough
            text: "{Surname}, as squire, denies that there is a plague. A red cross chalked on any door keeps even the marshals out."
            room: Ticket barn
          - when: The dead cart
            text: Half the guards draw the black spot, and must lie still until the bell. The cart goes everywhere, unsearched.
            room: [Village stocks, Tavern, Ticket barn]
          - when: The deathbed
            text: "{Surname} dies at length, and is carried to {vault} to change. The door is left unlocked for the coffin."
            room: prize
        last_when: The funeral
        endgames:
          - for: small
            text: "{Surname} leaves in the coffin, with {prize} and a sandwich. A real hearse is waiting in the lane."
            deadline: At the funeral {prize} will leave in the coffin, with {surname}.
            room: Cart shed
          - for: [large, beast]
            text: The squire’s goods are carted off “to be burnt”. {Surname} meets {prize} in the lane, with a lorry.
            deadline: After the funeral {prize} will be carted off with the squire’s goods.
            room: Cart shed
          - for: living
            text: "{Surname} has {prize} declared a victim too. The dead cart goes out by the lane, and keeps going."
            deadline: After the funeral {prize} will leave on the dead cart, and not come back.
            room: Cart shed
          - for: [delivery, fixed]
            text: "{Surname} is now legally dead. Masons wall up {vault} as a plague house, with real mortar."
            deadline: After the funeral the masons will wall up the squire’s doors, with real mortar.
            room: prize
        chief:
          text: the chief marshal, who plays the plague doctor
          wants: To get the beak off. It has been stuck since the matinée.
          knows: The huge key to {vault} is for show. The door slides sideways.
          voice: Muffled, and turns sideways to look at you.
          room: [Village stocks, Hidden office, Ticket barn]
        insider:
          text: a safe engineer, who was given the part of village idiot
          wants: A speaking part. Any trade at all, after six years of straw.
          knows: Has studied the lock on {vault} daily, and could open it with a spoon.
          voice: Says “Arr”, checks who is near, then talks torque.
          room: [Village stocks, Tavern, Ticket barn]
        person_lead:
          text: Make a vacancy in any trade, and see that {insider} gets it. In return {insider} will open {vault} with a spoon.
          clue: a request for a new part, returned unread
          form: letter
          reads: "To the Squire / I again apply to be cooper, or anything. / I hold two degrees in locks. As a sample, I have opened {vault} and left a turnip. / {Insider} (Idiot)"
          room: [Schoolroom, Tavern, Ticket barn]
        building_lead:
          text: The one real antique here is {odd}, which winds from {oddroom} to {vault}. It runs under the thatch, and its sensors.
          clue: a page from the old guidebook, since withdrawn
          form: clipping
          reads: "DO NOT MISS / Our one genuine feature, {odd}, behind a beam in {oddroom}. / It once hid a bishop for a month, and comes out in {vault}. / (Delete from next edition. {Chief})"
          room: [Bonnet store, Candle works, Ticket barn]
        search: "{Chief} examines everyone for symptoms, such as fresh mud. The crier announces each result."
        lockdown: Quarantine is declared. The militia holds the Toll gate, real musket and all.
        getaways:
          - exit: Toll gate
            for: [small, living, delivery, fixed]
            text: Paint on spots, ring a handbell, and walk out with {load} as the crowd parts.
            snag: The inspector has spotted a zip, and does not care what you have caught.
          - exit: Mill race
            for: [small, delivery, fixed]
            text: Shoot the race in a washtub, with {load} between your knees.
            snag: The miller opens the sluice for the finale, and the wheel speeds up.
          - exit: Hay wain
            for: [small, living, delivery, fixed]
            text: Burrow into the hay with {load}, and leave on the hour.
            snag: "{Wild} is in there already, and has hay fever."
          - exit: Cart shed
            for: [small, large, living, beast, delivery, fixed]
            text: Hitch {load} to the dead cart, under sacking, and call for more as you go.
            snag: Visitors keep climbing on, and one of the corpses is a marshal.
          - exit: Ticket barn
            for: [large, beast]
            text: Drape {load} in black, and lead the funeral out through the big barn doors.
            snag: The coffin is right behind you, and {surname} has drilled a spyhole.
        troubles:
          - You are handed the black spot, in full view, with somewhere else to be.
          - The loaf that you picked up starts asking for your position.
          - A corpse at your feet opens one eye, and has heard everything.
          - The crier has started following you, and describing it.
        caught: You spend the night in the stocks, where visitors pay a groat for three turnips. The modern police come in the morning. {Surname}, being dead, cannot be called to explain anything.
