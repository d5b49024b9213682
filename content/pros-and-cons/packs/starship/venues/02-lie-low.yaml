format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    A:
      - text: Lie Low
        about: your old hideout in an asteroid, now a hotel where crooks sleep off their warrants
        shape: ell
        entrances: [False boulder, Heat vent, Your bolt hole]
        rooms: [Check-in cave, Warm room, Sleepers’ gallery, The Alibi, Lookout, Freezer plant, Tailor’s, News room, Loot store, Kitchen, Manager’s den]
        vault: The Deep Pocket
        bay: Crater hangar
        quarters: Quiet suite
        guards:
          - {text: "porters who were all somebody’s muscle once", room: Check-in cave}
          - {text: "a night nurse who counts the drawers", room: [Sleepers’ gallery, Warm room, Freezer plant, Quiet suite]}
          - {text: "a lookout who has cried “Boat!” too often", room: [Lookout, Check-in cave]}
          - {text: "a guest who cannot sleep, and prowls", room: [The Alibi, Warm room, Check-in cave]}
        security:
          - {text: "heat sensors, set for anybody above freezing", room: prize}
          - {text: "your old tin cans on a string", room: [Loot store, Sleepers’ gallery, Check-in cave]}
          - {text: "a trap made by a guest, in place of the bill", room: prize}
          - {text: "frost on the floors, swept hourly for prints", room: [Sleepers’ gallery, Freezer plant, Crater hangar]}
        complications:
          - A drawer slides open, and somebody whom you double-crossed sits up.
          - Your hand has frozen to the rail.
          - A guest knows you, and asks loudly what the job is.
          - You step in the pit that you dug for intruders.
          - A porter has your name on a wake-up card, and a drawer ready.
          - The cocoa had something in it, and your legs have gone to sleep.
        breaks:
          - A great safecracker, just thawed, is itching to see a modern lock.
          - The fog from the freezers rolls in at waist height.
          - Your old stash is still behind the loose rock.
          - Two guests resume a fight from thirty years ago.
          - You are so cold by now that the sensors miss you.
          - A porter owes you for a job, and remembers it.
        tags: [confinement]

        form: underground
        key:
          - {room: Check-in cave, kind: hall, size: large, level: 0, zone: public,
             text: "Guests sign as Smith, and hand in their guns. A board shows whose warrant runs out when."}
          - {room: Warm room, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
             text: "The newly thawed sit in foil, with cocoa. Anyone wet and confused is taken for one of them."}
          - {room: Sleepers’ gallery, kind: dormitory, size: huge, level: -1, zone: staff, feature: coffin,
             text: "Two hundred crooks in drawers. Each has a red handle, and wakes up swinging."}
          - {room: The Alibi, kind: bar, size: medium, level: 0, zone: public,
             text: "The bar that you built out of a fuel tank. For a fee, the staff will swear that you were here all night."}
          - {room: Lookout, kind: control, size: small, level: 1, zone: staff, feature: telescope,
             text: "Your old periscope, watching for proctors. One shout of “Boat!” from here puts out every light."}
          - {room: Freezer plant, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "It ticks. Turn the big dial one notch and the whole place fills with fog."}
          - {room: Tailor’s, kind: shop, size: small, level: 0, zone: public,
             text: "Brings sleepers up to date. The old clothes are in a bin, with things still in the linings."}
          - {room: News room, kind: classroom, size: medium, level: 1, zone: public, feature: screen,
             text: "A lecture on what you have missed, every half hour. The guests believe whatever is on the slides."}
          - {room: Loot store, kind: store, size: medium, level: -1, zone: staff, feature: crates,
             text: "Swag, ticketed and shelved. There is a tool here for any job, if its owner stays asleep."}
          - {room: Kitchen, kind: kitchen, size: medium, level: 1, zone: staff,
             text: "Nothing but breakfasts. A tray and a dressing gown will take you anywhere."}
          - {room: Manager’s den, kind: office, size: small, level: 1, zone: staff,
             text: "Your old card table is the desk. The wake-up list is on it, in pencil."}
          - {room: The Deep Pocket, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "You dug it with a spoon and a stolen laser. The door is new, but the rock beside it is as soft as cake."}
          - {room: Crater hangar, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Getaway ships under dust sheets, all fuelled. The roof is a painted tarpaulin."}
          - {room: Quiet suite, kind: bedroom, size: medium, level: 1, zone: secure, feature: coffin,
             text: "For guests who did not ask to stay. The bell is answered by one porter, with a syringe."}
        ways:
          - {way: False boulder, kind: door, room: Check-in cave,
             text: "Knock three times and say that you are lost. It is still your password."}
          - {way: Heat vent, kind: roof, room: [Kitchen, Lookout, News room],
             text: "Hidden in a crack, and the only warm spot on the rock. Look for the puddle."}
          - {way: Your bolt hole, kind: tunnel, hidden: true, room: [Loot store, Sleepers’ gallery, Freezer plant],
             text: "You dug it without telling {surname}, which says something about those days."}
        odd_way: meltwater drain
        aide_room: [Manager’s den, Warm room, Check-in cave]
        wild_room: [The Alibi, Warm room, Check-in cave]

        event: Limitation Night
        occasion: At midnight the warrants run out on the Great Mail Boat Robbery, and {surname} is thawing all forty of the gang for a party.
        pass: Mr or Ms Smith is invited to have got away with it. Dressing gowns. No names, no flash.
        cut: Cut to a dull grey rock, and the False boulder, which one of you painted.
        timetable:
          - when: The thaw
            text: Forty robbers are tipped out, dripping. They have forgotten each other’s faces, and {surname} introduces everybody.
            room: [Warm room, Check-in cave]
          - when: The bills
            text: "{Surname} presents thirty years of charges. Those who dispute them are taken to {vault} to see the books."
            room: prize
          - when: Midnight
            text: The warrants expire. The lookouts come in for the toast, and the gang finds that its loot has gone on the bills.
            room: [The Alibi, Check-in cave]
        last_when: Checking out
        endgames:
          - for: small
            text: The gang turns ugly. {Surname} takes {prize} out by a tunnel, to a hideout that you never knew.
            deadline: Afterwards {surname} will take {prize} to a hideout that you never knew.
            room: [Sleepers’ gallery, Check-in cave]
          - for: large
            text: "{Surname} hires the robbers to move {prize}. They have had thirty years to plan the getaway."
            deadline: Afterwards the gang will move {prize} for {surname}.
            room: Crater hangar
          - for: [living, beast]
            text: "{Surname} has {prize} frozen and filed under Smith, with all the other Smiths."
            deadline: Afterwards {prize} will be frozen, and filed among two hundred Smiths.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} closes for the season. The staff go to their drawers, and the way to {vault} is iced up."
            deadline: Afterwards the hotel closes, and every way in is plugged with ice.
            room: prize
        chief:
          text: the house detective, a proctor who tracked you here and stayed
          wants: To arrest just one person again, for old times’ sake.
          knows: The sensors in {vault} miss anybody who has had ten minutes in a drawer.
          voice: Begins a caution, and turns it into “Enjoy your stay”.
          room: [Lookout, Check-in cave]
        insider:
          text: the wake-up clerk, who has mislaid a very dangerous guest
          wants: To find Knuckles Smith, who was due up last year, before the gang asks.
          knows: Guests’ valuables go into {vault} on a trolley, and the clerk picks the porters.
          voice: Speaks very softly, as to someone waking.
          room: [Sleepers’ gallery, Manager’s den, Warm room, Check-in cave]
        person_lead:
          text: Find the lost sleeper, or pass as that guest for an hour, and {insider} will have you wheeled into {vault} to collect your things.
          clue: a wake-up card, a year overdue
          form: rota
          reads: "CALL: Knuckles Smith / DRAWER: 118? 181? 811? / Has property in {vault}. Nobody living knows the face. / Oh help. {Insider}"
          room: [Warm room, Check-in cave]
        building_lead:
          text: You cut {odd} from {oddroom} to {vault}. It is plugged with ice, until the big thaw sends warm water down.
          clue: your own old sketch, framed as a curiosity
          form: plan
          reads: "OUR HIDEOUT, KEEP OUT / Drain: {oddroom} to {vault} / Big enough if you breathe in / Do NOT pour tea down it, it melts the plug"
          room: [The Alibi, News room, Check-in cave]
        search: "{Chief} goes round feeling hands. Real guests are still cold."
        lockdown: The False boulder is rolled shut, and the heating is turned off.
        getaways:
          - exit: False boulder
            for: [small, living, delivery, fixed]
            text: Check out with the gang, in dressing gowns, with {load} among the swag.
            snag: "{Aide} has a bill for each Smith, and yours is enormous."
          - exit: Heat vent
            for: [small, delivery, fixed]
            text: Ride the warm air up the vent with {load}, and step off into the sky.
            snag: The rock is so small that you may overshoot your boat.
          - exit: Your bolt hole
            for: [small, living, delivery, fixed]
            text: Crawl out by your secret tunnel, pushing {load} ahead.
            snag: "{Wild} has found it, and is stuck."
          - exit: Crater hangar
            for: [small, large, living, beast, delivery, fixed]
            text: Pull the sheet off a getaway ship, and go through the tarpaulin with {load}.
            snag: That ship is still wanted, and every proctor knows her.
          - exit: Check-in cave
            for: [large, beast]
            text: Shout that the proctors are coming. The gang will clear the doorway, and carry {load} out for you.
            snag: They will expect a share, and there are forty of them.
        troubles:
          - The gang’s leader takes you for the one who talked.
          - A robber asks you what has happened in the last thirty years. All of it.
          - "{Insider} begs you to look in some drawers."
          - The gang is planning a job on {vault} too, and offers you a place as lookout.
        caught: You are given the drawers nearest the door, where the draught is. {Surname} charges you the full rate, and leaves a call for the next century.
