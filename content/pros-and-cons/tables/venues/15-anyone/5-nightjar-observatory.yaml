format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Nightjar Observatory
        about: a mountaintop telescope bought for looking down on people
        shape: ell
        entrances: [Summit road, Dome shutter, Funicular track]
        rooms: [Visitor hall, Great dome, Planetarium, Control room, Mirror shop, Plate library, Clock room, Dormitory, Kitchen, Dish terrace, Owner’s eyrie]
        vault: Meteorite vault
        bay: Mirror hoist
        quarters: Observer’s cabin
        guards:
          - astronomers kept on as lookouts, and resentful
          - guards fresh from sea level, short of breath
          - a caretaker who goes berserk at the sight of a torch
          - a saucer spotter at the fence, logging every arrival
        security:
          - a quake detector that picks up heavy footsteps
          - a radio dish that hears any phone on the mountain
          - dim red lighting, in which all passes look alike
          - doors timed by the stars, four minutes earlier each day
        complications:
          - The building starts to rotate, and your way out goes with it.
          - The thin air catches up with you all at once.
          - Your earpiece has been logged as a signal from another world.
          - The great telescope swings round and down, towards you.
          - A bus of amateur stargazers has broken down and been let in.
          - Your reflection appears across the site, eight metres tall.
        breaks:
          - Something new turns up in the sky, and nobody will leave the screens.
          - A cloud comes in through the vents and stays.
          - An astronomer will trade any key for an hour on the telescope.
          - A counterweight is going up, with room for a passenger.
          - An eyepiece here is trained on {surname}’s own keypad.
          - A distant earthquake takes the blame for you.
