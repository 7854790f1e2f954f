"""How well the bots play. docs/bots.md gives the method and the figures."""

import argparse
from random import Random

from dixit_client.bot.meaning import sentences
from dixit_client.bot.meaning.words import WordVectors
from tests.benchmarks.bots import decoys, finding, telling
from tests.benchmarks.bots.materials import CLUE_SETS, builtin_deck, riddles_in
from tests.benchmarks.bots.sitter import Sitter


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.bots", description=__doc__)
    parser.add_argument("--clues", choices=CLUE_SETS, default="development",
        help="never tune on the held-out ones (default: %(default)s)")  # fmt: skip
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random, deck = Random(options.seed), builtin_deck()
    riddles = riddles_in(options.clues, deck)
    print(f"{len(riddles)} {options.clues} clues, {len(deck)} cards. Brackets are 95% intervals.")

    default, extra = Sitter("default", WordVectors(), random), _with_extra(random)
    print(finding.report([default, extra] if extra else [default], deck, riddles, random))
    if extra:
        print(decoys.report(default, extra, deck, riddles, random))
        print(telling.report(extra, deck, random))


def _with_extra(random: Random) -> Sitter | None:
    why = "The `bots` extra isn't installed"
    if sentences.is_installed():
        try:
            return Sitter("extra", sentences.load(), random)
        except sentences.Unavailable as error:
            why = str(error)
    print(f"{why}, so decoys and storytelling, which need a second matcher, are left out.")
    return None


main()
