// Quiet sounds, synthesised so that there is nothing to download, and the vibrations that go with some.
(() => {
  // Each note: when it starts and how long it lasts in seconds, and its pitch in hertz.
  const SOUNDS = {
    roll: [[0, 0.04, 310], [0.07, 0.04, 420], [0.15, 0.04, 270], [0.25, 0.04, 380], [0.38, 0.05, 240]],
    keep: [[0, 0.05, 520]],
    score: [[0, 0.12, 587], [0.09, 0.2, 784]],
    cheer: [[0, 0.16, 523], [0.11, 0.16, 659], [0.22, 0.16, 784], [0.33, 0.5, 1047]],
    nice: [[0, 0.1, 659], [0.08, 0.1, 784], [0.16, 0.3, 988]],
    fanfare: [[0, 0.12, 523], [0.12, 0.12, 523], [0.24, 0.12, 659], [0.36, 0.2, 784], [0.58, 0.12, 659], [0.7, 0.7, 1047], [0.7, 0.7, 784]],
  };
  // Milliseconds on, then off.
  const VIBRATIONS = { nice: [25], cheer: [40, 60, 80], fanfare: [60, 60, 60, 60, 200] };
  let context;

  function play(name) {
    if (VIBRATIONS[name] && bridge.has("motion")) navigator.vibrate?.(VIBRATIONS[name]);
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
    for (const [delay, length, frequency] of SOUNDS[name]) {
      const start = context.currentTime + delay;
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.09, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  // Opening the audio device is slow, so the page is painted first. Browsers refuse sound until
  // someone has touched the page.
  window.playSound = (name) => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    shell.painted().then(() => shell.attempt(() => play(name)));
  };
})();
