format: 1
source: Original to heistpress
licence: CC BY 4.0
add:
  venues:
    K:
      - text: Forfeit Hall
        about: a mansion furnished entirely with things that other people bet
        shape: court
        entrances: [Borrowed gates, Pawn hatch, Ice house]
        rooms: [Odd-chair hall, Private game, Watch gallery, Ring room, Piano store, Wall of IOUs, Trophy stairs, Losers’ bar, Valuer’s den, Orangery, Winner’s bedroom]
        vault: Stakes room
        bay: Winnings garage
        quarters: Collateral suite
        guards:
          - the former owner, who now answers the door
          - a rugby team won in a single hand
          - a valuer who prices visitors from the shoes up
          - bodyguards who will bet on anything, including you
        security:
          - five alarm systems from five houses, none compatible
          - a tag on every object, saying who lost it
          - "a toll at each door: cut the cards, high card passes"
          - a bank’s steel gate, won without its instructions
        complications:
          - Nine hundred forfeited watches go off, not quite together.
          - A loser has broken in to take back one chair, and is being noisy.
          - "{Surname} has just staked this part of the house, and people want a look."
          - The valuer recognises your coat and knows who really owns it.
          - Removers block the way with a newly won harpsichord.
          - A guard offers double or quits on calling the alarm.
        breaks:
          - The footman used to own that lock and still has the key.
          - The guards have money on your getting further than this.
          - An IOU flutters down, signed by {hand}.
          - A magician lost a whole act here, and the cabinet still works.
          - The big game reaches its last card, and the staff drift off to watch.
          - Nothing here matches, so nobody sees that you do not.
