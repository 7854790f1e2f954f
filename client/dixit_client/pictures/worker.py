"""Encodes pictures on two threads, so that no key ever waits for one.

The queue and the cache belong to the event loop, so there is nothing to lock.
"""

import asyncio
import math
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import LRUCache

from dixit_client.pictures.jobs import Job, Patches
from dixit_client.pictures.terminal import Terminal

if TYPE_CHECKING:
    from dixit_client.pictures.encode import Encoder

CACHE_BYTES = 16 * 2**20
THUMBNAIL_PIXELS = 100_000


class Worker:
    """Calls `on_done` on the event loop after each job, with its error if it failed."""

    def __init__(
        self,
        terminal: Terminal,
        shapes: dict[Path, float],
        on_done: Callable[[Job, BaseException | None], None],
    ) -> None:
        self.results: LRUCache[Job, Patches] = LRUCache(CACHE_BYTES, _size_in_memory)
        self._shapes = shapes
        self._terminal = terminal
        self._on_done = on_done
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="pictures")
        # A thread keeps the memory that its largest picture needed, so the second gets small ones.
        self._thumbnail_thread = ThreadPoolExecutor(1, thread_name_prefix="thumbnails")
        self._queue: list[Job] = []
        self._tried_ahead: set[Job] = set()
        self._running: dict[Executor, Job] = {}
        self._closed = False

    @property
    def is_idle(self) -> bool:
        return not self._running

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
        for thread in (self._thread, self._thumbnail_thread):
            thread.shutdown(wait=False, cancel_futures=True)

    def _start_next(self) -> None:
        self._start_one(self._thread, list(self._queue))
        thumbnails = [job for job in self._queue if math.prod(job.pixels) <= THUMBNAIL_PIXELS]
        self._start_one(self._thumbnail_thread, thumbnails)

    def _start_one(self, thread: Executor, jobs: Sequence[Job]) -> None:
        for job in jobs:
            if thread in self._running or self._closed:
                return
            self._queue.remove(job)
            self._tried_ahead.add(job)
            if job not in self.results and job not in self._running.values():
                self._running[thread] = job
                future = asyncio.wrap_future(thread.submit(self._encode, job))
                future.add_done_callback(partial(self._finish, thread))

    def _finish(self, thread: Executor, future: asyncio.Future[Patches]) -> None:
        job = self._running.pop(thread)
        if future.cancelled():
            return
        error = future.exception()
        if error is None:
            self.results[job] = future.result()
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

        return Encoder(self._terminal, self._shapes)


def _size_in_memory(patches: Patches) -> int:
    size = sum(sys.getsizeof(patch) + sys.getsizeof(patch.text) for patch in patches)
    return min(size, CACHE_BYTES)  # The cache would refuse more, and the picture be lost.
