format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "9":
      - text: the Winter Legation
        about: a mansion that counts as foreign soil and has the only legal bar in town
        shape: ell
        entrances: [Carriage porch, Visa queue, Fern house]
        rooms: [Grand staircase, Ballroom, Cipher room, Map room, Passport office, Wine cellar, Kitchens, Fencing hall, Portrait hall, Envoy’s study, Pigeon loft]
        vault: Dispatch safe
        bay: Carriage house
        quarters: Asylum suite
        guards:
          - hussars in breastplates, audible at forty paces
          - footmen who each spy for a different power
          - a chamberlain who announces everyone, however furtive
        security:
          - a hair gummed across every drawer, mostly by spies
          - parquet waxed until nobody can run on it
          - keys issued by rank, so barons can go anywhere
        complications:
          - The anthem begins. All must stand still for nine verses.
          - A colonel takes offence and offers you a choice of sabres.
          - Somebody slips you a secret treaty, and somebody else sees.
          - You are greeted warmly in what is supposed to be your language.
        breaks:
          - The government has fallen again, and nobody knows who is in charge.
          - A spy already behind this curtain politely makes room.
          - You find a sash. Sentries begin saluting.
          - A toast is proposed, and then all the glasses must be smashed.
