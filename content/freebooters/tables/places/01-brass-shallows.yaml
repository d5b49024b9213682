format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Brass Shallows
      about: a plane of ankle-deep metal sea where every footstep rings
      law: Whatever you say at low tide is repeated at high.
      sights:
        - stilt villages tuned to a single chord
        - herons in felt overshoes
        - wild trumpets growing in the reed beds
        - a wreck polished daily by its survivors
      hazards:
        - Stand still for a minute and the sea sets around your boots.
        - The locals know every neighbour’s footstep by its note, and yours are flat.
        - Green crust hides the deep pools, and bears the weight of exactly one person.
        - The glare off the flats shows each of you to the horizon, forty feet tall.
      invade:
        - One mortal world has no metal at all. Its people’s cork boats cross the Shallows without a sound.
        - Next door lies a prime that rings bells for everything. Come through on a feast day and the din will hide you.
      transport:
        - Sail into the mouth of a great bell while it is still humming.
        - The polish tanker goes in daily, and its pilot is too dazzled to count what it tows.
      perils:
        - text: The tide comes in molten
          sign: The herons fly up to the roofs, and your soles smell of toast.
          doom: The sea runs red hot. From here on it is stilts, rooftops and the rail of your ship.
        - text: The whole sea strikes one note
          sign: Your teeth hum, and rivets begin to turn in their holes.
          doom: The note drowns all speech and shakes open every fastening, from strongboxes to braces.
        - text: The scrap dredgers arrive
          sign: Surveyors wade past, chalking a price on everything.
          doom: The patch of sea you are standing on is cut out, hoisted and towed off towards a foundry.
