// Answers from the network if it can, and otherwise from a copy. The build lists ESSENTIALS above.
const SITE = self.registration.scope;
const PATIENCE = 3000; // ms to wait for a weak signal
const copies = () => caches.open(`heistpress ${SITE}`);

// One page has many addresses. Its copy is kept under the name of its file.
function fileOf(url) {
  const path = url.replace(/[?#].*/, "").replace(/\/$/, "/index");
  return /\.\w+$/.test(path) ? path : `${path}.html`;
}

// Brings a copy up to date. What the site has withdrawn, such as a GM's page, is forgotten.
async function remember(url, response) {
  const cache = await copies();
  // A new Response hides any redirect, which a browser would refuse from us.
  if (response.status === 200) await cache.put(fileOf(url), new Response(response.body, response));
  if ([404, 410].includes(response.status)) await cache.delete(fileOf(url));
}

// One at a time, so that the page being read isn't kept waiting.
async function refresh(urls) {
  for (const url of new Set(urls)) await remember(url, await fetch(url, { cache: "no-cache" }));
}

async function refreshAll() {
  const kept = await (await copies()).keys();
  await refresh([...ESSENTIALS.map((name) => SITE + name), ...kept.map(({ url }) => url)]);
}

async function keepIfMissing(urls) {
  const cache = await copies();
  for (const url of urls.map(fileOf))
    if (url.startsWith(SITE) && !(await cache.match(url))) await refresh([url]);
}

async function answer(event) {
  const { request } = event;
  const fresh = fetch(request).then((response) => {
    event.waitUntil(remember(request.url, response.clone()));
    return response;
  });
  const copy = await (await copies()).match(fileOf(request.url));
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  const sound = fresh.then((response) => (response.status < 500 ? response : copy));
  event.waitUntil(sound.catch(() => {}));
  return Promise.race([sound.catch(() => copy), late]);
}

self.addEventListener("install", (event) =>
  event.waitUntil(refreshAll().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepIfMissing(event.data)));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(answer(event));
});
