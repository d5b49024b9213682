format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    "10":
      - text: the Last Respects
        about: a funeral parlour with a jazz band behind the cold room
        shape: block
        entrances: [Mourners’ door, Coffin hoist, Beer pipe tunnel]
        rooms: [Chapel of rest, Coffin showroom, Cold room, Dance floor, Long bar, Bandstand, Still room, Label press, Wreath shop, Card room, Boss’s booth]
        vault: Family vault
        bay: Hearse garage
        quarters: Quiet room
        guards:
          - six pallbearers who do everything in step
          - an eye behind a slot, growing short-sighted
          - a hat-check attendant who weighs every coat
        security:
          - a password taken from the day’s death notices
          - a raid lever that turns the bar into a wake
          - steel doors, propped open for the waiters
        complications:
          - Someone pulls the raid lever, and the wall takes you with it.
          - A real funeral has turned up, and the family wants a word.
          - "{Hand} is running a tape measure over you, just for reference."
          - The still begins to knock, and the staff are backing away.
        breaks:
          - The drummer takes a solo, and seems to have no plans to stop.
          - An empty coffin is going exactly where you want to be.
          - A cork pops, and every gangster dives under a table.
          - The police commissioner is here, and would hate to be noticed.
