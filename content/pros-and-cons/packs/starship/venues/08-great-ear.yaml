format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "4":
      - text: the Great Ear
        about: a silent monastery under a radio dish, listening for a word from the stars
        shape: court
        entrances: [Padded lock, Dish drain, Cable gallery]
        rooms: [Slipper hall, Listening choir, Scriptorium, The Focus, Soft refectory, Shouting room, Cold amplifier, Novices’ dorter, Hall of False Alarms, Abbot’s parlour, Felt works]
        vault: Quiet Room
        bay: Muffled dock
        quarters: Retreat cell
        guards:
          - {text: "monks who can hear you blink", room: [Listening choir, Hall of False Alarms, Slipper hall]}
          - {text: "a porter with a long felt hook", room: Slipper hall}
          - {text: "novices who report in sign, across any distance", room: [Novices’ dorter, Soft refectory, Slipper hall]}
          - {text: "an old cellarer who knows every footstep", room: [Cold amplifier, Felt works, Muffled dock]}
        security:
          - {text: "microphones in the floor", room: prize}
          - {text: "a needle that shows the loudest thing aboard", room: [The Focus, Hall of False Alarms, Slipper hall]}
          - {text: "gravel, raked daily, in the passages", room: prize}
          - {text: "sniffers for any radio that is switched on", room: Slipper hall}
        complications:
          - Your stomach rumbles, and forty hoods turn.
          - The sign that you made means something else, and there is a queue to shake your hand.
          - Your earpiece is picked up by the dish, and copied out in gold.
          - One slipper has started to squeak.
          - A monk breaks a silence of thirty years to ask what you are doing.
          - You have hiccups.
        breaks:
          - The guard who sees you is under a vow, and has to go and find a slate.
          - A burst of static sends every monk into raptures.
          - The alarm here is a small flag, and nobody is looking at it.
          - Somebody drops a tray, far off, and the whole watch goes.
          - Two monks are having a furious row, with both hands.
          - The felt is so thick that you could drop an anvil.
        tags: [religion]

        form: underground
        key:
          - {room: Slipper hall, kind: hall, size: large, level: 0, zone: public,
             text: "Felt slippers and a slate for each visitor. What was last written on a slate can still be read."}
          - {room: Listening choir, kind: chapel, size: huge, level: 0, zone: public, feature: altar,
             text: "Two hundred monks in headphones, with their eyes shut. Whatever is fed to the wire is gospel."}
          - {room: Scriptorium, kind: library, size: medium, level: 1, zone: staff,
             text: "The static is copied out by hand, in gold. The copyists will letter anything that is put on the desk."}
          - {room: The Focus, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "Where the dish gathers every whisper. Turn the handle, and it hears any room in the place."}
          - {room: Soft refectory, kind: dining, size: medium, level: 0, zone: public,
             text: "Rubber spoons, and nothing crisp. One smuggled cracker would bring every guard."}
          - {room: Shouting room, kind: cell, size: small, level: -1, zone: public,
             text: "Padded, and booked in five-minute turns. Guards come out having told it everything."}
          - {room: Cold amplifier, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Bathed in liquid helium. A cupful cracks a lock, and a whiff ruins any voice of command."}
          - {room: Novices’ dorter, kind: dormitory, size: medium, level: 1, zone: staff,
             text: "Habits with deep hoods, and a chart of the hand signs. One sign means “I am allowed”."}
          - {room: Hall of False Alarms, kind: gallery, size: medium, level: 0, zone: public,
             text: "A pulsar, a kettle and a pigeon, each once taken for the Word. The kettle still jams every sensor."}
          - {room: Abbot’s parlour, kind: office, size: medium, level: 1, zone: staff, feature: screen,
             text: "Soundproof, with a drum kit. {Surname} can hear no alarm in here."}
          - {room: Felt works, kind: laundry, size: medium, level: -1, zone: staff,
             text: "Everything is wrapped here, to hush it. A thing in felt is never looked at twice."}
          - {room: Quiet Room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "So still that the lock listens for heartbeats. It allows for one."}
          - {room: Muffled dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Boats are pushed off by hand, with poles, so that no engine is heard. Nor is any pursuit."}
          - {room: Retreat cell, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Lined with wedges of foam. The guard looks in only if the sign on the door is turned."}
        ways:
          - {way: Padded lock, kind: door, room: Slipper hall,
             text: "Radios and hard shoes are given up here. Do not knock."}
          - {way: Dish drain, kind: roof, room: [The Focus, Scriptorium, Novices’ dorter],
             text: "Dust is swept down it from the dish. The sweepers wave to anybody with a broom."}
          - {way: Cable gallery, kind: tunnel, hidden: true, room: [Cold amplifier, Felt works, Shouting room],
             text: "Runs in from an old aerial, over the horizon, which is not far."}
        odd_way: wave guide
        aide_room: [Abbot’s parlour, Scriptorium, Slipper hall]
        wild_room: [Shouting room, Soft refectory, Slipper hall]

        event: The Answer
        occasion: Eighty years ago the order sent a question to a star. The reply is due tonight, and {surname} has sold seats, and is leaving nothing to chance.
        pass: Come and hear. Soft clothes, no sweets. Coughers will be put outside.
        cut: Cut to a dish a mile wide, on a very small moon, and a monk at the Padded lock with a finger to the lips.
        timetable:
          - when: The hushing
            text: Guests are wrapped in felt, and all look alike. {Surname} goes along the line, blessing ears.
            room: Slipper hall
          - when: The rehearsal
            text: "{Surname} slips into {vault} to try out the Answer, on a small recorder. The microphones there are off."
            room: prize
          - when: The Great Silence
            text: Fans, locks and alarms are all shut down for a quarter of an hour. Everybody listens, with closed eyes.
            room: [Listening choir, Slipper hall]
        last_when: The Word
        endgames:
          - for: small
            text: The Answer says to send {prize} to the stars, in {surname}’s care. A yacht happens to be ready.
            deadline: Then {surname} will sail off with {prize}.
            room: Muffled dock
          - for: large
            text: The Answer asks for {prize}. The monks pole the offering out to a freighter that {surname} has hired.
            deadline: After the Answer, {surname}’s freighter will take {prize} away.
            room: Muffled dock
          - for: [living, beast]
            text: The Answer names {prize} as its chosen. {Surname} has the chosen taken off to a retreat with no address.
            deadline: The Answer will call {prize} away to a secret retreat.
            room: prize
          - for: [delivery, fixed]
            text: The Answer is “Wait”. {Surname} has the house shut to visitors, and {vault} with it.
            deadline: After the Answer, the house will admit nobody but {surname}.
            room: prize
        chief:
          text: the Keeper of the Hush, who used to be a drill sergeant
          wants: An excuse to shout, just once.
          knows: The ears in {vault} take two hearts beating in time for one.
          voice: Mouths everything, with the veins standing out.
          room: [Listening choir, Soft refectory, Slipper hall]
        insider:
          text: a novice who heard the real reply last week, and was told to forget it
          wants: To have it played tonight. It is somebody laughing.
          knows: Sweeps {vault} daily, and can slow a heartbeat to almost nothing.
          voice: Giggles, and turns it into a sign of devotion.
          room: [Novices’ dorter, The Focus, Scriptorium, Slipper hall]
        person_lead:
          text: Promise to put the real reply on the wire, and {insider} will walk you into {vault}, and teach you to keep your heart quiet.
          clue: a page of static, with a note in the margin
          form: note
          reads: hiss hiss hiss HA HA HA hiss / It came early. {Surname} has shut the tape in {vault}. / I sweep there, and could bring a friend. / {Insider}
          room: [Scriptorium, Hall of False Alarms, Slipper hall]
        building_lead:
          text: A square copper pipe, {odd}, runs from {oddroom} to {vault}. Any sound made in it is heard in two hundred pairs of headphones.
          clue: an illuminated wiring diagram
          form: plan
          reads: HERE BEGINNETH THE PLUMBING / The Word goeth by {odd} from {oddroom} unto {vault}. / It is one cubit square. / Let no brother nap therein, for we all heard.
          room: [Scriptorium, Listening choir, Slipper hall]
        search: "{Chief} has everybody hold their breath, and follows whatever can still be heard."
        lockdown: The Padded lock is shut, without a sound. A small red flag goes up in every room.
        getaways:
          - exit: Padded lock
            for: [small, living, delivery, fixed]
            text: Cough. You will be put outside at once, with {load} and no questions.
            snag: "{Wild} starts coughing too, and {aide} grows suspicious."
          - exit: Dish drain
            for: [small, delivery, fixed]
            text: Climb into the dish with {load}, and toboggan off the rim into orbit.
            snag: Every scrape is broadcast to the congregation.
          - exit: Cable gallery
            for: [small, living, delivery, fixed]
            text: Follow the cable out with {load}, to a boat behind the horizon.
            snag: It is lined with hermits, who must each be stepped over.
          - exit: Muffled dock
            for: [small, large, living, beast, delivery, fixed]
            text: Wrap {load} in felt, and pole off in a barge, very slowly.
            snag: The pursuit is just as slow, and ten feet behind.
          - exit: Slipper hall
            for: [large, beast]
            text: Get on the wire, and have the stars ask for {load} to be put outside.
            snag: The monks have eighty years of follow-up questions.
        troubles:
          - A guest’s slate says “I know what you are”, and the guest has lost the chalk.
          - You are handed the gong to hold, and it is still humming.
          - "{Surname}’s recorder has got into your pocket, and is on a timer."
          - "{Chief} wants to know why your heart is going so fast."
        caught: Nobody says a word. You are enrolled as novices, under a vow, and given a stretch of static to copy. {Surname} looks in each year to see how you are getting on.
