format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Royal Flush
        about: a very grand gaming club in a very grand old sewage works
        shape: block
        entrances: [Iron portico, Outfall, Manhole]
        rooms: [Tiled foyer, Beam engines, Baccarat gallery, Champagne sump, Valve room, Settling lounge, Chimney stair, Perfume plant, Credit desk, Great culvert, Chairman’s box]
        vault: Dry well
        bay: Barge dock
        quarters: Overflow tank
        guards:
          - doormen in tailcoats and waders
          - an engineer who cares only that the brass is untouched
          - a countess on the payroll who loses beautifully
          - a rat catcher who knows every pipe wide enough for you
        security:
          - sluice gates that seal a floor in a slow half minute
          - cash tubes that run through the old pipes and often stick
          - iron grating underfoot, so anyone below can watch
          - scented chips that a trained spaniel can follow
        complications:
          - The scent machines fail, and the building remembers what it was.
          - It is half-time at the big match, and the whole city flushes.
          - The great flywheel starts to turn, with your strap caught in it.
          - Something small and vital drops through the grating.
          - The water board arrives with a right of entry and a long camera.
          - A member accuses you of bringing bad luck, and wants you searched.
        breaks:
          - A cash canister pops out of a pipe at your feet.
          - The guards will not follow you through that, in those shoes.
          - A gurgle in the pipes covers the noise perfectly.
          - The original engineers cast a plan of the works into this wall.
          - An inspection hatch, painted shut for a century, gives at a push.
          - The members are too well bred to notice anything unpleasant.
