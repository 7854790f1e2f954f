"""Scoring cards against clues."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dixit_client.bot.lore import lore_of, stock_clues
from dixit_client.bot.meaning.vectors import Encoder, Floats, unit
from dixit_protocol.messages import Card

SHARPNESS = 10.0


@dataclass(frozen=True)
class _Profile:
    phrases: Floats
    usual: float


class Matcher:
    def __init__(self, *encoders: Encoder) -> None:
        self._encoders = encoders
        self._stock = self._encode(stock_clues())
        self._profiles: dict[Card, _Profile] = {}

    def fits(self, clues: Sequence[str], cards: Sequence[Card], *, recited: bool = False) -> Floats:
        vectors = self._encode(clues)
        fits = np.zeros((len(clues), len(cards)), np.float32)
        for column, card in enumerate(cards):
            if card.description:
                profile = self._profile(card)
                fits[:, column] = (_pool(vectors @ profile.phrases.T) - profile.usual) * 20
        return fits * vectors.any(axis=1, keepdims=True)

    def _profile(self, card: Card) -> _Profile:
        if card not in self._profiles:
            phrases = self._encode([card.description, *lore_of(card.card).associations])
            self._profiles[card] = _Profile(phrases, _pool(self._stock @ phrases.T).mean())
        return self._profiles[card]

    def _encode(self, texts: Sequence[str]) -> Floats:
        return unit(np.hstack([encoder.encode(texts) for encoder in self._encoders]))


def _pool(likeness: Floats) -> Floats:
    return np.asarray(np.log(np.exp(SHARPNESS * likeness).mean(axis=1)) / SHARPNESS)
