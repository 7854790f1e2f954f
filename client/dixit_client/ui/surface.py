"""One frame being drawn: its text, its cards, what can be clicked, and when it goes stale."""

import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

from prompt_toolkit.layout.screen import Char, Screen

from dixit_client.pictures.painter import Painter, Placement
from dixit_client.pictures.shapes import frame_for
from dixit_client.pictures.terminal import Terminal
from dixit_client.ui.geometry import Rect
from dixit_client.ui.text import Line, clip, fenced, glyphs, width

Align = Literal["left", "center", "right"]
Action = Callable[[], object]

FACE_DOWN = ""  # No card has this id, so it shows as a card's back.


class Surface:
    def __init__(self, screen: Screen, area: Rect, painter: Painter, terminal: Terminal) -> None:
        self.area, self.now = area, time.monotonic()
        self.has_quadrants = terminal.graphics != "half"  # Some fonts lack these block characters.
        self.has_pixels = terminal.graphics not in ("blocks", "half")
        self.cards: list[Placement] = []
        self.upcoming: list[Placement] = []
        self.input: Rect | None = None  # Where the text being typed goes.
        self.stale_in: float | None = None
        self._screen, self._painter, self._terminal = screen, painter, terminal
        self._buttons: list[tuple[Rect, Action]] = []

    def ratio_for(self, cards: Iterable[str]) -> float:
        """Columns over rows, for a place that any of these may take."""
        return self._in_cells(frame_for([*map(self._painter.shape, cards)]))

    def ratio_of(self, card: str) -> float:
        return self._in_cells(self._painter.shape(card))

    def write(self, area: Rect, line: Line, align: Align = "left") -> Rect:
        """Put a line in the area's first row, cut to fit. Returns the cells that it took."""
        line = clip(line, area.width)
        length = width(line)
        spare = area.width - length
        x = start = area.x + {"left": 0, "center": spare // 2, "right": spare}[align]
        if area.height > 0 and self.area.holds(x, area.y):
            row = self._screen.data_buffer[area.y]
            for style, text in fenced(line, has_room_after=row[x + length].char == " "):
                for glyph, cells in glyphs(text):
                    if cells == 1:
                        row[x] = _char(glyph, style, 1)
                    else:
                        self._write_wide(x, area.y, glyph, style, cells)
                    x += cells
        return Rect(start, area.y, length, 1)

    def is_blank(self, row: Rect) -> bool:
        return all(self._screen.data_buffer[row.y][x].char == " " for x in range(row.x, row.right))

    def write_lines(self, area: Rect, lines: Iterable[Line], align: Align = "left") -> None:
        for index, line in zip(range(area.height), lines, strict=False):
            self.write(area.row(index), line, align)

    def rule(self, area: Rect, title: str = "") -> None:
        label = f"{title} " if title else ""
        self.write(area, [("muted", label), ("faint", "─" * (area.width - width(label)))])

    def card(self, area: Rect, card: str, *, dim: bool = False) -> None:
        self.cards.append(Placement(card, *area, dim))

    def prepare(self, area: Rect, card: str, *, dim: bool = False) -> None:
        """Get a card ready for a frame that is likely to follow."""
        self.upcoming.append(Placement(card, *area, dim))

    def button(self, area: Rect, action: Action) -> None:
        self._buttons.append((area, action))

    def action_at(self, x: int, y: int) -> Action | None:
        """Of two buttons in one place, the later lies on top."""
        return next((action for area, action in self._buttons[::-1] if area.holds(x, y)), None)

    def redraw_in(self, seconds: float) -> None:
        self.stale_in = min(seconds, self.stale_in or seconds)

    def _in_cells(self, shape: float) -> float:
        cell_width, cell_height = self._painter.cell
        return shape * cell_height / cell_width

    def _write_wide(self, x: int, y: int, glyph: str, style: str, cells: int) -> None:
        """However wide the terminal draws it, the rest of the row must stay in its place.

        So its cells are wiped first, and its last cell holds no text but moves the cursor past it.
        That cell's style names the glyph, so the renderer always sends the two together.
        """
        if self._terminal.is_multiplexer:  # It would disagree with the terminal around it, too.
            glyph = glyph.replace("\N{ZERO WIDTH JOINER}", "")
        row, escapes = self._screen.data_buffer[y], self._screen.zero_width_escapes[y]
        row[x] = _char(glyph, style, cells - 1)
        for inner in range(x + 1, x + cells):
            row[inner] = _char("", f"{style} {glyph.encode().hex()}", 1)
        escapes[x] = f"\x1b[{cells}X"
        escapes[x + cells - 1] = f"\x1b[{x + cells + 1}G"


@lru_cache(maxsize=4096)
def _char(glyph: str, style: str, cells: int) -> Char:
    char = Char(glyph, f"class:{','.join(style.split())}" if style else "")
    if glyph == "\xa0":  # prompt_toolkit would underline it, as an editor does.
        return _char(" ", style, cells)
    char.width = cells
    return char
