format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Tain
      about: the plane behind all mirrors, where reflections wait between jobs
      law: Move a reflection here and its owner, if facing a mirror, has to follow suit.
      sights:
        - a sky of bright windows full of chins
        - a barber’s shop repeating to the horizon
        - bent old hands who work the backs of spoons
        - idle doubles of vampires, playing cards
      hazards:
        - Left and right have swapped, and so has the thread of every screw.
        - Rooms exist only as far as a mirror can see them. Round the corner is a drop.
        - Your own reflections live here, and have some remarks to make about the hours.
        - The path is the underside of a pond, and somebody is skimming stones.
      invade:
        - One prime world never invented the mirror. Its people have no doubles here to see them coming.
        - A mortal world of still salt lakes makes one looking glass a thousand miles wide. Nobody can guard it all.
      transport:
        - Capsize in a dead calm, briskly, and change places with the ship underneath.
        - Hang two mirrors face to face across a canal and take the seventh turning.
      perils:
        - text: The crack spreads
          first: There is a small, sharp tick, and one window in the sky has a chip in it.
          sign: A bright hairline is crossing the sky with a sound like ice.
          third: Your companions’ top halves are an inch to the left of their legs.
          doom: The place breaks into seven shards, each holding a copy of the prize. Just one has a back to it.
          aftermath: There are seven of {place} now, each blaming the others, and seven years of bad luck to share out.
        - text: Somebody runs a bath
          first: Pipes knock behind the sky, and someone starts to sing.
          sign: The edges of things are going soft and damp.
          third: Drops are running down the view, and a huge finger draws a face on it.
          doom: The world steams up. You can see only where someone has wiped, and they can see you.
          aftermath: "{Place} has never quite cleared, and people on a dozen worlds think that they look rather well."
        - text: A hall of mirrors opens for a ball
          first: A boy runs past with four hundred pairs of gloves.
          sign: Call boards clatter, and reflections run past pulling on gloves.
          third: An orchestra tunes up, backwards, and a dresser is measuring you for a gown.
          doom: Every spare body is drafted. You must mimic a dancer each, and can talk only as you pass.
          aftermath: The ball went on for days. The reflections of {place} are worn out, and running a second behind their owners.

      site: the Anna Otto
      site_about: the reflection of an ocean liner, hanging keel to keel beneath the real one
      tags: [deep water]
      form: ship
      shape: hull
      entrances: [Rippling gangway, Polished porthole, Puddle in the bilge]
      rooms: [Backward foyer, Mirrored saloon, Endless barber’s, Vampires’ card room, Call room, Spoon deck, Dressing cabin, Purser’s half office, Blind corner]
      key:
        - {room: Backward foyer, kind: hall, size: large, level: 0, zone: public,
           text: "All signs and handles are reversed. Anyone who offers a right hand is known for an original."}
        - {room: Mirrored saloon, kind: ballroom, size: large, level: 0, zone: public, feature: piano,
           text: "The real passengers show overhead. Trip a reflection here, and its owner goes down too."}
        - {room: Endless barber’s, kind: shop, size: small, level: 0, zone: public,
           text: "Two mirrors make it go on for ever. Nobody has searched beyond the ninth chair."}
        - {room: Vampires’ card room, kind: casino, size: medium, level: 1, zone: public, feature: table,
           text: "Doubles with no work to go to. They know the whole ship, and would love an errand."}
        - {room: Call room, kind: control, size: small, level: 1, zone: staff, feature: screen,
           text: "A board shows who is nearing a mirror. Ring a bell, and that reflection must run to its post."}
        - {room: Spoon deck, kind: kitchen, size: medium, level: -1, zone: staff,
           text: "Crew who work the cutlery, bent and upside down. A spoon held up makes you the same, and tiny."}
        - {room: Dressing cabin, kind: bedroom, size: small, level: 1, zone: staff,
           text: "{Surname}’s reflection waits here. Lift its arm while {surname} is at a mirror, and both arms rise."}
        - {room: Purser’s half office, kind: office, size: small, level: 0, zone: staff,
           text: "Only the part in the mirror exists. Turn the hand glass and there is a floor, or there isn’t."}
        - {room: Blind corner, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "No mirror faces it, so it is not there. {Chief} brings a shaving glass when it is wanted."}
      ways:
        - {way: Rippling gangway, kind: door, room: Backward foyer,
           text: "Board in step with someone on the real one, and do as they do."}
        - {way: Polished porthole, kind: window, room: Endless barber’s,
           text: "Wide open for as long as a steward keeps rubbing the real one."}
        - {way: Puddle in the bilge, kind: water, hidden: true, room: Spoon deck,
           text: "Comes up in any puddle on the quay. Mind the feet."}
      odd_way: strip of bevel
      aide_room: Purser’s half office
      wild_room: Vampires’ card room

      event: The Sailing
      occasion: A liner sails at midnight, and her wake will break up her reflection. In that reflection {faction} keeps {claim}.
      pass: Admit one likeness. Read this in a mirror. Passengers must match their owners at all times.
      timetable:
        - when: Dressing for dinner
          text: Every reflection aboard is called to a mirror. {Surname} spends ten minutes at one, doing up a collar.
          room: Dressing cabin
        - when: The farewell waltz
          text: All must copy the dancers overhead. {Surname}, who has no need to, strolls among them counting heads.
          room: Mirrored saloon
        - when: Engines
          text: The first ripples arrive. Walls wobble and part, and {surname} takes a glass down to check {strongroom}.
          room: Blind corner
      last_when: Casting off
      endgames:
        - text: The ship breaks into ten thousand glints. She will come together in some other calm, on some other world.
          deadline: It will hold together until she casts off.
          room: Call room
      insider:
        text: the reflection of a steward, who does all the same work and gets no tips
        wants: To change places with the original for one shore leave.
        knows: Any shine will bring back the Blind corner, even a well-kept boot.
        voice: Copies your posture, and apologises for it.
        room: Endless barber’s
      person_lead:
        text: "{Insider} carries a silver tray past {strongroom} every hour. Tilted, it would make the room exist for as long as you liked."
        clue: a warning about a tray
        form: note
        reads: "STEWARDS / Trays are to be carried FACE DOWN on the lower deck. / {Insider} has now caused {strongroom} twice, and does not seem sorry."
        room: Vampires’ card room
      building_lead:
        text: At the edge of the big mirror, {odd} shows {oddroom} and {vault} side by side. It is one step, and leaves you rainbow-edged.
        clue: a glazier’s bill
        form: receipt
        reads: "TO ONE MIRROR, with fancy edge / Note: {odd} puts {oddroom} next to {vault}. / This is not a fault. / To grinding it off: declined, too dear"
        room: Backward foyer
      lockdown: Dust sheets go over the real ship’s mirrors. Room after room stops being there.
      getaways:
        - exit: Rippling gangway
          text: Find a real porter going ashore, and copy him down the gangway with {load}, to {ship}.
          snag: He has forgotten something, and turns back.
        - exit: Polished porthole
          text: Pass {load} through the porthole, and cross by the shop windows to the brasswork of {ship}.
          snag: The steward is nearly satisfied with the shine.
        - exit: Puddle in the bilge
          text: Dive through the puddle with {load}, and come up on the quay beside {ship}.
          snag: Your reflections have come too, and want a share.
      caught: "{Chief} puts you to work in a fairground mirror. You are released at the end of the summer, some tall and some wide."
