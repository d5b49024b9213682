format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    Q:
      - text: Great Expectancy
        about: the old family seat, done over in chromium with the family’s money
        shape: ell
        entrances: [Front steps, Scullery door, Nursery ivy]
        rooms: [Entrance hall, Cocktail room, Library, Dining room, Old nursery, Servants’ hall, Gun room, Orangery, Back stairs, Box room, Squash court]
        vault: Silver pantry
        bay: Motor stable
        quarters: Tower bedroom
        guards:
          - a butler with orders that one of you is not at home
          - a gamekeeper who knows all your old hiding places
          - a great-aunt who sits where both staircases show
        security:
          - a bell board that shows which room has been entered
          - new locks, fitted to the same rotten frames
          - the stair that always creaked, and three new ones
        complications:
          - The old spaniel knows you, and is beside itself.
          - The house guests start a game of sardines, and pick your spot.
          - The gap you always used was made for a ten-year-old.
          - A guest who writes detective stories has started on your case.
        breaks:
          - Cook says nothing, and leaves out a key and a slice of cake.
          - Your old catapult is still behind the panel.
          - The dressing gong sends everyone upstairs for half an hour.
          - The new electric plant fails, and only you know the way by feel.
