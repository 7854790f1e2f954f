"""Making one deck from the `--deck` flags, and saying what went into it."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import msgspec

from dixit_protocol.deck_file import path_key
from dixit_protocol.messages import Card
from dixit_protocol.text import clean
from dixit_server.decks import files
from dixit_server.decks.deck import Deck
from dixit_server.decks.descriptions import read_descriptions
from dixit_server.decks.digests import digests_of, sha256_of
from dixit_server.errors import CannotStart

BUILTIN = "builtin"
BUILTIN_FOLDER = Path(__file__).parent.parent / "cards"
LARGE_BYTES = 2 * 1024 * 1024
NAMES_LISTED = 5

Say = Callable[[str], None]


def load_deck(sources: list[str], say: Say) -> Deck:
    deck = Deck()
    # Ours come first, so that a copy of one in a folder is seen to be a copy.
    for source in sorted(dict.fromkeys(sources or [BUILTIN]), key=lambda name: name != BUILTIN):
        if source == BUILTIN:
            _add_builtin(deck, say)
        else:
            _add_folder(deck, Path(os.path.expanduser(source)), say)  # noqa: PTH111 (never raises)
    if not deck.ids:
        raise CannotStart(f"There are no JPEG, PNG, WebP or GIF pictures in {', '.join(sources)}.")
    return deck


def _add_builtin(deck: Deck, say: Say) -> None:
    manifest = (BUILTIN_FOLDER / "manifest.json").read_bytes()
    descriptions = msgspec.json.decode(manifest, type=dict[str, str])
    for card_id, description in descriptions.items():
        path = BUILTIN_FOLDER / f"{card_id}.jpg"
        deck.add(
            Card(card_id, sha256_of(path), "image/jpeg", path.stat().st_size, description), path
        )
    say(f"Deck: {len(descriptions)} built-in cards.")


def _add_folder(deck: Deck, folder: Path, say: Say) -> None:
    skipped: defaultdict[str, list[str]] = defaultdict(list)

    def skip(path: Path, why: str) -> None:
        skipped[why].append(path.relative_to(folder).as_posix())

    try:
        pictures = list(files.find_pictures(folder, skip))
    except OSError as error:
        raise CannotStart(f"Can't read the deck folder {folder}: {error.strerror}.") from None
    descriptions = read_descriptions(folder / "deck.toml")
    digests = digests_of(folder, pictures)
    seen = {card.sha256 for card in deck.cards.values()}
    before = len(deck.ids)
    for path, media_type, status in pictures:
        name = path_key(path.relative_to(folder).as_posix())
        description = descriptions.pop(name, "")
        if path not in digests:
            skip(path, "can't be read")
        elif digests[path] in seen:
            skip(path, "same picture as another card")
        else:
            seen.add(digests[path])
            card = Card(
                _card_id(name, deck), digests[path], media_type, status.st_size, description
            )
            deck.add(card, path)

    count = len(deck.ids) - before
    say(f"Deck: {count} card{'s' * (count != 1)} in {folder}.")
    for why, names in skipped.items():
        say(f"  Skipped {len(names)}, {why}: {_some(names)}")
    if descriptions:
        say(f"  {folder / 'deck.toml'} describes no picture with: {_some(list(descriptions))}")
    large = any(picture.status.st_size > LARGE_BYTES for picture in pictures)
    if large or files.HEIC in skipped or files.TOO_LARGE in skipped:
        say(f'  To make quick cards of HEIC or large files: dixit-deck build "{folder}" cards')


def _card_id(name: str, deck: Deck) -> str:
    """From the path alone, so that it outlasts a restart, an edit or a move of the folder."""
    card_id = hashlib.sha256(os.fsencode(name)).hexdigest()[:12]
    return _card_id(name + "/", deck) if card_id in deck.cards else card_id


def _some(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_LISTED} more" if len(names) > NAMES_LISTED else ""
    return clean(", ".join(names[:NAMES_LISTED])) + more
