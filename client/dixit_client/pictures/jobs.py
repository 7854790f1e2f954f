"""What the painter, the worker and the canvas hand to each other."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True)
class Placement:
    """A card and the cells that it fills, counted from 0 at the top left of the screen."""

    key: str
    x: int
    y: int
    columns: int
    rows: int
    dim: bool = False

    @property
    def cells(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.columns, self.rows


@dataclass(frozen=True)
class CardBack:
    """Stands for a picture that is still on its way."""


@dataclass(frozen=True)
class BrokenCard:
    """Stands for a picture that can't be shown."""

    key: str


Source = Path | CardBack | BrokenCard
Locate = Callable[[str], Path | Exception | None]
"""Gives a card's file, an exception if there will be none, or None for "not yet"."""


@dataclass(frozen=True)
class Job:
    """Everything that decides how a picture is encoded. Its place on the screen doesn't."""

    source: Source
    columns: int
    rows: int
    cell: tuple[int, int]
    dim: bool

    @property
    def pixels(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]


class Patch(NamedTuple):
    """Text to send with the cursor at this offset, in cells, from the picture's corner."""

    x: int
    y: int
    text: str


Patches = tuple[Patch, ...]
