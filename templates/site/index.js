// Search, filters and "surprise me". The choices are kept in the address, to share or go back to.
const finder = document.getElementById("finder");
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
const cards = [...document.querySelectorAll("#heists > li")];
let texts;

function narrow() {
  const { q, ...filters } = Object.fromEntries(new FormData(finder));
  const words = plain(q).split(/\s+/).filter(Boolean);
  const chosen = Object.entries(filters).filter(([, value]) => value);
  if (words.length)
    texts ??= cards.map((card) => plain(`${card.textContent} ${card.dataset.words}`));
  let shown = 0;
  cards.forEach((card, index) => {
    const fits =
      chosen.every(([name, value]) => card.dataset[name] === value) &&
      words.every((word) => texts[index].includes(word));
    if (card.hidden === fits) card.hidden = !fits;
    shown += fits;
  });
  document.getElementById("found").textContent = shown
    ? `${shown} heist${shown === 1 ? "" : "s"}`
    : "No heist fits. Try fewer words or filters.";
  document.getElementById("surprise").disabled = !shown;
  return new URLSearchParams(q ? [["q", q], ...chosen] : chosen);
}

for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
  const control = finder.elements.namedItem(name);
  if (control) control.value = value;
}
finder.oninput = () => history.replaceState(null, "", `#${narrow()}`);
finder.onsubmit = (event) => event.preventDefault();
document.getElementById("surprise").onclick = () => {
  const shown = cards.filter((card) => !card.hidden);
  shown[Math.floor(Math.random() * shown.length)].querySelector("a").click();
};
finder.hidden = false;
narrow();
