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
        if not visit.client.online and line != "quit":
            print("Not connected just now, so that wasn't sent.")
            continue
        try:
            await visit.attempt(commands.carry_out(line))
        except Misunderstood as error:
            print(error)
    if visit.client.state.you:  # A watcher needs no input, and may be writing a log.
        visit.client.close()


def _listen(loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[str | None]) -> None:
    line: str | None = ""
    with suppress(RuntimeError):  # The loop has closed.
        while line is not None:
            loop.call_soon_threadsafe(lines.put_nowait, line := read_line())
