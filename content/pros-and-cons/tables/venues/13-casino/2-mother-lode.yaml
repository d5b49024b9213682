format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Mother Lode
        about: a casino in a salt mine with a free lift down and a fare back up
        shape: ell
        entrances: [Pithead cage, Air shaft, Brine channel]
        rooms: [Lamp room, Crystal hall, Slot gallery, Poker seam, Brine lake, Thirst bar, Winding house, Ore railway, Pawn window, Old workings, Overseer’s office]
        vault: Powder magazine
        bay: Wagon siding
        quarters: Refuge chamber
        guards:
          - {text: "ex-miners who can place a footstep a tunnel away", room: [Old workings, Ore railway, Wagon siding]}
          - {text: "losers working off the fare home", room: [Thirst bar, Slot gallery, Lamp room]}
          - {text: "a cage operator who counts heads down and up", room: Lamp room}
          - {text: "croupiers so long below that bright light stuns them", room: [Poker seam, Crystal hall, Lamp room]}
        security:
          - {text: "a brass tally for each guest, missed if not handed in", room: Lamp room}
          - {text: "cameras that the salt eats through in a month", room: prize}
          - {text: "white dust that shows where your knees have been", room: [Ore railway, Old workings, Wagon siding]}
          - {text: "a canary that sings at strangers", room: prize}
        complications:
          - The lights fail, and this is darker than you knew dark could be.
          - A drinks wagon has slipped its brake and is coming down the rails.
          - The echo repeats what you said, three times, further off each time.
          - Salt has got into your kit, and something is fizzing.
          - The roof creaks, and all the old miners quietly leave.
          - The lift is stopped until a missing chip is found.
        breaks:
          - The wall is only salt, and you are holding a jug of water.
          - Old chalk marks point to a tunnel that is on nobody’s plan.
          - A gambler stranded since spring will do anything for the fare.
          - A jackpot siren booms through the mine, and everybody runs to it.
          - An empty ore tub is rolling your way at walking pace.
          - Every guest wears the same helmet, and the lamps dazzle the cameras.
        tags: [gambling, confinement]

        form: underground
        key:
          - {room: Lamp room, kind: hall, size: large, level: 0, zone: public,
             text: "A board of brass tallies shows who is below. Move one to the left, and its owner has gone home."}
          - {room: Crystal hall, kind: casino, size: huge, level: -1, zone: public, feature: statue,
             text: "Even the chandeliers are salt. {Surname}’s statue stands on one thin ankle, next to a soda siphon."}
          - {room: Slot gallery, kind: casino, size: large, level: -1, zone: public,
             text: "Half a mile of machines, on one cable. The stranded sleep behind them and know every patrol."}
          - {room: Poker seam, kind: casino, size: medium, level: -1, zone: public, feature: table,
             text: "Four feet high, so all play lying down. The dealer’s mirror shows the tunnel behind you."}
          - {room: Brine lake, kind: water, size: large, level: -2, zone: public, feature: boat,
             text: "Nothing sinks in it, not even a safe. The far shore is beyond the reach of the lamps."}
          - {room: Thirst bar, kind: bar, size: medium, level: -1, zone: public,
             text: "The nuts are free and water costs more than gin. A full canteen will bribe anyone down here."}
          - {room: Winding house, kind: plant, size: medium, level: 0, zone: staff, feature: wheel,
             text: "The driver obeys bells: one to stop, two for down, three for up. The wire runs along the wall."}
          - {room: Ore railway, kind: passage, size: large, level: -2, zone: staff, feature: rails,
             text: "Tubs of coin go by unguarded, since there is nowhere to take it. The points lever is not locked."}
          - {room: Pawn window, kind: shop, size: small, level: 0, zone: public,
             text: "Takes anything towards the fare. A shot-firer’s coat and whistle are going cheap."}
          - {room: Old workings, kind: passage, size: large, level: -2, zone: staff,
             text: "The stranded have a village here, and a tunnel of their own that has gained nine feet in a year."}
          - {room: Overseer’s office, kind: office, size: small, level: 0, zone: staff,
             text: "The fare is chalked up daily, just above the richest loser’s savings. Free passes are in the desk."}
          - {room: Powder magazine, kind: vault, size: small, level: -2, zone: secure, feature: safe,
             text: "Felt slippers must be worn, so the guards make no sound. One case of blasting powder remains."}
          - {room: Wagon siding, kind: garage, size: large, level: -1, zone: secure, feature: rails,
             text: "The old incline climbs from here to daylight. A wagon of salt going down will pull another up."}
          - {room: Refuge chamber, kind: cell, size: medium, level: -2, zone: secure,
             text: "Air and biscuits for a month. By law it opens from inside, so {surname} has hidden the wheel in a bunk."}
        ways:
          - {way: Pithead cage, kind: gate, room: Lamp room,
             text: "Free going down. Everyone gets a helmet, a lamp and a numbered tally."}
          - {way: Air shaft, kind: hatch, room: [Old workings, Winding house, Ore railway, Slot gallery],
             text: "Six hundred rungs, and a fan that stops for a minute on the hour."}
          - {way: Brine channel, kind: water, hidden: true, room: [Brine lake, Old workings, Ore railway],
             text: "Float in on your back from the river. You dry white all over."}
        odd_way: salt chute
        aide_room: [Overseer’s office, Pawn window, Lamp room]
        wild_room: [Thirst bar, Slot gallery, Lamp room]

        event: The Blasting of the New Seam
        occasion: Tonight {surname} blasts open a new gaming hall. Guests are betting on the bang, and the old end of the mine will not survive it.
        pass: Admit one, downwards. Cover your ears at the third whistle. Return fare not included.
        cut: Cut to the Pithead cage, dropping fast, and a sign going by that gives tonight’s fare back up.
        timetable:
          - when: First whistle
            text: "{Surname} takes bets on how much roof will fall. Anyone with a reel of fuse wire may go anywhere but {vault}."
            room: Lamp room
          - when: The test shot
            text: Salt dust fills the tunnels for ten minutes. The cameras are blind, the ex-miners are deaf, and the canary sulks.
            room: [Crystal hall, Poker seam, Lamp room]
          - when: Second whistle
            text: "{Chief} clears the old end and counts tallies. {Surname} opens {vault} for a last look, with nobody else near."
            room: prize
        last_when: Third whistle
        endgames:
          - for: small
            text: "{Surname} rides up with {prize}, and fires the shot from the surface. The cage stays at the top for a week."
            deadline: Before the blast {prize} will go up in the last cage, under guard.
            room: Lamp room
          - for: [large, beast]
            text: "{Surname} has {prize} shunted up a private tunnel to a waiting lorry, and the blast closes the way behind."
            deadline: Under cover of the blast, {prize} will be moved out.
            room: Wagon siding
          - for: living
            text: "{Surname} sends {prize} by rail to the far workings, nine miles off, and the blast takes out the line."
            deadline: Before the blast {prize} will be sent nine miles further in.
            room: Wagon siding
          - for: [delivery, fixed]
            text: "{Surname} leans on the plunger. The new hall opens, and the only tunnel to {vault} closes."
            deadline: The blast will close the one tunnel that you need.
            room: Lamp room
        chief:
          text: the mine’s last safety deputy, now in charge of security
          wants: A reason to call off the blast that {surname} can’t overrule.
          knows: The door of {vault} is steel, but its frame is set in plain salt.
          voice: Stops mid-word to listen to the roof.
          room: [Winding house, Overseer’s office, Lamp room]
        insider:
          text: a guest who came down for an hour, six years ago
          wants: The fare up, in time for a daughter’s wedding on Saturday.
          knows: The canary at {vault} keeps quiet for anyone who brings it cress.
          voice: Asks what the weather is doing, in detail.
          room: [Slot gallery, Thirst bar, Old workings, Lamp room]
        person_lead:
          text: "{Insider} earns a penny a day feeding the canary in {vault}. Find the fare, and the seed tin, key and job are yours."
          clue: a fare account, with a wedding invitation pinned to it
          form: receipt
          reads: "FARE ACCOUNT: {insider} / Saved in six years: 412 / Fare today: 415 / Earned feeding canary, {vault}: 0.01 daily / Advance for wedding: REFUSED"
          room: [Pawn window, Thirst bar, Lamp room]
        building_lead:
          text: From {oddroom}, {odd} leads to {vault}. It is as smooth as glass, and has been packed with tonight’s charges.
          clue: the shot-firer’s diagram, dropped in the dust
          form: plan
          reads: "CHARGES FOR TONIGHT / 1 to 30: the new face / 31 to 36: in {odd}, between {oddroom} and {vault} / Roomy. Did it on hands and knees. / NO SMOKING"
          room: [Overseer’s office, Winding house, Lamp room]
        search: "{Chief} orders silence and all lamps out. The ex-miners spread through the dark, listening for whoever moves."
        lockdown: The cage is wound to the top and held. The fare doubles.
        getaways:
          - exit: Pithead cage
            for: [small, living, delivery, fixed]
            text: Pay the fare in the mine’s own chips, and ride up with {load}.
            snag: "{Aide} puts up the fare as you reach the front of the queue."
          - exit: Air shaft
            for: [small, delivery, fixed]
            text: Climb the six hundred rungs with {load}, towards one small star.
            snag: The fan at the top is running flat out tonight, to clear the dust.
          - exit: Brine channel
            for: [small, living, delivery, fixed]
            text: Float out to the river with {load}. Sinking is impossible.
            snag: Thirty stranded gamblers have seen you go, and are wading in behind.
          - exit: Wagon siding
            for: [small, large, living, beast, delivery, fixed]
            text: Get {load} on to a wagon, and send a full one down the incline to haul you up.
            snag: The two pass on a single loop, and somebody has to stay and set the points.
          - exit: Lamp room
            for: [large, beast]
            text: Shout that the roof is going. Rescue rules send all up free, even {load}, slung under the cage.
            snag: "{Chief} will be the last to leave, and checks each tally by hand."
        troubles:
          - A fuse wire has caught round your ankle, and has been paying out behind you.
          - "{Chief} is one tally short, and is calling your number down the tunnels."
          - "{Wild} has got hold of the whistle, and is about to blow it early."
          - A stranded gambler will shout for the guards unless promised a place.
        caught: Nobody calls the police. {Surname} simply takes your wallets and shows you the fare. At a penny a day, with good behaviour, you should be up in about ninety years.
