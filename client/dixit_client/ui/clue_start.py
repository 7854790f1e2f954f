"""Tells the start of a clue from the keys that a storyteller presses before it.

The keys that look at a card act at once. If text follows, they were its first letters after all.
"""

import time
from typing import NamedTuple

from dixit_client.ui.keys import CARD_KEYS

LOOKING_KEYS = "zd"
PAUSE_SECONDS = 2  # After this, a key is no longer part of the same word.


class Start(NamedTuple):
    text: str
    card_key: str = ""  # The card that was picked, if digits of the clue have selected others.


class ClueStart:
    def __init__(self) -> None:
        self._recent = ""
        self._last_at = 0.0

    def feed(self, typed: str, key: str | None, *, has_picked: bool) -> Start | None:
        """None if it is to act as a key. Until a card has been picked, all the keys do."""
        now = time.monotonic()
        recent = self._recent if now - self._last_at < PAUSE_SECONDS else ""
        self._recent, self._last_at = "", now
        if len(typed) > 1 or typed == key == "?":
            return None
        if key and (typed in LOOKING_KEYS or typed.isdecimal()):
            self._recent = recent + key
            return None
        if key and not has_picked and (typed == key or key in CARD_KEYS):
            return None
        if letters := recent[len(recent.rstrip(LOOKING_KEYS)) :]:
            return Start(letters + typed)
        if not typed.isalpha() and recent.isdecimal() and (recent[1:] or typed.isdecimal()):
            return Start(recent[1:] + typed, recent[0])  # As in 2, then "3 wishes".
        is_text = typed.isalpha() or (has_picked and not typed.isspace())
        return Start(typed) if is_text else None
