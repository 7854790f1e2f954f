"""The questions that a table puts to its host. None is saved: each follows from who is here."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from dixit_protocol.events import Named
from dixit_protocol.framing import encode
from dixit_protocol.messages import SeatAnswer
from dixit_protocol.reasons import Why
from dixit_protocol.state import Choice, Decision
from dixit_server.clock import Clock, Countdown
from dixit_server.game import dealing
from dixit_server.game.model import Game
from dixit_server.game.offers import awaited
from dixit_server.tables.table import Table

MOST_ASKING = 12
LONGER_WAIT = 4  # Times the usual, once the host has chosen to wait.

Send = Callable[[bytes], None]


class _Ask(NamedTuple):
    decision: Decision
    send: Send


class Decisions:
    def __init__(self, clock: Clock, away_seconds: int) -> None:
        self._away_seconds = away_seconds
        self._countdown = Countdown(clock)
        self._overdue: set[str] = set()  # Waited for in vain, and not seen since.
        self._waited_for_step: int | None = None
        self._asks: dict[str, _Ask] = {}
        self._unheard: set[str] = set()
        self._is_quiet = True
        # From the date, so that a late yes can't land on another question after a restart.
        self._asks_made = int(clock.date() * 1000)

    def ask(self, send: Send, player: str | None, name: str, address: str | None) -> str:
        """For an absent player's seat, or for a new one. Returns the decision's id."""
        if len(self._asks) >= MOST_ASKING:
            raise Why.TOO_MANY_ASKING.refusal()
        self._asks_made += 1
        id, kind = f"ask-{self._asks_made}", "seat" if player else "newcomer"
        choices = [Choice("yes"), Choice("no")]
        self._asks[id] = _Ask(Decision(id, kind, player, name, choices, address), send)
        return id

    def withdraw(self, id: str) -> bool:
        """False if it has been answered."""
        return self._asks.pop(id, None) is not None

    def answer(self, id: str, token: str | None) -> None:
        self._asks.pop(id).send(encode(SeatAnswer(token)))

    def newly_unheard(self) -> list[str]:
        """While no person is here to decide: whose seats are asked for, each ask only once."""
        asks = [ask.decision for id, ask in self._asks.items() if id not in self._unheard]
        self._unheard = set(self._asks)
        return [ask.player for ask in asks if ask.player]

    def wait_longer(self, step: int) -> None:
        self._overdue.clear()
        self._waited_for_step = step

    def close(self) -> None:
        self._countdown.clear()
        for id in [*self._asks]:
            self.answer(id, None)

    def review(
        self, table: Table, connected: Collection[str], on_due: Callable[[], None]
    ) -> list[Decision]:
        """The questions of this moment. `on_due` is called when time alone has added one."""
        game = table.game
        is_everyone_here = len(connected) == len(table.seating.seats)
        if is_everyone_here and self._is_quiet and not (self._asks or (game and game.newcomers)):
            return []  # As after most moves.
        self._is_quiet = is_everyone_here
        decisions = []
        if self._asks:  # First, since a yes may end an absence.
            free = {seat.id for seat in table.seating.seats if seat.can_be_asked_for(connected)}
            for id, ask in [*self._asks.items()]:
                if ask.decision.player is None or ask.decision.player in free:
                    decisions.append(ask.decision)
                else:
                    self.answer(id, None)
        decisions += self._absences(table, connected, on_due)
        if game and game.newcomers:
            decisions += self._latecomers(table, game, connected)
        return decisions

    def _absences(
        self, table: Table, connected: Collection[str], on_due: Callable[[], None]
    ) -> list[Decision]:
        game, away = table.game, []
        if self._overdue:
            self._overdue.difference_update(connected)
        if game and game.in_play and len(connected) < len(table.seating.seats):
            away = [player.id for player in awaited(game)]
        if not away or any(player in connected for player in away):
            self._countdown.clear()
            return []
        if not self._overdue.issuperset(away):

            def ring() -> None:
                self._overdue.update(away)
                on_due()

            times = LONGER_WAIT if self._waited_for_step == table.step else 1
            self._countdown.follow(table.step, self._away_seconds * times, ring, running=True)
            return []
        self._countdown.clear()
        return [
            Decision(
                f"away-{table.step}-{seat.id}", "away", seat.id, seat.name,
                [Choice(action) for action in ("skip", "bot", "remove", "wait")
                 if action != "bot" or not seat.our_bot],
            )
            for seat in map(table.seating.seat, away)
        ]  # fmt: skip

    def _latecomers(self, table: Table, game: Game, connected: Collection[str]) -> list[Decision]:
        free = [s for s in table.seating.seats if game.player(s.id) and s.is_free(connected)]
        free.sort(key=lambda seat: not seat.owner_is_bot)
        choices = [*(Choice("pass_seat", Named(s.id, s.name)) for s in free), Choice("wait")]
        # A host who could only choose to wait is asked again once there is a seat to offer.
        with_seat, without = (f"{kind}-{table.games_started}" for kind in ("seat", "full"))
        occasion = with_seat if free else without
        return [
            Decision(f"{occasion}-{seat.id}", "no_room", seat.id, seat.name, choices)
            for seat in map(table.seating.seat, dealing.left_out(game))
            if not seat.is_free(connected)
            and seat.left_waiting not in (f"{occasion}-{seat.id}", f"{with_seat}-{seat.id}")
        ]
