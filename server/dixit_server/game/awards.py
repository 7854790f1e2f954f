"""What was worth remembering about a game. An award is left out if nobody earned it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from dixit_protocol.fields import Args
from dixit_server.game.model import Outcome

FEWEST = 2  # Once is luck.


class Award(NamedTuple):
    kind: str
    players: tuple[str, ...]
    args: Args


def awards(rounds: Sequence[Outcome]) -> list[Award]:
    finds = [(finder, each.storyteller) for each in rounds for finder in _voters(each, each.answer)]
    agreements = [
        pair
        for each in rounds
        if each.answer is None
        for card in each.shown
        for pair in combinations(sorted(_voters(each, card)), 2)
    ]
    return [
        *_best_decoy(rounds),
        *_most_often("mind_reader", finds),
        *_best_clue(rounds),
        *_most_often("sharpest", [(finder,) for finder, _ in finds], alone=True),
        *_most_often("like_minds", agreements),
    ]


def _best_decoy(rounds: Sequence[Outcome]) -> Iterator[Award]:
    decoys = (
        (len(_voters(each, card)), each, owner, card)
        for each in rounds
        for owner, cards in each.played.items()
        for card in cards
        if card != each.answer
    )
    if (best := max(decoys, key=lambda decoy: decoy[0], default=None)) and best[0] >= FEWEST:
        votes, outcome, owner, card = best
        kind = "best_decoy" if outcome.answer else "best_fit"
        yield Award(kind, (owner,), _about(outcome, card) | {"votes": votes})


def _best_clue(rounds: Sequence[Outcome]) -> Iterator[Award]:
    def evenness(outcome: Outcome) -> int:
        finders = len(_voters(outcome, outcome.answer))
        return min(finders, len(outcome.votes) - finders)

    if (best := max(rounds, key=evenness, default=None)) and best.answer and evenness(best):
        yield Award("best_clue", (best.storyteller,), _about(best, best.answer))


def _most_often(
    kind: str, feats: Sequence[tuple[str, ...]], *, alone: bool = False
) -> Iterator[Award]:
    (players, times), (_, next_best), *_ = [*Counter(feats).most_common(2), ((), 0), ((), 0)]
    if times >= FEWEST and not (alone and times == next_best):
        yield Award(kind, players, {"times": times})


def _voters(outcome: Outcome, card: str | None) -> list[str]:
    return [voter for voter, cards in outcome.votes.items() if card in cards]


def _about(outcome: Outcome, card: str) -> Args:
    return {"round": outcome.number, "card": card, "clue": outcome.clue.text}
