format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Ropewalk
      about: a district one street wide and forty miles long, where anything can be tied up
      law: Whatever you can name can be knotted into a cord, and gets out when the knot is undone.
      sights:
        - gales hanging in hanks outside a shop
        - spinners who have walked backwards since youth
        - a bin of loose ends, all twitching
        - the hawser that moors the city, being darned
      hazards:
        - There is no way round anything. The street is the only street.
        - A moving strand has caught your hem and is unravelling you at a steady trot.
        - Somebody has dropped a string of knotted sneezes, and it is coming undone.
        - Each promise you make here appears as a real cord between you and the hearer.
      invade:
        - One prime world has only ever used buttons. Knots cannot get a purchase on anyone in its clothes.
        - A mortal world is shaped like a ribbon and runs alongside. You can step across at any house number.
      transport:
        - Find a rope on the quay with no other end, and haul yourselves in along it.
        - Tangle the rigging so badly that the ship is taken in as an emergency.
      perils:
        - text: The great hawser parts
          sign: Strands as thick as trees are pinging, one by one.
          doom: The street cracks like a whip and coils up. Mile one is now directly under mile thirty.
        - text: The wind shop comes undone
          sign: A kitten has got in among the hurricanes.
          doom: Sixty winds leave by the only street. Travel is now very fast, in one direction.
        - text: The tangle spreads
          sign: You have passed the same shop twice, once from underneath.
          doom: The street ties itself in a bowline, with you in the loop and your ship on the free end.
