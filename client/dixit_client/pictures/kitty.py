"""The kitty graphics protocol. Pictures float above the text, so each is taken away by its number.

A picture is sent whenever it is placed, because terminals don't keep one that is off the screen:
kitty 0.26 frees all such pictures when told to free any, and xterm.js frees one with its placement.
"""

import base64
import itertools
import random
import zlib
from typing import TYPE_CHECKING

from dixit_client.pictures.canvas import Canvas, move_to
from dixit_client.pictures.jobs import Patch, Patches, Placement

if TYPE_CHECKING:
    from PIL import Image

CHUNK = 4096  # The protocol's limit.


def encode(image: "Image.Image") -> Patches:
    """The command, but for its opening, which `KittyCanvas` writes."""
    # Pixels seldom repeat. Looking for repeats would double the time, to save a tenth of the bytes.
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    payload = base64.b64encode(packer.compress(image.tobytes()) + packer.flush()).decode("ascii")
    *chunks, last = (payload[start : start + CHUNK] for start in range(0, len(payload), CHUNK))
    body = "".join(f"m=1;{chunk}\x1b\\\x1b_Gq=2," for chunk in chunks) + f"m=0;{last}\x1b\\"
    return (Patch(0, 0, f"f=24,o=z,s={image.width},v={image.height},{body}"),)


class KittyCanvas(Canvas):
    def __init__(self) -> None:
        # Numbers are shared with every other program that has shown pictures in this window.
        self._numbers = itertools.count(random.randrange(2**16, 2**30))
        self._placed: dict[Placement, int] = {}

    def draw(self, placement: Placement, patches: Patches) -> str:
        number = self._placed[placement] = next(self._numbers)
        # Send and place it, with no reply, and leave the cursor where it is.
        opening = f"\x1b_Ga=T,q=2,C=1,i={number},c={placement.columns},r={placement.rows},"
        return move_to(placement.x, placement.y) + opening + patches[0].text

    def blank(self, placement: Placement) -> str:
        return ""

    def remove(self, placement: Placement) -> str:
        return f"\x1b_Ga=d,d=I,q=2,i={self._placed.pop(placement)}\x1b\\"

    def clear(self) -> str:
        return "".join(map(self.remove, list(self._placed)))
