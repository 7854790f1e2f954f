"""Word vectors: a text means the weighted sum of its words'."""

from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dixit_client.bot.meaning.spelling import is_chinese, unaccented, words_in

Floats = NDArray[np.float32]

FOLDER = Path(__file__).parent
# The files that client/tools/word_vectors.py makes, and their languages.
TABLES = {"english": ("en",), "multilingual": ("en", "es", "fr", "de", "pt", "pl", "zh")}
LEVELS = 16  # Each number is kept in four bits.
SHORTEST_STEM, LONGEST_ENDING, LONGEST_CHINESE_WORD = 4, 3, 4
LONG_WORD = 6  # One of this many letters doesn't begin another by chance.
_RAREST = 1e-4  # Of a word that a language lacks, in the units of 1 / weight - 1.


class WordVectors:
    def __init__(self, name: str) -> None:
        self.languages = TABLES[name]
        with np.load(FOLDER / f"{name}.npz") as table:
            words = table["words"].tobytes().decode().split()  # The commonest first.
            self._packed = table["packed"]
            # A row for each language. The commoner a word is there, the less it weighs.
            self._weights = np.atleast_2d(table["weights"])
        self._rows = {word: row for row, word in enumerate(words)}
        for row, word in enumerate(words):
            self._rows.setdefault(unaccented(word), row)
        self._sorted = sorted(self._rows)

    def encode(self, texts: Sequence[str], language: str) -> Floats:
        """A row for each text, of length 1, or of zeros if none of its words is known."""
        readings = [self._rows_of(text) for text in texts]
        rows = [row for reading in readings for row in reading]
        weights = np.zeros((len(texts), len(rows)), np.float32)
        owners = [text for text, reading in enumerate(readings) for _ in reading]
        weights[owners, range(len(rows))] = self._weights[self.languages.index(language), rows]
        return unit(weights @ unpack(self._packed[rows]))

    def language_of(self, text: str) -> str:
        """The one in which its words are commonest."""
        frequencies = 1 / self._weights[:, self._rows_of(text)].astype(np.float32) - 1
        return self.languages[int(np.log(frequencies + _RAREST).sum(axis=1).argmax())]

    def has(self, word: str) -> bool:
        """The very word. Chinese is always read in parts."""
        return is_chinese(word) or word in self._rows or unaccented(word) in self._rows

    def knows(self, word: str) -> bool:
        """It, or a word that it seems to come from."""
        return bool(self._read(word))

    def _rows_of(self, text: str) -> list[int]:
        return [row for word in words_in(text) for row in self._read(word)]

    def _read(self, word: str) -> list[int]:
        """The word, the two that it is made of, one with another ending, or its first part."""
        if word in self._rows:
            return [self._rows[word]]
        if is_chinese(word):
            return self._read_chinese(word)
        word = unaccented(word)
        for cut in range(len(word) - SHORTEST_STEM, SHORTEST_STEM - 1, -1):
            if word[:cut] in self._rows and word[cut:] in self._rows:
                return [self._rows[word[:cut]], self._rows[word[cut:]]]
        for length in range(len(word), max(SHORTEST_STEM, len(word) - LONGEST_ENDING) - 1, -1):
            place = bisect_left(self._sorted, word[:length])
            if place < len(self._sorted) and self._sorted[place].startswith(word[:length]):
                return [self._rows[self._sorted[place]]]
        starts = (word[:length] for length in range(len(word), LONG_WORD - 1, -1))
        return [self._rows[start] for start in starts if start in self._rows][:1]

    def _read_chinese(self, run: str) -> list[int]:
        """Always the longest word that comes next."""
        rows = []
        while run:
            starts = (run[:length] for length in range(LONGEST_CHINESE_WORD, 0, -1))
            word = next((start for start in starts if start in self._rows), "")
            if word:
                rows.append(self._rows[word])
            run = run[len(word) or 1 :]
        return rows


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
