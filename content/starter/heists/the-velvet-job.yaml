# A heist that is half written and half drawn. Whatever is left out comes from the seed.
format: 1
game: pros-and-cons
seed: FRESH
title: The Velvet Job
players: 4
pace: short

mark:
  who: K                     # a rank picks from the table: a casino-owner
  name: Odile Marchetti      # anything else is used as written
  pronouns: she/her
  # weakness: her racehorse  # secrets are drawn too, until you write your own

prize: {what: 8, reason: spades}

crew:
  aces: [wealthy, inside information]
  problem: someone is hunting you
  members:
    - {name: Fingers, role: Thief, energy: Posh, card: 7D}

# notes: For you alone. They are never published.
