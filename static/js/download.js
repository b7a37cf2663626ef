// Downloads that end. A connection can hang for minutes without failing.
(() => {
  const SILENCE_MS = 10_000;

  /** Runs `work(signal, heard)`. Aborts it and rejects if it goes too long without calling `heard`. */
  window.unlessSilent = (work) => {
    const control = new AbortController();
    let timer;
    return new Promise((resolve, reject) => {
      function heard() {
        clearTimeout(timer);
        timer = setTimeout(() => {
          reject(new Error("no answer"));
          control.abort();
        }, SILENCE_MS);
      }
      heard();
      work(control.signal, heard).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  };

  /** Resolves to a response whose whole body has come, however slowly. */
  window.fetchWhole = (url, cache) =>
    unlessSilent(async (signal, heard) => {
      const response = await fetch(url, { cache, signal });
      if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
      const reader = response.clone().body.getReader();
      do heard();
      while (!(await reader.read()).done);
      return response;
    });
})();
