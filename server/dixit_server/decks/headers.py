"""What a picture's file holds besides pixels, from the layout of its parts. Nothing is decoded."""

import re
import struct
from typing import NamedTuple

from dixit_common.deck_folder import Format

MOST_JPEG_SEGMENTS = 500  # A progressive JPEG has a few dozen.

_NEXT_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # The others occur within a scan.
_FRAMES = (0xC0, 0xC1, 0xC2)  # The kinds that every browser can show.
_TABLES = (0xC4, 0xDB, 0xDD)
_SCAN, _END = 0xDA, 0xD9
_PNG_CHUNKS = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT"
_WEBP_CHUNKS = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP", b"ANIM", b"ANMF")


class Header(NamedTuple):
    width: int
    height: int
    has_metadata: bool  # Any part that isn't known to be about pixels, or bytes after the end.


def read_header(kind: Format, content: bytes) -> Header | None:
    """None unless the file is whole."""
    try:
        header = READERS[kind](content)
    except (IndexError, struct.error):
        return None
    return header if header and header.width and header.height else None


def _jpeg(content: bytes) -> Header | None:
    if not content.startswith(b"\xff\xd8"):
        return None
    at, width, height, has_metadata, has_scan = 2, 0, 0, False, False
    for _ in range(MOST_JPEG_SEGMENTS):
        if content[at] != 0xFF:
            return None
        marker = content[at + 1]
        if marker == _END:
            return (
                Header(width, height, has_metadata or at + 2 < len(content)) if has_scan else None
            )
        if marker == 0xFF:  # Padding.
            at += 1
            continue
        start, at = at + 4, at + 2 + int.from_bytes(content[at + 2 : at + 4])
        if marker == _SCAN:
            found = _NEXT_MARKER.search(content, at)
            at, has_scan = found.start() if found else len(content), True
        elif marker in _FRAMES and not width:
            height, width = struct.unpack_from(">HH", content, start + 1)
        elif marker >= 0xE0:
            has_metadata |= not _is_about_pixels(marker, content[start:at])
        elif marker not in _TABLES:
            return None
    return None


def _is_about_pixels(marker: int, body: bytes) -> bool:
    """A JFIF header without a preview, a colour profile, or Adobe's note of the colour model."""
    return (
        (marker == 0xE0 and body.startswith(b"JFIF\0") and len(body) == 14)
        or (marker == 0xE2 and body.startswith(b"ICC_PROFILE\0"))
        or (marker == 0xEE and body.startswith(b"Adobe") and len(body) == 12)
    )


def _png(content: bytes) -> Header:
    at, kind, kinds = 8, b"", set()
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, at)
        kinds.add(kind)
        at += 12 + length
    width, height = struct.unpack_from(">II", content, 16)
    return Header(width, height, at < len(content) or not kinds.issubset(_PNG_CHUNKS.split()))


def _webp(content: bytes) -> Header | None:
    at, kinds = 12, set()
    while at < len(content):
        kind, length = struct.unpack_from("<4sI", content, at)
        kinds.add(kind)
        at += 8 + length + length % 2
    if content[12:16] == b"VP8X":
        width, height = (1 + int.from_bytes(content[at : at + 3], "little") for at in (24, 27))
    elif content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        width, height = 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", content, 26))
    is_whole = at == len(content) == 8 + int.from_bytes(content[4:8], "little")
    return Header(width, height, not kinds.issubset(_WEBP_CHUNKS)) if is_whole else None


def _gif(content: bytes) -> Header:
    width, height, flags = struct.unpack_from("<HHB", content, 6)
    at, has_metadata = 13 + _palette_bytes(flags), False
    while content[at] != ord(";"):
        if content[at] == ord(","):  # A frame.
            at += 11 + _palette_bytes(content[at + 9])
        else:  # Only a frame's timing and the number of loops are about pixels.
            has_metadata |= not content.startswith((b"!\xf9", b"!\xff\x0bNETSCAPE2.0"), at)
            at += 2
        while content[at]:
            at += 1 + content[at]
        at += 1
    return Header(width, height, has_metadata or at + 1 < len(content))


def _palette_bytes(flags: int) -> int:
    return 6 << (flags & 7) if flags & 0x80 else 0


# The formats that clients can show.
READERS = {Format.JPEG: _jpeg, Format.PNG: _png, Format.WEBP: _webp, Format.GIF: _gif}
