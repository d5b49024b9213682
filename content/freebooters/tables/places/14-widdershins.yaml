format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Widdershins
      about: a world where effects turn up first and causes are expected to follow
      law: You may have the result now, provided that you supply the cause within the hour.
      sights:
        - a crowd applauding an empty tightrope
        - glaziers waiting beside a broken window
        - a prison full of people choosing their crimes
        - ashes being delivered to a bakery
      hazards:
        - One of you is suddenly soaking wet, and there is a canal ahead.
        - The sentry has a black eye and is looking for whoever is going to do it.
        - Everyone answers the question you were about to ask, and takes offence early.
        - Your wanted posters are up, and show a disguise you have yet to think of.
      invade:
        - On one prime world nothing has consequences for the well-born. Borrow a title there and no omens precede you.
        - A mortal world that reads its books from the back breeds guides who find this place perfectly obvious.
      transport:
        - Hold the homecoming party first. After that, the voyage can hardly be avoided.
        - Find your own wake already on the water and sail up it stern first.
      perils:
        - text: The chase arrives before the theft
          sign: You are out of breath, and cannot think why.
          doom: The full hue and cry is after you now. It will stop only once you have earned it.
        - text: The unpaid causes fall due
          sign: Bailiffs pass with a barrow of banana skins and lit matches.
          doom: Every outstanding accident in town is made to happen at once, and you are handed three to cause.
        - text: The crater turns up
          sign: People are moving their stalls out of a large, neat circle.
          doom: A smoking hole opens across your way out. Something must now make it, and your ship is the right size.
