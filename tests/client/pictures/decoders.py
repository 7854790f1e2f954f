"""Reads the painter's output back, by each format's specification. Shares no code with it."""

import base64
import io
import re
import zlib

import numpy as np
import pyte
from PIL import Image

UNSET = -1


def read_sixel(sequence):
    """The pixels, with UNSET where none was drawn, and the number of colour registers used."""
    pattern = r'\x1bP\d*;1;\d*q"1;1;(\d+);(\d+)([^\x1b]*)\x1b\\'
    width, height, data = re.fullmatch(pattern, sequence).groups()
    pixels = np.full((int(height), int(width), 3), UNSET)  # Drawing outside it raises.
    registers, color, x, top = {}, None, 0, 0
    tokens = re.findall(r"#[\d;]+|![1-9]\d*[?-~]|[?-~$-]", data)
    assert "".join(tokens) == data
    for token in tokens:
        if token[0] == "#":
            color, *definition = map(int, token[1:].split(";"))
            if definition:
                assert definition[0] == 2 and max(definition[1:]) <= 100
                registers[color] = [round(percent * 2.55) for percent in definition[1:]]
        elif token in "$-":
            x, top = 0, top + 6 * (token == "-")
        else:
            count, bits = int(token[1:-1] or 1), ord(token[-1]) - 63
            assert x + count <= int(width)
            for bit in range(6):
                if bits >> bit & 1:
                    pixels[top + bit, x : x + count] = registers[color]
            x += count
    assert top < int(height), "a band below the picture would scroll the screen"
    return pixels, max(registers) + 1


def read_iterm(sequence):
    """The picture and its options."""
    options, payload = re.fullmatch(r"\x1b\]1337;File=([^:]*):(.*)\x07", sequence).groups()
    options = dict(option.split("=") for option in options.split(";"))
    content = base64.b64decode(payload, validate=True)
    assert (options["inline"], int(options["size"])) == ("1", len(content))
    return Image.open(io.BytesIO(content)), options


class KittyStore:
    """A terminal's side of the kitty graphics protocol, as forgetful as real ones are.

    xterm.js takes any deletion to mean the picture and all its placements. kitty 0.26 also frees
    every other picture that has no placement. Neither complains when told to place a lost one.
    """

    def __init__(self):
        self.images, self.placements = {}, {}
        self._opening, self._payload = None, ""

    def feed(self, text, cursor=(0, 0)):
        for control, payload in re.findall(r"\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\", text):
            keys = dict(pair.split("=") for pair in control.split(","))
            assert keys["q"] == "2", "a reply would arrive as keys"
            if self._opening or keys["a"] in "tT":
                self._receive(keys, payload, cursor)
            elif keys["a"] == "p":
                self._place(keys, cursor)
            else:
                assert keys["a"] == "d" and keys["d"] in "iI"
                self._delete(keys["i"])

    def _place(self, keys, cursor):
        assert keys["C"] == "1"
        if keys["i"] in self.images:
            self.placements[keys["i"], keys.get("p")] = (*cursor, int(keys["c"]), int(keys["r"]))

    def _delete(self, image):
        self.placements = {key: at for key, at in self.placements.items() if key[0] != image}
        self.images = {placed: self.images[placed] for placed, _ in self.placements}

    def _receive(self, keys, chunk, cursor):
        assert len(chunk) <= 4096 and len(chunk) % 4 == 0
        assert self._opening is None or keys.keys() <= {"m", "q"}
        self._opening, self._payload = self._opening or keys, self._payload + chunk
        if keys["m"] == "0":
            opening, data = self._opening, zlib.decompress(base64.b64decode(self._payload))
            size = int(opening["s"]), int(opening["v"])
            assert (opening["f"], opening["o"], len(data)) == ("24", "z", 3 * size[0] * size[1])
            self.images[opening["i"]] = Image.frombytes("RGB", size, data)
            self._opening, self._payload = None, ""
            if opening["a"] == "T":
                self._place(opening, cursor)


def read_cells(patches, columns):
    """Eight by eight pixels for each cell, with the shapes that Unicode gives the characters."""
    screen = pyte.Screen(columns, len(patches))
    pyte.Stream(screen).feed("".join(f"\x1b[m\x1b[{y + 1};{x + 1}H{t}" for x, y, t in patches))
    rows = [[screen.buffer[y][x] for x in range(columns)] for y in range(len(patches))]
    return np.vstack([np.hstack([_cell(char) for char in row]) for row in rows])


def rgb(code):
    return tuple(bytes.fromhex(code))


def _cell(char):
    pixels = np.full((8, 8, 3), rgb(char.bg))
    code = ord(char.data)
    if 0x2581 <= code <= 0x2587:  # Lower one eighth to lower seven eighths.
        pixels[0x2588 - code :] = rgb(char.fg)
    elif 0x2589 <= code <= 0x258F:  # Left seven eighths to left one eighth.
        pixels[:, : 0x2590 - code] = rgb(char.fg)
    elif char.data != " ":
        quadrants = {"▘": [0], "▝": [1], "▖": [2], "▗": [3], "▚": [0, 3]}[char.data]
        for row, column in (divmod(quadrant, 2) for quadrant in quadrants):
            pixels[4 * row : 4 * row + 4, 4 * column : 4 * column + 4] = rgb(char.fg)
    return pixels
