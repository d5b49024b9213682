format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    any:
      - text: the Villa Charleston
        about: a shore mansion where the same party has been going since the Armistice
        shape: ell
        entrances: [Front terrace, Boathouse, Ice hatch]
        rooms: [Marble hall, Ballroom, Library, Supper room, Kitchens, Bathing pool, Organ loft, Gin bathroom, Shirt room, Palm house, Host’s study]
        vault: Wall safe
        bay: Motor house
        quarters: Guest wing
        guards:
          - waiters with bulges under their napkins
          - a butler who knows which six guests were invited
          - chauffeurs at dice, facing the doors
        security:
          - a velvet rope, beyond which the smiling stops
          - bell wires under the rugs, worn thin by dancing
          - searchlights, forever being borrowed for the cabaret
        complications:
          - A treasure hunt pours in, and the next clue is where you are.
          - You are thrown in the pool, with the best of intentions.
          - Someone is asleep against the door you need.
          - The band stops dead just as you raise your voice.
        breaks:
          - A guest who came three years ago knows every passage.
          - A roadster goes into the fountain, and all run to see.
          - The theme of the party turns out to be Crooks.
          - The fireworks begin.
