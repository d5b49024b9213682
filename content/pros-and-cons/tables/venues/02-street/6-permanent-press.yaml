format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "2":
      - text: the Permanent Press
        about: a laundry that takes in more banknotes than shirts
        shape: block
        entrances: [Shop bell, Hamper lift, Lint duct]
        rooms: [Service counter, Washer hall, Drying room, Mangle room, Overhead rails, Mending room, Starch store, Sorting floor, Boiler room, Back office, Roof lines]
        vault: Special wash
        bay: Van dock
        quarters: Airing cupboard
        guards:
          - pressers with forearms like bollards
          - a customer who has been watching one wash since spring
          - collectors in spotless suits, afraid of stains
          - a supervisor who knows every garment in the district
        security:
          - pocketless overalls for all, in one size
          - a ticket for every door, and no ticket, no entry
          - blue lamps that make outsiders’ clothes glow
          - heat sensors, useless while the boilers are up
        complications:
          - The moving rail hooks your collar and sets off with you.
          - Foam comes round the corner at knee height.
          - A burst bag plasters you in warm, wet banknotes.
          - Your disguise has a laundry mark, and they know whose it is.
          - Static makes you crack and spark at every handle.
          - A red sock has got in with {surname}’s whites. Nobody may leave.
        breaks:
          - A police inspector’s uniform glides past, freshly pressed.
          - Every machine hits its spin at once, and the locks rattle loose.
          - An empty hamper is going your way.
          - A note left in {hand}’s pocket has survived the wash.
          - A vent blows cash into the street, and the staff go after it.
          - Two folders raise a double sheet between you and trouble.
