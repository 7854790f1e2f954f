"""A guest's photos, made fit to leave the device."""

from pathlib import Path

from dixit_client.deck.cards import CardMaker
from dixit_client.deck.sources import find_files
from dixit_client.pictures.decode import BrokenPicture


def photos_in(folder: Path) -> list[Path]:
    """The files that may be photos, subfolders included. A file stands for itself."""
    if folder.is_file():
        return [folder]
    return list(find_files(folder, lambda path, why: None, avoid=folder / ".none"))


def card_jpeg(path: Path) -> bytes:
    """Upright, at most PHOTO_PIXELS and MAX_PHOTO_BYTES, with no metadata. Raises BrokenPicture."""
    card = CardMaker().make(path)
    if isinstance(card, BrokenPicture):
        raise card
    return card
