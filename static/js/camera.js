// Reads QR codes through the camera, which it shows in <video id="camera">. No picture is kept.
// The build bundles this module with its decoder, and loader.js fetches it when it is first needed.
import decodeQR from "qr/decode.js";

const WISH = { video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } };
const PAUSE_MS = 120;
const LONGEST_SIDE = 1280;
const CAUSES = {
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotFoundError: "missing",
  NotSupportedError: "missing",
};

const canvas = document.createElement("canvas");
// One use of the camera, from `start` to `stop`. Whatever waits checks that its own is still this one.
let current;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
const release = (stream) => stream?.getTracks().forEach((track) => track.stop());
// The page may also have crashed, and then Python cannot ask for the camera to be released.
const isWatched = ({ stream, video }) => stream.active && video.isConnected && !document.body.hasAttribute("data-crashed");

/** Releases the camera, even one that the person has yet to allow. */
export function stop() {
  release(current?.stream);
  if (current?.video) current.video.srcObject = null;
  current = undefined;
  canvas.width = 0;
}

/** Resolves to "on", "refused" or "missing", or else to "". A hidden page waits until it is seen. */
export async function start() {
  stop();
  const use = (current = {});
  while (document.hidden && use === current) await pause();
  if (use !== current) return "";
  if (!navigator.mediaDevices) return "missing";
  try {
    use.stream = await navigator.mediaDevices.getUserMedia(WISH);
    if (use === current) {
      use.video = Object.assign(document.getElementById("camera"), { muted: true, srcObject: use.stream });
      await use.video.play();
      return "on";
    }
  } catch ({ name }) {
    release(use.stream);
    return CAUSES[name] ?? "";
  }
  release(use.stream);
  return "";
}

/** Resolves to the text of the next code in view; to "" once the camera is off. */
export async function read() {
  const use = current;
  for (await pause(); use && use === current; await pause()) {
    if (!isWatched(use)) stop();
    else {
      const text = codeIn(use.video);
      if (text) return text;
    }
  }
  return "";
}

function codeIn(video) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  try {
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
  } catch {
    // The decoder throws for a picture with no code, and the canvas for a camera with no picture yet.
    return "";
  }
}

document.addEventListener("visibilitychange", () => document.hidden && current?.stream && stop());
