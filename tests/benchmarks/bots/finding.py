"""How often a bot finds the storyteller's card among five."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from dixit_client.bot.lore import lore_of
from dixit_client.bot.meaning.vectors import words_in
from dixit_protocol.messages import Card
from tests.benchmarks.bots.figures import Trial, share, table
from tests.benchmarks.bots.materials import Riddle, without_lore
from tests.benchmarks.bots.sitter import HAND, Sitter

ROWS = 50  # Dealt for each clue.
DECOYS = 4


class _Case(NamedTuple):
    label: str
    deck: list[Card]
    riddles: list[Riddle]
    whim: bool = True
    chosen_decoys: bool = False  # Each is the sitter's pick from a hand, not a random card.


def report(sitters: list[Sitter], deck: list[Card], riddles: list[Riddle], random: Random) -> str:
    fresh = [riddle for riddle in riddles if not _is_in_lore(riddle.clue, deck[riddle.answer])]
    cases = [
        _Case("Its vote", deck, riddles),
        _Case("Its best guess, without whim", deck, riddles, whim=False),
        _Case(f"Its vote, on the {len(fresh)} clues not in their card's lore", deck, fresh),
        _Case("Its vote, when bots chose the decoys", deck, riddles, chosen_decoys=True),
        _Case("Its vote, from descriptions alone", without_lore(deck), riddles),
    ]
    rows = [
        [case.label, *(share(_trials(sitter, case, random)) for sitter in sitters)]
        for case in cases
    ]
    return table(["Finds the card (chance: 20%)", *(sitter.name for sitter in sitters)], rows)


def _trials(sitter: Sitter, case: _Case, random: Random) -> Iterator[Trial]:
    for clue, answer in case.riddles:
        card, others = case.deck[answer], case.deck[:answer] + case.deck[answer + 1 :]
        for _ in range(ROWS):
            if case.chosen_decoys:
                dealt = random.sample(others, DECOYS * HAND)
                row = [sitter.best(clue, dealt[seat::DECOYS])[0] for seat in range(DECOYS)]
            else:
                row = random.sample(others, DECOYS)
            row.insert(random.randint(0, DECOYS), card)
            choice = sitter.vote(clue, row) if case.whim else sitter.best(clue, row)[0]
            yield answer, choice == card


def _is_in_lore(clue: str, card: Card) -> bool:
    lore = lore_of(card.card)
    return words_in(clue) in map(words_in, (*lore.associations, *lore.clues))
