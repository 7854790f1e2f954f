"""Reduces a picture to a palette of its own, for sixel.

Pillow's median cut takes 15 ms a card, and its octree leaves bands in a sky. A few rounds of
k-means over the colours that occur are quicker than the one and closer than either.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_ROUNDS = 2
_BIN_BITS = 5  # Of each channel. Colours that agree in these are treated as one.
_BINS = 1 << 3 * _BIN_BITS
_PIXELS_AT_ONCE = 2**17  # `bincount` copies its input at eight bytes a value.
_COLORS_AT_ONCE = 1024  # Their distances to the palette then fit the CPU's cache.
# Nudges neighbouring pixels across a bin's edge, which turns a band into a gradient.
_DITHER = np.array([[0, 4, 1, 5], [6, 2, 7, 3], [1, 5, 0, 4], [7, 3, 6, 2]], dtype=np.int16) - 4

Colors = NDArray[np.float32]  # Rows of red, green and blue, from 0 to 255.


def quantize(image: Image.Image, most: int) -> tuple[NDArray[np.uint8], Colors]:
    """Each pixel's index, and the palette of at most `most` colours."""
    pixels = np.asarray(image)
    bins = _bins(pixels)
    used, counts, sums = _histogram(bins.ravel(), pixels.reshape(-1, 3))
    colors = sums / counts[:, None]

    palette = colors if len(colors) <= most else _spread(colors, counts, most)
    for _ in range(_ROUNDS):
        labels = _nearest(colors, palette)
        members = np.maximum(np.bincount(labels, counts, len(palette)), 1)
        totals = [np.bincount(labels, channel, len(palette)) / members for channel in sums.T]
        palette = np.stack(totals, axis=1, dtype=np.float32)

    label_of_bin = np.zeros(_BINS, dtype=np.uint8)
    label_of_bin[used] = labels
    return label_of_bin[bins], palette


def _bins(pixels: NDArray[np.uint8]) -> NDArray[np.int16]:
    height, width, _ = pixels.shape
    dither = np.tile(_DITHER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    red, green, blue = (
        (pixels[..., channel] + dither).clip(0, 255) >> 8 - _BIN_BITS for channel in range(3)
    )
    return np.asarray(red << 2 * _BIN_BITS | green << _BIN_BITS | blue)


def _histogram(
    bins: NDArray[np.int16], pixels: NDArray[np.uint8]
) -> tuple[NDArray[np.intp], NDArray[np.float32], Colors]:
    """The bins in use, how many pixels each has, and the sum of their colours."""
    totals = np.zeros((4, _BINS), dtype=np.float32)
    for start in range(0, len(bins), _PIXELS_AT_ONCE):
        part = slice(start, start + _PIXELS_AT_ONCE)
        indexes = bins[part].astype(np.intp)
        for total, weights in zip(totals, (None, *pixels[part].T), strict=True):
            total += np.bincount(indexes, weights, _BINS)
    used = np.flatnonzero(totals[0])
    return used, totals[0, used], totals[1:, used].T


def _spread(colors: Colors, counts: NDArray[np.float32], most: int) -> Colors:
    """A first palette. The root favours rare colours: a red dot mustn't be lost to a sky."""
    weights = np.cumsum(np.sqrt(counts))
    picks = np.searchsorted(weights, (np.arange(most) + 0.5) * weights[-1] / most)
    return colors.take(np.unique(picks), axis=0)


def _nearest(colors: Colors, palette: Colors) -> NDArray[np.intp]:
    # |c - p|² is least where c·p - |p|²/2 is greatest, which is one product with a 1 added to c.
    weights = np.vstack([palette.T, -np.square(palette).sum(axis=1) / 2])
    padded = np.hstack([colors, np.ones((len(colors), 1), dtype=np.float32)])
    parts = np.split(padded, range(_COLORS_AT_ONCE, len(padded), _COLORS_AT_ONCE))
    return np.concatenate([(part @ weights).argmax(axis=1) for part in parts])
