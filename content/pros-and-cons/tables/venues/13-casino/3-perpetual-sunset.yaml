format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Perpetual Sunset
        about: a casino resort under a painted sky where it is always cocktail hour
        shape: court
        entrances: [Palm gateway, Wave machine, Sky catwalk]
        rooms: [Arrivals plaza, Indoor beach, Dice terrace, Slot jungle, Endless buffet, Wedding kiosk, Volcano, Cabana row, Weather desk, Eye in the sky, Owner’s villa]
        vault: Count room
        bay: Jackpot stage
        quarters: Comped suite
        guards:
          - {text: "lifeguards on high chairs, scanning for card counters", room: [Indoor beach, Dice terrace, Arrivals plaza]}
          - {text: "hosts who appear whenever you look for an exit", room: Arrivals plaza}
          - {text: "a lounge singer with an earpiece and a long memory", room: [Endless buffet, Cabana row, Jackpot stage]}
          - {text: "pensioners at the slots who resent any change of scene", room: [Slot jungle, Dice terrace, Arrivals plaza]}
        security:
          - {text: "a carpet patterned to steer you back to the tables", room: Arrivals plaza}
          - {text: "cameras in the coconuts, which are often picked", room: prize}
          - {text: "a ban on clocks that leaves the patrols guessing too", room: prize}
          - {text: "flower garlands with trackers in, easily passed on", room: [Cabana row, Indoor beach, Arrivals plaza]}
        complications:
          - The hourly eruption comes early, and you are standing on a flame jet.
          - You brush a slot machine and win, with sirens.
          - The sun sets, for the first time ever, and the guests panic.
          - The wave machine finds a setting that nobody knew about.
          - You have lost track of time. It is an hour later than you thought.
          - A host upgrades you, and now you have a butler.
        breaks:
          - Fresh lobster is announced, and the stampede takes the guards along.
          - There is a door in the horizon, and it is ajar.
          - A guest who has been looking for the exit since 2009 shares a map.
          - Two shifts each believe that the other is on duty.
          - The tropical mist rolls in, waist deep and then some.
          - A winner, hugging everybody, leaves a platinum card in your hand.
        tags: [gambling]

        form: building
        key:
          - {room: Arrivals plaza, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Every sign marked Exit leads to the tables. The real way is shown by wear on the carpet."}
          - {room: Indoor beach, kind: pool, size: huge, level: 0, zone: public,
             text: "The sand is two inches deep, over hatches. Things buried in it are sieved out and taken backstage."}
          - {room: Dice terrace, kind: casino, size: large, level: 0, zone: public, feature: table,
             text: "The loudest cheer brings every host running. The dice rake will reach a key at six feet."}
          - {room: Slot jungle, kind: casino, size: large, level: 0, zone: public, feature: tree,
             text: "Plastic creepers hide the staff doors. The regulars will swap gossip for minding a stool."}
          - {room: Endless buffet, kind: dining, size: large, level: 0, zone: public,
             text: "It has never closed, so it has never been cleaned behind. You could crawl its whole length."}
          - {room: Wedding kiosk, kind: chapel, size: tiny, level: 0, zone: public, feature: altar,
             text: "Four minutes, no questions. Newlyweds get a gold pass and a tour behind the scenes."}
          - {room: Volcano, kind: plant, size: medium, level: 1, zone: staff, feature: fire,
             text: "Hollow, with a gas tap and a stool. The eruption turns every head for forty seconds."}
          - {room: Cabana row, kind: bedroom, size: medium, level: 0, zone: public,
             text: "Striped tents, all alike. One holds a guest’s secret alarm clock, worth a fortune here."}
          - {room: Weather desk, kind: control, size: small, level: 1, zone: staff, feature: machine,
             text: "Sliders for wind, rain and thunder, room by room. The one marked Night has a padlock on it."}
          - {room: Eye in the sky, kind: control, size: medium, level: 1, zone: staff, feature: screen,
             text: "The watchers lie on their fronts above the clouds. They are paid to look at hands, and only hands."}
          - {room: Owner’s villa, kind: lounge, size: medium, level: 1, zone: staff,
             text: "Blackout curtains and the only real window. {Surname}’s watch is in the bedside drawer."}
          - {room: Count room, kind: vault, size: medium, level: 1, zone: secure, feature: safe,
             text: "The counters wear overalls with no pockets. Cash comes in by air pipe, and the fan will reverse."}
          - {room: Jackpot stage, kind: garage, size: large, level: 0, zone: secure, feature: stage,
             text: "A turntable for prizes that nobody wins. Half a turn faces it to the street door behind the tinsel."}
          - {room: Comped suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Everything is free and the door never opens. Room service will bring anything, including tools."}
        ways:
          - {way: Palm gateway, kind: gate, room: Arrivals plaza,
             text: "You are given a garland and relieved of your watch."}
          - {way: Wave machine, kind: water, room: [Indoor beach, Volcano, Cabana row, Endless buffet],
             text: "In by the intake, between strokes of the paddle. Count seven."}
          - {way: Sky catwalk, kind: roof, hidden: true, room: [Weather desk, Eye in the sky, Volcano],
             text: "From the roof, behind the clouds. Your shadow falls on the sun."}
        odd_way: wind machine duct
        aide_room: [Weather desk, Owner’s villa, Dice terrace, Arrivals plaza]
        wild_room: [Endless buffet, Wedding kiosk, Arrivals plaza]

        event: The Hurricane Party
        occasion: Guests have begun asking to go home, so tonight {surname} is staging an indoor hurricane, and telling them that it is worse outside.
        pass: Storm refugee, first class. For your own safety, please shelter at the tables.
        cut: Cut to the Palm gateway on a still, dry night, where the staff are nailing up boards and hosing each other.
        timetable:
          - when: Storm warning
            text: "{Surname} hands out yellow oilskins. With the hoods up, guests, hosts and guards all look alike."
            room: Arrivals plaza
          - when: Landfall
            text: The fans start. Nothing can be heard, garlands blow everywhere, and the coconuts come down with the cameras in them.
            room: [Indoor beach, Dice terrace, Arrivals plaza]
          - when: The eye
            text: Ten minutes of dead calm. The guards hunt for coconuts, while {surname} has {vault} opened to check for leaks.
            room: prize
        last_when: The all-clear
        endgames:
          - for: small
            text: "{Surname} lists {prize} as lost in the storm, for the insurers, and sends {aide} abroad with heavy luggage."
            deadline: By the all-clear {prize} will be “lost in the storm”, and on a plane.
            room: Arrivals plaza
          - for: [large, beast]
            text: "{Surname} has {prize} heaped with broken palm trees and driven off with the wreckage."
            deadline: At the all-clear {prize} will be carted off under the wreckage.
            room: Jackpot stage
          - for: living
            text: Hosts in lifejackets “rescue” {prize}, and {surname} waves the van off to a resort with no address.
            deadline: At the all-clear {prize} will be “evacuated” to another resort.
            room: Jackpot stage
          - for: [delivery, fixed]
            text: "{Surname} declares {vault} storm damaged. Builders wall it off, and paint a sea view on the wall."
            deadline: After the all-clear, builders will wall off the part that you need.
            room: prize
        chief:
          text: the head lifeguard, who runs security and cannot swim
          wants: To stay out of the water tonight, without the others noticing why.
          knows: If water reaches the sill of {vault}, the door unlocks for the mops.
          voice: One blast of the whistle, then a very calm voice.
          room: [Indoor beach, Dice terrace, Arrivals plaza]
        insider:
          text: the scenic artist who has retouched one sunset for nine years
          wants: To put up a dawn, just once, with everybody watching.
          knows: One cloud over {vault} is only gauze, and has a ladder behind it.
          voice: Frames you with both hands and tuts at the colour.
          room: [Weather desk, Volcano, Cabana row, Arrivals plaza]
        person_lead:
          text: "{Insider} has a dawn painted and rolled. Help to hang it, and you can take the painter’s cradle down into {vault}."
          clue: a rejected design, in pinks and greys
          form: letter
          reads: "Dear {insider} / For the last time, NO DAWN. Dawn makes people think of work. / Burn it, and take your cradle to the cloud over {vault}, which has a hole in it. / {Surname}"
          room: [Weather desk, Owner’s villa, Endless buffet, Arrivals plaza]
        building_lead:
          text: Tonight’s gale comes down {odd}, which links {oddroom} to {vault}. It is safe only while the fans are off.
          clue: the storm’s cue sheet, blown against a palm
          form: rota
          reads: "HURRICANE CUES / Warning: fans off / Landfall: FULL. Nobody in {odd}! / Eye: fans off, ten minutes / Grilles at {oddroom} and {vault} are off for the night"
          room: [Volcano, Eye in the sky, Arrivals plaza]
        search: "{Chief} musters the guests for a storm drill, and sends hosts to bring in each garland that has not moved."
        lockdown: Storm shutters close the Palm gateway, and the rain is turned up to blinding.
        getaways:
          - exit: Palm gateway
            for: [small, living, delivery, fixed]
            text: Show the guests the stars through a gap in the boards, and leave with {load} in the rush.
            snag: The carpet steers the whole crowd back to the tables, unless someone leads.
          - exit: Wave machine
            for: [small, living, delivery, fixed]
            text: Put the waves in reverse, and ride a lilo out with {load}.
            snag: "{Chief} has to be seen to rescue you, and will need rescuing."
          - exit: Sky catwalk
            for: [small, delivery, fixed]
            text: Climb through the door in the sky with {load}, and cross the roof.
            snag: The lightning is real, and is cued to strike the catwalk.
          - exit: Jackpot stage
            for: [small, large, living, beast, delivery, fixed]
            text: Rig a jackpot, spin the turntable, and be cheered into the street with {load}.
            snag: Nobody has ever won, so {surname} comes to see what has gone wrong.
          - exit: Arrivals plaza
            for: [large, beast]
            text: Lash {load} to a raft of sunbeds, and let the storm surge take you through the front boards.
            snag: The surge is set to ankle deep, until someone gets at the controls.
        troubles:
          - A gust takes your hood off, just as {aide} is passing.
          - A host ropes you to six guests, for safety, and leads you to a table.
          - "{Wild} is telling everyone the real time, and pointing to you as a witness."
          - A fallen coconut rolls up to your feet, and focuses.
        caught: "{Surname} upgrades you to guests for life. The drinks are free, the doors are painted on, and after a while you stop asking what day it is."
