// Brings part of the page up to date, and keeps the focus, the scroll and whatever is unfolded.

const lastShown = new WeakMap();

export function patch(region, html) {
  if (lastShown.get(region) === html) return;
  lastShown.set(region, html);
  const template = document.createElement("template");
  template.innerHTML = html;
  if (region.matches("[data-region]")) region.replaceChildren(template.content);
  else patchChildren(region, template.content);
}

// The die that was clicked stays under the pointer, however the text above it grows.
export function holdingStill(change) {
  const die = document.querySelector(".tool:focus");
  const before = die?.getBoundingClientRect().top;
  change();
  if (die?.offsetParent) scrollBy(0, die.getBoundingClientRect().top - before);
}

function patchChildren(parent, wanted) {
  const [old, fresh] = [[...parent.childNodes], [...wanted.childNodes]];
  for (const [index, node] of fresh.entries()) {
    if (old[index]) patchNode(old[index], node);
    else parent.append(node);
  }
  for (const node of old.slice(fresh.length)) node.remove();
}

function patchNode(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!(node instanceof Element) || node.nodeName !== wanted.nodeName || node.id !== wanted.id) {
    node.replaceWith(wanted);
    return;
  }
  // Such a region is filled by a later reply.
  if (node.matches("[data-region]")) return;
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, wanted);
}
