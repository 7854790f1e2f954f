"""Cards at the size that a screen needs, and QR codes."""

import io
import math
from typing import NamedTuple

from dixit_client.text.qr import qr_code
from dixit_client.web.upstream import NoSuchPicture

MAX_SIDE = 2000
MAX_ORIGINAL_BYTES = 2 * 1024 * 1024  # A larger file is served at no more than MAX_SIDE.
_SIGNATURES = {
    b"\xff\xd8\xff": "image/jpeg",
    b"\x89PNG": "image/png",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}


class Picture(NamedTuple):
    content: bytes
    media_type: str


class Size(NamedTuple):
    """What a picture has to fit into, and how much of it may be lost."""

    width: int
    height: int = MAX_SIDE
    quality: int = 75
    bits_per_pixel: float = math.inf  # A picture that needs more is busy, and hides more loss.


# A phone's pixels are too fine for the loss to be seen, and a game is a hundred pictures.
GRID, VIEWER = Size(720, 540, 35, 0.85), Size(1200, 1800, 45, 0.8)
FOR_PHONES = {"grid": GRID, "viewer": VIEWER}


def card_picture(file: bytes, size: Size | None) -> Picture:
    """Without a size, the file as it is. Raises NoSuchPicture."""
    if size is None and len(file) <= MAX_ORIGINAL_BYTES:
        for signature, media_type in _SIGNATURES.items():
            if file.startswith(signature):
                return Picture(file, media_type)
    return Picture(_webp(file, size or Size(MAX_SIDE)), "image/webp")


def _webp(file: bytes, size: Size) -> bytes:
    # Here, so that the gateway starts without waiting for Pillow.
    from PIL.Image import Resampling

    from dixit_client.pictures.decode import BrokenPicture, decode, explaining_faults, read_header

    try:
        with explaining_faults():
            image = decode(read_header(io.BytesIO(file)), min(3 * size.width, MAX_SIDE))
    except BrokenPicture as error:
        raise NoSuchPicture from error
    scale = min(1, size.width / image.width, size.height / image.height)
    width, height = (max(1, round(side * scale)) for side in image.size)
    image = image.resize((width, height), Resampling.BICUBIC)

    def encode(quality: float) -> bytes:
        image.save(content := io.BytesIO(), "WEBP", quality=quality, method=2)
        return content.getvalue()

    webp = encode(size.quality)
    excess = 8 * len(webp) / (width * height * size.bits_per_pixel)
    return webp if excess <= 1 else encode(size.quality / excess**2)


def qr_picture(text: str) -> Picture:
    content = io.BytesIO()
    qr_code(text).save(content, "svg", border=4, light="white", omitsize=True, xmldecl=False)
    return Picture(content.getvalue(), "image/svg+xml")
