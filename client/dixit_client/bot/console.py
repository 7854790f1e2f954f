"""Lines for whoever started the bots, who may be long gone."""

import sys
from contextlib import suppress


def report(line: str) -> None:
    with suppress(OSError, ValueError):  # Bots outlive the client whose pipe they write to.
        print(line, flush=True)


def warn(line: str) -> None:
    with suppress(OSError, ValueError):
        print(f"dixit-bot: {line}", file=sys.stderr, flush=True)
