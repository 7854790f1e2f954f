"""The table's deck, and its pictures, fetched in the background: what is on screen comes first."""

import asyncio
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from dixit_client.sdk.client import Client
from dixit_client.sdk.distrust import flaw_of
from dixit_client.sdk.events import BadPicture, ConnectionFailed
from dixit_client.storage.picture_cache import PictureCache
from dixit_protocol.errors import Refusal
from dixit_protocol.folders import cache_folder
from dixit_protocol.messages import Card

PREFETCH_BYTES = 32 * 2**20  # A deck this small is fetched whole, so no card ever arrives late.


class Downloads:
    def __init__(self, client: Client, on_trouble: Callable[[str], None]) -> None:
        self.cards: dict[str, Card] = {}
        self._client, self._on_trouble = client, on_trouble
        self._cache = PictureCache(cache_folder() / "pictures")
        self._files: dict[str, Path | Exception] = {}
        self._wanted: Sequence[str] = ()
        self._spare: list[str] = []
        self._loaded = asyncio.Event()
        self._has_work = asyncio.Event()
        self._cleanup = ExitStack()

    async def load_deck(self) -> None:
        cards = await self._client.deck()
        self._files = {
            card: file
            for card, file in self._files.items()
            if isinstance(file, Path) and cards.get(card) == self.cards[card]
        }
        self.cards = cards
        is_small = sum(card.size for card in cards.values()) <= PREFETCH_BYTES
        self._spare = list(cards) if is_small else []
        self._loaded.set()
        self._has_work.set()

    def describe(self, card: str) -> str:
        known = self.cards.get(card)
        return (known and known.description) or "This card has no description."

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
        except (BadPicture, Refusal, ConnectionFailed, OSError) as error:
            self._files[card] = error
            why = getattr(error, "strerror", None) or str(error)
            self._on_trouble(f"A card can't be shown: {why.rstrip('.')}.")
            return None
        return file

    def close(self) -> None:
        with suppress(OSError):
            self._cleanup.close()

    async def _download(self, card_id: str) -> Path:
        card = self.cards.get(card_id)
        if card is None:
            raise BadPicture("it isn't in the server's deck")
        if flaw := flaw_of(card):
            raise BadPicture(flaw)
        if cached := await asyncio.to_thread(self._cache.find, card.sha256):
            return cached
        content = await self._client.picture(card)
        in_use = {self.cards[card].sha256 for card in self._wanted if card in self.cards}
        try:
            return await asyncio.to_thread(self._cache.add, card.sha256, content, in_use)
        except OSError:  # A home folder that is full or read-only shouldn't cost the pictures.
            spare = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="dixit-"))
            self._cache = PictureCache(Path(spare))
            return await asyncio.to_thread(self._cache.add, card.sha256, content, in_use)
