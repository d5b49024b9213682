format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the No Questions Asked
        about: a grain barge where the city’s stolen goods go to market
        shape: hull
        entrances: [Towpath plank, Drop from a bridge, Rudder hatch]
        rooms: [Market deck, Phone alley, Bicycle hold, Handbag row, Noodle galley, Wheelhouse, Auction pit, Engraver’s nook, Engine room, Skipper’s cabin, Bilge]
        vault: Chain locker
        bay: Forward hold
        quarters: False water tank
        guards:
          - {text: "stallholders who trust each other less than you", room: [Handbag row, Phone alley, Market deck]}
          - {text: "a lock-keeper ashore who phones ahead", room: [Wheelhouse, Market deck]}
          - {text: "a searcher who keeps one thing from every pocket", room: Market deck}
          - {text: "cycle couriers pacing the boat along the bank", room: Market deck}
        security:
          - {text: "a lever that tips all the evidence overboard", room: prize}
          - {text: "a password that changes at every bridge", room: prize}
          - {text: "shop security gates, stolen without the manual", room: [Bicycle hold, Phone alley, Market deck]}
          - {text: "a load line checked whenever anyone steps off", room: Forward hold}
        complications:
          - “Low bridge!” Everyone else knew to duck.
          - A stolen phone rings beside you, and its owner is closing in.
          - Someone has sold your bag, and the buyer is leaving.
          - River police are sighted, and the walls start folding away.
          - The barge enters a lock and sinks out of reach of the bank.
          - Your scratch of the ear was a bid, and it has won.
        breaks:
          - A long tunnel puts the whole boat in the dark.
          - A stall has {hand}’s own keys, lifted an hour ago.
          - Two fences claim the same watch, and sides are being taken.
          - The barge runs aground and every strong back is sent to push.
          - A trader owes you for an old tip and hates being in debt.
          - The very tool you lack is on a blanket, going cheap.

        form: ship
        key:
          - {room: Market deck, kind: deck, size: huge, level: 0, zone: public,
             text: "Stalls have been pushed back to make an aisle. Gifts pile up by the mast, and anyone may add or carry."}
          - {room: Phone alley, kind: shop, size: medium, level: -1, zone: public,
             text: "Three hundred handsets, all on silent. For a coin the trader will ring any guard as anybody."}
          - {room: Bicycle hold, kind: store, size: large, level: -1, zone: public,
             text: "Racked to the roof. The couriers’ spare jerseys hang here, and so do everyone’s bolt cutters."}
          - {room: Handbag row, kind: shop, size: medium, level: -1, zone: public,
             text: "Sold with contents. Guests are buying wedding hats, and a big one hides a face completely."}
          - {room: Noodle galley, kind: kitchen, size: small, level: 0, zone: staff,
             text: "The cake has five tiers, from five different weddings. The bottom one is hollow."}
          - {room: Wheelhouse, kind: control, size: small, level: 1, zone: staff, feature: wheel,
             text: "The passwords are chalked on the chart, bridge by bridge. The wheel is lashed during toasts."}
          - {room: Auction pit, kind: theatre, size: medium, level: -1, zone: public, feature: stage,
             text: "Cleared for dancing. The auctioneer calls the steps, and can put any two people together."}
          - {room: Engraver’s nook, kind: workshop, size: tiny, level: 1, zone: staff,
             text: "Old names come off the gifts and new ones go on. A key can be cut from a photograph."}
          - {room: Engine room, kind: plant, size: medium, level: -1, zone: staff, feature: machine,
             text: "One old diesel runs the lights as well. Pull the stop and the barge drifts on in the dark."}
          - {room: Skipper’s cabin, kind: bedroom, size: small, level: 1, zone: staff,
             text: "The couple’s going-away clothes are laid out, with two real passports and one false."}
          - {room: Bilge, kind: passage, size: medium, level: -1, zone: staff,
             text: "Wet, low and full of emptied wallets. The rods from the dumping lever run overhead, held by one pin."}
          - {room: Chain locker, kind: vault, size: small, level: -1, zone: secure,
             text: "The floor is a trapdoor to the canal. Regulars stand on the chain."}
          - {room: Forward hold, kind: dock, size: large, level: 0, zone: secure, feature: crates,
             text: "The bow drops like a drawbridge. An empty coal boat is lashed alongside for the dowry."}
          - {room: False water tank, kind: cell, size: small, level: 0, zone: secure, feature: tank, hidden: true,
             text: "The tap on the side runs, from a bottle. Three turns to the left and the whole end opens."}
        ways:
          - {way: Towpath plank, kind: door, room: Market deck,
             text: "“Whose side?” Give the password and a gift, and be searched."}
          - {way: Drop from a bridge, kind: roof, room: [Wheelhouse, Engraver’s nook, Skipper’s cabin, Noodle galley],
             text: "Two metres, on to a moving roof. Guests are throwing rice from there."}
          - {way: Rudder hatch, kind: hatch, hidden: true, room: [Engine room, Bilge, Bicycle hold],
             text: "At the waterline. Reachable only while the barge sits in a lock."}
        odd_way: grain chute
        aide_room: [Wheelhouse, Auction pit, Market deck]
        wild_room: [Noodle galley, Handbag row, Market deck]

        event: The Wedding of the Year
        occasion: Tonight two families of fences marry their heirs aboard, on a cruise to the river. {Surname} made the match, and takes a tenth.
        pass: You are invited to a wedding. Gifts must not be traceable.
        cut: Cut to the Towpath plank, where a guest is scratching someone else’s name off a fish slice.
        timetable:
          - when: Casting off
            text: "{Surname} receives the gifts. The best are carried to {vault} by whoever is nearest and looks honest."
            room: Market deck
          - when: The vows
            text: "{Surname} conducts the service in the long tunnel, by one candle. Both families keep their hands on their wallets."
            room: Market deck
          - when: The dowry
            text: In the deep lock, {surname} pins the dumping lever and opens {vault}, for both families to see the goods.
            room: prize
        last_when: The river
        endgames:
          - for: small
            text: "{Surname} slips {prize} in among the wedding presents, which go ashore to a cousin’s lock-up."
            deadline: When the barge reaches the river, {prize} will go ashore among the presents.
            room: Market deck
          - for: [large, beast]
            text: "{Surname} has {prize} shifted to the coal boat with the dowry, and a tug takes it off downstream."
            deadline: When the barge reaches the river, {prize} will leave with the dowry.
            room: Forward hold
          - for: living
            text: "{Surname} hands {prize} to the in-laws as a pledge of good faith. They have a launch, and an island."
            deadline: When the barge reaches the river, the in-laws take {prize} away.
            room: Forward hold
          - for: [delivery, fixed]
            text: The guests are put off. {Surname} locks {vault} and sends the barge abroad for the honeymoon.
            deadline: At the river all guests go ashore, and the barge goes abroad.
            room: prize
        chief:
          text: a store detective, who changed sides for the hours
          wants: To catch the guest who has already stolen the wedding rings.
          knows: The lever under {vault} jams whenever the barge leans to the left.
          voice: Follows you about, pretending to browse.
          room: Market deck
        insider:
          text: half of the happy couple, and secretly honest
          wants: To be off this boat before the vows, and start a job at the tax office.
          knows: The family password for {vault} never changes. It is “receipt”.
          voice: Cannot finish a lie, and goes red trying.
          room: [Skipper’s cabin, Engraver’s nook, Market deck]
        person_lead:
          text: Find a stand-in for the veil and robe, and {insider} gives you the dowry key. Nobody may follow the betrothed into {vault}.
          clue: a job offer, hidden in a bouquet
          form: letter
          reads: "Dear {insider}, / We are pleased to offer you the post of Junior Tax Clerk, from 9 tomorrow. / In lipstick: I have the dowry key. I will swap it for a bicycle. A bought one."
          room: [Handbag row, Noodle galley, Market deck]
        building_lead:
          text: The old grain chute runs from {oddroom} to {vault}. Tonight it is full of confetti, which comes out with you and stays on.
          clue: the best man’s notes for a surprise
          form: note
          reads: CONFETTI / Nine sacks, hidden in the old chute / Load it at {oddroom} / Do NOT open the far flap, it goes to {vault} and we will all be killed
          room: [Auction pit, Phone alley, Market deck]
        search: "{Chief} lines up each family on its own side, and asks both to claim you. The barge lists."
        lockdown: The Towpath plank comes in, and the barge holds to the middle of the canal.
        getaways:
          - exit: Towpath plank
            for: [small, living, delivery, fixed]
            text: Leave with {load} in the going-away car, under a hail of rice.
            snag: The barge rises as you step off, and the load line is being read.
          - exit: Drop from a bridge
            for: [small, delivery, fixed]
            text: Stand on the roof with {load}, and catch hold of the next bridge.
            snag: A cycle courier is having a rest on it.
          - exit: Rudder hatch
            for: [small, living, delivery, fixed]
            text: Slip out by the rudder with {load}, and up the ladder in the lock wall.
            snag: The sluices open, and the lock-keeper is looking straight down.
          - exit: Forward hold
            for: [small, large, living, beast, delivery, fixed]
            text: Drop the bow, shift {load} on to the coal boat, and cut the lashings.
            snag: It has no engine. There is a horse in the next field.
          - exit: Market deck
            for: [large, beast]
            text: Open the lock paddles until the deck is level with the road, and go straight off with {load}.
            snag: It stays level for half a minute, with the whole wedding aboard.
        troubles:
          - You catch the bouquet. A large family looks at you with interest.
          - Your gift is recognised by the guest it was stolen from.
          - "{Aide} needs a witness to sign the register, with a thumbprint."
          - The photographer wants everyone. Two hundred guests cover their faces.
        caught: Nothing unites two families like a common enemy. Your belongings are auctioned for the couple, and {surname} pulls the lever on you at a shallow, smelly stretch outside a police station.
