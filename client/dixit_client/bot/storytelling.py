"""Choosing a card and a clue that some voters will get, but not all."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from dixit_client.bot.lore import lore_of, stock_clues
from dixit_client.bot.meaning.matcher import Matcher
from dixit_client.bot.meaning.vectors import Floats
from dixit_client.bot.voting import chance_of_a_split
from dixit_protocol.messages import Card

RIVALS = 80  # Cards of the deck that a clue is tried against.
STOCK_CHOICES = 3  # For a card without lore, this many stock clues that fit it best.
# A clue is rehearsed in this many imagined rounds, with so many voters holding so many cards.
REHEARSALS, VOTERS, HAND = 60, 3, 6
SHORTLIST = 1 / 8  # The best share of its ideas. Any of them will do, so that games differ.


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

        promise = self._rehearse(ideas, [card for card in deck if card not in hand] or hand)
        shortlist = np.argsort(-promise)[: max(2, round(len(ideas) * SHORTLIST))]
        card, clue = ideas[self._random.choice(shortlist.tolist())]
        self._told[clue] += 1
        return card, clue

    def tell_blind(self) -> str:
        """A clue for no card in particular."""
        clue = min(stock_clues(), key=lambda clue: (self._told[clue], self._random.random()))
        self._told[clue] += 1
        return clue

    def _rehearse(self, ideas: Sequence[tuple[Card, str]], others: Sequence[Card]) -> Floats:
        """Each idea's chance of scoring, when every voter hands in their best decoy."""
        cards = list(dict.fromkeys(card for card, _ in ideas))
        rivals = self._random.sample(others, min(RIVALS, len(others)))
        fits = self._matcher.fits([clue for _, clue in ideas], [*rivals, *cards], recited=True)
        own = fits[range(len(ideas)), [len(rivals) + cards.index(card) for card, _ in ideas]]
        dealer = np.random.default_rng(self._random.getrandbits(64))
        decoys = fits[:, dealer.integers(len(rivals), size=(REHEARSALS, VOTERS, HAND))].max(axis=-1)
        return np.asarray(chance_of_a_split(decoys - own[:, None, None]).mean(axis=1))

    def _clues_for(self, card: Card) -> Sequence[str]:
        if clues := lore_of(card.card).clues:
            return clues
        fits = self._matcher.fits(stock_clues(), [card])[:, 0]
        return [stock_clues()[best] for best in np.argsort(-fits)[:STOCK_CHOICES] if fits[best] > 0]
