// The browser's calls, guarded: MicroPython cannot catch an exception that JavaScript throws.
// Long texts stay here until Python asks for a piece of them. yahtzee/web/host.py is the other side.
(() => {
  const { attempt, painted, send } = shell;
  const LARGEST_FILE = 12_000_000;
  const LONGEST_ITEM = 400_000;
  const DATE_PARTS = { month: { month: "long", year: "numeric" }, weekday: { weekday: "narrow" }, day: { weekday: "long" } };
  const picker = document.getElementById("import");
  const media = {
    wide: matchMedia("(min-width: 900px) and (min-height: 560px)"),
    dark: matchMedia("(prefers-color-scheme: dark)"),
    motion: matchMedia("(prefers-reduced-motion: no-preference)"),
  };
  // Only Safari defines `standalone`. An iPad says that it is a Mac, but has a touch screen.
  const { standalone } = navigator;
  const isMac = navigator.userAgent.includes("Macintosh") && !navigator.maxTouchPoints;
  const isWebKit = standalone !== undefined || navigator.vendor.startsWith("Apple");
  const abilities = {
    share: Boolean(navigator.share),
    safari_tab: standalone === false,
    iphone: standalone === false && !isMac,
    installed: standalone === true,
    passkeys: "PublicKeyCredential" in window,
    get spare() {
      return tab.spare && !attempt(() => localStorage.getItem("yahtzee:device"), "").includes(tab.spare.device);
    },
  };
  // With no address of its own to start from, an installed app opens the one that it was added from.
  if (abilities.safari_tab) document.querySelector('link[rel="manifest"]').href = "safari.webmanifest";
  // A tablet's keyboard is known only once a key of it is pressed outside a field.
  abilities.keyboard = matchMedia("(any-pointer: fine)").matches;
  addEventListener("keydown", ({ target }) => (abilities.keyboard ||= !target.matches("input, textarea")));
  for (const query of Object.values(media)) query.onchange = () => send("resize");

  // Files

  let chosen;
  let fileText = "";
  let parts = [];
  const pieces = [];

  // It reads UTF-8, and UTF-16 with a byte-order mark.
  const textOf = (file) =>
    new Promise((resolve, reject) => {
      const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
      reader.readAsText(file);
    });

  async function readFile(file) {
    if (file.size > LARGEST_FILE) return "too_big";
    const text = await textOf(file);
    if (/[\0\ufffd]/.test(text)) return "not_text";
    fileText = text.replace(/\r\n?/g, "\n");
    return "read";
  }

  // In an installed iPhone app a download does nothing, or opens a view with no way back.
  let outgoing;
  function handOver() {
    const files = [outgoing];
    if (standalone && !isMac && navigator.canShare?.({ files })) {
      // The sheet opens only just after a tap, and making the file may have taken longer.
      return navigator.share({ files }).catch(({ name }) => name === "AbortError" || send("file_kept"));
    }
    const href = URL.createObjectURL(outgoing);
    Object.assign(document.createElement("a"), { href, download: outgoing.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  picker.onchange = () => {
    [chosen] = picker.files;
    picker.value = "";
    if (chosen) send("file");
  };

  // Links and other tabs

  addEventListener("hashchange", () => send("link"));
  addEventListener("storage", ({ key }) => {
    if (key !== mirror.STAMP && (key ?? "yahtzee:").startsWith("yahtzee:")) send("storage", key?.slice(8));
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send("storage"));

  // The screen's wake lock, which the browser drops whenever the page is hidden

  let wantAwake = false;
  let wakeLock;

  function followWakeLock() {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = wantAwake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  }
  document.addEventListener("visibilitychange", followWakeLock);
  // Safari refuses it until the page has been tapped.
  addEventListener("click", followWakeLock, { once: true });

  // Focus

  const usable = (node) =>
    node?.isConnected &&
    !node.disabled &&
    !node.closest("[hidden], [inert]") &&
    // A hint hides these on a small phone. Asking about any other node would force a layout.
    !(node.matches("[data-advising] .player") && !node.offsetParent);
  let chip;
  let toHide;

  function bestFocus(layer) {
    const marked = [...layer.querySelectorAll("[data-focus]")].filter(usable);
    marked.sort((a, b) => a.dataset.focus - b.dataset.focus);
    // Before any tap or key, a button that takes the focus would show its ring.
    return (navigator.userActivation?.hasBeenActive !== false && marked[0]) || layer.querySelector("h1");
  }

  const jobs = {
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    frame: painted,
    more: () => loader.more(),
    words: (which) => words.load(...which.split(" ")),
    file: () => readFile(chosen),
    table: (name) => loader.table(name),
    camera: async (step) => (await loader.camera())[step](),
    relay: (order) => loader.relays().then(({ obey }) => obey(...JSON.parse(order))),
    device: (order) => loader.device().then(({ obey }) => obey(...JSON.parse(order))),
    copy: (text) => navigator.clipboard.writeText(text),
    share: (data) =>
      navigator.share(JSON.parse(data)).then(
        () => "shared",
        ({ name }) => name === "AbortError" && "cancelled",
      ),
    async qr(text) {
      const { renderSVG } = await loader.qr();
      return `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 4 }))}`;
    },
  };

  let persisting;
  const requests = {
    // Once only: Firefox answers with a question.
    persist: () => (persisting ??= navigator.storage.persist().catch(() => {})),
    hand_over: handOver,
    print: () => setTimeout(print),
    install: () => offline.install(),
    update: () => offline.update(),
    stop_camera: () => jobs.camera("stop").catch(() => {}),
    choose_file: () => picker.click(),
    drop_fragment: () => history.replaceState(history.state, "", location.pathname + location.search),
  };

  const keysOf = (store) => attempt(() => Object.keys(window[store]), []);
  // WebKit counts bytes: one character past Latin-1 makes a whole text take two for each.
  const sizeOf = (text) => (isWebKit && /[^\0-\xff]/.test(text) ? 2 : 1) * text.length;

  function change(store, method, key, text) {
    window[store][method](key, text);
    if (store === "localStorage") mirror.note(key);
    return true;
  }

  window.bridge = {
    get: (store, key) => attempt(() => window[store].getItem(key)?.slice(0, LONGEST_ITEM), false),
    put: (store, key, text) => attempt(() => change(store, "setItem", key, text), false),
    remove: (store, key) => void attempt(() => change(store, "removeItem", key)),
    keys: (store, prefix, holding) =>
      keysOf(store)
        .filter((key) => key.startsWith(prefix) && (!holding || window[store].getItem(key)?.includes(holding)))
        .join("\n"),
    used: (store) => keysOf(store).reduce((sum, key) => sum + sizeOf(key) + sizeOf(window[store].getItem(key) ?? ""), 0),

    wishedLanguages: () => navigator.languages.join(),
    has: (feature) => Boolean(media[feature]?.matches ?? abilities[feature]),
    randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    // Times cross as text: an integer would wrap at 32 bits.
    now: () => new Date().toISOString(),
    ticks: () => performance.now().toFixed(1),
    localDay(time, hours) {
      const date = new Date(Date.parse(time) + hours * 3_600_000);
      return attempt(() => new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10), time);
    },
    fold: (name) => name.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase(),
    spellDate(time, language, part) {
      const date = new Date(time.includes("T") ? time : `${time}T12:00`);
      const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
      return attempt(() => date.toLocaleDateString(locale, DATE_PARTS[part] ?? { dateStyle: "medium" }), time);
    },

    /** Runs one of `jobs`. Python gets its result for `ticket`, or false if it fails. */
    start(job, argument, ticket) {
      new Promise((resolve) => resolve(jobs[job](argument))).then(
        (result) => shell.redeem(ticket, result ?? true),
        () => shell.redeem(ticket, false),
      );
    },
    ask: (request) => void attempt(requests[request]),
    gather: (piece) => void pieces.push(piece),
    /** Hands over what was gathered. A CSV file's byte-order mark tells Excel that it is UTF-8. */
    download(name) {
      const type = "text/" + ({ csv: "csv", ics: "calendar" }[name.slice(-3)] ?? "plain");
      if (type === "text/csv") pieces.unshift("\ufeff");
      bridge.handOver(new File(pieces.splice(0), name, { type }));
    },
    handOver(file) {
      outgoing = file;
      attempt(handOver);
    },
    holdFile: (text) => void (fileText = text),
    fileParts: (separator) => (parts = separator ? fileText.split(separator) : [fileText]).length,
    filePart: (index, largest) => new Blob([parts[index]]).size <= largest && parts[index],
    fileStartsWith: (title) => fileText.trimStart().startsWith(title),
    fragment: (longest) => location.hash.slice(1, 1 + longest),

    // To Python, a method of a node costs two crossings, and one of these only one.
    getAttribute: (node, name) => node.getAttribute(name) ?? "",
    setAttribute: (node, name, value) => (value === false ? node.removeAttribute(name) : node.setAttribute(name, value)),

    /** As `textContent`, but keeps the text node, and with it the browser's layout object. */
    setText(node, text) {
      // A browser that translates the page puts elements of its own in the text's place.
      const { firstChild } = node;
      if (firstChild instanceof Text && !firstChild.nextSibling) firstChild.data = text;
      else node.textContent = text;
    },

    /** Chromium stops to lay out the page when the focused node is hidden, so that waits for `settle`. */
    setShown(node, shown) {
      if (!shown && node === document.activeElement) toHide = node;
      else node.toggleAttribute("hidden", !shown);
    },

    keepAwake(wanted) {
      wantAwake = wanted;
      followWakeLock();
    },

    /** After a draw: the focus goes to `selector`, else to `opener`, else stays if it can. */
    settle(layer, selector, opener, isNew) {
      toHide?.toggleAttribute("hidden", true);
      toHide = undefined;
      if (isNew) scrollTo(0, 0);
      const active = document.activeElement;
      const stays = usable(active) && active.closest(`#${layer.id}, #messages`) && active;
      const target = [selector && document.querySelector(selector), opener, stays].find(
        (node) => node && usable(node) && node !== document.body,
      );
      if (target !== active) (target ?? bestFocus(layer))?.focus({ preventScroll: !selector });
      const shown = layer.querySelector('.player[aria-pressed="true"]');
      if (shown && shown !== chip && shown.parentNode.childElementCount > 4) {
        // After the paint, when the layout is known anyway.
        const strip = shown.parentNode;
        painted().then(() => strip.scrollTo(shown.offsetLeft - strip.clientWidth / 2, shown.offsetTop));
      }
      chip = shown;
    },
  };
})();
