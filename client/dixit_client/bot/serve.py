"""`dixit-bot --serve`: all of one server's bots, in the seats that it names on standard input."""

import asyncio
from collections.abc import AsyncIterator

import msgspec
from msgspec import Struct

from dixit_client import Code, Refusal, connect
from dixit_client.bot.console import describe, warn
from dixit_client.bot.options import Options
from dixit_client.bot.player import Bot, Shared
from dixit_protocol.framing import UNDECODABLE

RETRY_SECONDS = 2.0
SEAT_IS_GONE = (Code.REMOVED, Code.REPLACED, Code.TABLE_CLOSED, Code.BAD_TOKEN)


class Order(Struct, frozen=True):
    """One line of input: a seat to play."""

    table: str
    token: str


async def serve(options: Options, shared: Shared, lines: AsyncIterator[bytes]) -> None:
    """Return at the end of input. The seats stay, for the server to name again."""
    playing: dict[Order, asyncio.Task[None]] = {}
    async for line in lines:
        try:
            order = msgspec.json.decode(line, type=Order)
        except UNDECODABLE as error:
            warn(f"A line of input doesn't name a seat ({error}).")
            continue
        playing = {order: task for order, task in playing.items() if not task.done()}
        if order not in playing:  # A second connection would push out the first.
            playing[order] = asyncio.create_task(_keep_seat(order, options, shared))
    for task in playing.values():
        task.cancel()


async def _keep_seat(order: Order, options: Options, shared: Shared) -> None:
    """Play until the seat is no longer ours. After any other failure, sit down again."""
    reported = set()
    while True:
        try:
            async with connect(
                options.address, table=order.table, token=order.token,
                password=options.password, bot=True,
            ) as client:  # fmt: skip
                await Bot(client, shared).play()
        except Exception as error:
            if isinstance(error, Refusal) and error.code in SEAT_IS_GONE:
                return
            if (why := describe(error)) not in reported:
                reported.add(why)
                warn(f"A bot at table {order.table} will try again: {why}")
        await asyncio.sleep(RETRY_SECONDS)
