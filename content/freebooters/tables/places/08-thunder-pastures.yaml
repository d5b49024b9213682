format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Thunder Pastures
      about: a plane of cloud ranches where storms are raised for export
      law: Weather here comes to whoever last fed it, and it will do anything for salt.
      sights:
        - young squalls butting a fence
        - a prize hurricane wearing a rosette
        - drovers with their hair permanently on end
        - rainbows hung up in a shed to cure
      hazards:
        - The white cloud bears your weight and the off-white does not.
        - You have built up such a charge that the next thing you touch will know about it.
        - A small drizzle has taken to you and follows overhead wherever you hide.
        - The short way is through the paddock of a stud tornado.
      invade:
        - One desert prime world has been owed rain for a century. Come as its bailiffs and every gate must open.
        - A mortal world’s peaks are so tall that they poke through the pasture. You can walk up inside the fence.
      transport:
        - Fly a kite from the masthead in a gale and let it reel you in.
        - Follow a spent storm home. It knows the way and has its own flap in the gate.
      perils:
        - text: The herd stampedes
          sign: Every anvil-headed cloud has turned to face the same way.
          doom: Four hundred storms come through at a gallop, carrying off the fences and whatever you had moored.
        - text: The field is sold as rain
          sign: The ground darkens underfoot and starts to drip.
          doom: The land pours away on to some other world, leaving scraps of cloud a long jump apart.
        - text: The fog gets out
          sign: A gate is swinging, and you cannot see your own feet.
          doom: Nobody can see past an elbow. Voices arrive from the wrong side, and friends get swapped.
