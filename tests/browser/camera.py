"""Chromium's fake camera, which plays a video file: here, a film of a code on another page."""

import base64
from types import SimpleNamespace

from tests.browser import chromium

_WIDTH, _HEIGHT = 1280, 720
# The code as a hand holds it: tilted, off centre, a little blurred, and greyer than on screen.
_SHOOT = """async (image, [width, height]) => {
    await image.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillStyle = "#555";
    context.fillRect(0, 0, width, height);
    context.translate(width / 2 + 30, height / 2 - 10);
    context.rotate(0.12);
    context.filter = "blur(0.8px) contrast(0.7)";
    context.drawImage(image, -260, -260, 520, 520);
    const { data } = context.getImageData(0, 0, width, height);
    let greys = "";
    for (let at = 0; at < data.length; at += 4) greys += String.fromCharCode(data[at]);
    return btoa(greys);
}"""


class Camera:
    """Chromium opens the file at `path` each time that a page starts the camera."""

    def __init__(self, path):
        self._path = path
        self.look_away()

    def launch(self, browser_type):
        """A Chromium with this camera, which a page may use only if it has the permission."""
        options = chromium.options(SimpleNamespace(chromium=browser_type))
        flags = [
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self._path}",
            "--deny-permission-prompts",
        ]
        return browser_type.launch(**options | {"args": options["args"] + flags})

    def look_at(self, image):
        """Film an `<img>`, given as a locator."""
        self._write(base64.b64decode(image.evaluate(_SHOOT, [_WIDTH, _HEIGHT])))

    def look_away(self):
        self._write(b"\x60" * (_WIDTH * _HEIGHT))

    def _write(self, greys):
        header = f"YUV4MPEG2 W{_WIDTH} H{_HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
        self._path.write_bytes(header + greys + b"\x80" * (len(greys) // 2))
