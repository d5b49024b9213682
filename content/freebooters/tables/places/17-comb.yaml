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
          sign: The hum has gone up a tone, and everyone is packing.
          doom: A new queen leaves with half the populace and all it can lift, including what you came for.
        - text: You are capped for the winter
          sign: Masons keep measuring the doorways behind you.
          doom: The exits are waxed over one by one. The walls can be eaten through, by someone with the appetite.
        - text: The Bear comes
          sign: A claw mark of daylight opens in the roof.
          doom: A paw scoops out five streets. Every bee is up in arms, and anything hairy is an enemy agent.
