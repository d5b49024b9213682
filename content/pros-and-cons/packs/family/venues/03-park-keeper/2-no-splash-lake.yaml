format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: No-Splash Lake
        about: a boating park where nobody may row
        shape: ell
        entrances: [Lake gate, Reed bed, Stepping stones]
        rooms: [Ticket hut, Long jetty, Duck house, Lake café, Model boat pond, Loudspeaker box, Oar store, Drying room, Picnic deck]
        vault: Keeper’s cabin
        bay: Boathouse
        quarters: Scrubbing shed
        guards:
          - text: a warden who tells off ripples
            room: [Long jetty, Ticket hut]
          - text: a swan with a bad temper
            room: [Duck house, Model boat pond, Ticket hut]
          - text: a warden in waders, who can’t run
            room: prize
          - text: a lifeguard with nothing to do
            room: [Picnic deck, Loudspeaker box, Ticket hut]
        security:
          - text: floating bells all round the edge
            room: [Long jetty, Model boat pond, Ticket hut]
          - text: a fishing net, hung over the door
            room: prize
          - text: a dry floor that shows wet footprints
            room: prize
          - text: a splash meter with a hooter
            room: Ticket hut
        complications:
          - Your wellies fill up, and squelch.
          - Your life jacket puffs up by itself.
          - The ducks think that you have bread.
          - You are hooked by somebody’s fishing line.
          - The boat you are in was not tied up.
        breaks:
          - Mist rolls in off the lake.
          - A fish jumps, and the wardens rush to tell it off.
          - A guard drifts away in a boat with no oars.
          - The swan takes a dislike to {chief}.
          - A key floats by, on a cork.
        form: pier
        key:
          - {room: Ticket hut, kind: hall, size: medium, level: 0, zone: public,
             text: "Life jackets hang in rows. In one, every child looks the same."}
          - {room: Long jetty, kind: deck, size: large, level: 0, zone: public,
             text: "The third plank is a see-saw. The guards forget."}
          - {room: Duck house, kind: stable, size: small, level: 0, zone: public,
             text: "The ducks are bored and cross. They would love a job."}
          - {room: Lake café, kind: dining, size: medium, level: 0, zone: public,
             text: "The buns are rock hard. They make good doorstops."}
          - {room: Model boat pond, kind: water, size: medium, level: 0, zone: public, feature: boat,
             text: "The little boats can carry a note, or a key."}
          - {room: Loudspeaker box, kind: control, size: small, level: 0, zone: staff,
             text: "Call a boat’s number, and its guard must come in."}
          - {room: Oar store, kind: store, size: small, level: 0, zone: staff,
             text: "The oars have never been wet. They reach a long way."}
          - {room: Drying room, kind: laundry, size: small, level: 0, zone: staff,
             text: "Spare warden uniforms hang here, a bit shrunk."}
          - {room: Picnic deck, kind: deck, size: medium, level: 0, zone: public,
             text: "Picnics are banned, so the hampers are empty. You would fit."}
          - {room: Keeper’s cabin, kind: office, size: small, level: 0, zone: secure, feature: safe,
             text: "Rule books fill every shelf. The porthole does not shut."}
          - {room: Boathouse, kind: dock, size: large, level: 0, zone: secure, feature: boat,
             text: "A slipway runs into the lake, beside a wide flat raft."}
          - {room: Scrubbing shed, kind: workshop, size: medium, level: 0, zone: secure,
             text: "Buckets and soap are everywhere. The floor is very slippy."}
        ways:
          - {way: Lake gate, kind: gate, room: Ticket hut,
             text: "A warden checks that you are dry, going in and coming out."}
          - {way: Reed bed, kind: water, hidden: true, room: [Duck house, Model boat pond, Oar store],
             text: "The water is only up to your knees. It is very squelchy."}
          - {way: Stepping stones, kind: water, room: [Picnic deck, Oar store, Drying room],
             text: "They are marked “Do Not Step”."}
        odd_way: walkway under the planks
        aide_room: [Loudspeaker box, Lake café, Ticket hut]
        wild_room: [Duck house, Picnic deck, Ticket hut]
        event: The Silent Boat Parade
        occasion: Tonight is {surname}’s lantern parade. The whole town may watch, if it keeps quiet.
        pass: Admits one. No waving, cheering or dripping.
        cut: Cut to a flat, dark lake, and a sign saying “No Ripples”.
        timetable:
          - when: Jackets on
            text: "{Surname} straps every visitor into a huge life jacket."
            room: Ticket hut
          - when: Lanterns
            text: The big lights go off. {Surname} shushes the crowd, and the guards take to boats.
            room: [Long jetty, Picnic deck, Ticket hut]
          - when: The count
            text: "{Surname} goes to {vault}, to write down who coughed."
            room: prize
        last_when: Time’s up
        endgames:
          - for: [small]
            text: "{Surname} rows {prize} out to the island, where the swan nests."
            deadline: When time’s up, {prize} goes to Swan Island.
            room: prize
          - for: [large, beast]
            text: "{Surname} takes {prize} down the river on a barge."
            deadline: When time’s up, a barge will take {prize} away.
            room: Boathouse
          - for: [living]
            text: "{Surname} tells {prize} to wash every duck, daily, until autumn."
            deadline: When time’s up, {prize} gets a whole summer of duck washing.
            room: prize
          - for: [delivery, fixed]
            text: "{Surname} takes in the only plank to {vault}."
            deadline: When time’s up, the lake closes until spring.
            room: prize
        chief:
          text: a warden who thinks that this is the navy
          wants: To shout “All hands on deck!”
          knows: The net over {vault} is held up by one loop.
          voice: Says “Aye” and “Avast”, and gets seasick.
          room: [Long jetty, Ticket hut]
        insider:
          text: the boat painter, who longs to make a splash
          wants: To do one enormous jump into the lake.
          knows: A big splash would bring every warden to the same spot.
          voice: Drips paint, and gazes at the water.
          room: [Oar store, Drying room, Model boat pond, Ticket hut]
        person_lead:
          text: Give {insider} the courage to jump in. The splash will empty {vault} of guards.
          clue: a warning letter
          form: letter
          reads: Dear {insider}, / You were seen wearing armbands. / One splash, and I must send EVERY warden. / Even those at {vault}.
          room: [Lake café, Loudspeaker box, Ticket hut]
        building_lead:
          text: A low walkway runs under the planks, from {oddroom} to {vault}. The ducks use it.
          clue: a chart of duck movements
          form: plan
          reads: DUCK REPORT / Six went under {oddroom}. / Six came up in {vault}. / They were not even wet. How?
          room: [Duck house, Loudspeaker box, Ticket hut]
        search: "{Chief} calls in the boats by number, and counts the life jackets."
        lockdown: A chain goes across the Lake gate.
        getaways:
          - exit: Lake gate
            for: [small, living, delivery, fixed]
            text: Tiptoe out with {load}, behind a big lantern.
            snag: You have to pass the dryness check.
          - exit: Reed bed
            for: [small, delivery, fixed]
            text: Wade through the reeds with {load}.
            snag: The swan lives here.
          - exit: Stepping stones
            for: [small, living, delivery, fixed]
            text: Hop across the stones with {load}.
            snag: One stone is a turtle.
          - exit: Boathouse
            for: [small, large, living, beast, delivery, fixed]
            text: Float {load} away on the raft, as part of the parade.
            snag: The parade goes round in a circle.
          - exit: Ticket hut
            for: [large, beast]
            text: Hang lanterns on {load}, and say that you are leaving in disgrace.
            snag: "{Surname} comes over to add to the telling-off."
        troubles:
          - You are handed a lantern, and now everyone can see you.
          - You get the giggles in the silence.
          - "{Aide} puts you in a boat, and pushes it off."
          - Your life jacket is too wide for the door.
        caught: "{Surname} calls your grown-ups over the loudspeaker. You spend a week scrubbing what the ducks leave behind."
