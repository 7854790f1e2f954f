"""A key that applies now. One list of these drives the keyboard, the key bar and its clicks."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from dixit_client.text.language import pgettext
from dixit_client.ui.surface import Action

CARD_KEYS = "1234567890-="  # The keyboard's top row, for twelve cards.


class Need(IntEnum):
    """How much a key needs its place. A narrow key bar drops the lowest first."""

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
