// What stays in JavaScript in the page, for growth.py: the storage, the chosen file and the clock.
// Node loads it before tests/portable/run.mjs. GROWTH_PLAN names the file that growing.py wrote.
import { readFileSync } from "node:fs";

const plan = JSON.parse(readFileSync(process.env.GROWTH_PLAN, "utf8"));
const items = new Map();
let parts = [];

// Processor time, which other programs disturb less than they do the time of day.
function milliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

globalThis.device = {
  get: (key) => items.get(key) ?? false,
  put: (key, text) => Boolean(items.set(key, text)),
  remove: (key) => void items.delete(key),
  keys: (prefix, holding) =>
    [...items.keys()].filter((key) => key.startsWith(prefix) && (!holding || items.get(key).includes(holding))).join("\n"),
  used: () => [...items].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
  ticks: () => milliseconds().toFixed(1),
  parts: () => parts.length,
  part: (index) => parts[index],

  /** For each backup and job, calls `begin`, then `step` until it says false, and prints the times. */
  measure(begin, step) {
    // MicroPython collects garbage only between calls from JavaScript, so the script must end first.
    setTimeout(() => {
      for (const backup of plan.backups) {
        items.clear();
        parts = backup;
        for (const job of plan.jobs) {
          begin(job);
          const calls = [];
          for (let goesOn = true; goesOn; ) {
            const start = milliseconds();
            goesOn = step();
            calls.push(milliseconds() - start);
          }
          const saves = [...items.keys()].filter((key) => key.includes(":game:")).length;
          console.log(JSON.stringify({ job, saves, calls }));
        }
      }
    });
  },
};
