"""Moves that take no thought, for when a strategy is late, fails, or has nothing to go by."""

from collections.abc import Iterable, Sequence

from dixit_client.bot.lore import lore_in, nearest_language
from dixit_client.bot.strategy import Move, Turn


def random_move(turn: Turn) -> Move:
    cards = turn.random.sample(turn.prompt.cards, turn.prompt.min)
    if turn.prompt.action != "clue":
        return Move(cards)
    stock = lore_in(nearest_language(turn.state.rules.language)).stock_clues()
    return Move(cards, turn.random.choice(freshest((clue.text for clue in stock), turn.told)))


def freshest(clues: Iterable[str], told: Sequence[str]) -> list[str]:
    """Those that were never told, or else the one that was told longest ago."""
    ages = {clue: len(told) - place for place, clue in enumerate(told)}
    clues = list(clues)
    return [clue for clue in clues if clue not in ages] or [max(clues, key=ages.__getitem__)]
