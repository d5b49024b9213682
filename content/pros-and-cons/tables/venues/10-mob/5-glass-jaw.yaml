format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Glass Jaw
        about: a supper club where the boxing results are printed on the menu
        shape: ell
        entrances: [Velvet rope, Fighters’ door, Beer drop]
        rooms: [Hat check, Ringside, Long bar, Bandstand, Steak kitchen, Weigh-in room, Bookies’ corner, Sparring gym, Cut room, Judges’ lounge, Top booth]
        vault: Purse room
        bay: Brewery yard
        quarters: Recovery room
        guards:
          - {text: "heavyweights who fall over from habit when touched", room: [Ringside, Brewery yard]}
          - {text: "a head waiter who frisks you while taking your coat", room: Hat check}
          - {text: "bookies’ runners, small, quick and everywhere", room: [Bookies’ corner, Long bar, Hat check]}
          - {text: "a referee who misses nothing when off duty", room: [Judges’ lounge, Long bar, Hat check]}
        security:
          - {text: "a peephole set at the height of the last doorman", room: prize}
          - {text: "scales under the carpet that weigh you in and out", room: prize}
          - {text: "a bell that brings every fighter out swinging", room: [Ringside, Hat check]}
          - {text: "mirrors angled so that one chair sees the whole place", room: [Top booth, Long bar, Hat check]}
        complications:
          - The wrong boxer falls down, and the whole house is on its feet.
          - The spotlight finds you. They wanted a volunteer for three rounds.
          - Your hand signal has been taken as a very large bet.
          - "A bottle arrives from {hand}, with a note: “Don’t leave.”"
          - A kicked spit bucket goes clanging down the stairs.
          - The singer has spotted you and is working it into the lyrics.
        breaks:
          - A fighter who is sick of losing offers you one honest punch.
          - The lights drop for the main event.
          - A robe with a deep hood lies over a chair.
          - The house stages its monthly police raid, and all play their parts.
          - A winning slip is stuck to your shoe.
          - The bell goes, and the guard on your heels sits down.
        tags: [organised crime, gambling, violence]

        form: building
        key:
          - {room: Hat check, kind: hall, size: medium, level: 0, zone: public,
             text: "Coats go one way and knuckledusters another. The scales are under the mat, so hop it or be weighed."}
          - {room: Ringside, kind: dining, size: huge, level: 0, zone: public, feature: ring,
             text: "Tables run up to the ropes. There is crawling room under the ring, with a hatch on each side."}
          - {room: Long bar, kind: bar, size: large, level: 0, zone: public,
             text: "The mirrors all report to {surname}’s chair. Tilt the one behind the gin and a whole wall goes unseen."}
          - {room: Bandstand, kind: theatre, size: medium, level: 0, zone: public, feature: stage,
             text: "The band signals the round for the dive. Slip it another tune and a boxer will fall over."}
          - {room: Steak kitchen, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "Steaks go out for the tables and come back for black eyes. With one on your face you are a fighter."}
          - {room: Weigh-in room, kind: office, size: small, level: -1, zone: staff,
             text: "Lead insoles in all sizes, to fix the weights. They will square you with the scales on the way out."}
          - {room: Bookies’ corner, kind: casino, size: small, level: 1, zone: public,
             text: "Tonight’s odds are chalked on a board. Change one figure and every runner makes for the telephones."}
          - {room: Sparring gym, kind: gym, size: large, level: -1, zone: staff, feature: ring,
             text: "Mattresses, for practising falls. One punchbag has a zip, and room for a person."}
          - {room: Cut room, kind: clinic, size: small, level: -1, zone: staff,
             text: "Stage blood and smelling salts. Nobody stands in the way of its stretcher."}
          - {room: Judges’ lounge, kind: lounge, size: small, level: 1, zone: staff,
             text: "Three scorecards, filled in since lunch. The judges are asleep, and their blazers are on the hooks."}
          - {room: Top booth, kind: dining, size: small, level: 1, zone: public, feature: throne,
             text: "{Surname}’s chair sees the whole club. A button under the table rings the bell."}
          - {room: Purse room, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Winners’ envelopes, and fatter ones for the losers. Each is a reason to be here, with a name on it."}
          - {room: Brewery yard, kind: yard, size: large, level: 0, zone: secure, feature: crates,
             text: "A loaded dray faces the gates, downhill. One wedge holds back sixty barrels."}
          - {room: Recovery room, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Where losers lie low, eating well. A trunk of crutches and bandages is kept for leaving in."}
        ways:
          - {way: Velvet rope, kind: door, room: Hat check,
             text: "Book a table, or limp and say that you are on the bill."}
          - {way: Fighters’ door, kind: door, room: [Sparring gym, Weigh-in room, Cut room],
             text: "Down the area steps. A hood and a bucket will pass for a team."}
          - {way: Beer drop, kind: hatch, room: [Steak kitchen, Sparring gym, Weigh-in room],
             text: "Two flaps in the pavement and a ramp, with a sack to land on."}
        odd_way: towel chute
        aide_room: [Bookies’ corner, Judges’ lounge, Hat check]
        wild_room: [Long bar, Ringside, Hat check]

        event: The Fight of the Century
        occasion: "{Surname} has bet everything on tonight’s title fight. The menus have been misprinted, and each boxer has read that it is the other’s turn to win."
        pass: Table for the title fight. Soup, steak, a knockout in the sixth, coffee.
        cut: Cut to the Velvet rope, where a boxer is being helped in, practising a groan.
        timetable:
          - when: The soup
            text: "{Surname} spots the misprint. Waiters are sent to get back every menu, and will let anyone help, anywhere."
            room: [Top booth, Ringside, Hat check]
          - when: Round one
            text: "Both boxers fall down at once, and every guard goes to see the slowest count in history. Bookies corner {surname}."
            room: [Ringside, Bookies’ corner, Long bar, Hat check]
          - when: Round six
            text: The boxers have lost their tempers and are really fighting. {Surname} hurries to {vault} to see what can be sold.
            room: prize
        last_when: Final bell
        endgames:
          - for: small
            text: The wrong one wins. {Surname} has a runner take {prize} to the train before the bookies can ask.
            deadline: At the final bell {prize} will be rushed out, ahead of the bookies.
            room: [Bookies’ corner, Hat check]
          - for: large
            text: "{Surname} has {prize} driven off on a brewer’s lorry, before the bookies come to collect."
            deadline: At the final bell a lorry will take {prize}, ahead of the bookies.
            room: Brewery yard
          - for: [living, beast]
            text: The bookies want security. {Surname} hands over {prize}, to be kept somewhere up north.
            deadline: At the final bell the bookies will take {prize} as security.
            room: Brewery yard
          - for: [delivery, fixed]
            text: The losers riot. {Surname} bolts {vault} from inside, with six heavyweights stacked against the door.
            deadline: At the final bell there will be a riot, and the back rooms will be barricaded.
            room: prize
        chief:
          text: a champion who won fifty fights and thinks they were real
          wants: A comeback, against anyone who will stand up long enough.
          knows: The peephole at {vault} is so high that it shows only hats.
          voice: Feints while chatting, and offers tips on footwork.
          room: [Sparring gym, Ringside, Hat check]
        insider:
          text: the timekeeper, who has bet the house on round nine
          wants: The fight kept going until the ninth, by any means.
          knows: The scales at {vault} are switched off between rounds, for the bucket carriers.
          voice: Talks for exactly three minutes, then sits down.
          room: [Bandstand, Long bar, Hat check]
        person_lead:
          text: Keep both boxers upright for {insider}, who will stretch one break to ten minutes and send you to {vault} with the buckets.
          clue: a betting slip, chewed at one corner
          form: receipt
          reads: "BET: fight ends in round 9, at 200 to 1 / STAKE: 14 Alma Terrace, with contents / NAME: {insider} / On the back: “Scales at {vault} off between rounds. Worth something?”"
          room: [Bookies’ corner, Long bar, Hat check]
        building_lead:
          text: Bribes travel in rolled towels, on a belt in a chute from {oddroom} to {vault}. Ride it, but a runner expects a towel back.
          clue: instructions, inked on a towel
          form: note
          reads: TO WHOEVER IS LOSING TONIGHT / Throw this in, then post it down the chute in {oddroom}. / It goes to {vault} and comes back with your money. / Do not climb in after it.
          room: [Cut room, Steak kitchen, Hat check]
        search: "{Chief} has the diners weighed, table by table, against the figure taken at the door and what they ate."
        lockdown: The bell rings and keeps ringing. Every fighter squares up along the Velvet rope.
        getaways:
          - exit: Fighters’ door
            for: [small, living, delivery, fixed]
            text: Go out as a beaten fighter’s corner, with {load} on the stretcher.
            snag: The people who backed that fighter are waiting in the alley.
          - exit: Beer drop
            for: [small, delivery, fixed]
            text: Send {load} up the ramp in an empty barrel, and scramble behind.
            snag: A bookie with the takings is stuck in the flaps.
          - exit: Velvet rope
            for: [small, living, delivery, fixed]
            text: Start a police raid with a whistle, and be led out with {load}, coats over your heads.
            snag: The usual sergeant expects the usual envelope.
          - exit: Brewery yard
            for: [small, large, living, beast, delivery, fixed]
            text: Knock out the wedge, and follow sixty barrels through the gates with {load}.
            snag: At the foot of the hill, the barrels start coming back.
          - exit: Hat check
            for: [large, beast]
            text: "Throw a champion’s robe over {load}, and let the crowd do the shoving, into the street."
            snag: The crowd means to do a lap of the town and return.
        troubles:
          - "{Aide} gives you a message for the red corner: “Not you. The other one.”"
          - "{Chief} offers you a free punch. Everyone waits for you to lose."
          - A boxer comes through the ropes and lands on your kit.
          - Your menu has the right result on it, and three bookies want it.
        caught: "{Surname} tells the bookies that you printed the menus. You work off the losses as {chief}’s comeback opponents, Tuesdays and Saturdays, between the fish and the meat."
