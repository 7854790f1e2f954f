"""Sheets for judging cards: close up, at the size of a text-cell card, and side by side."""

from pathlib import Path

from PIL import Image, ImageFilter

from art.kit.finish import HEIGHT, WIDTH

_GAP = 6
_TABLE = "#18161c"


def proof(pictures: list[Path]) -> Image.Image:
    """Each card at full size, above what is left of it at 24×36 and at 12×18."""
    sheet = Image.new("RGB", (len(pictures) * (WIDTH + _GAP), HEIGHT + _GAP + 216), _TABLE)
    for column, path in enumerate(pictures):
        card, left = Image.open(path), column * (WIDTH + _GAP)
        sheet.paste(card, (left, 0))
        for offset, size in ((0, (24, 36)), (144 + _GAP, (12, 18))):
            coarse = _shrink(card, size).resize((144, 216), Image.Resampling.NEAREST)
            sheet.paste(coarse, (left + offset, HEIGHT + _GAP))
    return sheet


def contact_sheet(pictures: list[Path], columns: int, card_width: int) -> Image.Image:
    size = card_width, card_width * HEIGHT // WIDTH
    across, down = size[0] + _GAP, size[1] + _GAP
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * across + _GAP, rows * down + _GAP), _TABLE)
    for index, path in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(_shrink(Image.open(path), size), (_GAP + column * across, _GAP + row * down))
    return sheet


def _shrink(card: Image.Image, size: tuple[int, int]) -> Image.Image:
    return card.resize(size, Image.Resampling.LANCZOS).filter(ImageFilter.UnsharpMask(0.8, 70, 0))
