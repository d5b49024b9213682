// What every game's table page shares. The state is a list of moves: undo drops the last one.
const byId = (id) => document.getElementById(id);
// biome-ignore lint/correctness/noUnusedVariables: each game's script reads it
const HEIST = JSON.parse(byId("heist").textContent);
const form = byId("table");

// biome-ignore lint/correctness/noUnusedVariables: each game's script calls it
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// `show` draws the page from the moves. Returns the function that makes a move.
// biome-ignore lint/correctness/noUnusedVariables: each game's script calls it
function startTable(show) {
  const key = `heistpress ${byId("heist").dataset.key}`;
  let moves = [];
  function refresh() {
    byId("undo").disabled = byId("restart").disabled = !moves.length;
    show(moves);
  }
  function load() {
    try {
      const saved = JSON.parse(localStorage.getItem(key));
      moves = saved.moves;
      for (const [name, value] of Object.entries(saved.choices)) form.elements[name].value = value;
      refresh();
    } catch {
      moves = []; // nothing saved, or a browser that keeps nothing
      refresh();
    }
  }
  function keep(next) {
    moves = next;
    refresh();
    try {
      localStorage.setItem(
        key,
        JSON.stringify({ moves, choices: Object.fromEntries(new FormData(form)) }),
      );
    } catch {
      byId("count").append(" · this browser won’t keep it");
    }
  }
  byId("undo").onclick = () => keep(moves.slice(0, -1));
  byId("restart").onclick = () => confirm("Forget this game and start again?") && keep([]);
  form.onchange = () => keep(moves);
  addEventListener("storage", load);
  form.hidden = false;
  load();
  return (move) => {
    keep([...moves, move]);
    byId("latest").scrollIntoView({ block: "nearest" });
  };
}
