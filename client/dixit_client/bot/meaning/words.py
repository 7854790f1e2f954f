"""The built-in encoder: a text means the weighted sum of its words' vectors."""

from collections.abc import Container, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dixit_client.bot.meaning.vectors import Floats, unit, words_in

TABLE = Path(__file__).with_name("words.npz")  # Made by tests/benchmarks/bots/distil.py.
LEVELS = 16  # Each number takes four bits.
_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"),
    ("ing", ""), ("ly", ""), ("ily", "y"), ("ness", ""), ("iness", "y"), ("er", ""), ("est", ""),
)  # fmt: skip


class WordVectors:
    scale = 22.0

    def __init__(self) -> None:
        with np.load(TABLE) as table:
            words = table["words"].tobytes().decode().split()
            self._packed, self._weights = table["packed"], table["weights"].astype(np.float32)
        self._rows = {word: row for row, word in enumerate(words)}

    def encode(self, texts: Sequence[str]) -> Floats:
        sums = np.zeros((len(texts), 2 * self._packed.shape[1]), np.float32)
        for index, text in enumerate(texts):
            rows = [self._rows[known] for word in words_in(text) for known in self._read(word)]
            sums[index] = self._weights[rows] @ unpack(self._packed[rows])
        return unit(sums)

    def _read(self, word: str) -> list[str]:
        """The word, its stem, or the two words that it is made of."""
        if known := word if word in self._rows else _stem_of(word, self._rows):
            return [known]
        for cut in range(len(word) - 3, 2, -1):
            if word[:cut] in self._rows and word[cut:] in self._rows:
                return [word[:cut], word[cut:]]
        return []


def pack(vectors: Floats) -> NDArray[np.uint8]:
    """Two numbers to a byte. The levels are a third of a standard deviation apart."""
    levels = np.clip(np.floor(3 * vectors / vectors.std() + LEVELS / 2), 0, LEVELS - 1)
    high, low = np.hsplit(levels.astype(np.uint8), 2)
    return np.asarray(high << 4 | low, np.uint8)


def unpack(packed: NDArray[np.uint8]) -> Floats:
    return np.asarray(np.hstack([packed >> 4, packed & 15]) - (LEVELS - 1) / 2, np.float32)


def _stem_of(word: str, known: Container[str]) -> str | None:
    for ending, replacement in _ENDINGS:
        stem = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(stem) > 2:
            if stem in known:
                return stem
            if stem[-1] == stem[-2] and stem[:-1] in known:  # As in "knitting".
                return stem[:-1]
    return None
