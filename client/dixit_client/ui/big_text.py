"""A line in letters five rows high, to be read from a sofa."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from dixit_client.ui.rabbits import in_quadrants

ROWS = 5
_PLAINER = str.maketrans("‘’“”–—", "''\"\"--")


@lru_cache(maxsize=8)
def big_lines(text: str, columns: int, *, has_quadrants: bool) -> list[str] | None:
    """None if it doesn't fit, or if the font, which has Latin-1, lacks one of its characters."""
    text = text.translate(_PLAINER).replace("…", "...")
    if not text or max(text) > "\xff":
        return None
    font = ImageFont.load_default_imagefont()
    image = Image.new("1", (int(font.getlength(text)), 2 * ROWS))
    # Half blocks make square pixels. Quadrants make narrow ones, and fit twice the letters.
    stretch = 2 if image.width <= columns else 1
    if stretch == 1 and not (has_quadrants and image.width <= 2 * columns):
        return None
    ImageDraw.Draw(image).text((0, -1), text, font=font, fill=1)
    across = range(image.width * stretch)
    return in_quadrants(
        *(
            "".join("#" if image.getpixel((x // stretch, y)) else "." for x in across)
            for y in range(image.height)
        )
    )
