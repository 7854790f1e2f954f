"""A live table: who is connected to it, and how a change is made and then told to them."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom
from typing import Protocol, TypeVar

from dixit_protocol.errors import Refusal
from dixit_protocol.events import Kind
from dixit_protocol.framing import encode
from dixit_protocol.messages import Said
from dixit_protocol.reasons import Why
from dixit_protocol.state import Decision
from dixit_server.clock import Clock, Countdown
from dixit_server.decks.albums import Albums
from dixit_server.decks.library import Library
from dixit_server.limits import Limits
from dixit_server.tables import roster
from dixit_server.tables.bots import Bots
from dixit_server.tables.cards import TableCards, source_of
from dixit_server.tables.decisions import Decisions
from dixit_server.tables.saves import Saved, SaveFailed, Saves
from dixit_server.tables.seating import Seat, digest_of
from dixit_server.tables.store import Store
from dixit_server.tables.table import Table
from dixit_server.tables.views import WATCHERS_END, Views

CHAT_LINES_KEPT = 40  # The longest forty fit in one line of the wire.
RESULT_SECONDS = 10  # Added to the next storyteller's time limit, since they watch the result too.

T = TypeVar("T")
log = logging.getLogger("dixit")


class Viewer(Protocol):
    def send(self, line: bytes) -> None: ...
    def send_state(self, start: bytes, ending: bytes) -> None: ...
    def dismiss(self, why: Refusal) -> None:
        """End the connection, which detaches it."""

    def learn_the_cards(self) -> None:
        """Make the client ask for the deck again, if it lacks some of the game's cards."""


@dataclass(frozen=True)
class Shared:
    """What every room of a server uses."""

    library: Library
    albums: Albums
    clock: Clock
    saves: Saves | None
    seed: int | None
    bots: Bots
    limits: Limits


