"""An address as a QR code, for a phone's camera."""

from itertools import zip_longest

import segno

MARGIN = 2
_HALF_BLOCKS = "█▀▄ "  # By which of a cell's two modules are dark: the upper counts 2.


def qr_code(text: str) -> segno.QRCode:
    # The least error correction gives the largest modules, and a screen is never smudged.
    return segno.make_qr(text, error="L")


def qr_lines(url: str) -> list[str]:
    """The blocks are the code's light parts, margin included: draw them white on black."""
    rows = list(qr_code(url).matrix_iter(border=MARGIN))
    return [
        "".join(_HALF_BLOCKS[2 * a + b] for a, b in zip_longest(upper, lower, fillvalue=1))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=())
    ]
