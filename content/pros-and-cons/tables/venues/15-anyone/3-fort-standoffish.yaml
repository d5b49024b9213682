format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    any:
      - text: Fort Standoffish
        about: a sea fort built for a war that never turned up
        shape: court
        entrances: [Landing stage, Gun port, Low-tide sluice]
        rooms: [Gatehouse, Parade ring, Gun gallery, Officers’ mess, Cookhouse, Barracks, Cistern, Signal tower, Generator room, Ramparts, Governor’s rooms]
        vault: Powder magazine
        bay: Crane deck
        quarters: Guardhouse cell
        guards:
          - a garrison six weeks overdue for shore leave
          - a lookout who has named every passing ship
          - a historian who came to do a survey and stayed
          - seals that bark at every boat but the grocer’s
        security:
          - a ladder that is hauled up after each visitor
          - antique cannon, one of them kept loaded
          - motion sensors crusted over with salt
          - a ring of corridor where footsteps arrive before you
        complications:
          - The tide is in early, and it is coming up through the floor.
          - Your boat drifts past the window with nobody in it.
          - The saluting gun fires, and you drop what you were holding.
          - A rusted door comes off in your hand and rings like a bell.
          - A nesting gull takes your presence personally.
          - A long-distance swimmer climbs in, followed by a news crew.
        breaks:
          - The post has come, and every guard is off reading it.
          - The historian is thrilled to be asked about secret passages.
          - The generator coughs and dies, as it does most days.
          - A shell hoist still runs between all the floors.
          - A sentry will look away in return for a seat on your boat.
          - A century of salt has left these bars as soft as biscuit.
