// The page before and around Python: the first screen, events on their way in, and mishaps.
// Python gets each event as an action and a few strings. Those that come early are kept for it.
(() => {
  const { body, documentElement: root } = document;
  const AVOID_GAME = "yahtzee:avoid-game";
  // MicroPython cannot take a string of any size. This many bytes are past every limit of ours.
  const LARGEST_TEXT = 250_000;
  const LONGEST_FRAME_MS = 200;
  const DOUBLE_PRESS_MS = 350;
  const queue = [];
  let python;

  function attempt(action, fallback) {
    try {
      return action() ?? fallback;
    } catch {
      return fallback;
    }
  }

  // The first screen

  const stored = (key) => attempt(() => localStorage.getItem(`yahtzee:${key}`), "");
  const setting = (name) => stored("settings").match(`\n${name}: (\\w+)`)?.[1];
  const dark = matchMedia("(prefers-color-scheme: dark)").matches && setting("Theme") !== "light";
  root.dataset.theme = dark || setting("Theme") === "dark" ? "dark" : "light";
  root.dataset.text = setting("Text") ?? "normal";
  const base = document.getElementById("base");
  const returns = body.toggleAttribute("data-returning", Boolean(location.hash || stored("lineup") || stored("place")));
  const worded = words.start().then(() => (base.hidden = returns));

  // Events

  function crash(error) {
    console.error(error);
    body.toggleAttribute("data-crashed", true);
    body.removeAttribute("aria-busy");
    const panel = document.getElementById("crashed");
    panel.setAttribute("role", "alert");
    panel.focus();
  }

  function call(entry, ...values) {
    if (body.hasAttribute("data-crashed")) return;
    try {
      python[entry](...values);
    } catch (error) {
      crash(error);
    }
  }

  function send(...strings) {
    const given = strings.filter((text) => text !== undefined);
    if (body.hasAttribute("data-ready")) call("event", ...given);
    else queue.push(given);
  }

  // An iPhone reports every tap as a first click, so its double taps are recognised here.
  let lastTouch;
  let touchedTwice;
  addEventListener("pointerdown", (touch) => {
    const near = lastTouch && Math.hypot(touch.x - lastTouch.x, touch.y - lastTouch.y) < 20;
    touchedTwice = touch.pointerType === "touch" && near && touch.timeStamp - lastTouch.timeStamp < 300;
    lastTouch = touch;
  });

  // A second tap on these would undo the first, or do it to something else.
  const ONCE = ["die", "pick", "bot", "delete", "send", "boast"];
  let lastTapped;
  addEventListener("click", ({ target, detail }) => {
    const { shell } = target.closest("[data-shell]")?.dataset ?? {};
    if (shell === "home") attempt(() => sessionStorage.setItem(AVOID_GAME, "yes"));
    if (shell) return location.reload();
    const node = target.closest("[data-action]:not(input, select, textarea)");
    if (!node) return;
    const { action, arg } = node.dataset;
    // The second half of a double tap must not land on what the first half brought up.
    const again = detail > 1 || (detail === 1 && touchedTwice);
    if (again && (`${action} ${arg}` !== lastTapped || ONCE.includes(action))) return;
    lastTapped = `${action} ${arg}`;
    if (!body.hasAttribute("data-ready")) node.toggleAttribute("data-queued", true);
    send(action, arg);
  });

  // A button that is switched off gets no click, and its tap must not fail in silence.
  addEventListener("pointerup", ({ target, button }) => {
    const { action, arg } = target.closest("#base button:disabled")?.dataset ?? {};
    if (action && !button && !touchedTwice) send("refused", action, arg);
  });

  // Nor must the second half of a double tap take the focus from where the first half put it.
  addEventListener("mousedown", (event) => {
    if (event.detail > 1 && !event.target.closest("input, textarea, select")) event.preventDefault();
  });

  // The trip through UTF-8 also mends a character that was cut in half.
  const bounded = (text) =>
    new TextDecoder().decode(new TextEncoder().encode(text.slice(0, LARGEST_TEXT)).subarray(0, LARGEST_TEXT));

  addEventListener("input", ({ target }) => {
    const { action, arg } = target.dataset;
    if (!action) return;
    const value = bounded(target.value);
    // A list shows a choice only once Python has taken it.
    if (target.localName === "select") target.value = target.taken;
    send(action, arg, value);
  });

  addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData.getData("text");
    if (text && !target.closest("input")) send("paste", bounded(text));
  });

  addEventListener("focusin", ({ target }) => target.readOnly && target.select());

  // Space rolls from a box that an arrow key led to. After Tab it presses the box, as any button.
  let byArrow = false;
  // Enter confirms when the page offers to, unless Tab has just led to some other button.
  let byTab = false;
  addEventListener("pointerdown", () => (byTab = false));
  const isBesideConfirm = (target) =>
    target.matches('.die, [data-action="roll"], [data-action="hint"], [data-action="follow"]') &&
    document.querySelector('[data-action="confirm"]:enabled');

  // As with a double tap, a second Enter must not land on what the first brought up.
  let lastKey;
  function isSecondEnter({ key, target, timeStamp }) {
    const first = lastKey;
    lastKey = { key, target, timeStamp, atTable: Boolean(document.querySelector("#base .table")) };
    const twice = key === "Enter" && first?.key === key && timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
    if (!twice || !first.atTable || target === first.target) return false;
    lastKey = first;
    return true;
  }

  function nameOfKey({ key, code, target }) {
    if (key === "Escape") return key;
    if (target.matches("input, select") || !document.querySelector("#base:not([inert]) .table")) return;
    const digit = code.match(/^(?:Digit|Numpad)([1-5])$/);
    if (digit) return digit[1];
    const free = !target.matches("button");
    if (key === " ") return free || (byArrow && target.matches(".box")) ? "r" : undefined;
    const confirms = free || target.matches('.box[aria-pressed="true"]') || (!byTab && isBesideConfirm(target));
    if (key === "Enter") return confirms ? key : undefined;
    if (/^Arrow(Up|Down)$/.test(key)) return document.querySelector("[data-points]:enabled") ? key : undefined;
    // On a layout with no Latin letters, a key stands for the one that is printed beside its own.
    const letter = /^[^\0-\u024f]$/.test(key) ? code.replace("Key", "") : key;
    return /^[ruhdst]$/i.test(letter) ? letter.toLowerCase() : undefined;
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Safari ends a composition before the key that confirms it, which then has only this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (isSecondEnter(event)) return event.preventDefault();
    if (event.key === "Enter" && event.target.dataset.enter) {
      // Or it would also press the button that takes the focus.
      event.preventDefault();
      return event.repeat || send(event.target.dataset.enter);
    }
    const name = nameOfKey(event);
    byArrow = event.key !== "Tab" && (byArrow || name?.startsWith("Arrow"));
    byTab = event.key === "Tab" || (byTab && !name && event.target.matches(".die"));
    // A key that is held down counts once.
    const held = event.repeat && !name?.startsWith("Arrow");
    if (name || (held && event.key === "Enter")) event.preventDefault();
    if (name && !held) send("key", name);
  });

  // All who wait for the same frame share its timers, which are slow to set.
  let nextPaint;

  function afterFrame(resolve) {
    const limit = setTimeout(() => finish(resolve), document.hidden ? 0 : LONGEST_FRAME_MS);
    const frame = requestAnimationFrame(() => finish(() => setTimeout(() => setTimeout(resolve))));
    function finish(then) {
      nextPaint = undefined;
      clearTimeout(limit);
      cancelAnimationFrame(frame);
      then();
    }
  }

  window.shell = {
    attempt,
    send,
    worded,

    /** Resolves a moment after the next frame, so as not to hold it up. A hidden page has no frame. */
    painted: () => (nextPaint ??= new Promise(afterFrame)),

    /** Whether to start on the first screen, because the saved game led to an error. */
    avoidsGame: attempt(() => sessionStorage.getItem(AVOID_GAME), "") === "yes",

    /** Takes Python's two entry points: one for events, one for what it asked `bridge.start` for. */
    connect(event, ticket) {
      python = { event, ticket };
      attempt(() => sessionStorage.removeItem(AVOID_GAME));
      for (const node of document.querySelectorAll("[data-early]")) node.remove();
      base.hidden = false;
      // After an early tap on Start, nobody would see the first screen that Python draws.
      const starts = queue[0]?.[0] === "start" && !location.hash;
      call("event", ...(starts ? queue.shift() : ["connected"]));
    },

    redeem: (ticket, result) => call("ticket", ticket, result),

    /** Lets events through, the early ones first. */
    ready() {
      // Python is still in the call that asked for this.
      queueMicrotask(() => {
        for (const node of document.querySelectorAll("[data-queued]")) node.removeAttribute("data-queued");
        for (const strings of queue.splice(0)) call("event", ...strings);
        body.toggleAttribute("data-ready", true);
        offline.start((state) => send("offline", state));
      });
    },
  };
})();
