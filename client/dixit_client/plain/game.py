"""The plain mode's loop: narrate what comes in, and carry out what is typed."""

import asyncio
import threading
from contextlib import suppress

from dixit_client.plain.commands import Commands, Misunderstood
from dixit_client.plain.narrator import Narrator
from dixit_client.questions import read_line
from dixit_client.visit import Visit


async def play_plain(visit: Visit) -> None:
    visit.on_trouble(print)
    await visit.learn_the_table()
    narrator = Narrator(visit)
    narrator.hear(visit.client.state)
    visit.client.subscribe(narrator.hear)
    visit.spawn(_obey(visit, Commands(visit, narrator)))
    await visit.client.wait_closed()


async def _obey(visit: Visit, commands: Commands) -> None:
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    threading.Thread(target=_listen, args=(loop, lines), daemon=True).start()
    while (line := await lines.get()) is not None:
        if visit.client.online:
            await _carry_out(visit, commands, line)
        else:  # Not awaited, so that the player can still look around, or quit.
            print("Not connected just now. A move is sent once the link is back.")
            visit.spawn(_carry_out(visit, commands, line))
    if visit.client.state.you:  # A watcher needs no input, and may be writing a log.
        visit.client.close()


async def _carry_out(visit: Visit, commands: Commands, line: str) -> None:
    try:
        await visit.attempt(commands.carry_out(line))
    except Misunderstood as error:
        print(error)


def _listen(loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[str | None]) -> None:
    line: str | None = ""
    with suppress(RuntimeError):  # The loop has closed.
        while line is not None:
            loop.call_soon_threadsafe(lines.put_nowait, line := read_line())
