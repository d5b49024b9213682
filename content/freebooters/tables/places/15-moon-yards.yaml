format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Moon Yards
      about: a plane of slipways where worn-out moons are broken up for parts
      law: Any piece of moon still pulls its tide. A pocketful will lead water up a staircase.
      sights:
        - a crescent in dry dock, being sharpened
        - bins of craters, sorted by size
        - moonlight draining into barrels
        - werewolf riggers changing as they walk about
      hazards:
        - Down is towards the nearest moon, and the cranes keep moving them.
        - The gangway is waning.
        - Loose gravel goes into orbit round you and rattles against every doorframe.
        - Fumes from a honeymoon make everyone downwind sentimental and confiding.
      invade:
        - One prime world has forty moons and trades in a dozen a year. Nobody searches the far sides.
        - Mortals on a moonless world have never felt a tide. Ballast from there makes you immune to the pull.
      transport:
        - Sail up the silver path on the water before it is rolled up for the night.
        - Throw a line round an old moon as it sets, and be towed in with it.
      perils:
        - text: A full moon slips its chocks
          sign: Hawsers are twanging, and a very large face has begun to turn.
          doom: It rolls through the yard at walking pace, flattening sheds and collecting everything loose.
        - text: An ocean comes for its moon
          sign: Puddles are gathering at the gate, all leaning inwards.
          doom: A bereaved sea pours in and heaps itself round the hulk, drowning every gantry on that side.
        - text: The eclipse store is breached
          sign: Slices of dark are leaking under a shed door.
          doom: Total darkness sweeps the yard every other minute, and the guard wolves howl your position.
