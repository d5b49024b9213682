format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Thirteen Bells
      about: a district of rival clock towers, each enforcing its own time of day
      law: It is whatever hour the last bell you heard says it is, for you and for your alibi.
      sights:
        - noon and midnight on facing pavements
        - a worker crossing the road to stay on lunch
        - smugglers with a barrow of spare minutes
        - ringers glaring at each other through telescopes
      hazards:
        - The short cut runs through four in the morning, and everyone in it feels dreadful.
        - Take different streets and you reach the same corner hours apart.
        - The office you need is in a parish where it has always just closed.
        - Iron figures march out to strike the hour on whatever is standing there.
      invade:
        - One prime world keeps the same face to its sun and has no hours. Its natives walk through every curfew.
        - A mortal world loses an hour each spring and never asks where. You can come in with the shipment.
      transport:
        - Ring thirteen on the ship’s bell and steer into the extra stroke.
        - Be so late for something that you come round to early. The canal is on the left.
      perils:
        - text: All the towers strike together
          sign: The ringers have stopped feuding and are nodding a count.
          doom: It is every hour at once. All the shifts of guards are on duty, and all of them want breakfast.
        - text: Your earlier selves catch up
          sign: You keep glimpsing familiar coats turning into the street.
          doom: The crew of an hour ago arrives, takes you for impostors and sets about stopping you.
        - text: The mainspring runs down
          sign: The ticks are coming further apart, and a pigeon is hardly moving.
          doom: Time stops for all but those who have a watch and keep winding it, which takes one hand.
