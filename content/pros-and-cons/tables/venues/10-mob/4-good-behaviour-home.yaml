format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "10":
      - text: the Good Behaviour Home
        about: an old jail done up for retired gangsters who missed it
        shape: court
        entrances: [Wicket gate, Old escape tunnel, Pharmacy hatch]
        rooms: [Visiting room, Day room, Exercise yard, Luxury cells, Dispensary, Domino hall, Barber’s chair, Tomato house, Watchtower, Memoir class, Governor’s office]
        vault: Property store
        bay: Ambulance bay
        quarters: Solitary
        guards:
          - residents who sleep badly and notice everything
          - a matron who used to collect debts
          - former warders, rehired to be insulted
          - a getaway driver of ninety on a tuned mobility scooter
        security:
          - the original locks, which every resident can pick
          - a panic button round every neck, pressed all day long
          - a searchlight kept sweeping because it soothes them
          - a head count at which somebody always answers twice
        complications:
          - A retired safecracker stops to criticise your technique, loudly.
          - The weekly riot begins. It is on the activities board.
          - A resident takes you for the rat from 1974.
          - Your earpiece sets every hearing aid whistling.
          - Somebody pulls the old lever, and all the bars slide shut.
          - "{Surname} arrives to pay respects, and works along the line."
        breaks:
          - Nobody here has ever seen anything, and they will not start now.
          - A poster peels back on a hole that took somebody twelve years.
          - A lonely forger would love to be asked for something.
          - Three residents choose this moment to go over the wall.
          - The cake you were just handed has a file in it.
          - An old boss remembers {surname} as a lookout, and has stories.
