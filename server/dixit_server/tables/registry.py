"""All the tables of a server: finding, opening, restoring and closing them."""

from contextlib import suppress
from itertools import count

from dixit_protocol.errors import Refusal
from dixit_protocol.limits import MAX_NAME_LENGTH, MAX_SEATS
from dixit_protocol.messages import TableInfo
from dixit_protocol.reasons import Why
from dixit_protocol.text import name_key
from dixit_server.game.house import HouseRules
from dixit_server.tables.room import Room, Shared
from dixit_server.tables.saves import Saved, SaveFailed
from dixit_server.tables.summaries import phase_of
from dixit_server.tables.table import Table

SWEEP_SECONDS = 60


class Registry:
    def __init__(self, shared: Shared, preset: str = "classic") -> None:
        self.clock, self.limits = shared.clock, shared.limits
        self.rooms: dict[str, Room] = {}
        self.shared = shared
        self._house = HouseRules(preset)
        for saved in shared.saves.load() if shared.saves else ():
            self._restore(saved)
        shared.albums.keep_only([room.table.name for room in self.rooms.values()])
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

    def describe(self, room: Room, *, names: bool = True) -> TableInfo:
        table, seats = room.table, room.table.seating.seats
        info = TableInfo(table.name, phase_of(table), table.house.preset, len(seats))
        info.closed = table.house.closed
        info.instead = self._fresh_name(table.name) if self._is_no_use(room) else None
        if names:
            info.present = [s.name for s in seats if s.id in room.players and not s.has_stand_in]
            info.absent = [s.name for s in seats if s.can_be_asked_for(room.players)]
        return info

    def _add(self, saved: Saved) -> Room:
        room = self.rooms[name_key(saved.table.name)] = Room(saved, self.shared)
        return room

    def _restore(self, saved: Saved) -> None:
        room = self._add(saved)
        if self._has_expired(room):
            return
        # If this can't be saved, the game goes on with blanks for the missing cards.
        with suppress(Refusal):
            if missing := room.change(lambda table: table.match_deck(room.cards), is_use=False):
                room.log(
                    f"this deck lacks {missing} of the saved game's cards. The game is kept, "
                    "paused: restart with the --deck it had, or let its host end it"
                )
        if not self._is_abandoned(room):
            room.call_bots()
        room.log(
            f"restored, with {', '.join(s.name for s in room.table.seating.seats) or 'nobody'}"
        )

    def _make_space(self) -> None:
        """Abandoned games have a limit of their own, so that they never lock out a new table."""
        rooms = sorted(self.rooms.values(), key=lambda room: room.store.active_at)
        kept = [room for room in rooms if room.table.running and self._is_abandoned(room)]
        if len(kept) > self.limits.abandoned_games:
            kept[0].log("abandoned, and closed to make space")
            self._close(kept.pop(0))
        if len(self.rooms) - len(kept) < self.limits.tables:
            return None
        for room in rooms:
            has_others = any(not room.table.seating.seat(id).our_bot for id in room.players)
            if not (has_others or room.watchers or room.table.running):
                return self._close(room)
        raise Why.TOO_MANY_TABLES.refusal(most=self.limits.tables)

    def _fresh_name(self, name: str) -> str:
        """The same for every newcomer, so that they meet."""
        names = (f"{name[: MAX_NAME_LENGTH - 1 - len(str(n))]} {n}" for n in count(2))
        return next(n for n in names if not ((room := self.find(n)) and self._is_no_use(room)))

    def _is_no_use(self, room: Room) -> bool:
        """To a newcomer: nobody would play with them, or let them in."""
        table = room.table
        is_shut = table.house.closed or len(table.seating.seats) >= MAX_SEATS
        return (table.running or is_shut) and self._is_abandoned(room)

    def _is_abandoned(self, room: Room) -> bool:
        return not room.has_person and self._idle_hours(room) >= self.limits.abandoned_hours

    def _has_expired(self, room: Room) -> bool:
        limits = self.limits
        hours = limits.idle_game_days * 24 if room.table.running else limits.idle_table_hours
        return self._idle_hours(room) >= hours

    def _idle_hours(self, room: Room) -> float:
        return (self.clock.date() - room.store.active_at) / 3600

    def _sweep(self) -> None:
        for room in list(self.rooms.values()):
            if room.has_person or (room.watchers and not room.table.running):
                room.store.mark_in_use()
            elif self._has_expired(room) and not room.watchers:
                room.log("abandoned, and closed")
                self._close(room)
        self.shared.bots.stop_if_idle(room.table for room in self.rooms.values())
        self.clock.call_later(SWEEP_SECONDS, self._sweep)

    def _close(self, room: Room) -> None:
        del self.rooms[name_key(room.table.name)]
        room.close()
        if self.shared.saves:
            try:
                self.shared.saves.delete(room.table.name)
            except SaveFailed as error:
                room.log(f"closed, but still in the save file: {error}")
