format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Dunreigning
      about: a quiet district of bungalows for gods whose worshippers have moved on
      law: One sincere prayer gets one small miracle, strictly within the god’s old line of work.
      sights:
        - a war god clipping a hedge to the ground
        - a chariot of the sun under a tarpaulin
        - burnt offerings left out with the milk
        - a bowls match that is causing eclipses
      hazards:
        - Behind every net curtain is somebody who used to be all-seeing.
        - Step on the grass and you are turned into a laurel for a quarter of an hour.
        - A lonely creator wants to show you pictures of every species, in order.
        - A trickster has had nothing to do for an age except adjust the street signs.
      invade:
        - One prime world never thought of gods. Its people are invisible to them, apart from the hats.
        - A mortal village still keeps all the old feasts by mistake. Arrive with its outing and be treated like royalty.
      transport:
        - Take over the round of the barge that delivers ambrosia on wheels.
        - Swear by someone nobody has sworn by in centuries, and be fetched in for tea.
      perils:
        - text: Somebody makes a comeback
          first: A neighbour has been seen jogging, and trying on an old thunderbolt.
          sign: One bungalow has grown a column, and its gnomes are chanting.
          third: There are pilgrims in the cul-de-sac, and the bird bath has started to prophesy.
          doom: A god is back in business, and starts issuing commandments against whatever you are doing.
          aftermath: "{Place} has a working god again, and the neighbours have complained about the parking."
        - text: The hedge dispute turns epic
          first: A clipping falls on the wrong side of a hedge, and is handed back.
          sign: Two neighbours are being very polite, and it has begun to hail frogs.
          third: One lawn has a volcano on it, and the other is filling with animals in pairs.
          doom: Flood meets fire along the property line, which runs between you and the way out.
          aftermath: A chasm runs through {place}, exactly on the boundary. Both sides say that it is six inches out.
        - text: You are chosen
          first: A shrub catches fire as you pass, and clears its throat.
          sign: A shaft of light keeps trying to land on one of you.
          third: Doves keep landing on the same one of you, and somebody has brought tablets.
          doom: One of you becomes a prophet, with a halo, a carrying voice and a proud god tagging along.
          aftermath: A god in {place} keeps your picture on the sideboard, and sends a plague when you don’t write.

      site: the Elysian Bowls Club
      site_about: a clubhouse and green where retired gods keep an eye on each other
      tags: [religion]
      form: compound
      shape: ell
      entrances: [Pearly wicket, Ambrosia hatch, Gap in the hedge]
      rooms: [Club porch, Bowling green, Ambrosia tea room, Snooze lounge, Attribute lockers, Mower shed, Committee room, Secretary’s office, Trophy cupboard]
      key:
        - {room: Club porch, kind: hall, size: medium, level: 0, zone: public,
           text: "The god of thresholds does the door. Pray, and mean it, and any one door will be unlocked."}
        - {room: Bowling green, kind: garden, size: huge, level: 0, zone: public,
           text: "The woods are planets. Step on the grass and you are a laurel for a quarter of an hour."}
        - {room: Ambrosia tea room, kind: dining, size: medium, level: 0, zone: public,
           text: "The harvest goddess does the scones. One prayer gets a field of barley, anywhere, head high."}
        - {room: Snooze lounge, kind: lounge, size: medium, level: 0, zone: public, feature: fire,
           text: "The god of sleep is in the big chair. He can still manage one guard, or two small ones."}
        - {room: Attribute lockers, kind: gym, size: small, level: 0, zone: staff,
           text: "Winged sandals, a helmet of darkness, a hammer. All are perished, and good for one use."}
        - {room: Mower shed, kind: garage, size: medium, level: 0, zone: staff, feature: car,
           text: "The sun’s chariot, used for the verges. Lift the tarpaulin and it is noon."}
        - {room: Committee room, kind: meeting, size: medium, level: 0, zone: staff, feature: table,
           text: "The minutes are holy writ. Whatever is added under Any Other Business comes to pass."}
        - {room: Secretary’s office, kind: office, size: small, level: 0, zone: staff,
           text: "Lists who was god of what. There is one for small keys, who has never had a prayer."}
        - {room: Trophy cupboard, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "A three-headed dog lies against it. Two heads are deaf, and the third wants a walk."}
      ways:
        - {way: Pearly wicket, kind: gate, room: Club porch,
           text: "Members and worshippers only. You must say whose you are."}
        - {way: Ambrosia hatch, kind: hatch, room: Ambrosia tea room,
           text: "Meals come on wheels at six, and the driver is never looked at."}
        - {way: Gap in the hedge, kind: tunnel, hidden: true, room: Mower shed,
           text: "The trickster’s short cut. The signs in it all point the wrong way."}
      odd_way: disused underworld
      aide_room: Secretary’s office
      wild_room: Ambrosia tea room

      event: The Annual Meeting
      occasion: Tonight {faction} joins the Neighbourhood Watch. From then on, forty all-seeing pensioners will be minding {claim}.
      pass: Admit one mortal. Flat shoes. Do not look directly at the committee.
      timetable:
        - when: The last end
          text: "{Surname} plays the club captain, and is trying to lose. Each good shot causes a minute’s eclipse."
          room: Bowling green
        - when: Tea and offerings
          text: "{Surname} goes round with burnt ox. Any god who is missed out will help anybody, from spite."
          room: Ambrosia tea room
        - when: Apologies for absence
          text: The gods file in, and leave their spectacles in the lockers. They take an age over last year’s flood.
          room: Committee room
      last_when: The show of hands
      endgames:
        - text: Carried, some voting with six arms. Every net curtain in the district turns towards {vault}.
          deadline: The vote is the last item on the agenda.
          room: Committee room
      insider:
        text: the god of a river that is now a drain, and does the washing-up
        wants: One worshipper. Weekends would do.
        knows: A prayer counts as sincere if you are frightened enough.
        voice: Starts in a voice of thunder, and ends in a gurgle.
        room: Ambrosia tea room
      person_lead:
        text: "{Insider} walks the dog from {strongroom}, and would take it the long way round for anyone who builds a very small shrine."
        clue: the dog-walking list
        form: rota
        reads: "WALKIES, from {strongroom} / Monday to Sunday: {insider} / “I had nine temples once. Would it kill somebody to light a candle?”"
        room: Club porch
      building_lead:
        text: A member brought {odd} along on retiring, and it runs from {oddroom} to {vault}. It lets you through if you don’t look back.
        clue: a complaint to the committee
        form: letter
        reads: "Dear Secretary, / Must he keep {odd} under {oddroom}? I went down for a deckchair and came up in {vault}. My wife looked round, and is still there."
        room: Snooze lounge
      lockdown: "{Chief} prays, sincerely, to the god of shut gates, who is thrilled to be asked."
      getaways:
        - exit: Pearly wicket
          text: Carry {load} out as an offering, with hymns, in a procession that ends at {ship}.
          snag: A god assumes that the offering is for him, and follows.
        - exit: Ambrosia hatch
          text: Put {load} on the empty dinner trolley, and pray to a wind for a push to {ship}.
          snag: It was the god of a different wind.
        - exit: Gap in the hedge
          text: Drive the sun through the hedge with {load} behind, and set beside {ship}.
          snag: It is dawn wherever you go, and everybody gets up.
      caught: "{Chief} lets the committee think of something. You roll the heavy roller up the green, and each time it reaches the top it rolls back."
