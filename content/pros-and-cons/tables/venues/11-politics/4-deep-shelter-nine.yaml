format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: Deep Shelter Nine
        about: a government bunker refitted as a club for generous donors
        shape: block
        entrances: [Blast door, Air intake, Escape shaft]
        rooms: [Shower lock, Map table bar, Cabinet room, Broadcast booth, Tinned stores, Filter plant, Bunk suites, Switchboard, Putting green, Wine silo, Leader’s bunk]
        vault: Gold reserve
        bay: Tank lift
        quarters: Quarantine
        guards:
          - {text: "soldiers who resent carrying the canapés", room: [Map table bar, Shower lock]}
          - {text: "a civil servant with the list of who gets saved", room: Shower lock}
          - {text: "a caretaker who has not been upstairs since the eighties", room: [Tinned stores, Filter plant, Tank lift]}
          - {text: "lobbyists, who loiter by every door that matters", room: [Cabinet room, Map table bar, Shower lock]}
        security:
          - {text: "a twenty-ton door that takes four minutes to shut", room: Shower lock}
          - {text: "an air gauge that shows how many people are breathing", room: [Filter plant, Switchboard, Shower lock]}
          - {text: "paired keyholes set just over an arm span apart", room: prize}
          - {text: "a code book that the members use as a wine list", room: prize}
        complications:
          - A drill begins, and everybody has an assigned place but you.
          - The red telephone next to you rings, and people turn to watch.
          - The fans stop. Suddenly every sound carries.
          - A donor presses a button to see what it does.
          - The old tape announces the end of the world, and some believe it.
          - Decontamination jets come on and soak you to the skin.
        breaks:
          - It is gas mask practice, and there is a spare for everyone.
          - The lighting drops to a dim and forgiving red.
          - Arrows on the wall, meant for panicking ministers, show the way.
          - "The contractor skimped: this blast wall is plywood."
          - A donor assumes that you can be bought, and overpays.
          - No signal reaches down here, so the warning about you has not come.
        tags: [confinement]

        form: underground
        key:
          - {room: Shower lock, kind: hall, size: medium, level: 0, zone: public,
             text: "The showers now spray cologne. Everyone changes into the same boiler suit, with a bidder’s number."}
          - {room: Map table bar, kind: bar, size: large, level: 0, zone: public, feature: table,
             text: "Drinks are pushed across Europe with a rake. The croupier will push a note to anyone, unsigned."}
          - {room: Cabinet room, kind: meeting, size: large, level: -1, zone: public, feature: table,
             text: "The auction is held here. Each chair has a lobbyist behind it, who will run any errand for a bidder."}
          - {room: Broadcast booth, kind: studio, size: tiny, level: -1, zone: staff,
             text: "Tapes for every disaster, and one marked ALL CLEAR. That one opens the Blast door by itself."}
          - {room: Tinned stores, kind: store, size: large, level: -2, zone: staff, feature: crates,
             text: "The peaches were sold off long ago. The tins are empty, and a whole wall of them lifts with one hand."}
          - {room: Filter plant, kind: plant, size: medium, level: -2, zone: staff, feature: machine,
             text: "The air gauge is a needle on a spring. A hairgrip will hold it at the official number."}
          - {room: Bunk suites, kind: dormitory, size: large, level: -1, zone: public,
             text: "Show bunks, with sold stickers. A bidder may draw the curtain and try one for as long as it takes."}
          - {room: Switchboard, kind: control, size: small, level: -1, zone: staff,
             text: "Plugs and cords to every red telephone. From here you can be the Prime Minister to any room."}
          - {room: Putting green, kind: gym, size: medium, level: 0, zone: public,
             text: "Plastic turf under a painted sky. Two putters, taped together, would reach a pair of keyholes."}
          - {room: Wine silo, kind: store, size: medium, level: -2, zone: staff, feature: tank,
             text: "Bottles spiral up the old missile tube. Each bin number is also a door code, and the claret is {vault}."}
          - {room: Leader’s bunk, kind: bedroom, size: medium, level: -1, zone: staff,
             text: "A four-poster, and a private door to the outside. {Surname} has no plans to stay the fortnight."}
          - {room: Gold reserve, kind: vault, size: medium, level: -2, zone: secure, feature: safe,
             text: "The top layer of bars is real. The rest are chocolate, and hold a key’s shape very well."}
          - {room: Tank lift, kind: garage, size: large, level: 0, zone: secure, feature: car,
             text: "A platform that raises sixty tons into a cowshed. The tank on it is used for weddings, and runs."}
          - {room: Quarantine, kind: cell, size: small, level: -2, zone: secure,
             text: "A glass room with rubber gloves in the wall. If its yellow lamp is lit, every guard backs away."}
        ways:
          - {way: Blast door, kind: door, room: Shower lock,
             text: "Behind a bungalow. Show a chequebook, and be ticked off the list."}
          - {way: Air intake, kind: tunnel, room: [Filter plant, Tinned stores, Putting green],
             text: "A concrete mushroom in a field. The fan stops for a minute each hour."}
          - {way: Escape shaft, kind: hatch, hidden: true, room: [Bunk suites, Wine silo, Switchboard],
             text: "Two hundred rungs under a cattle trough. Meant only for going up."}
        odd_way: cable gallery
        aide_room: [Cabinet room, Switchboard, Shower lock]
        wild_room: [Map table bar, Putting green, Shower lock]

        event: The Last Bunk Auction
        occasion: "{Surname} is auctioning the last places in the shelter tonight. Then the door shuts on the winners, for a fortnight’s trial apocalypse."
        pass: Admit one survivor. Bidding from eight. Trial lock-in to follow. No dependants.
        cut: Cut to the Blast door, where a fur coat is arguing with a soldier about a second suitcase.
        timetable:
          - when: Viewing
            text: "{Surname} shows serious bidders round, as far as the inside of {vault}. It takes a deposit to count as serious."
            room: prize
          - when: The bidding
            text: A false news flash helps the prices along. Everyone breathes so hard that the air gauge is useless.
            room: [Cabinet room, Map table bar, Shower lock]
          - when: The siren
            text: Losers are herded out and winners in, while {surname} takes the cheques. The door starts its four minutes.
            room: Shower lock
        last_when: Lock-in
        endgames:
          - for: small
            text: "{Surname} slips out with {prize} and the takings as the door shuts. It is on a timer."
            deadline: Just before it shuts, {surname} will slip away with {prize}.
            room: Shower lock
          - for: large
            text: To make room for one more bunk, {surname} sends {prize} up in the lift, to an army convoy.
            deadline: Just before it shuts, an army convoy will take {prize} away.
            room: Tank lift
          - for: [living, beast]
            text: There is no place on the list for {prize}. {Surname} orders an evacuation to Shelter Ten, wherever that is.
            deadline: Just before it shuts, {prize} will be evacuated to a shelter on no map.
            room: Tank lift
          - for: [delivery, fixed]
            text: "{Surname} waves the winners goodbye. Twenty tons of steel now stand between {vault} and the world."
            deadline: Once it shuts, nobody gets in or out for fourteen days.
            room: Shower lock
        chief:
          text: a civil defence planner with forty years and no disasters
          wants: A real emergency, however small, to try the binders on.
          knows: Any alarm marked FLOOD unlocks {vault}, so that the contents can be carried upstairs.
          voice: Gives the page number for whatever is happening.
          room: [Switchboard, Shower lock]
        insider:
          text: the air engineer, who has just read the list and is not on it
          wants: A bunk. Failing that, for the list to be read out to the soldiers.
          knows: The two keys to {vault} hang on one hook, to save time.
          voice: Takes small breaths, and resents your big ones.
          room: [Filter plant, Tinned stores, Shower lock]
        person_lead:
          text: Win or forge a bunk for {insider}, who will report bad air in {vault}, clear out the guards, and send you in with gas masks.
          clue: the last page of the list of the saved
          form: rota
          reads: "ESSENTIAL PERSONS / 198. Wine waiter / 199. Second wine waiter / 200. {insider}, air (crossed out) / 200. Golf coach / Pencilled: “Who do they think tests {vault} for gas?”"
          room: [Tinned stores, Switchboard, Shower lock]
        building_lead:
          text: A gallery of dead cables runs from {oddroom} to {vault}. One cable is not dead, and touching it rings every red telephone.
          clue: the builder’s invoice, framed as a joke
          form: receipt
          reads: "TO SEALING cable gallery, {oddroom} to {vault} / Two metres of concrete: £900,000 / Materials used: 1 sheet hardboard, grey paint / Mind the red cable."
          room: [Map table bar, Filter plant, Shower lock]
        search: "{Chief} shuts off one section at a time and reads the air gauge, to find where the extra breathing is."
        lockdown: The Blast door starts to close early. You have four minutes, with a countdown.
        getaways:
          - exit: Air intake
            for: [small, delivery, fixed]
            text: Reverse the fan, and be blown up the shaft with {load}.
            snag: There is a grating at the top, and the bolts are on the outside.
          - exit: Escape shaft
            for: [small, living, delivery, fixed]
            text: Winch {load} up the shaft in the ministers’ rescue sling.
            snag: It is plugged with sand, which must first come down.
          - exit: Blast door
            for: [small, living, delivery, fixed]
            text: Bid too low, and be thrown out with {load} among the doomed.
            snag: Nobody else bids. You have won.
          - exit: Tank lift
            for: [small, large, living, beast, delivery, fixed]
            text: Rise into the cowshed with {load}, and let the tank open the gate.
            snag: The lift takes five minutes, and a cow is standing on the lid.
          - exit: Shower lock
            for: [large, beast]
            text: Play the all clear, and follow the donors out with {load}, to see what is left of the world.
            snag: They expect you to go first, and then to lead them.
        troubles:
          - You scratch your nose, and have bid two million.
          - A losing bidder has hidden in the very place that you need.
          - "{Aide} sells the same bunk twice, and one of the tickets is yours."
          - The soldiers hear that they are not on the list, and down trays.
        caught: "{Chief} finds you on page 412, under Looters. You spend the fortnight locked in with two hundred donors, as the staff. {Surname} has the police meet the door."
