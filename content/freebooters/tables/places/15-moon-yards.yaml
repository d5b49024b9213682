format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Moon Yards
      about: a plane of slipways where worn-out moons are broken up for parts
      law: Any piece of moon still pulls its tide. A pocketful will lead water up a staircase.
      sights:
        - a crescent in dry dock, being sharpened
        - bins of craters, sorted by size
        - moonlight draining into barrels
        - werewolf riggers changing as they walk about
      hazards:
        - Down is towards the nearest moon, and the cranes keep moving them.
        - The gangway is waning.
        - Loose gravel goes into orbit round you and rattles against every doorframe.
        - Fumes from a honeymoon make everyone downwind sentimental and confiding.
      invade:
        - One prime world has forty moons and trades in a dozen a year. Nobody searches the far sides.
        - Mortals on a moonless world have never felt a tide. Ballast from there makes you immune to the pull.
      transport:
        - Sail up the silver path on the water before it is rolled up for the night.
        - Throw a line round an old moon as it sets, and be towed in with it.
      perils:
        - text: A full moon slips its chocks
          first: A wedge the size of a house squeaks, and a rigger kicks it back in.
          sign: Hawsers are twanging, and a very large face has begun to turn.
          third: All the loose bolts in the yard are rolling the same way, and the werewolves have gone full wolf.
          doom: It rolls through the yard at walking pace, flattening sheds and collecting everything loose.
          aftermath: A moon is loose in {place}, wearing several sheds. The shifts are arranged round its orbit.
        - text: An ocean comes for its moon
          first: There is salt on the air, and a gull where no gull should be.
          sign: Puddles are gathering at the gate, all leaning inwards.
          third: Surf is knocking at the gate, with a wreath.
          doom: A bereaved sea pours in and heaps itself round the hulk, drowning every gantry on that side.
          aftermath: The ocean will not leave {place}. It stands round its moon in a heap, and the riggers go to work by boat.
        - text: The eclipse store is breached
          first: Your shadow has a bite out of it.
          sign: Slices of dark are leaking under a shed door.
          third: The birds have gone to bed three times since you came in.
          doom: Total darkness sweeps the yard every other minute, and the guard wolves howl your position.
          aftermath: Loose eclipses have spread from {place}, and several prophets have been made to look very good.

      site: the Second-Hand Moon
      site_about: a small moon on the slipway, hollowed out and refitted to fly again
      tags: [heights]
      form: aircraft
      shape: hull
      entrances: [Waning gangway, Crane hook, Cheese working]
      rooms: [Crater lock, Sea of Refreshments, Honeymoon suite, Face gallery, Phase room, Riggers’ mess, Ballast hold, Moonshine tanks, Far side]
      key:
        - {room: Crater lock, kind: hall, size: medium, level: 0, zone: public,
           text: "Guests get iron overshoes. Without them, a good jump takes you the length of the deck."}
        - {room: Sea of Refreshments, kind: bar, size: large, level: 0, zone: public, feature: fountain,
           text: "The punch leans towards any moon chip in the room. That is how pockets are searched."}
        - {room: Honeymoon suite, kind: bedroom, size: medium, level: 1, zone: public,
           text: "The fumes were never got out. Two minutes here and anyone tells you everything."}
        - {room: Face gallery, kind: gallery, size: medium, level: 0, zone: public, feature: telescope,
           text: "The eyes are windows. Levers work the expression, which the whole yard takes as orders."}
        - {room: Phase room, kind: control, size: small, level: 1, zone: staff, feature: wheel,
           text: "Turn the wheel and part of the moon wanes away, walls included, until it is turned back."}
        - {room: Riggers’ mess, kind: dormitory, size: medium, level: 0, zone: staff,
           text: "The werewolves are people at new moon and wolves at full. At half they will chase a ball and discuss it."}
        - {room: Ballast hold, kind: store, size: large, level: -1, zone: staff, feature: crates,
           text: "Loose chips by the sack. A pocketful leads water about, and a sackful makes you the floor."}
        - {room: Moonshine tanks, kind: plant, size: medium, level: -1, zone: staff, feature: tank,
           text: "Liquid moonlight. Whatever is splashed with it looks beautiful, and rather far away."}
        - {room: Far side, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Always turns away from whoever approaches. It cannot face away from two people at once."}
      ways:
        - {way: Waning gangway, kind: door, room: Crater lock,
           text: "Full width on the hour, and a sliver by half past."}
        - {way: Crane hook, kind: roof, room: Phase room,
           text: "Spare craters are swung aboard, stacked like bowls."}
        - {way: Cheese working, kind: tunnel, hidden: true, room: Ballast hold,
           text: "Mice have been at the keel, and the foreman has hushed it up."}
      odd_way: lava tube
      aide_room: Phase room
      wild_room: Sea of Refreshments

      event: The Launch
      occasion: Tonight {faction} launches a moon of its own, with {claim} aboard. It will rise over a private world, and never set.
      pass: Admit one to the launch. Guests are asked not to howl, orbit or chip bits off.
      timetable:
        - when: Phase trials
          text: "{Surname} runs the moon from new to full. Each room vanishes for a minute, and the riggers change twice."
          room: Phase room
        - when: The naming
          text: "{Surname} swings a bottle, which goes into orbit. Every guard is sent to catch it."
          room: Face gallery
        - when: Chocks away
          text: Guests are shown ashore and the ballast is checked. The dock water climbs the slip in a column.
          room: Ballast hold
      last_when: Moonrise
      endgames:
        - text: The moon goes up the slip and keeps going. By supper it is a quarter of a million miles off.
          deadline: The last gangway comes in at moonrise.
          room: Phase room
      insider:
        text: the old man in this moon, kept on as caretaker with his dog
        wants: To go back to the world he used to shine on, where someone waved.
        knows: The Far side can’t tell a dog from a person.
        voice: Beams, and slowly turns away as he talks.
        room: Face gallery
      person_lead:
        text: "{Insider} and the dog can corner {strongroom} between them. They will, for a promise of passage home."
        clue: a notice to quit
        form: letter
        reads: "To {insider}, sitting tenant / You leave at the launch. Take the thorn bush. / And stop rounding up {strongroom} with that animal. It is not a sheep."
        room: Sea of Refreshments
      building_lead:
        text: From {oddroom} to {vault} runs {odd}, which is flooded. A pocketful of moon would lead the water out.
        clue: a breaker’s survey
        form: plan
        reads: "ONE MOON, some wear / Craters: 212, two cracked / Shaded blue: {odd}, {oddroom} to {vault} / Full of old tide. Keep chips away from it."
        room: Crater lock
      lockdown: The moon is turned to full. Every rigger aboard is a wolf, and has your scent.
      getaways:
        - exit: Waning gangway
          text: Kick off the overshoes, and take {load} down the gangway and on to {ship} in three bounds.
          snag: Gravel goes into orbit round you, and rattles.
        - exit: Crane hook
          text: Hide {load} in a stack of craters, and have the crane swing you over to {ship}.
          snag: Halfway, a bigger moon goes by and becomes down.
        - exit: Cheese working
          text: Leave by the keel with {load} and a sack of chips, and let the tide bring {ship} to you.
          snag: It brings all the other ships too.
      caught: "{Chief} sews a moon chip into each of your coats. Twice a day, wherever you are, the nearest water comes to find you."
