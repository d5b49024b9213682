format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Flying Verdict
        about: a private train with its own courtroom, idling in its own shed
        shape: ell
        entrances: [Platform gate, Inspection pit, Water tower]
        rooms: [Private platform, Court carriage, Dining car, Library car, Clerks’ coach, Sleeper, Observation car, Kitchen car, Footplate, Signal box, Turntable]
        vault: Mail van vault
        bay: Goods wagon
        quarters: Remand carriage
        guards:
          - {text: "a conductor who treats a ticket as sworn evidence", room: [Sleeper, Dining car, Private platform]}
          - {text: "a travelling jury, the same twelve every time", room: [Court carriage, Dining car, Private platform]}
          - {text: "railway police whose powers end at the buffers", room: Private platform}
          - {text: "a wheel-tapper who can hear a stowaway", room: [Turntable, Goods wagon]}
        security:
          - {text: "connecting doors that lock whenever the brakes are off", room: prize}
          - {text: "an emergency cord that calls the guards instead", room: prize}
          - {text: "tickets punched in a different shape each hour", room: [Observation car, Dining car, Private platform]}
          - {text: "springs so fine that one extra passenger shows on a dial", room: [Footplate, Goods wagon]}
        complications:
          - With a jolt, the shunting starts, and the rooms change order.
          - “Tickets, please.”
          - The train rolls ten metres, into a county where you are wanted.
          - A blast of soot leaves you with a very recognisable face.
          - The jury has been watching you and has reached a decision.
          - Your coat is shut in a door that won’t open before the next stop.
        breaks:
          - The engine lets off steam, and nobody can see a yard.
          - One square carriage key fits everything, and here it is.
          - The jurors are sick of saying “guilty” and would like a change.
          - A coupling pin is all that connects you to the guards.
          - A trainspotter has logged every movement here for a year.
          - A steward’s jacket and a loaded trolley stand unattended.
        tags: [police]

        form: train
        key:
          - {room: Private platform, kind: hall, size: large, level: 0, zone: public, feature: rails,
             text: "Red carpet, and a brass county line across it. The police of each county stop dead at their own side."}
          - {room: Court carriage, kind: meeting, size: large, level: 0, zone: public, feature: throne,
             text: "The dock is a luggage rack. Whichever county the gavel is in, that county’s law applies."}
          - {room: Dining car, kind: dining, size: medium, level: 0, zone: public, feature: table,
             text: "The jury eats here between verdicts. A steward’s tray gets the connecting doors held open."}
          - {room: Library car, kind: library, size: medium, level: 0, zone: public,
             text: "Three counties’ laws, on three shelves. Whatever you are doing is legal in one, and it is indexed."}
          - {room: Clerks’ coach, kind: office, size: medium, level: 0, zone: staff,
             text: "Sentences are printed like tickets. The punches for every hour hang in a row, labelled."}
          - {room: Sleeper, kind: dormitory, size: medium, level: 0, zone: staff,
             text: "Twelve berths, and a trunk of jurors’ wigs and noses. The top bunks open on to the roof."}
          - {room: Observation car, kind: lounge, size: medium, level: 0, zone: public, feature: telescope,
             text: "Glass all round, for watching appeals recede. Mirrors show both sides of the whole train."}
          - {room: Kitchen car, kind: kitchen, size: small, level: 0, zone: staff,
             text: "A hook snatches up supplies from the trackside. It will also put a sack out."}
          - {room: Footplate, kind: control, size: small, level: 0, zone: staff, feature: machine,
             text: "The dial that weighs the train is here. Shovel off some coal, and it has room for you."}
          - {room: Signal box, kind: control, size: small, level: 0, zone: staff,
             text: "Stands hard by the train. Six levers: five for shunting, and a rusty one for the main line."}
          - {room: Turntable, kind: yard, size: medium, level: 0, zone: staff, feature: wheel,
             text: "One person can crank it. Half a turn, and any carriage on it has its guarded end at the back."}
          - {room: Mail van vault, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "Steel sides and pigeonholes. The slot for mailbags is wider than the makers meant."}
          - {room: Goods wagon, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "Sliding doors on both sides, a ramp, and its own brake wheel. It is last in the train, on one pin."}
          - {room: Remand carriage, kind: cell, size: small, level: 0, zone: secure, feature: cage,
             text: "Barred compartments, with the window blinds locked down. The roof vent is held by four screws."}
        ways:
          - {way: Platform gate, kind: gate, room: Private platform,
             text: "A summons counts as a ticket. Friends of the accused pay extra."}
          - {way: Inspection pit, kind: tunnel, room: [Kitchen car, Clerks’ coach, Sleeper],
             text: "Runs under the whole train. Floor hatches pass overhead as it shunts."}
          - {way: Water tower, kind: roof, room: [Footplate, Observation car, Sleeper],
             text: "Climb the tank outside, and swing in over the roofs on the spout."}
        odd_way: "mailbag runway"
        aide_room: [Clerks’ coach, Court carriage, Private platform]
        wild_room: [Dining car, Observation car, Private platform]

        event: "The Three Counties Sitting"
        occasion: "Three counties meet in this shed. Tonight {surname} shunts ninety cases to wherever the law suits, then takes the train on circuit."
        pass: "Summons and day return. The return half is valid only if acquitted."
        cut: "Cut to steam, gaslight, and a queue of defendants being told to mind the gap."
        timetable:
          - when: "8.05, Northshire"
            text: "Searches are illegal in this county. {Surname} hears the cases of friends, and no guard may look in a bag."
            room: [Court carriage, Private platform]
          - when: "9.40, Eastshire"
            text: "Locked doors are illegal here, since a fire. All stand open for ten minutes, so {surname} keeps watch in {vault}."
            room: prize
          - when: "11.15, Westshire"
            text: "Here, loitering gets ten years. {Surname} steps down to watch {chief} round up anyone standing still."
            room: Private platform
        last_when: "11.59, departure"
        endgames:
          - for: [small]
            text: "The train leaves. At speed, {surname} hangs {prize} out in a mailbag, for a hook in some other county."
            deadline: "At 11.59 the train leaves with {prize}, and it is never late."
            room: Mail van vault
          - for: [large, living, beast]
            text: "The train leaves. {Surname} has {prize} moved to the Goods wagon, and slips it into a private siding far away."
            deadline: "At 11.59 the train leaves with {prize} aboard, destination unstated."
            room: Goods wagon
          - for: [delivery, fixed]
            text: "Visitors are put off. The brakes lift, {surname} hears the locks shut on {vault}, and the train tours for a year."
            deadline: "At 11.59 the train leaves for a year, and takes no passengers."
            room: prize
        chief:
          text: "the station manager, who has never let a train leave late"
          wants: "An on-time departure. Would sooner lose a thief than a minute."
          knows: "A ticket punched with a star is good for {vault}, at any hour."
          voice: "Announces things, with the echo. “You, you, you.”"
          room: Private platform
        insider:
          text: "the stoker, twenty years beside the driver’s seat"
          wants: "To drive, just once, flat out."
          knows: "An emergency stop throws open every lock, even the one on {vault}."
          voice: "Shouts over an engine, even where there is none."
          room: [Footplate, Kitchen car, Private platform]
        person_lead:
          text: "Lure the driver away, and {insider} will take over. One dash down the shed, one emergency stop, and the lock on {vault} springs open."
          clue: "an application form, refused for the twentieth time"
          form: letter
          reads: "POST: Driver / APPLICANT: {insider} / EXPERIENCE: I know that a crash stop unlocks {vault}, and that our driver will leave the cab for any rare engine. / REFUSED, {surname}"
          room: [Clerks’ coach, Dining car, Private platform]
        building_lead:
          text: "An overhead rail carries mailbags from {oddroom} to {vault}. It takes one person per sack, and postmarks each on arrival."
          clue: "a sorting notice, from the train’s postal days"
          form: plan
          reads: "OVERHEAD RUNWAY / Hook on at {oddroom}. Bags drop in {vault}. / Limit 14 stone / Passes above the heads of passengers, so bags must not drip, tick or cough"
          room: [Library car, Kitchen car, Private platform]
        search: "{Chief} starts at the engine and the conductor at the tail. They check every ticket, and meet in the middle."
        lockdown: "The Platform gate clangs shut, and the train is shunted into the harshest county."
        getaways:
          - exit: Platform gate
            for: [small, living, delivery, fixed]
            text: "Get tried in the right county, be acquitted, and walk out with {load} and a certificate."
            snag: "The train may be shunted in the middle of your case."
          - exit: Inspection pit
            for: [small, living, delivery, fixed]
            text: "Drop into the pit with {load}, lie flat, and let the train leave without you."
            snag: "The engine empties its hot ash there first."
          - exit: Water tower
            for: [small, delivery, fixed]
            text: "Run along the roofs with {load}, and catch the spout as it swings past."
            snag: "It is turned on, and the wheel-tapper can hear feet."
          - exit: Goods wagon
            for: [small, large, living, beast, delivery, fixed]
            text: "Get {load} into the wagon, pull the pin, and roll away down the branch line."
            snag: "It is downhill for nine miles, and the brake wheel comes off."
          - exit: Private platform
            for: [large, beast]
            text: "Run {load} down the ramp and along the platform, over the brass line. The police must stop there."
            snag: "The next county’s police are waiting to see if you stand still."
        troubles:
          - "You are in one county and your bag is in another, where it is illegal."
          - "Case 61 has fled, and you match the description well enough."
          - "{Chief} is two minutes down, and cuts the next stop to make it up."
          - "{Insider} can’t wait, and has a little go on the regulator."
        caught: "You are charged in one county, tried in the next and sentenced in the third, all within forty metres. {Surname} punches your ticket, and {chief} has you away on time."
