"""A progress bar on a terminal, and elsewhere a line now and then."""

import sys
import time

BAR_WIDTH = 30
REDRAW_SECONDS = 0.1
LINE_SECONDS = 2


class Progress:
    """Silent until `delay` seconds have passed."""

    def __init__(self, label: str, delay: float = 0) -> None:
        self._label, self._due = label, time.monotonic() + delay
        self._is_terminal, self._drawn = sys.stderr.isatty(), 0

    def show(self, done: int, total: int) -> None:
        if (now := time.monotonic()) < self._due or not total:
            return
        self._due = now + (REDRAW_SECONDS if self._is_terminal else LINE_SECONDS)
        done = min(done, total)
        bar = "#" * (BAR_WIDTH * done // total)
        line = f"{self._label} [{bar:.<{BAR_WIDTH}}] {done}/{total}"
        self._drawn = len(line) * self._is_terminal
        print(line, end="\r" if self._is_terminal else "\n", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._drawn:
            print(" " * self._drawn, end="\r", file=sys.stderr, flush=True)
