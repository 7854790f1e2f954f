"""One table, its scored rounds and its archive, kept in step with the save file."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from dixit_protocol.events import Kind
from dixit_protocol.requests import Move
from dixit_protocol.state import Result
from dixit_server.clock import Clock
from dixit_server.game.model import Outcome
from dixit_server.tables.saves import Saved, SaveFailed, Saves
from dixit_server.tables.summaries import result_of
from dixit_server.tables.table import Table

IN_USE_SECONDS = 600

T = TypeVar("T")
_encode = msgspec.json.Encoder().encode
_outcome = msgspec.json.Decoder(Outcome).decode
_GAP = msgspec.Raw(b"\0")  # JSON never holds this byte.


class Store:
    def __init__(self, saved: Saved, saves: Saves | None, clock: Clock) -> None:
        self.table, self.history, self.active_at, self.archive = saved
        self._saves, self._clock = saves, clock
        self._saved = _encode(self.table)
        self._around_the_round: list[bytes] = []  # The last save, without `game.round`.
        self.latest_result = self._latest_result()
        if self.archive.lacks_game_of(self.table):  # Release 0.1 kept no archive.
            self.archive = self.archive.with_game_of(self.table, [*map(_outcome, self.history)])
        self._saved_archive = saved.archive

    def change(self, action: Callable[[Table], T]) -> T:
        """Nobody may see the table, or change it again, until `save` has returned."""
        self._around_the_round = []
        try:
            return action(self.table)
        except Exception:
            self._undo()
            raise

    def move(self, player: str, move: Move, random: Random) -> None:
        """A `change`. One that stays within its step alters only the round."""
        around, step = self._around_the_round, self.table.step
        self.change(lambda table: table.move(player, move, random))
        if self.table.step == step:
            self._around_the_round = around

    def save(self, *, is_use: bool) -> None:
        """Keep the last change, or undo it. Only one that `is_use` puts off the table's expiry."""
        try:
            self._save(self._clock.date() if is_use else self.active_at)
        except Exception:
            self._undo()
            raise

    def result(self, index: int) -> Result:
        return result_of(_outcome(self.history[index]))

    def mark_in_use(self) -> None:
        """Put off expiry, also past a restart, for a table whose people are making no move."""
        if (date := self._clock.date()) - self.active_at >= IN_USE_SECONDS:
            self.active_at = date
            if self._saves and self.table.seating.seats:
                with suppress(SaveFailed):
                    self._saves.write(self.table.name, self._saved, date)

    def _undo(self) -> None:
        """An action refuses before it changes anything, so this is for a failed save or a bug.

        Without saves, keeping a copy just for bugs would cost a seventh of every move.
        """
        self._around_the_round = []
        if self._saves and _encode(self.table) != self._saved:
            self.table = msgspec.json.decode(self._saved, type=Table)

    def _save(self, date: float) -> None:
        table, history, archive = self.table, self.history, self.archive
        if game := table.game:
            if game.rounds_scored != len(history):
                history = [*history, _encode(game.last_outcome)] if game.last_outcome else []
            if game.phase == "over" and archive.lacks_game_of(table):
                table.record(Kind.GAME_OVER, *(p for p in game.players if p.id in game.winners))
                archive = archive.with_game_of(table, [*map(_outcome, history)])
        is_scored = history is not self.history
        if self._saves:
            if (snapshot := self._snapshot()) == self._saved:
                return
            unsaved = None if archive is self._saved_archive else archive
            if is_scored or unsaved:
                rounds = history if is_scored else None
                self._saves.write_together(table.name, snapshot, date, rounds, unsaved)
            else:
                self._saves.write(table.name, snapshot, date)
            self._saved, self._saved_archive = snapshot, archive
        self.history, self.archive, self.active_at = history, archive, date
        if is_scored:
            self.latest_result = self._latest_result()

    def _snapshot(self) -> bytes:
        table, game = self.table, self.table.game
        if game is None:
            return _encode(table)
        if not self._around_the_round:
            with_gap = replace(table, game=replace(game, round=_GAP))
            self._around_the_round = _encode(with_gap).split(bytes(_GAP))
        return _encode(game.round).join(self._around_the_round)

    def _latest_result(self) -> msgspec.Raw | None:
        """Encoded once, since it is half of every state until the next round is scored."""
        outcome = self.table.game.last_outcome if self.table.game else None
        return msgspec.Raw(_encode(result_of(outcome))) if outcome else None
