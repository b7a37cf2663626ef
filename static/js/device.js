// What only some visits need of the device: the tab's spare copy, a passkey, a picture, and the way
// out of a chat app's browser. It loads after the second download. `Host.device` has the orders.
import InAppSpy from "inapp-spy";

const { attempt } = shell;
const bytesOf = (text) => new TextEncoder().encode(text);
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

// The spare copy is a backup, compressed. It rides in the tab's history, which outlives the storage.

const PREFIX = "yahtzee:";
const KEPT = /^yahtzee:((person|practice|game|deleted|circle|family):.*|settings|lineup|device|live)$/;
// iOS keeps about 640 kB of a history entry.
const LARGEST_SPARE = 600_000;
let timer;

async function pack(items) {
  const parts = items.map(([key, text]) => `\n@ ${key.slice(PREFIX.length)}${`\n${text}`.replaceAll("\n", "\n| ")}\n`);
  return through(`Yahtzee backup 3\n${parts.join("")}\n@ end\n`, new CompressionStream("gzip")).arrayBuffer();
}

async function keepSpare() {
  const device = localStorage.getItem(`${PREFIX}device`)?.match(/\nId: (\w+)/)?.[1];
  // One that is still on offer has games that are nowhere else.
  if (!device || bridge.has("spare")) return;
  const items = Object.entries(localStorage).filter(([key]) => KEPT.test(key));
  const isGame = ([key]) => key.startsWith(`${PREFIX}game:`);
  const dateOf = ([, text]) => text.substr(text.indexOf("Date: "), 30);
  const games = items.filter(isGame).sort((a, b) => (dateOf(a) < dateOf(b) ? 1 : -1));
  const rest = items.filter((item) => !isGame(item));
  for (;;) {
    const bytes = await pack([...rest, ...games]);
    if (bytes.byteLength <= LARGEST_SPARE) return tab.keep({ device, bytes, time: Date.now() });
    if (!games.length) return;
    // The oldest games stay out.
    games.length = Math.floor((0.95 * games.length * LARGEST_SPARE) / bytes.byteLength);
  }
}

// Gathering takes longer as the games grow many, so it then waits for a longer pause.
function noteWrite() {
  clearTimeout(timer);
  timer = setTimeout(() => keepSpare().catch(() => {}), 500 + 2 * attempt(() => localStorage.length, 0));
}
mirror.onWrite = noteWrite;
addEventListener("storage", noteWrite);
noteWrite();

// The picture

async function faceImage(face) {
  const [symbol, eyes] = [face, "#eyes"].map((id) => document.querySelector(id));
  const style = 'fill="none" stroke="#20211a" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32" ${style}><defs>${eyes.outerHTML}</defs>${symbol.innerHTML}</svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

function colourOf(colour) {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.dataset.colour = colour;
  const value = getComputedStyle(probe).getPropertyValue("--colour");
  probe.remove();
  return value;
}

async function draw({ title, subtitle, rows }) {
  const [width, top, step] = [1080, 290, 150];
  const canvas = Object.assign(document.createElement("canvas"), { width, height: top + step * rows.length + 100 });
  const pen = canvas.getContext("2d");
  const fill = (colour, shape, ...figures) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen[shape](...figures);
    pen.fill();
  };
  const font = (size) => `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  // A text that is too long for its `room` is written smaller, and squeezed only below half its size.
  const write = (text, colour, size, align, x, y, room = width) => {
    pen.font = font(size);
    pen.font = font(size * Math.max(0.5, Math.min(1, room / pen.measureText(text).width)));
    Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" }).fillText(text, x, y, room);
  };
  fill("#0f5a40", "rect", 0, 0, width, canvas.height);
  write(title, "#fff6dc", 76, "center", width / 2, 120, 960);
  write(subtitle, "#d3ebdf", 40, "center", width / 2, 205, 960);
  for (const [at, { place, colour, face, name, figure }] of rows.entries()) {
    const middle = top + step * at + 65;
    fill(place === 1 ? "#ffc93f" : "#fdf9ec", "roundRect", 60, middle - 65, 960, 130, 32);
    write(place || "", "#5b6259", 48, "center", 120, middle);
    fill(colourOf(colour), "arc", 225, middle, 52, 0, 7);
    pen.drawImage(await faceImage(face), 179, middle - 46, 92, 92);
    write(name, "#1f2c27", 54, "left", 305, middle, 420);
    write(figure, "#1f2c27", 50, "right", 985, middle, 240);
  }
  write("Yahtzee", "#d3ebdf", 32, "center", width / 2, canvas.height - 55);
  return new File([await new Promise((resolve) => canvas.toBlob(resolve))], "yahtzee.png", { type: "image/png" });
}

// A passkey proves nothing to anyone here: it only carries the secret, as its user's id.
const challenge = () => crypto.getRandomValues(new Uint8Array(16));

const orders = {
  way_out() {
    if (!InAppSpy().isInApp) return "";
    const { href } = location;
    if (!/Android/.test(navigator.userAgent)) return `x-safari-${href}`;
    return `${href.replace(/^\w+/, "intent")}#Intent;scheme=${location.protocol.slice(0, -1)};end`;
  },
  show_fragment: (fragment) => history.replaceState(history.state, "", `#${fragment}`),

  async read_spare() {
    bridge.holdFile(await through(tab.spare.bytes, new DecompressionStream("gzip")).text());
    return "read";
  },
  drop_spare() {
    tab.keep(undefined);
    noteWrite();
  },

  async make_passkey(secret, name) {
    const publicKey = {
      rp: { name: "Yahtzee" },
      user: { id: bytesOf(secret), name, displayName: name },
      challenge: challenge(),
      pubKeyCredParams: [-7, -257].map((alg) => ({ type: "public-key", alg })),
      authenticatorSelection: { residentKey: "required", userVerification: "required" },
    };
    await navigator.credentials.create({ publicKey });
    return "made";
  },
  async read_passkey() {
    const publicKey = { challenge: challenge(), userVerification: "required" };
    return new TextDecoder().decode((await navigator.credentials.get({ publicKey })).response.userHandle);
  },

  async picture(data) {
    const files = [await draw(JSON.parse(data))];
    if (!navigator.canShare?.({ files })) return bridge.handOver(files[0]) ?? "done";
    return navigator.share({ files }).then(
      () => "done",
      ({ name }) => (name === "AbortError" ? "cancelled" : ""),
    );
  },
};

export const obey = async (order, ...details) => (await orders[order](...details)) ?? "";
