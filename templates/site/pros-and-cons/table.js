// Shows a game of cards. It builds on site/table.js, table-parts.js and replay.js.
let lastCheck;

const cardName = (card) => RULES.cards[card][0];
const heading = ({ name, kind, approach }) =>
  `${name}, ${kind === "flashback" ? "in flashback " : ""}as a ${WORDS.approach_names[approach]}`;
const twistName = ({ rank, nth }) => `${WORDS.ordinals[nth - 1]} ${RULES.faces[rank]}`;
const question = ({ rank, nth }) => WORDS.twists[rank].questions[nth - 1].join(" Or: ");
const grade = (check) => (RULES.successes.includes(check.best) ? "won" : "lost");

const ownCard = (seat) => controls[`card-${seat}`].value || HEIST.crew[seat]?.card;

function showCard({ card, outcome }) {
  const [name, , red] = RULES.cards[card];
  const face = element("b", `dealt-card${red ? " red" : ""}`, name);
  const shown = element("li", "", face, WORDS.outcomes[outcome][0]);
  Object.assign(shown.dataset, { card, outcome });
  return shown;
}

function spareAnswer({ rank, nth }, seat) {
  const answers = HEIST.answers[`${RULES.faces[rank]}_${nth}`];
  const renamed = HEIST.crew.some(({ name }, each) => nameOf(each) !== name);
  return (!renamed && answers[seat]) || answers.anyone;
}

function showTwist(twist, { seat }) {
  const shown = element(
    "div",
    "note twist",
    element("p", "tag", `Twist · ${twistName(twist)} · ${WORDS.twists[twist.rank].about}`),
    element("p", "lead", question(twist)),
    element(
      "details",
      "",
      element("summary", "", "Stuck? A spare answer"),
      element("p", "spare", spareAnswer(twist, seat)),
    ),
  );
  if (!twist.finale) return shown;
  const finale = byId("finale").content.firstElementChild.cloneNode(true);
  finale.querySelector("h2").after(shown);
  return finale;
}

function showCheck(check) {
  const [title, detail] = WORDS.outcomes[check.best];
  const verdict = element("p", "verdict", element("b", "subtitle", title), ` ${detail}`);
  verdict.dataset.outcome = check.best;
  return [
    element("p", "tag", heading(check.move)),
    element("ul", "dealt", ...check.hand.map(showCard)),
    verdict,
    ...check.twists.map((twist) => showTwist(twist, check.move)),
  ];
}

function showInHistory(check) {
  const cards = check.hand.map(({ card }) => cardName(card)).join(" ");
  const twists = check.twists.map((twist) => {
    const label = `${twist.finale ? "The finale" : "Twist"} · ${twistName(twist)}`;
    return element("p", "past-twist", element("b", "label", label), ` ${question(twist)}`);
  });
  const outcome = element("b", "", WORDS.outcomes[check.best][0]);
  return element("li", grade(check), outcome, ` · ${heading(check.move)}: ${cards}`, ...twists);
}

const table = new Table((game) => {
  const { deck, checks, alarm } = replay(game);
  lastCheck = checks.at(-1);
  // Nothing more is dealt until a twist has been seen.
  const waiting = Boolean(lastCheck?.twists.length && !lastCheck.move.answered);
  showWho((seat) => nameOf(seat) && ownCard(seat) && `${nameOf(seat)} ${cardName(ownCard(seat))}`);
  showAlarm(alarm, (move) => table.play(move));
  byId("latest").replaceChildren(...(lastCheck ? showCheck(lastCheck) : []));
  byId("answered").parentElement.hidden = !waiting;
  byId("draw").disabled = waiting;
  byId("flashback").disabled = !lastCheck?.flashback;
  byId("count").textContent = `${deck.drawn} drawn${deck.reshuffled ? ", and reshuffled" : ""}`;
  byId("history").replaceChildren(...checks.map(showInHistory).reverse());
});

function draw(move) {
  table.deal(move);
  if (lastCheck.twists.length) byId("latest").focus({ preventScroll: true });
}

byId("draw").onclick = () => {
  const seat = Number(controls.who.value);
  const how = { approach: controls.approach.value, cards: Number(controls.cards.value) };
  draw({ kind: "check", seat, name: nameOf(seat), own: ownCard(seat), ...how });
};
byId("flashback").onclick = () => draw({ ...lastCheck.move, ...lastCheck.flashback });
byId("answered").onclick = () => {
  lastCheck.move.answered = true;
  table.keep();
  table.rest();
  byId("draw").focus();
};
