"""One `--deck`: which of its files go out as they are, and the cards made of the others."""

import hashlib
import os
from collections import defaultdict
from pathlib import Path

from dixit_common import deck_file
from dixit_common.deck_folder import (
    CLUTTER,
    EMPTY,
    HEAD_BYTES,
    NOT_A_PICTURE,
    STRAY_PDF,
    Format,
    NoPicture,
    find_files,
    format_of,
    name_in,
    plainly_meant,
    unreadable,
)
from dixit_common.deck_jobs import Job, Made, Skipped
from dixit_protocol.limits import MAX_PICTURE_BYTES, PHOTO_PIXELS
from dixit_server.decks.cache import Cache, Entry, version_of_file
from dixit_server.decks.headers import READERS, read_header
from dixit_server.decks.preparing import prepare
from dixit_server.decks.progress import Progress
from dixit_server.errors import CannotStart

CARD_BYTES = 2 * 2**20  # With PHOTO_PIXELS on a side, the most that counts as card-sized.
SAVE_EVERY = 50  # Files, so that a server that is killed loses little work.
# Any other fault may pass, as a lack of memory does, and looks no different from damage.
LASTING = (CLUTTER, EMPTY, NOT_A_PICTURE, STRAY_PDF)
DOCUMENTS = (Format.PDF, Format.ZIP)
UNPREPARED = "not prepared, and may hold metadata or be in a format that clients can't show"


class Source:
    """After `read`, `entries` has each file that holds cards, in the order of the walk."""

    def __init__(self, path: Path, *, originals: bool) -> None:
        self.path, self.originals = path, originals
        try:  # Before any deck is read, since a mistake shouldn't cost the wait for the cards.
            self.texts = deck_file.read_all(path)  # By language.
        except deck_file.Mistake as mistake:
            raise CannotStart(str(mistake)) from None
        self.cache = Cache(path, originals=originals)
        self.entries: dict[Path, Entry] = {}
        self.skipped: defaultdict[str, list[str]] = defaultdict(list)
        self.failure: str | None = None  # Why some files weren't prepared.
        self._unprepared: dict[Path, Entry] = {}

    def read(self, progress: Progress, builtin_names: list[str]) -> None:
        try:
            files = list(find_files(self.path, self.skip))
        except OSError as error:
            problem = f"Can't read the deck {self.path}: {error.strerror}."
            if isinstance(error, FileNotFoundError):
                problem += f" The built-in ones are: {', '.join(builtin_names)}."
            raise CannotStart(problem) from None
        try:
            self._examine_all(files, progress)
            if self._unprepared:
                self._prepare(progress)
        finally:
            self.cache.save()
        for file, entry in self.entries.items():
            for each in entry.skipped:
                self.skip(file / each.inside, each.reason)
            for card in entry.cards:
                self._add_descriptions(self.key_of(file / card.inside), card.descriptions)

    def key_of(self, path: Path) -> str:
        return deck_file.path_key(name_in(self.path, path))

    def skip(self, path: Path, reason: str) -> None:
        self.skipped[reason].append(name_in(self.path, path))

    def _add_descriptions(self, key: str, by_language: dict[str, str]) -> None:
        """A zip's own fill the blanks."""
        for language, text in by_language.items():
            texts = self.texts.setdefault(language, {})
            texts[key] = texts.get(key) or text

    def _examine_all(self, files: list[Path], progress: Progress) -> None:
        described = [self.path / key for texts in self.texts.values() for key in texts]
        named = plainly_meant(files, [self.path, *described], is_deck=True)
        with progress.step("Reading pictures", delay=1) as show:
            for done, file in enumerate(files):
                show(done, len(files))
                try:
                    self._examine(file, file in named)
                except NoPicture as fault:
                    self.skip(file, str(fault))
                except OSError as error:
                    self.skip(file, unreadable(error))

    def _examine(self, file: Path, is_named: bool) -> None:
        version = version_of_file(name_in(self.path, file), file.stat())
        entry = self.cache.get(version)
        if not entry or (entry.media_type in DOCUMENTS and entry.is_named != is_named):
            entry = _entry_of(file, MAX_PICTURE_BYTES if self.originals else CARD_BYTES)
            entry.as_it_is = bool(entry.cards) and (self.originals or _is_card(entry))
            entry.is_named, entry.is_settled = is_named, entry.as_it_is
            entry.cards = entry.cards if entry.as_it_is else []
        if not entry.is_settled:
            self._unprepared[file] = entry
        self.entries[file] = entry
        self.cache.put(version, entry)

    def _prepare(self, progress: Progress) -> None:
        jobs = [
            Job(os.fsencode(file), is_named=entry.is_named, made={c.inside for c in entry.cards})
            for file, entry in self._unprepared.items()
        ]
        # A small copy of a photo needs no work, but can only be told from its thumbnail.
        jobs += [
            Job(os.fsencode(file), keep=True)
            for file, entry in self.entries.items()
            if entry.as_it_is and not (self.originals or entry.cards[0].thumbnail)
        ]
        with progress.step("Preparing cards") as show:
            self.failure = prepare(jobs, self.cache.folder, self._note, show)
        for file, entry in self._unprepared.items():
            if not entry.cards:
                self.entries[file] = _without_helper(file)

    def _note(self, job: Job, cards: list[Made], skipped: list[Skipped], sha256: str) -> None:
        file = Path(os.fsdecode(job.path))
        entry = self.entries[file]
        if job.keep:
            entry.cards[0].thumbnail = cards[0].thumbnail if cards else b""
            return
        entry.cards = sorted([*entry.cards, *cards], key=lambda card: card.inside.split("/"))
        entry.skipped, entry.sha256, entry.has_metadata = skipped, sha256, False
        entry.is_settled = bool(sha256) and all(each.reason in LASTING for each in skipped)
        del self._unprepared[file]
        if len(self._unprepared) % SAVE_EVERY == 0:
            self.cache.save()


def _entry_of(file: Path, most_bytes: int) -> Entry:
    """With the file itself as its card, if clients can show it and it has at most so many bytes."""
    with file.open("rb") as opened:
        head, size = opened.read(HEAD_BYTES), os.fstat(opened.fileno()).st_size
        kind: Format = format_of(file.name, head)
        if kind not in READERS or size > most_bytes:
            return Entry(kind, size)
        content = head + opened.read(most_bytes)
    header, sha256 = read_header(kind, content), hashlib.sha256(content).hexdigest()
    card = Made("", sha256, len(content), None, None)
    if header and not header.has_metadata:  # Metadata may turn it on its side.
        card.width, card.height = header.width, header.height
    return Entry(kind, len(content), sha256, has_metadata=card.width is None, cards=[card])


def _is_card(entry: Entry) -> bool:
    card = entry.cards[0]
    return not entry.has_metadata and max(card.width or 0, card.height or 0) <= PHOTO_PIXELS


def _without_helper(file: Path) -> Entry:
    """A large picture can still be played, so long as it discloses nothing."""
    try:
        entry = _entry_of(file, MAX_PICTURE_BYTES)
    except (NoPicture, OSError):
        entry = Entry()
    entry.as_it_is = bool(entry.cards) and not entry.has_metadata
    if not entry.as_it_is:
        entry.cards, entry.skipped = [], [Skipped("", UNPREPARED)]
    return entry
