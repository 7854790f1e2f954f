"""The kitty graphics protocol. A picture is uploaded once, and then placed by its number.

Pictures float above the text, so each one has to be taken away by name.
"""

import base64
import itertools
import random
import zlib
from typing import TYPE_CHECKING

from dixit_client.pictures.canvas import Canvas, move_to
from dixit_client.pictures.jobs import Job, Patch, Patches, Placement

if TYPE_CHECKING:
    from PIL import Image

CHUNK = 4096  # The protocol's limit.
MAX_UPLOADED_PIXELS = 16_000_000  # Well under the quota at which a terminal drops pictures itself.


def encode(image: "Image.Image") -> Patches:
    """The upload, but for its opening, which carries the number that `KittyCanvas` gives it."""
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
        self._uploads: dict[Job, int] = {}  # The least recently placed comes first.
        self._placed: dict[Placement, tuple[int, int]] = {}  # The image's number, and its own.

    def draw(self, placement: Placement, job: Job, patches: Patches) -> str:
        upload = ""
        image = self._uploads.pop(job, None)
        if image is None:
            image = next(self._numbers)
            upload = f"\x1b_Ga=t,q=2,i={image},{patches[0].text}"
        self._uploads[job] = image
        number = next(self._numbers)
        self._placed[placement] = image, number
        place = _command(f"a=p,i={image},p={number},c={placement.columns},r={placement.rows},C=1")
        return upload + move_to(placement.x, placement.y) + place + self._free_oldest()

    def blank(self, placement: Placement) -> str:
        return ""

    def remove(self, placement: Placement) -> str:
        image, number = self._placed.pop(placement)
        return _command(f"a=d,d=i,i={image},p={number}")

    def clear(self) -> str:
        self._placed.clear()
        return "".join(self._free(job) for job in list(self._uploads))

    def _free_oldest(self) -> str:
        on_screen = {image for image, _ in self._placed.values()}
        excess = sum(map(_area, self._uploads)) - MAX_UPLOADED_PIXELS
        commands = ""
        for job, image in list(self._uploads.items()):
            if excess > 0 and image not in on_screen:
                excess -= _area(job)
                commands += self._free(job)
        return commands

    def _free(self, job: Job) -> str:
        return _command(f"a=d,d=I,i={self._uploads.pop(job)}")


def _area(job: Job) -> int:
    return job.pixels[0] * job.pixels[1]


def _command(keys: str) -> str:
    return f"\x1b_G{keys},q=2\x1b\\"  # q=2: send no reply.
