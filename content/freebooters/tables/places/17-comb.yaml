format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Comb
      about: a golden world of six-sided cities, governed by very large bees
      law: Only dancing counts as speech here, and nobody doubts a thing that is well danced.
      sights:
        - a budget debate with four thousand dancers
        - honey barges taking a week to pass a lock
        - drones in club armchairs, dreading autumn
        - one potted daisy under armed guard
      hazards:
        - Every room has six doors and looks exactly like the last.
        - The sentries check smells, and the pass-smell changes hourly.
        - Honey has been spilt across the concourse, knee deep and privately owned.
        - Anyone seen standing idle is given a job and a supervisor.
      invade:
        - One prime world is a single meadow from pole to pole. Roll in it and you will be carried in as cargo.
        - The mortals of a peat-burning world are so steeped in smoke that bees doze off in their company.
      transport:
        - Paint the mainsail as a foxglove and wait to be collected.
        - Steer a figure of eight, waggling on the straight, until the sky turns amber.
      perils:
        - text: The city swarms
          first: Scouts keep coming in and dancing about a lovely hollow tree.
          sign: The hum has gone up a tone, and everyone is packing.
          third: The walls are being unscrewed, and the air is too thick with wings to see through.
          doom: A new queen leaves with half the populace and all it can lift, including what you came for.
          aftermath: Half of {place} is hanging from a branch on another world, and the other half cannot fill its committees.
        - text: You are capped for the winter
          first: A bee with a trowel asks, in a few steps, whether you will be staying long.
          sign: Masons keep measuring the doorways behind you.
          third: Three of the six doors have gone, and the fourth is a hatch.
          doom: The exits are waxed over one by one. The walls can be eaten through, by someone with the appetite.
          aftermath: A whole ward of {place} is sealed until spring, with a hole in it the shape of someone who ate their way out.
        - text: The Bear comes
          first: Something outside is snuffling along the city wall.
          sign: A claw mark of daylight opens in the roof.
          third: A tongue comes down the high street, and goes back with a bank.
          doom: A paw scoops out five streets. Every bee is up in arms, and anything hairy is an enemy agent.
          aftermath: "{Place} has lost five streets and passed a law against fur. Beards must be licensed."

      site: the Waggle House
      site_about: a six-sided parliament, where the laws are danced and the lobbies are sticky
      form: tower
      shape: block
      entrances: [Landing board, Pollen chute, Moth hole]
      rooms: [Sniffing lobby, Debating floor, Drones’ club, Daisy court, Scent pantry, Fanning gallery, Whips’ office, Royal nursery, Capped cell]
      key:
        - {room: Sniffing lobby, kind: hall, size: medium, level: 0, zone: public,
           text: "Sentries smell each arrival. The pass-smell is clover until the hour, and then lime."}
        - {room: Debating floor, kind: ballroom, size: large, level: 0, zone: public, feature: ring,
           text: "Whatever is well danced here is believed by all who watch. Have the player show you."}
        - {room: Drones’ club, kind: lounge, size: medium, level: 1, zone: public,
           text: "Members have the run of the house and no work. They would do anything for a home in autumn."}
        - {room: Daisy court, kind: garden, size: small, level: 1, zone: public,
           text: "One flower, four guards. Move the pot and every bee in the room turns to face it."}
        - {room: Scent pantry, kind: store, size: small, level: 0, zone: staff,
           text: "Tonight’s pass-smells, in numbered jars. The one like bananas means “Sting everything”."}
        - {room: Fanning gallery, kind: plant, size: medium, level: 2, zone: staff,
           text: "Two hundred wings blow air through the house. Smoke let off here would reach every room."}
        - {room: Whips’ office, kind: office, size: small, level: 1, zone: staff,
           text: "The speeches are kept as footprints on paper. Swap two sheets and a minister says the opposite."}
        - {room: Royal nursery, kind: dormitory, size: medium, level: 2, zone: staff,
           text: "Anyone lying in a cell is fed, turned and carried wherever they point."}
        - {room: Capped cell, kind: vault, size: small, level: 2, zone: secure, feature: safe,
           text: "Sealed with a yard of wax. Masons open it for anyone who can dance a good enough reason."}
      ways:
        - {way: Landing board, kind: door, room: Sniffing lobby,
           text: "State your business in steps. Standing still gets you a job."}
        - {way: Pollen chute, kind: hatch, room: Scent pantry,
           text: "Anything yellow and dusty is taken in as cargo."}
        - {way: Moth hole, kind: window, hidden: true, room: Royal nursery,
           text: "Chewed by a wax moth, and papered over by an embarrassed mason."}
      odd_way: syrup main
      aide_room: Whips’ office
      wild_room: Drones’ club

      event: The Division
      occasion: Tonight the bees vote on a bill, bought by {faction}, to make {claim} part of the hive. Nine million stings would defend it.
      pass: Admit one to the strangers’ gallery. Fidgeting will be taken as a speech.
      timetable:
        - when: First reading
          text: "{Surname} proposes the bill, with a hired partner and two left feet. Any guest may cut in."
          room: Debating floor
        - when: Lobbying
          text: "{Surname} stands the drones nectar. The pass-smell changes, and half the guards are still wearing the old one."
          room: Drones’ club
        - when: The filibuster
          text: One old worker dances against it until she drops. Every bee comes to watch, fanners included.
          room: Debating floor
      last_when: The vote
      endgames:
        - text: Four thousand members turn left together. The bill is law, and bees settle on {vault} six deep.
          deadline: The vote comes when the last speaker drops.
          room: Debating floor
      insider:
        text: an interpreter with a bad knee, who now has a stammer
        wants: A partner to lean on, for one last great speech.
        knows: The masons will open anything for the figure that means “Damp”.
        voice: Shuffles a translation of everything you say.
        room: Sniffing lobby
      person_lead:
        text: "{Insider} knows the steps that open {strongroom}, and can teach them in ten minutes, but needs holding up for the turn."
        clue: a doctor’s note
        form: note
        reads: "{Insider} is to rest the knee. / No oratory, and above all no Order to Uncap {strongroom}, which has a leap in it. / Somebody else could learn it."
        room: Drones’ club
      building_lead:
        text: Honey creeps along {odd} from {oddroom} to {vault}. With a reed to breathe through, a passenger takes a quarter of an hour.
        clue: a dance, written down
        form: plan
        reads: "Footprints, in a figure of eight / Translated below: “Much honey! By {odd}! Start at {oddroom}, forty lengths, come up in {vault}! Wide enough for a bear!”"
        room: Daisy court
      lockdown: The alarm smell is fanned through the house. Bees link legs across all six doors of every room.
      getaways:
        - exit: Landing board
          text: Dance that {load} must go to {ship} at once, and let the porters fly you there.
          snag: One wrong step changes the address.
        - exit: Pollen chute
          text: Roll {load} in pollen, and slide down to a honey barge that passes {ship}.
          snag: The barge takes a week, unless someone gets out and pushes.
        - exit: Moth hole
          text: Eat the moth hole wider, and let {load} down to {ship} on a thread of honey.
          snag: You will be sticky, and everything you pass will come too.
      caught: "{Chief} has you dance your defence, and it comes out as directions to a lavender bed. You are sent to fetch it all, by hand."
