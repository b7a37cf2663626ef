// What the monkey sees of the page. Runs before the page's own scripts, and changes nothing.
(() => {
  const CONTROLS = "button, input:not([type=file]), select, textarea, summary, [data-action]";
  const PUZZLE = "#base [data-testid=progress]";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const visible = (node) => Boolean(node?.checkVisibility({ visibilityProperty: true }));
  const usable = (node) => visible(node) && !node.closest("[inert]");

  function nameOf(node) {
    const { action, arg } = node.closest("[data-action]")?.dataset ?? {};
    return [action ?? node.localName, arg ?? ""];
  }

  // What was asked for. The second half of a double tap asks for nothing.
  const asked = [];
  addEventListener("click", ({ target, detail }) => detail < 2 && asked.push(nameOf(target)), true);
  addEventListener("keydown", ({ key, repeat }) => repeat || asked.push(["key", key]), true);

  // In any page, a tap on the background or on a disabled control drops the focus, and so does
  // Tab past the last control.
  let mayDropFocus = false;
  const isLive = (node) => node && !node.disabled && !node.closest("button:disabled");
  addEventListener("pointerdown", ({ target }) => (mayDropFocus ||= !isLive(target.closest(CONTROLS))), true);
  addEventListener("keydown", ({ key }) => (mayDropFocus ||= key === "Tab"), true);

  const downloads = [];
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type.startsWith("text/plain")) downloads.push(blob.text());
    return createObjectURL(blob);
  };

  let known = {};
  function storageChanges() {
    const before = known;
    const ours = Object.keys(localStorage).filter((key) => key.startsWith("yahtzee:"));
    known = Object.fromEntries(ours.map((key) => [key, localStorage[key]]));
    const keys = Object.keys({ ...before, ...known }).filter((key) => before[key] !== known[key]);
    return Object.fromEntries(keys.map((key) => [key, known[key] ?? null]));
  }

  // A move's first frame shows only a part of it.
  const FIRST_FRAME = 100;
  let lastGesture = 0;
  for (const type of ["click", "keydown"]) addEventListener(type, () => (lastGesture = world.elapsed), true);

  function table() {
    if (one("body[aria-busy]") && world.elapsed - lastGesture < FIRST_FRAME) return null;
    // Behind a dialog that is working, the table is not drawn again. A puzzle is never stored.
    if (!one("#base .table") || one(PUZZLE) || visible(one("#dialog progress"))) return null;
    return {
      key: sessionStorage.getItem("yahtzee:place").match(/Game: (.*)/)[1],
      totals: all("[data-testid=total]").map((node) => Number(node.textContent)),
      faces: all("[data-testid=die][data-face]").map((node) => Number(node.dataset.face)),
    };
  }

  let controls = [];
  let isNew = true;
  let hadFocus = false;

  window.eyes = {
    /** The fields of `Sight`, in sight.py. */
    async look(parts) {
      const { body, activeElement: focused } = document;
      const hasFocus = focused !== body && usable(focused) && !focused.disabled;
      controls = all(CONTROLS).filter(usable);
      const sight = {
        is_new: isNew,
        ready: body.hasAttribute("data-ready"),
        busy: body.hasAttribute("aria-busy"),
        broken: body.matches("[data-crashed], [data-failed]"),
        screen: one("#dialog").dataset.name ?? (one("#base .table") ? "table" : "home"),
        progress: one("#dialog progress").value,
        parts: Object.keys(parts).filter((name) => visible(one(parts[name]))),
        focus_lost: hadFocus && !hasFocus && !mayDropFocus,
        controls: controls.map((node) => [...nameOf(node), node.localName, !node.disabled]),
        table: table(),
        has_table: Boolean(one("#base .table")),
        unsaved: Boolean(one("#base .unsaved:not([hidden])")),
        claims: all("[data-testid=restore] li, .message p").map((node) => node.textContent),
        link: one("[data-testid=share-link]")?.value ?? "",
        asked: asked.splice(0),
        changes: storageChanges(),
        downloads: await Promise.all(downloads.splice(0)),
      };
      [isNew, mayDropFocus, hadFocus] = [false, false, hasFocus];
      return sight;
    },

    /** One of the controls of the last look. */
    control: (index) => controls[index],

    /** Scrolls to a control. Gives a point on it, and whether a tap there would reach it. */
    aim(index) {
      const node = controls[index];
      node.scrollIntoView({ block: "center", inline: "nearest" });
      const { x, y, width, height } = node.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + (node.matches(".backdrop") ? 4 : height / 2) };
      return { ...point, reached: node.contains(document.elementFromPoint(point.x, point.y)) };
    },
  };
})();
