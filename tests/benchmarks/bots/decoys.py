"""How well a bot's decoy fits the clue, in the eyes of the other matcher."""

from random import Random

from dixit_protocol.messages import Card
from tests.benchmarks.bots.figures import share, table
from tests.benchmarks.bots.materials import Riddle
from tests.benchmarks.bots.sitter import HAND, Sitter

HANDS = 20  # Dealt for each clue.


def report(
    default: Sitter, extra: Sitter, deck: list[Card], riddles: list[Riddle], random: Random
) -> str:
    rows = []
    for giver, judge in ((default, extra), (extra, default)):
        places = []
        for clue, answer in riddles:
            for _ in range(HANDS):
                hand = random.sample(deck[:answer] + deck[answer + 1 :], HAND)
                [decoy] = giver.best(clue, hand)
                places.append((answer, judge.best(clue, hand, HAND).index(decoy)))
        within = [share((card, place < top) for card, place in places) for top in (1, HAND // 2)]
        rows.append([giver.name, judge.name, *within])
    heading = ["Decoy by", "Judge", "Best of the hand (chance: 17%)", "In its better half (50%)"]
    return table(heading, rows)
