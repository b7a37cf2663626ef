// Sockets to Nostr relays (NIP-01), and the cryptography of what crosses them. It knows no rule of
// the game, and never calls Python, which asks for each piece: docs/live.md has the orders.
// The build bundles it with the signing library, and gives it the site's list as RELAYS and
// the sockets that the content security policy allows as ALLOWED.
import { etc, schnorr } from "@noble/secp256k1";

// Addressable: a relay keeps only the latest event of each device.
const KIND = 31575;
const KEPT_SECONDS = 30 * 24 * 3600;
const PATIENCE_MS = 8_000;
const LONGEST_FRAME = 160_000;
// A relay that sends more than this in ten seconds, or faster than we read, is dropped for a while.
const MOST_FRAMES = 300;
const MOST_WAITING = 100;
const NONCE_BYTES = 12;

const { subtle } = crypto;
const bytesOf = (text) => new TextEncoder().encode(text);
const sha256 = async (text) => new Uint8Array(await subtle.digest("SHA-256", bytesOf(text)));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const fromBase64 = (text) => Uint8Array.from(atob(text), (mark) => mark.charCodeAt(0));

// Relays refuse an event whose time is far from theirs, so the site's host corrects a wrong clock.
let clockError = 0;
const now = () => Math.floor((Date.now() - clockError) / 1000);
async function checkClock() {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS / 2) };
  const response = await fetch(location.pathname, options).catch(() => {});
  const error = Date.now() - Date.parse(response?.headers.get("Date"));
  if (!Number.isNaN(error)) clockError = Math.abs(error) > 30_000 ? error : 0;
}

/** One device in one game. All of a game's devices sign with one key, and only they can. */
class Voice {
  latest = 0;

  constructor(secret, device) {
    this.device = device;
    this.keys = (async () => {
      const signing = await sha256(`yahtzee sign ${secret}`);
      const raw = await sha256(`yahtzee seal ${secret}`);
      const sealing = await subtle.importKey("raw", raw, "AES-GCM", false, ["encrypt", "decrypt"]);
      return { signing, sealing, pubkey: etc.bytesToHex(schnorr.getPublicKey(signing)) };
    })();
  }

  /** A new event that carries `text`. Relays that are sent it at one moment share the work. */
  seal(text) {
    if (this.sealed?.text !== text) {
      const sealed = (this.sealed = { text, event: this.sign(text) });
      sealed.event.finally(() => this.sealed === sealed && (this.sealed = undefined));
    }
    return this.sealed.event;
  }

  async sign(text) {
    // Of two events with one time, a relay keeps the one with the lower id, not the later.
    const created_at = (this.latest = Math.max(now(), this.latest + 1));
    const { signing, sealing, pubkey } = await this.keys;
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const hidden = await subtle.encrypt({ name: "AES-GCM", iv }, sealing, bytesOf(text));
    const content = toBase64(etc.concatBytes(iv, new Uint8Array(hidden)));
    const tags = [["d", this.device], ["expiration", String(created_at + KEPT_SECONDS)]];
    const id = await sha256(JSON.stringify([0, pubkey, created_at, KIND, tags, content]));
    const sig = etc.bytesToHex(await schnorr.signAsync(id, signing));
    return { id: etc.bytesToHex(id), pubkey, created_at, kind: KIND, tags, content, sig };
  }

  /** The text of an event. Rejects unless it was sealed with the game's secret. */
  async unseal({ content, tags, created_at }) {
    const bytes = fromBase64(content);
    const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
    const plain = await subtle.decrypt(cipher, (await this.keys).sealing, bytes.subarray(NONCE_BYTES));
    // Our own, from before a reload. Its time is the relay's word, so it counts only if it is near.
    const isOurs = tags.some(([name, value]) => name === "d" && value === this.device);
    if (isOurs && Number.isInteger(created_at) && created_at < now() + 900) {
      this.latest = Math.max(this.latest, created_at);
    }
    return new TextDecoder().decode(plain);
  }
}

/** One socket. Whatever goes wrong closes it, and Python decides when to open another. */
class Line {
  news = [];
  answers = new Map();
  // Our own events come back, and are of no use.
  sent = new Set();
  frames = [];

