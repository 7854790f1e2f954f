"""A key that applies now. One list of these drives the keyboard, the key bar and its clicks."""

from collections.abc import Iterable
from typing import NamedTuple

from dixit_client.ui.surface import Action

CARD_KEYS = "1234567890-="  # The keyboard's top row, for twelve cards.


class Key(NamedTuple):
    names: str  # Separated by spaces: characters, or names such as "enter".
    action: Action
    hint: str = ""  # What the key bar says that it does. Without one it isn't listed.
    cap: str = ""  # How the key bar spells it, if not by its first name.
    is_extra: bool = False  # Then it is the first to go from a narrow key bar.

    @property
    def spelling(self) -> str:
        name = self.names.split()[0]
        return self.cap or {"escape": "Esc"}.get(name, name.capitalize() if name[1:] else name)


def find(keys: Iterable[Key], name: str) -> Key | None:
    return next((key for key in keys if name in key.names.split()), None)
