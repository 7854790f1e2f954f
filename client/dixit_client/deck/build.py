"""The steps of a build, in order. Whatever can refuse does so before anything is written."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from dixit_client.deck.cards import CardMaker
from dixit_client.deck.contact_sheet import contact_sheet
from dixit_client.deck.descriptions import Descriptions
from dixit_client.deck.destination import Destination
from dixit_client.deck.faults import CannotBuild
from dixit_client.deck.names import card_names
from dixit_client.deck.paths import CONTACT_SHEET, DESCRIPTIONS
from dixit_client.deck.sources import find_files
from dixit_client.pictures.decode import BrokenPicture

MAX_THREADS = 4  # Each may hold a whole 48-megapixel photo.


@dataclass
class Outcome:
    cards: dict[str, str] = field(default_factory=dict)  # Each card's name, and its source's.
    skipped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    leftovers: list[str] = field(default_factory=list)
    undescribed: int = 0


def build(source: Path, folder: Path) -> Outcome:
    outcome = Outcome()

    def skip(path: Path, reason: str) -> None:
        outcome.skipped[reason].append(path.relative_to(source).as_posix())

    try:
        files = list(find_files(source, skip, avoid=folder))
    except OSError as error:
        raise CannotBuild(f"Can't read the folder {source}: {error.strerror}.") from None
    destination = Destination(folder, source)
    Descriptions.read(folder / DESCRIPTIONS)  # A mistake in it shouldn't cost a whole build.
    inherited = Descriptions.read(source / DESCRIPTIONS)

    names = card_names(source, files)
    # Of two copies of a picture, the one that may already have a description stays the card.
    files.sort(key=lambda file: names[file] not in destination.earlier_files)
    digests = set()
    with closing(_convert(files)) as cards:
        for file, card in zip(files, cards, strict=True):
            if isinstance(card, BrokenPicture):
                skip(file, str(card))
            elif (digest := hashlib.sha256(card).digest()) in digests:
                skip(file, "same picture as another card")
            else:
                digests.add(digest)
                destination.write(names[file], card)
                outcome.cards[names[file]] = file.relative_to(source).as_posix()
    if not outcome.cards:
        return outcome

    made = sorted(outcome.cards)
    descriptions = Descriptions.read(folder / DESCRIPTIONS)  # It may have been edited meanwhile.
    texts = {name: descriptions.of(name) or inherited.of(outcome.cards[name]) for name in made}
    if (document := descriptions.document_with(texts)) is not None:
        destination.write(DESCRIPTIONS, document.encode())
    destination.write(CONTACT_SHEET, contact_sheet(folder, made))
    outcome.leftovers = destination.cards_other_than(made)
    outcome.undescribed = sum(not text for text in texts.values())
    return outcome


def _convert(files: list[Path]) -> Generator[bytes | BrokenPicture, None, None]:
    """Each file's card or fault, in order, behind a progress bar if there is a terminal."""
    threads = ThreadPoolExecutor(min(MAX_THREADS, os.cpu_count() or 1))
    try:
        cards = threads.map(CardMaker().make, files)
        yield from tqdm(cards, "Making cards", len(files), unit="file", leave=False, disable=None)
    finally:
        threads.shutdown(cancel_futures=True)
