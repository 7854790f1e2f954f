"""How well the bots play. docs/bots.md gives the method and the figures."""

import argparse
import asyncio
from dataclasses import replace
from random import Random

from dixit_client.bot import siglip
from dixit_client.bot.lore import languages
from dixit_client.bot.sight import Sight
from dixit_client.bot.standard import StandardStrategy
from tests.benchmarks.bots import finding, telling
from tests.benchmarks.bots.materials import (
    CLUE_SETS,
    as_photos,
    builtin_deck,
    questions_in,
    without_lore,
)
from tests.benchmarks.bots.player import Player, RememberingMatcher

PARTS = ("finding", "telling", "seeing")


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.bots", description=__doc__)
    add = parser.add_argument
    add("--clues", choices=CLUE_SETS, default="development",
        help="never tune on the held-out ones (default: %(default)s)")  # fmt: skip
    add("--only", choices=PARTS, help="default: all, or without the model all but seeing")
    add("--languages", nargs="+", metavar="TAG", help="of the clues (default: all)")
    add("--rounds", type=int, default=300, help="for each storyteller (default: 300)")
    add("--seed", type=int, default=0)
    options = parser.parse_args()
    can_see = siglip.is_installed() and siglip.is_downloaded()
    if options.only == "seeing" and not can_see:
        parser.error("seeing needs the bots extra, and dixit-bot --download")
    parts = [options.only] if options.only else PARTS[: None if can_see else -1]

    random, deck = Random(options.seed), builtin_deck()
    described, photos = without_lore(deck), as_photos(deck)
    questions = questions_in(options.clues, deck)
    questions = {language: questions[language] for language in options.languages or questions}
    sharp = Player(StandardStrategy(Sight(), RememberingMatcher), random)
    easy = replace(sharp, level="easy")
    print(f"{options.clues} clues; lore in {', '.join(languages())}. Brackets are 95% intervals.")

    if "finding" in parts:
        cases = [
            finding.Case("Sharp", sharp, deck),
            finding.Case("Easy", easy, deck),
            finding.Case("Sharp, bots' decoys", sharp, deck, chosen_decoys=True),
            finding.Case("Sharp, descriptions alone", sharp, described),
        ]
        print(await finding.report(cases, questions), flush=True)
    if "telling" in parts and options.rounds:
        matcher = RememberingMatcher(["multilingual"])
        other = Player(StandardStrategy(Sight(), lambda: matcher), random)
        tellers = [
            *(telling.Case("Sharp", sharp, sharp, count, deck, deck) for count in (3, 4, 6)),
            telling.Case("Sharp, in Spanish", sharp, sharp, 4, deck, deck, "es"),
            *(telling.Case("Unrehearsed", easy, sharp, count, deck, deck) for count in (3, 4)),
            *(telling.Case("Sharp, to other vectors", sharp, other, n, deck, deck) for n in (3, 4)),
            telling.Case("Sharp, to voters without lore", sharp, sharp, 4, deck, described),
        ]
        print(await telling.report(tellers, options.rounds), flush=True)
    if "seeing" in parts:
        seeing = Player(StandardStrategy(Sight(siglip.Siglip), RememberingMatcher), random)
        cases = [
            finding.Case("Pictures alone", seeing, photos),
            finding.Case("With descriptions", seeing, described),
            finding.Case("With lore", seeing, deck),
        ]
        print(await finding.report(cases, questions), flush=True)
    if "seeing" in parts and options.rounds:
        teller = telling.Case("Seeing, pictures alone", seeing, seeing, 4, photos, photos)
        print(await telling.report([teller], options.rounds))


asyncio.run(main())