class Room:
    def __init__(self, saved: Saved, shared: Shared) -> None:
        self.store = Store(saved, shared.saves, shared.clock)
        self.players: dict[str, Viewer] = {}
        self.watchers: list[Viewer] = []
        self.chat: deque[Said] = deque(maxlen=CHAT_LINES_KEPT)
        self.decisions = Decisions(shared.clock, shared.limits.away_seconds)
        self._console_codes: dict[str, str] = {}  # By player id.
        self.random = SystemRandom() if shared.seed is None else Random(shared.seed)
        self.shared = shared
        self.album = shared.albums.open(self.table.name)
        self._cards = TableCards(self.table, shared.library, self.album)
        self._countdown = Countdown(shared.clock)
        self._step_after_result: int | None = None
        self._views: Views | None = None

    @property
    def table(self) -> Table:
        return self.store.table

    @property
    def cards(self) -> TableCards:
        if self._cards.source != source_of(self.table, self.album):
            self._cards = TableCards(self.table, self.shared.library, self.album)
        return self._cards

    @property
    def host(self) -> str | None:
        return self.table.seating.acting_host(self.players)

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.players.values(), *self.watchers]

    @property
    def has_person(self) -> bool:
        return any(seat.id in self.players and not seat.bot for seat in self.table.seating.seats)

    def attach(self, viewer: Viewer, player: str | None) -> None:
        """To a seat, in place of whoever had it, or as a watcher."""
        if player is None:
            if len(self.watchers) >= (most := self.shared.limits.watchers):
                raise Why.TOO_MANY_WATCHERS.refusal(most=most)
            self.watchers.append(viewer)
            return
        if older := self.players.get(player):
            older.dismiss(Why.REPLACED.refusal())
        self.players[player] = viewer

    def detach(self, viewer: Viewer, player: str | None) -> None:
        if player is None:
            self.watchers.remove(viewer)
        else:
            del self.players[player]

    def change(self, action: Callable[[Table], T], *, is_use: bool = True) -> T:
        """Change the table and save it, or raise a Refusal and leave it as it was."""
        games = self.table.games_started
        answer = self.store.change(action)
        self.save(is_use=is_use)
        if self.table.games_started != games:
            self.log(f"a game of {self.table.house.preset} began")
        return answer

    def save(self, *, is_use: bool = True) -> None:
        """Keep the store's last change, or raise a Refusal and undo it."""
        store = self.store
        history, archive = store.history, store.archive
        try:
            store.save(is_use=is_use)
        except SaveFailed as error:
            self._views = None  # They point into the table that was undone.
            self.log(f"couldn't save, so a change was refused: {error}")
            raise Why.SAVE_FAILED.refusal(detail=str(error)) from None
        if len(store.history) > len(history):
            self._step_after_result = store.table.step_without_pauses
            self.log(f"round {len(store.history)} scored")
        if store.archive is not archive:
            self.log("the game is over")

    def publish(self) -> None:
        """Send everyone their own view of the table. Whoever has lost their seat is told that."""
        for player in self.players.keys() - {seat.id for seat in self.table.seating.seats}:
            self.players[player].dismiss(Why.REMOVED.refusal())
        self._send_states(self._new_views())
        if not self.has_person:
            for player in self.decisions.newly_unheard():
                with suppress(Refusal):
                    self._show_code_on_console(self.table.seating.seat(player))

    def publish_deal(self) -> None:
        for viewer in self.viewers:
            viewer.learn_the_cards()
        self.publish()

    def publish_move(self, mover: str) -> None:
        """As `publish`, when nothing but this player's move has happened since."""
        game, views = self.store.table.game, self._views
        if views and game and views.step == game.step and (player := game.player(mover)):
            views.follow_move(game, player)
        else:
            views = self._new_views()
        self._send_states(views)

    def call_bots(self) -> None:
        """After a restart. Only digests of tokens are saved, so our bots need new ones."""
        bots, name = self.shared.bots, self.table.name
        for id in [s.id for s in self.table.seating.seats if s.our_bot]:
            if not bots.plays(name, id):
                with suppress(Refusal):  # The next to join brings another try.
                    renew = partial(roster.renew_bot, player_id=id)
                    bots.play(name, id, self.change(renew, is_use=False))

    def open_decisions(self) -> list[Decision]:
        return self.decisions.review(self.store.table, self.players, self.publish)

    def say(self, player: str | None, name: str, text: str, doubt: str | None) -> None:
        # Numbered from the date, since chat isn't saved and must still rise past a restart.
        seq = self.chat[-1].seq + 1 if self.chat else int(self.shared.clock.date() * 1000)
        self.chat.append(Said(player, name, text, seq, doubt))
        line = encode(self.chat[-1])
        for viewer in self.viewers:
            viewer.send(line)

    def close(self) -> None:
        self._countdown.clear()
        self.decisions.close()
        self.album.remove_all()
        for viewer in self.viewers:
            viewer.dismiss(Why.ABANDONED.refusal())

    def log(self, event: str) -> None:
        log.info("%s: %s", self.table.name, event)

    def _show_code_on_console(self, seat: Seat) -> None:
        """The same code again if it still works, so that asking can't spoil it for someone else."""
        code = self._console_codes.get(seat.id)
        if not (code and digest_of(code) == seat.code):
            code = self._console_codes[seat.id] = self.change(lambda _: seat.offer(), is_use=False)
        self.log(
            f"someone asks for {seat.name}'s seat. If it is theirs, give them this code: {code}"
        )

    def _new_views(self) -> Views:
        store = self.store
        views = Views(store.table, store.archive, store.latest_result, self.cards, self.players)
        self._views = views
        return views

    def _send_states(self, views: Views) -> None:
        start, endings = views.lines(self._follow_the_clock(), self.open_decisions())
        for player_id, viewer in self.players.items():
            viewer.send_state(start, endings[player_id])
        for watcher in self.watchers:
            watcher.send_state(start, WATCHERS_END)

    def _follow_the_clock(self) -> int | None:
        """The seconds left. The time limit keeps its place in a pause, and while nobody is here."""
        table = self.store.table
        game, limit = table.game, table.house.time_limit
        if not (limit and game and (game.in_play or game.pause)):
            self._countdown.clear()
            return None
        if (step := table.step_without_pauses) == self._step_after_result:
            limit += RESULT_SECONDS
        running = game.in_play and self.has_person
        self._countdown.follow(step, limit, self._time_out, running=running)
        return self._countdown.seconds_left

    def _time_out(self) -> None:
        try:
            self.change(lambda table: table.skip(None, Kind.TIMED_OUT, self.players, self.random))
        except Refusal:
            self.log("time ran out, but the step gets another go")
        self.publish()
