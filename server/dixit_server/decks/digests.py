"""The SHA-256 of each picture, remembered so that a restart needn't read gigabytes again."""

import hashlib
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from dixit_protocol.folders import cache_folder, write_private
from dixit_protocol.framing import UNDECODABLE
from dixit_server.decks.files import PictureFile


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digests_of(folder: Path, pictures: list[PictureFile]) -> dict[Path, str]:
    """A picture that can no longer be read is left out."""
    memo = cache_folder() / "decks" / f"{_short_hash(os.fsencode(folder.resolve()))}.json"
    try:
        known = msgspec.json.decode(memo.read_bytes(), type=dict[str, str])
    except (OSError, *UNDECODABLE):
        known = {}

    digests, current = {}, {}
    next_report = time.monotonic() + 1
    for done, (path, _, status) in enumerate(pictures):
        # ctime too: tools that copy or edit photos often put the old mtime back.
        times = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} "
        version = _short_hash(times.encode() + os.fsencode(path.relative_to(folder)))
        with suppress(OSError):
            digests[path] = current[version] = known.get(version) or sha256_of(path)
        if time.monotonic() > next_report:
            print(f"Reading new pictures: {done} of {len(pictures)}", file=sys.stderr, flush=True)
            next_report = time.monotonic() + 2
    if current != known:
        with suppress(OSError):  # Only a cache.
            write_private(memo, msgspec.json.encode(current))
    return digests


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
