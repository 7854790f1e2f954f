"""One camera file becomes one card: a small sRGB JPEG, upright, with pixels and nothing else."""

import io
from pathlib import Path

from PIL import Image

from dixit_client.pictures.decode import FORMATS, BrokenPicture, open_picture

LONGEST_SIDE = 1200  # The most that the client decodes.
QUALITY = 88
NEEDS_HEIC = """HEIC, which needs an extra (in the project's folder: pip install ".[heic]")"""

_MORE_FORMATS = ("TIFF", "BMP", "AVIF", "HEIF")
# Most are TIFFs, of which Pillow would read only the tiny preview.
_RAW_SUFFIXES = {".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2", ".srw"}


class CardMaker:
    def __init__(self) -> None:
        self._reads_heic = _register_heic()
        Image.init()
        self._formats = [name for name in (*FORMATS, *_MORE_FORMATS) if name in Image.OPEN]

    def make(self, file: Path) -> bytes | BrokenPicture:
        if file.suffix.lower() in _RAW_SUFFIXES:
            return BrokenPicture("camera RAW, which has to be exported as JPEG first")
        try:
            picture = open_picture(file, LONGEST_SIDE, formats=self._formats)
        except BrokenPicture as fault:
            needs_heic = not self._reads_heic and _is_heic(file)
            return BrokenPicture(NEEDS_HEIC if needs_heic else str(fault))
        card = io.BytesIO()
        picture.save(card, "JPEG", quality=QUALITY, optimize=True)
        return card.getvalue()


def _register_heic() -> bool:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return False
    register_heif_opener()
    return True


def _is_heic(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(12)
    except OSError:
        return False
    return head[4:8] == b"ftyp" and head[8:11] in (b"hei", b"hev", b"mif", b"msf")
