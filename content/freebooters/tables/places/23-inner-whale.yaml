format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Inner Whale
      about: a world of swallowed ports, thriving inside something that has not noticed
      law: Tickle any wall and everything nearby is moved one chamber along.
      sights:
        - street lamps strung from rib to rib
        - a weather forecast based on what it ate
        - prophets’ boarding houses, all full
        - a town clock that runs off the pulse
      hazards:
        - The passage ahead opens only on every tenth heartbeat.
        - Newly swallowed shipping comes down the main street without warning.
        - The lower harbour is mildly digestive, and starts with rope and bootlaces.
        - White corpuscles as big as sheep gather round anything foreign and lean on it.
      invade:
        - The whale surfaces in one prime world where it is worshipped. Offerings from there go down with full honours.
        - A mortal sea is so rich in pepper that the whale swims through it agape, with its baleen gates wide open.
      transport:
        - Paint the hull pink and mill about among the krill.
        - Wait above the blowhole with the sails furled, and drop in on the breath.
      perils:
        - text: The whale dives
          first: The forecast is squid, and squid live a long way down.
          sign: Your ears pop, and the locals start bolting down the furniture.
          third: The lamps all hang towards the throat, and barrels are overtaking you.
          doom: The world tips nose down. Every street is a shaft, and the harbour is coming down it.
          aftermath: "{Place} has levelled out, with all its ports in a heap at one end, sharing a mayor."
        - text: The hiccups start
          first: The town clock skips a beat, and then does two.
          sign: Ripples cross the floor, and the lamps give a small hop.
          third: The council is trying to give the whale a fright, and the chimneys are coming down.
          doom: Once a minute, everything is thrown ten feet in the air. Delicate work must be timed.
          aftermath: The hiccups in {place} have lasted a month. Soup is banned, and everyone has moved upstairs for free.
        - text: It begins to sing
          first: The dogs have all lain down facing the head.
          sign: A note too low to hear is walking the cups off the tables.
          third: The note has become a tune, and a docker is weeping over a photograph.
          doom: The song makes everyone helplessly homesick, and your allies start leaving for the docks.
          aftermath: Half of {place} has gone home, and written to say that it was not as they remembered.

      site: Tonsil Wharf
      site_about: a prophets’ departure pier, built out over the back of the tongue
      tags: [deep water, religion]
      form: pier
      shape: block
      entrances: [Gullet steps, Baleen sluice, Gap in the teeth]
      rooms: [Departure hall, Prophets’ lodgings, Krill bar, Swallowed goods market, Valve house, Corpuscle pen, Pepper magazine, Harbour doctor’s office, Ambergris lump]
      key:
        - {room: Departure hall, kind: hall, size: large, level: 0, zone: public,
           text: "Prophets wait three days and nights. A beard and a grievance will get you anywhere."}
        - {room: Prophets’ lodgings, kind: dormitory, size: medium, level: 0, zone: public,
           text: "Each knows one true thing about tonight, and is trying hard not to tell anyone."}
        - {room: Krill bar, kind: bar, size: medium, level: 0, zone: public,
           text: "The back wall is bare whale. Tickle it, and the whole bar is gulped one room along."}
        - {room: Swallowed goods market, kind: shop, size: medium, level: 0, zone: public, feature: crates,
           text: "Whatever came in today, still wet. It includes a crate of feather dusters."}
        - {room: Valve house, kind: plant, size: small, level: 0, zone: staff, feature: wheel,
           text: "The staff door opens on every tenth heartbeat. Alarm the whale and it opens oftener."}
        - {room: Corpuscle pen, kind: stable, size: medium, level: 0, zone: staff, feature: cage,
           text: "They lean on anything foreign. Smear yourself with krill, and a guard with soap."}
        - {room: Pepper magazine, kind: store, size: small, level: 0, zone: staff,
           text: "Twelve kegs, for the launch. A pinch makes a gale in one room."}
        - {room: Harbour doctor’s office, kind: office, size: small, level: 0, zone: staff,
           text: "A chart of the ticklish spots, with arrows to show where each one sends you."}
        - {room: Ambergris lump, kind: vault, size: small, level: 0, zone: secure, feature: safe,
           text: "Hollowed out, and packed round with numbing jelly so that it can’t be tickled. The jelly washes off."}
      ways:
        - {way: Gullet steps, kind: door, room: Departure hall,
           text: "Wait for the swallow to pass. The ticket clerk asks whom you are fleeing."}
        - {way: Baleen sluice, kind: water, room: Swallowed goods market,
           text: "New cargo comes through the bristles, along with a lot of shrimp."}
        - {way: Gap in the teeth, kind: tunnel, hidden: true, room: Pepper magazine,
           text: "A rowing boat has been stuck here for years, and makes a porch."}
      odd_way: tear duct
      aide_room: Harbour doctor’s office
      wild_room: Prophets’ lodgings

      event: The Great Sneeze
      occasion: Tonight {faction} makes the whale sneeze. The wharf, with {claim} on it, will land on a coast that only the prophets know.
      pass: Admit one passenger, outward. The company is not liable for where, or for what you must preach.
      timetable:
        - when: Feeding time
          text: The mouth opens, and a ton of krill and a yacht come down the wharf. {Surname} goes to claim salvage.
          room: Swallowed goods market
        - when: Unbolting
          text: The wharf is cut loose from the tongue. {Surname} has the guards strapped into their seats.
          room: Departure hall
        - when: The pepper
          text: "{Surname} sees the kegs rolled out. The walls twitch, and any touch now moves a whole room."
          room: Pepper magazine
      last_when: The sneeze
      endgames:
        - text: The wharf leaves by the front at the speed of sound, and comes down somewhere beyond the charts.
          deadline: The pepper is thrown on the evening tide.
          room: Valve house
      insider:
        text: a prophet who has missed forty sailings on purpose
        wants: Someone else to go and tell a large city that it is doomed.
        knows: Where everything will be after the next tickle, down to the spoons.
        voice: Begins “Woe”, and then thinks better of it.
        room: Prophets’ lodgings
      person_lead:
        text: "{Insider} has foreseen the one minute when {strongroom} stands open, and will name it to whoever takes over the errand."
        clue: an undelivered prophecy
        form: letter
        reads: "WOE to the great city, et cetera. / Also, {strongroom} shall be left ajar, and I alone know when. / Would swap for someone to do the first part. / {Insider}"
        room: Krill bar
      building_lead:
        text: When the whale is moved, {odd} flushes from {oddroom} to {vault}. A sad song, sung into the wall, would do it.
        clue: a ban on ballads
        form: note
        reads: "NO BALLADS in {oddroom} / It sets off {odd}, and we have to fetch the singer out of {vault}. / Shanties are permitted, if nobody drowns in them."
        room: Departure hall
      lockdown: The whale is given something bitter. Every passage clenches, and the corpuscles are let out.
      getaways:
        - exit: Gullet steps
          text: Tickle your way down the gullet with {load}, chamber by chamber, to {ship}.
          snag: Everyone chasing you is moved along too.
        - exit: Baleen sluice
          text: Raft {load} through the baleen on the next yawn, to {ship}.
          snag: A fishing fleet is coming the other way.
        - exit: Gap in the teeth
          text: Free the rowing boat, put {load} in it, and go up the blowhole to {ship}.
          snag: The whale has wanted that out for years, and its tongue is coming.
      caught: "{Chief} puts you off at the lower harbour, to go the long way round. You reach the open sea in nine days, and do not discuss it."
