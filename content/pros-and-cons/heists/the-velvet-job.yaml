# A heist that is half written and half drawn. Whatever is left out comes from the seed.
format: 1
game: pros-and-cons
seed: velvet-otter-42
title: The Velvet Job
players: 4
pace: short

mark:
  who: K                   # a rank picks from the table: a casino-owner
  justification: diamonds  # and so does a suit
  strength: wealth         # and so do an entry's own words
  weakness: her racehorse  # anything else is used as written
  weakness_tell: She takes the stable’s calls at any hour, in any company.
  lever: A vet with bad news could get her out of the building in five minutes.
  name: Odile Marchetti
  pronouns: she/her

prize: {what: 8, reason: spades}

start:
  where: On a car ferry, halfway across
  target: The purser’s keys
  disguise: A brass band
  obstacle: Fog, and the captain wants a tune to keep the passengers calm

crew:
  aces: [wealthy, inside information]
  problem: someone is hunting you
  members:
    - {name: Fingers, role: Thief, energy: Posh, card: 7D}

notes: |
  The horse is called **Compound Interest**, and has never won a race.

  - If things go slowly, the hunter is on the ferry.
  - If things go well, so is the horse.
