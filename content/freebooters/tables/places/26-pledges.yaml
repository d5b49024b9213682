format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Pledges
      about: the pawnshop quarter, where you can raise cash on your courage or your height
      law: Whoever holds the ticket has the use of the thing pawned, be it a talent, a title or a limp.
      sights:
        - a window of unredeemed singing voices
        - a very short duke counting banknotes
        - trays of second-hand patience, worn thin
        - three brass suns hanging over the street
      hazards:
        - The turnstile wants a deposit, and has its eye on your sense of direction.
        - Brokers call out your exact worth as you pass, with a list of concealed items.
        - The middle of the street has been pawned, and is in a shop somewhere.
        - A shelf of cheap phobias is balanced just where you need to squeeze by.
      invade:
        - One prime world has no notion of owning things. Its people cannot be valued, and the wards ignore them.
        - A mortal kingdom pawned its own history here. Its heralds may call to inspect it, with any size of escort.
      transport:
        - Pawn the ship with yourselves aboard, and leave the ticket with a friend.
        - Be truly penniless for a moment and every canal in the city slopes this way.
      perils:
        - text: The tickets all expire
          sign: Shopkeepers are dusting the stock and watching the clock.
          doom: Everything goes on sale at once. The guards come back from lunch with other people’s talents.
        - text: An old pledge of yours turns up
          sign: A broker keeps looking from you to a yellowed stub.
          doom: One of you was put up as security by an ancestor, and is collected and placed in a window.
        - text: There is a run on nerve
          sign: The price of courage is being rubbed out and chalked higher.
          doom: All bravery is called in. Everybody barricades everything and shoots at noises.
