format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: Deepest Sympathy Nurseries
        about: a mob florist whose wreaths arrive the day before they are needed
        shape: ell
        entrances: [Flower shop, Roof vent, Compost bay]
        rooms: [Order counter, Lily house, Wreath bench, Ribbon room, Cold store, Potting shed, Orchid house, Cactus walk, Boiler pit, Deep beds, Rose arbour]
        vault: Seed vault
        bay: Hearse port
        quarters: Forcing shed
        guards:
          - gardeners who dig a very neat six-foot trench
          - a florist who sizes you up in carnations
          - an enforcer with hay fever, too scared to ask for a move
          - a beekeeper whose face nobody has seen
        security:
          - deep gravel on every path, loud as applause
          - glass walls, whitewashed wherever business is done
          - thermometers that ring if a door is left ajar
          - thorn hedges grown over wire, and due for pruning
        complications:
          - The misters come on, and your disguise begins to run.
          - You are gold to the elbows with lily pollen. It marks everything.
          - One pane slips from the roof, and its neighbours are thinking of it.
          - A half-made wreath has your name on it, correctly spelt.
          - You have snapped the stem of {surname}’s show orchid.
          - The bees have taken a liking to you.
        breaks:
          - A huge order comes in, and every spare hand is put to wiring roses.
          - Behind an armful of gladioli you have no face at all.
          - A sneeze tells you exactly where the guard is.
          - The order book shows who is next, and that person works here.
          - A vine has quietly pulled the alarm cable out of the wall.
          - Somebody has left a ladder, a barrow and a very good spade.
