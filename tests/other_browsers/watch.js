// Runs first in the page under test. Selenium cannot read WebKit's console, so whatever goes wrong
// is reported to phone.html, which outlasts a reload.
(() => {
  const report = (problem) => parent.problems.push(String(problem));
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) => report(`${event.violatedDirective}: ${event.blockedURI}`));
  console.error = (...parts) => report(parts.join(" "));
  // MicroPython prints the traceback of a failed task to stdout.
  console.log = (line) => String(line).startsWith("Traceback") && report(line);
  // No file is saved: the test reads it here.
  URL.createObjectURL = ((make) => (blob) => make((window.handed = blob)))(URL.createObjectURL);
  const { click } = HTMLElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) click.call(this);
  };

  // These came to Safari after 16.4, the oldest version that the page is made for.
  const newer = [
    [window, "Iterator", "requestIdleCallback", "scheduler", "navigation"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers", "try"],
    [Set.prototype, "union", "intersection", "difference"],
    [URL, "canParse", "parse"],
    [AbortSignal, "any"],
    [Uint8Array, "fromBase64"],
    [Blob.prototype, "bytes"],
    [Response.prototype, "bytes"],
    [Element.prototype, "checkVisibility"],
    [HTMLElement.prototype, "showPopover"],
    [Document.prototype, "startViewTransition"],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
})();
