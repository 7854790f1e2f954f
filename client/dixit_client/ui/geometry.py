"""Where cards go. Sizes are in cells, and a card's `ratio` is its columns over its rows."""

from math import ceil, sqrt
from typing import NamedTuple

GUTTER = 2  # Between cards: room for the bars that mark the selected one.
SMALLEST_THUMBNAIL = 20  # Cells.


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def row(self, index: int) -> "Rect":
        return Rect(self.x, self.y + index, self.width, 1)

    def inset(self, across: int, down: int = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centered(self, width: int, height: int) -> "Rect":
        width, height = min(width, self.width), min(height, self.height)
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def split_columns(self, left: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + left + gap, self.y, self.width - left - gap, self.height)
        return self._replace(width=left), rest

    def split_rows(self, top: int, gap: int = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y + top + gap, self.width, self.height - top - gap)
        return self._replace(height=top), rest


class Slot(NamedTuple):
    picture: Rect
    caption: Rect


class Grid(NamedTuple):
    slots: list[Slot]
    across: int

    @property
    def card_rows(self) -> int:
        return self.slots[0].picture.height if self.slots else 0


def largest_card(columns: int, rows: int, ratio: float) -> tuple[int, int]:
    """The columns and rows of the largest picture of that shape that fits."""
    rows = max(min(rows, round(columns / ratio)), 1)
    return max(min(columns, round(rows * ratio)), 1), rows


def grid(area: Rect, count: int, ratio: float, captions: range = range(1, 2)) -> Grid:
    """Equal cards, as large as they can be. Spare rows go to the captions, within their range."""
    if count < 1:
        return Grid([], 1)

    def card_for(down: int) -> tuple[int, int]:
        room = area.width // ceil(count / down) - GUTTER
        return largest_card(room, area.height // down - captions[0], ratio)

    down = max(range(1, count + 1), key=lambda down: card_for(down)[1])
    across, (columns, rows) = ceil(count / down), card_for(down)
    caption = max(min(area.height // down - rows, captions[-1]), captions[0])
    # A tall caption holds names, which want all the width that there is.
    roomy = max(columns + GUTTER + columns // 16, 14 if captions[-1] > 1 else 9)
    pitch = min(area.width // across, roomy)
    drop = min(area.height // down, rows + caption + 1)
    block = area.centered(across * pitch, (down - 1) * drop + rows + caption)
    slots = []
    for index in range(count):
        row, column = divmod(index, across)
        indent = (across - min(across, count - row * across)) * pitch // 2
        x, y = block.x + indent + column * pitch, block.y + row * drop
        picture = Rect(x + (pitch - columns) // 2, y, columns, rows)
        slots.append(Slot(picture, Rect(x, y + rows, pitch, caption)))
    return Grid(slots, across)


def cards_on_a_page(area: Rect, count: int, ratio: float) -> int:
    """So that each has most of the area's height, and the pages are evenly filled."""
    columns, _ = largest_card(area.width, area.height * 2 // 3, ratio)
    most = max(area.width // (columns + GUTTER), 2)
    return ceil(count / ceil(count / most))


def with_thumbnails(area: Rect, count: int, ratio: float) -> tuple[Rect, Grid]:
    """One card as large as leaves room for thumbnails of all, beside it or below it."""
    fewest_rows = ceil(sqrt(SMALLEST_THUMBNAIL / ratio))
    choices = []
    for rows in range(area.height, 0, -1):
        columns, rows = largest_card(area.width, rows, ratio)
        left, right = area.split_columns(columns, gap=1)
        top, bottom = area.split_rows(rows, gap=1)
        choices = [
            (left.centered(columns, rows), grid(right, count, ratio)),
            (top.centered(columns, rows), grid(bottom, count, ratio)),
        ]
        choices.sort(key=lambda choice: -choice[1].card_rows)
        if choices[0][1].card_rows >= max(min(fewest_rows, rows // 2), rows // 5):
            break
    return choices[0]
