format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Thunder Pastures
      about: a plane of cloud ranches where storms are raised for export
      law: Weather here comes to whoever last fed it, and it will do anything for salt.
      sights:
        - young squalls butting a fence
        - a prize hurricane wearing a rosette
        - drovers with their hair permanently on end
        - rainbows hung up in a shed to cure
      hazards:
        - The white cloud bears your weight and the off-white does not.
        - You have built up such a charge that the next thing you touch will know about it.
        - A small drizzle has taken to you and follows overhead wherever you hide.
        - The short way is through the paddock of a stud tornado.
      invade:
        - One desert prime world has been owed rain for a century. Come as its bailiffs and every gate must open.
        - A mortal world’s peaks are so tall that they poke through the pasture. You can walk up inside the fence.
      transport:
        - Fly a kite from the masthead in a gale and let it reel you in.
        - Follow a spent storm home. It knows the way and has its own flap in the gate.
      perils:
        - text: The herd stampedes
          first: The squalls have stopped grazing, and one is pawing the ground.
          sign: Every anvil-headed cloud has turned to face the same way.
          third: Hail is bouncing out of the troughs, and the drovers have climbed the windmill.
          doom: Four hundred storms come through at a gallop, carrying off the fences and whatever you had moored.
          aftermath: The herds of {place} are scattered over nine worlds, and one desert is having a very surprising year.
        - text: The field is sold as rain
          first: A farmer from somewhere dry is prodding the field and haggling.
          sign: The ground darkens underfoot and starts to drip.
          third: You are in up to the shins, and can see a cricket match being abandoned below.
          doom: The land pours away on to some other world, leaving scraps of cloud a long jump apart.
          aftermath: The best grazing in {place} is now a river somewhere else. The ranchers are waiting for it to evaporate home.
        - text: The fog gets out
          first: A ranch hand is walking about with an empty halter, calling softly.
          sign: A gate is swinging, and you cannot see your own feet.
          third: The barn has gone, and something damp is licking your ear.
          doom: Nobody can see past an elbow. Voices arrive from the wrong side, and friends get swapped.
          aftermath: The fog has gone wild in {place}. People have been going home to the wrong ranches, and some have stayed.

      site: the Lazy Isobar
      site_about: a storm ranch with a rodeo ring, and lightning conductors on the chairs
      tags: [heights]
      form: compound
      shape: court
      entrances: [Ranch gate, Storm flap, Off-white patch]
      rooms: [Earthing porch, Rodeo ring, Chuck wagon, Rainbow shed, Squall nursery, Stud paddock, Tack room, Foreman’s lookout, Salt lick]
      key:
        - {room: Earthing porch, kind: hall, size: medium, level: 0, zone: public,
           text: "Everyone grips the brass rail to discharge. Skip it, and your next handshake fells someone."}
        - {room: Rodeo ring, kind: yard, size: huge, level: 0, zone: public, feature: ring,
           text: "Stay on a storm for eight seconds and you may ask the owner for anything in the yard."}
        - {room: Chuck wagon, kind: dining, size: medium, level: 0, zone: public, feature: fire,
           text: "No salt is served. The cook keeps a private twist of it, and is followed about by a breeze."}
        - {room: Rainbow shed, kind: gallery, size: medium, level: 0, zone: public,
           text: "Cured ones are stiff enough to walk on, and reach any roof on the ranch."}
        - {room: Squall nursery, kind: stable, size: medium, level: 0, zone: staff, feature: cage,
           text: "A dozen, knee high. Feed one and it is yours, to blow out lamps or soak a sentry."}
        - {room: Stud paddock, kind: garden, size: large, level: 0, zone: staff,
           text: "Old Widowmaker, a hurricane. It is calm in the middle, and can be steered from there."}
        - {room: Tack room, kind: workshop, size: small, level: 0, zone: staff,
           text: "Rubber chaps, kite-string lassos, and a pot of whitewash that makes bad cloud look sound."}
        - {room: Foreman’s lookout, kind: office, size: small, level: 1, zone: staff, feature: telescope,
           text: "The feed book shows who last fed each storm, and so who can call it off."}
        - {room: Salt lick, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Two tons of salt, and the valuables. A thunderhead lies across the door and knows only {surname}."}
      ways:
        - {way: Ranch gate, kind: gate, room: Earthing porch,
           text: "Hands check pockets for crisps, anchovies and recent tears."}
        - {way: Storm flap, kind: hatch, room: Squall nursery,
           text: "Spent weather comes home by it. Look wet and exhausted."}
        - {way: Off-white patch, kind: tunnel, hidden: true, room: Tack room,
           text: "A soft place in the floor, with a mile of sky underneath."}
      odd_way: downdraught
      aide_room: Foreman’s lookout
      wild_room: Chuck wagon

      event: The Big Rodeo
      occasion: After tonight’s rodeo, {faction} drives its herd to the far pastures. The whole ranch goes too, and with it {claim}.
      pass: Admit one. No salt, kites or umbrellas. Riders are returned to wherever they land.
      timetable:
        - when: Calf roping
          text: Anyone may enter. {Surname} judges, and the winner gets supper and a tour of the ranch.
          room: Rodeo ring
        - when: Feeding time
          text: "{Surname} opens {strongroom} and sends out the buckets. Each storm will follow whoever carries its own."
          room: Salt lick
        - when: Hitching up
          text: Every hand is needed to harness Old Widowmaker to the ranch. The other pens are left on the latch.
          room: Stud paddock
      last_when: Move ’em out
      endgames:
        - text: The hurricane takes the strain. The ranch leaves at two hundred miles an hour, inside its own weather.
          deadline: They move out as soon as the hurricane is in harness.
          room: Foreman’s lookout
      insider:
        text: a rodeo clown, struck by lightning forty times and paid for none
        wants: To buy Mizzle, an old drizzle that is going for dew tomorrow.
        knows: The thunderhead has not been fed today, to keep it keen.
        voice: Counts to five after anything bright.
        room: Tack room
      person_lead:
        text: "{Insider} can draw any storm off for a minute, even the one at {strongroom}. The price is one elderly drizzle, stolen."
        clue: a rodeo bill, written over
        form: clipping
        reads: "SEE {insider} TEASE THE THUNDERHEAD FROM {strongroom}! / Also for sale: Mizzle, aged, suit dew / In pencil: “Not while I can walk.”"
        room: Earthing porch
      building_lead:
        text: A tame wind, {odd} blows from {oddroom} to {vault} all day. It will take a passenger for a pinch of salt.
        clue: a page of the feed book
        form: rota
        reads: "FEEDS / Squalls: a spoon each / Widowmaker: one sack, thrown / For {odd}: one pinch, in {oddroom}. Stand clear or you’ll be in {vault}."
        room: Chuck wagon
      lockdown: The yearling storms are turned loose in the yard. Anything upright is struck.
      getaways:
        - exit: Ranch gate
          text: Ride a bronco out of the ring with {load} across the saddle, and jump off over {ship}.
          snag: Eight seconds is the record, and it is a twelve-second trip.
        - exit: Storm flap
          text: Feed a squall, put {load} on its back, and let it trot after you to {ship}.
          snag: Its mother wants to know where it is going.
        - exit: Off-white patch
          text: Drop through the patch with {load}, and slide down a rainbow to {ship}.
          snag: That one was not fully cured.
      caught: "{Chief} ropes you to the barn roof as lightning conductors. You are let go after the season, and stick to curtains for a year."
