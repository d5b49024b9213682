# A Freebooters mission for three. Whatever is left out comes from the seed.
format: 1
game: freebooters
seed: FRESH
title: The Salt Ledger
players: 3

face:
  name: Ysolde Okonkwo
  pronouns: she/her

crew:
  members:
    - name: Marlin
      actions: [Finesse 2, Sway 2, Survey 1, Maneuver 1, Consort 1]
