format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Finders Keepers Storage
        about: the warehouse where everything the family lost has quietly ended up
        shape: ell
        entrances: [Roller shutter, Rented unit, Skylight]
        rooms: [Rental desk, Box shop, Long corridor, Wardrobe maze, Rebuilt parlour, Toy cage, Photo archive, Auction floor, Goods lift, Monitor booth, Manager’s flat]
        vault: Unit 1
        bay: Container yard
        quarters: Heated unit
        guards:
          - {text: "a nephew on work experience, desperate to impress", room: Rental desk}
          - {text: "a tenant who secretly lives here and hates noise", room: [Long corridor, Wardrobe maze, Container yard]}
          - {text: "bargain hunters prowling with bolt cutters", room: [Auction floor, Long corridor, Rental desk]}
          - {text: "a valuer putting stickers on your childhood", room: [Rebuilt parlour, Toy cage, Rental desk]}
        security:
          - {text: "lights that follow you from one stretch to the next", room: [Long corridor, Wardrobe maze, Rental desk]}
          - {text: "six hundred padlocks, bought as one cheap lot", room: prize}
          - {text: "identical yellow doors, numbered in no order", room: prize}
          - {text: "a gate that logs you in and worries if you do not leave", room: Rental desk}
        complications:
          - A box of your old toys starts talking.
          - A shutter rattles down behind you, and there is no handle this side.
          - An auction begins, and the lot is wherever you are standing.
          - Three generations of furniture begin to slide.
          - A guard has found your teenage diary and is reading it over the radio.
          - Two relatives arrive with a van, each after the same sideboard.
        breaks:
          - Here is your first set of lockpicks, confiscated long ago.
          - The partitions stop two feet short of the roof.
          - A band starts rehearsing three doors down.
          - "{Surname} has labelled everything, truthfully, in neat capitals."
          - A trunk of funeral clothes fits you all, more or less.
          - The unit is in arrears, so its alarm has been cut off.
        tags: [family conflict]

        form: building
        key:
          - {room: Rental desk, kind: hall, size: medium, level: 0, zone: public,
             text: "Bidding paddles, and a board of who is in arrears. Rent a unit for a pound and you have a right to be here."}
          - {room: Box shop, kind: shop, size: small, level: 0, zone: public, feature: crates,
             text: "Boxes up to the size of a shed, and tape. A walking box is too slow to set off the lights."}
          - {room: Long corridor, kind: passage, size: large, level: 0, zone: public,
             text: "Yellow doors to the horizon, with numbers that peel off. The flat trolleys get up a fine speed."}
          - {room: Wardrobe maze, kind: store, size: large, level: 1, zone: staff,
             text: "Every dead relative’s wardrobe, with the coats in. Several have no backs, and make a short cut."}
          - {room: Rebuilt parlour, kind: lounge, size: medium, level: 1, zone: public, feature: fire,
             text: "Grandmother’s front room, exact to the biscuits. {Surname} sits here to think, and talks aloud."}
          - {room: Toy cage, kind: store, size: small, level: 1, zone: staff, feature: cage,
             text: "All that was ever confiscated from you: a catapult, a chemistry set and a radio-controlled jeep."}
          - {room: Photo archive, kind: library, size: small, level: 1, zone: staff,
             text: "Albums, and the negatives. One shows {surname} leaving a funeral with a clock."}
          - {room: Auction floor, kind: hall, size: large, level: 0, zone: public, feature: stage,
             text: "Television lamps and a table with a cloth. Whatever is put on it gets five minutes of everyone’s attention."}
          - {room: Goods lift, kind: plant, size: small, level: 0, zone: staff,
             text: "Takes two tons. Stopped between floors, it opens on a half storey that is on no plan."}
          - {room: Monitor booth, kind: control, size: tiny, level: 0, zone: staff, feature: screen,
             text: "A plan of the lights shows where anyone is moving. Tonight a moth is causing great concern."}
          - {room: Manager’s flat, kind: bedroom, size: medium, level: 1, zone: staff,
             text: "Furnished wholly from your childhood home. {Surname}’s index of the doors is in your old school bag."}
          - {room: Unit 1, kind: vault, size: medium, level: 0, zone: secure, feature: safe,
             text: "The best things, under dust sheets, each with the date it was taken. There is a spare sheet."}
          - {room: Container yard, kind: yard, size: huge, level: 0, zone: secure, feature: crates,
             text: "Containers stacked three high, and a crane with the key in. Drivers take whichever has the chalk tick."}
          - {room: Heated unit, kind: store, size: medium, level: 1, zone: secure,
             text: "Fitted out with your old bunk bed. The shutter lifts a hand’s width, which is enough for a jack."}
        ways:
          - {way: Roller shutter, kind: door, room: Rental desk,
             text: "Up for the filming. Bring any old object and join the queue."}
          - {way: Rented unit, kind: door, room: [Long corridor, Box shop, Goods lift],
             text: "Has its own street door, and a back wall held on by four screws."}
          - {way: Skylight, kind: roof, room: [Wardrobe maze, Toy cage, Photo archive],
             text: "Brittle plastic, above a soft heap of other people’s duvets."}
        odd_way: gap above the units
        aide_room: [Monitor booth, Manager’s flat, Rental desk]
        wild_room: [Auction floor, Long corridor, Rental desk]

        event: Cash in the Family
        occasion: A television antiques show films here tonight, and {surname} is selling off everything that the family ever lost, live, in lots.
        pass: Be in our audience! Bring an heirloom. By entering you agree to look surprised.
        cut: Cut to the Roller shutter, where a stranger walks by with the lamp from beside your childhood bed.
        timetable:
          - when: Valuations
            text: "{Surname} tells the cameras how each thing was left to {them}. Anyone in a porter’s apron is sent to fetch more."
            room: [Auction floor, Rental desk]
          - when: The blind lots
            text: "Padlocks are cut and units sold unseen, as {surname} takes bids by loudspeaker. Nobody will hear one more snip."
            room: [Long corridor, Rental desk]
          - when: The big reveal
            text: "{Surname} takes the expert into {vault}. The filming lamps blow a fuse, and the lights stop following anyone."
            room: prize
        last_when: The hammer
        endgames:
          - for: small
            text: "{Surname} adds {prize} as a surprise last lot. The telephone bidder is {aide}, under orders, and a van collects."
            deadline: At the last hammer {prize} will go to a nameless telephone bidder.
            room: [Auction floor, Rental desk]
          - for: large
            text: "{Surname} knocks {prize} down to a false name, off camera. The container joins four thousand others at the docks."
            deadline: At the last hammer {prize} will be sold and put in a container.
            room: Container yard
          - for: [living, beast]
            text: With the place sold bare, {surname} moves {prize} to another branch. There are ninety, all yellow.
            deadline: At the last hammer {prize} will be moved to one of ninety other branches.
            room: Container yard
          - for: [delivery, fixed]
            text: "{Surname} spends the takings on stacking full containers against every way into {vault}, three deep."
            deadline: After the last hammer the room that you need is walled in with containers.
            room: prize
        chief:
          text: a bailiff who has never let go of anything, indoors or out
          wants: Lot 88, a toy bear, without being seen to bid for it.
          knows: All six hundred padlocks share five keys. The one for {vault} is number three.
          voice: Lists your belongings aloud, with what they would fetch.
          room: [Monitor booth, Long corridor, Rental desk]
        insider:
          text: the van driver who collected it all, and believed it was gifts
          wants: To get one sewing box back to its owner before it is sold.
          knows: However it is numbered, {vault} can be told by the van’s paint on the door frame.
          voice: Apologises, and says “To me” when nervous.
          room: [Goods lift, Box shop, Rental desk]
        person_lead:
          text: Rescue lot 40 for {insider}, by bid or by theft. The driver will trolley you into {vault} inside a sideboard, and come back for you.
          clue: a collection docket, with a note on the back
          form: receipt
          reads: "COLLECTED: 1 sewing box, now lot 40 / Owner said: “Where are you going with that?” / On the back: “I can’t sleep. I still have the key to {vault}. {insider}”"
          room: [Box shop, Photo archive, Rental desk]
        building_lead:
          text: You can crawl on the wire ceilings from {oddroom} to {vault}. The way crosses the secret tenant’s bed, and the wire twangs.
          clue: a complaint from a unit that should be empty
          form: letter
          reads: To the management / Your cat walks over my ceiling every night, from {oddroom} to {vault}, where the mesh is loose. / I do not live here, but it wakes me up.
          room: [Toy cage, Wardrobe maze, Rental desk]
        search: "{Chief} makes everyone stand still until the lights time out, then walks to wherever one is still on."
        lockdown: The Roller shutter drops, and the gate lists everyone who has not logged out.
        getaways:
          - exit: Rented unit
            for: [small, living, delivery, fixed]
            text: Screw the wall back behind you, and leave with {load} like any other tenants.
            snag: The unit has just been auctioned, with contents.
          - exit: Skylight
            for: [small, delivery, fixed]
            text: Climb a stack of family dining chairs with {load}, and cross the roof.
            snag: It is the set with the bad leg.
          - exit: Roller shutter
            for: [small, living, delivery, fixed]
            text: Have {load} valued as worthless, and trudge out looking brave.
            snag: The expert takes a second look, and goes quiet.
          - exit: Container yard
            for: [small, large, living, beast, delivery, fixed]
            text: Shut yourselves in a container with {load}, chalk a tick, and be driven away.
            snag: It opens only from outside, and you did not read the label.
          - exit: Rental desk
            for: [large, beast]
            text: Stick a lot number on {load}, win the bidding, and have the porters see you out.
            snag: A relative bids against you out of pure spite.
        troubles:
          - The presenter wants your reaction as your own christening mug is sold.
          - A porter carries off your kit as lot 212.
          - "{Aide} asks you to push up the bidding, and will be watching you do it."
          - Somebody opens the unit with the family’s forty years of newspapers.
        caught: The arrest is the show’s most repeated clip. {Chief} seizes all that you have on you, and {surname} labels it in neat capitals and finds it a unit.
