// Sockets to Nostr relays (NIP-01), and the cryptography of what crosses them. It knows no rule of
// the game, and never calls Python, which asks for each piece: docs/relays.md has the orders.
// The build bundles it with the signing library, and gives it the site's list as RELAYS and
// the sockets that the content security policy allows as ALLOWED.
import { etc, schnorr } from "@noble/secp256k1";

// Addressable: a relay keeps only the latest event of each slot, which is its `d` tag.
const KIND = 31575;
const DAY_SECONDS = 24 * 3600;
const MOST_SLOTS = 64;
const PATIENCE_MS = 8_000;
const LONGEST_FRAME = 160_000;
// A relay that sends more than this in ten seconds, or faster than we read, is dropped for a while.
const MOST_FRAMES = 300;
const MOST_WAITING = 200;
const NONCE_BYTES = 12;
const LONGEST_TEXT = 400_000;
// A device that waits this long between two posts to a relay sends it fewer than six a minute.
const TURN_MS = 11_000;

const { subtle } = crypto;
const bytesOf = (text) => new TextEncoder().encode(text);
const sha256 = async (text) => new Uint8Array(await subtle.digest("SHA-256", bytesOf(text)));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (mark) => mark.charCodeAt(0));

const through = (bytes, ...streams) =>
  new Response(streams.reduce((from, to) => from.pipeThrough(to), new Blob([bytes]).stream())).arrayBuffer();
const pack = (bytes) => through(bytes, new CompressionStream("gzip"));

function unpack(bytes) {
  let size = 0;
  const transform = (part, stream) => ((size += part.length) > LONGEST_TEXT ? stream.error() : stream.enqueue(part));
  return through(bytes, new DecompressionStream("gzip"), new TransformStream({ transform }));
}

// Relays refuse an event whose time is far from theirs, so the site's host corrects a wrong clock.
let clockError = 0;
const now = () => Math.floor((Date.now() - clockError) / 1000);
async function checkClock() {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS / 2) };
  const response = await fetch(location.pathname, options).catch(() => {});
  const error = Date.now() - Date.parse(response?.headers.get("Date"));
  if (!Number.isNaN(error)) clockError = Math.abs(error) > 30_000 ? error : 0;
}

/** The keys of one secret. All who hold it sign with one key, and only they can. */
class Voice {
  // The time of each slot's latest event, and the events that are being made.
  latest = new Map();
  sealing = new Map();

  constructor(secret) {
    this.isPacked = secret.endsWith(".gz");
    this.keys = (async () => {
      const signing = await sha256(`yahtzee sign ${secret}`);
      const raw = await sha256(`yahtzee seal ${secret}`);
      const sealing = await subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt", "decrypt"]);
      return { signing, sealing, pubkey: etc.bytesToHex(schnorr.getPublicKey(signing)) };
    })();
  }

  /** A new event that carries `text`. Relays that are sent it at one moment share the work. */
  seal(slot, days, text) {
    const key = `${slot} ${text}`;
    if (!this.sealing.has(key)) this.sealing.set(key, this.sign(slot, days, text).finally(() => this.sealing.delete(key)));
    return this.sealing.get(key);
  }

  async sign(slot, days, text) {
    // Of two events with one time, a relay keeps the one with the lower id, not the later.
    const created_at = Math.max(now(), (this.latest.get(slot) ?? 0) + 1);
    this.latest.set(slot, created_at);
    const { signing, sealing, pubkey } = await this.keys;
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const plain = this.isPacked ? await pack(bytesOf(text)) : bytesOf(text);
    const hidden = await subtle.encrypt({ name: "AES-GCM", iv }, sealing, plain);
    const content = toBase64(etc.concatBytes(iv, new Uint8Array(hidden)));
    const tags = [["d", slot]];
    if (days) tags.push(["expiration", String(created_at + days * DAY_SECONDS)]);
    const id = await sha256(JSON.stringify([0, pubkey, created_at, KIND, tags, content]));
    const sig = etc.bytesToHex(await schnorr.signAsync(id, signing));
    return { id: etc.bytesToHex(id), pubkey, created_at, kind: KIND, tags, content, sig };
  }

  /** The slot and the text of an event. Rejects unless it was sealed with the secret. */
  async unseal({ content, tags, created_at }) {
    const bytes = fromBase64(content);
    const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
    const plain = await subtle.decrypt(cipher, (await this.keys).sealing, bytes.subarray(NONCE_BYTES));
    const [, slot] = tags.find(([name, value]) => name === "d" && /^[\w-]{1,64}$/.test(value));
    // Our next event must be later. This one's time is the relay's word, so it counts only if near.
    if (Number.isInteger(created_at) && created_at < now() + 900) {
      this.latest.set(slot, Math.max(this.latest.get(slot) ?? 0, created_at));
    }
    return { slot, text: new TextDecoder().decode(this.isPacked ? await unpack(plain) : plain) };
  }
}

const voices = new Map();
const voiceOf = (secret) => voices.get(secret) ?? voices.set(secret, new Voice(secret)).get(secret);

/** The word with which a refusal begins. */
const reasonOf = (message) => /^(?!ok:|forgotten:)([a-z-]{1,20}):/.exec(message)?.[1] ?? "error";

/** One socket. Whatever goes wrong closes it, and Python decides when to open another. */
class Line {
  news = [];
  // What awaits the relay's answer, by the id of the event or the name of the subscription.
  answers = new Map();
  subscriptions = new Map();
  reads = 0;
  // Our own events come back, and are of no use.
  sent = new Set();
  frames = [];
  // The events to send if the page closes, by secret. Then there is no time to sign one.
  wills = new Map();

