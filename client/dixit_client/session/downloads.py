"""The game's cards and their pictures, fetched in the background: what is on screen comes first."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from dixit_client.sdk.client import Client
from dixit_client.sdk.distrust import check_fetchable
from dixit_client.sdk.errors import BadPicture, Cause
from dixit_client.storage.picture_cache import PictureCache
from dixit_client.text.cards import description
from dixit_client.text.errors import explain
from dixit_client.text.language import _, current_language
from dixit_common.folders import cache_folder
from dixit_protocol.errors import DixitError, Refusal
from dixit_protocol.messages import Card, DeckInfo
from dixit_protocol.reasons import Why

PREFETCH_BYTES = 32 * 2**20  # A game this small is fetched whole, so no card ever arrives late.


class Downloads:
    def __init__(self, client: Client, on_trouble: Callable[[str], None]) -> None:
        self.cards: dict[str, Card] = {}
        self.known: dict[str, Card] = {}  # Also the extra ones, and those of earlier decks.
        self._client, self._on_trouble = client, on_trouble
        self._cache = PictureCache(cache_folder() / "pictures")
        self._passing: PictureCache | None = None  # For this session only.
        self._extra: dict[str, Card] = {}
        self._version: tuple[str, str] | None = None  # A `state.game_deck`, and a language.
        self._loading = asyncio.Lock()
        self._files: dict[str, Path | Exception] = {}
        self._wanted: Sequence[str] = ()
        self._spare: list[str] = []
        self._loaded = asyncio.Event()
        self._has_work = asyncio.Event()
        self._cleanup = ExitStack()

    async def load_deck(self) -> None:
        """The list of what this game can show. There is none in the lobby."""
        async with self._loading:
            state, cards = self._client.state, {}
            self._version = version = state.game_deck, current_language()
            try:
                if state.game_deck:
                    cards = await self._client.deck(game=state.game, language=version[1])
            except Refusal as refusal:
                if refusal.reason != Why.UNKNOWN_GAME:  # It ended unscored, or was cleared.
                    raise
            finally:
                if version == self._version:
                    self._loaded.set()
            self.cards = cards
            self._relist()
            lasting = [card for card in cards.values() if not _is_photo(card.card)]
            is_small = sum(card.size for card in lasting) <= PREFETCH_BYTES
            self._spare = [card.card for card in lasting if is_small and state.running]

    def is_outdated(self, game_deck: str) -> bool:
        """True once for each new version or language. Pictures then wait for `load_deck`."""
        version = game_deck, current_language()
        if self._version in (None, version):
            return False
        self._version = version
        self._loaded.clear()
        return True

    def set_covers(self, decks: list[DeckInfo]) -> None:
        self.known |= {cover_id(deck): deck.cover for deck in decks if deck.cover}

    async def wait_for_deck(self) -> None:
        await self._loaded.wait()

    def set_extra(self, cards: dict[str, Card]) -> None:
        """Those on screen that the deck doesn't list: an earlier game's, or photos to manage."""
        if cards != self._extra:
            self._extra = cards
            self._relist()

    def describe(self, card: str) -> str:
        if card not in self.known:
            return _("This picture isn't at the table now.")
        return description(self.known[card])

    def locate(self, card: str) -> Path | Exception | None:
        """The picture's file, why there will be none, or None while it is on its way."""
        return self._files.get(card)

    def want(self, cards: Sequence[str]) -> None:
        """Fetch these next, in this order."""
        for card in set(cards).difference(self._wanted):
            if isinstance(file := self._files.get(card), Path) and not file.exists():
                del self._files[card]  # The cache has dropped it since.
        self._wanted = cards
        if any(card not in self._files for card in cards):
            self._has_work.set()

    async def keep_fetching(self, on_arrival: Callable[[], None]) -> None:
        await self._loaded.wait()
        while True:
            self._has_work.clear()
            while missing := [c for c in (*self._wanted, *self._spare) if c not in self._files]:
                await self.fetch(missing[0])
                if missing[0] in self._wanted:
                    on_arrival()
            await self._has_work.wait()

    async def fetch(self, card: str) -> Path | None:
        await self._loaded.wait()
        try:
            file = self._files[card] = await self._download(card)
        except (DixitError, OSError) as error:
            self._files[card] = error
            has_gone = getattr(error, "reason", "") in (Cause.NOT_IN_DECK, Why.UNKNOWN_PICTURE)
            if not (has_gone and (_is_photo(card) or card not in self._wanted)):
                self._on_trouble(
                    _("A card can't be shown: {why}.", why=explain(error).rstrip(".。"))
                )
            return None
        if card not in self.known:  # It was dropped on its way here.
            self._discard(card)
        return file

    def close(self) -> None:
        with suppress(OSError):
            self._cleanup.close()

    def _relist(self) -> None:
        """A past round may show an earlier deck's cards. A photo goes once it isn't listed."""
        before = self.known
        self.known = {key: card for key, card in before.items() if not _is_photo(key)}
        self.known |= self.cards | self._extra
        for key, file in [*self._files.items()]:
            old, new = before.get(key), self.known.get(key)
            if isinstance(file, Exception) or not (old and new and old.sha256 == new.sha256):
                self._discard(key)
        for key in filter(_is_photo, self.known.keys() - before.keys()):
            self._cache.remove(self.known[key].sha256)  # Earlier releases kept photos there.
        self._has_work.set()

    def _discard(self, card: str) -> None:
        file = self._files.pop(card, None)
        if self._passing and _is_photo(card) and isinstance(file, Path):
            self._passing.remove(file.name)

    async def _download(self, key: str) -> Path:
        card = self.known.get(key)
        if card is None:
            raise BadPicture.because(Cause.NOT_IN_DECK)
        check_fetchable(card)
        if not _is_photo(key) and (file := await asyncio.to_thread(self._cache.find, card.sha256)):
            return file
        content = await self._client.picture(card)
        in_use = {self.known[each].sha256 for each in self._wanted if each in self.known}
        if not _is_photo(key):
            with suppress(OSError):  # A home folder that is full shouldn't cost the pictures.
                return await asyncio.to_thread(self._cache.add, card.sha256, content, in_use)
        if self._passing is None:
            folder = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="dixit-"))
            self._passing = PictureCache(Path(folder))
        # Not on a thread, which could outlast `close` and leave the photo behind.
        return self._passing.add(card.sha256, content, in_use)


def cover_id(deck: DeckInfo) -> str:
    return f"cover of {deck.name}"


def _is_photo(card: str) -> bool:
    """A guest's. It may be dropped while we are away, so it is never kept beyond the session."""
    return card.startswith("photo-")
