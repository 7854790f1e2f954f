"""Chooses among a terminal's 256 colours by how they look, in the Oklab colour space."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

# The palette has many greys and few muted colours, so the plain nearest turns a blue sky grey.
CHROMA_WEIGHT = 2.0

_FIRST_FIXED = 16  # The colours below this follow the player's theme.
_CUBE = list(product((0, 95, 135, 175, 215, 255), repeat=3))
_GREYS = [(level, level, level) for level in range(8, 239, 10)]

_LINEAR_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_CONES_TO_OKLAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def _appearance(colors: NDArray[np.float32]) -> NDArray[np.float64]:
    linear = (np.maximum(colors, 0) / 255) ** 2.2
    oklab = np.cbrt(linear @ _LINEAR_TO_CONES.T) @ _CONES_TO_OKLAB.T
    return np.asarray(oklab * (1, CHROMA_WEIGHT, CHROMA_WEIGHT))


_PALETTE = _appearance(np.array(_CUBE + _GREYS, dtype=np.float32))
_HALF_NORMS = np.square(_PALETTE).sum(axis=1) / 2


def nearest_of_256(colors: NDArray[np.float32]) -> NDArray[np.intp]:
    """The palette index for each row of red, green and blue, from 0 to 255."""
    # |c - p|² is least where |p|²/2 - c·p is.
    distances = _HALF_NORMS - _appearance(colors) @ _PALETTE.T
    return np.asarray(distances.argmin(axis=1) + _FIRST_FIXED)