  async open(address, voice) {
    // The policy would refuse it too, and report that as a fault of the page.
    if (!ALLOWED.some((source) => address.startsWith(source.replace(":*", "")))) return this.close();
    this.voice = voice;
    this.timer = setTimeout(() => this.close(), PATIENCE_MS);
    const [{ pubkey }] = await Promise.all([voice.keys, checkClock()]);
    if (this.isClosed) return;
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(["REQ", "game", { kinds: [KIND], authors: [pubkey], limit: 64 }]));
    socket.onclose = socket.onerror = () => this.close();
    let reading = Promise.resolve();
    socket.onmessage = ({ data }) => {
      const time = performance.now();
      this.frames = [...this.frames.filter((each) => each > time - 10_000), time];
      if (this.frames.length > MOST_FRAMES || this.news.length > MOST_WAITING) return this.close();
      if (typeof data !== "string" || data.length > LONGEST_FRAME) return;
      reading = reading.then(() => this.read(JSON.parse(data))).catch(() => {});
    };
  }

  async read([type, subject, detail, reason]) {
    if (type === "EVENT" && !this.sent.delete(detail.id)) {
      this.tell(`${this.isReady ? "fresh" : "stored"} ${await this.voice.unseal(detail)}`);
    } else if (type === "EOSE" && !this.isReady) {
      clearTimeout(this.timer);
      this.isReady = true;
      this.tell("ready");
    } else if (type === "OK") {
      const answer = detail === true ? "ok" : /^rate-limited/.test(reason) ? "limited" : "refused";
      // Some relays leave the id out of a refusal. Only one event at a time awaits its answer.
      const [only] = detail === false && !subject ? this.answers.values() : [];
      (this.answers.get(subject) ?? only)?.(answer);
    } else if (type === "CLOSED") this.close();
  }

  tell(news) {
    this.news.push(news);
    this.wake?.();
  }

  async next() {
    if (!this.news.length && !this.isClosed) await new Promise((resolve) => (this.wake = resolve));
    return this.isClosed ? "" : this.news.shift();
  }

  async post(text) {
    const event = await this.voice.seal(text);
    if (this.isClosed) return "";
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    this.sent.add(event.id);
    const answer = await new Promise((resolve) => {
      this.answers.set(event.id, resolve);
      this.socket.send(JSON.stringify(["EVENT", event]));
    });
    clearTimeout(timer);
    this.answers.delete(event.id);
    return answer;
  }

  close() {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.socket?.close();
    for (const answer of this.answers.values()) answer("");
    this.wake?.();
  }
}

const voices = new Map();
const lines = new Map();
const watchers = [];

const tellWatchers = () => watchers.splice(0).forEach((resolve) => resolve(document.visibilityState));
document.addEventListener("visibilitychange", tellWatchers);
addEventListener("online", tellWatchers);

function connect(address, voice) {
  const line = new Line();
  line.open(address, voice).catch(() => line.close());
  return line;
}

const orders = {
  list: () => ["relays", ...RELAYS].join(" "),
  page: () => new Promise((resolve) => watchers.push(resolve)),

  open(name, address, secret, device) {
    orders.close(name);
    if (!voices.has(secret + device)) voices.set(secret + device, new Voice(secret, device));
    lines.set(name, connect(address, voices.get(secret + device)));
    return orders.next(name);
  },
  next: (name) => lines.get(name)?.next() ?? "",
  post: (name, text) => lines.get(name)?.post(text) ?? "",
  close(name) {
    lines.get(name)?.close();
    lines.delete(name);
    return "";
  },

  /** Posts a note, then reads it back on a second socket, as a phone that wakes up would. */
  async test(address, secret) {
    const voice = new Voice(secret, "test");
    const writer = connect(address, voice);
    const answer = (await writer.next()) && (await writer.post("test"));
    writer.close();
    if (answer !== "ok") return answer;
    const reader = connect(address, voice);
    const news = await reader.next();
    reader.close();
    return news === "stored test" ? "ok" : "forgetful";
  },
};

export const obey = (order, ...details) => orders[order](...details);
