format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    J:
      - text: the Museum of Public Service
        about: a marble shrine to one career with the bad years left out
        shape: block
        entrances: [Grand steps, Gift shop stock, Unfinished wing]
        rooms: [Ticket hall, Early promise, Replica office, Hall of ribbons, Waxworks, Speech theatre, State gifts, Souvenir shop, Retouching room, Donors’ wall, Private study]
        vault: Sealed papers
        bay: Motorcade hall
        quarters: Scholar’s cell
        guards:
          - volunteers who still wear the first campaign’s badge
          - a curator who knows what was cut and kept copies
          - bodyguards past their best, now also exhibits
          - a biographer who has been refused leave to go home
        security:
          - cases that play a speech when touched
          - a one-way route through the career, with no going back
          - cameras hidden in the portraits, all flatteringly angled
          - pressure mats that count each visitor five times
        complications:
          - The talking waxwork of {surname} turns and greets you at full volume.
          - You are the only visitors, so the director comes to meet you.
          - A protester glues one hand to the wall and the other to you.
          - History has been revised, and workers are walling up your exit.
          - A ribbon is about to be cut, with you behind the curtain.
          - The bronze bust beside you starts to rock on its plinth.
        breaks:
          - The missing years are a boarded-up passage that nobody patrols.
          - The four-hour speech comes round, and the guard’s eyes close.
          - The replica keys on display were cast from the real ones.
          - A box of unsold {surname} masks stands open.
          - A paid crowd arrives by coach, and nobody has counted it.
          - The audio guide was recorded by a bitter aide. Try track 40.
