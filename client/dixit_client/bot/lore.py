"""What bots know about pictures: the lore of the built-in cards, and clues that suit any card."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

_HERE = Path(__file__).parent


class Lore(Struct, frozen=True):
    associations: tuple[str, ...] = ()  # What the picture may bring to mind.
    clues: tuple[str, ...] = ()  # What a storyteller might say of it.


@cache
def lore_of(card_id: str) -> Lore:
    """Empty for a card that isn't built in."""
    path = _lore_files().get(card_id)  # Looked up, never joined: the id is a stranger's text.
    return msgspec.convert(tomllib.loads(path.read_text("utf-8")), Lore) if path else Lore()


@cache
def stock_clues() -> tuple[str, ...]:
    lines = (_HERE / "stock_clues.txt").read_text("utf-8").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def _lore_files() -> dict[str, Path]:
    return {path.stem: path for path in (_HERE / "lore").glob("*.toml")}
