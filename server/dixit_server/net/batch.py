"""Reading from every connection, then answering them all, then writing to them all.

A reply and its state leave in one write. And under load the rules and the kernel each run for a
stretch, which is cheaper than driving each other out of the CPU's caches at every move.
"""

import asyncio
import logging
from typing import Protocol

log = logging.getLogger("dixit")


class Member(Protocol):
    def take_turn(self) -> None: ...
    def flush(self) -> None: ...
    def abort(self) -> None: ...


class Batch:
    """Runs once the event loop has handed over all that is ready, and before it reads again."""

    def __init__(self) -> None:
        self._with_input: list[Member] = []
        self._with_output: list[Member] = []

    def answer_soon(self, member: Member) -> None:
        if not (self._with_input or self._with_output):
            asyncio.get_running_loop().call_soon(self._run)
        self._with_input.append(member)

    def flush_soon(self, member: Member) -> None:
        if not (self._with_output or self._with_input):
            asyncio.get_running_loop().call_soon(self._run)
        self._with_output.append(member)

    def _run(self) -> None:
        for member in self._with_input:
            try:
                member.take_turn()
            except Exception:
                log.exception("A bug in the server ended a connection")
                member.abort()
        self._with_input, written, self._with_output = [], self._with_output, []
        for member in written:
            member.flush()
