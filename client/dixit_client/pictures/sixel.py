"""DEC sixel graphics: bands of six pixel rows, each drawn in one pass for each of its colours."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dixit_client.pictures.jobs import Patch, Patches
from dixit_client.pictures.quantize import Colors, quantize

BAND = 6
_STRIP = 16 * BAND  # Rows encoded at once, which bounds the memory needed.
_EMPTY = ord("?")  # A column of six pixels is this character plus a bit for each.
_NEXT_PASS, _NEXT_BAND = ord("$"), ord("-")


def encode(
    image: Image.Image, cell: tuple[int, int], limit: tuple[int, int], colors: int
) -> Patches:
    """A picture over the terminal's `limit` is cut into tiles of whole cells."""
    pixels, chosen = quantize(image, colors)
    palette = _define_colors(chosen)
    width, height = (max(1, most // side) * side for most, side in zip(limit, cell, strict=True))
    return tuple(
        Patch(x // cell[0], y // cell[1], _tile(pixels[y : y + height, x : x + width], palette))
        for y in range(0, image.height, height)
        for x in range(0, image.width, width)
    )


def _define_colors(palette: Colors) -> str:
    percents = (palette / 2.55).round().astype(int).tolist()
    return "".join(f"#{index};2;{r};{g};{b}" for index, (r, g, b) in enumerate(percents))


def _tile(pixels: NDArray[np.uint8], palette: str) -> str:
    height, width = pixels.shape
    bands = "-".join(_bands(pixels[top : top + _STRIP]) for top in range(0, height, _STRIP))
    # The 1 leaves unset pixels alone: those of the last band that hang below the picture.
    return f'\x1bP0;1;0q"1;1;{width};{height}{palette}{bands}\x1b\\'


def _bands(pixels: NDArray[np.uint8]) -> str:
    width = pixels.shape[1]
    passes, x, bits = _columns(pixels)

    # Neighbouring columns that are alike make a run.
    starts_pass = np.diff(passes, prepend=-1) != 0
    gaps = np.where(starts_pass, x, np.diff(x, prepend=0) - 1)
    runs = np.flatnonzero(starts_pass | (gaps > 0) | (np.diff(bits, prepend=0) != 0))
    lengths = np.diff(runs, append=len(x))
    passes, starts_pass, gaps, bits = passes[runs], starts_pass[runs], gaps[runs], bits[runs]
    starts_band = np.diff(passes >> 8, prepend=0) != 0

    # Each run is spelled in fields of fixed width, whose padding is then removed.
    selections, skips, repeats = _spellings(width)
    fields = [
        np.where(starts_band, _NEXT_BAND, starts_pass * _NEXT_PASS).astype(np.uint8),
        selections[np.where(starts_pass, passes & 255, -1)],
        skips[gaps],
        repeats[lengths],
        (bits + _EMPTY).astype(np.uint8),
    ]
    spelled = np.rec.fromarrays(fields).tobytes()
    return spelled.translate(None, b"\0").decode("ascii").removeprefix("$")


def _columns(
    pixels: NDArray[np.uint8],
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """The pass (band × 256 + colour), x and bits of each column with ink, in drawing order."""
    y, x = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    band, row = np.divmod(y, BAND)
    # Packed into one number for each pixel, so that a single sort orders them.
    packed = np.sort((band << 32 | x << 8 | 1 << row) | pixels.astype(np.int64) << 24, axis=None)
    firsts = np.flatnonzero(np.diff(packed >> 8, prepend=-1))
    columns = np.bitwise_or.reduceat(packed, firsts)
    return columns >> 24, columns >> 8 & 0xFFFF, columns & 0xFF


@lru_cache(maxsize=8)
def _spellings(width: int) -> tuple[NDArray[np.bytes_], NDArray[np.bytes_], NDArray[np.bytes_]]:
    """How to select colour n (-1 for no change), skip n columns, and draw a column n times."""
    counts = range(width + 1)
    return (
        np.array([f"#{color}" for color in range(256)] + [""], dtype=np.bytes_),
        np.array(["?" * n if n <= 3 else f"!{n}?" for n in counts], dtype=np.bytes_),
        np.array([f"!{n}" if n > 1 else "" for n in counts], dtype=np.bytes_),
    )
