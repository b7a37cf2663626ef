// The service worker: keeps one whole version of the site in a cache, and answers from it.
// The build defines BUILD: {version, files: {path: integrity}, optional: {path: integrity}}. A path
// under assets/ holds a hash of its content, so it means the same bytes in every version. Optional
// files, the tables of other sheets, are kept only once a page has used them.
const { version, files, optional } = BUILD;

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
  const get = (cache) => fetch(SCOPE + path, { cache, integrity: files[path] ?? optional[path] });
  const response = await (isAsset(path) ? get("default").catch(() => get("reload")) : get("reload"));
  // Some hosts redirect index.html to its directory, and a navigation refuses such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function cachedPaths(name) {
  return (await (await caches.open(name)).keys()).map(({ url }) => url.slice(SCOPE.length));
}

// Keeps the optional files that are `used`, or that another version keeps under another hash.
async function cacheOptional(used = []) {
  const stem = (path) => path.split(".")[0];
  const known = [...used, ...(await Promise.all((await ourCaches()).map(cachedPaths))).flat()].map(stem);
  const cache = await caches.open(CACHE);
  const held = await cachedPaths(CACHE);
  const due = Object.keys(optional).filter((path) => known.includes(stem(path)) && !held.includes(path));
  await Promise.all(due.map(async (path) => cache.put(SCOPE + path, (await cached(path)) ?? (await download(path)))));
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
  const held = await cachedPaths(CACHE);
  return Object.keys(files).every((path) => held.includes(path));
}

// Older versions go only when no other tab could be running one.
async function dropOtherVersions() {
  const names = await ourCaches();
  const tabs = await self.clients.matchAll();
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

// Resolves to the version that works offline, or to null.
async function status(pageVersion, used) {
  try {
    // Another site of this origin may have emptied the caches.
    if (!(await isWhole())) await cacheWholeVersion();
    await self.clients.claim();
    // Without these the game still works offline, and the next question tries again.
    const hasOptional = await cacheOptional(used).then(() => true, () => false);
    if (hasOptional && pageVersion === version) await dropOtherVersions();
    return version;
  } catch {
    return null;
  }
}

self.addEventListener("install", (event) => event.waitUntil(cacheWholeVersion().then(() => cacheOptional().catch(() => {}))));

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data.type === "activate") event.waitUntil(self.skipWaiting());
  if (data.type === "status") {
    event.waitUntil(status(data.version, data.used).then((answer) => ports[0].postMessage(answer)));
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
