// Shows a game of dice. It builds on site/table.js, table-parts.js, replay.js and tracks.js.
let lastRoll;

function heading({ move, pool }) {
  const extras = [
    move.push && "pushing",
    move.helper && "with help",
    move.bargain && "after a bargain",
  ];
  const parts = [move.name, move.kind, move.position, `pool of ${Math.max(pool, 0)}`, ...extras];
  return parts.filter(Boolean).join(", ");
}

function meaning({ move, outcome, stress }) {
  const cleared = RULES.clears.includes(outcome) ? ", and the first obstacle is cleared" : "";
  return {
    action: WORDS.outcomes[outcome][1],
    resistance: stress < 0 ? `clear ${-stress} stress` : `take ${stress} stress`,
    fortune: "",
    preparation: `worth ${RULES.recovery[outcome]}`,
    engagement: `a clock of ${RULES.segments[outcome]} segments${cleared}`,
  }[move.kind];
}

const showScars = ({ scarred }) =>
  scarred.map((seat) =>
    element("p", "note scar", `${nameOf(seat)} is out of the scene, and takes a lasting scar.`),
  );

function showRoll(roll, { events }) {
  const title = element("b", "subtitle", WORDS.outcomes[roll.outcome][0]);
  const verdict = element("p", "verdict", title, ` ${meaning(roll)}`);
  Object.assign(verdict.dataset, { outcome: roll.outcome, dice: roll.dice });
  const dice = element("p", "dealt-dice", roll.dice.map((die) => RULES.faces[die]).join(" "));
  dice.setAttribute("role", "img");
  dice.setAttribute("aria-label", roll.dice.join(", "));
  const struck = events.filter(({ move }) => move.bargain).length;
  const price = HEIST.bargains[(struck - 1) % HEIST.bargains.length];
  return [
    element("p", "tag", heading(roll)),
    dice,
    verdict,
    ...(roll.move.bargain ? [element("p", "note", price)] : []),
    ...showScars(roll),
  ];
}

function showInHistory(event) {
  const { name, track, amount } = event.move;
  if (!event.dice) {
    const change = [name, `${amount > 0 ? "+" : "−"}${Math.abs(amount)} ${track}`];
    return element("li", "", change.filter(Boolean).join(": "), ...showScars(event));
  }
  const outcome = element("b", "", WORDS.outcomes[event.outcome][0]);
  const grade = RULES.successes.includes(event.outcome) ? "won" : "lost";
  const line = ` · ${heading(event)}: ${event.dice.join(" ")}`;
  return element("li", grade, outcome, line, ...showScars(event));
}

function showControls(mission) {
  const { kind, pool, who, helper } = controls;
  const isOut = (seat) => RULES.wounds[mission.character(seat).harm].out;
  showWho(nameOf);
  for (const group of all("[data-for]")) group.hidden = !group.dataset.for.includes(kind.value);
  const allowed = RULES.pools[kind.value];
  for (const key of pool) key.disabled = !allowed.includes(Number(key.value));
  if (!allowed.includes(Number(pool.value))) pool.value = allowed[0];
  for (const option of [...helper.options].slice(1)) {
    const seat = option.value;
    option.textContent = nameOf(seat);
    option.hidden = option.disabled = !nameOf(seat) || seat === who.value || isOut(seat);
    if (option.disabled && option.selected) helper.value = "";
  }
  byId("roll").disabled = kind.value === "action" && isOut(who.value);
}

function showWhatMayFollow({ events, clocks, segments }) {
  const { move, consequence } = events.at(-1) ?? {};
  byId("bargain").disabled = move?.kind !== "action" || Boolean(move.bargain);
  byId("consequence").hidden = !consequence;
  byId("take-harm").textContent = `${consequence} harm`;
  byId("take-peril").textContent = `${consequence} peril`;
  byId("take-peril").hidden = clocks.peril === segments;
}

const table = new Table((game) => {
  const mission = replay(game);
  lastRoll = mission.events.findLast((event) => event.dice);
  showControls(mission);
  byId("latest").replaceChildren(...(lastRoll ? showRoll(lastRoll, mission) : []));
  byId("opening-roll").hidden = Boolean(lastRoll);
  showWhatMayFollow(mission);
  showClocks(mission);
  showCrew(mission);
  showAlarm(mission.alarm, (move) => table.play(move));
  const actions = mission.events.filter(({ move }) => move.kind === "action" && !move.bargain);
  byId("count").textContent = counted(actions.length, "action roll");
  byId("history").replaceChildren(...mission.events.map(showInHistory).reverse());
});

// A ready-made character's dots set the dice, which can still be changed by hand.
function takeDiceFromSheet() {
  const { kind, who, action, attribute, pool } = controls;
  const skill = { action: action.value, resistance: attribute.value }[kind.value];
  const member = HEIST.crew[who.value];
  if (skill && member?.name === nameOf(who.value)) pool.value = member.dice[skill];
}

function chosenRoll() {
  const { kind, who, pool, position, objective, push, helper } = controls;
  const move = { kind: kind.value, pool: Number(pool.value) };
  if (!who[0].closest("[hidden]"))
    Object.assign(move, { seat: who.value, name: nameOf(who.value) });
  if (move.kind !== "action") return move;
  const how = { position: position.value, objective: objective.value };
  return { ...move, ...how, push: push.checked, helper: helper.value };
}

function chooseKind(kind) {
  controls.kind.value = kind;
  takeDiceFromSheet();
}

function mark(track, amount, seat) {
  table.play({ kind: "mark", track, amount, seat, name: seat && nameOf(seat) });
}

for (const control of all("[name=kind], [name=who], [name=action], [name=attribute]"))
  control.oninput = takeDiceFromSheet;

// What costs stress or sets a clock is chosen afresh each time.
byId("roll").onclick = () => {
  const move = chosenRoll();
  controls.push.checked = false;
  controls.helper.value = "";
  if (["engagement", "resistance"].includes(move.kind)) chooseKind("action");
  table.deal(move);
};
byId("bargain").onclick = () => table.deal({ ...lastRoll.move, bargain: true });
byId("take-harm").onclick = () => {
  mark("harm", lastRoll.consequence, lastRoll.move.seat);
  table.rest();
};
byId("take-peril").onclick = () => {
  mark("peril", lastRoll.consequence);
  table.rest();
};
byId("resist").onclick = () => {
  controls.who.value = lastRoll.move.seat;
  chooseKind("resistance");
  table.keep();
  controls.attribute[0].closest("fieldset").scrollIntoView({ block: "nearest" });
};
for (const button of all(".stepper button")) {
  const { track, seat } = button.parentElement.dataset;
  button.onclick = () => mark(track, Number(button.value), seat);
}
