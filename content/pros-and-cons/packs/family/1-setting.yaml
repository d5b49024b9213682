# The files of this folder make Pros & Cons a caper for children. Try it with: heistpress show --tables family
# The crew are children. The marks are mean, never dangerous, and being caught means washing up.
# Keep each sentence under 14 words if you can, and never over 20 with its placeholders filled.
format: 1
pack: A family caper
game: pros-and-cons
source: Original to heistpress, on the cards of Pros & Cons by Petri Leinonen (2021, gogam.eu)
licence: CC BY 4.0
replace:
  # The sheet’s own tables, on the same cards. The marks of the ace and the two are children.
  marks:
    A: an old friend who left your crew
    "2": a big kid who bosses everyone
    "3": a park keeper who loves rules
    "4": a horrible head teacher
    "5": a sneaky inventor
    "6": a show-off star
    "7": a cheat at the village show
    "8": a greedy builder
    "9": a very posh snob
    "10": a stingy sweet maker
    J: a bossy mayor
    Q: a horrid relative of one of you
    K: a funfair owner who plays unfair
    joker: a retired supervillain in disguise
  justifications:
    spades: always in the right
    diamonds: wants it all
    clubs: just doesn’t care
    hearts: spoilt rotten
    joker: just plain mean
  strengths:
    spades: how scary {they} {is|are}
    diamonds: "{their} piles of money"
    clubs: "{their} big brain"
    hearts: the people {they} {bosses|boss} about
    joker: having no shame
  weaknesses:
    spades: "{their} hobby"
    diamonds: "{their} soft spot"
    clubs: being a know-all
    hearts: being vain
    joker: feeling a bit sorry
  prize_kinds:
    A: an old treasure
    "2": a heap of pocket money
    "3": something shiny
    "4": a place to play
    "5": a brilliant invention
    "6": a favourite toy
    "7": a big secret
    "8": a work of art
    "9": somebody’s pet
    "10": something to ride
    J: proof that the mark fibs
    Q: a friend stuck doing chores
    K: keeping out of trouble
    joker: a special delivery
  reasons:
    spades: to get your own back
    diamonds: for the reward
    clubs: to be legends
    hearts: because it isn’t fair
    joker: something silly

  # For an opening that the GM wrote. A plain list empties every built-in scene, and story.yaml adds ours.
  places:
    - at the bus stop, in the rain
    - in a very long queue at the post office
    - behind a hedge that is thinner than we thought
    - in a café, sharing one milkshake
    - at a jumble sale, under the coats
  targets:
    - text: a spare key to {vault}
      link: It works, but it squeaks.
    - text: a crayon map of {venue}
      link: It shows {odd}, which leads to {vault}.
    - text: a helper’s badge with no name on it
      link: It fools every guard but {chief}.
    - text: tonight’s password, on a sticky note
      link: It works until somebody sneezes, and then it changes.
    - text: a tin of {chief}’s favourite biscuits
      link: Rattle it, and {chief} will follow.
  disguises:
    - a bush
    - window cleaners, with no ladder
    - carol singers, at the wrong time of year
    - inspectors, in stick-on moustaches
    - a large cardboard box
  obstacles:
    - "{Hand} is coming this way, frowning."
    - One of you really needs the toilet.
    - Your disguise is coming unstuck.
    - A neighbour spots you, and calls “Coo-ee!”
    - Someone’s tummy rumbles like thunder.
