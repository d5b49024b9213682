// Turns what the GM does into requests. Python works out every answer, and writes its HTML.

import { inTurn, place, post, send } from "./asking.js";
import { editedPath, unsaved } from "./editor.js";
import "./pictures.js";

const GLANCE_EVERY = 2000; // ms between looks at whether the file has changed

function valuesOf(form, submitter) {
  const values = new FormData(form, submitter);
  return Object.fromEntries([...values.keys()].map((name) => [name, values.getAll(name)]));
}

function follow() {
  const [view, ...file] = location.hash.slice(1).split("/");
  send(
    file.length ? { do: "open", view, file: decodeURIComponent(file.join("/")) } : { do: "find" },
  );
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { do: asked, with: form, goto, zoom } = button?.dataset ?? {};
  if (asked) {
    send({ ...(form && valuesOf(document.forms[form])), ...button.dataset });
    if (asked === "shuffle") scrollTo(0, 0);
  } else if (goto) {
    document.getElementById(goto).focus({ preventScroll: true });
    document.getElementById(goto).scrollIntoView();
  } else if (zoom !== undefined) {
    button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
    button.scrollIntoView({ block: "nearest" });
  } else if (button?.id === "cancel") {
    send(null, { saveFirst: false });
  } else if (editedPath() && !pressedInEditor && !target.closest("a, .editor")) {
    send(null);
  }
});

// Selecting text may start in the editor and end outside it.
let pressedInEditor = false;
document.addEventListener("pointerdown", ({ target }) => {
  pressedInEditor = Boolean(target.closest(".editor"));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  send({ ...form.dataset, ...valuesOf(form, event.submitter) }, { saveFirst: false });
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-live]")) target.form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  const step = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
  if (!step || !(event.ctrlKey || event.metaKey) || event.target.closest("form")) return;
  event.preventDefault();
  document.getElementById(step)?.click();
});

addEventListener("hashchange", follow);
addEventListener("pagehide", () => unsaved() && post(unsaved(), true));

function glance() {
  if (!place.file || document.hidden || document.body.ariaBusy === "true") return;
  inTurn((ask) => ask({ ...unsaved(), do: "glance" }));
}
addEventListener("focus", glance);
setInterval(glance, GLANCE_EVERY);

follow();
