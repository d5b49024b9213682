format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Ropewalk
      about: a district one street wide and forty miles long, where anything can be tied up
      law: Whatever you can name can be knotted into a cord, and gets out when the knot is undone.
      sights:
        - gales hanging in hanks outside a shop
        - spinners who have walked backwards since youth
        - a bin of loose ends, all twitching
        - the hawser that moors the city, being darned
      hazards:
        - There is no way round anything. The street is the only street.
        - A moving strand has caught your hem and is unravelling you at a steady trot.
        - Somebody has dropped a string of knotted sneezes, and it is coming undone.
        - Each promise you make here appears as a real cord between you and the hearer.
      invade:
        - One prime world has only ever used buttons. Knots cannot get a purchase on anyone in its clothes.
        - A mortal world is shaped like a ribbon and runs alongside. You can step across at any house number.
      transport:
        - Find a rope on the quay with no other end, and haul yourselves in along it.
        - Tangle the rigging so badly that the ship is taken in as an emergency.
      perils:
        - text: The great hawser parts
          first: The darners have stopped work, and are listening to the hawser with a glass.
          sign: Strands as thick as trees are pinging, one by one.
          third: The city has swung a point to the east, and one strand is left, singing.
          doom: The street cracks like a whip and coils up. Mile one is now directly under mile thirty.
          aftermath: "{Place} lies in a coil, and people who lived thirty miles apart are finding out what they dislike about each other."
        - text: The wind shop comes undone
          first: A shopkeeper is calling “Puss, puss,” in a very level voice.
          sign: A kitten has got in among the hurricanes.
          third: A zephyr and two trade winds go by, and then the shop’s awning.
          doom: Sixty winds leave by the only street. Travel is now very fast, in one direction.
          aftermath: Everything in {place} is at mile forty, in a heap, and the kitten has been forgiven.
        - text: The tangle spreads
          first: The house numbers go 12, 14, 906.
          sign: You have passed the same shop twice, once from underneath.
          third: The street ahead rises, goes over the street behind and comes up through a hole.
          doom: The street ties itself in a bowline, with you in the loop and your ship on the free end.
          aftermath: "{Place} is six miles shorter and will not slip under load. Sailors come to admire it."

      site: the Long Haul
      site_about: a cable tram of nine cars, which lays a rope behind it as it goes
      form: train
      shape: block
      entrances: [Rear platform, Hemp hatch, Cable slot]
      rooms: [Tail car, Wedding car, Notions car, Spinning car, Loose ends bin, Tar galley, Conductor’s cabin, Grip cab, Knotted locker]
      key:
        - {room: Tail car, kind: hall, size: medium, level: 0, zone: public,
           text: "Guests promise to behave. Each promise is a real cord, and the conductor holds the ends."}
        - {room: Wedding car, kind: chapel, size: large, level: 0, zone: public, feature: altar,
           text: "Vows are spliced here. Whoever is holding either end at the time is married."}
        - {room: Notions car, kind: shop, size: medium, level: 0, zone: public,
           text: "Knots to go: a gale, a sneeze, a nap, ten minutes of dark. Blank cord is free."}
        - {room: Spinning car, kind: workshop, size: large, level: 0, zone: staff, feature: wheel,
           text: "Spinners walk backwards and see only where they have been. Name a thing, and they knot it up."}
        - {room: Loose ends bin, kind: store, size: small, level: 0, zone: staff,
           text: "Unfinished business, twitching. Drop one on a guard, who remembers something left undone."}
        - {room: Tar galley, kind: kitchen, size: small, level: 0, zone: staff, feature: fire,
           text: "A tarred knot never comes undone. The pot is heating, and butter would spoil it."}
        - {room: Conductor’s cabin, kind: office, size: small, level: 0, zone: staff,
           text: "The staff’s oaths of loyalty, on hooks. There are scissors in the drawer."}
        - {room: Grip cab, kind: control, size: small, level: 0, zone: staff, feature: machine,
           text: "One lever holds the cable. Let go, and the tram stops, but the rope behind keeps coming."}
        - {room: Knotted locker, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Its doorway has been tied up in a cord, which {surname} wears as a bootlace."}
      ways:
        - {way: Rear platform, kind: door, room: Tail car,
           text: "Hop on at any house number. Knives and scissors are collected."}
        - {way: Hemp hatch, kind: roof, room: Spinning car,
           text: "Bales are dropped in from upstairs windows along the way."}
        - {way: Cable slot, kind: hatch, hidden: true, room: Grip cab,
           text: "Under the street, hand over hand along a moving rope."}
      odd_way: hollow hawser
      aide_room: Conductor’s cabin
      wild_room: Notions car

      event: Tying the Knot
      occasion: Tonight {faction} marries off an heir. The dowry is {claim}, tied into the wedding knot, and that is never undone.
      pass: Admit one guest, no strings attached. (This is a figure of speech. There is a string.)
      timetable:
        - when: Mile ten
          text: The families board and exchange promises. {Surname} is soon so strung about as to be barely able to turn.
          room: Tail car
        - when: Mile twenty
          text: "{Surname} changes into dancing shoes, and the boots are put out to be blacked."
          room: Conductor’s cabin
        - when: Mile thirty
          text: The tram passes the wind shop, and all hands hold the marquee. {Surname} asks if anyone objects.
          room: Wedding car
      last_when: The end of the line
      endgames:
        - text: "{Surname} names {claim}, and the couple pull. It all goes into one small knot, which is dipped in tar."
          deadline: The knot is pulled tight at mile forty.
          room: Wedding car
      insider:
        text: the bride, a champion unpicker, who was not asked
        wants: To be off this tram before mile forty, with her promise back.
        knows: A granny knot looks the same as the wedding knot, and slips in an hour.
        voice: Undoes your cuffs and laces while she talks.
        room: Wedding car
      person_lead:
        text: "{Insider} can undo a bootlace from across a room, and so let out the doorway of {strongroom}. Cut her engagement first."
        clue: a note in a bouquet
        form: note
        reads: "To whoever catches this: / I can have {strongroom} open in four seconds. My promise is on the third hook in the Conductor’s cabin. Bring scissors. / {Insider}"
        room: Notions car
      building_lead:
        text: Laid round a core that was later drawn out, {odd} runs from {oddroom} to {vault}. It closes up whenever the tram pulls hard.
        clue: a ropemaker’s docket
        form: receipt
        reads: "SUPPLIED: {odd} / Length: {oddroom} to {vault} / Core: left out, to save money / Bore: one apprentice when slack, none on hills"
        room: Tail car
      lockdown: The conductor hauls in every promise made aboard. Anyone who gave one is reeled down the tram.
      getaways:
        - exit: Rear platform
          text: Knot {load} into a bit of string, step off with it round a finger, and walk to {ship}.
          snag: You have several bits of string, and one is a hurricane.
        - exit: Hemp hatch
          text: Climb out with {load}, undo a gale, and fly a tablecloth up the street to {ship}.
          snag: A strand has caught someone’s jersey, and leads right to you.
        - exit: Cable slot
          text: Clip {load} to the return cable, and be whisked back under the street to {ship}.
          snag: Nobody has asked how you let go.
      caught: "{Chief} knots your get-up-and-go into a cord and hangs it on a hook. You sit on the kerb at mile forty until a kitten gets at it."
