"""What stands in for a card that hasn't arrived, or can't be shown."""

import hashlib

from PIL import Image, ImageColor, ImageDraw

_WIDTH, _HEIGHT = _SIZE = (400, 600)
_NIGHT = (38, 32, 78)
_GOLD = (214, 174, 96)
_STARS = ((104, 122, 24), (292, 160, 16), (300, 470, 26), (116, 484, 15))  # x, y and radius.


def card_back() -> Image.Image:
    """A crescent moon among stars."""
    card, draw = _blank_card(_NIGHT, _GOLD)
    draw.ellipse((105, 205, 295, 395), fill=_GOLD)
    draw.ellipse((160, 190, 320, 350), fill=_NIGHT)
    for x, y, radius in _STARS:
        waist = radius // 4
        draw.polygon([(x, y - radius), (x + waist, y), (x, y + radius), (x - waist, y)], _GOLD)
        draw.polygon([(x - radius, y), (x, y + waist), (x + radius, y), (x, y - waist)], _GOLD)
    return card


def broken_card(key: str) -> Image.Image:
    """A cross over an emblem. Its colour and its shape come from `key`, to tell two apart."""
    digest = hashlib.sha256(key.encode(errors="replace")).digest()
    hue = digest[0] * 360 // 256
    ink = ImageColor.getrgb(f"hsl({hue}, 70%, 68%)")
    card, draw = _blank_card(ImageColor.getrgb(f"hsl({hue}, 35%, 18%)"), ink)
    draw.line((150, 80, 250, 180), fill="white", width=24)
    draw.line((250, 80, 150, 180), fill="white", width=24)

    side = 56
    for index, byte in enumerate(digest[1:16]):
        row, offset = divmod(index, 3)
        if byte & 1:
            for column in (-offset, offset):
                left, top = (_WIDTH - side) // 2 + column * side, 240 + row * side
                draw.rectangle((left, top, left + side, top + side), fill=ink)
    return card


def _blank_card(
    ground: tuple[int, ...], border: tuple[int, ...]
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    card = Image.new("RGB", _SIZE, ground)
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((24, 24, _WIDTH - 25, _HEIGHT - 25), 20, outline=border, width=6)
    return card, draw
