// A copy of the latest writes, in IndexedDB. Chromium can take a minute to put localStorage on disk,
// so a browser that is killed forgets them. docs/storage.md describes the stamp that tells.
(() => {
  const STAMP = "yahtzee:mirror";
  const KEPT_MS = 86_400_000;
  // Python waits this long for a database that does not answer.
  const PATIENCE_MS = 1000;
  const started = Date.now();
  const changed = new Set();
  let isLate = false;

  const storedStamp = () => Number(localStorage.getItem(STAMP)?.match(/Stamp: (\d+)/)?.[1] ?? 0);
  const setStamp = (stamp) => localStorage.setItem(STAMP, `Yahtzee mirror 1\nStamp: ${stamp}\n`);
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });

  let opening;
  async function open() {
    const request = indexedDB.open("yahtzee:mirror", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("writes", { keyPath: "key" }).createIndex("stamp", "stamp");
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /** Never rejects. After a failure the database is opened again: Safari drops idle connections. */
  async function withWrites(use) {
    try {
      await use((await (opening ??= open())).transaction("writes", "readwrite").objectStore("writes"));
    } catch {
      opening = undefined;
    }
  }

  const forget = () => withWrites((writes) => writes.clear());

  function copy() {
    const keys = [...changed];
    changed.clear();
    try {
      const time = Date.now();
      const stamp = Math.max(time, storedStamp() + 1);
      setStamp(stamp);
      const copies = keys.map((key) => ({ key, text: localStorage.getItem(key), stamp, time }));
      withWrites((writes) => copies.forEach((each) => writes.put(each)));
    } catch {
      // Without a stamp, older copies would pass for writes that were lost.
      forget();
    }
  }

  async function restore(writes) {
    // This tab has run before, so it was no crash that took the stamp: the storage was emptied.
    if (!storedStamp() && sessionStorage.getItem("yahtzee:place")) return writes.clear();
    const stamps = writes.index("stamp");
    const newer = await result(stamps.getAll(IDBKeyRange.lowerBound(storedStamp(), true)));
    // Another tab may have restored them meanwhile, or may be making them just now.
    const known = storedStamp();
    const lost = isLate ? [] : newer.filter(({ stamp, time }) => stamp > known && time < started);
    // Deletions first, for the room that they made.
    for (const { key, text } of lost) if (text === null) localStorage.removeItem(key);
    for (const { key, text } of lost) if (text !== null) shell.attempt(() => localStorage.setItem(key, text));
    if (lost.length) setStamp(lost.at(-1).stamp);
    const old = stamps.getAllKeys(IDBKeyRange.upperBound(Math.min(known, started - KEPT_MS)));
    old.onsuccess = () => old.result.forEach((key) => writes.delete(key));
  }

  const restored = withWrites(restore);
  // A storage that is emptied under a running page must not pass for one that lost its writes.
  addEventListener("storage", ({ key }) => key ?? forget());
  addEventListener("pagehide", () => isLate && shell.attempt(() => storedStamp() || setStamp(Date.now())));

  window.mirror = {
    STAMP,

    /** Resolves once what was lost is back in localStorage, or never will be. */
    ready: () =>
      new Promise((resolve) => {
        restored.then(resolve);
        setTimeout(resolve, PATIENCE_MS);
      }).then(() => (isLate = true)),

    /** Notes that `key` was written or removed. It is copied once the tap's answer is painted. */
    note(key) {
      if (key.startsWith("yahtzee:digest:")) return;
      if (!changed.size) shell.painted().then(copy);
      changed.add(key);
      mirror.onWrite?.();
    },
  };
})();
