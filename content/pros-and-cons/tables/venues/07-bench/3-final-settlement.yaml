format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    "7":
      - text: the Final Settlement
        about: an old lightship where disputes are heard beyond any law
        shape: hull
        entrances: [Claimants’ ladder, Defence ladder, Mooring chain]
        rooms: [Swearing-in deck, Hearing saloon, Port lounge, Starboard lounge, Lantern tower, Galley, Language booths, Chart room, Foghorn room, Engine room, Arbiter’s cabin]
        vault: Bond locker
        bay: Disputed cargo
        quarters: Witness berth
        guards:
          - two parties’ bodyguards, chiefly watching each other
          - a sea bailiff with a ceremonial oar
          - a notary who must witness everything that happens
          - an old keeper who came with the ship
        security:
          - a great lamp that sweeps the decks every twelve seconds
          - a white line down the ship that nobody may cross
          - a signal jammer, paused for the football scores
          - one boat ashore, and it needs both sides’ consent
        complications:
          - Someone shouts “Objection!” and both sides turn to look at you.
          - Each side now believes you are spying for the other.
          - You are called as the expert witness, on a subject yet to emerge.
          - The ship swings on its chain and every door slams.
          - Talks collapse, and the furious loser takes the only boat.
          - The notary has recorded what you did and needs you to initial it.
        breaks:
          - Whatever you broke, each side blames the other.
          - An interpreter offers to improve anything you say.
          - A deal is struck, and the guards are handed champagne.
          - Seasickness adjourns the hearing and clears the passages.
          - The keeper wants the lawyers gone and shows you a hatch.
          - By the ship’s own rules, anyone holding this oar cannot be detained.
