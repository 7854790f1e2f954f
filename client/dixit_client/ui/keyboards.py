"""What a key means on a keyboard that isn't American: the keys go by their place."""

import unicodedata

from dixit_client.ui.keys import CARD_KEYS

_AZERTY = dict(zip("&é\"'(-è_çà)", CARD_KEYS, strict=False))
_LETTERS = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),
}


class Keyboard:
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
