// The site's top is the nearest folder above this address that has its stylesheet.
async function isTop(folder) {
  if (folder.protocol === "file:" || folder.pathname === "/") return true;
  return (await fetch(`${folder}assets/site.css`, { method: "HEAD" })).ok;
}

async function linkHome() {
  let folder = new URL(".", location);
  while (!(await isTop(folder))) folder = new URL("..", folder);
  document.getElementById("home").href = `${folder}index.html`;
}

linkHome();
