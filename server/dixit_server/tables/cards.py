"""A table's cards: its decks, its photos, and whatever else its latest game holds."""

from collections.abc import Iterator
from itertools import chain

from dixit_protocol.messages import Card
from dixit_server.decks.albums import Album
from dixit_server.decks.deck import Picture, version_of
from dixit_server.decks.library import Library
from dixit_server.tables.table import Table


class TableCards:
    """As they are at one moment. The decks' part is shared, so its size costs nothing here."""

    def __init__(self, table: Table, library: Library, album: Album) -> None:
        self.source = source_of(table, album)
        self.in_game = _cards_in_game(table)
        self.decks = library.resolve(table.house.decks)
        if table.running and table.house.decks is None:
            # The server may have been started again with other flags.
            flagged = library.mixture(frozenset(self.decks)).pictures
            if library.decks_holding(self.in_game.difference(flagged)):
                self.decks = library.decks_holding(self.in_game)
        self._mixture = mixture = library.mixture(frozenset(self.decks))

        allowed = [photo.card for photo in album.photos] if table.house.photos else []
        photos = [card for card in allowed if card.sha256 not in mixture.by_sha256]
        self.photos = [card.card for card in photos]
        self._extras = {card: album.pictures[card] for card in self.photos}
        for card in sorted(card for card in self.in_game if card not in mixture.pictures):
            if picture := album.pictures.get(card) or library.pictures.get(card):
                self._extras[card] = picture

        self.dealable = len(mixture) + len(photos)
        self.undescribed = mixture.undescribed + sum(not card.description for card in photos)
        self.version = version_of((each.card for each in self._extras.values()), mixture.version)

    def __len__(self) -> int:
        return len(self._mixture) + len(self._extras)

    def __iter__(self) -> Iterator[Card]:
        return chain(self._mixture.cards, (picture.card for picture in self._extras.values()))

    def __contains__(self, card: object) -> bool:
        return card in self._mixture.pictures or card in self._extras

    def picture(self, card: str) -> Picture | None:
        return self._mixture.pictures.get(card) or self._extras.get(card)

    def to_deal(self) -> list[str]:
        return [*self._mixture.pictures, *self.photos]


def source_of(table: Table, album: Album) -> tuple[object, ...]:
    """All that a table's cards follow from. No move changes it, but the last of a game."""
    house = table.house
    return house.decks, house.photos, album.revision, table.games_started, table.running


def _cards_in_game(table: Table) -> frozenset[str]:
    """Once it is over, the pile has no part in what anyone sees."""
    if table.game is None:
        return frozenset()
    return frozenset(table.game.cards()).difference(() if table.running else table.game.pile)
