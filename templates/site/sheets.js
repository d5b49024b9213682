// Brings a heist's sheets to life: boxes tick, rooms tell their key, and links follow the reader.
const BOX = "☐";
const sheets = [...document.querySelectorAll("main > section")];

function checkbox(near) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  const line = near.closest("p, li, tr") ?? near;
  box.setAttribute("aria-label", line.textContent.replaceAll(BOX, "").trim() || "Box");
  box.className = "tick-box";
  return box;
}

// On paper a box is a character, a task in a list, or a numbered step.
function makeBoxes(sheet) {
  const walker = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (walker.currentNode.data.includes(BOX)) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest("svg, h1, pre"))) {
    const [first, ...rest] = text.data.split(BOX);
    text.replaceWith(first, ...rest.flatMap((words) => [checkbox(text.parentElement), words]));
  }
  for (const task of sheet.querySelectorAll(".task"))
    task.replaceWith(Object.assign(checkbox(task), { defaultChecked: task.matches(".done") }));
  for (const step of sheet.querySelectorAll("b.box")) step.append(checkbox(step));
}

function rememberTicks() {
  const ticks = memory("ticks");
  const boxes = sheets.flatMap((sheet) =>
    [...sheet.querySelectorAll(".tick-box")].map((box, place) => [`${sheet.id} ${place}`, box]),
  );
  const clear = document.getElementById("clear-ticks");
  function show(saved = ticks.read()) {
    for (const [name, box] of boxes) box.checked = saved?.[name] ?? box.defaultChecked;
    clear.hidden = boxes.every(([, box]) => box.checked === box.defaultChecked);
  }
  function keep(saved) {
    ticks.write(saved);
    show(saved);
  }
  for (const [, box] of boxes)
    box.onchange = () =>
      keep(Object.fromEntries(boxes.map(([name, each]) => [name, each.checked])));
  clear.onclick = () => confirm("Clear every tick on this page?") && keep({});
  addEventListener("storage", () => show());
  addEventListener("pageshow", () => show());
}

function tellRooms() {
  const panel = document.getElementById("room-key");
  const rooms = document.querySelectorAll("[data-room]");
  function choose(key) {
    for (const room of rooms)
      room.classList.toggle("chosen", room.dataset.room === key?.dataset.key);
    panel.firstElementChild.replaceChildren(...(key?.cloneNode(true).childNodes ?? []));
    panel.hidden = !key;
  }
  // A tap anywhere else puts the key away.
  document.addEventListener("click", ({ target }) => {
    const room = target.closest("[data-room]");
    choose(room && document.querySelector(`[data-key="${room.dataset.room}"]`));
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && choose(null));
}

// Marks the link to the sheet that is being read, and keeps it in view.
function followReader() {
  const bar = document.querySelector(".in-reach");
  const onChange = (entries) => {
    const reading = entries.findLast((entry) => entry.isIntersecting);
    if (!reading) return;
    const link = bar.querySelector(`[href="#${reading.target.id}"]`);
    bar.querySelector("[aria-current]")?.removeAttribute("aria-current");
    link.setAttribute("aria-current", "location");
    bar.scrollLeft = link.offsetLeft - (bar.clientWidth - link.offsetWidth) / 2;
  };
  const observer = new IntersectionObserver(onChange, { rootMargin: "-25% 0px -74%" });
  for (const sheet of sheets) observer.observe(sheet);
}

sheets.forEach(makeBoxes);
rememberTicks();
followReader();
if (document.querySelector("[data-key]")) tellRooms();
