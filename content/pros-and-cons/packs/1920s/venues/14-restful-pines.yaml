format: 1
game: pros-and-cons
source: Original to heistpress
licence: CC BY 4.0
replace:
  venues:
    joker:
      - text: Restful Pines
        about: a mountain sanatorium where nobody is ill and nobody gives a real name
        shape: court
        entrances: [Funicular, Laundry chute, Sun balcony]
        rooms: [Admissions, Sun terrace, Bandage room, Dining hall, Hydro baths, Dispensary, Linen store, Agents’ mess, Letter censor, Music room, Private wing]
        vault: Records safe
        bay: Ambulance shed
        quarters: Isolation ward
        guards:
          - federal agents dressed as nurses, in their own boots
          - a matron who outranks everybody
          - informers in bath chairs, unable to break the habit
        security:
          - a rest hour, when anything upright is an intruder
          - raked gravel under every window
          - a roll call of false names that nobody can remember
        complications:
          - Matron says that you look feverish, and calls for the wet sheets.
          - A patient once testified against you, and starts to scream.
          - A real assassin has come, in the same disguise as yours.
          - The funicular stops, with your way out halfway down.
        breaks:
          - Half the faces here are bandaged, and here is a spare roll.
          - A bored informer tells you everything, unasked.
          - A motor backfires, and all the agents lie on top of {surname}.
          - An empty bath chair comes with a rug and right of way.
