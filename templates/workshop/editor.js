// The one field that is being typed over.

const box = () => document.getElementById("text");

export const editedPath = () => box()?.form.dataset.path;

// The request that would save what has been typed, if anything has.
export function unsaved() {
  const text = box()?.value;
  if (text === undefined || text === box().dataset.saved) return null;
  return { do: "type", path: editedPath(), text };
}

function fit() {
  box().style.height = "auto";
  box().style.height = `${box().scrollHeight + 4}px`;
}

// After a reply: the focus goes into an open editor, or back to the text that one was open for.
export function refocus(wasEditing) {
  if (box()) {
    fit();
    box().focus({ preventScroll: true });
    if (editedPath() !== wasEditing) box().selectionStart = box().value.length;
    box().form.scrollIntoView({ block: "nearest" });
  } else if (wasEditing && document.activeElement === document.body) {
    document.getElementById(`value-${wasEditing}`)?.focus({ preventScroll: true });
  }
}

document.addEventListener("input", ({ target }) => {
  if (target === box()) fit();
  if (target.id !== "filter") return;
  for (const entry of document.querySelectorAll(".entries li")) {
    entry.hidden = !entry.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
  }
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.add) return;
  box().value = `${box().value.trimEnd()}\n${target.dataset.add}`.trimStart();
  fit();
});

document.addEventListener("keydown", (event) => {
  if (!box() || event.isComposing) return;
  if (event.key === "Escape") document.getElementById("cancel").click();
  if (event.key !== "Enter") return;
  if (event.target.id === "filter") {
    event.preventDefault();
    document.querySelector(".entries li:not([hidden]) button")?.focus();
  } else if (event.target === box()) {
    if (box().dataset.multiline === "true" && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    box().form.requestSubmit();
  }
});
