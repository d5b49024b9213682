format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: Probate Hall
        about: a stately home whose trustee has kept the heirs waiting thirty years
        shape: ell
        entrances: [Carriage porch, Ice house tunnel, Hole in the roof]
        rooms: [Great hall, Sheeted ballroom, Portrait gallery, Library, Heirs’ parlour, Kitchen, Orangery, Old nursery, Gun room, Bucket attic, Trustee’s wing]
        vault: Muniment room
        bay: Coach house
        quarters: Dower room
        guards:
          - rival heirs, each making sure the rest take nothing
          - a butler who is technically part of the estate
          - an inventory clerk on a third lap of the house
          - bailiffs who came for a day and now keep hens
        security:
          - a numbered sticker on every object, checked daily
          - dust that the court has ordered left undisturbed
          - servants’ bells, rewired to the floorboards
          - three padlocks a door, each key with a different cousin
        complications:
          - You have the family nose, and the heirs want to know your claim.
          - A ceiling that nobody was allowed to repair comes down.
          - The dust sheet beside you stands up. It is an aunt.
          - Your elbow dislodges yet another will, in front of witnesses.
          - Lot 914 is missing, and everyone must turn out their pockets.
          - The dinner gong sounds, and absence forfeits all rights.
        breaks:
          - Under a dust sheet, you are one more piece of furniture.
          - A cousin will help with anything that annoys another cousin.
          - Dry rot has eaten everything around the lock.
          - The butler announces you as expected, for private reasons.
          - The inventory lists a secret passage, with its location.
          - A quarrel over a soup tureen draws the entire household.
