"""What was learnt and made of a deck's files, kept so that the next start needn't read them."""

import hashlib
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import msgspec

from dixit_common.deck_folder import real_path
from dixit_common.deck_jobs import Made, Skipped, sha256_of
from dixit_common.folders import cache_folder, write_private
from dixit_protocol.framing import UNDECODABLE
from dixit_protocol.messages import Card

INDEX = "index-2.json"  # A new number has every file examined again.
UNUSED_SECONDS = 30 * 24 * 3600


class Entry(msgspec.Struct, omit_defaults=True):
    """One file of a deck."""

    media_type: str = ""
    size: int = 0
    sha256: str = ""
    as_it_is: bool = False  # The file itself is sent, and `cards` has only that.
    has_metadata: bool = False
    is_named: bool = False  # As in `Job`.
    is_settled: bool = False  # Else the cards that it lacks are tried again.
    cards: list[Made] = []
    skipped: list[Skipped] = []


class Cache:
    """One source's folder in the cache. Whatever is lost from it is made again."""

    def __init__(self, source: Path, *, originals: bool) -> None:
        key = _short_hash(os.fsencode(real_path(source))) + "-originals" * originals
        self.folder = cache_folder() / "decks" / key
        self._current: dict[str, Entry] = {}
        try:
            index = (self.folder / INDEX).read_bytes()
            self._known = msgspec.json.decode(index, type=dict[str, Entry])
        except (OSError, *UNDECODABLE):
            self._known = {}

    def file_of(self, card: Made) -> Path:
        return self.folder / f"{card.sha256}.jpg"

    def get(self, version: str) -> Entry | None:
        """With only those of its cards that are still whole."""
        entry = self._known.get(version)
        if entry and not entry.as_it_is:
            whole = [card for card in entry.cards if sha256_of(self.file_of(card)) == card.sha256]
            entry.is_settled &= whole == entry.cards
            entry.cards = whole
        return entry

    def put(self, version: str, entry: Entry) -> None:
        self._current[version] = entry

    def save(self) -> None:
        """Keep only what was put, and mark the folder as in use."""
        with suppress(OSError):
            write_private(self.folder / INDEX, msgspec.json.encode(self._current))

    def files(self) -> set[Path]:
        cards = (card for entry in self._current.values() for card in entry.cards)
        return {self.folder / INDEX, *map(self.file_of, cards)}


def remembered(
    folder: Path, read: Callable[[Path], Iterable[Card]], *, may_write: bool
) -> list[Card]:
    """The cards of a flat folder, which is `read` again only if any file in it has changed."""
    versions = sorted(version_of_file(each.path, each.stat()) for each in os.scandir(folder))
    file = cache_folder() / "built-in" / _short_hash("".join(versions).encode())
    with suppress(OSError, *UNDECODABLE):
        return msgspec.json.decode(file.read_bytes(), type=list[Card])
    cards = list(read(folder))
    if may_write:
        with suppress(OSError):
            write_private(file, msgspec.json.encode(cards))
    return cards


@contextmanager
def using(caches: list[Cache]) -> Iterator[None]:
    """Afterwards, drop what is unused, unless another server is running and may need it.

    Each server holds a read lock until it ends. SQLite's is the one that every system has.
    """
    lock = None
    with suppress(OSError, sqlite3.Error):  # Then no card can be written there either.
        if caches:
            _share(lock := _lock_in(cache_folder()))
    yield
    if lock:
        with suppress(sqlite3.Error):
            lock.rollback()
            lock.executescript("PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE")
            _drop_all_but(caches)
        with suppress(sqlite3.Error):
            _share(lock)


@cache
def _lock_in(folder: Path) -> sqlite3.Connection:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sqlite3.connect(folder / "decks.lock")


def _share(lock: sqlite3.Connection) -> None:
    lock.rollback()
    lock.executescript("PRAGMA busy_timeout = 30000; BEGIN; SELECT * FROM sqlite_master")


def _drop_all_but(caches: list[Cache]) -> None:
    used = {file for each in caches for file in each.files()}
    unused = {file for each in caches for file in each.folder.glob("*")} - used
    for path in (*unused, *(cache_folder() / "decks").glob("*")):
        with suppress(OSError):
            if path in unused or time.time() - path.stat().st_mtime > UNUSED_SECONDS:
                remove_flat(path)


def version_of_file(name: str, status: os.stat_result) -> str:
    # ctime too: tools that copy or edit photos often put the old mtime back.
    times = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} "
    return _short_hash(times.encode() + os.fsencode(name))


def remove_flat(path: Path) -> None:
    """A file, or a folder of files. A link is never followed."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    for file in path.iterdir():
        file.unlink()
    path.rmdir()


def _short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
