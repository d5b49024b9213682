format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Tain
      about: the plane behind all mirrors, where reflections wait between jobs
      law: Move a reflection here and its owner, if facing a mirror, has to follow suit.
      sights:
        - a sky of bright windows full of chins
        - a barber’s shop repeating to the horizon
        - bent old hands who work the backs of spoons
        - idle doubles of vampires, playing cards
      hazards:
        - Left and right have swapped, and so has the thread of every screw.
        - Rooms exist only as far as a mirror can see them. Round the corner is a drop.
        - Your own reflections live here, and have some remarks to make about the hours.
        - The path is the underside of a pond, and somebody is skimming stones.
      invade:
        - One prime world never invented the mirror. Its people have no doubles here to see them coming.
        - A mortal world of still salt lakes makes one looking glass a thousand miles wide. Nobody can guard it all.
      transport:
        - Capsize in a dead calm, briskly, and change places with the ship underneath.
        - Hang two mirrors face to face across a canal and take the seventh turning.
      perils:
        - text: The crack spreads
          sign: A bright hairline is crossing the sky with a sound like ice.
          doom: The place breaks into seven shards, each holding a copy of the prize. Just one has a back to it.
        - text: Somebody runs a bath
          sign: The edges of things are going soft and damp.
          doom: The world steams up. You can see only where someone has wiped, and they can see you.
        - text: A hall of mirrors opens for a ball
          sign: Call boards clatter, and reflections run past pulling on gloves.
          doom: Every spare body is drafted. You must mimic a dancer each, and can talk only as you pass.
