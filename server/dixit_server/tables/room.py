"""A live table: who is connected to it, and how a change is saved and then told to them."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Protocol, TypeVar

import msgspec

from dixit_protocol.errors import Code, Refusal
from dixit_protocol.framing import encode
from dixit_protocol.messages import Said
from dixit_protocol.state import Result
from dixit_server.clock import Clock, Countdown
from dixit_server.decks.deck import Deck
from dixit_server.game.model import Outcome
from dixit_server.tables.saves import Saved, SaveFailed, Saves
from dixit_server.tables.table import Table
from dixit_server.tables.views import Views, result_of

CHAT_LINES_KEPT = 40  # The longest forty fit in one line of the wire.
IN_USE_SECONDS = 600

T = TypeVar("T")
log = logging.getLogger("dixit")
_snapshot = msgspec.json.Encoder().encode


class Viewer(Protocol):
    def send(self, line: bytes) -> None: ...
    def send_state(self, line: bytes) -> None: ...
    def dismiss(self, why: Refusal) -> None: ...


@dataclass(frozen=True)
class Shared:
    """What every room of a server shares."""

    deck: Deck
    clock: Clock
    saves: Saves | None
    seed: int | None


class Room:
    def __init__(self, saved: Saved, shared: Shared) -> None:
        self.table, self.history, self.active_at = saved
        self.players: dict[str, Viewer] = {}
        self.watchers: list[Viewer] = []
        self.chat: deque[Said] = deque(maxlen=CHAT_LINES_KEPT)
        self.random = SystemRandom() if shared.seed is None else Random(shared.seed)
        self._shared = shared
        self._saved = _snapshot(self.table)
        self._result = self._latest_result()
        self._countdown = Countdown(shared.clock)

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.players.values(), *self.watchers]

    @property
    def has_person(self) -> bool:
        return any(seat.id in self.players and not seat.bot for seat in self.table.seating.seats)

    def change(self, action: Callable[[Table], T]) -> T:
        """Change the table and save it. If either fails, the table is as it was.

        An action refuses before it changes anything. A failed save or a bug is undone from the last
        save: without saves, keeping a copy just for bugs would cost a seventh of every move.
        """
        games_started, was_running = self.table.games_started, self.table.running
        try:
            answer = action(self.table)
            self._save()
        except Exception as error:
            if self._shared.saves and _snapshot(self.table) != self._saved:
                self.table = msgspec.json.decode(self._saved, type=Table)
            if not isinstance(error, SaveFailed):
                raise
            self.log(f"couldn't save, so a change was refused: {error}")
            message = f"The server couldn't save that ({error}), so nothing changed."
            raise Refusal(Code.NOT_SAVED, message) from None
        if self.table.games_started != games_started:
            self.log(f"a game of {self.table.house.preset} began")
        elif was_running and not self.table.running:
            self.log("the game is over")
        return answer

    def publish(self) -> None:
        """Send everyone their own view of the table."""
        table = self.table
        if (limit := table.house.time_limit) and table.game and table.game.in_play:
            self._countdown.follow(table.step, limit, self._time_out, running=self.has_person)
        else:
            self._countdown.clear()
        deck_size = len(self._shared.deck.ids)
        views = Views(table, self.players, self._result, self._countdown.seconds_left, deck_size)
        for player_id, viewer in self.players.items():
            viewer.send_state(views.for_seat(player_id))
        if self.watchers:
            public = views.for_watcher()
            for watcher in self.watchers:
                watcher.send_state(public)

    def say(self, said: Said) -> None:
        self.chat.append(said)
        line = encode(said)
        for viewer in self.viewers:
            viewer.send(line)

    def result(self, index: int) -> Result:
        return result_of(msgspec.json.decode(self.history[index], type=Outcome))

    def mark_in_use(self) -> None:
        """Put off expiry, also past a restart, for a table whose people are making no move."""
        date, saves = self._shared.clock.date(), self._shared.saves
        if date - self.active_at >= IN_USE_SECONDS:
            self.active_at = date
            if saves and self.table.seating.seats:
                with suppress(SaveFailed):
                    saves.write(self.table.name, self._saved, date)

    def close(self) -> None:
        self._countdown.clear()
        for viewer in self.viewers:
            viewer.dismiss(Refusal(Code.TABLE_CLOSED, "This table was abandoned, and has closed."))

    def log(self, event: str) -> None:
        log.info("%s: %s", self.table.name, event)

    def _save(self) -> None:
        table, date = self.table, self._shared.clock.date()
        outcome = table.game.last_outcome if table.game else None
        history = None
        if (outcome.number if outcome else 0) != len(self.history):
            history = [*self.history, _snapshot(outcome)] if outcome else []
        if saves := self._shared.saves:
            snapshot = _snapshot(table)
            if snapshot == self._saved:
                return
            if history is None:
                saves.write(table.name, snapshot, date)
            else:
                saves.write_with_history(table.name, snapshot, date, history)
            self._saved = snapshot
        self.active_at = date
        if history is not None:
            self.history, self._result = history, self._latest_result()
            if outcome:
                self.log(f"round {outcome.number} scored")

    def _latest_result(self) -> msgspec.Raw | None:
        """Encoded once, since it is half of every state until the next round is scored."""
        outcome = self.table.game.last_outcome if self.table.game else None
        return msgspec.Raw(_snapshot(result_of(outcome))) if outcome else None

    def _time_out(self) -> None:
        try:
            self.change(lambda t: t.skip(None, "Time ran out for", self.players, self.random))
        except Refusal:
            self.log("time ran out, but the step gets another go")
        self.publish()
