"""The decks in `cards/`. They were made for the game, so they need no preparing."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from dixit_common import deck_file
from dixit_common.deck_file import UNTRANSLATED, path_key
from dixit_common.deck_folder import find_files, format_of
from dixit_protocol.messages import Card
from dixit_protocol.text import clean
from dixit_server.decks.cache import remembered
from dixit_server.decks.deck import Deck, Picture
from dixit_server.decks.headers import read_header
from dixit_server.decks.ids import builtin_id
from dixit_server.decks.library import BUILTIN
from dixit_server.decks.translations import Translations
from dixit_server.errors import CannotStart

CARDS = Path(__file__).parent.parent / "cards"


def builtin_decks(*, may_write: bool = False) -> dict[str, Deck]:
    """Each folder, by its name. `builtin` comes first, so that it keeps its ids."""
    folders = sorted(CARDS.glob("*/"), key=lambda folder: (folder.name != BUILTIN, folder.name))
    cards = {folder: remembered(folder, _read_cards, may_write=may_write) for folder in folders}
    taken: set[str] = set()
    return {folder.name: Deck(_pictures_of(cards[folder], folder, taken)) for folder in folders}


def _pictures_of(cards: list[Card], folder: Path, taken: set[str]) -> Iterator[Picture]:
    translations = Translations.in_folder(folder)
    for card in cards:
        file = folder / card.card
        taken.add(card_id := builtin_id(file, taken))
        yield Picture(replace(card, card=card_id), file, translations, path_key(file.name))


def _read_cards(folder: Path) -> Iterator[Card]:
    """With their files' names for ids."""
    described = folder / deck_file.name_for(UNTRANSLATED)
    texts = deck_file.read(described)[1] if described.exists() else {}
    for file in find_files(folder, lambda path, reason: None):
        content = file.read_bytes()
        kind = format_of(file.name, content)
        if not (header := read_header(kind, content)):
            raise CannotStart(f"The built-in card {file} is damaged. Install dixit-lan again.")
        sha256, text = hashlib.sha256(content).hexdigest(), texts.get(path_key(file.name), "")
        yield Card(file.name, sha256, kind.value, len(content), clean(text), *header[:2])
