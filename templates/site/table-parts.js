// Parts that every game's table page shows.
// biome-ignore-all lint/correctness/noUnusedVariables: each game's script calls these
const { elements: controls } = form;
const WORDS = JSON.parse(byId("words").textContent);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// What the players typed comes before the ready-made character.
const nameOf = (seat) => controls[`name-${seat}`].value.trim() || HEIST.crew[seat]?.name;

// `labelOf` gives nothing for an empty seat.
function showWho(labelOf) {
  const keys = [...controls.who];
  keys.forEach((key, seat) => {
    key.parentElement.hidden = !labelOf(seat);
    key.nextElementSibling.textContent = labelOf(seat);
  });
  if (!keys.some((key) => key.checked && !key.parentElement.hidden)) keys[0].checked = true;
}

function showAlarm(step, play) {
  const steps = [...byId("alarm").children];
  steps.forEach((item, place) => {
    item.classList.toggle("reached", place < step);
    item.setAttribute("aria-current", place + 1 === step);
  });
  byId("raise").disabled = step >= steps.length;
  byId("lower").disabled = step === 0;
  byId("raise").onclick = () => play({ kind: "alarm", step: step + 1 });
  byId("lower").onclick = () => play({ kind: "alarm", step: step - 1 });
}
