format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Chequered Marches
      about: a plane ruled into squares for a game that two gods left unfinished
      law: Everyone must move as their hat dictates, and hats can be swapped.
      sights:
        - a castle sliding by with its washing out
        - a die the size of a barn, cocked on one edge
        - captured pieces picnicking off the edge
        - a farmhand one square from being crowned
      hazards:
        - It is not your turn.
        - The next square is marked “Go Back to the Start”, under a thin layer of leaves.
        - Cavalry keeps arriving round corners without crossing the space between.
        - The ladder you need and the snake you do not have been painted alike.
      invade:
        - One prime plays nothing but cards. Its people come under no rule here, and may keep things up their sleeves.
        - On a mortal world where cheating is a courtesy, anyone can teach you to move while backs are turned.
      transport:
        - Throw a double six on the binnacle and move the ship that many leagues.
        - Stow away in the box with the replacement pieces, between a button and a thimble.
      perils:
        - text: The players come back
          sign: Two chairs scrape, somewhere above the clouds.
          doom: Play resumes. Every few minutes one of you is picked up, dithered over and put down elsewhere.
        - text: Somebody upsets the board
          sign: A distant voice is saying that it was a stupid game anyway.
          doom: Everyone lands in a heap in the wrong hat, and no guard is certain which side to be on.
        - text: You are put in check
          sign: Towers on three sides have quietly lined up with you.
          doom: Your leader is declared a king, and can go just one square at a time while everyone closes in.
