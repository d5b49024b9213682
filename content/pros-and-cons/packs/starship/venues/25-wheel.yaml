format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    K:
      - text: the Wheel
        about: a casino in orbit that is itself a roulette wheel, with a ball the size of a tug
        shape: block
        entrances: [The Spindle, Pocket 13, Bankrupts’ door]
        rooms: [Zero lobby, Red room, Black room, The cage, Ball track, Magnet room, Losers’ lounge, Eye in the sky, Wedding chapel, Buffet, Croupiers’ school]
        vault: The Bank
        bay: High rollers’ dock
        quarters: Winner’s suite
        guards:
          - {text: "croupiers, who can rake in a person", room: [Red room, Black room, Zero lobby]}
          - {text: "a greeter who never forgets a debt", room: Zero lobby}
          - {text: "a cooler, whose mere presence ruins your luck", room: [Red room, Buffet, Zero lobby]}
          - {text: "track marshals, who are all rather deaf", room: [Ball track, Magnet room, High rollers’ dock]}
        security:
          - {text: "chips that know who won them", room: [The cage, Red room, Zero lobby]}
          - {text: "extra oxygen, to keep you awake and rash", room: [Red room, Zero lobby]}
          - {text: "a floor that deals intruders into a net", room: prize}
          - {text: "a gate that offers double or nothing", room: prize}
        complications:
          - You have won, hugely, and the band is on its way.
          - The ball is coming, and this is the track.
          - A gambler has decided that you are lucky, and has hold of your sleeve.
          - The oxygen has got to you, and it seems a good idea to tell somebody.
          - Your meter was on the table, and has been raked in.
          - The house is offering odds on you, on the big board.
        breaks:
          - The guard will toss you for it.
          - A jackpot sprays chips all down the corridor.
          - The ball goes by, and nobody hears a thing.
          - A loser gives you a dinner jacket and a room key, having no more use for them.
          - A croupier, paid in chips, is open to offers.
          - It is an even chance, and it comes off.
        tags: [gambling]

        form: tower
        key:
          - {room: Zero lobby, kind: hall, size: large, level: 0, zone: public, feature: fountain,
             text: "Air is changed for chips here. Everybody gets a room number, which is also a bet."}
          - {room: Red room, kind: casino, size: huge, level: 0, zone: public, feature: table,
             text: "The loud tables. A big win brings a band, a cake and every guard on the deck."}
          - {room: Black room, kind: casino, size: large, level: 1, zone: public, feature: table,
             text: "The quiet tables, played in the dark. Nobody sees who sits down or leaves."}
          - {room: The cage, kind: office, size: medium, level: 0, zone: staff, feature: cage,
             text: "Chips are little air bottles. The big ones would drive a person across a room."}
          - {room: Ball track, kind: passage, size: large, level: -1, zone: staff, feature: rails,
             text: "The ball thunders by every forty seconds. Between times, it is the quick way to anywhere."}
          - {room: Magnet room, kind: control, size: small, level: -1, zone: staff, feature: machine,
             text: "Where the result is decided. The dial has thirty-seven numbers, and no lock."}
          - {room: Losers’ lounge, kind: lounge, size: medium, level: -1, zone: public,
             text: "Thin air and hard chairs. They will tell you all about the guards, for one deep breath."}
          - {room: Eye in the sky, kind: control, size: small, level: 1, zone: staff, feature: screen,
             text: "Watches every hand in the house, and no feet."}
          - {room: Wedding chapel, kind: chapel, size: small, level: 1, zone: public, feature: altar,
             text: "Open all night. A wedding party may go anywhere, and is given champagne."}
          - {room: Buffet, kind: dining, size: medium, level: 0, zone: public,
             text: "Free, and salted. The lobster is yeast, and the trolley under it is roomy."}
          - {room: Croupiers’ school, kind: classroom, size: small, level: 1, zone: staff,
             text: "Waistcoats with no pockets, and long rakes. A rake will reach most things."}
          - {room: The Bank, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "It has a wheel for a lock, and one chance in thirty-seven. A boot magnet improves the odds."}
          - {room: High rollers’ dock, kind: dock, size: large, level: 0, zone: secure, feature: aircraft,
             text: "Yachts that have been lost at the tables, with the keys on a board."}
          - {room: Winner’s suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "Complimentary, until the guest has lost it all back. Room service is never refused."}
        ways:
          - {way: The Spindle, kind: door, room: Zero lobby,
             text: "A lift with no clock and no “Up” button. Everybody is welcome."}
          - {way: Pocket 13, kind: hatch, room: [Ball track, Losers’ lounge, Magnet room],
             text: "Where the ball never lands. The staff go there to smoke."}
          - {way: Bankrupts’ door, kind: hatch, hidden: true, room: [Losers’ lounge, Buffet, The cage],
             text: "A plain airlock, with a mirror and a comb. It opens from outside too."}
        odd_way: chip return
        aide_room: [Eye in the sky, Black room, Zero lobby]
        wild_room: [Losers’ lounge, Buffet, Zero lobby]

        event: The Grand Spin
        occasion: Once a year the great ball is run for the whole bank, and every station has a bet on. It is tonight, and {surname} has chosen the number.
        pass: One free chip, and the first hour’s air on the house. You may already have lost.
        cut: Cut to a red and black wheel a mile across, and the Spindle opening with a noise like coins.
        timetable:
          - when: Place your bets
            text: The crowd is six deep. {Surname} walks the floor, giving lucky numbers to people who will lose by them.
            room: [Red room, Zero lobby]
          - when: Showing the bank
            text: The law says that the stakes must be seen. {Surname} opens {vault} to a committee of players, drawn by lot.
            room: prize
          - when: No more bets
            text: The ball is fired. For ten minutes everybody, guards included, is at a window. {Surname} is near the dial.
            room: [Magnet room, Black room, Zero lobby]
        last_when: The ball drops
        endgames:
          - for: small
            text: A stranger wins everything, and leaves at once with {prize}. It is {surname}, in a wig.
            deadline: After the spin, {surname} will be off with {prize}.
            room: Zero lobby
          - for: large
            text: An agent of {surname}’s wins, and has brought a freighter on the off chance. It takes {prize}.
            deadline: Then {surname}’s freighter will take {prize}.
            room: High rollers’ dock
          - for: [living, beast]
            text: "{Surname} adds {prize} to the pot. The winner is {their} own agent, who has a fast ship."
            deadline: "After the spin, {surname}’s agent will sail off with {prize}."
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} drops the ball into the pocket over {vault}. Only {their} own crane can lift it out."
            deadline: The ball will come to rest on the only way in, and weighs forty tonnes.
            room: prize
        chief:
          text: the floor manager, who has never placed a bet and thinks of nothing else
          wants: To be talked into just one.
          knows: The gate by {vault} has lost to 17 every night this month.
          voice: Gives the odds on whatever you say.
          room: [Eye in the sky, Red room, Zero lobby]
        insider:
          text: the ball’s pilot, who is not supposed to exist
          wants: To land on an honest number, once, and be seen climbing out.
          knows: The ball can be stopped at any pocket, and one has a hatch into {vault}.
          voice: Leans to one side, and is always a little dizzy.
          room: [Ball track, Magnet room, Losers’ lounge, Zero lobby]
        person_lead:
          text: Switch off the magnets for the Grand Spin, and {insider} will take you round in the ball on its test run, and drop you at {vault}.
          clue: a docket for one packed supper
          form: receipt
          reads: "DELIVER TO: inside the ball / FOR: {insider}, who does not exist / On the back: Two spare seats. I stop over {vault} on the test run. I only want one fair spin."
          room: [Buffet, Losers’ lounge, Zero lobby]
        building_lead:
          text: Lost chips slide down {odd} from {oddroom} to {vault}. So could you, between one big loss and the next.
          clue: a gambler’s system, on a shirt front
          form: plan
          reads: WHERE DOES IT ALL GO? / Followed my last chip. Slot in {oddroom}, two feet wide, then down to {vault}. / Could get it back if I were thinner. Am getting thinner.
          room: [Losers’ lounge, Black room, Zero lobby]
        search: "{Chief} puts your descriptions on the big board at five to one, and the whole house starts looking."
        lockdown: The Spindle is stopped, and the doors will open only for a jackpot.
        getaways:
          - exit: The Spindle
            for: [small, living, delivery, fixed]
            text: Lose everything, loudly, and be shown out with {load} and a free ferry ticket.
            snag: You cannot stop winning.
          - exit: Pocket 13
            for: [small, delivery, fixed]
            text: Drop out of the unlucky pocket with {load}, to a boat underneath.
            snag: Tonight’s number is 13.
          - exit: Bankrupts’ door
            for: [small, living, delivery, fixed]
            text: Leave by the bankrupts’ door with {load}. The staff look away, out of delicacy.
            snag: "{Wild} is in there, having a long think."
          - exit: High rollers’ dock
            for: [small, large, living, beast, delivery, fixed]
            text: Take a key from the board, and fly off with {load} in somebody’s lost yacht.
            snag: Its last owner is still aboard, and wants to win it back.
          - exit: Zero lobby
            for: [large, beast]
            text: Put a ribbon on {load}, and have the band play you out as tonight’s lucky winners.
            snag: "{Surname} always presents the prizes in person."
        troubles:
          - Your room number has been drawn for the committee, under your real name.
          - Some of {victims} have pooled their last air on one number, and ask you to hold the ticket.
          - "{Chief} asks what you would do, with a hundred, just supposing."
          - A drunk has seen a face in the ball, and is telling everybody.
        caught: "{Surname} offers you a sporting chance: red you go free, black you work it off. The ball slows over red, stops, and backs up."
