// Works through a game's moves. All that a card or a hand means is looked up in RULES, which
// Python worked out.

class Deck {
  drawn = 0;
  reshuffled = false;

  constructor(supply) {
    this.order = supply.split(" ");
    this.pile = [...this.order];
  }

  draw(count) {
    const hand = this.pile.splice(0, count);
    if (hand.length < count) {
      this.#reshuffle(hand);
      hand.push(...this.pile.splice(0, count - hand.length));
    }
    this.drawn += count;
    return hand;
  }

  #reshuffle(stillInHand) {
    this.order = RULES.shuffle.map((place) => this.order[place]);
    this.pile = [...this.order];
    for (const card of stillInHand) this.pile.splice(this.pile.indexOf(card), 1);
    this.reshuffled = true;
  }
}

function readHand(move, cards) {
  const meanings = RULES.outcomes[`${move.own} ${move.approach} ${move.kind}`];
  const found = cards.map((card) => meanings[RULES.order.indexOf(card)]);
  const [best, mayFlashBack] = RULES.hands[`${move.kind} ${[...found].sort().join("")}`];
  return {
    hand: cards.map((card, place) => ({ card, outcome: RULES.names[found[place]] })),
    best,
    flashback: mayFlashBack && RULES.flashbacks[`${move.approach} ${move.cards}`],
  };
}

// biome-ignore lint/correctness/noUnusedVariables: the page's script calls it
function replay({ supply, moves }) {
  const state = { deck: new Deck(supply), checks: [], alarm: 0 };
  let facesSeen = RULES.no_twists;
  for (const move of moves) {
    if (move.kind === "alarm") {
      state.alarm = move.step;
      continue;
    }
    const cards = state.deck.draw(move.cards);
    const twists = [];
    for (const card of cards) {
      const [, rank] = RULES.cards[card];
      if (!(rank in RULES.faces)) continue;
      const [nth, finale, seen] = RULES.twists[facesSeen][rank];
      twists.push({ rank, nth, finale });
      facesSeen = seen;
    }
    state.checks.push({ move, twists, ...readHand(move, cards) });
  }
  return state;
}
