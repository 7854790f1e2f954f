"""Doing one kind of work for every connection before the next kind: read, move, save, tell, write.

A reply and its state leave in one write. And under load the rules, SQLite and the kernel each run
for a stretch, which is cheaper than driving each other out of the CPU's caches at every move.
"""

import asyncio
import logging
from collections.abc import Iterator
from typing import Protocol

log = logging.getLogger("dixit")

Stages = Iterator[bool]
"""Work that yields True wherever it can stand still, so long as nothing else touches its table."""


class Member(Protocol):
    def take_turn(self) -> None: ...
    def flush(self) -> None: ...
    def abort(self) -> None: ...


class Batch:
    """Runs once the event loop has handed over all that is ready, and before it reads again."""

    def __init__(self) -> None:
        self._with_input: dict[Member, None] = {}  # A set that keeps its order.
        self._moves: list[tuple[object, Member, Stages]] = []
        self._with_output: list[Member] = []

    def answer_soon(self, member: Member) -> None:
        if not (self._with_input or self._with_output):
            asyncio.get_running_loop().call_soon(self._run)
        self._with_input[member] = None

    def move_soon(self, table: object, member: Member, stages: Stages) -> None:
        """Only from `take_turn`. The move is made before this member's next turn."""
        self._moves.append((table, member, stages))

    def flush_soon(self, member: Member) -> None:
        if not (self._with_output or self._with_input):
            asyncio.get_running_loop().call_soon(self._run)
        self._with_output.append(member)

    def _run(self) -> None:
        for member in self._with_input:
            try:
                member.take_turn()
            except Exception:
                _end_for_a_bug(member)
        while self._moves:
            _run_side_by_side(self._next_move_of_each_table())
        self._with_input, written, self._with_output = {}, self._with_output, []
        for member in written:
            member.flush()

    def _next_move_of_each_table(self) -> list[tuple[Member, Stages]]:
        waiting, self._moves = self._moves, []
        first: dict[object, tuple[Member, Stages]] = {}
        for table, member, stages in waiting:
            if table in first:
                self._moves.append((table, member, stages))
            else:
                first[table] = member, stages
        return [*first.values()]


def _run_side_by_side(moves: list[tuple[Member, Stages]]) -> None:
    has_more = True
    while has_more:
        has_more = False
        for member, stages in moves:
            try:
                has_more |= next(stages, False)
            except Exception:
                _end_for_a_bug(member)


def _end_for_a_bug(member: Member) -> None:
    log.exception("A bug in the server ended a connection")
    member.abort()
