"""Standard input as a program's tie to its parent, whose end closes it."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress


def take_input() -> int:
    """Move standard input to a descriptor of its own, on which a thread can safely wait.

    On Windows, loading a DLL such as numpy's hangs for as long as a thread reads descriptor 0.
    """
    taken = os.dup(0)
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    return taken


def when_input_ends(
    then: Callable[[], object], on_line: Callable[[str], object] = lambda line: None
) -> None:
    """Call `on_line` until then, and `then`, from another thread."""
    lines = os.fdopen(take_input(), encoding="utf-8", errors="replace")

    def wait() -> None:
        with suppress(OSError), lines:
            for line in lines:
                on_line(line)
        then()

    threading.Thread(target=wait, daemon=True).start()
