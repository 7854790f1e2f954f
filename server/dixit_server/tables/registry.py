"""All the tables of a server: finding, opening, restoring and closing them."""

from contextlib import suppress

from dixit_protocol.errors import Code, Refusal
from dixit_protocol.text import name_key
from dixit_server.game.rules import HouseRules
from dixit_server.limits import Limits
from dixit_server.net.password import Password
from dixit_server.tables.room import Room, Shared
from dixit_server.tables.saves import Saved, SaveFailed
from dixit_server.tables.table import Table

SWEEP_SECONDS = 60


class Registry:
    def __init__(
        self,
        shared: Shared,
        limits: Limits,
        preset: str = "classic",
        password: str | None = None,
        addresses: list[str] | None = None,
    ) -> None:
        self.deck, self.clock = shared.deck, shared.clock
        self.limits = limits
        self.password = Password(password, shared.clock)
        self.addresses = addresses or []
        self.rooms: dict[str, Room] = {}
        self._shared = shared
        self._house = HouseRules(preset)
        for saved in shared.saves.load() if shared.saves else ():
            self._restore(saved)
        self._sweep()

    def find(self, name: str) -> Room | None:
        return self.rooms.get(name_key(name))

    def find_or_open(self, name: str) -> Room:
        if room := self.find(name):
            return room
        if len(self.rooms) >= self.limits.tables:
            self._make_space()
        return self._add(Saved(Table(name, self._house), [], self.clock.date()))

    def close_if_empty(self, room: Room) -> None:
        if not room.table.seating.seats and not room.watchers:
            self._close(room)

    def _add(self, saved: Saved) -> Room:
        room = self.rooms[name_key(saved.table.name)] = Room(saved, self._shared)
        return room

    def _restore(self, saved: Saved) -> None:
        room = self._add(saved)
        if self._has_expired(room):
            return
        # If this can't be saved, the game goes on with blanks for the missing cards.
        with suppress(Refusal):
            if missing := room.change(lambda table: table.match_deck(self.deck.cards)):
                room.log(
                    f"this deck lacks {missing} of the saved game's cards. The game is kept, "
                    "paused: restart with the --deck it had, or let its host end it"
                )
        room.log(
            f"restored, with {', '.join(s.name for s in room.table.seating.seats) or 'nobody'}"
        )

    def _make_space(self) -> None:
        """Close the stalest table that nobody is at and that has no game to lose."""
        unused = [r for r in self.rooms.values() if not r.viewers and not r.table.running]
        if not unused:
            message = f"This server is at its limit of {self.limits.tables} tables."
            raise Refusal(Code.SERVER_FULL, message)
        self._close(min(unused, key=lambda room: room.active_at))

    def _sweep(self) -> None:
        for room in list(self.rooms.values()):
            if room.has_person or room.watchers:
                room.mark_in_use()
            elif self._has_expired(room):
                room.log("abandoned, and closed")
                self._close(room)
        self.clock.call_later(SWEEP_SECONDS, self._sweep)

    def _has_expired(self, room: Room) -> bool:
        limits = self.limits
        hours = limits.idle_game_days * 24 if room.table.running else limits.idle_table_hours
        return self.clock.date() - room.active_at >= hours * 3600

    def _close(self, room: Room) -> None:
        del self.rooms[name_key(room.table.name)]
        room.close()
        if self._shared.saves:
            try:
                self._shared.saves.delete(room.table.name)
            except SaveFailed as error:
                room.log(f"closed, but still in the save file: {error}")
