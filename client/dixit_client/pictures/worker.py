"""Encodes pictures on a thread, one at a time, so that no key ever waits for one.

The queue and the cache belong to the event loop, so there is nothing to lock.
"""

import asyncio
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from dixit_client.pictures.jobs import Job, Patches
from dixit_client.pictures.lru import SizedCache
from dixit_client.pictures.terminal import Terminal

if TYPE_CHECKING:
    from dixit_client.pictures.encode import Encoder

CACHE_BYTES = 16 * 2**20


class Worker:
    """Calls `on_done` on the event loop after each job, with its error if it failed."""

    def __init__(
        self, terminal: Terminal, on_done: Callable[[Job, BaseException | None], None]
    ) -> None:
        self.results: SizedCache[Job, Patches] = SizedCache(CACHE_BYTES, _size_in_memory)
        self.shapes: dict[Path, float] = {}  # Only the thread writes to this.
        self._terminal = terminal
        self._on_done = on_done
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pictures")
        self._queue: list[Job] = []
        self._tried_ahead: set[Job] = set()
        self._running: Job | None = None
        self._closed = False

    @property
    def is_idle(self) -> bool:
        return self._running is None

    def warm_up(self) -> None:
        """Load the libraries now, so that the first card doesn't wait for them."""
        self._thread.submit(lambda: self._encoder)

    def want(self, now: Sequence[Job], ahead: Sequence[Job]) -> None:
        """Replace the queue. Work that is no longer wanted, as after a resize, is never started."""
        # Each job ahead gets one try, or more than fit in the cache would evict each other forever.
        self._tried_ahead.intersection_update(ahead)
        untried = (job for job in ahead if job not in self._tried_ahead)
        self._queue = [*now, *untried]
        self._start_next()

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _start_next(self) -> None:
        while self._queue and self.is_idle and not self._closed:
            job = self._queue.pop(0)
            self._tried_ahead.add(job)
            if job not in self.results:
                self._running = job
                future = asyncio.wrap_future(self._thread.submit(self._encode, job))
                future.add_done_callback(partial(self._finish, job))

    def _finish(self, job: Job, future: asyncio.Future[Patches]) -> None:
        self._running = None
        if future.cancelled():
            return
        error = future.exception()
        if error is None:
            self.results.put(job, future.result())
        if not self._closed:
            self._on_done(job, error)
            self._start_next()

    def _encode(self, job: Job) -> Patches:
        return self._encoder.encode(job)

    @cached_property
    def _encoder(self) -> "Encoder":
        # numpy would start a spinning thread for each core, to multiply matrices this small.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from dixit_client.pictures.encode import Encoder

        return Encoder(self._terminal, self.shapes)


def _size_in_memory(patches: Patches) -> int:
    return sum(sys.getsizeof(patch) + sys.getsizeof(patch.text) for patch in patches)
