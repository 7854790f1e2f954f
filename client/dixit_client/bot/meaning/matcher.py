"""Scoring cards against clues."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dixit_client.bot.lore import lore_of, stock_clues
from dixit_client.bot.meaning.vectors import Encoder, Floats
from dixit_protocol.messages import Card

# At 0 all of a card's phrases would count alike, and at infinity only the closest would.
SHARPNESS = 10.0


class _Profile(NamedTuple):
    phrases: Floats
    usual: float  # How like the card is to just any clue.


class Matcher:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._stock = encoder.encode(stock_clues())
        self._profiles: dict[tuple[Card, bool], _Profile] = {}

    def fits(self, clues: Sequence[str], cards: Sequence[Card], *, recited: bool = False) -> Floats:
        """Log odds, with a row for each clue and a column for each card.

        0 is a card's usual fit, and all that an unreadable clue or an undescribed card gets.
        `recited` clues come from a bot, so the lore's own clues are left out: knowing them by
        heart, bots would always find each other's cards.
        """
        vectors = self._encoder.encode(clues)
        fits = np.zeros((len(clues), len(cards)), np.float32)
        for column, card in enumerate(cards):
            if card.description:
                profile = self._profile(card, recited)
                fits[:, column] = _likeness(vectors, profile.phrases) - profile.usual
        fits[~vectors.any(axis=1)] = 0
        return fits * np.float32(self._encoder.scale)

    def _profile(self, card: Card, recited: bool) -> _Profile:
        if (card, recited) not in self._profiles:
            lore = lore_of(card.card)
            texts = [card.description, *lore.associations, *(() if recited else lore.clues)]
            phrases = self._encoder.encode(texts)
            usual = float(_likeness(self._stock, phrases).mean())
            self._profiles[card, recited] = _Profile(phrases, usual)
        return self._profiles[card, recited]


def _likeness(clues: Floats, phrases: Floats) -> Floats:
    """For each clue, a soft maximum of its cosines with the phrases."""
    return np.asarray(np.log(np.exp(SHARPNESS * clues @ phrases.T).mean(axis=1)) / SHARPNESS)
