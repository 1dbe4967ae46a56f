// Keeps a copy of the game, which is played when the network is gone or does not answer.

// Several games may share a site, and so its caches.
const PREFIX = `coinop ${registration.scope} `;
const CACHE = PREFIX + "{{version}}";
const FILES = {{files}}.map(path => path.split("/").map(encodeURIComponent).join("/"));
const PATIENCE_MS = 4000;

// A page that came from the copy takes all its files from there, so that versions never mix.
const offlinePages = new Set();

// The browser's own cache may hold the last version.
const FRESH = { cache: "no-cache" };

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(file => new Request(file, FRESH)));
  await skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name != CACHE);
  await Promise.all(old.map(name => caches.delete(name)));
}

async function fromCopy(request) {
  const address = new URL(request.url);
  address.search = "";
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some sites redirect index.html, and a browser refuses a redirected answer for a page.
  return kept && new Response(kept.body, kept);
}

async function answer({ request, clientId, resultingClientId }) {
  const kept = await fromCopy(request);
  if (!kept) return fetch(request);
  if (request.mode != "navigate") {
    return offlinePages.has(clientId) ? kept : fetch(request, FRESH).catch(() => kept);
  }
  const timeout = new Promise(resolve => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, FRESH).catch(() => {}), timeout]);
  if (fresh && fresh.status < 500) return fresh;
  offlinePages.add(resultingClientId);
  return kept;
}

addEventListener("install", event => event.waitUntil(install()));
addEventListener("activate", event => event.waitUntil(dropOldVersions()));
addEventListener("fetch", event => {
  if (event.request.method == "GET") event.respondWith(answer(event));
});
