"""Serves a site from memory on localhost, as a static host would: gzip, ETags, no more."""

import gzip
import hashlib
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

# Not from `mimetypes`, whose answers depend on the machine: browsers refuse a mistyped module.
_COMPRESSIBLE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = _COMPRESSIBLE_TYPES | {".png": "image/png", ".zip": "application/zip"}


class SiteServer(ThreadingHTTPServer):
    """Serves `files` (path: content) under the path `base`, at `url`.

    Browsers may keep a file for `max_age` seconds. Assigning `files` deploys another site.
    """

    request_queue_size = 64  # a service worker asks for every file at once

    def __init__(
        self, files: dict[str, bytes], *, port: int = 0, base: str = "/", max_age: int = 0
    ) -> None:
        super().__init__(("127.0.0.1", port), SiteHandler)
        self.files = files
        self.base = base
        self.max_age = max_age
        self.url = f"http://localhost:{self.server_port}{base}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report errors, except that of a browser that went away."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class SiteHandler(BaseHTTPRequestHandler):
    """Answers GET and HEAD for a SiteServer."""

    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self.send_head())

    def do_HEAD(self) -> None:
        self.send_head()

    def send_head(self) -> bytes:
        """Send the status and the headers, and return the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.base) or "index.html"
        content = self.server.files.get(name) if path.startswith(self.server.base) else None
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""

        suffix = PurePosixPath(name).suffix
        etag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        self.send_header("ETag", etag)
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            self.end_headers()
            return b""
        if suffix in _COMPRESSIBLE_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _compress(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def log_message(self, *_: Any) -> None:
        """Keep the terminal for the address."""


@lru_cache(maxsize=64)
def _compress(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
