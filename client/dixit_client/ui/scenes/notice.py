"""A page to read: some paragraphs, and perhaps a QR code beside them."""

from collections.abc import Callable
from functools import partial

from dixit_client.text.language import pgettext
from dixit_client.ui import qr
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key, back_key
from dixit_client.ui.model import Model
from dixit_client.ui.scenes.scene import Scene
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, wrap_all

_WIDEST = 84
_NARROWEST = 30  # Beside a QR code.


class Notice(Scene):
    def __init__(self, model: Model, lines: Callable[[], list[Line]], url: str | None = None):
        super().__init__(model)
        self._lines, self._url = lines, url
        self._top = self._hidden = 0

    @property
    def is_modal(self) -> bool:
        return True

    def keys(self) -> list[Key]:
        more = pgettext("key", "more") if self._hidden else ""
        return [
            Key("down pagedown wheel-down", partial(self._scroll, 2), more, "↑↓"),
            Key("up pageup wheel-up", partial(self._scroll, -2)),
            back_key(self.close, "escape enter space ? f1 q"),
        ]

    def draw(self, surface: Surface, area: Rect) -> None:
        area = qr.draw_beside(surface, area.centered(_WIDEST, area.height), self._url, _NARROWEST)
        rows = wrap_all(self._lines(), area.width)
        self._hidden = max(len(rows) - area.height, 0)
        shown = rows[min(self._top, self._hidden) :]
        surface.write_lines(area.centered(area.width, len(rows)), shown)

    def _scroll(self, rows: int) -> None:
        self._top = min(max(self._top + rows, 0), self._hidden)
