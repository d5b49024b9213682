format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    K:
      - text: the Twelve Mile Limit
        about: an old liner full of roulette wheels, anchored just beyond the law
        shape: hull
        entrances: [Launch landing, Ash chute, Hawse pipe]
        rooms: [Grand foyer, Roulette saloon, Baccarat room, Dance deck, Cashier’s cage, Galley, Bridge, Magnet room, Pawn counter, Boiler room, Losers’ lounge]
        vault: Bullion room
        bay: Forward hold
        quarters: Debtors’ cabin
        guards:
          - {text: "ex-stokers in dinner jackets, splitting at the seams", room: prize}
          - {text: "ruined countesses, paid to watch the winners", room: [Baccarat room, Roulette saloon, Grand foyer]}
          - {text: "a masthead lookout who cares only for the coastguard", room: [Bridge, Dance deck, Grand foyer]}
        security:
          - {text: "peepholes in the ceilings, fogged by cigar smoke", room: [Roulette saloon, Grand foyer]}
          - {text: "watertight doors, all worked from one lever", room: prize}
          - {text: "a launch home that takes only stamped hands", room: Grand foyer}
        complications:
          - The magnets come on, and your tools fly to the ceiling.
          - A chip you dropped has won, and won again. A crowd gathers.
          - The anchor has dragged, and the law now applies.
          - A gambler decides that you are lucky and takes your arm.
        breaks:
          - A swell sends every chip on board rolling across the floor.
          - Sea fog pours in through an open port.
          - A croupier with a grudge coughs at the right door.
          - Somebody breaks the bank, and all the muscle goes to help.
        tags: [gambling, deep water]

        form: ship
        key:
          - {room: Grand foyer, kind: hall, size: large, level: 0, zone: public, feature: statue,
             text: "A brass pointer shows the distance from shore, and everyone trusts it. It is moved by hand."}
          - {room: Roulette saloon, kind: casino, size: huge, level: 0, zone: public, feature: wheel,
             text: "The wheels are hung to stay level in a swell. Shout a number and the whole room looks at the table."}
          - {room: Baccarat room, kind: casino, size: medium, level: 1, zone: public, feature: table,
             text: "Hushed, and by invitation. Anyone who yawns at a large sum is assumed to have one."}
          - {room: Dance deck, kind: deck, size: large, level: 1, zone: public, feature: piano,
             text: "The lifeboats are used by couples, and stewards knock first. One boat still has its oars."}
          - {room: Cashier’s cage, kind: office, size: small, level: 0, zone: staff, feature: cage,
             text: "Chips go below in a trolley, with one guard. It has a lower shelf, and a curtain."}
          - {room: Galley, kind: kitchen, size: medium, level: -1, zone: staff,
             text: "Everything is salted, to sell drink. The slop door opens on the sea every half hour."}
          - {room: Bridge, kind: control, size: small, level: 2, zone: staff, feature: wheel,
             text: "The captain has not moved the ship in six years, and longs to. The door lever is by his hand."}
          - {room: Magnet room, kind: plant, size: small, level: -1, zone: staff, feature: machine,
             text: "A switch for each wheel. Throw them all, and every gun on the deck above sticks to the floor."}
          - {room: Pawn counter, kind: shop, size: small, level: 0, zone: public,
             text: "Evening clothes, teeth and an admiral’s uniform. One of the guards has pledged a key."}
          - {room: Boiler room, kind: plant, size: large, level: -1, zone: staff, feature: tank,
             text: "One boiler makes steam, and three make gin. The foghorn can be sounded from here."}
          - {room: Losers’ lounge, kind: lounge, size: medium, level: 0, zone: public,
             text: "Free coffee, and no view of the rail. Anyone here would do anything for the fare home."}
          - {room: Bullion room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Built for the Atlantic mails. The door is so heavy that it can be moved only with the roll."}
          - {room: Forward hold, kind: dock, size: large, level: -1, zone: secure, feature: boat,
             text: "Side doors open at the waterline, for the rum boats. A lighter is tied up outside."}
          - {room: Debtors’ cabin, kind: cell, size: small, level: -1, zone: secure,
             text: "The tariff is on the door, and is added to the debt. The steward takes IOUs for anything."}
        ways:
          - {way: Launch landing, kind: water, room: Grand foyer,
             text: "Jump when the sailor says. Your hand is stamped, and your wallet admired."}
          - {way: Ash chute, kind: hatch, room: [Boiler room, Galley, Magnet room],
             text: "Just above the waves. Warm, and in use at the change of watch."}
          - {way: Hawse pipe, kind: hatch, room: [Forward hold, Magnet room, Galley],
             text: "Up the anchor cable and through. Greased, which helps at the end."}
        odd_way: mail trunk
        aide_room: [Cashier’s cage, Bridge, Baccarat room, Grand foyer]
        wild_room: [Losers’ lounge, Roulette saloon, Dance deck, Grand foyer]

        event: The Last Night of the Limit
        occasion: At dawn a new treaty moves the law further out to sea. Tonight {surname} has taken off all table limits, and a cutter is waiting with a stopwatch.
        pass: One launch trip, outward. No limit, no law, no refunds. The return is extra.
        cut: Cut to a launch full of evening dress, climbing a black wave towards a sound of saxophones.
        timetable:
          - when: First launch
            text: "{Surname} gives each guest one free chip. The house is short of shills, and stakes anyone who looks lucky."
            room: Grand foyer
          - when: The big bank
            text: "{Surname} deals against an oil king for a million. Every watcher aboard drifts over to see."
            room: [Baccarat room, Roulette saloon, Grand foyer]
          - when: Trimming ship
            text: "The crowd has given her a list. {Surname} opens {vault}, and has a chain of stewards shift anything heavy."
            room: prize
        last_when: Up anchor
        endgames:
          - for: small
            text: "{Surname} boards a seaplane with {prize}, and leaves the ship and its guests to the coastguard."
            deadline: Before dawn a seaplane will take {prize} to Havana.
            room: Grand foyer
          - for: [large, beast]
            text: A rum schooner comes alongside. {Surname} sees {prize} swung across, and it is gone in the fog.
            deadline: Before dawn a schooner will take {prize} to Havana.
            room: Forward hold
          - for: living
            text: "{Surname} loses {prize} at cards, on purpose, to a captain bound round the Horn."
            deadline: Before dawn a tramp steamer is calling for {prize}.
            room: Grand foyer
          - for: [delivery, fixed]
            text: The guests are put off. {Surname} shuts every watertight door, and the liner limps away over the horizon.
            deadline: Before dawn the ship weighs anchor, and no launch can follow.
            room: prize
        chief:
          text: the master-at-arms, who has been seasick for six years
          wants: Any honest excuse to be sent ashore.
          knows: The door of {vault} must be unlocked, by sea law, whenever the foghorn sounds.
          voice: Stops mid-threat, and looks at the horizon.
          room: [Dance deck, Grand foyer]
        insider:
          text: a passenger from the last real voyage, still working off one night
          wants: To win eleven thousand on one spin, and go home.
          knows: Sweeps {vault} nightly, and is no longer noticed going in.
          voice: Asks for news of things long over.
          room: [Losers’ lounge, Pawn counter, Roulette saloon, Grand foyer]
        person_lead:
          text: Make one spin come up 17 for {insider}, and you inherit the brooms, the overalls and the nightly sweeping of {vault}.
          clue: a cabin bill, six years long
          form: receipt
          reads: "{Insider}, CABIN 40 / One evening’s roulette, all on 17: 900 / Board since: 10,400 / Less sweeping {vault}, nightly, unattended: 300 / We hope you are enjoying your trip"
          room: [Pawn counter, Losers’ lounge, Cashier’s cage, Grand foyer]
        building_lead:
          text: "The old mail trunk runs from {oddroom} to {vault}. A watertight door cuts it halfway, and shuts whenever the others do."
          clue: a framed deck plan from her Atlantic days
          form: plan
          reads: "R.M.S. CONSTANCY, 1904 / Letters posted in {oddroom} travel by a trunk, two feet square, to {vault}. / Passengers are asked not to post children."
          room: [Bridge, Dance deck, Grand foyer]
        search: "{Chief} has the countesses go round, and point out anyone who has not been losing."
        lockdown: The launches stand off from the Launch landing, and the watertight doors start to close.
        getaways:
          - exit: Launch landing
            for: [small, living, delivery, fixed]
            text: Go home with the losers, in barrels and blankets, with {load} under one.
            snag: The cutter stops the launch at the limit, and searches for bottles.
          - exit: Ash chute
            for: [small, delivery, fixed]
            text: Shoot out with {load} in a lifebelt, and be picked up by a rum boat.
            snag: Its skipper claims salvage, on you as well.
          - exit: Hawse pipe
            for: [small, living, delivery, fixed]
            text: Go down the cable with {load}, to the mooring buoy and a dory.
            snag: The fog has come down, and twelve miles is a long way to guess.
          - exit: Forward hold
            for: [small, large, living, beast, delivery, fixed]
            text: Open the side doors, put {load} on the lighter, and cast off.
            snag: It has no engine, and the tide is setting towards the cutter.
          - exit: Grand foyer
            for: [large, beast]
            text: Move the pointer to eleven miles. As everything is thrown overboard, lower {load} on a raft.
            snag: Forty roulette tables are coming down on top of you.
        troubles:
          - The house’s stake that you were lent has gone, and {aide} wants it back.
          - Spray has washed the stamp off your hand.
          - "{Chief} leans on you for support, and feels what is in your coat."
          - A countess knows what you are, and will keep quiet for a dance and a third.
        caught: There is no law out here, so {surname} cuts cards with you for your liberty, using {their} own pack. {Chief} shows you to the brooms. At present rates you will be clear by 1961.
