format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    A:
      - text: the Clean Getaway
        about: a steam yacht bought with your share and refitted with your ideas
        shape: hull
        entrances: [Gangway, Coaling port, Anchor chain]
        rooms: [Promenade, Saloon, Wheelhouse, Wireless cabin, Galley, Stokehold, Chart room, Owner’s cabin, Card room, Coal bunker, Crew’s mess]
        vault: Purser’s safe
        bay: After hold
        quarters: Locked cabin
        guards:
          - {text: "deckhands drilled in every trick that you ever used", room: Promenade}
          - {text: "a steward who has your old wanted posters by heart", room: [Saloon, Card room, prize]}
          - {text: "stokers who come up for air at no fixed time", room: [Stokehold, Coal bunker, After hold]}
        security:
          - {text: "steam kept up at all hours, in case of old friends", room: [Stokehold, Wheelhouse, Promenade]}
          - {text: "speaking tubes that carry sound both ways", room: prize}
          - {text: "a bell on every hatch, muffled by light sleepers", room: prize}
        complications:
          - The whistle blows, and the quay begins to slide away.
          - Your old fence is aboard, and calls out your name with joy.
          - Coal dust has been printing your every step.
          - The customs launch comes alongside for its usual present.
        breaks:
          - "{Surname} still hides the spare key where you taught {them} to."
          - A boat drill sends all hands to the other side.
          - The wireless operator is seasick and begs you to take over.
          - Your old secret knock works here.
        tags: [deep water]

        form: ship
        key:
          - {room: Promenade, kind: deck, size: large, level: 0, zone: public,
             text: "Deck chairs are let by name. Anyone under a rug with a green face is left strictly alone."}
          - {room: Saloon, kind: lounge, size: large, level: 0, zone: public, feature: piano,
             text: "The piano is bolted down over a hiding place of your own design. Your initials are inside."}
          - {room: Wheelhouse, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "Ring “Astern” on the telegraph and the engineers obey, whoever is ringing."}
          - {room: Wireless cabin, kind: control, size: tiny, level: 1, zone: staff,
             text: "Messages are delivered unquestioned. The blank forms are on a nail, and the operator is lying down."}
          - {room: Galley, kind: kitchen, size: medium, level: 0, zone: staff,
             text: "Cocoa goes round the watch every hour, in one big jug, which stands cooling by the door."}
          - {room: Stokehold, kind: plant, size: large, level: -1, zone: staff, feature: machine,
             text: "One minute in here makes anybody a stoker to look at. A shut damper would smoke out the decks."}
          - {room: Chart room, kind: office, size: small, level: 1, zone: staff, feature: table,
             text: "Your old jobs are pinned on the chart, with what {surname} made from each. Tonight’s course is there too."}
          - {room: Owner’s cabin, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "Your share is entered in a ledger, under “Windfalls”. A spare yachting cap commands salutes."}
          - {room: Card room, kind: casino, size: small, level: 0, zone: public,
             text: "The cards are marked in your old system. You can read every hand, including the purser’s."}
          - {room: Coal bunker, kind: store, size: medium, level: -1, zone: staff,
             text: "The heap is hollow, over a frame, as you once suggested. One kick brings it down across the door."}
          - {room: Crew’s mess, kind: dining, size: medium, level: -1, zone: staff,
             text: "A wall chart shows your tricks, numbered 1 to 30. Anything that is not on it will baffle all hands."}
          - {room: Purser’s safe, kind: vault, size: small, level: -1, zone: secure, feature: safe,
             text: "The one make that you could never open. {Surname} has forgotten that you went away and practised."}
          - {room: After hold, kind: store, size: large, level: -1, zone: secure, feature: crates,
             text: "The hatch overhead lifts by steam derrick. The lever is down here, behind the trunks."}
          - {room: Locked cabin, kind: bedroom, size: small, level: 0, zone: secure,
             text: "The porthole is painted on. The speaking tube is real, and is stopped with a sock."}
        ways:
          - {way: Gangway, kind: door, room: Promenade,
             text: "A steward takes your hat, and a long look at your ears."}
          - {way: Coaling port, kind: hatch, room: [Coal bunker, Stokehold, Crew’s mess],
             text: "Open until the last sack is in. Bring a sack."}
          - {way: Anchor chain, kind: water, room: [Crew’s mess, Coal bunker, Stokehold],
             text: "Forty slimy links from a rowing boat, and a tin rat guard halfway."}
        odd_way: ventilator trunk
        aide_room: [Chart room, Wireless cabin, Saloon, Promenade]
        wild_room: [Card room, Saloon, Promenade]

        event: The Bon Voyage
        occasion: Tonight your old charges lapse, and {surname}’s with them. {They} {is|are} giving a dockside party, and then retiring to the South Seas.
        pass: Come and see me off. Streamers provided. Old colleagues need not trouble.
        cut: Cut to a foggy quay, where porters are carrying your share aboard in matching trunks.
        timetable:
          - when: All aboard
            text: "{Surname} receives at the rail. Porters stream past with luggage, and only the labels are checked."
            room: Promenade
          - when: Trick thirty
            text: To amuse the guests, {surname} has the deckhands act out your methods. Their posts stand empty for the length of the turn.
            room: [Saloon, Promenade]
          - when: The manifest
            text: "{Surname} opens {vault} for a customs officer, who is paid to look at the ceiling. The door stays open meanwhile."
            room: prize
        last_when: All ashore
        endgames:
          - for: small
            text: The streamers part. {Surname} stands at the stern with {prize}, waving to wherever you might be hiding.
            deadline: At midnight the yacht sails, and {prize} with it.
            room: Promenade
          - for: [large, beast]
            text: "{Surname} has the hatch battened over {prize}, and forty trunks stacked on top. Next stop, Tahiti."
            deadline: At midnight the yacht sails, with {prize} battened below.
            room: After hold
          - for: living
            text: "{Surname} enters {prize} on the passenger list, one way, and rings for full ahead."
            deadline: At midnight the yacht takes {prize} to the South Seas.
            room: [Wheelhouse, Promenade]
          - for: [delivery, fixed]
            text: Visitors are counted off. {Surname} drops the key of {vault} down {their} collar and sails for good.
            deadline: At midnight the yacht sails, and is not coming back.
            room: Promenade
        chief:
          text: the first mate, who has studied you for years and is rather a fan
          wants: To see you try something new, and to stop it.
          knows: The watch on {vault} is drilled for clever thieves, and ignores anyone who knocks.
          voice: Calls out your tricks by number. “A twelve!”
          room: [Wheelhouse, Chart room, Promenade]
        insider:
          text: the purser, who has just learned how {surname} treats partners
          wants: A share in writing, or failing that, in a bag.
          knows: "{Surname} still sets every lock to the number of your first hideout."
          voice: Reads the back of anything that you hand over.
          room: [Card room, Saloon, Crew’s mess, Promenade]
        person_lead:
          text: "{Insider} is to be left on the quay, unpaid. Prove it, and you go into {vault} as the customs officer’s clerks."
          clue: a victualling order, one mouth short
          form: receipt
          reads: "STORES FOR THE VOYAGE / Biscuit for 19 / Limes for 19 / Hands aboard: 20 / No error. Send {insider} ashore for stamps at five to twelve. {Surname}"
          room: [Galley, Chart room, Wireless cabin, Promenade]
        building_lead:
          text: A ventilator trunk joins {oddroom} to {vault}. It was your idea, as a bolt-hole. A fan starts in it whenever the whistle blows.
          clue: your own sketch of a dream yacht, on an old menu
          form: plan
          reads: "WHEN WE ARE RICH / Brass taps / Piano / Secret way out of {vault}, by the ventilator to {oddroom} / Added, in other ink: “Build all this. {Surname}”"
          room: [Owner’s cabin, Saloon, Chart room, Promenade]
        search: "{Chief} has your old whistle blown down every speaking tube, and watches to see whose head turns."
        lockdown: The Gangway is hauled in, and the yacht hangs off the quay by one rope.
        getaways:
          - exit: Gangway
            for: [small, living, delivery, fixed]
            text: Go down with {load} at “All ashore”, sobbing into handkerchiefs like the other visitors.
            snag: The steward is giving back hats, and remembers whose ears had which.
          - exit: Coaling port
            for: [small, living, delivery, fixed]
            text: Drop into the empty coal barge with {load}, and lie under the sacks.
            snag: The barge’s next call is the harbour police.
          - exit: Anchor chain
            for: [small, delivery, fixed]
            text: Slide down the chain with {load} in an oilskin, to the rowing boat.
            snag: They have begun to weigh anchor, so down is now up.
          - exit: After hold
            for: [small, large, living, beast, delivery, fixed]
            text: Label {load} “Not Wanted on Voyage”, and ride the derrick over to the quay.
            snag: That is trick nine, and the winchman came top of the class.
          - exit: Promenade
            for: [large, beast]
            text: Open the seacocks a little. As the yacht leans on the quay, roll {load} off the low side.
            snag: The piano, the buffet and the guests are all coming too.
        troubles:
          - A porter’s trunk is thrust on you, for the far end of the ship. It is full of ingots.
          - "{Chief} picks you from the crowd to play yourself in a drill."
          - Somebody’s streamer is round your neck, and the other end is {surname}’s.
          - "{Aide} is checking that all visitors have someone to wave to."
        caught: "{Chief} names your trick by its number, sadly. {Surname} signs you on as stokers, and you shovel your way to Tahiti under the sound of your own piano."
