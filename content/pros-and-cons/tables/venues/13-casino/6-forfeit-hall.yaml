format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: Forfeit Hall
        about: a mansion furnished entirely with things that other people bet
        shape: court
        entrances: [Borrowed gates, Pawn hatch, Ice house]
        rooms: [Odd-chair hall, Private game, Watch gallery, Ring room, Piano store, Wall of IOUs, Trophy stairs, Losers’ bar, Valuer’s den, Orangery, Winner’s bedroom]
        vault: Stakes room
        bay: Winnings garage
        quarters: Collateral suite
        guards:
          - {text: "the former owner, who now answers the door", room: Odd-chair hall}
          - {text: "a rugby team won in a single hand", room: [Trophy stairs, Orangery, Winnings garage]}
          - {text: "a valuer who prices visitors from the shoes up", room: [Valuer’s den, Ring room, Odd-chair hall]}
          - {text: "bodyguards who will bet on anything, including you", room: [Private game, Losers’ bar, Collateral suite]}
        security:
          - {text: "five alarm systems from five houses, none compatible", room: prize}
          - {text: "a tag on every object, saying who lost it", room: [Watch gallery, Piano store, Odd-chair hall]}
          - {text: "a toll at each door: cut the cards, high card passes", room: [Private game, Trophy stairs, Odd-chair hall]}
          - {text: "a bank’s steel gate, won without its instructions", room: prize}
        complications:
          - Nine hundred forfeited watches go off, not quite together.
          - A loser has broken in to take back one chair, and is being noisy.
          - "{Surname} has just staked this part of the house, and people want a look."
          - The valuer recognises your coat and knows who really owns it.
          - Removers block the way with a newly won harpsichord.
          - A guard offers double or quits on calling the alarm.
        breaks:
          - The footman used to own that lock and still has the key.
          - The guards have money on your getting further than this.
          - An IOU flutters down, signed by {hand}.
          - A magician lost a whole act here, and the cabinet still works.
          - The big game reaches its last card, and the staff drift off to watch.
          - Nothing here matches, so nobody sees that you do not.
        tags: [gambling]

        form: building
        key:
          - {room: Odd-chair hall, kind: hall, size: large, level: 0, zone: public,
             text: "Two hundred chairs, no two alike. Guests who once owned one sit in it, and will talk for hours."}
          - {room: Private game, kind: casino, size: medium, level: 0, zone: staff, feature: table,
             text: "One lamp, one table, and a mirror behind the visitor’s seat. The fresh decks are in the sideboard."}
          - {room: Watch gallery, kind: gallery, size: medium, level: 1, zone: public,
             text: "Every watch is wound daily, and many have alarms. You could set a diversion for any minute."}
          - {room: Ring room, kind: gallery, size: small, level: 1, zone: public,
             text: "Wedding rings on nails, by year. Among the signet rings is one that still seals {aide}’s orders."}
          - {room: Piano store, kind: store, size: large, level: -1, zone: staff, feature: piano,
             text: "Thirty pianos, and the dollies and ramps to move them. One has been gutted to hide a loser."}
          - {room: Wall of IOUs, kind: library, size: medium, level: 0, zone: public,
             text: "Papered with promises, payable to the bearer. Several were signed by tonight’s guards."}
          - {room: Trophy stairs, kind: passage, size: medium, level: 1, zone: public, feature: statue,
             text: "Other people’s cups and antlers. A suit of armour on the landing is about your size."}
          - {room: Losers’ bar, kind: bar, size: medium, level: -1, zone: public,
             text: "The drinks are free if you tell how it happened. Everyone here still has a key to something."}
          - {room: Valuer’s den, kind: office, size: small, level: -1, zone: staff,
             text: "Blank tags, and the ledger of who lost what. Whatever is tagged Disputed must be put outside."}
          - {room: Orangery, kind: greenhouse, size: large, level: 0, zone: public, feature: tree,
             text: "Won whole, and put up again in a hurry. One wall is only leaning on the house."}
          - {room: Winner’s bedroom, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "{Surname} sleeps on a camp bed, the one thing here that was bought. Marked decks dry on a line."}
          - {room: Stakes room, kind: vault, size: medium, level: -1, zone: secure, feature: safe,
             text: "Whatever is being played for waits here. A chalk line divides Ours from Theirs, and is obeyed."}
          - {room: Winnings garage, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "Eleven cars, a fire engine and a horsebox. The keys are in one hat, and none is labelled."}
          - {room: Collateral suite, kind: bedroom, size: medium, level: 1, zone: secure,
             text: "For people and pets left as security. The guards will release anyone, in exchange for someone dearer."}
        ways:
          - {way: Borrowed gates, kind: gate, room: Odd-chair hall,
             text: "They bear another family’s crest. Callers must bring something to bet."}
          - {way: Pawn hatch, kind: hatch, room: [Valuer’s den, Losers’ bar, Piano store, Wall of IOUs],
             text: "Put something in and it revolves. It has taken a cello, and the cellist."}
          - {way: Ice house, kind: tunnel, hidden: true, room: [Piano store, Losers’ bar, Orangery, Valuer’s den],
             text: "A passage from the park. The old owner never mentioned it to the new."}
        odd_way: servants’ crawlway
        aide_room: [Valuer’s den, Private game, Odd-chair hall]
        wild_room: [Losers’ bar, Wall of IOUs, Odd-chair hall]

        event: House Against House
        occasion: Tonight {surname} plays a foreign regent for the contents of the house, a room at a time. The Regent has brought removal vans.
        pass: Witness to the wager. Kindly stand when your chair changes hands.
        cut: Cut to the Borrowed gates, and nine removal vans with their engines running, before a card has been dealt.
        timetable:
          - when: The first hand
            text: "{Surname} loses the chairs, cheerfully. From now on anyone in a brown coat may carry things about the house."
            room: Odd-chair hall
          - when: The bad run
            text: "{Surname} loses the alarms. They are unscrewed one system at a time, and the guards argue over who employs them."
            room: [Private game, Losers’ bar, Odd-chair hall]
          - when: All in
            text: "{Surname} stakes what is in {vault}, and has the steel gate opened to show the Regent. It takes an age to shut again."
            room: prize
        last_when: The last card
        endgames:
          - for: small
            text: "{Surname} folds a winning hand. The Regent takes {prize} and drives off, to keep it all safe abroad."
            deadline: On the last card {prize} will be lost to the Regent, and leave the country.
            room: Odd-chair hall
          - for: [large, beast]
            text: "{Surname} loses on purpose, and sees {prize} into the ninth van. The Regent’s warehouse is {surname}’s own."
            deadline: On the last card {prize} will be lost to the Regent, and go in the vans.
            room: Winnings garage
          - for: living
            text: "{Surname} throws in {prize} to make up the stake, and loses. The Regent’s car is at the border by dawn."
            deadline: On the last card {prize} will change hands, and be driven over the border.
            room: Winnings garage
          - for: [delivery, fixed]
            text: "{Surname} loses the house itself, as planned. The Regent’s lawyers seal {vault}, out of reach of any court."
            deadline: On the last card the house will change hands, and lawyers will seal it.
            room: prize
        chief:
          text: a bodyguard won at poker, and loyal to whoever holds the chit
          wants: To get hold of the chit, which {surname} uses as a bookmark.
          knows: The steel gate on {vault} has never been locked. Nobody knows how.
          voice: Says “My present owner”, without expression.
          room: [Trophy stairs, Private game, Odd-chair hall]
        insider:
          text: the Regent, really a waiter hired to win and hand it all back
          wants: To keep the winnings, and be far away before {surname} notices.
          knows: The game is fixed to dodge the creditors. The winner may inspect {vault} alone.
          voice: Very grand, but stacks any plates within reach.
          room: [Private game, Losers’ bar, Odd-chair hall]
        person_lead:
          text: "{Insider} needs drivers who are not {surname}’s. Agree to misdirect one van, and you enter {vault} as the Regent’s valuers."
          clue: a costume hire bill, in the wrong coat
          form: receipt
          reads: "THEATRICAL HIRE / One regent: sash, medals, monocle / To fit {insider}, of the station buffet / Charge to {surname} / Must look right when inspecting {vault}"
          room: [Valuer’s den, Winner’s bedroom, Odd-chair hall]
        building_lead:
          text: The old family’s staff used {odd}, from {oddroom} to {vault}. It is stuffed with things that they hid, some breakable.
          clue: a letter from the former owner, never posted
          form: letter
          reads: "Dearest Aunt / I answer my own door now, but the best china is safe. We put it in {odd}, behind the panel in {oddroom}. / It goes right to {vault}, and {surname} has no idea."
          room: [Wall of IOUs, Losers’ bar, Odd-chair hall]
        search: "{Chief} has everything without a tag brought to {lobby}, people included. The guards open a book on it."
        lockdown: The gates are chained, and only the Regent’s vans may leave. Aces now count low.
        getaways:
          - exit: Borrowed gates
            for: [small, living, delivery, fixed]
            text: Put on brown coats, and walk down the drive with {load} in a wardrobe.
            snag: The former owner knows that wardrobe, and wants to say goodbye to it.
          - exit: Pawn hatch
            for: [small, delivery, fixed]
            text: Tag {load} as redeemed, and follow through the hatch, one turn each.
            snag: The clerk outside wants a ticket, or will cut the cards for it.
          - exit: Ice house
            for: [small, living, delivery, fixed]
            text: Take {load} down the cold passage, and come up in the park.
            snag: The rugby team keeps its beer there, and it is time for more.
          - exit: Winnings garage
            for: [small, large, living, beast, delivery, fixed]
            text: Add a tenth van to the Regent’s nine, with {load} aboard, and miss a turning.
            snag: "{Aide} is riding in the last van, to see that none goes astray."
          - exit: Odd-chair hall
            for: [large, beast]
            text: Challenge {surname} to one cut for {load}, before witnesses, and leave by the front steps.
            snag: "{Surname} supplies the deck, and wants one of you as the stake."
        troubles:
          - The curtain that you are behind has been lost, and removers have come for it.
          - "{Insider} has been dealt a losing hand by mistake, and is signalling to you."
          - "{Wild} has brought a bailiff, who wants everybody’s name."
          - The guard whom you bribed has just changed owners, and wants paying again.
        caught: "{Surname} lets you cut the cards for your freedom, and you draw a two. You are tagged, valued and entered in the ledger. By spring you have been lost to a dentist."
