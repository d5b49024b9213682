format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Fullers’ Steps
      about: the laundry district, which gets out blood, curses and previous convictions
      law: Anything washes out, and goes into whoever next uses the water.
      sights:
        - reputations pegged out, nearly white
        - a drain running purple with royal scandal
        - a ghost being ironed
        - a shrunken giant complaining at a counter
      hazards:
        - The steps are three hundred in number and all of them are soaped.
        - Wet sheets hang in a maze, and show your silhouettes beautifully.
        - The gutter is full of other people’s guilt, and one splash has you apologising.
        - A cloud of starch stiffens whoever walks through it, from the collar down.
      invade:
        - One prime world is made wholly of mud. Its people are such valued customers that they have their own gate.
        - On a mortal world where clothes are never washed, a ripe old coat will keep every launderer ten yards off.
      transport:
        - Go down the hotel chute in a hamper. The ship can follow, listed as sheets.
        - Steer up the warm, grey outfall until the bubbles close over the mast.
      perils:
        - text: The great copper boils over
          sign: Suds are nosing down the top steps.
          doom: Foam fills the district to the eaves. Everyone moves by touch and comes out with no disguise.
        - text: Something red gets in the wash
          sign: The steam has a faint blush to it.
          doom: One person’s crime runs into everybody. The whole district is now wanted, and the watch rings it.
        - text: The rinse begins
          sign: A bell rings, and the launderers clip themselves to the railings.
          doom: A river comes down the steps and sweeps all that is loose towards the municipal mangle.
