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
          sign: Your ears pop, and the locals start bolting down the furniture.
          doom: The world tips nose down. Every street is a shaft, and the harbour is coming down it.
        - text: The hiccups start
          sign: Ripples cross the floor, and the lamps give a small hop.
          doom: Once a minute, everything is thrown ten feet in the air. Delicate work must be timed.
        - text: It begins to sing
          sign: A note too low to hear is walking the cups off the tables.
          doom: The song makes everyone helplessly homesick, and your allies start leaving for the docks.
