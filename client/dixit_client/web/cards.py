"""Cards' pictures, fetched from the server and encoded for a screen.

What is kept never depends on what was asked for, or a quick answer would tell that a card is in
someone's hand. The server is asked every time, so that nothing outlives its file.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress

from dixit_client.web.pictures import GRID, Picture, Size, card_picture
from dixit_client.web.upstream import NoSuchPicture, Password, SharedLink, fetch_picture


class Cards:
    def __init__(self, link: SharedLink, password: Password, workers: Executor) -> None:
        self._link, self._password, self._workers = link, password, workers
        self._for_grid: dict[str, Picture] = {}

    async def get(self, sha256: str, size: Size | None) -> tuple[str, Picture]:
        """With the card's id. Raises NoSuchPicture, or OSError."""
        card, file = await fetch_picture(self._link, sha256, self._password.word)
        if size == GRID and sha256 in self._for_grid:
            return card, self._for_grid[sha256]
        loop = asyncio.get_running_loop()
        return card, await loop.run_in_executor(self._workers, card_picture, file, size)

    async def encode_ahead(self, digests: Sequence[str]) -> None:
        """After a deal every phone wants all of the game's cards at once."""
        for sha256 in digests:
            with suppress(NoSuchPicture, OSError):
                _, self._for_grid[sha256] = await self.get(sha256, GRID)
