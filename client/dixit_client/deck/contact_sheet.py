"""Every card on one page, with its name, to look at while writing descriptions."""

import io
import math
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from dixit_client.pictures.decode import BrokenPicture, open_picture

LARGEST_TILE = 240
MAX_PIXELS = 30_000_000  # Of thumbnails: a large deck gets smaller ones.
MARGIN, CAPTION_HEIGHT, FONT_SIZE = 8, 22, 13
GROUND, INK = (24, 22, 30), (230, 226, 216)
# Pillow's own font has little more than ASCII.
_FONTS = ("Arial Unicode.ttf", "DejaVuSans.ttf", "NotoSans-Regular.ttf", "segoeui.ttf")

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def contact_sheet(folder: Path, names: list[str]) -> bytes:
    tile = min(LARGEST_TILE, math.isqrt(MAX_PIXELS // len(names)))
    columns = math.ceil(math.sqrt(len(names)))
    rows = math.ceil(len(names) / columns)
    width, height = tile + MARGIN, tile + CAPTION_HEIGHT + MARGIN
    sheet = Image.new("RGB", (columns * width + MARGIN, rows * height + MARGIN), GROUND)
    draw, font = ImageDraw.Draw(sheet), _font()
    for index, name in enumerate(names):
        row, column = divmod(index, columns)
        left, baseline = MARGIN + column * width, MARGIN + row * height + tile
        with suppress(BrokenPicture):  # Deleted since it was made.
            picture = open_picture(folder / name, tile)
            sheet.paste(picture, (left + (tile - picture.width) // 2, baseline - picture.height))
        caption = _ending_that_fits(name, font, tile)
        draw.text((left + (tile - font.getlength(caption)) / 2, baseline + 4), caption, INK, font)
    file = io.BytesIO()
    sheet.save(file, "JPEG", quality=85)
    return file.getvalue()


def _font() -> Font:
    for name in _FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, FONT_SIZE)
    return ImageFont.load_default(FONT_SIZE)


def _ending_that_fits(name: str, font: Font, width: int) -> str:
    """Photos' names differ at the end."""
    endings = (name, *(f"...{name[start:]}" for start in range(1, len(name))))
    return next((ending for ending in endings if font.getlength(ending) <= width), "")
