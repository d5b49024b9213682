// Works through a game's moves. What each roll means is looked up in RULES, which Python worked out.

// biome-ignore lint/correctness/noUnusedVariables: the page's script calls it
function replay({ supply, moves }) {
  const strip = supply + RULES.spares.dice.join("");
  const state = { used: 0, rolls: [], segments: HEIST.segments, filled: 0 };
  for (const move of moves) {
    if (move.tick) {
      state.filled += move.tick;
      continue;
    }
    const dice = Array.from(
      { length: RULES.dealt[move.pool] },
      () => strip[state.used++ % strip.length],
    );
    const [outcome, stress] = RULES.reads[`${move.pool} ${[...dice].sort().join("")}`];
    state.rolls.push({ move, dice, outcome, stress });
    if (move.kind === "engagement")
      Object.assign(state, { segments: RULES.segments[outcome], filled: 0 });
  }
  return state;
}
