// The benchmark's stopwatch, put into each page before its own scripts. Times are in milliseconds.
(() => {
  const IDLE = "body[data-ready]:not([aria-busy])";
  const find = (selector) => document.querySelector(selector);

  // A message posted from an animation frame arrives once that frame is painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage("");
      }),
    );

  const matched = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!find(selector)) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, { attributes: true, childList: true, subtree: true });
      check();
    });

  // The page pauses on purpose while dice tumble. Those pauses are ended early, between two taps.
  const pauses = new Map();
  function notePauses() {
    const browserTimeout = window.setTimeout;
    window.setTimeout = (call, delay) => {
      const timer = browserTimeout(() => (pauses.delete(timer), call()), delay);
      if (delay >= 100 && delay < 1000) pauses.set(timer, call);
      return timer;
    };
  }

  async function endPauses() {
    // One pause may lead to the next.
    while (pauses.size) {
      for (const [timer, call] of [...pauses]) {
        clearTimeout(timer);
        pauses.delete(timer);
        call();
      }
      await null;
    }
    return matched(IDLE);
  }

  // Nobody taps Roll while a die still slides, and DevTools would hold that touch back for a frame.
  const still = () => document.getAnimations().forEach((animation) => animation.finish());

  const shown = (selector) => matched(selector).then(painted);
  const watched = new Map();

  window.probe = {
    watch: (selectors) => selectors.forEach((selector) => watched.set(selector, shown(selector))),
    first: (selector) => watched.get(selector) ?? shown(selector),
    notePauses,

    /** Resolves once the page takes a move, has drawn that, and nothing on it moves. */
    rest: () => endPauses().then(still).then(painted),

    /** Sets `probe.result` to the time from the next event of `type` until `selector` is painted. */
    time(type, selector) {
      probe.result = new Promise((resolve) => {
        const start = ({ timeStamp }) => resolve(shown(selector).then((end) => end - timeStamp));
        addEventListener(type, start, { once: true });
      });
    },

    /** The middle of an element, which is scrolled into view. */
    middle(selector) {
      find(selector).scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = find(selector).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** Playwright's own way would leave listeners in the page, which every touch must wait for. */
    chooseFile(text) {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "game.txt"));
      const input = Object.assign(find('[data-testid="import"]'), { files: chosen.files });
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },

    /** Clicks each element in turn, as fast as the page allows. */
    async click(selectors) {
      for (const selector of selectors) {
        find(selector).click();
        await endPauses();
      }
    },

    /** The bytes, headers included, of every download that began before `time`. */
    bytesBefore: (time) =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter(({ startTime }) => startTime < time)
        .reduce((sum, { transferSize }) => sum + transferSize, 0),
  };
})();
