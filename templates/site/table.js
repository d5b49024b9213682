// What every game's table page shares. A game is the cards or dice that it began with, and a list
// of moves: the page is drawn from those alone, and undo drops the last move.
const byId = (id) => document.getElementById(id);
const HEIST = JSON.parse(byId("heist").textContent);
const form = byId("table");
const GAMES_KEPT = 10;
const DOUBLE_TAP = 350; // ms

// biome-ignore lint/correctness/noUnusedVariables: each game's script makes one
class Table {
  #memory = memory(`table ${document.body.className}`);
  #games = [];

  // `show` draws the page from a game.
  constructor(show) {
    this.show = show;
    byId("undo").onclick = () => this.#undo();
    byId("restart").onclick = () => this.#restart(this.#spare());
    byId("replay").onclick = () => this.#restart(null);
    form.oninput = () => this.keep();
    form.onsubmit = (event) => event.preventDefault();
    addEventListener("storage", () => this.#load());
    addEventListener("pageshow", () => this.#load());
    form.hidden = false;
    this.#load();
  }

  get game() {
    return this.#games.at(-1);
  }

  play(move) {
    this.game.moves.push(move);
    this.keep();
  }

  // A move that uses up cards or dice.
  deal(move) {
    this.play(move);
    byId("result").scrollIntoView({ block: "nearest" });
    this.rest();
  }

  // So that the second half of a double tap touches nothing.
  rest() {
    form.style.pointerEvents = "none";
    setTimeout(() => form.style.removeProperty("pointer-events"), DOUBLE_TAP);
  }

  keep() {
    this.#refresh();
    const choices = [...new FormData(form)];
    byId("forgetful").hidden = this.#memory.write({ games: this.#games, choices });
  }

  #load() {
    const saved = this.#memory.read();
    if (saved) {
      this.#games = saved.games;
      const choices = new Map(saved.choices);
      for (const control of form.querySelectorAll("[name]")) {
        const value = choices.get(control.name);
        if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === value;
        else control.value = value ?? "";
      }
    }
    if (!this.game) this.#games.push({ spare: false, moves: [] });
    this.#refresh();
  }

  #refresh() {
    const { game } = this;
    if (!game.spare && !game.moves.length) game.supply = HEIST.supply;
    byId("outdated").hidden = game.spare || game.supply === HEIST.supply;
    byId("undo").disabled = this.#games.length === 1 && !game.moves.length;
    this.show(game);
  }

  #undo() {
    if (!this.game.moves.pop()) this.#games.pop();
    this.keep();
  }

  #spare() {
    const unused = RULES.spares[HEIST.spares].filter((spare) =>
      this.#games.every((game) => game.supply !== spare),
    );
    return unused[Math.floor(Math.random() * unused.length)];
  }

  #restart(supply) {
    const game = { spare: Boolean(supply), supply, moves: [] };
    this.#games = [...this.#games, game].slice(-GAMES_KEPT);
    this.keep();
    form.scrollIntoView();
  }
}
