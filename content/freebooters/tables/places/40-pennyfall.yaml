format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: Pennyfall
      about: the district at the bottom of every wishing well
      law: Pick up a coin and you get its wish for five minutes, whatever that turns out to be.
      sights:
        - a sky of small round holes with faces in
        - iron umbrellas, much dented
        - a pound full of unclaimed ponies
        - sorters biting coins and blushing
      hazards:
        - Small change comes down without warning, from a very great height.
        - Buckets drop on ropes and take up whatever they meet.
        - Somebody wished to be noticed, and the coin is stuck to your shoe.
        - The granting office has a backlog, and it is stacked across the street.
      invade:
        - One prime world is perfectly content. Its well has not been used for ages, and nobody watches the bottom.
        - The coins of one mortal world are stone and twelve feet across. When someone there wishes, the streets clear.
      transport:
        - Have the ship lowered down a village well, by a village that owes you a favour.
        - Pay a stranger to wish that you would go away, and to be specific.
      perils:
        - text: A meteor shower passes overhead
          sign: The sorters are putting on helmets and cancelling leave.
          doom: Wishes come down in a solid roar. Nobody can cross open ground without being granted something.
        - text: Somebody wishes you would fail
          sign: A bright new penny is rolling after you, taking the corners.
          doom: It catches up. Your best tool turns useless until you find the wisher and refund the penny.
        - text: The backlog is granted
          sign: A very large rubber stamp is being winched into place.
          doom: Everyone is suddenly tall, rich and able to fly, starting with the people chasing you.
