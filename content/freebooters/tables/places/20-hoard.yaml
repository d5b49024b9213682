format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Hoard
      about: a plane of gold dunes and ruby scree, with a dragon somewhere under it
      law: The dragon feels any theft at once, but has no way of noticing a swap.
      sights:
        - beggars sheltering under a heap of crowns
        - a single potato in a jeweller’s window
        - a privy roofed with enchanted shields
        - a warm wind that comes and goes, like breath
      hazards:
        - The slope is loose coin, and every step starts a small, loud landslide.
        - Magic swords stick out of the path, each shouting that you are the chosen one.
        - One ring in every thousand is cursed, and you are wading through rings.
        - Small change works into your boots, and technically that is stealing.
      invade:
        - On one prime world the money is turnips. A cartload from there will buy every sentry on the plane.
        - A mortal world still pays yearly tribute and has run out of gold. It would happily send you in the chests.
      transport:
        - Gild the ship, leave it somewhere conspicuous and wait for the talons.
        - Follow a dropped coin. Sooner or later they all roll here.
      perils:
        - text: The dragon takes stock
          sign: A voice underground has started counting, and is getting quicker.
          doom: You are counted in with the treasure. From now on, leaving is theft unless you are swapped.
        - text: The interest comes in
          sign: Pennies are dividing in two with a faint clink.
          doom: Coin wells up through every floor and buries the doors. The upper windows are now the street.
        - text: A hero turns up
          sign: Somebody in the distance is blowing a horn and stretching.
          doom: The dragon rises to answer the challenge, and the land you were on turns out to be a wing.
