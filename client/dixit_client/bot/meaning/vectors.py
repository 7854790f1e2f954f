"""Rows of numbers, and how they are kept in four bits each."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
LEVELS = 16


def unit(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), np.float32)


def pack(vectors: Floats) -> NDArray[np.uint8]:
    """Two numbers to a byte. The levels are a third of a standard deviation apart."""
    levels = np.clip(np.floor(3 * vectors / vectors.std() + LEVELS / 2), 0, LEVELS - 1)
    high, low = np.hsplit(levels.astype(np.uint8), 2)
    return np.asarray(high << 4 | low, np.uint8)


def unpack(packed: NDArray[np.uint8]) -> Floats:
    return np.hstack([packed >> 4, packed & 15], dtype=np.float32) - np.float32((LEVELS - 1) / 2)
