"""The server's decks by name, and the mixtures of them that tables play with."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from dixit_protocol.messages import Card, DeckInfo, Decks
from dixit_protocol.reasons import Why
from dixit_protocol.text import excerpt
from dixit_server.decks.deck import Deck, Picture

BUILTIN = "builtin"
MIXTURES_KEPT = 32


class Library:
    """`flagged` are the decks that `--deck` names. `retired` cards are in no deck.

    The ids that are `from_files` go by a file's name, and so may come to mean another picture.
    """

    def __init__(
        self,
        decks: Mapping[str, Deck],
        flagged: Sequence[str],
        retired: Iterable[Picture] = (),
        from_files: Iterable[str] = (),
        builtin: Iterable[str] = (),
    ) -> None:
        self.decks, self.flagged, self.builtin = decks, tuple(flagged), tuple(builtin)
        self._from_files = frozenset(from_files)
        # Every card that a saved game may hold.
        self.pictures = {picture.card.card: picture for picture in retired}
        for deck in decks.values():
            self.pictures |= deck.pictures
        self.mixture = lru_cache(MIXTURES_KEPT)(self._mixture)

    def describe(self, language: str | None, *, with_own_covers: bool) -> Decks:
        """A folder of the owner's may be private, so its cover isn't for everyone."""
        infos = []
        for name, deck in self.decks.items():
            cover = (
                next(iter(deck.cards), None) if with_own_covers or name in self.builtin else None
            )
            infos.append(
                DeckInfo(
                    name, len(deck), deck.undescribed, cover and self.in_language(cover, language)
                )
            )
        return Decks(infos)

    def check(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.decks:
                raise Why.UNKNOWN_DECK.refusal(deck=excerpt(name))

    def resolve(self, chosen: tuple[str, ...] | None, usual: tuple[str, ...]) -> tuple[str, ...]:
        """Those of a table's decks that this server has. Else the flags', or its `usual` ones."""
        known = tuple(name for name in chosen or () if name in self.decks)
        return known if known or chosen == () else self.flagged or usual or self.builtin

    def decks_holding(self, cards: Collection[str]) -> tuple[str, ...]:
        decks = self.decks.items()
        return tuple(name for name, deck in decks if not deck.pictures.keys().isdisjoint(cards))

    def find(self, sha256: str) -> Picture | None:
        found = (deck.by_sha256.get(sha256) for deck in self.decks.values())
        return next(filter(None, found), None)

    def usual_digests(self) -> list[str]:
        """Of the cards that a new table plays with."""
        return [sha256 for name in self.resolve(None, ()) for sha256 in self.decks[name].by_sha256]

    def digests(self, cards: Iterable[str]) -> dict[str, str]:
        """Of those cards for which the id isn't enough."""
        own = sorted(self._from_files.intersection(cards))
        return {card: self.pictures[card].card.sha256 for card in own}

    def in_language(self, card: Card, language: str | None) -> Card:
        """With its description in the nearest language that its deck has."""
        picture = self.pictures.get(card.card)
        if not (language and picture and picture.translations):
            return card
        text = picture.translations.text(picture.name, language)
        return replace(card, description=text) if text else card

    def _mixture(self, names: frozenset[str]) -> Deck:
        decks = [deck for name, deck in self.decks.items() if name in names]
        if len(decks) == 1:
            return decks[0]
        return Deck(picture for deck in decks for picture in deck.pictures.values())
