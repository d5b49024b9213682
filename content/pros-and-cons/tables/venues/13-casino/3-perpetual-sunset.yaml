format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: the Perpetual Sunset
        about: a casino resort under a painted sky where it is always cocktail hour
        shape: court
        entrances: [Palm gateway, Wave machine, Sky catwalk]
        rooms: [Arrivals plaza, Indoor beach, Dice terrace, Slot jungle, Endless buffet, Wedding kiosk, Volcano, Cabana row, Weather desk, Eye in the sky, Owner’s villa]
        vault: Count room
        bay: Jackpot stage
        quarters: Comped suite
        guards:
          - lifeguards on high chairs, scanning for card counters
          - hosts who appear whenever you look for an exit
          - a lounge singer with an earpiece and a long memory
          - pensioners at the slots who resent any change of scene
        security:
          - a carpet patterned to steer you back to the tables
          - cameras in the coconuts, which are often picked
          - a ban on clocks that leaves the patrols guessing too
          - flower garlands with trackers in, easily passed on
        complications:
          - The hourly eruption comes early, and you are standing on a flame jet.
          - You brush a slot machine and win, with sirens.
          - The sun sets, for the first time ever, and the guests panic.
          - The wave machine finds a setting that nobody knew about.
          - You have lost track of time. It is an hour later than you thought.
          - A host upgrades you, and now you have a butler.
        breaks:
          - Fresh lobster is announced, and the stampede takes the guards along.
          - There is a door in the horizon, and it is ajar.
          - A guest who has been looking for the exit since 2009 shares a map.
          - Two shifts each believe that the other is on duty.
          - The tropical mist rolls in, waist deep and then some.
          - A winner, hugging everybody, leaves a platinum card in your hand.
