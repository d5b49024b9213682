// What every page shares: a memory of its own, and the site's offline copy.

// What a page keeps belongs to its address, so it outlives edits and no other heist shares it.
// biome-ignore lint/correctness/noUnusedVariables: other scripts use it
function memory(name) {
  const key = `heistpress ${name} ${location.pathname.replace(/(index)?(\.html)?$/, "")}`;
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(key));
      } catch {
        return null; // a browser that keeps nothing
      }
    },
    // Returns whether the browser kept it.
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

// The worker didn't see the first visit to a site, so each page asks to be kept.
async function keepOffline(script) {
  await navigator.serviceWorker.register(new URL("../offline.js", script));
  const { active } = await navigator.serviceWorker.ready;
  // Only pictures that have loaded, since the front page may have thousands.
  const pictures = [...document.images].filter((image) => image.naturalWidth).map(({ src }) => src);
  const ofThisHeist = [...document.querySelectorAll("a[href='gm.html'], a[href='table.html']")];
  active.postMessage([location.href, ...pictures, ...ofThisHeist.map((link) => link.href)]);
}

// It fails on a disk, in a preview and without https, where the site simply stays as it is.
keepOffline(document.currentScript.src).catch(() => {});
