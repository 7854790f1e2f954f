"""The programs that a client starts: bots, and the private server of `--solo`."""

import asyncio
import os
import re
import secrets
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from dixit_client.sdk.client import Client
from dixit_client.startup.questions import CannotPlay
from dixit_protocol.address import Address
from dixit_protocol.text import clean


@contextmanager
def private_server(decks: list[str]) -> Iterator[tuple[Address, str]]:
    """A server on loopback and its password, which keeps out this machine's other users."""
    password = secrets.token_hex(16)
    flags = ["--host=127.0.0.1", "--port=0", "--no-save", "--no-discovery"]
    flags += [f"--deck={deck}" for deck in decks]
    server = _launch(
        "dixit_server", flags, {"DIXIT_PASSWORD": password}, subprocess.PIPE, tied=True
    )
    try:
        assert server.stdout
        yield Address("127.0.0.1", _port_in(server.stdout)), password
    finally:
        _stop(server)


class Recruiter:
    """Starts bots. They outlive this client, unless they are `tied` to it."""

    def __init__(self, client: Client, on_trouble: Callable[[str], None], *, tied: bool) -> None:
        self._client, self._on_trouble, self._tied = client, on_trouble, tied
        self._started: list[subprocess.Popen[bytes]] = []

    def add(self, count: int = 1, seat_code: str = "") -> None:
        client = self._client
        flags = ["--guest", f"--count={count}", f"--table={client.state.table}"]
        # Other users can read a command line, but not the environment.
        secret = {"DIXIT_PASSWORD": client.password or "", "DIXIT_SEAT_CODE": seat_code}
        output = tempfile.TemporaryFile()  # noqa: SIM115 (a pipe would break when we exit)
        flags += ["--", str(client.address)]
        bot = _launch("dixit_client.bot", flags, secret, output, tied=self._tied)
        self._started.append(bot)
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._mind, args=(bot, output, loop), daemon=True).start()

    async def stand_in_for(self, player: str) -> None:
        self.add(seat_code=await self._client.offer_seat(player))

    def close(self) -> None:
        if self._tied:
            for bot in self._started:
                _stop(bot)

    def _mind(
        self, bot: subprocess.Popen[bytes], output: IO[bytes], loop: asyncio.AbstractEventLoop
    ) -> None:
        with output, suppress(RuntimeError):  # The loop may have closed.
            if bot.wait() > 0:
                output.seek(0)
                loop.call_soon_threadsafe(self._on_trouble, _last_words(output))


def _launch(
    module: str, flags: list[str], secret: dict[str, str], output: IO[bytes] | int, *, tied: bool
) -> subprocess.Popen[bytes]:
    """A tied program stops when our end of its input closes, however we end."""
    if tied:
        flags = ["--stop-on-eof", *flags]
    no_console = 0
    if sys.platform == "win32":
        no_console = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *flags],
        env=os.environ | secret | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.PIPE if tied else subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=no_console,
    )


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()  # It has nothing to save.
    process.wait()


def _port_in(output: IO[bytes]) -> int:
    line = b""
    for line in output:
        if listening := re.search(rb"is listening on \S+:(\d+)", line):
            # A pipe that nobody reads would fill up, and stop the server.
            threading.Thread(target=deque, args=(output, 0), daemon=True).start()
            return int(listening[1])
    raise CannotPlay(clean(line.decode(errors="replace")).removeprefix("dixit-server: "))


def _last_words(output: IO[bytes]) -> str:
    return clean(b"".join(deque(output, 1)).decode(errors="replace")) or "A bot stopped."
