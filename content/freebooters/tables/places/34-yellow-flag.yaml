format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Yellow Flag
      about: the quarantine district, where accents, luck and opinions are all catching
      law: Shake hands and you catch the other person’s strongest trait for an hour.
      sights:
        - a ward of people down with the same tune
        - visitors bowing from the ends of long poles
        - a crew in year nine of its forty days
        - letters being smoked like kippers
      hazards:
        - There is an outbreak of candour between you and the next gate.
        - Each door out of a ward leads into a stricter ward.
        - The fumigators hose down anything that looks furtive.
        - Someone has coughed on you, and you are coming down with their politics.
      invade:
        - The people of one prime world are too stubborn to catch anything. A meal with them protects you for a day.
        - A mortal world has had every disease already. Its nurses hold keys to all the wards and are always hiring.
      transport:
        - Paint spots on the figurehead and you will be towed in with an escort.
        - Ride the grape barge. Nobody has ever thought to search the grapes.
      perils:
        - text: Suspicion goes round
          sign: A porter looks at you oddly, and then so does the next bed.
          doom: Everyone has it. All papers are checked twice, and the guards have begun tailing each other.
        - text: Your plan turns out to be catching
          sign: A stranger is muttering your part of it, word for word.
          doom: Thirty patients set out to do the same job by the same route, and some have a head start.
        - text: The cordon tightens
          sign: Orderlies are repainting the yellow line, nearer.
          doom: The building is sealed with both sides in it. Only someone certified cured may leave.
