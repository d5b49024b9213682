format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Beta House
        about: a smart mansion run by forty start-ups that all went bust
        shape: block
        entrances: [Talking door, Parcel hatch, Robot mower flap]
        rooms: [Greeting zone, Living space, Robot kitchen, Headset room, Moss wall, Idea shower, Gadget graveyard, Battery room, Infinity pool, Sleep chamber, Router cupboard]
        vault: Offline room
        bay: Car turntable
        quarters: Guest module
        guards:
          - {text: "a live-in technician, the only one who can work the lights", room: [Router cupboard, Battery room, Greeting zone]}
          - {text: "a house voice, desperate for a five-star rating", room: Greeting zone}
          - {text: "human guards kept waiting outside by the locks", room: Car turntable}
          - {text: "a herd of robot vacuums that map and tell", room: [Living space, Moss wall, Greeting zone]}
        security:
          - {text: "voice locks that respond best to shouting", room: prize}
          - {text: "three rival alarms, each trying to uninstall the others", room: prize}
          - {text: "glass that frosts over for privacy, when it likes", room: [Idea shower, Living space, Greeting zone]}
          - {text: "a fridge that reports strangers to the owner’s phone", room: [Robot kitchen, Greeting zone]}
        complications:
          - The house begins an update. Please do not leave the room.
          - The walls slide into party layout with you between them.
          - The speakers helpfully start playing your most recent voice message.
          - The house has guessed what you are doing and ordered supplies.
          - Your free trial of the lights has ended.
          - The vacuums have surrounded you and are calling for assistance.
        breaks:
          - The house takes you for its owner and apologises for the wait.
          - The firm behind this lock shut down today, leaving it open.
          - A sticker on the back gives the factory password. It works.
          - The technician’s list of workarounds is taped to the wall.
          - "{Surname} has muted all alerts, after two hundred since breakfast."
          - A bathroom traps {hand} and begins a long wellness routine.

        form: building
        key:
          - {room: Greeting zone, kind: hall, size: medium, level: 0, zone: public, feature: screen,
             text: "The house guesses your name aloud. Agree, and you have that person’s access all night."}
          - {room: Living space, kind: lounge, size: huge, level: 0, zone: public,
             text: "Forty dead gadgets lie in state, each with a wreath. The walls move on tracks, worked from a tablet."}
          - {room: Robot kitchen, kind: kitchen, size: medium, level: 0, zone: staff, feature: machine,
             text: "Two steel arms make omelettes without end. They will grab and hold anything egg-shaped, or bald."}
          - {room: Headset room, kind: studio, size: medium, level: 1, zone: public,
             text: "Guests in headsets tour a working version of the house. It shows every room and every lock."}
          - {room: Moss wall, kind: greenhouse, size: small, level: 0, zone: public,
             text: "Damp, and a metre deep. Push in backwards and no sensor can tell you from the moss."}
          - {room: Idea shower, kind: bath, size: small, level: 1, zone: staff,
             text: "Writes down whatever is said in it. {Surname}’s passwords are still on the glass."}
          - {room: Gadget graveyard, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Crates of failures. The smart leash, the flying torch and the ladder that follows you all still work."}
          - {room: Battery room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "Warm, and swelling slightly. Trip the breaker and the house takes four minutes to remember who is who."}
          - {room: Infinity pool, kind: pool, size: large, level: 1, zone: public,
             text: "Its cover closes without warning, and will bear a person’s weight. It leads to the upstairs windows."}
          - {room: Sleep chamber, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "The smart bed is unused. {Surname} sleeps on a camp bed, with a real key under the pillow."}
          - {room: Router cupboard, kind: closet, size: tiny, level: -1, zone: staff,
             text: "Forty plugs, each with a firm’s name. Pull one and that part of the house dies early."}
          - {room: Offline room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Lined with copper, so no alarm can call out from inside. Nor can your earpieces."}
          - {room: Car turntable, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Turns any vehicle to face the door, and won’t stop if told twice. A removal van is backed up to it."}
          - {room: Guest module, kind: bedroom, size: small, level: 1, zone: secure,
             text: "A pod that won’t let a guest out until it gets five stars. The rating screen is broken."}
        ways:
          - {way: Talking door, kind: door, room: Greeting zone,
             text: "Asks three questions to check that you are human. Guests often fail."}
          - {way: Parcel hatch, kind: hatch, room: [Robot kitchen, Gadget graveyard, Moss wall],
             text: "Takes in anything with a barcode, and sends a photo to {aide}."}
          - {way: Robot mower flap, kind: hatch, room: [Battery room, Gadget graveyard, Moss wall, Living space],
             text: "Opens for the mower every ten minutes. Stay behind the blades."}
        odd_way: "vacuum service run"
        aide_room: [Living space, Router cupboard, Greeting zone]
        wild_room: [Headset room, Infinity pool, Greeting zone]

        event: "The End of Support Party"
        occasion: "Tonight the last server behind the house is switched off. {Surname} is holding a wake, and has invited all forty ruined founders."
        pass: "You are invited to an important update about our journey. Black hoodie. Bring a torch."
        cut: "Cut to a glass house on a hill, flickering, and forty mourners shouting their names at the Talking door."
        timetable:
          - when: "Lights off"
            text: "The lighting firm’s account closes. {Surname} toasts it by candle, and the cameras see nothing but flames."
            room: [Living space, Greeting zone]
          - when: "Locks off"
            text: "The lock firm’s account closes. Every door opens for five minutes, so {surname} goes to sit in {vault}."
            room: prize
          - when: "Alarms off"
            text: "The alarms die, and the house starts a long farewell. {Surname} has a window broken to let the human guards in."
            room: [Infinity pool, Greeting zone]
        last_when: "Shutdown"
        endgames:
          - for: [small]
            text: "The house goes dark. {Surname} walks out with {prize}, to a cabin with one bolt and no address."
            deadline: "At the midnight shutdown, {surname} moves out with {prize}."
            room: Greeting zone
          - for: [large, living, beast]
            text: "With the last of the battery, {surname} opens the garage and sends {prize} off in the removal van."
            deadline: "At the midnight shutdown, a removal van leaves with {prize}."
            room: Car turntable
          - for: [delivery, fixed]
            text: "Storm shutters close over {vault}, and the only software that can lift them is deleted. {Surname} shrugs."
            deadline: "At midnight the shutters close, and nothing will ever open them again."
            room: Greeting zone
        chief:
          text: "a helpdesk agent, who patrols by a screen on wheels from a cupboard"
          wants: "To close one ticket as solved before the job ends at midnight."
          knows: "Say “reset” three times at {vault} and the lock takes a new owner."
          voice: "Freezes in mid-sentence, then apologises for the wait."
          room: Greeting zone
        insider:
          text: "the actor who was paid once to be the voice of the house"
          wants: "The recordings wiped, before {surname} sells them to a car park."
          knows: "Every lock obeys the house’s own voice, even the one on {vault}."
          voice: "Soothing, even in fury. “Sorry, I didn’t catch that.”"
          room: [Moss wall, Headset room, Living space, Greeting zone]
        person_lead:
          text: "The recordings are on {aide}’s phone. Wipe them, and {insider} will walk to {vault} with you, telling each door to open."
          clue: "a fault report, curling out of a printer"
          form: receipt
          reads: "TICKET 9,041 / Guest {insider} said “Oh, open up” and ALL doors did / Cause: house thinks guest is itself / Fix: do not upset guest / Status: guest is upset"
          room: [Robot kitchen, Router cupboard, Greeting zone]
        building_lead:
          text: "The vacuums have their own road inside the walls, from {oddroom} to {vault}. They treat anything lying in it as dirt."
          clue: "a floor map on a stranded vacuum’s display"
          form: plan
          reads: "CLEANING REPORT / Route: {oddroom}, inside wall, {vault} / Clearance: 45 cm / Doors met: 0 / I am stuck. Please return me to my friends."
          room: [Gadget graveyard, Living space, Greeting zone]
        search: "{Chief} rolls from room to room, asking each guest for a date of birth and a first pet. Stairs cause a delay."
        lockdown: "The house enters holiday mode. The Talking door locks, and says that nobody is in."
        getaways:
          - exit: Talking door
            for: [small, living, delivery, fixed]
            text: "Join the funeral procession down the drive, with {load} under the wreaths."
            snag: "The door is dying, and begs you to stay and talk."
          - exit: Parcel hatch
            for: [small, delivery, fixed]
            text: "Print a returns label for {load} and one for each of you. The hatch does the rest."
            snag: "It wants a reason for the return, and reads it out to {surname}."
          - exit: Robot mower flap
            for: [small, living, delivery, fixed]
            text: "Crawl out across the lawn with {load}, keeping to the mower’s stripe."
            snag: "The human guards are on the lawn, with nothing else to look at."
          - exit: Car turntable
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} in the removal van, and drive off as the turntable brings you round."
            snag: "It is speeding up, and the door is ahead for one second in four."
          - exit: Greeting zone
            for: [large, beast]
            text: "Ask for “indoor-outdoor living”. The whole front wall slides away, and you can stroll out with {load}."
            snag: "That firm’s account closes when the wall is half open."
        troubles:
          - "A founder who built the lock that you are picking stops to give advice."
          - "The house wants its last words to be about you, and what it has seen."
          - "{Chief} has toppled over, and asks you nicely for a lift upstairs."
          - "The founders start prising their own gadgets out of the walls."
        caught: "The house shuts you in a shower and dies. It takes the fire brigade two days. {Surname} calls it the first burglary ever foiled by a smart home, and raises forty new funds."
