format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Adjourned War
      about: a plane where a vast battle hangs in mid-air pending an appeal
      law: Anything thrown or fired stops dead after a yard, and carries on when someone says “Resume.”
      sights:
        - laundry drying on a flight of arrows
        - a village built in the lee of a cavalry charge
        - an explosion with a tea garden inside
        - lawyers measuring a sword’s distance from a hat
      hazards:
        - The only stair is a volley of cannonballs, and some are still hot.
        - Everything is evidence. Move a pebble and a clerk arrives to put it back.
        - Both armies can still move their eyes, and wink what they see down the line.
        - A bugle call is stuck across the road, and whoever walks through it must charge.
      invade:
        - One prime world has never had a war. Its people count as neutral observers and may cross any line.
        - Reinforcements are still due from a mortal world that runs very late. In its colours, you are expected.
      transport:
        - Fire the ship’s gun, shout an objection and follow the shot.
        - Get called as witnesses. The court sends a tug.
      perils:
        - text: The court allows one more second
          sign: Villagers are taking in the washing and lying down in marked spots.
          doom: The battle jumps one second on. Every bridge, stair and shelter is now somewhere else.
        - text: You are entered as combatants
          sign: A clerk is sketching you and asking which side you prefer.
          doom: Your legs are adjourned whenever an usher can see you. The rest of you may do as it likes.
        - text: The great mine finishes going off
          sign: The bulge in the meadow is a foot higher than it was.
          doom: The field rises two hundred feet in separate clods and stays there, with you on several of them.
