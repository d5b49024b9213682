// Shows a mission's clocks, and the crew's stress and harm.
// biome-ignore-all lint/correctness/noUnusedVariables: the page's script calls these

const all = (selector, within = form) => [...within.querySelectorAll(selector)];
const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

function showGauge(gauge, filled, segments) {
  gauge.style.setProperty("--segments", segments);
  gauge.style.setProperty("--filled", filled);
  gauge.setAttribute("aria-label", `${filled} of ${segments}`);
  const [less, more] = all("button", gauge.parentElement);
  less.disabled = filled === 0;
  more.disabled = filled === segments;
}

function showClocks({ clocks, segments }) {
  for (const [track, filled] of Object.entries(clocks)) {
    const clock = byId(`${track}-clock`);
    const isPeril = track === "peril";
    const size = isPeril ? segments : RULES.objective.length - 1;
    const stage = isPeril ? RULES.signs[size][filled] : RULES.objective[filled].passed;
    showGauge(clock.querySelector(".dial"), filled, size);
    clock.querySelector("path").setAttribute("d", RULES.spokes[size]);
    clock.classList.toggle("full", filled === size);
    for (const line of all("[data-stage]", clock)) line.hidden = line.dataset.stage !== `${stage}`;
  }
}

function showCrew(mission) {
  all(".condition").forEach((row, seat) => {
    const { stress, harm, scars } = mission.character(seat);
    const { lost, out } = RULES.wounds[harm];
    const notes = [
      out ? "out of the mission" : lost && "a die fewer",
      scars && counted(scars, "new scar"),
    ];
    row.hidden = !nameOf(seat);
    row.querySelector(".name").textContent = nameOf(seat);
    row.querySelector(".aside").textContent = notes.filter(Boolean).join(", ");
    showGauge(row.querySelector(".stress"), stress, RULES.stress.length - 1);
    showGauge(row.querySelector(".harm"), harm, RULES.harm.length - 1);
  });
}
