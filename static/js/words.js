// Fetches the visitor's own language, and words the first screen with it before Python starts.
// It runs first, so that its small request is not queued behind the interpreter's.
(() => {
  const { languages } = JSON.parse(document.getElementById("site-files").textContent);
  const WORDED = "[data-t],[data-t-label],[data-t-placeholder]";

  let chosen;
  try {
    chosen = localStorage.getItem("yahtzee:settings").match(/\nLanguage: (\w+)/)[1];
  } catch {
    // Nothing is stored, or storage is blocked.
  }
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()), "en"];
  const language = wishes.find((code) => Object.hasOwn(languages, code));
  document.documentElement.lang = language;

  async function load(code, part, get = fetchWhole) {
    const response = await get(languages[code][part]);
    if (!response.ok) throw new Error(`words: HTTP ${response.status}`);
    return response.text();
  }

  function show(entries) {
    for (const node of document.querySelectorAll(WORDED)) {
      const { t, tLabel, tPlaceholder } = node.dataset;
      if (entries[t]) node.textContent = entries[t];
      if (entries[tLabel]) node.setAttribute("aria-label", entries[tLabel]);
      if (entries[tPlaceholder]) node.placeholder = entries[tPlaceholder];
    }
  }

  // No time limit: the loader reports a start that stalls, and takes that back if it ends.
  const first = load(language, "first", fetch);
  first.catch(() => {});

  window.words = {
    /** Each language's code and name, as JSON. */
    languages: JSON.stringify(Object.entries(languages).map(([code, { name }]) => [code, name])),
    /** Resolves to the "first" part of a catalogue, or to the "rest". */
    load,
    /** `root` and the elements under it, if they name words by key. */
    worded: (root) => [...(root.matches(WORDED) ? [root] : []), ...root.querySelectorAll(WORDED)],
    /** Words the page. Once this resolves, `words.first` holds the catalogue for Python. */
    async start() {
      show(languages[language].words);
      words.first = await first;
      show(JSON.parse(words.first).words);
    },
  };
})();
