// Puts chance, time and the network in the monkey's hands. Runs before the page's own scripts.
(() => {
  // Even a timer of no length takes this long, so that work done in slices can be interrupted.
  const SHORTEST_TIMER = 20;
  // Each look at the stopwatch costs this much, which cuts that work into slices of a fixed size.
  const GLANCE = 2;
  const LOAD_TIME = 150;
  const FAILING_LOADS = 0.05;

  // Chance: a linear congruential generator, of which only the high bits are used.

  let state = 1;
  const draw = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  crypto.getRandomValues = (array) => {
    array.forEach((_, index) => (array[index] = draw() * 256));
    return array;
  };

  // Time

  let now = 0;
  let stopwatch = 0;
  let timers = [];
  let lastId = 0;

  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [now]));
    }
  };
  performance.now = () => (stopwatch += GLANCE);
  window.setTimeout = (call, time = 0) => {
    timers.push({ id: ++lastId, left: Math.max(time, SHORTEST_TIMER), call });
    return lastId;
  };
  window.clearTimeout = (id) => (timers = timers.filter((timer) => timer.id !== id));

  const realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (call) => setTimeout(call);

  // The network and the disk: the real result, but at a set time.

  function delay(owner, name, failing = 0) {
    const real = owner[name];
    owner[name] = function (...given) {
      const outcome = draw() < failing ? Promise.reject(new Error("cut")) : real.apply(this, given);
      const settled = outcome.catch(() => {});
      return new Promise((resolve) => setTimeout(() => settled.then(() => resolve(outcome)), LOAD_TIME));
    };
  }

  const { readAsText } = FileReader.prototype;
  FileReader.prototype.readAsText = function (file) {
    const { onload } = this;
    const read = new Promise((resolve) => (this.onload = resolve));
    readAsText.call(this, file);
    setTimeout(() => read.then(onload), LOAD_TIME);
  };

  const booted = Promise.withResolvers();
  addEventListener("DOMContentLoaded", () => {
    if (!window.loader) return booted.resolve();
    for (const name of ["more", "table", "qr", "camera", "relays"]) delay(loader, name, FAILING_LOADS);
    delay(words, "load");
    navigator.clipboard.writeText = async () => {};
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
    window.print = () => {};
    // Python then starts in the monkey's time, which leaves room for taps that come before it.
    delay(loader, "core");
    const { core } = loader;
    loader.core = () => (booted.resolve(), core());
  });

  // The history: a move that the page makes through it ends before any more time passes.

  let arrival;
  const { go } = History.prototype;
  History.prototype.go = function (steps) {
    arrival = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    go.call(this, steps);
  };

  async function nextTask() {
    await scheduler.postTask(() => {});
    for (let awaited; awaited !== arrival; ) await (awaited = arrival);
  }

  window.world = {
    /** The milliseconds that have passed in this page. */
    elapsed: 0,

    /** Resolves at the browser's next frame, which takes none of the monkey's time. */
    frame: () => new Promise(realFrame),

    /** Reseeds the dice, sets the date to `start`, and runs the timers of the next `duration` ms. */
    async pass({ seed, start, duration }) {
      await booted.promise;
      state = seed;
      now = start;
      for (const end = start + duration; now < end; ) {
        const step = Math.min(end - now, ...timers.map((timer) => timer.left));
        now += step;
        world.elapsed += step;
        for (const timer of timers) timer.left -= step;
        const due = timers.find((timer) => !timer.left);
        clearTimeout(due?.id);
        await due?.call();
        await nextTask();
      }
      await nextTask();
    },
  };
})();
