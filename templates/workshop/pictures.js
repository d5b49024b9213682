// The GM's own pictures, dropped on the page or chosen from a folder.

import { send, tell } from "./asking.js";

const MOST_BYTES = 80e6;
const chooser = document.getElementById("chooser");
const fieldAt = (element) => element.closest("[data-takes]")?.dataset.takes;

function add(path, file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return tell({ trouble: "That picture’s file is too large." });
  const reader = new FileReader();
  reader.onerror = () => tell({ trouble: "That picture could not be read." });
  reader.onload = () => {
    send({ do: "picture", path, name: file.name, data: reader.result.split(",")[1] ?? "" });
  };
  reader.readAsDataURL(file);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-choose]")) return;
  chooser.dataset.path = fieldAt(target);
  chooser.value = "";
  chooser.click();
});
chooser.addEventListener("change", () => add(chooser.dataset.path, chooser.files[0]));

// Left to itself, a browser would leave the page to show a file that was dropped on it.
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name !== "drop") return;
    const path = fieldAt(event.target);
    if (path) add(path, event.dataTransfer.files[0]);
    else tell({ said: "Drop a picture on a heist’s cover, its map or a face." });
  });
}
