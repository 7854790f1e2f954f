"""Pictures as text: each cell gets the block character and the two colours that fit it best."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dixit_client.pictures.jobs import Patch, Patches
from dixit_client.pictures.palette import nearest_of_256


@dataclass(frozen=True)
class Glyphs:
    """Characters, and for each a mask of `width` × `height` samples that is 1 where it has ink."""

    characters: str
    width: int
    height: int
    masks: NDArray[np.float32]  # One column for each character.

    @classmethod
    def from_shapes(cls, shapes: dict[str, NDArray[np.bool_]]) -> "Glyphs":
        masks = np.stack(list(shapes.values()), axis=-1).astype(np.float32)
        height, width, count = masks.shape
        return cls("".join(shapes), width, height, masks.reshape(-1, count))


def _block_shapes() -> dict[str, NDArray[np.bool_]]:
    """Swapping the two colours gives each shape's complement, so those are left out."""
    y, x = np.mgrid[:8, :8]
    top, left = y < 4, x < 4
    return {
        **{glyph: y >= 8 - eighths for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
        **{glyph: x < eighths for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
        "▘": top & left,
        "▝": top & ~left,
        "▖": ~top & left,
        "▗": ~top & ~left,
        "▚": top == left,
    }


BLOCKS = Glyphs.from_shapes(_block_shapes())
HALVES = Glyphs.from_shapes({"▄": np.array([[False], [True]])})


def encode(image: Image.Image, glyphs: Glyphs, true_color: bool) -> Patches:
    """One patch for each row. The image has `glyphs.width` × `glyphs.height` pixels to a cell."""
    columns = image.width // glyphs.width
    # Row by row, which keeps the arrays small however large the card.
    strips = np.asarray(image).reshape(-1, glyphs.height, columns, glyphs.width, 3)
    fits = [_best_fit(strip, glyphs) for strip in strips]
    return tuple(
        Patch(0, row, _line(characters, _codes(inks, true_color), _codes(papers, true_color)))
        for row, (characters, inks, papers) in enumerate(fits)
    )


def _best_fit(
    strip: NDArray[np.uint8], glyphs: Glyphs
) -> tuple[list[str], NDArray[np.float32], NDArray[np.float32]]:
    """The character, ink and paper of each cell that leave the least squared error."""
    columns = strip.shape[1]
    samples = strip.transpose(1, 3, 0, 2).reshape(columns * 3, -1).astype(np.float32)
    ink_area = glyphs.masks.sum(axis=0)
    paper_area = len(glyphs.masks) - ink_area
    ink_sum = samples @ glyphs.masks
    paper_sum = samples.sum(axis=1, keepdims=True) - ink_sum
    inks = (ink_sum / ink_area).reshape(columns, 3, -1)
    papers = (paper_sum / paper_area).reshape(columns, 3, -1)

    # The least error within the two parts is the most variance between them.
    best = (np.square(inks - papers).sum(axis=1) * ink_area * paper_area).argmax(axis=1)
    cell = np.arange(columns)
    characters = [glyphs.characters[index] for index in best.tolist()]
    return characters, inks[cell, :, best], papers[cell, :, best]


def _codes(colors: NDArray[np.float32], true_color: bool) -> list[str]:
    """What follows 38 or 48 in the escape sequence that selects each colour."""
    if true_color:
        return [f"2;{r};{g};{b}" for r, g, b in colors.round().astype(int).tolist()]
    return [f"5;{index}" for index in nearest_of_256(colors).tolist()]


def _line(characters: list[str], inks: list[str], papers: list[str]) -> str:
    parts = []
    current_ink = current_paper = ""
    for character, ink, paper in zip(characters, inks, papers, strict=True):
        if paper != current_paper:
            parts.append(f"\x1b[48;{paper}m")
            current_paper = paper
        if ink not in (paper, current_ink):
            parts.append(f"\x1b[38;{ink}m")
            current_ink = ink
        parts.append(" " if ink == paper else character)
    return "".join(parts)
