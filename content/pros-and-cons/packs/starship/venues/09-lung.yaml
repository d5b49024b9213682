format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "5":
      - text: the Lung
        about: the exchange where the price of air is set, inside a working bellows
        shape: block
        entrances: [Bronze valve, Exhaust stack, Sample pipe]
        rooms: [Members’ lock, Trading floor, Bellows, Assay office, Oxygen bar, Ticker room, Bankrupts’ bench, Governors’ room, Tank farm, Runners’ lobby, Strangers’ gallery]
        vault: Standard Room
        bay: Tanker berth
        quarters: Debtors’ suite
        guards:
          - {text: "beadles in top hats, with pressure gauges", room: [Trading floor, Members’ lock]}
          - {text: "a clerk who balances the breaths every hour", room: [Ticker room, Assay office, Members’ lock]}
          - {text: "bailiffs, waiting for somebody to go broke", room: [Bankrupts’ bench, Trading floor, Members’ lock]}
          - {text: "a tank watchman who must never let anyone knock", room: [Tank farm, Bellows, Tanker berth]}
        security:
          - {text: "a gauge that shows one breather too many", room: prize}
          - {text: "doors that charge a fee, and note who paid", room: [Governors’ room, Members’ lock]}
          - {text: "a room kept at three atmospheres", room: prize}
          - {text: "dye in the private air, which turns lips blue", room: [Oxygen bar, Governors’ room, Members’ lock]}
        complications:
          - The price doubles, and your meter starts to sing.
          - You have waved to a friend, and bought nine thousand tonnes.
          - The out breath takes your hat, your papers and your footing.
          - Your ears pop, loudly, and a beadle looks round.
          - A bailiff has the wrong description, and it fits you.
          - You have had too much oxygen, and everything is very funny.
        breaks:
          - The market dips, and every guard stops to check a pension.
          - A ruined broker hands you a jacket and a pass, and walks off.
          - The in breath opens the door for you.
          - What you bought by accident has gone up.
          - The canary faints, and the deck is cleared.
          - A blizzard of order slips hides you to the waist.

        form: tower
        key:
          - {room: Members’ lock, kind: hall, size: large, level: 0, zone: public, feature: screen,
             text: "Today’s price is on the wall, and your meter follows it. Runners in striped jackets are never stopped."}
          - {room: Trading floor, kind: casino, size: huge, level: 0, zone: public, feature: ring,
             text: "Brokers deal by hand signs, to save breath. Scratch your ear and you own a tanker."}
          - {room: Bellows, kind: plant, size: huge, level: -1, zone: staff, feature: machine,
             text: "The whole place breathes, once a minute. On the in breath, every door on this deck sucks open."}
          - {room: Assay office, kind: lab, size: medium, level: 0, zone: staff, feature: tank,
             text: "Samples are tried on a canary. It is a robot, and faints when a button is pressed."}
          - {room: Oxygen bar, kind: bar, size: medium, level: 1, zone: public,
             text: "Winners take it neat. After two, a broker will tell you anything."}
          - {room: Ticker room, kind: control, size: small, level: 1, zone: staff, feature: machine,
             text: "The price goes out from here to every meter in orbit. The keyboard has no lock, only a notice."}
          - {room: Bankrupts’ bench, kind: lounge, size: small, level: 0, zone: public,
             text: "The ruined wait here to be frozen. They will do anything for an hour’s air, and know the building."}
          - {room: Governors’ room, kind: meeting, size: medium, level: 1, zone: staff, feature: table,
             text: "The chairs have private air. The taps are under the table, and could be changed over."}
          - {room: Tank farm, kind: store, size: large, level: -1, zone: staff, feature: tank,
             text: "The reserve of the whole orbit. Rap on the tanks: all but the front row ring empty."}
          - {room: Runners’ lobby, kind: closet, size: small, level: -1, zone: staff,
             text: "Striped jackets and roller boots. A slip of pink paper gives right of way."}
          - {room: Strangers’ gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "School parties watch through glass. The guide’s microphone can be switched to the floor."}
          - {room: Standard Room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Holds the Standard Breath, in a flask. The door is held shut by pressure, and eases once a minute."}
          - {room: Tanker berth, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Hoses as wide as a corridor. Empty tankers leave all night, riding suspiciously high."}
          - {room: Debtors’ suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Comfortable, with a coin slot for the air. The guard comes in hourly to empty it."}
        ways:
          - {way: Bronze valve, kind: door, room: Members’ lock,
             text: "Opens on the in breath. You are charged for what you bring in your lungs, and credited."}
          - {way: Exhaust stack, kind: roof, room: [Ticker room, Governors’ room, Oxygen bar],
             text: "Stale air goes out here, in puffs. Climb down between them."}
          - {way: Sample pipe, kind: hatch, hidden: true, room: [Assay office, Tank farm, Runners’ lobby],
             text: "Tankers send a bottle through for testing. It is a large bottle."}
        odd_way: return air duct
        aide_room: [Governors’ room, Ticker room, Members’ lock]
        wild_room: [Bankrupts’ bench, Strangers’ gallery, Members’ lock]

        event: Settlement Night
        occasion: Once a year the air in the reserve is shown to the auditors. That is tonight, and {surname} has only enough to fill one tank at a time.
        pass: Admit one Member’s guest. Breathing is at the market rate. Please do not tap the tanks.
        cut: Cut to a brass station that swells and sinks as you watch, and the Bronze valve drawing you in.
        timetable:
          - when: The opening bell
            text: The floor is packed with strangers’ clerks. {Surname} makes a speech on the soundness of air.
            room: [Trading floor, Members’ lock]
          - when: The audit
            text: "{Surname} walks the auditors slowly from tank to tank. Every spare guard is below, pumping the same air on ahead."
            room: [Tank farm, Members’ lock]
          - when: The comparison
            text: The auditors are let into {vault}. The pressure is lowered for them, and stays down for ten minutes.
            room: prize
        last_when: The closing bell
        endgames:
          - for: small
            text: The books are passed. {Surname} sends {prize} off with a courier, before the truth gets out.
            deadline: At the closing bell a courier will take {prize} out of the orbit.
            room: Members’ lock
          - for: large
            text: "{Surname} has {prize} put in an empty tanker, which leaves with eleven others."
            deadline: At the closing bell a tanker will take {prize} away.
            room: Tanker berth
          - for: [living, beast]
            text: "{Surname} finds {prize} too dear to keep in this air, and sends for {their} own boat."
            deadline: At the closing bell a boat will take {prize} away.
            room: prize
          - for: [delivery, fixed]
            text: The audit is signed. {Surname} has the way to {vault} pumped up to forty atmospheres.
            deadline: After the closing bell the inner rooms are pumped too hard to enter.
            room: prize
        chief:
          text: the senior beadle, whose whole pension is in the reserve
          wants: To be told, by somebody honest, that the tanks are full.
          knows: The door of {vault} can be pushed by a child at the top of the in breath.
          voice: Breathes in time with the building.
          room: [Trading floor, Bellows, Members’ lock]
        insider:
          text: the pump hand who moves the air from tank to tank, and is worn out
          wants: Somebody to take the handle for ten minutes.
          knows: One valve lets the pressure out of {vault}, and nobody watches the gauge.
          voice: Pants, and apologises for the expense.
          room: [Tank farm, Bellows, Runners’ lobby, Members’ lock]
        person_lead:
          text: Take a turn at the pump, and {insider} will borrow the air from {vault} for the next tank. The door then swings free.
          clue: a pumping order, damp with sweat
          form: rota
          reads: TONIGHT / Tank 1 to tank 2, while they are on the stairs. Tank 2 to tank 3. And so on. / If short, take it from {vault}. / No relief is available. Sorry, {insider}.
          room: [Runners’ lobby, Bankrupts’ bench, Members’ lock]
        building_lead:
          text: The building’s breath goes by {odd} from {oddroom} to {vault}. It will carry you there in thirty seconds, and then back.
          clue: a cutaway picture for school parties
          form: plan
          reads: FOLLOW BERTIE BREATH! / In he goes at {oddroom}. Whee! / Along {odd} to {vault}. / Hold on, Bertie, or you will go back again!
          room: [Strangers’ gallery, Members’ lock]
        search: "{Chief} has the breaths balanced room by room, and closes in on the ones that nobody is paying for."
        lockdown: The Bronze valve is screwed down, and the building holds its breath.
        getaways:
          - exit: Bronze valve
            for: [small, living, delivery, fixed]
            text: Go bankrupt. You are thrown out on the next breath, with {load} as your personal effects.
            snag: Your accidental holdings keep going up.
          - exit: Exhaust stack
            for: [small, delivery, fixed]
            text: Go up the stack with {load} on a puff of stale air.
            snag: The price has risen, and {aide} has ordered the place to breathe less.
          - exit: Sample pipe
            for: [small, living, delivery, fixed]
            text: Cork yourselves in the sample bottle with {load}, and be returned to the tanker.
            snag: It is tried on the canary first.
          - exit: Tanker berth
            for: [small, large, living, beast, delivery, fixed]
            text: Roll {load} up a hose, into a tanker that is supposed to be full.
            snag: The auditors have picked that one to inspect.
          - exit: Members’ lock
            for: [large, beast]
            text: Knock on an empty tank, start a panic, and take {load} out with the stampede.
            snag: "{Victims} will suffer by it, unless somebody stops the ticker."
        troubles:
          - An auditor has lost the party, and asks you the way to the tanks.
          - A broker takes your signal for a tip, and the whole floor follows.
          - "{Aide} orders you below to pump."
          - "{Chief} asks you, as a stranger, to knock on just one tank."
        caught: You are charged for every breath that you took on the premises, at the night’s top price. {Surname} floats the debt as a bond, and it is thought very safe.
