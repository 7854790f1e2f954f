"""A bot's real strategy, asked for moves without a server."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from dixit_client.bot import Strategy
from dixit_client.bot.meaning.matcher import Matcher
from dixit_protocol.messages import Card
from tests.benchmarks.bots.materials import picture_of
from tests.client.bot.states import player, turn, view

HAND = 6


class RememberingMatcher(Matcher):
    """The same answers sooner, since each clue meets each card many times."""

    def __init__(self, *tables):
        super().__init__(*tables)
        self._fits = {}
        self.can_read = cache(self.can_read)

    def fits(self, clues, cards, *, recited=False):
        known = [self._fits.setdefault((clue, recited), {}) for clue in clues]
        if new := [card for card in cards if not all(card in row for row in known)]:
            for row, fits in zip(known, super().fits(clues, new, recited=recited), strict=True):
                row.update(zip(new, fits, strict=True))
        return np.array([[row[card] for card in cards] for row in known])


@dataclass(frozen=True)
class Player:
    strategy: Strategy
    random: Random
    level: str = "sharp"

    async def vote(self, clue: str, cards: Sequence[Card], *, from_bot: bool = False) -> Card:
        """As in a game, whim and all."""
        [card] = await self._choose("vote", clue, cards, 1, from_bot)
        return card

    async def decoys(
        self, clue: str, hand: Sequence[Card], count: int = 1, *, from_bot: bool = False
    ) -> list[Card]:
        return await self._choose("decoy", clue, hand, count, from_bot)

    async def tell(
        self, hand: Sequence[Card], deck: Sequence[Card], players: int, language: str
    ) -> tuple[Card, str]:
        others = [player(f"voter-{number}") for number in range(1, players)]
        cards = {card.card: card for card in hand}
        state = view("clue", cards, others=others, level=self.level, language=language)
        move = await self.strategy(turn(state, deck, self.random, picture=_picture))
        return cards[move.cards[0]], move.text

    async def _choose(
        self, action: str, clue: str, cards: Sequence[Card], count: int, from_bot: bool
    ) -> list[Card]:
        deck = {card.card: card for card in cards}
        state = view(
            action, deck, clue=clue, fewest=count, most=count, level=self.level,
            storyteller="teller", others=[player("teller", bot=from_bot)],
        )  # fmt: skip
        move = await self.strategy(turn(state, cards, self.random, picture=_picture))
        return [deck[card] for card in move.cards]


async def _picture(card: Card) -> bytes:
    return picture_of(card.card)
