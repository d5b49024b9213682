format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Plummet
      about: a world that fell off something long ago and has yet to land
      law: You fall as fast as you are serious. A good laugh lifts you three storeys.
      sights:
        - a cathedral overtaking a cowshed
        - soup served with the bowl on top
        - washing lines with everything pointing up
        - a watchtower built downwards, just in case
      hazards:
        - The building you want is falling slightly faster than you are.
        - Anything you let go of drifts up past the window of someone important.
        - A belt of loose furniture is coming through, pianos first.
        - The rushing air carries every word to whoever is directly above you.
      invade:
        - There is a prime world that is all cliff. Step off it at the right ledge and you arrive on any roof you like.
        - Mortals on one windy world wear coats like sails. Dressed as they are, you can steer while the guards just drop.
      transport:
        - Sail off the edge of any flat world and keep your elbows in.
        - Miss the top stair in the dark, all together, while holding the mooring rope.
      perils:
        - text: Somebody sights the ground
          sign: The lookouts have stopped chatting and are cleaning their lenses.
          doom: It is only a cloud, but every parachute opens and the town is strung out over six miles.
        - text: The street begins to tumble
          sign: The horizon has a tilt to it, and the plates are creeping.
          doom: Everything turns end over end once a minute. Ceilings take their turn as floors.
        - text: The mountain catches up
          sign: Pebbles patter on the roofs, followed by a calm goat.
          doom: A peak ploughs through from above, leaving you on one side of it and your ship on the other.
