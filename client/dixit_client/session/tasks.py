"""Work in the background, and telling the player when it fails."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from dixit_client.text.errors import explain
from dixit_protocol.errors import DixitError


class Tasks:
    def __init__(self, on_bug: Callable[[Exception], None]) -> None:
        self._on_bug = on_bug
        self._on_trouble: Callable[[str], None] | None = None
        self._untold: list[str] = []
        self._running: set[asyncio.Task[Any]] = set()

    def on_trouble(self, listener: Callable[[str], None]) -> None:
        """Who tells the player about refusals and faults, from now and from before."""
        self._on_trouble = listener
        while self._untold:
            listener(self._untold.pop(0))

    def complain(self, message: str) -> None:
        (self._on_trouble or self._untold.append)(message)

    async def attempt(self, work: Awaitable[object]) -> bool:
        """Whether it worked. If not, the player has been told why."""
        try:
            await work
        except DixitError as error:
            self.complain(explain(error))
            return False
        return True

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Attempt it in the background, until `close`."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finish)
        return task

    def close(self) -> None:
        self._on_trouble = None
        for task in self._running:
            task.cancel()

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, DixitError):
            self.complain(explain(error))
        elif isinstance(error, Exception):
            self._on_bug(error)
