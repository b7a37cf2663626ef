// The service worker: keeps one whole version of the site in a cache, and answers from it.
// The build defines BUILD: {version, files: {path: integrity}}. A path under assets/ holds a hash
// of its content, so it means the same bytes in every version.
const { version, files } = BUILD;

// Every project of one GitHub Pages owner shares an origin, and so the list of caches.
const SCOPE = self.registration.scope;
const PREFIX = `yahtzee:${new URL(SCOPE).pathname}:`;
const CACHE = PREFIX + version;

const isAsset = (path) => path.startsWith("assets/");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

// An asset may come from any version: a tab that runs an older one still finds its own files.
async function cached(path) {
  const match = (cacheName) => caches.match(SCOPE + path, { cacheName, ignoreVary: true });
  const current = await match(CACHE);
  if (current || !isAsset(path)) return current;
  return (await Promise.all((await ourCaches()).map(match))).find(Boolean);
}

// Rejects unless the bytes are exactly this version's.
async function download(path) {
  const get = (cache) => fetch(SCOPE + path, { cache, integrity: files[path] });
  const response = await (isAsset(path) ? get("default").catch(() => get("reload")) : get("reload"));
  // Some hosts redirect index.html to its directory, and a navigation refuses such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function cacheWholeVersion() {
  const paths = Object.keys(files);
  const responses = await Promise.all(
    paths.map(async (path) => (await cached(path)) ?? download(path)),
  );
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(paths.map((path, index) => cache.put(SCOPE + path, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function isWhole() {
  if (!(await caches.has(CACHE))) return false;
  return (await (await caches.open(CACHE)).keys()).length === Object.keys(files).length;
}

// Older versions go only when no other tab could be running one.
async function dropOtherVersions() {
  const names = await ourCaches();
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// Resolves to the version that works offline, or to null.
async function status(pageVersion) {
  try {
    // Another site of this origin may have emptied the caches.
    if (!(await isWhole())) await cacheWholeVersion();
    await self.clients.claim();
    if (pageVersion === version) await dropOtherVersions();
    return version;
  } catch {
    return null;
  }
}

self.addEventListener("install", (event) => event.waitUntil(cacheWholeVersion()));

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data.type === "activate") event.waitUntil(self.skipWaiting());
  if (data.type === "status") {
    event.waitUntil(status(data.version).then((answer) => ports[0].postMessage(answer)));
  }
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (!isAsset(path) && !Object.hasOwn(files, path)) return;
  const fromNetwork = () => fetch(request);
  event.respondWith(cached(path).then((response) => response ?? fromNetwork(), fromNetwork));
});
