// What a tap needs from the page, in two calls. Playwright's own click and wait take a dozen, and
// several frames, so person.py keeps them for whatever is not plain.
window.hand = (() => {
  const EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];
  const PATIENCE_MS = 2000;
  let aimedAt;
  let hasMissed;

  // If the page moved between the aim and the tap, it gets none of that tap.
  function guard(event) {
    if (!aimedAt || !event.isTrusted) return;
    if (event.type === "pointerdown") hasMissed = !aimedAt.contains(event.target);
    if (event.type === "click") aimedAt = undefined;
    if (!hasMissed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of EVENTS) addEventListener(type, guard, true);

  function isVisible(node) {
    const { width, height } = node.getBoundingClientRect();
    return width > 0 && height > 0 && node.checkVisibility({ visibilityProperty: true });
  }

  function only(selector, visible, nth) {
    const nodes = [...document.querySelectorAll(selector)].filter((node) => !visible || isVisible(node));
    return nth === null ? nodes.length === 1 && nodes[0] : nodes.at(nth);
  }

  const isReady = () => document.body?.matches("[data-ready]:not([aria-busy])");

  return {
    /** The middle of the element, if it is enabled, still, wholly in view and not covered. */
    aim(selector, visible, nth) {
      const node = only(selector, visible, nth);
      if (!node || !isVisible(node) || node.closest(":disabled, [aria-disabled=true]")) return;
      if (document.getAnimations().some(({ effect }) => effect.target.contains(node))) return;
      const { left, top, right, bottom } = node.getBoundingClientRect();
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return;
      const point = [(left + right) / 2, (top + bottom) / 2];
      if (!node.contains(document.elementFromPoint(...point))) return;
      [aimedAt, hasMissed] = [node, false];
      return point;
    },

    /** "missed" after a tap that missed; else "ready" once the page takes input, or soon "busy". */
    settle() {
      const outcome = hasMissed ? "missed" : isReady() && "ready";
      aimedAt = hasMissed = undefined;
      if (outcome) return outcome;
      return new Promise((resolve) => {
        const observer = new MutationObserver(() => isReady() && end("ready"));
        const end = (state) => (observer.disconnect(), resolve(state));
        observer.observe(document, { subtree: true, attributeFilter: ["data-ready", "aria-busy"] });
        // Not setTimeout, which a test may have stopped.
        scheduler.postTask(() => end("busy"), { delay: PATIENCE_MS });
      });
    },
  };
})();
