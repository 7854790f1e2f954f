"""The cards and clues that the bots are measured with."""

import json
import tomllib
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from dixit_protocol.messages import Card
from dixit_server.decks.loading import BUILTIN_FOLDER

CLUE_SETS = {"held-out": "clues.toml", "development": "development.toml"}


class Riddle(NamedTuple):
    clue: str
    answer: int  # The card's place in the deck.


def builtin_deck() -> list[Card]:
    descriptions = json.loads((BUILTIN_FOLDER / "manifest.json").read_bytes())
    return [Card(card, "", "", 0, text) for card, text in sorted(descriptions.items())]


def without_lore(deck: list[Card]) -> list[Card]:
    """The same cards as someone's own deck: described, and nothing more."""
    return [replace(card, card=f"own-{card.card}") for card in deck]


def riddles_in(clue_set: str, deck: list[Card]) -> list[Riddle]:
    clues = tomllib.loads(Path(__file__).with_name(CLUE_SETS[clue_set]).read_text("utf-8"))
    return [Riddle(clue, place) for place, card in enumerate(deck) for clue in clues[card.card]]
