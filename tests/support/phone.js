// What goes wrong on a narrow screen: text that leaves its sheet, is split, or lies on other text.
const faults = new Set();
const scrolls = (node) => node.parentElement.closest("table");
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
  Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.min(a.height, b.height);

for (const sheet of document.querySelectorAll(".sheet:not(.wide-layout)")) {
  const edges = sheet.getBoundingClientRect();
  const note = (fault, what) => faults.add(`${sheet.classList[1]}: ${what} ${fault}`);
  const sticksOut = (box) => box.width && (box.left < edges.left || box.right > edges.right);
  const words = [];
  const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("svg, [role=img]")) continue;
    for (const found of node.data.matchAll(/[\p{L}\p{N}]+|[☐⚀-⚅]/gu)) {
      const range = new Range();
      range.setStart(node, found.index);
      range.setEnd(node, found.index + found[0].length);
      const [box, rest] = [...range.getClientRects()].filter((each) => each.width);
      if (!box) continue;
      if (rest) note("is split", found[0]);
      if (sticksOut(box) && !scrolls(node)) note("sticks out", found[0]);
      if (words.some((other) => overlap(box, other))) note("is on other text", found[0]);
      words.push(box);
    }
  }
  const drawings = [...sheet.querySelectorAll("svg:not(svg svg), input")];
  for (const drawing of drawings) {
    const box = drawing.getBoundingClientRect();
    const others = drawings.filter((other) => other !== drawing);
    if (sticksOut(box) && !scrolls(drawing)) note("sticks out", drawing.tagName);
    if (others.some((other) => overlap(box, other.getBoundingClientRect()))) {
      note("is on another", drawing.tagName);
    }
  }
}
if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
[...faults];
