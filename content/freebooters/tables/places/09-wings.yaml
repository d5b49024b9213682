format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Wings
      about: the plane behind the scenes, where other worlds’ sunsets are painted
      law: Anyone dressed in black and carrying one end of something is invisible.
      sights:
        - spare mountains stacked face to the wall
        - a comet waiting for its cue, eating a bun
        - next spring, on a rail, in dust sheets
        - understudies for every living monarch
      hazards:
        - Half the doors are painted on, and the real ones are painted to match.
        - One of these ropes opens the hatch. The rest work the weather of inhabited worlds.
        - A prompter follows you about, loudly supplying the line you were avoiding.
        - A wrong turn puts you on stage, in the middle of somebody’s actual coronation.
      invade:
        - One prime world is so cheaply made that its horizon does not meet. You can slip through the gap in single file.
        - A mortal world with hourly eclipses keeps the stagehands frantic. Come through it and no one has time to ask.
      transport:
        - Sail into the sunset, then turn sharp left before it is taken down.
        - Moor on the chalk cross in the outer harbour and wait for the trapdoor.
      perils:
        - text: The scene changes
          sign: A voice calls five minutes, and people start taking hold of the walls.
          doom: The rooms are wheeled off in different directions, each with one of you in it.
        - text: Your understudies go on
          sign: Somebody in your coat is in the corner, practising your walk.
          doom: Keen doubles take over your parts, and play them much louder and with no sense of secrecy.
        - text: The spotlight finds you
          sign: A disc of noon is sliding about the floor, searching.
          doom: A spare sun follows one of you everywhere, and an entire world can watch what happens in it.
