format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "8":
      - text: the Hotel Mirage
        about: a pink palace in a swamp, the only building of a promised city
        shape: court
        entrances: [Palm drive, Gondola dock, Storm drain]
        rooms: [Sales lobby, Model city, Ballroom, Palm court, Contract room, Bell tower, Kitchens, Pump house, Unbuilt wing, Plunge bath, Owner’s suite]
        vault: Deposit safe
        bay: Charabanc shed
        quarters: Bridal suite
        guards:
          - sales agents who let nobody leave without signing
          - a house detective, paid in building plots
          - bellhops posted to keep guests from the back windows
        security:
          - iron grilles set in plaster that is still damp
          - a moat that was meant to be the high street
          - alarm bells that short out whenever the pumps stop
        complications:
          - The building settles another inch, and every door jams.
          - A charabanc of buyers arrives, and you are taken for the guide.
          - An alligator has come in to get out of the damp.
          - The mosquitoes have found you, just when you must keep still.
        breaks:
          - This marble wall is painted canvas.
          - A buyer has found out where the plot is, and is making a scene.
          - The builders left without their pay or their ladders.
          - Say “cash” and any door is opened for you.
