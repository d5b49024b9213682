format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Shrove End
      about: a district ninety years into a carnival that nobody knows how to stop
      law: You are legally whoever your mask says, with all of that person’s keys and debts.
      sights:
        - confetti in strata, with fossils
        - exhausted revellers commuting by conga
        - a float that has become a parish
        - a furtive club where people sit quietly
      hazards:
        - The parade has right of way, and takes three days to pass.
        - A bare face is public indecency, and yours has just slipped.
        - The drums get into your legs. You can still creep, but there is a kick on every fourth step.
        - A drift of confetti has covered the canal, and looks just like the street.
      invade:
        - The mortals of one prime really do have beaks and sequins. Among them you would win prizes and no questions.
        - One world has banned fun outright. Its grey wool repels music and opens a path through any crowd.
      transport:
        - Cover the ship in paper roses and join the back of the parade.
        - Put on a mask found floating in the harbour, and let it walk home.
      perils:
        - text: One of you is crowned Fool
          sign: People keep measuring your head and giggling.
          doom: The chosen one is carried everywhere on a chair. Every order given from it is obeyed, backwards.
        - text: The closing speech is found
          sign: A sweeper has found a card that begins “And finally”.
          doom: The music stops and all masks come off. Ninety years of morning after begin, in a foul temper.
        - text: The masks take
          sign: You answered to the wrong name just now, without thinking.
          doom: Each mask sticks fast and starts to pursue its own errands, using your legs.
