format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    Q:
      - text: Pear Tree House
        about: the old family home with new locks and a new wing
        shape: ell
        entrances: [Front step, Pear tree, Coal hole]
        rooms: [Coat hall, Best room, Kitchen, Dining room, Box room, Your old bedroom, Attic, Sun porch, New gym, Pantry, Forbidden study]
        vault: Under the stairs
        bay: Double garage
        quarters: Spare room
        guards:
          - an aunt who came for a weekend and hears everything
          - a neighbour at the curtain with your school reports in mind
          - hired guards made to patrol in their socks
          - the old dog, who will be overjoyed to see you
        security:
          - the third stair, which has told on three generations
          - a keypad set to the birthday of the family favourite
          - a video doorbell that alerts the whole family chat
          - ornaments arranged so that any gap shows
        complications:
          - Somebody calls a full name up the stairs, and one of you answers.
          - The gap you always squeezed through is smaller than it was.
          - Relatives arrive for a meal, and a place is laid for you.
          - There is a wall here now.
          - The dog brings you a squeaky toy and will not give up.
          - The albums come out, and a guard is studying your school photo.
        breaks:
          - The spare key is where it has always been.
          - Your old hiding place is untouched, and so is what you hid.
          - An uncle raises the subject of the will, and the shouting starts.
          - A knock on the pipes still carries to every floor.
          - The old housekeeper always liked you best.
          - The fuse blows, as it does whenever the kettle and iron are both on.
