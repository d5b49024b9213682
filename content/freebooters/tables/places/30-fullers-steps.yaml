format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Fullers’ Steps
      about: the laundry district, which gets out blood, curses and previous convictions
      law: Anything washes out, and goes into whoever next uses the water.
      sights:
        - reputations pegged out, nearly white
        - a drain running purple with royal scandal
        - a ghost being ironed
        - a shrunken giant complaining at a counter
      hazards:
        - The steps are three hundred in number and all of them are soaped.
        - Wet sheets hang in a maze, and show your silhouettes beautifully.
        - The gutter is full of other people’s guilt, and one splash has you apologising.
        - A cloud of starch stiffens whoever walks through it, from the collar down.
      invade:
        - One prime world is made wholly of mud. Its people are such valued customers that they have their own gate.
        - On a mortal world where clothes are never washed, a ripe old coat will keep every launderer ten yards off.
      transport:
        - Go down the hotel chute in a hamper. The ship can follow, listed as sheets.
        - Steer up the warm, grey outfall until the bubbles close over the mast.
      perils:
        - text: The great copper boils over
          first: A lid is rattling at the top of the hill, and nobody is going to see to it.
          sign: Suds are nosing down the top steps.
          third: The upper streets have vanished, and a wall of foam is coming down with hats on it.
          doom: Foam fills the district to the eaves. Everyone moves by touch and comes out with no disguise.
          aftermath: "{Place} is spotless, and so is everyone in it. The magistrates have nothing to do, and no one has a past."
        - text: Something red gets in the wash
          first: A launderer is holding up one scarlet sock, and asking whose it is.
          sign: The steam has a faint blush to it.
          third: The sheets are all pink, and a nun has just confessed to a mail robbery.
          doom: One person’s crime runs into everybody. The whole district is now wanted, and the watch rings it.
          aftermath: Everyone in {place} is slightly guilty of the same burglary, and serving eleven minutes each.
        - text: The rinse begins
          first: The gutters have run dry, and there is a gurgle from uphill.
          sign: A bell rings, and the launderers clip themselves to the railings.
          third: The first wave takes the baskets, and down below the rollers start to turn.
          doom: A river comes down the steps and sweeps all that is loose towards the municipal mangle.
          aftermath: All that was loose in {place} is now flat, dry and neatly folded, including a constable.

      site: the Spotless Laundry
      site_about: five floors of tubs on a hillside, each draining into the one below
      form: tower
      shape: block
      entrances: [Soaped steps, Hamper hoist, Grey outfall]
      rooms: [Receiving counter, Public tubs, Drying green, Complaints room, Top copper, Starch room, Slops cellar, Marking office, Airing cupboard]
      key:
        - {room: Receiving counter, kind: shop, size: medium, level: 0, zone: public,
           text: "Everything is ticketed, customers too. A ticket marked “Delicate” gets you carried upstairs."}
        - {room: Public tubs, kind: bath, size: large, level: 0, zone: public, feature: tank,
           text: "Wash off your face, name or smell. Whoever has the water next gets it."}
        - {room: Drying green, kind: yard, size: medium, level: 1, zone: public,
           text: "Reputations on the line. A damp one can be borrowed, and a bishop’s is nearly dry."}
        - {room: Complaints room, kind: lounge, size: small, level: 0, zone: public,
           text: "The shrunken wait here. They include a giant, now four feet tall and as strong as ever."}
        - {room: Top copper, kind: plant, size: large, level: 2, zone: staff, feature: fire,
           text: "The first water. What is washed here goes down through every tub, and into the staff tea."}
        - {room: Starch room, kind: workshop, size: small, level: 1, zone: staff,
           text: "One puff stiffens a guard for ten minutes, or makes a sheet into a plank."}
        - {room: Slops cellar, kind: store, size: medium, level: -1, zone: staff, feature: tank,
           text: "Old water, in labelled jugs: Guilt, Sloth, Rank of Colonel. A splash is enough."}
        - {room: Marking office, kind: office, size: small, level: 1, zone: staff,
           text: "Laundry marks say whose a thing is, and are believed. The pen is indelible."}
        - {room: Airing cupboard, kind: vault, size: small, level: 2, zone: secure, feature: safe,
           text: "Opens only to someone with a stainless record. {Surname} has a bath first."}
      ways:
        - {way: Soaped steps, kind: door, room: Receiving counter,
           text: "Three hundred. The doorkeeper runs a white glove over your character."}
        - {way: Hamper hoist, kind: hatch, room: Drying green,
           text: "Hotel linen goes up unsorted, however lumpy."}
        - {way: Grey outfall, kind: water, hidden: true, room: Slops cellar,
           text: "Waist deep in what other people wanted rid of."}
      odd_way: linen chute
      aide_room: Marking office
      wild_room: Complaints room

      event: The Boil Wash
      occasion: Tonight {faction} launders {claim}. Every flaw and loophole will come out, and with them any way of taking it.
      pass: One guest, mixed fibres. The management is not liable for loss of colour, height or past.
      timetable:
        - when: Sorting
          text: "{Surname} turns out the deeds and lists their stains aloud. Each is a way to challenge them."
          room: Receiving counter
        - when: The soak
          text: "{Surname} takes a bath, to open {strongroom}. The water holds all that {surname} knows, and nobody has pulled the plug."
          room: Public tubs
        - when: Steam up
          text: The copper boils, and nobody upstairs can see an arm’s length. The guards go by laundry marks.
          room: Top copper
      last_when: The mangle
      endgames:
        - text: The title comes out white, flat and seamless. There is not a thread left to pick at.
          deadline: The last stain goes with the mangle.
          room: Top copper
      insider:
        text: a rinser, who has had everyone’s water and is a little of each
        wants: One bath in water that nobody has used.
        knows: Has had {chief}’s rinse, and so knows the rounds by heart.
        voice: Changes accent, rank and grudge with every sentence.
        room: Public tubs
      person_lead:
        text: "{Insider} did a saint’s socks this morning, and is stainless until it wears off. That is good for one visit to {strongroom}."
        clue: the rinsing list
        form: rota
        reads: "RINSES, {insider} / 9.00 Two forgers / 10.00 {Chief} / 11.00 A saint / Note: {strongroom} swung open as {insider} went by. Give that one a murderer."
        room: Drying green
      building_lead:
        text: Sheets go by {odd} from {oddroom} to {vault}. It is too tight for anyone who has not been through a hot wash.
        clue: a care label
        form: note
        reads: "STAFF: WASH COOL / Above sixty degrees you will shrink, and may be lost down {odd} in {oddroom}. / Collect colleagues from {vault}. Reshape while damp."
        room: Complaints room
      lockdown: Starch is blown through the vents. Doors, curtains and slow runners go rigid.
      getaways:
        - exit: Soaped steps
          text: Wash off the theft, sit {load} in a tub, and ride it down three hundred steps to {ship}.
          snag: An innocent has used the water, and is being arrested.
        - exit: Hamper hoist
          text: Peg {load} to the long line among the sheets, and wind yourselves out to {ship}.
          snag: The sheets show your silhouettes to the whole hill.
        - exit: Grey outfall
          text: Float {load} down the outfall to {ship}, with your mouths shut.
          snag: It is guilt tonight. You will want to go back and apologise.
      caught: "{Chief} has you boiled, and then put in the water after a tax inspector. For weeks you ask each other for receipts."
