format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "3":
      - text: Evidence Depot Four
        about: a police warehouse where the best exhibits get mislaid
        shape: block
        entrances: [Intake hatch, Furnace flue, Auction door]
        rooms: [Booking counter, Cold cases, Forgeries, Blunt objects, Freezer, Fingerprint lab, Index room, Forklift lane, Furnace room, Break room, Auction floor]
        vault: High-value cage
        bay: Impound bay
        quarters: Witness suite
        guards:
          - disgraced officers, each one good arrest from a pardon
          - a clerk quietly solving the old cases
          - a sniffer dog, retired for excess of zeal
          - a forklift driver who knows where it all really is
        security:
          - tamper tape on every door, and a roll left lying about
          - scales that weigh each visitor in and out
          - lights that follow movement, one aisle late
          - marker dust that shows up an hour after you touch it
        complications:
          - The rolling shelves start to close with you between them.
          - You knock over a box with your own name on it.
          - An exhibit that was logged as harmless begins to tick.
          - A jury arrives on a site visit and files in around you.
          - Two officers are here to steal something, and you have seen them.
          - Your gear has been bagged, tagged and sent down the belt.
        breaks:
          - Exhibit 212 is the finest set of picks you ever saw.
          - "{Surname} has the cameras turned off for a private errand."
          - Anything with a tag on it gets wheeled through unasked.
          - A seized jukebox starts up, six aisles away.
          - A forger’s whole stock of police passes is filed right here.
          - The clerk will trade a large favour for one hint on an old case.
