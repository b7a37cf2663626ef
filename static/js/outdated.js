// Names the cause in a browser that cannot run the game. Such a browser may not even parse the other
// scripts, so this one keeps to the oldest JavaScript.
if (!window.DecompressionStream || !window.WebAssembly) {
  document.getElementById("outdated").hidden = false;
  document.getElementById("unstarted").hidden = true;
  document.body.setAttribute("data-failed", "");
}