  async open(address) {
    // The policy would refuse it too, and report that as a fault of the page.
    if (!ALLOWED.some((source) => address.startsWith(source.replace(":*", "")))) return this.close();
    this.timer = setTimeout(() => this.close(), PATIENCE_MS);
    await checkClock();
    if (this.isClosed) return;
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.tell("open");
    };
    socket.onclose = socket.onerror = () => this.close();
    let reading = Promise.resolve();
    socket.onmessage = ({ data }) => {
      const time = performance.now();
      this.frames = [...this.frames.filter((each) => each > time - 10_000), time];
      if (this.frames.length > MOST_FRAMES || this.news.length > MOST_WAITING) return this.close();
      if (typeof data !== "string" || data.length > LONGEST_FRAME) return;
      reading = reading.then(() => this.take(JSON.parse(data))).catch(() => {});
    };
  }

  async take([type, subject, detail, message]) {
    if (type === "EVENT") await this.subscriptions.get(subject)?.(detail);
    else if (type === "EOSE") this.answers.get(subject)?.("ok");
    else if (type === "CLOSED" && this.subscriptions.has(subject)) {
      this.tell(`closed ${subject} ${reasonOf(detail)}`);
      this.answers.get(subject)?.(reasonOf(detail));
    } else if (type === "OK") {
      const isTaken = detail === true || reasonOf(message) === "duplicate";
      // Some relays leave the id out of a refusal. Only one event at a time awaits its answer.
      this.answers.get(subject || (!isTaken && this.posted))?.(isTaken ? "ok" : reasonOf(message));
    }
  }

  tell(news) {
    this.news.push(news);
    this.wake?.();
  }

  async next() {
    if (!this.news.length && !this.isClosed) await new Promise((resolve) => (this.wake = resolve));
    return this.isClosed ? "" : this.news.shift();
  }

  /** Sends a frame, and resolves to the answer for `subject`. A relay that gives none is dropped. */
  async ask(subject, frame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return "";
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    this.socket.send(JSON.stringify(frame));
    const answer = await new Promise((resolve) => this.answers.set(subject, resolve));
    clearTimeout(timer);
    this.answers.delete(subject);
    return answer;
  }

  /** Resolves once the stored events have gone to `hear`. */
  async subscribe(name, secret, slot, hear) {
    this.subscriptions.set(name, hear);
    const filter = { kinds: [KIND], authors: [(await voiceOf(secret).keys).pubkey], limit: MOST_SLOTS };
    if (slot) filter["#d"] = [slot];
    return this.subscriptions.has(name) ? this.ask(name, ["REQ", name, filter]) : "";
  }

  async listen(name, secret, only) {
    let kind = "stored";
    const answer = await this.subscribe(name, secret, only, async (event) => {
      if (this.sent.delete(event.id) && kind === "fresh") return;
      const { slot, text } = await voiceOf(secret).unseal(event);
      this.tell(`${kind} ${name} ${slot} ${text}`);
    });
    kind = "fresh";
    if (answer === "ok") this.tell(`ready ${name}`);
    return "";
  }

  ignore(name) {
    this.subscriptions.delete(name);
    this.answers.get(name)?.("");
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(["CLOSE", name]));
    return "";
  }

  async read(secret, slot) {
    const name = `r${++this.reads}`;
    let held;
    const answer = await this.subscribe(name, secret, slot, async (event) => {
      const found = await voiceOf(secret).unseal(event);
      if (found.slot === slot) held ??= found.text;
    });
    this.ignore(name);
    return answer === "ok" ? `held ${held ?? ""}` : answer;
  }

  async post(secret, slot, days, text) {
    const event = await voiceOf(secret).seal(slot, Number(days), text);
    this.sent.add((this.posted = event.id));
    return this.ask(event.id, ["EVENT", event]);
  }

  async will(secret, slot, days, text) {
    const made = text && voiceOf(secret).seal(slot, Number(days), text);
    const will = this.wills.set(secret, {}).get(secret);
    will.event = await made;
    return "";
  }

  leave() {
    for (const { event } of this.wills.values()) {
      if (event && this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(["EVENT", event]));
    }
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.socket?.close();
    for (const answer of this.answers.values()) answer("");
    this.wake?.();
  }
}

const lines = new Map();
const watchers = [];

const tellWatchers = () => watchers.splice(0).forEach((resolve) => resolve(document.visibilityState));
document.addEventListener("visibilitychange", tellWatchers);
addEventListener("online", tellWatchers);
addEventListener("pagehide", () => lines.forEach((line) => line.leave()));

function connect(address) {
  const line = new Line();
  line.open(address).catch(() => line.close());
  return line;
}

const orders = {
  list: () => ["relays", ...RELAYS].join(" "),
  page: () => new Promise((resolve) => watchers.push(resolve)),

  // The lock is shared by all the tabs of the device.
  turn: (address) =>
    new Promise((resolve) =>
      navigator.locks.request(`yahtzee ${address}`, () => new Promise((free) => setTimeout(free, TURN_MS, resolve("turn")))),
    ),

  open(address) {
    orders.close(address);
    return lines.set(address, connect(address)).get(address).next();
  },
  close(address) {
    lines.get(address)?.close();
    lines.delete(address);
    return "";
  },

  /** Posts, then reads back on a second socket, as a phone that wakes up would. */
  async test(address, secret) {
    const writer = connect(address);
    const answer = (await writer.next()) && (await writer.post(secret, "test", 1, "test"));
    writer.close();
    if (answer !== "ok") return answer;
    const reader = connect(address);
    const held = (await reader.next()) && (await reader.read(secret, "test"));
    reader.close();
    return held === "held test" ? "ok" : "forgotten";
  },
};

/** The other orders are methods of the line to the address that comes first. */
export const obey = (order, ...details) =>
  order in orders ? orders[order](...details) : (lines.get(details[0])?.[order](...details.slice(1)) ?? "");
