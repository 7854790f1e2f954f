"""The bots of one process: they sit down together, play, and get up."""

import asyncio
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

from dixit_client import Code, ConnectionFailed, Event, Offline, Online, Refusal, State
from dixit_client.bot.console import report, warn
from dixit_client.bot.options import Options
from dixit_client.bot.player import Bot, Shared
from dixit_client.bot.seats import PATIENCE_SECONDS, Seat, SeatFinder

GOODBYE_SECONDS = 2.0
_ENDINGS: dict[str, str] = {
    Code.REMOVED: "{name} was removed from the table.",
    Code.REPLACED: "{name}'s seat has been taken over.",
    Code.TABLE_CLOSED: "{name}'s table has closed.",
    Code.BAD_TOKEN: "{name}'s seat is gone.",
}


class Group:
    def __init__(self, options: Options, shared: Shared) -> None:
        self._options, self._shared = options, shared
        self._seats: list[Seat] = []
        self._offline = False
        self._game_reported = 0

    async def run(self) -> None:
        """Return once every bot is done. Raises a Refusal or ConnectionFailed."""
        async with AsyncExitStack() as stack:
            try:
                await self._sit_down(SeatFinder(self._options, stack))
                await self._play()
            finally:
                idle = (seat for seat in self._seats if not seat.client.state.running)
                await asyncio.gather(*map(_leave, idle))

    async def _sit_down(self, finder: SeatFinder) -> None:
        count = self._options.count
        while len(self._seats) < count:
            try:
                seat = await finder.next_seat()
            except Refusal as refusal:
                if refusal.code != Code.TABLE_FULL or not self._seats:
                    raise
                warn(f"The table had room for only {len(self._seats)} of the {count} bots.")
                return
            self._seats.append(seat)
            where = f"table {seat.client.welcome.table} on {self._options.address}"
            who = f"A bot stands in for {seat.name}" if seat.borrowed else f"{seat.name} sits"
            report(f"{who} at {where}.")

    async def _play(self) -> None:
        options, seats = self._options, self._seats
        may_start = len(seats) == options.count and not options.guest and not options.seat_code
        shared = replace(self._shared, guest=options.guest, may_start=may_start)
        seats[0].client.subscribe(self._report_news)
        await asyncio.gather(*(self._stay(seat, shared) for seat in seats))

    async def _stay(self, seat: Seat, shared: Shared) -> None:
        try:
            await Bot(seat.client, shared).play()
        except Refusal as refusal:
            if refusal.code not in _ENDINGS:
                raise
            seat.forget()
            report(_ENDINGS[refusal.code].format(name=seat.name))
        except ConnectionFailed:
            away = f"{self._options.address} has been away for {PATIENCE_SECONDS // 60} minutes"
            raise ConnectionFailed(f"The server at {away}, so the bots gave up.") from None
        else:
            await _leave(seat)
            seat.client.close()

    def _report_news(self, event: Event) -> None:
        if isinstance(event, Offline | Online) and self._offline != isinstance(event, Offline):
            self._offline = not self._offline
            report("Lost the server. Trying again…" if self._offline else "The server is back.")
        if isinstance(event, State) and event.phase == "over" and event.game != self._game_reported:
            self._game_reported = event.game
            ranked = sorted(event.players, key=lambda player: -player.score)
            report(f"Game over: {', '.join(f'{each.name} {each.score}' for each in ranked)}.")


async def _leave(seat: Seat) -> None:
    if seat.borrowed or not seat.client.online:
        return
    with suppress(Refusal, ConnectionFailed, TimeoutError):
        await asyncio.wait_for(seat.client.leave(), GOODBYE_SECONDS)
        seat.forget()
        report(f"{seat.name} left the table.")
