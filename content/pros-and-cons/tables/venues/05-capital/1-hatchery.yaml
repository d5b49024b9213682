format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Hatchery
        about: a start-up campus where founders sleep under their desks
        shape: court
        entrances: [Juice bar door, Bicycle ramp, Delivery robot bay]
        rooms: [Welcome pod, Hot desks, Pitch theatre, Ball pit, Nap pods, Prototype lab, Cereal bar, Server room, Zen lawn, Legal, Partners’ loft]
        vault: Patent vault
        bay: Demo garage
        quarters: Focus room
        guards:
          - {text: "guards in hoodies, known as vibe managers", room: Welcome pod}
          - {text: "founders who have been awake since the last round", room: [Hot desks, Nap pods, Welcome pod]}
          - {text: "an intern with every password and no salary", room: [Server room, Cereal bar, Welcome pod]}
          - {text: "a robot dog that falls over on thick rugs", room: [Prototype lab, Demo garage]}
        security:
          - {text: "door passes that expire when your funding does", room: prize}
          - {text: "glass walls throughout, scribbled over to chest height", room: [Legal, Hot desks, Welcome pod]}
          - {text: "desks that report when nobody is sitting at them", room: [Hot desks, Welcome pod]}
          - {text: "a mood sensor that flags anyone not excited", room: prize}
        complications:
          - A founder corners you with a pitch that has forty slides.
          - A gong announces compulsory fun, and you are a team captain.
          - The company you claim to work for folded ten minutes ago.
          - A delivery robot follows you, calling out your position.
          - Your cover story has attracted investors, and they want a demo.
          - Somebody’s prototype wakes up and starts to smoke.
        breaks:
          - Free pizza is announced, and the floor empties in seconds.
          - A whiteboard marked “do not erase” has the admin password.
          - A founder ousted this week still has a pass and wants revenge.
          - Mass sackings begin. Anyone with a cardboard box is invisible.
          - A slide leads from here to exactly where you want to be.
          - They take you for the hired security testers and offer coffee.

        form: compound
        key:
          - {room: Welcome pod, kind: hall, size: medium, level: 0, zone: public, feature: screen,
             text: "A tablet prints a badge for any company name that you type. Blue means founder and gold means money."}
          - {room: Hot desks, kind: office, size: huge, level: 0, zone: public,
             text: "Sleeping bags under every desk. A bag of rice on a chair keeps its owner logged in and working."}
          - {room: Pitch theatre, kind: theatre, size: large, level: 0, zone: public, feature: stage,
             text: "Five minutes each, then the gong. The clicker also dims the lights in every building."}
          - {room: Ball pit, kind: lounge, size: medium, level: 0, zone: public,
             text: "Chest deep, and where people are sacked. The bottom is littered with passes, a few of them still live."}
          - {room: Nap pods, kind: dormitory, size: small, level: 1, zone: staff,
             text: "Lids lock for twenty minutes, whoever is inside. The timer is on the outside."}
          - {room: Prototype lab, kind: lab, size: medium, level: 0, zone: staff, feature: machine,
             text: "Nothing works but the 3D printer, which can copy a key from a photograph in half an hour."}
          - {room: Cereal bar, kind: kitchen, size: small, level: 0, zone: staff,
             text: "Thirty cereals and no other food. Founders will trade any secret for a vegetable."}
          - {room: Server room, kind: plant, size: small, level: 1, zone: staff, feature: machine,
             text: "The funding spreadsheet runs the doors. Add a nought to a company and its passes open more."}
          - {room: Zen lawn, kind: garden, size: large, level: 0, zone: public, feature: tree,
             text: "Raked gravel, and the only place without microphones. Partners come here to say what they think."}
          - {room: Legal, kind: office, size: small, level: 1, zone: staff,
             text: "The only suits on campus. Show anyone a secrecy form from this tray and they can’t report you."}
          - {room: Partners’ loft, kind: lounge, size: large, level: 1, zone: secure, feature: table,
             text: "Beanbags round a marble table. The whiteboard already names tonight’s winner."}
          - {room: Patent vault, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "Drawers of other people’s ideas, most on napkins. A goods hoist drops to the Demo garage."}
          - {room: Demo garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A replica of the garage where {surname} claims to have started. The driverless lorry stops for any cone."}
          - {room: Focus room, kind: cell, size: small, level: 1, zone: secure,
             text: "Padded in calming green. The door opens for a minute whenever someone inside ticks off a task."}
        ways:
          - {way: Juice bar door, kind: door, room: Welcome pod,
             text: "Anyone with a company name and a slide may come in and queue."}
          - {way: Bicycle ramp, kind: gate, room: [Hot desks, Zen lawn, Cereal bar, Ball pit],
             text: "Opens for anything with two wheels. Nobody looks under a helmet."}
          - {way: Delivery robot bay, kind: hatch, room: [Cereal bar, Prototype lab, Hot desks],
             text: "Knee high, and open for six seconds behind each robot."}
        odd_way: "disused play tube"
        aide_room: [Legal, Pitch theatre, Welcome pod]
        wild_room: [Ball pit, Cereal bar, Welcome pod]

        event: "Demo Night"
        occasion: "Tonight twenty start-ups pitch to {surname}. One gets funded, and the rest are cleared out by midnight, ideas and all."
        pass: "You have five minutes to change the world. By entering, you assign us the world."
        cut: "Cut to the Juice bar door, where a queue of people in matching T-shirts are all muttering the same speech."
        timetable:
          - when: "Networking"
            text: "{Surname} tours the stands, photographing the ideas. Any team with a name can still get on the running order."
            room: [Hot desks, Welcome pod]
          - when: "The pitches"
            text: "Teams pitch wherever {surname} stands, until the gong. Then their passes die, and {chief} is kept busy walking losers out."
            room: [Pitch theatre, Welcome pod]
          - when: "Due diligence"
            text: "The last three teams are shown into {vault} to hand in their work. {Surname} holds the door."
            room: prize
        last_when: "Midnight"
        endgames:
          - for: [small]
            text: "{Surname} slings {prize} under a freight drone, and sends it off to a holding company overseas."
            deadline: "At midnight a drone takes {prize} to a holding company."
            room: Demo garage
          - for: [large, living, beast]
            text: "The driverless lorry leaves with the losers’ furniture and {prize}. Only {surname} knows the address."
            deadline: "At midnight {prize} will be cleared out too, in a lorry with no driver."
            room: Demo garage
          - for: [delivery, fixed]
            text: "{Surname} closes the funding round. Every pass on campus dies, and the lock on {vault} with them."
            deadline: "At midnight every pass expires, and the doors stay shut until next year’s round."
            room: prize
        chief:
          text: "the founder of Gotcha, a security start-up on its last month"
          wants: "One real burglar to show investors, or failing that an investor."
          knows: "The mood sensor on {vault} passes anyone who is clapping."
          voice: "Asks how you would rate being stopped, out of ten."
          room: Welcome pod
        insider:
          text: "a patent clerk who has invented something, on company time"
          wants: "The invention pitched tonight, under any name but {insider}."
          knows: "Finalists go into {vault} unsearched, with all that they can push."
          voice: "Draws on your hand, so as to leave no paper."
          room: [Legal, Cereal bar, Hot desks, Welcome pod]
        person_lead:
          text: "Pitch {insider}’s invention, a kettle that really works. It is sure to reach the final, and finalists are shown into {vault}."
          clue: "an entry form, filled in and then torn across"
          form: note
          reads: "PRODUCT: Kettle. Boils in one second. Really. / FOUNDER: {insider} (crossed out: staff ideas belong to {surname}) / Small print: finalists deposit their work in {vault}, in person"
          room: [Cereal bar, Pitch theatre, Welcome pod]
        building_lead:
          text: "A play tube from the fun years runs behind the walls, from {oddroom} to {vault}. One stretch is clear plastic, in full view."
          clue: "an old campus map, under a newer one"
          form: plan
          reads: "NEVER WALK TO A MEETING AGAIN! / Yellow tube: {oddroom} to {vault} / CLOSED since the incident with the auditor / Both ends are behind the posters"
          room: [Ball pit, Hot desks, Welcome pod]
        search: "{Chief} stops everyone in turn and asks for their pitch in one sentence. Teammates are asked separately."
        lockdown: "All passes drop to the free tier, and the Juice bar door wants one to let you out."
        getaways:
          - exit: Juice bar door
            for: [small, living, delivery, fixed]
            text: "Get gonged. Losers are marched to the street with a cardboard box, a blanket and, in your case, {load}."
            snag: "{Aide} checks every box for company stationery."
          - exit: Bicycle ramp
            for: [small, living, delivery, fixed]
            text: "Freewheel down the ramp on the seven-seat meeting bicycle, with {load} in the middle."
            snag: "Everyone faces inwards, and the brakes need a consensus."
          - exit: Delivery robot bay
            for: [small, delivery, fixed]
            text: "Shut {load} in a delivery robot, give it your address, and crawl out behind it."
            snag: "It goes at walking pace and texts {surname} its progress."
          - exit: Demo garage
            for: [small, large, living, beast, delivery, fixed]
            text: "Put {load} aboard the driverless lorry, and steer it by walking ahead with a cone."
            snag: "{Chief} has a cone too."
          - exit: Welcome pod
            for: [large, beast]
            text: "The glass front folds back for product launches. Go out with {load} under a sheet, as next year’s."
            snag: "The investors follow you down the road, bidding."
        troubles:
          - "The next team up is pitching a burglary app, with your exact plan."
          - "{Chief} is demonstrating a face scanner, and picks you from the crowd."
          - "A gonged founder is chained to the very door that you need."
          - "{Surname} likes your equipment, and points out that it was brought on campus."
        caught: "{Chief} wheels you on as a live demonstration, and Gotcha wins the funding. By the time the police come, {surname} has filed a patent on your plan."
