// Looks up each card and hand in RULES, which Python worked out. The build puts that and WORDS
// above this script, and table.js gives it HEIST, form, byId, element and startTable.
let lastCheck;

function deal(moves) {
  let drawn = 0;
  return moves.map((move) => {
    const [name, own] = HEIST.crew[move.who];
    const meanings = RULES.outcomes[`${own} ${move.approach} ${move.kind}`];
    const hand = HEIST.deck.slice(drawn, drawn + move.cards).map((card) => ({
      card,
      draw: ++drawn,
      meaning: Number(meanings[RULES.order.indexOf(card)]),
      twist: HEIST.twists[drawn],
    }));
    const sorted = hand.map((each) => each.meaning).sort();
    const [best, mayFlashBack] = RULES.hands[`${move.kind} ${sorted.join("")}`];
    const flashback = mayFlashBack && RULES.flashbacks[`${move.approach} ${move.cards}`];
    return { move, name, hand, best, flashback, drawn };
  });
}

const cardName = (card) => (RULES.cards[card][0] + RULES.cards[card][1]).replace("Joker", "");
const heading = ({ move, name }) =>
  `${name}, ${move.kind === "flashback" ? "in flashback " : ""}as a ${move.approach}`;

function summary(check) {
  const cards = check.hand.map((each) => cardName(each.card)).join(" ");
  return `${heading(check)}: ${cards} · ${WORDS.outcomes[check.best][0]}`;
}

function showCard({ card, meaning }) {
  const outcome = RULES.names[meaning];
  const face = element("b", `dealt-card${RULES.cards[card][2] ? " accent" : ""}`, cardName(card));
  const shown = element("li", "", face, WORDS.outcomes[outcome][0]);
  Object.assign(shown.dataset, { card, outcome });
  return shown;
}

function showTwist({ draw, twist: [rank, nth] }) {
  const { about, questions } = WORDS.twists[rank];
  const kind = draw === HEIST.finale ? "The finale" : "Twist";
  const spare = HEIST.answers[`${RULES.faces[rank]}_${nth}`];
  return element(
    "div",
    "note twist",
    element("p", "tag", `${kind} · ${WORDS.ordinals[nth - 1]} ${RULES.faces[rank]} · ${about}`),
    element("p", "lead", questions[nth - 1].join(" Or: ")),
    element("details", "", element("summary", "", "Stuck? A spare answer"), spare),
  );
}

function showCheck(check) {
  const [title, detail] = WORDS.outcomes[check.best];
  const verdict = element("p", "verdict", element("b", "subtitle", title), ` ${detail}`);
  verdict.dataset.outcome = check.best;
  const twists = check.hand.filter((each) => each.twist).map(showTwist);
  return [
    element("p", "tag", heading(check)),
    element("ul", "dealt", ...check.hand.map(showCard)),
    verdict,
    ...twists,
  ];
}

const play = startTable((moves) => {
  const checks = deal(moves);
  lastCheck = checks.at(-1);
  const drawn = lastCheck?.drawn ?? 0;
  const room = (cards) => drawn + cards <= HEIST.deck.length;
  byId("latest").replaceChildren(...(lastCheck ? showCheck(lastCheck) : []));
  byId("draw").disabled = !room(Number(form.elements.cards.value));
  byId("flashback").disabled = !(lastCheck?.flashback && room(lastCheck.flashback.cards));
  byId("count").textContent = `${drawn} drawn${drawn > HEIST.size ? ", and reshuffled" : ""}`;
  byId("history").replaceChildren(
    ...checks.reverse().map((check) => element("li", "", summary(check))),
  );
});

byId("draw").onclick = () => {
  const { who, approach, cards } = form.elements;
  play({
    kind: "check",
    who: Number(who.value),
    approach: approach.value,
    cards: Number(cards.value),
  });
};
byId("flashback").onclick = () => play({ ...lastCheck.move, ...lastCheck.flashback });
