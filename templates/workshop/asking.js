// Sends requests to Python, one after another, and shows its replies.

import { editedPath, refocus, unsaved } from "./editor.js";
import { holdingStill, patch } from "./patch.js";

const STOPPED =
  "The workshop has stopped, so nothing more can be saved. Your file has every change until now." +
  " Start heistpress workshop again, and use the page that it opens.";
const FAULT = "That went wrong inside heistpress. The terminal that started it says more.";

// The view, the file and its version, which go with every request.
export let place = {};
let queue = Promise.resolve();
let waiting = 0;
let later = "";

export function post(request, keepalive = false) {
  return fetch("ask", {
    method: "POST",
    body: JSON.stringify({ ...place, ...request }),
    keepalive,
  });
}

// Whatever was being typed is saved first. If it has a mistake, nothing else happens.
export function send(request, { saveFirst = true } = {}) {
  inTurn(async (ask) => {
    const [wasEditing, typed] = [editedPath(), saveFirst && unsaved()];
    const saved = typed && (await ask(typed));
    if (request && !(saved?.failed || saved?.trouble)) await ask(request);
    else if (!typed) await ask({ do: "edit" });
    refocus(wasEditing);
    if (request?.view && request.do === "open" && !request.file) {
      document.getElementById("check")?.focus();
    }
  });
}

// `task` is given a function that asks one thing. Nothing else is asked until it ends.
export function inTurn(task) {
  waiting += 1;
  document.body.setAttribute("aria-busy", "true");
  queue = queue.then(async () => {
    try {
      await task(ask);
      // Pictures and pages are slow, so they wait until the GM has stopped clicking.
      if (later && waiting === 1) await askForTheRest();
    } catch (error) {
      if (document.getElementById("trouble").textContent !== STOPPED) tell({ trouble: STOPPED });
      console.warn(error);
    } finally {
      waiting -= 1;
      document.body.setAttribute("aria-busy", String(waiting > 0));
    }
  });
}

async function askForTheRest() {
  const request = { do: later };
  later = "";
  await ask(request);
}

async function ask(request) {
  const response = await post(request);
  const reply = response.status === 500 ? { trouble: FAULT } : await response.json();
  holdingStill(() => {
    for (const [id, html] of Object.entries(reply.regions ?? {})) {
      const region = document.getElementById(id);
      if (region) patch(region, html);
    }
  });
  if (reply.place) arrive(reply);
  if (reply.download) save(reply.download);
  if (reply.place || reply.said || reply.trouble) tell(reply);
  return reply;
}

function arrive(reply) {
  const moved = reply.place.view !== place.view || reply.place.file !== place.file;
  const first = !place.view;
  ({ place, later } = reply);
  document.title = `${reply.title} · heistpress workshop`;
  if (!moved) return;
  const address = `#${place.view}${place.file ? `/${encodeURIComponent(place.file)}` : ""}`;
  const typed = decodeURIComponent(location.hash) === decodeURIComponent(address);
  history[first || typed ? "replaceState" : "pushState"](null, "", address);
  scrollTo(0, 0);
  if (!first) document.querySelector("main").focus({ preventScroll: true });
}

export function tell({ said = "", trouble = "" }) {
  for (const [id, text] of Object.entries({ said, trouble })) {
    const words = Object.assign(document.createElement("span"), { textContent: text });
    document.getElementById(id).replaceChildren(...(text ? [words] : []));
  }
}

function save({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
