"""A terminal in memory: pyte for the text, and pictures as each protocol keeps them."""

import re

import numpy as np
import pyte
from prompt_toolkit.data_structures import Size

from tests.client.pictures.decoders import KittyStore, read_iterm, read_sixel, rgb

_GRAPHIC = re.compile(r"(\x1b[P_][^\x1b]*\x1b\\|\x1b\]1337[^\x07]*\x07)")


class Screen(pyte.Screen):
    """Notes where text is written, since xterm keeps a sixel until that happens."""

    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.under_sixels = set()

    def draw(self, data):
        self.under_sixels -= {(self.cursor.x + dx, self.cursor.y) for dx in range(len(data))}
        super().draw(data)


class Emulator:
    """Stands in for standard output."""

    encoding = "utf-8"

    def __init__(self, columns, rows, cell):
        self.screen, self.kitty, self.cell = Screen(columns, rows), KittyStore(), cell
        self.received = ""
        self._stream = pyte.Stream(self.screen)

    @property
    def reports_focus(self):
        return self.received.rfind("\x1b[?1004h") > self.received.rfind("\x1b[?1004l")

    def size(self):
        return Size(self.screen.lines, self.screen.columns)

    def write(self, text):
        self.received += text
        for part in _GRAPHIC.split(text):
            if part.startswith("\x1b_"):
                self.kitty.feed(part, (self.screen.cursor.x, self.screen.cursor.y))
            elif part.startswith("\x1bP"):
                pixels, _ = read_sixel(part)
                self.screen.under_sixels |= self._fill(pixels[:: self.cell[1], :: self.cell[0]])
            elif part.startswith("\x1b]1337"):
                image, options = read_iterm(part)
                self._fill(
                    np.asarray(image.resize((int(options["width"]), int(options["height"]))))
                )
            else:
                self._stream.feed(part)

    def flush(self):
        pass

    def view(self):
        """Each cell that isn't blank: a picture's colour, or else its character."""
        cells = {}
        for y in range(self.screen.lines):
            for x in range(self.screen.columns):
                char = self.screen.buffer[y][x]
                if char.bg != "default":
                    cells[x, y] = rgb(char.bg)
                elif char.data != " ":
                    assert char.fg == "default", "a picture's colour leaked into the text"
                    cells[x, y] = char.data
        for (image, _), (left, top, columns, rows) in self.kitty.placements.items():
            colors = self.kitty.images[image].resize((columns, rows))
            for x, y in np.ndindex(columns, rows):
                cells[left + x, top + y] = colors.getpixel((x, y))
        return cells

    def _fill(self, colors):
        cursor, filled = self.screen.cursor, set()
        for y, x in np.ndindex(colors.shape[:2]):
            char = self.screen.default_char._replace(bg=bytes(colors[y, x].tolist()).hex())
            self.screen.buffer[cursor.y + y][cursor.x + x] = char
            filled.add((cursor.x + x, cursor.y + y))
        cursor.y += len(colors)
        assert cursor.y < self.screen.lines, "the screen would scroll"
        return filled
