format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "8":
      - text: Horseshoe Plaza
        about: a head office built around one cottage that refused to sell
        shape: court
        entrances: [Glass portico, Cottage garden, Old coal tunnel]
        rooms: [Atrium, Model city, Boardroom, Evictions desk, Map room, Legal floor, Key store, Rent office, Viewing deck, Staff canteen, Corner office]
        vault: Deed room
        bay: Plant depot
        quarters: Signing suite
        guards:
          - bailiffs between jobs, pricing everything they see
          - a negotiator in year nine of watching the cottage
          - interns who lose their flats if they lose their posts
          - a surveyor who notices anything moved by an inch
        security:
          - cameras that nearly all point at the cottage
          - turnstiles that must, by law, admit ramblers
          - locks changed on the first of the month, out of habit
          - loudspeakers that play drilling at anyone who lingers
        complications:
          - The cottager lights a bonfire, and the smoke alarms take an interest.
          - Tenants storm in with a petition, and the shutters come down.
          - A bailiff sticks a numbered label on your kit and wheels it off.
          - "{Surname} orders all staff to the windows to glare."
          - A rambling club comes through, photographing everything.
          - Test drilling starts next door, and the floor begins to tilt.
        breaks:
          - The cottager has logged every patrol for years and loves to share.
          - A cleaner with an eviction notice decides to have seen nothing.
          - You are standing on a public footpath. The guards cannot touch you.
          - The architect’s drawings are framed on the wall, ducts and all.
          - A rumour that the cottage is for sale empties the whole floor.
          - You find a locksmith’s bag, packed for the next repossession.
