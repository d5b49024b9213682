format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Dryfoot
      about: a smart district that sank a century ago and refuses to discuss it
      law: You can breathe here for as long as you do not acknowledge the water.
      sights:
        - gardeners watering the kelp
        - an octopus being addressed as a spaniel
        - tea poured with great speed and optimism
        - lead-hemmed gowns on the promenade
      hazards:
        - Swimming is thought vulgar, and brings a constable, walking very slowly.
        - A shark is in the hallway. The household calls it a draught.
        - Every whisper goes up in a bubble and is heard when it pops.
        - Anything wooden that you let go of heads for the ceiling and gives you away.
      invade:
        - One prime world is so arid that it has no word for water. Speak its language and you cannot slip up.
        - On a mortal world of pearl divers, anyone can hold a breath for ten minutes. Here that means free speech.
      transport:
        - Scuttle the ship over the bandstand while chatting about something else.
        - Take the number nine tram and stay in your seat when it goes down the slipway.
      perils:
        - text: Somebody says it out loud
          first: A child asks why the cat has gills, and is sent to bed.
          sign: A tactless visitor keeps starting sentences with “But surely”.
          third: The visitor has got as far as “we’re all under”, and people are coughing loudly.
          doom: The whole street notices the water. You, the guards and the residents must share the air in one attic.
          aftermath: One street in {place} has admitted it, and lives in diving helmets. The others do not call.
        - text: The trawlers pass over
          first: A long shadow crosses the lawn, and someone says that it looks like rain.
          sign: Chimney pots are being plucked off, one row at a time.
          third: A weighted rope is coming up the avenue, with the bandstand in it.
          doom: A net takes up the garden party, the guards and one of you, and starts slowly for the surface.
          aftermath: The best families of {place} were sold by the pound at a fish market, and describe it as a tour abroad.
        - text: The lowest tide in a century
          first: The light is unusually good, and your ears keep popping.
          sign: The weathervanes are sticking out into something thin and bright.
          third: The surface has reached the bedroom windows, and the upstairs maid is dripping.
          doom: The water leaves. All that floated comes crashing down, and the residents deny that too.
          aftermath: "{Place} spent a day in the air and smelt dreadful. It is back under, and nobody has been anywhere."

      site: the Laurels
      site_about: a villa in nine fathoms, on the edge of a trench that it calls the ha-ha
      tags: [deep water]
      form: building
      shape: ell
      entrances: [Carriage sweep, Chimney, Ha-ha steps]
      rooms: [Dry hall, Kelp lawn, Drawing room, Conservatory, Spaniel’s basket, Boot room, Morning room, Attic, Airing room]
      key:
        - {room: Dry hall, kind: hall, size: medium, level: 0, zone: public,
           text: "A footman takes your umbrella and asks if it is fine out. Answer with care."}
        - {room: Kelp lawn, kind: garden, size: large, level: 0, zone: public, feature: fountain,
           text: "Croquet, very slowly. Get a guard to say “wet”, and he must leave at once for the surface."}
        - {room: Drawing room, kind: lounge, size: large, level: 0, zone: public, feature: piano,
           text: "The shark is called a draught. Everyone gets up and changes rooms when it is felt."}
        - {room: Conservatory, kind: greenhouse, size: medium, level: 0, zone: public,
           text: "Whispers collect under the glass, in bubbles. Pop one and hear what {surname} said at lunch."}
        - {room: Spaniel’s basket, kind: stable, size: small, level: 0, zone: staff,
           text: "The octopus can open any jar or lock, and will if called a good dog."}
        - {room: Boot room, kind: closet, size: small, level: 0, zone: staff,
           text: "Lead hems and insoles. Without them you drift to the ceiling, where it is rude to look."}
        - {room: Morning room, kind: office, size: small, level: 1, zone: staff,
           text: "{Aide} writes letters, which dissolve. Nobody can say so, so any order might have been sent."}
        - {room: Attic, kind: store, size: medium, level: 2, zone: staff, feature: crates,
           text: "Holds the only air, and all the wooden furniture. Here you can speak frankly."}
        - {room: Airing room, kind: vault, size: small, level: 1, zone: secure, feature: safe,
           text: "Its door is held shut by the weight of something unmentionable. Opening the tap would even it out."}
      ways:
        - {way: Carriage sweep, kind: door, room: Dry hall,
           text: "Walk. The household is not at home to anyone who kicks off from the ground."}
        - {way: Chimney, kind: roof, room: Attic,
           text: "Unguarded, since nobody could get up there without swimming."}
        - {way: Ha-ha steps, kind: tunnel, hidden: true, room: Boot room,
           text: "Up the side of the trench, past things with lamps on their heads."}
      odd_way: ornamental drain
      aide_room: Morning room
      wild_room: Drawing room

      event: The Garden Party
      occasion: After tonight’s garden party, {faction} is “moving to the country”. Its villa is sliding into a trench, with {claim} inside.
      pass: At Home, six o’clock. Outdoors if it stays dry, which it will.
      timetable:
        - when: Croquet
          text: "{Surname} takes on all comers. The balls roll towards the trench, and the lawn is said to be fast."
          room: Kelp lawn
        - when: A slight draught
          text: Three sharks come in. {Surname} leads the guests from room to room, and the guards stand very still.
          room: Drawing room
        - when: Settling
          text: The house tilts ten degrees. {Surname} goes up to the Attic to scream, and comes down smiling.
          room: Attic
      last_when: The move
      endgames:
        - text: The villa tips over the edge with its lamps lit, and goes down seven miles, to the sound of a piano.
          deadline: The ground should last as long as the sandwiches.
          room: Dry hall
      insider:
        text: a plumber, called in a century ago about a damp patch
        wants: To tell somebody what the trouble is, and live.
        knows: You can say anything at all if you put “as it were” after it.
        voice: Draws breath through the teeth, and talks round it.
        room: Boot room
      person_lead:
        text: "{Insider} knows which tap frees the door of {strongroom}, but can’t explain without drowning. Get up to the Attic, or play charades."
        clue: a very careful estimate
        form: letter
        reads: "Dear {surname}, / The door of {strongroom} sticks owing to a difference in, let us say, atmosphere. Try the small tap. / {Insider}"
        room: Dry hall
      building_lead:
        text: A strong current runs through {odd}, from {oddroom} to {vault}. To guard it, someone would have to say what it is for.
        clue: a note to the housemaid
        form: note
        reads: "Kindly do not stand near {odd} in {oddroom}. / There is a breeze. / It has now blown three of you into {vault}, and a turbot."
        room: Conservatory
      lockdown: Guards go from guest to guest, holding up a fish and asking what it is.
      getaways:
        - exit: Carriage sweep
          text: Stroll down the drive with {load}, chatting about the drought, and take the tram up to {ship}.
          snag: The conductor asks why your hair is moving.
        - exit: Chimney
          text: Tie {load} to a wardrobe, and go up the chimney like a cork to {ship}.
          snag: There is a trawl between you and the surface.
        - exit: Ha-ha steps
          text: Take {load} down the steps, and have the spaniel tow you along the trench to {ship}.
          snag: It sees a cat, as it were.
      caught: "{Chief} asks what you are standing in until one of you says it. You are landed with the herring, and are not asked again."
