"""The way in for a code, a link or a file. An iPhone's camera app opens no installed game."""

from yahtzee.errors import Refusal
from yahtzee.screens.frame.arrivals import open_text
from yahtzee.ui.refusals import cause
from yahtzee.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.rules.game import Game
    from yahtzee.ui import View
    from yahtzee.ui.app import App

_OFF, _STARTING, _ON, _FAILED = "off", "starting", "on", "failed"
# How long the word on a refused code stays, in milliseconds, once that code is out of view.
_REFUSAL_TIME = 4_000


class ScanScreen(Screen):
    """The camera is on only once it is asked for, and while this dialog is in front.

    To gather results for the game at a `table`, it is on at once.
    """

    name = "scan"
    gives_way = True

    def __init__(self, app: "App", table: "Game | None" = None) -> None:
        super().__init__(app)
        self._table = table
        self._camera = _STARTING if table else _OFF
        self._pasted = ""
        self._refused_code = ""
        self._refusal: Refusal | None = None

    def came_to_front(self) -> None:
        if self._camera != _OFF:
            self.on_start_camera()

    def went_behind(self) -> None:
        self.tasks.cancel("camera")

    def view(self) -> "View":
        is_filming = self._camera in (_STARTING, _ON)
        return {
            "camera": self._camera,
            "filming": is_filming,
            "stopped": not is_filming,
            "has_failed": not is_filming and self._camera != _OFF,
            "status": "" if self._camera == _OFF else self._status(),
            "wrong": self._refusal is not None,
            "pasted": self._pasted,
            "nothing_pasted": not self._pasted,
        }

    def on_start_camera(self) -> None:
        self.tasks.start(self._film(), "camera")

    def on_type(self, text: str) -> None:
        self._pasted = text

    def on_open_pasted(self) -> None:
        try:
            self._open(self._pasted)
        except Refusal as refusal:
            self.app.refuse("failed.link", refusal)

    def _status(self) -> str:
        words, refusal = self.app.words, self._refusal
        if not refusal:
            return words("scan.camera_" + self._camera)
        if refusal.code == "not_a_link":
            return words("scan.foreign")
        return words("scan.unreadable", cause=cause(refusal, words))

    async def _film(self) -> None:
        host = self.app.host
        try:
            # The device takes the camera back from a page that is hidden, so it is asked for again.
            while await self._start() == _ON:
                code = await host.read_code()
                while code:
                    if self._takes(code):
                        return
                    code = await host.read_code()
        finally:
            host.ask("stop_camera")

    async def _start(self) -> str:
        self._camera, self._refusal, self._refused_code = _STARTING, None, ""
        self._camera = await self.app.host.start_camera() or _FAILED
        return self._camera

    def _takes(self, code: str) -> bool:
        """Open what the camera has read, and say whether that worked."""
        if code != self._refused_code:
            try:
                self._open(code)
            except Refusal as refusal:
                self._refused_code, self._refusal = code, refusal
            else:
                self.app.sound("keep")
                return True
        self.tasks.start(self._forget_refusal(), "refusal")
        return False

    def _open(self, text: str) -> None:
        open_text(self.app, text, table=self._table)
        # What was opened may still be on its way, as a task of the screen in front.
        if self.app.front is self and not self.tasks.has("door"):
            self.app.close()

    async def _forget_refusal(self) -> None:
        await self.app.host.sleep(_REFUSAL_TIME)
        self._refused_code, self._refusal = "", None
