format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Jolly Sands Holiday Camp
        about: the scene of every family holiday and now one relative’s kingdom
        shape: court
        entrances: [Camp gates, Dune path, Water slide]
        rooms: [Check-in hut, Ballroom, Chalet row, Crazy golf, Bingo hall, Canteen, Penny arcade, Boating pool, Announcer’s box, Mascot store, Royal chalet]
        vault: Lost property
        bay: Float shed
        quarters: Chalet 13
        guards:
          - {text: "entertainers in blazers who hunt down anyone not joining in", room: [Ballroom, Chalet row, Check-in hut]}
          - {text: "a lifeguard who banned you for life and meant it", room: [Boating pool, Float shed]}
          - {text: "a walrus mascot with a black belt", room: [Crazy golf, Penny arcade, Check-in hut]}
          - {text: "relatives on free holidays, earning them by informing", room: [Chalet row, Canteen, Check-in hut]}
        security:
          - {text: "a fence built mainly to keep the guests in", room: Float shed}
          - {text: "loudspeakers that also listen, between announcements", room: prize}
          - {text: "wristbands that have not changed since you were small", room: prize}
          - {text: "a roving photographer whose prints go up within the hour", room: [Ballroom, Crazy golf, Check-in hut]}
        complications:
          - You have been entered for the talent show, and you are on.
          - The speakers ask for you by your childhood nickname.
          - A family reunion rounds the corner in matching shirts.
          - A treasure hunt clue leads ninety guests to this exact spot.
          - Your holiday sweetheart works here now and wants an explanation.
          - The miniature train stalls across your way out.
        breaks:
          - The camp song starts, and all staff must stop and do the actions.
          - The hole that you once made in the fence was never mended.
          - It is fancy dress, and the theme is cops and robbers.
          - The bingo jackpot is one number off. Nobody would notice a brass band.
          - A spare walrus suit hangs on a peg, still warm.
          - The same kick still empties the slot machine.
        tags: [family conflict]

        form: compound
        key:
          - {room: Check-in hut, kind: hall, size: medium, level: 0, zone: public,
             text: "Guests are sorted into teams, with sashes. The day’s photographs go up here, and can be taken down."}
          - {room: Ballroom, kind: ballroom, size: huge, level: 0, zone: public, feature: stage,
             text: "The Cup stands on the stage. When the organ rises, the pit under it leads backstage."}
          - {room: Chalet row, kind: dormitory, size: large, level: 0, zone: public,
             text: "Sixty doors and one key, as you found out at eight. The washing lines offer any disguise."}
          - {room: Crazy golf, kind: garden, size: large, level: 0, zone: public,
             text: "The windmill has room for two. The last hole’s pipe carries a ball, or a key, to the Float shed."}
          - {room: Bingo hall, kind: casino, size: medium, level: 0, zone: public,
             text: "Nobody looks up. A false call of “House” brings every blazer in the camp to check the card."}
          - {room: Canteen, kind: dining, size: large, level: 0, zone: staff,
             text: "Shut between sittings. A dropped tray makes the whole camp cheer, which covers any other noise."}
          - {room: Penny arcade, kind: casino, size: small, level: 0, zone: public, feature: machine,
             text: "The claw machine’s prizes include a staff whistle. One blast means “Everybody change partners”."}
          - {room: Boating pool, kind: water, size: large, level: 0, zone: staff, feature: boat,
             text: "Knee deep, and closed at dusk. When a boat’s number is called, the lifeguard goes out to get it."}
          - {room: Announcer’s box, kind: control, size: tiny, level: 0, zone: staff,
             text: "A xylophone, a microphone and a switch marked LISTEN. Campers do whatever follows the three notes."}
          - {room: Mascot store, kind: store, size: small, level: 0, zone: staff,
             text: "Spare heads on a shelf. Mascots are forbidden to speak, so nobody can ask one a question."}
          - {room: Royal chalet, kind: bedroom, size: medium, level: 0, zone: staff,
             text: "The one with a bath, where {surname} lives. The winners’ names are already on the certificates."}
          - {room: Lost property, kind: store, size: medium, level: 0, zone: secure, feature: cage,
             text: "Fifty summers of buckets and false teeth. Your own kite is here, with two hundred metres of line."}
          - {room: Float shed, kind: garage, size: large, level: 0, zone: secure, feature: rails,
             text: "A galleon, a swan and a giant crab, all on wheels. The miniature railway runs in at the back."}
          - {room: Chalet 13, kind: bedroom, size: small, level: 0, zone: secure,
             text: "For campers who would not join in. The speaker has no off switch, and the roof felt lifts."}
        ways:
          - {way: Camp gates, kind: gate, room: Check-in hut,
             text: "Getting in is easy. You are given a wristband and a nickname."}
          - {way: Dune path, kind: gate, room: [Crazy golf, Chalet row, Mascot store],
             text: "Through the marram grass to a loose panel. Sand holds footprints."}
          - {way: Water slide, kind: water, room: [Boating pool, Canteen, Penny arcade],
             text: "Its tower stands outside the fence. Forty seconds, and a splash."}
        odd_way: kiddies’ tunnel
        aide_room: [Announcer’s box, Royal chalet, Check-in hut]
        wild_room: [Bingo hall, Penny arcade, Check-in hut]

        event: The Family Cup
        occasion: The season ends tonight with the Family Cup, which {surname} has won every year since you were small. Then the camp shuts for the winter.
        pass: Last night of the season! Everyone is in a team! There are no spectators!
        cut: Cut to the Camp gates, in light rain, as three notes on a xylophone make your stomach drop.
        timetable:
          - when: The heats
            text: Three-legged races run all over the camp. Any pair tied at the ankle may go anywhere. {Surname} is cheating.
            room: [Crazy golf, Check-in hut]
          - when: Treasure hunt
            text: "{Surname} has had the last clue put in {vault}, and goes straight there. The door is left unlocked for it."
            room: prize
          - when: The final
            text: "{Surname} sings down the camp microphone. All staff must stop and sway, and the speakers are too busy playing it to listen."
            room: [Ballroom, Check-in hut]
        last_when: Goodnight song
        endgames:
          - for: small
            text: "{Surname} puts {prize} on the float with the Cup, does a lap of honour, and carries on to the airport."
            deadline: After the goodnight song {prize} will go south with {surname}.
            room: Check-in hut
          - for: large
            text: "{Surname} has {prize} hitched to the floats, which winter with a travelling fair."
            deadline: After the goodnight song {prize} will leave with a travelling fair.
            room: Float shed
          - for: [living, beast]
            text: "{Surname} puts {prize} on the staff coach, for a winter season at a camp with a higher fence."
            deadline: After the goodnight song {prize} will be moved to a stricter camp.
            room: Float shed
          - for: [delivery, fixed]
            text: "{Surname} has storm shutters bolted over {vault}. By the weekend the dunes will have covered the door."
            deadline: After the goodnight song the storm shutters go on until May.
            room: prize
        chief:
          text: Captain Jolly, the children’s entertainer, unchanged by time
          wants: To get one real laugh out of you. You were the child who never did.
          knows: The speaker in {vault} cannot listen while it is playing the camp song.
          voice: Asks the questions through a glove puppet.
          room: [Ballroom, Bingo hall, Check-in hut]
        insider:
          text: the announcer, whom you beat in the Junior Talent Contest
          wants: To hear you admit, over the speakers, that you were miming.
          knows: A gold wristband opens {vault}. It is a yellow one that has been left in vinegar.
          voice: Hums three rising notes before each remark.
          room: [Announcer’s box, Canteen, Check-in hut]
        person_lead:
          text: Confess on air, and hand {insider} the title. The announcer will then call any guard away from {vault}, as often as you like.
          clue: an old page of the camp newspaper, laminated
          form: clipping
          reads: "TINY STAR TAKES CROWN / Runner-up {insider}, 9, was led away shouting “It’s a tape!” / Added lately: “I can empty {vault} with one announcement. I only want the truth.”"
          room: [Penny arcade, Chalet row, Check-in hut]
        building_lead:
          text: A concrete caterpillar, built for toddlers, winds from {oddroom} to {vault}. Adults fit lying down. A small child holds the middle.
          clue: a map that you drew in crayon, long ago
          form: plan
          reads: SECRIT / Go in the catterpiller at {oddroom} / Left at the smelly bit / You come out in {vault}!!! / Do not tell {surname}
          room: [Canteen, Crazy golf, Check-in hut]
        search: "{Chief} leads a conga through every building. Whoever is not on the end of it has some explaining to do."
        lockdown: The Camp gates shut, and blazers line up before them, clapping in time.
        getaways:
          - exit: Dune path
            for: [small, living, delivery, fixed]
            text: Lead the beach donkeys out over the dunes, with {load} in the string.
            snag: At the flagpole the donkeys turn round, as they always have.
          - exit: Water slide
            for: [small, delivery, fixed]
            text: Climb the slide from the wet end with {load}, and take its stairs down outside.
            snag: The lifeguard turns the water on.
          - exit: Camp gates
            for: [small, living, delivery, fixed]
            text: Come out in spots, and be hurried through the gates with {load} in a blanket.
            snag: The camp nurse remembers that you have tried this before.
          - exit: Float shed
            for: [small, large, living, beast, delivery, fixed]
            text: Build {load} into the giant crab, and miss the turning in the carnival parade.
            snag: It steers only sideways, and the walrus is riding on top.
          - exit: Check-in hut
            for: [large, beast]
            text: "Push {load} in the carnival’s trolley race, which ends at the barrier, and do not stop."
            snag: You are winning, and {surname} will chase you for miles over that.
        troubles:
          - You are tied at the ankle to {aide}, until the whistle.
          - You have reached the final by accident, and your team is looking for you.
          - A lost child will be handed over to nobody but you.
          - "{Chief}’s puppet has noticed you, though {chief} has not."
        caught: You are ducked in front of the whole family while {surname} holds the Cup. Then {chief} measures you for blazers. The contract is for ten seasons.
