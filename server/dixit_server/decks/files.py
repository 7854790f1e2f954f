"""Finding the pictures in a folder that also holds whatever else people keep there."""

import os
import stat
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from dixit_protocol.limits import MAX_PICTURE_BYTES

HEIC = "HEIC, which clients can't show"
TOO_LARGE = f"over the limit of {MAX_PICTURE_BYTES // 2**20} MB"
_SYSTEM_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "@eadir"}
_NOT_CARDS = {"deck.toml", "contact-sheet.jpg"}  # What `dixit-deck build` puts beside its cards.

Skip = Callable[[Path, str], None]


class PictureFile(NamedTuple):
    path: Path
    media_type: str
    status: os.stat_result


def find_pictures(root: Path, skip: Skip) -> Iterator[PictureFile]:
    """In the same order on every run. `skip` hears of everything else, with the reason."""
    root.stat()  # An OSError for a link to itself, where `resolve` has a RuntimeError.
    visited = {root.resolve()}

    def walk(folder: Path) -> Iterator[PictureFile]:
        # Links come last, so that a picture is known by its real path.
        for path in sorted(folder.iterdir(), key=lambda path: (path.is_symlink(), path.name)):
            if folder == root and path.name in _NOT_CARDS:
                continue
            try:
                if path.name.startswith(".") or path.name.lower() in _SYSTEM_NAMES:
                    skip(path, "hidden or system file")
                elif not stat.S_ISDIR((status := path.stat()).st_mode):
                    yield from _as_picture(path, status, skip)
                elif (real := path.resolve()) in visited or root.resolve().is_relative_to(real):
                    skip(path, "link to a folder that is already included")
                else:
                    visited.add(real)
                    yield from walk(path)
            except OSError as error:
                skip(path, f"can't be read ({error.strerror})")

    return walk(root)


def _as_picture(path: Path, status: os.stat_result, skip: Skip) -> Iterator[PictureFile]:
    if not stat.S_ISREG(status.st_mode):
        return skip(path, "not a file")
    with path.open("rb") as file:
        head = file.read(12)
    if not head:
        skip(path, "empty")
    elif head[4:8] == b"ftyp" and head[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        skip(path, HEIC)
    elif (media_type := _media_type(head)) is None:
        skip(path, "not a JPEG, PNG, WebP or GIF picture")
    elif status.st_size > MAX_PICTURE_BYTES:
        skip(path, TOO_LARGE)
    else:
        yield PictureFile(path, media_type, status)
    return None


def _media_type(head: bytes) -> str | None:
    """By content, since names lie."""
    if head.startswith(b"\xff\xd8\xff"):
        return "image/jpeg"
    if head.startswith(b"\x89PNG\r\n\x1a\n"):
        return "image/png"
    if head.startswith(b"RIFF") and head[8:] == b"WEBP":
        return "image/webp"
    if head.startswith((b"GIF87a", b"GIF89a")):
        return "image/gif"
    return None
