format: 1
source: The tables of Pros & Cons by Petri Leinonen (2021, gogam.eu). The fallbacks are ours.
licence: CC BY 4.0
add:
  marks:
    A: a former member of the crew
    "2": a street criminal
    "3": a member of law-enforcement
    "4": a religious leader
    "5": a venture-capitalist
    "6": an entertainment mogul
    "7": an attorney or a judge
    "8": a real-estate king
    "9": a foreign diplomat
    "10": a mafia king-pin
    J: a political figurehead
    Q: a family-member of one of you
    K: a casino-owner
    joker: in the witness protection program
  justifications: {spades: self-righteous, diamonds: greedy, clubs: amoral, hearts: entitled, joker: just evil}
  strengths:
    spades: {text: "how feared {they} {is|are}", was: how feared they are}
    diamonds: {text: "{their} wealth", was: their wealth}
    clubs: {text: "{their} intelligence", was: their intelligence}
    hearts: {text: "the people {they} {controls|control}", was: the people they control}
    joker: sociopathy
  weaknesses:
    spades: {text: "{their} obsession", was: their obsession}
    diamonds: {text: "{their} loyalty", was: their loyalty}
    clubs: {text: "{their} arrogance", was: their arrogance}
    hearts: {text: "{their} vanity", was: their vanity}
    joker: a guilty conscience
  prize_kinds:
    A: an antique item
    "2": a whole lot of money
    "3": {text: diamonds or other gems, also: [gems, jewels]}
    "4": property
    "5": high-tech gizmo
    "6": a weapon
    "7": sensitive information
    "8": an art object
    "9": an animal
    "10": a vehicle
    J: {text: the mark’s reputation, was: their reputation}
    Q: a hostage
    K: {text: safety of the crew, also: the crew’s safety}
    joker: {text: something to be delivered instead of taken, also: a delivery}
  reasons: {spades: payback, diamonds: the money, clubs: the prestige, hearts: ideological, joker: something petty}
  roles: [Driver, Hacker, Hitter, Grifter, Mastermind, Thief]
  energies: [Off-kilter, No-nonsense, High-energy, Down-to-earth, Go-getter, Posh, Versatile]
  # "also" lists other ways in which a heist file may name an entry.
  aces:
    - {text: wealthy, also: [very wealthy, wealth]}
    - {text: high-tech equipment, also: high-tech}
    - {text: inside information, also: inside information on the mark}
    - {text: pull with law enforcement, also: pull with the law enforcement}
    - {text: worked together a long time, also: a long history}
  problems:
    - {text: duping the same mark a second time, also: same mark a second time}
    - {text: two places at once, also: you have to be at two places at once}
    - {text: someone is hunting you, also: [there is someone hunting you, hunted]}
    - {text: you are being played, also: being played}
    - {text: the scene changed at the last minute, also: the scene of the heist changed last minute}

  # Fallbacks, for when the GM wrote the entry that these would follow from.
  identities:
    any: "{who}"
  prizes:
    any: "{what}"
  prizes.short:
    any: the prize
  prizes.job:
    "4": take over {item}
    J: wreck the mark’s good name with {item}
    Q: rescue {item}
    joker: deliver {item}
    any: make off with {item}
  prizes.size:
    "9": living
    "10": large
    Q: living
    any: small
  venues.about:
    any: "{surname}’s stronghold"
  venues.shape:
    any: [block, ell, court]
  weakness_tells.lever:
    any:
      - Let the crew see this once from a distance, then ask how they mean to use it.
      - "{hand} has been covering for this for years, and is tired."
      - Anyone who brings this up gets {surname}’s whole attention for one minute.
      - Press on it in public and {surname} will leave the room, unguarded.
