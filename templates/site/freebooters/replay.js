// Works through a game's moves. All that a roll means or a track does is looked up in RULES, which
// Python worked out.

class Mission {
  diceUsed = 0;
  alarm = 0;
  segments = HEIST.segments; // of the peril clock
  clocks = { peril: 0, politics: 0, profit: 0 };
  events = []; // each move that the history shows, with what came of it
  #crew = [];
  #strip;

  constructor(supply) {
    this.#strip = supply + RULES.spares.dice.join("");
  }

  character(seat) {
    const { stress = 0, harm = 0 } = HEIST.crew[seat] ?? {};
    this.#crew[seat] ??= { stress, harm, scars: 0 };
    return this.#crew[seat];
  }

  make(move) {
    if (move.kind === "alarm") {
      this.alarm = move.step;
      return;
    }
    const event = { move, scarred: [] };
    if (move.kind === "mark") this.#mark(event, move.track, move.amount, move.seat);
    else if (move.kind === "action") this.#act(event);
    else this.#roll(event, move.pool);
    if (move.kind === "resistance") this.#mark(event, "stress", event.stress, move.seat);
    if (move.kind === "engagement") {
      this.segments = RULES.segments[event.outcome];
      this.#mark(event, "peril", 0);
    }
    this.events.push(event);
  }

  #roll(event, pool) {
    const next = () => this.#strip[this.diceUsed++ % this.#strip.length];
    const dice = Array.from({ length: RULES.dealt[pool] }, next);
    const [outcome, stress] = RULES.reads[`${pool} ${[...dice].sort().slice(-2).join("")}`];
    Object.assign(event, { pool, dice, outcome, stress });
  }

  // A bargain takes the place of the roll before it, which has been paid for.
  #act(event) {
    const { bargain, objective, position } = event.move;
    const replaced = bargain && this.events.at(-1);
    event.before = replaced ? replaced.before : this.clocks[objective];
    this.#roll(event, replaced ? replaced.pool : this.#payForPool(event));
    event.consequence = RULES.consequences[position][event.outcome];
    if (objective) this.clocks[objective] = RULES.objective[event.before].after[event.outcome];
  }

  #payForPool(event) {
    const { seat, pool, push, helper } = event.move;
    const { lost } = RULES.wounds[this.character(seat).harm];
    const action = RULES.actions[[pool, lost, Number(push), Number(helper !== "")].join(" ")];
    this.#mark(event, "stress", action.stress, seat);
    if (helper !== "") this.#mark(event, "stress", action.helper_stress, helper);
    return action.pool;
  }

  #mark(event, track, amount, seat) {
    if (track in this.clocks) {
      const size = track === "peril" ? this.segments : RULES.objective.length - 1;
      this.clocks[track] = Math.max(0, Math.min(this.clocks[track] + amount, size));
      return;
    }
    const character = this.character(seat);
    if (track === "harm") {
      character.harm = RULES.harm[character.harm][amount];
      return;
    }
    const [stress, scars] = RULES.stress[character.stress][amount];
    Object.assign(character, { stress, scars: character.scars + scars });
    if (scars) event.scarred.push(seat);
  }
}

// biome-ignore lint/correctness/noUnusedVariables: the page's script calls it
function replay({ supply, moves }) {
  const mission = new Mission(supply);
  for (const move of moves) mission.make(move);
  return mission;
}
