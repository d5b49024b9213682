format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Bottled Main
      about: a plane of small oceans, each in its own bottle on an endless shelf
      law: Whatever passes through a bottle’s neck fits, and stays that size until it touches cork.
      sights:
        - a typhoon with a handwritten label
        - an armada with its masts folded for the neck
        - a port built on the slope of the dimple
        - castaways posting messages out of the bottle
      hazards:
        - The horizon is glass, and nearer than it looks.
        - This stretch of sea is painted putty, and your keel is stuck in it.
        - The curve of the wall magnifies you hugely to the bottle next door.
        - The next sea is a vintage one, and its owners have wired down the cork.
      invade:
        - One prime world has no glass, so its sailors never learnt that it is solid. They can take passengers.
        - A mortal world of fanatical recyclers sends back its empties by the million, and nobody rinses them.
      transport:
        - Lower the masts, tie a thread to each and have a steady friend push you in.
        - Launch the ship with a bottle that refuses to break. One of the two has to give.
      perils:
        - text: The collector picks up the bottle
          sign: A thumbprint the size of an island appears on the sky.
          doom: The sea stands on end and an eye fills the west. While it looks, everyone must pose as a model.
        - text: The sea begins to fizz
          sign: Strings of bubbles are rising, and the cork is creaking.
          doom: The cork blows, firing half the harbour into a different bottle with a different climate.
        - text: The bottle starts to roll
          sign: The shoreline is creeping up the wall.
          doom: Sea and sky trade places every few minutes, and the edge of the shelf is now in sight.
