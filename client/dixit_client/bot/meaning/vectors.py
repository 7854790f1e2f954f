"""What the two encoders have in common."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_CONTRACTION = re.compile(r"\b\w+n't\b|\b'(s|d|m|re|ll|ve)\b")


class Encoder(Protocol):
    scale: float  # Turns its likenesses into log odds. Fitted to the development clues.

    def encode(self, texts: Sequence[str]) -> Floats:
        """A row for each text, of length 1, or of zeros if it means nothing to this encoder."""


def unit(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=-1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), np.float32)


def plain(text: str) -> str:
    """In lower case, without accents, and with each emoji spelt out by its name."""
    if not text.isascii():
        text = "".join(map(_plain_character, unicodedata.normalize("NFKD", text)))
    return text.lower()


def words_in(text: str) -> list[str]:
    """Without contractions, whose halves would read as "don" and "won"."""
    return re.findall(r"[^\W_]+", _CONTRACTION.sub("", plain(text)))


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "So":
        return f" {unicodedata.name(character, '')} "
    return "" if category in ("Mn", "Cf") else character.replace("’", "'")
