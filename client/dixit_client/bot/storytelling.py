"""Choosing a card and a clue that some voters will get, but not all."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from dixit_client.bot.lore import lore_of, stock_clues
from dixit_client.bot.meaning.matcher import Matcher
from dixit_protocol.messages import Card

RIVALS = 40  # Cards of the deck that a clue is tried against.
STOCK_CHOICES = 3  # For a card without lore, this many stock clues that fit it best.
# The share of the deck that should fit a clue better than its own card does.
IDEAL_AMBIGUITY, TOLERANCE = 0.08, 0.05


class Storyteller:
    def __init__(self, matcher: Matcher, random: Random) -> None:
        self._matcher, self._random = matcher, random
        self._told: Counter[str] = Counter()

    def tell(self, hand: Sequence[Card], deck: Sequence[Card]) -> tuple[Card, str]:
        ideas = [(card, clue) for card in hand for clue in self._clues_for(card)]
        if not ideas:
            return self._random.choice(hand), self.tell_blind()
        least_told = min(self._told[clue] for _, clue in ideas)
        ideas = [(card, clue) for card, clue in ideas if self._told[clue] == least_told]

        others = [card for card in deck if card not in hand]
        rivals = self._random.sample(others, min(RIVALS, len(others)))
        fits = self._matcher.fits([clue for _, clue in ideas], [*hand, *rivals], recited=True)
        own = fits[range(len(ideas)), [hand.index(card) for card, _ in ideas]]
        ambiguity = (fits > own[:, None]).mean(axis=1)
        weights = np.exp(-abs(ambiguity - IDEAL_AMBIGUITY) / TOLERANCE)
        [(card, clue)] = self._random.choices(ideas, weights.tolist())
        self._told[clue] += 1
        return card, clue

    def tell_blind(self) -> str:
        """A clue for no card in particular."""
        clue = min(stock_clues(), key=lambda clue: (self._told[clue], self._random.random()))
        self._told[clue] += 1
        return clue

    def _clues_for(self, card: Card) -> Sequence[str]:
        if clues := lore_of(card.card).clues:
            return clues
        fits = self._matcher.fits(stock_clues(), [card])[:, 0]
        return [stock_clues()[best] for best in np.argsort(-fits)[:STOCK_CHOICES] if fits[best] > 0]
