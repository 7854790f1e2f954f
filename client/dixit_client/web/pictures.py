"""One cache of pictures for everyone, and a fair share of the work of filling it."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from dixit_client.text.qr import qr_code
from dixit_client.web.limits import Limits
from dixit_client.web.originals import NoSuchPicture, Originals
from dixit_client.web.visitors import Visitor

MAX_WIDTH = 2000
MAX_ORIGINAL_BYTES = 2 * 1024 * 1024  # A larger file is served as if at MAX_WIDTH.
WEBP_QUALITY = 75
WORKERS = 2
_ENTRY_BYTES = 1024  # What the cache spends on a picture besides its content.
_SIGNATURES = {
    b"\xff\xd8\xff": "image/jpeg",
    b"\x89PNG": "image/png",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}


class Picture(NamedTuple):
    content: bytes
    media_type: str


class Pictures:
    def __init__(self, originals: Originals, limits: Limits) -> None:
        self._originals = originals
        self._cache: LRUCache[object, Picture] = LRUCache(
            limits.cache_megabytes * 1024 * 1024,
            lambda picture: len(picture.content) + _ENTRY_BYTES,
        )
        self._making: dict[object, asyncio.Future[Picture]] = {}
        self._workers = ThreadPoolExecutor(WORKERS)

    async def card(self, sha256: str, width: int | None, visitor: Visitor) -> Picture:
        """Without a width, the file as it is. Raises NoSuchPicture, or OSError."""
        width = width and min(width, MAX_WIDTH)
        return await self._get((sha256, width), partial(self._card, sha256, width), visitor)

    async def qr(self, text: str, visitor: Visitor) -> Picture:
        return await self._get(text, partial(self._off_the_loop, partial(_qr_svg, text)), visitor)

    def close(self) -> None:
        for making in self._making.values():
            making.cancel()
        self._workers.shutdown(wait=False, cancel_futures=True)
        self._originals.close()

    async def _get(
        self, key: object, make: Callable[[], Awaitable[Picture]], visitor: Visitor
    ) -> Picture:
        if key not in self._cache and key not in self._making:
            # Each address has only a few jobs in the queue, so nobody waits behind its backlog.
            async with visitor.picture_turns:
                await visitor.pictures.turn()
                if key not in self._cache and key not in self._making:
                    self._making[key] = asyncio.ensure_future(make())
                    self._making[key].add_done_callback(partial(self._keep, key))
                    return await self._finished(key)
        return self._cache.get(key) or await self._finished(key)

    async def _finished(self, key: object) -> Picture:
        return await asyncio.shield(self._making[key])  # Others may be waiting for it too.

    def _keep(self, key: object, making: asyncio.Future[Picture]) -> None:
        del self._making[key]
        if not making.cancelled() and not making.exception():
            picture = making.result()
            if self._cache.getsizeof(picture) <= self._cache.maxsize:
                self._cache[key] = picture

    async def _card(self, sha256: str, width: int | None) -> Picture:
        file = await self._originals.fetch(sha256)
        if width is None and len(file) <= MAX_ORIGINAL_BYTES:
            for signature, media_type in _SIGNATURES.items():
                if file.startswith(signature):
                    return Picture(file, media_type)
        return await self._off_the_loop(partial(_webp, file, width or MAX_WIDTH))

    async def _off_the_loop(self, work: Callable[[], Picture]) -> Picture:
        return await asyncio.get_running_loop().run_in_executor(self._workers, work)


def _webp(file: bytes, width: int) -> Picture:
    # Here, so that the gateway starts without waiting for Pillow.
    from PIL.Image import Resampling

    from dixit_client.pictures.decode import BrokenPicture, decode, explaining_faults, read_header

    try:
        with explaining_faults():
            image = decode(read_header(io.BytesIO(file)), min(3 * width, MAX_WIDTH))
    except BrokenPicture as error:
        raise NoSuchPicture from error
    if image.width > width:
        height = max(1, round(image.height * width / image.width))
        image = image.resize((width, height), Resampling.LANCZOS)
    content = io.BytesIO()
    image.save(content, "WEBP", quality=WEBP_QUALITY, method=2)
    return Picture(content.getvalue(), "image/webp")


def _qr_svg(text: str) -> Picture:
    content = io.BytesIO()
    qr_code(text).save(content, "svg", border=4, light="white", omitsize=True, xmldecl=False)
    return Picture(content.getvalue(), "image/svg+xml")
