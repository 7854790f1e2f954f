"""Making the server's decks from the built-in ones and from the `--deck` flags."""

import os
from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path

from dixit_common.deck_file import UNTRANSLATED
from dixit_common.deck_folder import SAME_PICTURE, Format, real_path
from dixit_protocol.messages import Card
from dixit_protocol.text import clean
from dixit_server.decks import cache
from dixit_server.decks.builtin import builtin_decks
from dixit_server.decks.deck import Deck, Picture
from dixit_server.decks.ids import Ids, card_ids, is_plain_picture
from dixit_server.decks.library import BUILTIN, Library
from dixit_server.decks.progress import Progress
from dixit_server.decks.report import Say, report
from dixit_server.decks.sources import Source
from dixit_server.decks.translations import Translations
from dixit_server.errors import CannotStart

MAX_DECK_NAME_LENGTH = 40


def load_library(
    flags: list[str],
    say: Say,
    *,
    originals: bool = False,
    no_save: bool = False,
    progress_file: Path | None = None,
) -> Library:
    decks = builtin_decks(may_write=not no_save)
    builtin, flagged = [*decks], [name for name in decks if name in flags]
    if in_use := flagged if flags else builtin:
        cards = sum(len(decks[name]) for name in in_use)
        say(
            f"Deck: {cards} built-in cards"
            + f" ({', '.join(in_use)})" * (in_use != [BUILTIN])
            + "."
        )

    # `Path.expanduser` raises for an unknown user.
    paths = dict.fromkeys(Path(os.path.expanduser(f)) for f in flags if f not in decks)  # noqa: PTH111
    sources = [Source(path, originals=originals) for path in paths]
    with cache.using([source.cache for source in sources]):
        for source in sources:
            source.read(Progress(progress_file), builtin)

    ids = card_ids(sources, [card for name in flagged for card in decks[name].cards])
    known = {card: each for deck in decks.values() for card, each in deck.pictures.items()}
    from_files = set(ids.values()) - known.keys()
    for source in sources:
        deck, name = _deck_of(source, ids, known), _free_name(source.path, decks)
        report(source, name, len(deck), say)
        if deck:
            decks[name] = deck
            flagged.append(name)
    if flags and not flagged:
        raise CannotStart(f"There are no pictures to play with in {', '.join(flags)}.")
    return Library(decks, flagged, known.values(), from_files & known.keys(), builtin)


def _deck_of(source: Source, ids: Ids, known: dict[str, Picture]) -> Deck:
    """Adds its cards to `known`."""
    pictures: dict[str, Picture] = {}
    for path, found in _pictures_in(source, ids):
        picture = known.setdefault(found.card.card, found)
        if picture.card.sha256 in pictures:
            source.skip(path, SAME_PICTURE)
        elif picture.content:
            pictures[picture.card.sha256] = picture
    return Deck(pictures.values())


def _pictures_in(source: Source, ids: Ids) -> Iterator[tuple[Path, Picture]]:
    texts, translations = source.texts.get(UNTRANSLATED, {}), Translations.of(source.texts)
    for file, entry in source.entries.items():
        for made in entry.cards:
            name = source.key_of(path := file / made.inside)
            media_type = str(entry.media_type if entry.as_it_is else Format.JPEG)
            text = clean(texts.get(name, ""))
            card = Card(
                ids[source, path], made.sha256, media_type, made.size, text, made.width, made.height
            )
            content = file if entry.as_it_is else source.cache.file_of(made)
            yield path, Picture(card, content, translations, name)
        # A saved game may hold a damaged picture. It waits for one that only wasn't prepared.
        if is_plain_picture(entry) and not (entry.cards or source.failure):
            text = clean(texts.get(source.key_of(file), ""))
            card = Card(ids[source, file], entry.sha256, str(entry.media_type), entry.size, text)
            yield file, Picture(card, None)


def _free_name(path: Path, taken: Container[str]) -> str:
    """The folder's own, without the path to it, which is none of the players' business."""
    path = real_path(path) if path.name in ("", "..") else path
    name = clean(path.name if path.is_dir() else path.stem)[:MAX_DECK_NAME_LENGTH] or "deck"
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in names if name not in taken)
