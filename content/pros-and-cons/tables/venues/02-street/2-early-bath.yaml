format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the Early Bath
        about: a boxing club in the drained municipal baths
        shape: block
        entrances: [Turnstile, Main drain, Roof lantern]
        rooms: [Betting hall, Deep end ring, Shallow end, Bag room, Locker room, Steam room, Weigh-in room, Balcony, Medic’s room, Boiler house, Promoter’s office]
        vault: Purse room
        bay: Boiler yard
        quarters: Slipper baths
        guards:
          - {text: "heavyweights so used to diving that they drop early", room: prize}
          - {text: "a cornerman who remembers every face by its nose", room: [Deep end ring, Locker room, Betting hall]}
          - {text: "bookies’ runners, signalling across the building", room: [Balcony, Betting hall]}
          - {text: "a hungry flyweight, three pounds over and furious", room: [Weigh-in room, Steam room, Slipper baths]}
        security:
          - {text: "a ringside bell that brings everyone running", room: [Deep end ring, Betting hall]}
          - {text: "hand stamps that sweat off in ten minutes", room: prize}
          - {text: "tiles that carry a whisper from end to end", room: [Shallow end, Betting hall]}
          - {text: "doors barred with weights that take two to lift", room: prize}
        complications:
          - A fighter has fled, and you are about the right weight.
          - The wrong boxer wins, and the crowd wants its money.
          - Somebody has leaned on the stopcock. The baths are refilling.
          - A bookie shouts odds on your getting out of here.
          - You tread in spilt liniment and can be smelt two rooms away.
          - "{Surname} has the doors locked until a missing stake turns up."
        breaks:
          - A knockout brings every guard to the rail.
          - A pipe lets go and fills the place with warm fog.
          - Anyone with a bucket and a towel can go anywhere. Here are both.
          - The champion is sick of losing to order, and says so.
          - You overhear which round the fix is in.
          - A hooded silk robe hangs unattended, and crowds part for it.
        tags: [gambling, violence]

        form: building
        key:
          - {room: Betting hall, kind: hall, size: large, level: 0, zone: public,
             text: "Bookies stand in the old ticket windows. Chalk new odds on a board and the whole crowd moves."}
          - {room: Deep end ring, kind: gym, size: huge, level: -1, zone: public, feature: ring,
             text: "The ring stands on the tiles, under the diving board. There is crawling room beneath the canvas."}
          - {room: Shallow end, kind: pool, size: large, level: -1, zone: public,
             text: "Cheap seats on a slope. Anything round that is dropped here ends up at {surname}’s feet."}
          - {room: Bag room, kind: gym, size: medium, level: 0, zone: staff,
             text: "Twelve heavy bags on a rail. The one with a zip is for carrying people out unseen."}
          - {room: Locker room, kind: bath, size: medium, level: 0, zone: staff,
             text: "Seconds’ jackets hang on the pegs. The hand stamp and its pad are in the lost property box."}
          - {room: Steam room, kind: bath, size: small, level: -1, zone: staff,
             text: "Deals are done here, as nobody can wear a wire. You can hear everything and see an arm’s length."}
          - {room: Weigh-in room, kind: clinic, size: small, level: 0, zone: staff,
             text: "The scales lie by a pedal. Fighters’ keys and valuables wait in a bowl while they stand there."}
          - {room: Balcony, kind: gallery, size: medium, level: 1, zone: public,
             text: "The head runner signals from the rail. Copy the hand on the hat and every runner goes outside."}
          - {room: Medic’s room, kind: clinic, size: small, level: 1, zone: staff,
             text: "Smelling salts, a stretcher and knockout drops. Nobody stops a stretcher, or looks under the blanket."}
          - {room: Boiler house, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
             text: "The great stopcock still works. A quarter turn wets the ringside shoes in five minutes."}
          - {room: Promoter’s office, kind: office, size: small, level: 1, zone: staff,
             text: "Next month’s results are already typed. The telephone rings straight through to both corners."}
          - {room: Purse room, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "Stakes arrive in wet towel bags, and are pegged up to dry. The door is propped when it gets stuffy."}
          - {room: Boiler yard, kind: yard, size: large, level: 0, zone: secure, feature: car,
             text: "A coke heap, high gates and a retired ambulance, kept running for the losers."}
          - {room: Slipper baths, kind: cell, size: medium, level: 1, zone: secure,
             text: "Eight cubicles with bolts on the outside. The pipes carry a tap from any one to the whole building."}
        ways:
          - {way: Turnstile, kind: gate, room: Betting hall,
             text: "Cash only. Your hand is stamped, and your nose is studied."}
          - {way: Main drain, kind: tunnel, hidden: true, room: [Boiler house, Shallow end, Steam room],
             text: "From the canal, at a stoop. It comes up under a brass grating."}
          - {way: Roof lantern, kind: roof, room: [Balcony, Promoter’s office, Medic’s room],
             text: "Children watch the fights through it, and charge for a place."}
        odd_way: towel chute
        aide_room: [Promoter’s office, Balcony, Betting hall]
        wild_room: [Steam room, Shallow end, Betting hall]

        event: The Deep End Belt
        occasion: Tonight is the title fight, and {surname} has staked everything on knowing how it ends. The winnings leave town straight after.
        pass: Twelve rounds, weather permitting. No diving. No petting. No refunds.
        cut: Cut to the Turnstile, a smell of chlorine and onions, and a roar coming up through the floor.
        timetable:
          - when: The undercard
            text: "{Surname} takes bets in person. Every ten minutes a runner goes to hide the stakes in {vault}, in a towel bag."
            room: Betting hall
          - when: The walk-on
            text: "All lights go out but one. {Surname} parades the champion about, with every heavyweight pulled off the doors as escort."
            room: [Deep end ring, Betting hall]
          - when: Round six
            text: The champion is due to fall. {Surname} waits in {vault} to hear the count, with the door unbarred for the runner.
            room: prize
        last_when: The final bell
        endgames:
          - for: small
            text: "{Surname} leaves in the loser’s ambulance, with {prize} under the blanket and the siren on."
            deadline: After the final bell {prize} will leave town with the winnings.
            room: Boiler yard
          - for: [large, beast]
            text: "{Surname} has {prize} loaded with the ring, on a lorry bound for the next town’s fight."
            deadline: After the final bell {prize} will leave town with the ring.
            room: Boiler yard
          - for: living
            text: "{Surname} has {prize} stretchered out in bandages, to a training camp in the hills."
            deadline: After the final bell {prize} will be moved to a training camp in the hills.
            room: Boiler yard
          - for: [delivery, fixed]
            text: "{Surname} has every weight in the club piled against {vault}, and leaves town until the punters calm down."
            deadline: After the final bell the club is barricaded against its own customers.
            room: prize
        chief:
          text: a struck-off referee, who still likes a fair fight
          wants: One honest contest. Will bet almost anything on one, and pay up.
          knows: The pair who lift the bar at {vault} always go to watch round three.
          voice: Gives you a count of ten to explain yourself.
          room: [Deep end ring, Betting hall]
        insider:
          text: the timekeeper, who bet a house before hearing of the fix
          wants: The champion still standing at the end of round six.
          knows: Two rings of the bell and a pause call the guards away from {vault}.
          voice: Talks for three minutes, then sits down for one.
          room: [Locker room, Weigh-in room, Betting hall]
        person_lead:
          text: Promise to keep the champion upright, and {insider} hands you the belt to lock up in {vault}, with an escort to lift the bar.
          clue: a betting slip, chewed at one corner
          form: receipt
          reads: "CHAMPION TO WIN / Stake: one house, and contents / Name: {insider} (timekeeper, keeper of the belt) / On the back: Why is everyone laughing?"
          room: [Locker room, Shallow end, Betting hall]
        building_lead:
          text: A tiled towel chute links {oddroom} with {vault}. It carries every sound to the whole baths, so go while the crowd roars.
          clue: an enamel notice from the days of water
          form: plan
          reads: BOROUGH BATHS / Wet towels go by chute, {oddroom} to {vault} / Rungs are for the attendant only / Bathers heard inside will be barred
          room: [Steam room, Bag room, Betting hall]
        search: "{Chief} has the runners check hand stamps, row by row. Anyone faded must explain it to a heavyweight."
        lockdown: The Turnstile is jammed with a barbell, and the heavyweights stop falling over.
        getaways:
          - exit: Turnstile
            for: [small, living, delivery, fixed]
            text: Put a hooded robe over {load}, and leave as the loser’s entourage. Nobody looks at a loser.
            snag: People who backed the loser are waiting outside.
          - exit: Main drain
            for: [small, living, delivery, fixed]
            text: Pull up the grating and slosh down to the canal with {load}.
            snag: If anyone has touched the stopcock, the baths are coming too.
          - exit: Roof lantern
            for: [small, delivery, fixed]
            text: Climb the old diving rope with {load}, high above the last round.
            snag: The children on the roof want paying, or they will cheer.
          - exit: Boiler yard
            for: [small, large, living, beast, delivery, fixed]
            text: Follow the losers’ ambulance through the gates with {load}, making your own siren noise.
            snag: A real loser is put in with you, dazed and still fighting.
          - exit: Betting hall
            for: [large, beast]
            text: Bet the heavyweights that they can’t lift out the turnstiles and carry {load} to the street.
            snag: They drop whenever they hear a bell, and the round is nearly over.
        troubles:
          - The champion has forgotten which round, and asks you.
          - A runner thrusts a wet bag of stakes at you, and runs on.
          - The challenger is nearly knocked out early. {Aide} needs a delay, from you.
          - "{Chief} sees you cheat at something small, and takes it personally."
        caught: "{Surname} adds you to the bill, against all the heavyweights, who have been told to stay up. {Chief} stops it in the first round, and you wake on the towpath with your hands stamped VOID."
