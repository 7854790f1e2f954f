"""Time, behind one seam so that tests can move it."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """For durations: never jumps."""
        return time.monotonic()

    def date(self) -> float:
        """For saving: means the same after a restart."""
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, callback)


class Countdown:
    """A table's time limit. It starts afresh for each step, and keeps its place while stopped."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timing: tuple[int, int] | None = None
        self._left = 0.0
        self._started_at = 0.0
        self._alarm: Alarm | None = None

    def follow(self, step: int, limit: int, on_zero: Callable[[], None], *, running: bool) -> None:
        """Only the alarm holds `on_zero`, so a closed table is freed without the collector."""
        if (step, limit) != self._timing:
            self.clear()
            self._timing, self._left = (step, limit), limit
        if running and not self._alarm:
            self._started_at = self._clock.now()
            self._alarm = self._clock.call_later(self._left, lambda: self._ring(on_zero))
        elif not running and self._alarm:
            self._left -= self._clock.now() - self._started_at
            self._stop()

    def clear(self) -> None:
        self._stop()
        self._timing = None

    @property
    def seconds_left(self) -> int | None:
        if not self._alarm:
            return None
        return max(0, math.ceil(self._left - (self._clock.now() - self._started_at)))

    def _stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _ring(self, on_zero: Callable[[], None]) -> None:
        self.clear()
        on_zero()
