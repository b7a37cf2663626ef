// The page's side of the service worker (sw.js), and the browser's offer to install the app.
// Nothing here throws: without a service worker, the game simply needs the network.
(() => {
  // Caching waits this long after the game is playable, to leave the first taps alone.
  const IDLE_MS = 1500;

  let onChange;
  let registration;
  let installPrompt;
  const announced = new Set();
  const used = [];

  // Each piece of news is given once; what comes before start() is given then.
  function announce(name) {
    if (announced.has(name)) return;
    announced.add(name);
    onChange?.(name);
  }

  function ask(worker, request) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(request, [port2]);
    });
  }

  async function review() {
    const active = registration?.active;
    if (active?.state !== "activated") return;
    const cachedVersion = await ask(active, { type: "status", version: window.loader.version, used });
    if (cachedVersion === window.loader.version) {
      document.body.toggleAttribute("data-offline-ready", true);
      announce("ready");
    } else if (cachedVersion && !registration.installing) {
      // Another tab has accepted an update, or this page came from a stale HTTP cache.
      announce("update");
    }
    if (registration.waiting) announce("update");
  }

  function follow(worker) {
    worker?.addEventListener("statechange", review);
  }

  // Registers every time, since a first install that fails takes its registration with it.
  async function check() {
    try {
      registration = await navigator.serviceWorker.register("sw.js");
      registration.onupdatefound = () => follow(registration.installing);
      [registration.installing, registration.waiting, registration.active].forEach(follow);
      review();
      if (registration.active) await registration.update();
    } catch {
      // No support, blocked storage or no network: the next check tries again.
    }
  }

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt = event;
    announced.delete("installable");
    announce("installable");
  });
  addEventListener("appinstalled", () => announce("installed"));

  window.offline = {
    /** Starts caching. `listener` gets "ready", "update", "installable" or "installed". */
    start(listener) {
      // From a timer, so that Python is never re-entered in the middle of this call.
      setTimeout(() => {
        onChange = listener;
        for (const name of announced) onChange(name);
      });
      setTimeout(() => {
        check();
        addEventListener("online", check);
        document.addEventListener("visibilitychange", () => document.hidden || check());
      }, IDLE_MS);
    },

    /** Has the offline copy keep a file that the page has fetched, if it lacks it. */
    keep(path) {
      used.push(path);
      review();
    },

    /** Switches this tab to the new version. Other tabs keep theirs, and are offered the update. */
    update() {
      const waiting = registration?.waiting;
      if (!waiting) return location.reload();
      waiting.addEventListener("statechange", () => location.reload(), { once: true });
      waiting.postMessage({ type: "activate" });
    },

    /** Shows the browser's prompt to install the app. An offer can be used only once. */
    install() {
      installPrompt?.prompt().catch(() => {});
      installPrompt = undefined;
    },
  };
})();
