format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "5":
      - text: the Sovereign Cloud
        about: a server ship that has declared itself a tax-free country
        shape: hull
        entrances: [Border gangway, Cooling intake, Cable drum]
        rooms: [Passport control, Citizens’ lounge, Server hold, Cooling plant, Parliament, Algae farm, Bridge, Trading deck, Sleep capsules, Dish platform, Founder’s suite]
        vault: Cold storage
        bay: Submarine dock
        quarters: Exile cabin
        guards:
          - {text: "a navy of five, paid in the ship’s own currency", room: Submarine dock}
          - {text: "border guards who still have to look up the laws", room: Passport control}
          - {text: "technicians in parkas who hate the citizens", room: [Server hold, Cooling plant, Cold storage]}
          - {text: "a real captain, humouring everybody", room: [Bridge, Passport control]}
        security:
          - {text: "doors that charge a toll, higher when you hurry", room: prize}
          - {text: "passports on an app that needs a signal", room: Passport control}
          - {text: "fire shutters that give thirty seconds’ notice", room: prize}
          - {text: "an alarm that must be approved by a vote", room: [Parliament, Bridge, Passport control]}
        complications:
          - The currency crashes, and the guards start taking tips to find you.
          - A law against what you are doing passed a moment ago.
          - The cooling fails. Every metal surface is getting hot.
          - The ship declares war on a passing trawler.
          - Your visa runs out, and your wristband tells everybody.
          - The anchor is dragging you into a country with a warrant.
        breaks:
          - A coup breaks out on the upper deck and needs everyone’s attention.
          - Real cash works wonders here, and you have some.
          - Citizenship is on offer, with full immunity, for one form.
          - Jellyfish clog the pipes, and half the systems shut down.
          - The fans are so loud that nobody heard that.
          - By an oversight in the constitution, this door may not be locked.
        tags: [deep water]

        form: ship
        key:
          - {room: Passport control, kind: hall, size: medium, level: 0, zone: public,
             text: "One desk, and a flag with a sponsor. The stamp marked “Diplomat” hangs on a string."}
          - {room: Citizens’ lounge, kind: lounge, size: large, level: 0, zone: public,
             text: "A room of tax exiles, bored to tears. Any of them will second any motion for news of a good restaurant."}
          - {room: Server hold, kind: plant, size: huge, level: -1, zone: staff, feature: machine,
             text: "Freezing aisles of blinking racks. Pull the red cable and every toll door is free for two minutes."}
          - {room: Cooling plant, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "Spare parkas hang by the pumps. Open the big valve and fog rolls through the lower deck."}
          - {room: Parliament, kind: meeting, size: medium, level: 0, zone: public, feature: table,
             text: "A ping-pong table with a mace on it. Any three people make a quorum, and laws take effect at once."}
          - {room: Algae farm, kind: greenhouse, size: medium, level: -1, zone: staff, feature: tank,
             text: "Tonight’s banquet, bubbling in tubes. A bucket of it makes any deck too slick to run on."}
          - {room: Bridge, kind: control, size: medium, level: 1, zone: staff, feature: wheel,
             text: "The chart shows the ship just fifty metres outside the coastguard’s reach. The anchor lever is unlocked."}
          - {room: Trading deck, kind: office, size: large, level: 0, zone: public, feature: screen,
             text: "The national currency, live on a big screen. Selling a pocketful is enough to start a crash."}
          - {room: Sleep capsules, kind: dormitory, size: small, level: 0, zone: staff,
             text: "Stacked like drawers. The navy sleeps here in turns, so one uniform is always on its hook."}
          - {room: Dish platform, kind: deck, size: medium, level: 1, zone: staff,
             text: "Lean on the dish and the whole country loses its signal, passports included."}
          - {room: Founder’s suite, kind: bedroom, size: large, level: 1, zone: secure, feature: throne,
             text: "The only bath aboard. A packed bag holds a real passport, from a country with hospitals."}
          - {room: Cold storage, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "The national reserves are on a memory stick. The bolt ices up, so a cup of water stops the door locking."}
          - {room: Submarine dock, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "The submarine has never dared dive. It sits on a cargo barge, which has a perfectly good engine."}
          - {room: Exile cabin, kind: cell, size: small, level: 1, zone: secure,
             text: "Legally abroad, so the guards need a visa to go in. It takes them ten minutes to get one."}
        ways:
          - {way: Border gangway, kind: door, room: Passport control,
             text: "Launches tie up here. You are asked if you have any taxes to declare."}
          - {way: Cooling intake, kind: water, room: [Cooling plant, Algae farm, Server hold],
             text: "A short swim under the hull. The pump rests for a minute each hour."}
          - {way: Cable drum, kind: hatch, hidden: true, room: [Server hold, Cooling plant, Sleep capsules],
             text: "The cable from shore winds in here, and will bring a dinghy with it."}
        odd_way: "cold air duct"
        aide_room: [Trading deck, Parliament, Passport control]
        wild_room: [Citizens’ lounge, Sleep capsules, Passport control]

        event: "Recognition Day"
        occasion: "Tonight an envoy from a small but real country comes aboard to recognise the ship as a nation. {Surname} has invited every other country too."
        pass: "State banquet. Admits one delegation. Please write your country here, in capitals."
        cut: "Cut to a launch in a heavy swell, and a navy of five on the Border gangway, humming an anthem."
        timetable:
          - when: "The anthem"
            text: "{Surname} greets the delegations. Only one has come, so anyone else with a flag gets a salute and no search."
            room: Passport control
          - when: "The state tour"
            text: "{Surname} shows the envoy every corner of the nation, even {vault}. All toll doors are free until the tour ends."
            room: prize
          - when: "The treaty"
            text: "Every citizen must attend the signing. {Chief} takes the whole navy on deck to fire twenty-one flares."
            room: [Parliament, Citizens’ lounge, Passport control]
        last_when: "Midnight"
        endgames:
          - for: [small]
            text: "{Surname} seals {prize} in the nation’s first diplomatic bag, and the envoy takes it home."
            deadline: "At midnight {prize} will leave in a diplomatic bag."
            room: Passport control
          - for: [large, living, beast]
            text: "A secret clause has the envoy’s country hide {prize}. {Surname} waves off the barge, and a gunboat meets it."
            deadline: "At midnight the envoy sails home with {prize}, under naval escort."
            room: Submarine dock
          - for: [delivery, fixed]
            text: "The treaty takes effect. {Surname} deports all foreigners, has {vault} welded shut and steams for the open ocean."
            deadline: "At midnight the borders close, and the country sails away."
            room: [Bridge, Passport control]
        chief:
          text: "the Minister of Defence, who used to moderate the forum"
          wants: "To be saluted by someone from a real armed force."
          knows: "The toll on {vault} is waived for anyone who says “state business”."
          voice: "Gives numbered warnings. “That’s your second.”"
          room: [Bridge, Passport control]
        insider:
          text: "a technician who gave up a real nationality for this one"
          wants: "Asylum, from any country at all, in writing."
          knows: "The fire shutters on {vault} can’t drop while a repair is logged."
          voice: "Asks wistfully about bus routes and bin days."
          room: [Server hold, Cooling plant, Citizens’ lounge, Passport control]
        person_lead:
          text: "Offer {insider} asylum on paper that looks official. A repair is then logged in {vault}, with you as the contractors."
          clue: "a letter meant for the envoy, in the wrong coat"
          form: letter
          reads: "Your Excellency, / I wish to defect. I am clean, quiet and eager to pay tax. / I can open any door aboard, even {vault}. / {insider} (in the parka)"
          room: [Citizens’ lounge, Trading deck, Passport control]
        building_lead:
          text: "The cold air duct runs from {oddroom} to {vault}. After five minutes in it, fingers are too numb for a lock."
          clue: "a customs notice about smuggled snacks"
          form: note
          reads: "CITIZENS / The duct from {oddroom} to {vault} is NOT a fridge, and is NOT a way round the tolls. / A bill to fit a grille has failed again, 19 to 21."
          room: [Parliament, Algae farm, Passport control]
        search: "{Chief} calls a census. Everyone must stand by a flag and sing its anthem, and the envoy is asked to check."
        lockdown: "War is declared on you. The Border gangway is hauled up and the launches cast off."
        getaways:
          - exit: Border gangway
            for: [small, living, delivery, fixed]
            text: "Get yourselves expelled as spies. Protocol gives you a launch, an escort, and no questions about {load}."
            snag: "Expulsion takes a vote, and {aide} is demanding a recount."
          - exit: Cooling intake
            for: [small, delivery, fixed]
            text: "Reverse the pump, seal {load} in a dry bag, and be flushed out to sea."
            snag: "Every server overheats, and the whole nation comes to the rail."
          - exit: Cable drum
            for: [small, living, delivery, fixed]
            text: "Take a dinghy and {load}, and haul yourselves ashore along the cable."
            snag: "Each tug cuts the internet, so {chief} knows just where you are."
          - exit: Submarine dock
            for: [small, large, living, beast, delivery, fixed]
            text: "Roll the submarine off its barge and put {load} on. The border is fifty metres away."
            snag: "The coastguard is waiting on the other side, hoping for {surname}."
          - exit: Passport control
            for: [large, beast]
            text: "The arrivals hall is a pontoon, bolted on. Get {load} aboard, draw the bolts and secede."
            snag: "It has no engine, and the envoy is still in the queue."
        troubles:
          - "The envoy has been to the country that you claim, and longs to talk about it."
          - "{Surname} wants a treaty with you too, and needs a speech."
          - "The envoy is seasick and lost, and attaches firmly to you."
          - "{Chief} brings in conscription. You are in the navy now."
        caught: "You are the nation’s first crime wave, and the citizens sit up all night to invent a prison. {Surname} puts your faces on the stamps, and offers you to any country that will sign a treaty."
