format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  places:
    - text: the Weekday Sea
      about: a plane whose ocean works five days and takes the other two off
      law: The water obeys any official notice of a holiday, and leaves the area named on it.
      sights:
        - fish queuing to collect their weekend legs
        - a galleon parked neatly on bricks
        - waves clocking on at the end of the pier
        - deckchairs chained to the ocean floor
      hazards:
        - The current stops for lunch, wherever it has got you to.
        - A trainee wave is covering this stretch and keeps overdoing it.
        - Whatever was sunk last week is being shelved across the only channel.
        - The whirlpool sees vessels by appointment, and has nothing until spring.
      invade:
        - A nearby prime world has a nine-day week. Enter from one of its spare days and nobody here is on duty.
        - On one mortal world no one is paid by the hour. Its ships count as management, and the waves stand aside.
      transport:
        - Join the sea on its way in to work. It is half asleep and will carry anything.
        - Fit wheels to the ship and roll in by the tradesmen’s estuary.
      perils:
        - text: The sea knocks off early
          sign: The waves grow short and keep glancing at the harbour clock.
          doom: The water goes home. Every ship sits on the sand, a brisk walk from everyone chasing it.
        - text: The deep is called in on overtime
          sign: Something cold and resentful is lapping at the top step.
          doom: Ten extra fathoms report for duty. Ground floors are now reached by diving.
        - text: The currents go on strike
          sign: Driftwood with slogans on it starts to circle.
          doom: A picket of breakers rings the harbour, and no hull passes until someone hears its demands.
