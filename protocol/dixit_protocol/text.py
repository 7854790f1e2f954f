"""Keeping people's text harmless, and otherwise as they typed it."""

import re
import unicodedata

_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")
# Controls, direction marks and overrides, and surrogates. Joiners stay, for emoji and Persian.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
# Letters and symbols by category, but drawn as nothing or only choosing a neighbour's look.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f]")


def clean(text: str) -> str:
    """One line that can't move a cursor or reorder the text around it."""
    return _UNSAFE.sub("", _BREAKS.sub(" ", text)).strip()


def excerpt(text: str, length: int = 40) -> str:
    """Enough of an untrusted text to quote in a message."""
    return clean(text[:length]) + ("…" if len(text) > length else "")


def name_key(name: str) -> str:
    """Equal for names that people would take for the same. Empty if nothing in it is visible."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(char for char in folded if unicodedata.category(char) != "Cf")
    return " ".join(_BLANKS.sub("", visible).split())
