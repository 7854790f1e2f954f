"""The plain mode's loop: narrate what comes in, and carry out what is typed."""

import asyncio
import threading
from contextlib import suppress

from dixit_client.plain.commands import Commands, Misunderstood
from dixit_client.plain.narrator import Narrator
from dixit_client.session.session import Session
from dixit_client.startup.typed import read_line


async def play_plain(session: Session) -> None:
    session.on_trouble(print)
    await session.learn_the_table()
    narrator = Narrator(session)
    narrator.hear(session.client.state)
    session.client.subscribe(narrator.hear)
    session.spawn(_obey(session, Commands(session, narrator)))
    await session.client.wait_closed()


async def _obey(session: Session, commands: Commands) -> None:
    lines: asyncio.Queue[str | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()
    threading.Thread(target=_listen, args=(loop, lines), daemon=True).start()
    while (line := await lines.get()) is not None:
        if session.client.online:
            await _carry_out(session, commands, line)
        else:  # Not awaited, so that the player can still look around, or quit.
            print("Not connected just now. A move is sent once the link is back.")
            session.spawn(_carry_out(session, commands, line))
    if session.client.state.you:  # A watcher needs no input, and may be writing a log.
        session.client.close()


async def _carry_out(session: Session, commands: Commands, line: str) -> None:
    try:
        await session.attempt(commands.carry_out(line))
    except Misunderstood as error:
        print(error)


def _listen(loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[str | None]) -> None:
    line: str | None = ""
    with suppress(RuntimeError):  # The loop has closed.
        while line is not None:
            loop.call_soon_threadsafe(lines.put_nowait, line := read_line())
