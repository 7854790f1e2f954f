"""A QR code on the screen."""

from functools import lru_cache

from dixit_client.text.qr import qr_lines
from dixit_client.ui.geometry import Rect
from dixit_client.ui.surface import Surface

_LONGEST = 500  # Bytes. A server could name an address that no code holds.
_lines = lru_cache(maxsize=4)(qr_lines)


def short(url: str) -> str:
    """As one types it."""
    return url.removeprefix("http://").removesuffix("/")


def draw_beside(surface: Surface, area: Rect, url: str | None, least_left: int) -> Rect:
    """At the right of the area, if it fits there whole. Returns the room that is left."""
    if not url or len(url.encode()) > _LONGEST:
        return area
    rows = _lines(url)
    columns = len(rows[0])
    if len(rows) > area.height or area.width - columns - 2 < least_left:
        return area
    rest, side = area.split_columns(area.width - columns - 2, gap=2)
    surface.write_lines(side.centered(columns, len(rows)), ([("qr", row)] for row in rows))
    return rest
