// The browser's Back button: one history entry for each thing that Back can close.
// Browsers skip every entry of a page that adds one with no tap since the last Back. So entries are
// added as things open, and never to make up for a Back.
(() => {
  // Entries left by what a tap has closed are used again, up to this many.
  const MOST_SPARE = 8;
  const depthHere = () => Number(history.state?.guard ?? 0);

  let depth = depthHere();
  let deepest = depth;
  let wanted = depth;
  let mayAdd = true;
  let travelling = false;
  // The spare copy of the library, which device.js makes. Every entry carries it.
  let spare = history.state?.spare;

  function travel(to) {
    // The browser may have dropped the oldest entries.
    travelling = depth - to < history.length;
    if (travelling) history.go(to - depth);
  }

  function follow() {
    // A link that is still in the address has yet to be read.
    if (travelling || location.hash) return;
    if (depth > (wanted && wanted + MOST_SPARE)) travel(wanted);
    else if (mayAdd) {
      while (depth < wanted && shell.attempt(() => history.pushState({ guard: depth + 1, spare }, "") ?? true)) {
        deepest = ++depth;
      }
    } else if (depth < Math.min(wanted, deepest)) travel(Math.min(wanted, deepest));
  }

  addEventListener("popstate", () => {
    const before = depth;
    const wasOurs = travelling;
    travelling = false;
    if (location.hash && !history.state) {
      // A link was opened in this page, which made an entry.
      history.replaceState({ guard: (deepest = ++depth), spare }, "");
      return;
    }
    depth = depthHere();
    deepest = Math.max(deepest, depth);
    mayAdd = false;
    if (history.state?.spare?.time !== spare?.time) tab.keep(spare);
    if (depth < before && !wasOurs) shell.send("back");
    else follow();
  });

  for (const type of ["click", "keydown", "change", "paste"]) {
    // To a browser, Escape is no sign that the page is in use.
    addEventListener(type, ({ key }) => (mayAdd ||= key !== "Escape"), true);
  }
  history.scrollRestoration = "manual";

  window.tab = {
    get spare() {
      return spare;
    },
    keep(copy) {
      spare = copy;
      shell.attempt(() => history.replaceState({ guard: depthHere(), spare }, ""));
    },
  };

  /** Takes the number of things that Back can close. */
  window.guardBack = (count) => {
    wanted = count;
    follow();
  };
})();
