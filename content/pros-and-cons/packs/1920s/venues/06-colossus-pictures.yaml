format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "6":
      - text: Colossus Pictures
        about: a film studio where an ancient city is being built in order to burn
        shape: court
        entrances: [Studio gate, Extras’ hatch, Glass roof]
        rooms: [Casting office, Glass stage, Plaster temple, Wardrobe, Cutting room, Pie kitchen, Screening room, Caption shop, Water tank, Band room, Mogul’s office]
        vault: Film vault
        bay: Scenery dock
        quarters: Star’s bungalow
        guards:
          - real police, mixed in with the comedy police
          - a gatekeeper who has heard every story from actors
          - out-of-work cowboys, handy with a rope
        security:
          - arc lamps that blind the watchers as well
          - steel doors, among painted ones just like them
          - a search for matches at every threshold
        complications:
          - A director with a megaphone wants you to do that again, sadder.
          - The wall you are leaning on is carried off.
          - The mood violinist has begun accompanying your movements.
          - They are burning the city early.
        breaks:
          - Lunch is called, and two thousand spear carriers stampede past.
          - Everyone assumes that you are the burglars from the next picture.
          - The bars here are painted rubber.
          - The star throws a fit, and {hand} is sent for.
