"""A bot's real strategy, asked for moves without a server."""

from collections.abc import Sequence
from random import Random

import numpy as np

from dixit_client.bot.meaning.vectors import Encoder, Floats
from dixit_client.bot.strategy import Strategy
from dixit_protocol.messages import Card
from tests.client.bot.states import player, view

HAND = 6


class Sitter:
    def __init__(self, name: str, encoder: Encoder, random: Random) -> None:
        self.name = name
        self._strategy = Strategy(_Remembering(encoder), random)

    def vote(self, clue: str, cards: Sequence[Card], *, from_bot: bool = False) -> Card:
        """As in a game, whim and all."""
        [card] = self._choose("vote", clue, cards, 1, from_bot)
        return card

    def best(
        self, clue: str, cards: Sequence[Card], count: int = 1, *, from_bot: bool = False
    ) -> list[Card]:
        """The cards that it would hand in as decoys, best first."""
        return self._choose("decoy", clue, cards, count, from_bot)

    def _choose(
        self, action: str, clue: str, cards: Sequence[Card], count: int, from_bot: bool
    ) -> list[Card]:
        deck = {card.card: card for card in cards}
        state = view(
            action, deck, clue=clue, fewest=count, most=count,
            storyteller="teller", others=[player("teller", bot=from_bot)],
        )  # fmt: skip
        return [deck[card] for card in self._strategy.choose(state, deck).cards]


class _Remembering:
    """Each clue is read hundreds of times."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self.scale = encoder, encoder.scale
        self._vectors: dict[str, Floats] = {}

    def encode(self, texts: Sequence[str]) -> Floats:
        if new := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(new, self._encoder.encode(new), strict=True))
        return np.array([self._vectors[text] for text in texts])
