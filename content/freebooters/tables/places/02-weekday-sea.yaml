format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Weekday Sea
      about: a plane whose ocean works five days and takes the other two off
      law: The water obeys any official notice of a holiday, and leaves the area named on it.
      sights:
        - fish queuing to collect their weekend legs
        - a galleon parked neatly on bricks
        - waves clocking on at the end of the pier
        - deckchairs chained to the ocean floor
      hazards:
        - The current stops for lunch, wherever it has got you to.
        - A trainee wave is covering this stretch and keeps overdoing it.
        - Whatever was sunk last week is being shelved across the only channel.
        - The whirlpool sees vessels by appointment, and has nothing until spring.
      invade:
        - A nearby prime world has a nine-day week. Enter from one of its spare days and nobody here is on duty.
        - On one mortal world no one is paid by the hour. Its ships count as management, and the waves stand aside.
      transport:
        - Join the sea on its way in to work. It is half asleep and will carry anything.
        - Fit wheels to the ship and roll in by the tradesmen’s estuary.
      perils:
        - text: The sea knocks off early
          first: A wave asks you the time, and asks again a minute later.
          sign: The waves grow short and keep glancing at the harbour clock.
          third: The tide has its coat on, and the fish are already out on their legs.
          doom: The water goes home. Every ship sits on the sand, a brisk walk from everyone chasing it.
          aftermath: The sea in {place} has won a four-day week, and the ferries are being fitted with wheels.
        - text: The deep is called in on overtime
          first: A foreman goes down the steps with a lantern, asking for volunteers.
          sign: Something cold and resentful is lapping at the top step.
          third: Something with a lamp on its nose is clocking on, and the floorboards squirt.
          doom: Ten extra fathoms report for duty. Ground floors are now reached by diving.
          aftermath: The deep is owed so much time off that {place} will be a paddling pool until spring.
        - text: The currents go on strike
          first: Two currents are muttering behind a buoy, and stop when you look.
          sign: Driftwood with slogans on it starts to circle.
          third: The waves put up their crests for a show of hands. It is not close.
          doom: A picket of breakers rings the harbour, and no hull passes until someone hears its demands.
          aftermath: Every cargo in {place} now waits on a committee of breakers, and the bananas have been lost.

      site: Clocking-On Pier
      site_about: the pier where the ocean signs in, draws its pay and reads the notices
      tags: [deep water]
      form: pier
      shape: block
      entrances: [Turnstiles, Wreck hoist, Skivers’ ladder]
      rooms: [Time clock hall, Notice board deck, Leg counter, Canteen, Negotiating tank, Wages office, Wreck shelves, Trainee pool, Flooded strongroom]
      key:
        - {room: Time clock hall, kind: hall, size: large, level: 0, zone: public, feature: machine,
           text: "Waves file through to punch their cards. Punch one out and it goes home, with whatever it carries."}
        - {room: Notice board deck, kind: deck, size: medium, level: 0, zone: public,
           text: "Any holiday pinned here is obeyed at once. It needs the stamp, and the name of an area."}
        - {room: Leg counter, kind: shop, size: small, level: 0, zone: public,
           text: "Fish collect their weekend legs. A spare pair will walk off under anything that it is strapped to."}
        - {room: Canteen, kind: dining, size: medium, level: 0, zone: public,
           text: "At the tea bell every current stops dead for ten minutes. The bell is by the urn."}
        - {room: Negotiating tank, kind: meeting, size: large, level: 0, zone: staff, feature: tank,
           text: "Half table, half water. The sea’s delegate slops over the side when it feels insulted."}
        - {room: Wages office, kind: office, size: small, level: 0, zone: staff,
           text: "The holiday stamp is on a chain. {Aide} takes it to lunch, chain and all."}
        - {room: Wreck shelves, kind: store, size: large, level: 0, zone: staff, feature: crates,
           text: "Last week’s sinkings, in order of size. They include a diving suit, with most of its air."}
        - {room: Trainee pool, kind: pool, size: medium, level: 0, zone: staff,
           text: "A young wave practises on a dummy boat. Praise it and it will knock down whatever you point at."}
        - {room: Flooded strongroom, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Full to the ceiling with nine tons of loyal water, which has never had a day off."}
      ways:
        - {way: Turnstiles, kind: gate, room: Time clock hall,
           text: "Staff and liquids only. Visitors are given a card, and docked for lateness."}
        - {way: Wreck hoist, kind: hatch, room: Wreck shelves,
           text: "Takes up anything that has sunk, and asks no questions until stocktaking."}
        - {way: Skivers’ ladder, kind: water, hidden: true, room: Trainee pool,
           text: "Where waves slip off early. Dry only when the area is on holiday."}
      odd_way: bilge main
      aide_room: Wages office
      wild_room: Canteen

      event: The Pay Talks
      occasion: Tonight {faction} settles a pay deal with the sea. Once it is signed, the ocean will guard {claim}, weekends included.
      pass: Admit one observer. Not valid on bank holidays. Please do not drink the delegates.
      timetable:
        - when: Opening offers
          text: "{Surname} offers the sea a pension. Both sides are shut in, and the Wages office is left to a junior."
          room: Negotiating tank
        - when: The walkout
          text: The sea storms out, leaving a mile of wet sand under the pier. {Surname} shouts after it from the rail.
          room: Notice board deck
        - when: Sandwiches
          text: Terms are agreed in the Canteen. {Aide} collects every blank holiday form, to be pulped.
          room: Canteen
      last_when: The signing
      endgames:
        - text: The sea signs away its holidays. A wall of water stands round the pier, on shifts, for ever.
          deadline: Both sides expect to sign straight after the sandwiches.
          room: Negotiating tank
      insider:
        text: the holidays clerk, who has granted nine thousand and taken none
        wants: One week somewhere dry, with somebody to cover the desk.
        knows: The water never checks what a holiday is for, provided that the stamp is straight.
        voice: Describes everything as it would go on a postcard.
        room: Wages office
      person_lead:
        text: "{Insider} can draft a holiday for the water in {strongroom}, and will, for anyone who promises a berth out of here."
        clue: a request for leave, refused
        form: letter
        reads: "LEAVE REQUEST No. 31 / From: {insider} / “I could give {strongroom} the day off with one stroke, yet I cannot have a Tuesday.” / REFUSED"
        room: Canteen
      building_lead:
        text: Water goes to work by {odd}, from {oddroom} to {vault}. It stands empty whenever the tea bell rings.
        clue: a shift sheet for the plumbing
        form: rota
        reads: "DUTY WATER / Route: {oddroom} to {vault}, by {odd} / Tea: ten minutes, on the bell / The pipe is NOT to be left unattended again"
        room: Time clock hall
      lockdown: All leave is cancelled. The sea comes up through the planks and stands in every doorway.
      getaways:
        - exit: Turnstiles
          text: Clock off with the evening shift, and let a homeward wave carry {load} to {ship}.
          snag: The wave expects to be paid time and a half.
        - exit: Wreck hoist
          text: Ride the hoist down with {load}, labelled as a wreck, and be delivered to {ship}.
          snag: The paperwork says sunk, and the sea likes things to match.
        - exit: Skivers’ ladder
          text: Post a holiday for a strip a yard wide, and walk {load} along the sea bed to {ship}.
          snag: It was a half day.
      caught: "{Chief} signs you on as relief tide. You carry the sea up the beach in buckets, and six hours later you carry it back."
