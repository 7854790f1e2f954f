"""A key that applies now. One list of these drives the keyboard, the key bar and its clicks."""

import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from dixit_client.text.language import pgettext
from dixit_client.ui.surface import Action

CARD_KEYS = "1234567890-="  # The keyboard's top row, for twelve cards.
_AZERTY = dict(zip("&é\"'(-è_çà)", CARD_KEYS, strict=False))
_LETTERS = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
}


class Need(IntEnum):
    """How much a key or a sentence needs its place. A small screen drops the lowest first."""

    EXTRA = 0
    OBVIOUS = 1
    USEFUL = 2
    VITAL = 3
    ALWAYS = 4  # It leads to those that were dropped.


class Key(NamedTuple):
    names: str  # Separated by spaces: characters, or names such as "enter".
    action: Action
    hint: str = ""  # What the key bar says that it does. Without one it isn't listed.
    cap: str = ""  # How the key bar spells it, if not by its first name.
    need: Need = Need.VITAL

    @property
    def spelling(self) -> str:
        return self.cap or cap_of(self.names.split()[0])

    def without_text(self) -> "Key":
        """For while a clue is due. A digit still picks a card."""
        names = (name for name in self.names.split() if name[1:] or name.isdecimal())
        return self._replace(names=" ".join(names))

    @property
    def f_names(self) -> list[str]:
        """They are never text, so they work while a line is being typed."""
        return [name for name in self.names.split() if name[0] == "f" and name[1:].isdecimal()]

    @property
    def is_letter(self) -> bool:
        name = self.names.split()[0]
        return len(name) == 1 and name.isalpha()


def cap_of(name: str) -> str:
    """What is printed on the key."""
    return {
        "enter": pgettext("keycap", "Enter"),
        "escape": pgettext("keycap", "Esc"),
        "space": pgettext("keycap", "Space"),
        "tab": pgettext("keycap", "Tab"),
    }.get(name, name.upper() if name[1:] else name)


def back_key(action: Action, names: str = "escape") -> Key:
    return Key(names, action, pgettext("key", "back"))


def find(keys: Iterable[Key], name: str) -> Key | None:
    return next((key for key in keys if name in key.names.split()), None)


class Keyboard:
    """On one that isn't American, the keys go by their place."""

    def __init__(self) -> None:
        self._is_azerty = False

    def card_key(self, character: str, cards: int) -> str | None:
        """The key of CARD_KEYS that this one stands for."""
        if (digit := unicodedata.decimal(character, None)) is not None:
            return str(digit)
        if character == "-" and cards > 10 and not self._is_azerty:
            return character  # The sixth key there, and the eleventh here.
        if character in _AZERTY:
            self._is_azerty |= character != "-"
            return _AZERTY[character]
        return character if character in CARD_KEYS else None


def latin_key(character: str) -> str:
    """The lower-case letter in this one's place, or its plain form if it is full-width."""
    plain = unicodedata.normalize("NFKC", character).lower()
    return _LETTERS.get(plain, plain)


def is_foreign_letter(character: str) -> bool:
    return character.isalpha() and not latin_key(character).isascii()
