format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Mislaid Isles
      about: a plane where everything that was here a moment ago washes up
      law: You can find anything here, so long as you are honestly looking for something else.
      sights:
        - dunes of single socks
        - a reef of spectacles, blinking in the surf
        - a lost legion running a beach café
        - trains of thought rusting in a siding
      hazards:
        - Put anything down and it is on the next island.
        - You reach the top of the path with no idea what you came up for.
        - Lost tempers roam the beach in packs, looking for someone to move into.
        - The gate has one lock and stands on a shingle bank of nine million keys.
      invade:
        - The people of one prime world label everything. Tagged by them, you are the only things here that stay put.
        - A whole mortal continent is about to be left off the map. Be standing on it, and you land with an army.
      transport:
        - Have somebody put your ship in a safe place where they will be sure to remember it.
        - Take a short cut recommended by a confident relative.
      perils:
        - text: Somebody remembers where it was
          first: Far overhead, someone asks where you last had it.
          sign: The ground flickers, and a huge voice mutters about coat pockets.
          third: Enormous cushions are being lifted off the horizon, one after another.
          doom: Half the island is found and vanishes, leaving open water in the middle of your plan.
          aftermath: Half of {place} turned up behind a sofa. The rest has put its chairs by the new cliff, and waits to be missed.
        - text: The umbrellas migrate
          first: One umbrella opens on the beach, sniffs the wind and shuts again.
          sign: Handles are twitching all along the cliffs.
          third: The sky darkens with black silk, and a straggler has a goat by the collar.
          doom: A million umbrellas take wing, hooking up anyone in the open and dropping them an isle away.
          aftermath: The people of {place} are all one island to the left, and have decided to keep each other’s houses.
        - text: You begin to count as lost
          first: A warden asks whether you are with anybody.
          sign: A small paper ticket has appeared on your wrist.
          third: Your names are being read over a loudhailer, with a description of your coats.
          doom: Wardens shelve you as unclaimed property. You may go about only with someone who signs for you.
          aftermath: There is a shelf in {place} with your outlines on it, and strangers keep writing in to claim you.

      site: the Safe Place
      site_about: the cave where everything ends up that was put somewhere sensible
      form: underground
      shape: block
      entrances: [Obvious door, Sofa crack, Wrong turning]
      rooms: [What-was-it hall, Sock grotto, Legion’s tea bar, Thought siding, Key shingle, Temper pound, Index room, Forgetting room, Back of the drawer]
      key:
        - {room: What-was-it hall, kind: hall, size: medium, level: 0, zone: public,
           text: "Everyone arriving forgets their errand, unless it is written on a hand. Guards’ hands make good reading."}
        - {room: Sock grotto, kind: gallery, size: large, level: 0, zone: public,
           text: "Drifts of them, deep enough to hide in. Hunt for a pair and you turn up anything else you need."}
        - {room: Legion’s tea bar, kind: bar, size: medium, level: 0, zone: public,
           text: "Run by the lost Ninth. They will follow anybody who sounds sure of the way home."}
        - {room: Thought siding, kind: dock, size: large, level: 0, zone: public, feature: rails,
           text: "Board a train of thought and you finish someone’s idea. The green one is {surname}’s."}
        - {room: Key shingle, kind: store, size: large, level: -1, zone: staff,
           text: "Nine million keys. The right one comes to hand only if you truly want your spectacles."}
        - {room: Temper pound, kind: stable, size: medium, level: -1, zone: staff, feature: cage,
           text: "Lost tempers, labelled. {Chief}’s is the big one, and would go straight home if let out."}
        - {room: Index room, kind: office, size: small, level: 0, zone: staff,
           text: "Lists where everything is. {Aide} has to hold the book all day, since it goes if put down."}
        - {room: Forgetting room, kind: meeting, size: medium, level: -1, zone: staff,
           text: "Staff come to be told a long story about drains, and leave without their last secret."}
        - {room: Back of the drawer, kind: vault, size: small, level: -1, zone: secure, feature: safe,
           text: "Nobody who is looking for it can find the door. The cleaner walks in by mistake twice a day."}
      ways:
        - {way: Obvious door, kind: door, room: What-was-it hall,
           text: "You have passed it three times. The porter tags whatever you mean to keep."}
        - {way: Sofa crack, kind: tunnel, room: Sock grotto,
           text: "A tight, crumby squeeze, lined with small change."}
        - {way: Wrong turning, kind: tunnel, hidden: true, room: Thought siding,
           text: "Open only to those who are trying to get to the beach."}
      odd_way: gap in the lining
      aide_room: Index room
      wild_room: Legion’s tea bar

      event: The Great Forgetting
      occasion: Tonight {faction} makes {claim} perfectly safe, by having everyone who knows the way to it forget.
      pass: Admit one. Keep this ticket somewhere that you are sure to remember.
      timetable:
        - when: Last look
          text: "{Surname} tours the cave, saying “I’ll remember that” at each turning. Guests may tag along."
          room: Sock grotto
        - when: Other ranks
          text: The guards go in by fours to hear about drains. They come out unsure who is allowed where.
          room: Forgetting room
        - when: The index
          text: "{Surname} takes the book from {aide} and puts it down. It is on the next island, and anyone’s."
          room: Index room
      last_when: It slips the mind
      endgames:
        - text: "{Surname} forgets last of all. The tunnels close up, and nobody can think what was down there."
          deadline: "{Surname} will be the last to forget, at about bedtime."
          room: Forgetting room
      insider:
        text: the cleaner, who came in after a lost earring nineteen years ago
        wants: The other earring. Nothing else is of the slightest interest.
        knows: The earring is in plain view on the Index room desk, to anyone not after it.
        voice: Talks to you while looking under things.
        room: Sock grotto
      person_lead:
        text: "{Insider} has never once looked for {strongroom}, and so is always finding it. Join the earring hunt and mean it."
        clue: a card offering a reward
        form: note
        reads: "LOST: ONE EARRING / Helpers wanted. Ask for {insider}. / It is NOT in {strongroom}. I have ended up there eleven times this week."
        room: Legion’s tea bar
      building_lead:
        text: Things put down in {oddroom} slip through {odd} and fetch up in {vault}. So does a person, if set down absent-mindedly.
        clue: a list of things that turned up
        form: receipt
        reads: "FOUND IN {vault} / 14 pens, 1 sandwich, 1 sentry (asleep) / All last seen in {oddroom} / Will someone please sew up {odd}"
        room: What-was-it hall
      lockdown: The lost tempers are let out. Every guard gets one, and the spares come looking for you.
      getaways:
        - exit: Obvious door
          text: Stroll out asking if anyone has seen a cat, with {load} in your arms, and stumble on {ship}.
          snag: A helpful guard has found a cat.
        - exit: Sofa crack
          text: Push {load} down the crack, and come up between the cushions aboard {ship}.
          snag: It is the sofa of some other ship.
        - exit: Wrong turning
          text: Put {load} down, take the wrong turning and bring {ship} round to the next island.
          snag: You must all be honestly looking for something else.
      caught: "{Chief} puts you somewhere for the moment, meaning to deal with you later. You are found in the spring, during a search for the stepladder."
