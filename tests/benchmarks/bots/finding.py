"""How often a bot's vote finds the storyteller's card among five."""

from typing import NamedTuple

from dixit_protocol.messages import Card
from tests.benchmarks.bots.figures import share, table
from tests.benchmarks.bots.materials import Question
from tests.benchmarks.bots.player import HAND, Player

ROWS, CHOSEN_ROWS = 10, 3  # Dealt for each clue.
DECOYS = 4


class Case(NamedTuple):
    label: str
    player: Player
    deck: list[Card]
    chosen_decoys: bool = False  # Each is the bot's pick from a hand, not a random card.


async def report(cases: list[Case], questions: dict[str, list[Question]]) -> str:
    rows = [
        [language, str(len(asked)), *[await _share_found(case, asked) for case in cases]]
        for language, asked in questions.items()
    ]
    return table(["Language", "Clues", *(case.label for case in cases)], rows)


async def _share_found(case: Case, questions: list[Question]) -> str:
    player, random, trials = case.player, case.player.random, []
    for clue, answer in questions:
        card, others = case.deck[answer], case.deck[:answer] + case.deck[answer + 1 :]
        for _ in range(CHOSEN_ROWS if case.chosen_decoys else ROWS):
            if case.chosen_decoys:
                dealt = random.sample(others, DECOYS * HAND)
                row = [(await player.decoys(clue, dealt[n::DECOYS]))[0] for n in range(DECOYS)]
            else:
                row = random.sample(others, DECOYS)
            row.insert(random.randint(0, DECOYS), card)
            trials.append((answer, await player.vote(clue, row) == card))
    return share(trials)
