// Search, filters and "surprise me". The choices are kept in the address, to share or go back to.
const finder = document.getElementById("finder");
const controls = [...finder.elements].filter((control) => control.name);
const cards = [...document.querySelectorAll("#heists > li")];
const texts = new Map();
let typing = false;

// Lower case, without accents or punctuation.
function plain(text) {
  const bare = text.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  return bare.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
}

function textOf(card) {
  if (!texts.has(card)) texts.set(card, plain(`${card.textContent} ${card.dataset.words}`));
  return texts.get(card);
}

const chosen = () => [...new FormData(finder)].filter(([, value]) => value);

function narrow() {
  const { q = "", ...filters } = Object.fromEntries(chosen());
  const [phrase = "", players] = plain(q).match(/\b(\d+) ?players?\b/) ?? [];
  const words = plain(q).replace(phrase, "").split(" ").filter(Boolean);
  const wanted = [...Object.entries(filters), ...(players ? [["players", players]] : [])];
  let shown = 0;
  for (const card of cards) {
    const fits =
      wanted.every(([name, value]) => card.dataset[name] === value) &&
      words.every((word) => textOf(card).includes(word));
    if (card.hidden === fits) card.hidden = !fits;
    shown += fits;
  }
  document.getElementById("found").textContent = shown
    ? `${shown} heist${shown === 1 ? "" : "s"}`
    : "No heist fits. Try fewer words or filters.";
  document.getElementById("surprise").disabled = !shown;
}

function restore() {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const control of controls) control.value = saved.get(control.name) ?? "";
  const filtered = chosen().some(([name]) => name !== "q");
  if (filtered || matchMedia("(min-width: 701px)").matches)
    document.getElementById("filters").open = true;
  typing = false;
  narrow();
}

// Each search is one step for Back, however many keys it took.
finder.oninput = ({ target }) => {
  narrow();
  const stillTyping = typing && target.name === "q";
  history[stillTyping ? "replaceState" : "pushState"](
    null,
    "",
    `#${new URLSearchParams(chosen())}`,
  );
  typing = target.name === "q";
};
finder.onchange = () => {
  typing = false;
};
finder.onsubmit = (event) => event.preventDefault();
document.getElementById("surprise").onclick = () => {
  const shown = cards.filter((card) => !card.hidden);
  shown[Math.floor(Math.random() * shown.length)].querySelector("a").click();
};
addEventListener("popstate", restore);
addEventListener("pageshow", restore);
finder.hidden = false;
restore();
