format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Wings
      about: the plane behind the scenes, where other worlds’ sunsets are painted
      law: Anyone dressed in black and carrying one end of something is invisible.
      sights:
        - spare mountains stacked face to the wall
        - a comet waiting for its cue, eating a bun
        - next spring, on a rail, in dust sheets
        - understudies for every living monarch
      hazards:
        - Half the doors are painted on, and the real ones are painted to match.
        - One of these ropes opens the hatch. The rest work the weather of inhabited worlds.
        - A prompter follows you about, loudly supplying the line you were avoiding.
        - A wrong turn puts you on stage, in the middle of somebody’s actual coronation.
      invade:
        - One prime world is so cheaply made that its horizon does not meet. You can slip through the gap in single file.
        - A mortal world with hourly eclipses keeps the stagehands frantic. Come through it and no one has time to ask.
      transport:
        - Sail into the sunset, then turn sharp left before it is taken down.
        - Moor on the chalk cross in the outer harbour and wait for the trapdoor.
      perils:
        - text: The scene changes
          first: Somebody is going round chalking numbers on the backs of the walls.
          sign: A voice calls five minutes, and people start taking hold of the walls.
          third: The brakes come off the floor, and a forest is waiting in the corridor.
          doom: The rooms are wheeled off in different directions, each with one of you in it.
          aftermath: The sets in {place} went back in the wrong order. One world has a sea in its parliament, and likes it.
        - text: Your understudies go on
          first: A stranger asks how you pronounce your name, and whether you are feeling well.
          sign: Somebody in your coat is in the corner, practising your walk.
          third: A notice goes up regretting that you are indisposed.
          doom: Keen doubles take over your parts, and play them much louder and with no sense of secrecy.
          aftermath: Your understudies got better notices than you, and are touring {place} with the story of this job.
        - text: The spotlight finds you
          first: High up, somebody takes the cover off something and swears at the heat.
          sign: A disc of noon is sliding about the floor, searching.
          third: The disc has found one of your boots, and a distant audience says “Ooh”.
          doom: A spare sun follows one of you everywhere, and an entire world can watch what happens in it.
          aftermath: A whole world saw what you did in {place}, and has founded a religion on the part where you tripped.

      site: Number Nine Fly Tower
      site_about: the rope-hung tower that works the sky of one small, long-running world
      tags: [heights]
      form: tower
      shape: block
      entrances: [Stage door, Scenery doors, Gap in the sky]
      rooms: [Stage door lobby, Green room, Wardrobe, Sunset dock, Prompt corner, Fly floor, Thunder loft, Trap room, Property cage]
      key:
        - {room: Stage door lobby, kind: hall, size: medium, level: 0, zone: public,
           text: "The keeper signs in everyone visible. A ladder leans here, and has two ends."}
        - {room: Green room, kind: lounge, size: medium, level: 0, zone: public,
           text: "Understudy monarchs wait and knit. One also covers {surname}, and is word perfect."}
        - {room: Wardrobe, kind: laundry, size: medium, level: 1, zone: public,
           text: "Any costume for the asking, except blacks. Those are counted, and drying on the top rail."}
        - {room: Sunset dock, kind: studio, size: large, level: 0, zone: staff,
           text: "The last sunset, still wet. A bucket of its leftover night will black a whole outfit."}
        - {room: Prompt corner, kind: control, size: small, level: 1, zone: staff,
           text: "The book has tonight’s every line. Pencil in a cue and the stagehands will carry it out."}
        - {room: Fly floor, kind: plant, size: large, level: 2, zone: staff, feature: wheel,
           text: "Ropes marked Rain, Dawn and Comet. Take hold of any and its sandbag whisks you up or down."}
        - {room: Thunder loft, kind: workshop, size: small, level: 2, zone: staff,
           text: "A tin sheet and a cannonball. Everyone is trained to freeze and count ten after it."}
        - {room: Trap room, kind: store, size: medium, level: -1, zone: staff, feature: machine,
           text: "The demon’s lift fires one passenger into any room above, with red smoke."}
        - {room: Property cage, kind: vault, size: small, level: 1, zone: secure, feature: cage,
           text: "All the real things are kept here. Its guard has stage fright, and is rigid if applauded."}
      ways:
        - {way: Stage door, kind: door, room: Stage door lobby,
           text: "Admirers queue with flowers. Flowers are always let in."}
        - {way: Scenery doors, kind: gate, room: Sunset dock,
           text: "Sixty feet high. Mountains go through, with a hand at each end."}
        - {way: Gap in the sky, kind: window, hidden: true, room: Fly floor,
           text: "A tear behind the evening star, over a real and surprised town."}
      odd_way: scenery slot
      aide_room: Prompt corner
      wild_room: Green room

      event: The Last Night
      occasion: A small world ends its run tonight. Its sets go into deep store, and {faction} has had {claim} listed among them.
      pass: Admit one, backstage. If you can see the world, the world can see you.
      timetable:
        - when: Beginners
          text: "{Surname} thanks the company. Stagehands put down what they carry to clap, and forty people appear."
          room: Green room
        - when: The last sunset
          text: It takes every hand on the ropes. {Surname} watches from the Prompt corner, and is seen to weep.
          room: Prompt corner
        - when: Curtain calls
          text: Rivers and mountains go on to bow. {Surname} opens {strongroom} to check the props back in.
          room: Property cage
      last_when: The strike
      endgames:
        - text: The tower is folded flat and stacked behind eleven thousand other worlds, face to the wall.
          deadline: The strike begins after the last curtain call.
          room: Sunset dock
      insider:
        text: a stagehand who has held one end of a plank for six years, unseen
        wants: To find out who has the other end, and whether they feel the same.
        knows: Both ends need not be held. A sandbag in a black hat will do.
        voice: A voice by your ear, saying “Mind your backs.”
        room: Sunset dock
      person_lead:
        text: "{Insider} goes in and out of {strongroom} unseen, and has room on the plank for more. First, deliver a love letter to its far end."
        clue: a letter tied to nothing visible
        form: letter
        reads: "To the Other End, / Six years, and I know you only by how you take corners. I shall be passing through {strongroom} as usual. Tug twice. / {Insider}"
        room: Wardrobe
      building_lead:
        text: Flats slide along {odd} from {oddroom} to {vault}. Stand sideways, painted as a tree, and you go on with the next cue.
        clue: a cue sheet
        form: rota
        reads: "CUE 88: Grove, from {oddroom} / by {odd} / to {vault} / We are three trees short. Use anything."
        room: Stage door lobby
      lockdown: The iron curtain drops and the house lights come up. Black is now the easiest colour to see.
      getaways:
        - exit: Stage door
          text: Put on blacks, take an end of {load} each, and walk out to {ship}.
          snag: Anyone without an end is in plain view, apparently talking to nobody.
        - exit: Scenery doors
          text: Lash {load} behind the sunset, and be wheeled off past {ship}.
          snag: It gets an encore.
        - exit: Gap in the sky
          text: Lower {load} through the sky on the comet’s rope, to {ship} in the harbour below.
          snag: The town takes it for an omen, and turns out with torches.
      caught: "{Chief} casts you as the back halves of a herd of cattle, on a world with a very long first act."
