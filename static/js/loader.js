// Brings Python's code and data into the page: the core pack at once, the rest on demand.
// The build lists the files in #site-files; yahtzee/tools/site/packs.py describes a pack.
(() => {
  const site = JSON.parse(document.getElementById("site-files").textContent);
  const STALL_MS = 30_000;
  // The core pack waits for this share of the interpreter, so that it arrives while Python boots.
  const HEAD_START = 0.88;
  // The share of the progress bar for the downloads. The rest is for Python's boot.
  const DOWNLOAD_SHARE = 0.9;

  const absolute = (url) => new URL(url, document.baseURI).href;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  // Progress and failure

  const total = [site.core, ...site.binaries].reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  let hasEveryFile = false;
  let watchdog;
  let endHeadStart;
  const headStart = new Promise((resolve) => (endHeadStart = resolve));

  // A page that the service worker gave finds every file at once: counting bytes would only delay it.
  const isCached = Boolean(shell.attempt(() => navigator.serviceWorker.controller));
  const isNearlyIn = () => received >= HEAD_START * (total - site.core.size);
  const isReady = () => document.body?.hasAttribute("data-ready");

  function fail() {
    if (!isReady()) document.body.toggleAttribute("data-failed", true);
  }

  function blameConnection() {
    if (!document.getElementById("outdated").hidden) return;
    document.getElementById("unstarted").hidden = true;
    document.getElementById("unreached").hidden = false;
    fail();
  }

  // On the bar itself: higher up, each change would restyle the whole page.
  function showProgress(share) {
    document.querySelector(".loading").style.setProperty("--progress", share.toFixed(2));
  }

  function advance(bytes) {
    received += bytes;
    if (isNearlyIn()) endHeadStart();
    if (isReady()) return;
    showProgress((DOWNLOAD_SHARE * received) / total);
    clearTimeout(watchdog);
    watchdog = setTimeout(() => (hasEveryFile ? fail() : blameConnection()), STALL_MS);
  }

  async function track(response) {
    if (isCached) return;
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) advance(chunk.value.length);
  }

  function finish() {
    clearTimeout(watchdog);
    showProgress(1);
    // A load that was only slow takes its failure back.
    document.body.removeAttribute("data-failed");
  }

  // Downloads

  async function download(url, options) {
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return response;
  }

  // Gzip ends with a checksum, so a file that was cut or changed rejects.
  async function inflate(response) {
    const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  // Keeps the result of `load(failures)`. A failure is not kept: the next call tries again.
  function once(load) {
    let promise;
    let failures = 0;
    return () =>
      (promise ??= load(failures).catch((error) => {
        promise = undefined;
        failures += 1;
        throw error;
      }));
  }

  // After a failure, the HTTP cache may hold the damaged copy.
  async function fetchInflated(url, hasFailed) {
    return inflate(await fetchWhole(url, hasFailed ? "reload" : "default"));
  }

  // Only these options match a <link rel="preload"> in every browser.
  const binaries = site.binaries.map(({ url }) => download(url, { mode: "no-cors", credentials: "include" }));
  const tracked = binaries.map((response) => response.then(track));
  const scripts = site.scripts.map((url) => parsed.then(() => import(absolute(url))));

  // Packs

  const python = scripts[0].then(({ whenDefined }) => whenDefined(site.scriptType));

  async function install(pack) {
    const start = pack.indexOf("\n".charCodeAt(0)) + 1;
    const { modules, html, css } = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
    const { interpreter } = await python;
    let offset = start;
    const take = (size) => pack.subarray(offset, (offset += size));
    const heads = modules.map(([, size]) => take(size));
    const files = modules.map(([path, , size], index) => [path, [heads[index], take(size)]]);
    addModules(interpreter, site.scriptType, files);
    if (html) document.body.insertAdjacentHTML("beforeend", html);
    if (css) document.head.insertAdjacentHTML("beforeend", `<style>${css}</style>`);
  }

  const corePack = headStart
    .then(async () => {
      const response = await download(site.core.url);
      const [, pack] = await Promise.all([track(response), inflate(response)]);
      return pack;
    })
    .catch(() => fetchInflated(site.core.url, true));
  const core = corePack.then(install);

  const tables = new Map(
    Object.entries(site.tables).map(([name, url]) => [
      name,
      once(async (failures) => {
        const bytes = await fetchInflated(url, failures);
        window.offline.keep(url);
        return bytes;
      }),
    ]),
  );

  // A browser never retries an import, hence the fragment.
  const lateModule = (url) => once((failures) => unlessSilent(() => import(absolute(url) + (failures ? `#${failures}` : ""))));

  window.loader = {
    /** Resolves to the response with MicroPython's WebAssembly. Pyodide finds its own in the HTTP cache. */
    interpreter: () => binaries[0],
    /** Resolves once the modules needed until the first roll can be imported, and words and saves are in. */
    core: () => core.then(() => shell.worded).then(mirror.ready),
    /** Resolves once every other module can be imported, and its templates and styles are in. */
    more: once(async (failures) => install(await fetchInflated(site.more, failures))),
    /** Resolves to the inflated bytes of yahtzee/strategy/tables/NAME. */
    table: (name) => tables.get(name)?.() ?? Promise.reject(new Error(`no table ${name}`)),
    /** Resolves to the uqr module. */
    qr: lateModule(site.qr),
    /** Resolves to the module camera.js. */
    camera: lateModule(site.camera),
    /** Resolves to the module relays.js. */
    relays: lateModule(site.relays),
    /** Resolves to the module device.js. */
    device: lateModule(site.device),
    /** Reports that the game could not start. Does nothing once it has. */
    fail,
    /** The relative address of the licence notices. */
    notices: site.notices,
    /** Names this build of the site, as sw.js does. */
    version: site.version,
  };

  addEventListener("error", fail);
  addEventListener("unhandledrejection", fail);
  new MutationObserver(finish).observe(document.body, { attributeFilter: ["data-ready"] });
  advance(isCached ? total : 0);
  Promise.all([...tracked, ...scripts, corePack, shell.worded]).then(
    () => (hasEveryFile = true),
    // A script that does not parse has come whole.
    (error) => (error instanceof SyntaxError ? fail() : blameConnection()),
  );
  core.catch(fail);
})();
