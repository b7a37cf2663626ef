"""A static host like GitHub Pages, which a test can also break."""

import threading

from yahtzee.tools.server import SiteHandler, SiteServer


class Host(SiteServer):
    """Serves a site under a sub-path, with no special headers, while its `with` block lasts.

    `requests` lists the paths asked for. A path that contains one of the texts in `cut` is sent
    only in part, and nothing is answered while `down` is true.
    """

    def __init__(self, files, base="/someone/yahtzee/"):
        super().__init__(files, base=base, max_age=600)
        self.RequestHandlerClass = _Handler
        self.requests = []
        self.cut = set()
        self.down = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(SiteHandler):
    def do_GET(self):  # noqa: N802
        self.server.requests.append(self.path.removeprefix(self.server.base))
        if self.server.down:
            self.close_connection = True
        elif any(text in self.path for text in self.server.cut):
            body = self.send_head()
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        else:
            super().do_GET()
