format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Far Distance
      about: a plane where things are exactly as small as they look
      law: Whatever looks small enough to pick up can be picked up, if you shut one eye.
      sights:
        - a shepherd pocketing a far-off flock
        - two roads that really do meet at the horizon
        - blue hills for sale by the dozen
        - neighbours conversing at a safe equal size
      hazards:
        - The avenue narrows as it goes, and so must you.
        - Anyone who walks away from the group becomes too small to work a door handle.
        - A sentry on a far tower has a thumb and finger ready.
        - Someone has left a fly very close to a window, and it is the size of a barn.
      invade:
        - One prime world paints without perspective. In its flat robes you stay life-size however far off you are.
        - A mortal world of lens grinders can lend you a telescope. Here that is a siege engine, at either end.
      transport:
        - Have a friend on the quay watch you sail away until you are a dot, and then blink.
        - Board the tiny ship in the background of a bad landscape painting.
      perils:
        - text: The vanishing point draws near
          sign: All the fences have started to converge.
          doom: "Everything is squeezed into one small spot: you, the guards and the prize, elbow to elbow."
        - text: A sightseer takes a souvenir
          sign: An enormous stranger on the skyline is squinting this way.
          doom: The building you are in is picked up and put in a satchel, next to some sandwiches.
        - text: The haze comes down
          sign: Your hands are turning a soft, remote blue.
          doom: You fade into the background, and can touch nothing until someone takes a close interest in you.
