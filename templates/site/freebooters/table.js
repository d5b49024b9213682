// Shows a game of dice. It builds on site/table.js and replay.js.
let lastRoll;

const heading = ({ move }) =>
  `${move.kind}, pool of ${move.pool}${move.bargain ? ", after a bargain" : ""}`;

function meaning({ move, outcome, stress }) {
  if (move.kind === "resistance")
    return stress < 0 ? `clear ${-stress} stress` : `take ${stress} stress`;
  if (move.kind !== "engagement") return move.kind === "action" ? WORDS.outcomes[outcome][1] : "";
  const head = RULES.clears.includes(outcome) ? ", and the first obstacle is cleared" : "";
  return `a clock of ${RULES.segments[outcome]} segments${head}`;
}

function showRoll(roll) {
  const verdict = element(
    "p",
    "verdict",
    element("b", "subtitle", WORDS.outcomes[roll.outcome][0]),
    ` ${meaning(roll)}`,
  );
  Object.assign(verdict.dataset, { outcome: roll.outcome, dice: roll.dice });
  const dice = element("p", "dealt-dice", roll.dice.map((die) => RULES.faces[die]).join(" "));
  dice.setAttribute("role", "img");
  dice.setAttribute("aria-label", roll.dice.join(", "));
  return [element("p", "tag", heading(roll)), dice, verdict];
}

function showClock({ segments, filled }) {
  const count = `${filled} of ${segments} segments`;
  byId("clock").style.cssText = `--segments:${segments};--filled:${filled}`;
  byId("clock").setAttribute("aria-label", count);
  byId("peril").textContent = `${count}. ${HEIST.stages[RULES.clocks[segments][filled]]}`;
  byId("fill").disabled = filled === segments;
  byId("clear").disabled = filled === 0;
}

const table = new Table((game) => {
  const state = replay(game);
  lastRoll = state.rolls.at(-1);
  const allowed = RULES.pools[form.elements.kind.value];
  for (const key of form.elements.pool) key.disabled = !allowed.includes(Number(key.value));
  if (!allowed.includes(Number(form.elements.pool.value))) form.elements.pool.value = allowed[0];
  byId("latest").replaceChildren(...(lastRoll ? showRoll(lastRoll) : []));
  byId("bargain").disabled = lastRoll?.move.kind !== "action" || Boolean(lastRoll.move.bargain);
  byId("count").textContent = `${state.used} dice used`;
  const line = (roll) =>
    `${heading(roll)}: ${roll.dice.join(" ")} · ${WORDS.outcomes[roll.outcome][0]}`;
  byId("history").replaceChildren(
    ...state.rolls.reverse().map((roll) => element("li", "", line(roll))),
  );
  showClock(state);
});

byId("roll").onclick = () =>
  table.deal({ kind: form.elements.kind.value, pool: Number(form.elements.pool.value) });
byId("bargain").onclick = () => table.deal({ ...lastRoll.move, bargain: true });
byId("fill").onclick = () => table.play({ tick: 1 });
byId("clear").onclick = () => table.play({ tick: -1 });
