"""Decoding what cameras and scanners write, within a bound on memory."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO

from PIL import ExifTags, Image, ImageSequence, TiffImagePlugin
from pillow_heif import register_heif_opener

from dixit_client.deck.avif import read_properties
from dixit_client.deck.colors import to_srgb
from dixit_client.pictures import decode
from dixit_protocol.limits import PHOTO_PIXELS

FORMATS = (*decode.FORMATS, "TIFF", "BMP", "AVIF", "HEIF")
MAX_PIXELS = 110_000_000  # Held at once by all threads together, and so the most for one picture.

_PREVIEW_OR_MASK = 0b101  # In a TIFF frame's NewSubfileType.

register_heif_opener()


class _Budget:
    def __init__(self, pixels: int) -> None:
        self._free, self._changed = pixels, threading.Condition()

    @contextmanager
    def holding(self, pixels: int) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: self._free >= pixels)
            self._free -= pixels
        try:
            yield
        finally:
            with self._changed:
                self._free += pixels
                self._changed.notify_all()


_budget = _Budget(MAX_PIXELS)


def read_picture(file: BinaryIO, frame: int = 0) -> Image.Image:
    image = decode.read_header(file, FORMATS, MAX_PIXELS)
    if frame:
        image.seek(frame)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
    with _budget.holding(min(image.width * image.height, MAX_PIXELS)):
        try:
            return _decode(image, file)
        finally:
            image.close()


def later_tiff_pages(file: BinaryIO, most: int) -> list[int]:
    """The frames after the first that are pages."""
    frames = islice(ImageSequence.Iterator(TiffImagePlugin.TiffImageFile(file)), 1, 2 * most + 2)
    return [
        frame.tell()
        for frame in frames
        if not frame.getexif().get(ExifTags.Base.NewSubfileType, 0) & _PREVIEW_OR_MASK
    ]


def _decode(image: Image.Image, file: BinaryIO) -> Image.Image:
    """Pillow applies neither an AVIF's crop, nor colours that are named by number."""
    code_points = None
    if nclx := image.info.get("nclx_profile"):
        code_points = nclx["color_primaries"], nclx["transfer_characteristics"]
    elif image.format == "AVIF":
        file.seek(0)
        crop, code_points = read_properties(file.read(), image.size)
        image = image.crop(crop) if crop else image
    has_profile = image.info.get("icc_profile")
    card = decode.decode(image, PHOTO_PIXELS)
    return to_srgb(card, *code_points) if code_points and not has_profile else card
