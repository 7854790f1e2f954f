"""Adding a bot: one of the server's own, or, if it has none, a program on this machine."""

import asyncio
import subprocess
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from dixit_client.sdk.client import Client
from dixit_client.session.programs import last_line, launch
from dixit_client.text.language import _
from dixit_protocol.requests import AddBot


class Bots:
    def __init__(self, client: Client, on_trouble: Callable[[str], None]) -> None:
        self._client, self._on_trouble = client, on_trouble

    async def add(self, player: str | None = None) -> None:
        """With an absent `player`, the bot stands in for them."""
        if self._client.supports("add_bot"):
            await self._client.request(AddBot(player=player))
        else:
            self._launch(await self._client.offer_seat(player) if player else "")

    def _launch(self, seat_code: str) -> None:
        """It outlives this client, and leaves once no person has a seat."""
        client = self._client
        flags = ["--guest", f"--table={client.state.table}", "--", str(client.address)]
        secrets = {"DIXIT_PASSWORD": client.password or "", "DIXIT_SEAT_CODE": seat_code}
        output = tempfile.TemporaryFile()  # noqa: SIM115 (a pipe would break when we exit)
        bot = launch("dixit_client.bot", flags, secrets, output)
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._watch, args=(bot, output, loop), daemon=True).start()

    def _watch(
        self, bot: subprocess.Popen[bytes], output: IO[bytes], loop: asyncio.AbstractEventLoop
    ) -> None:
        with output, suppress(RuntimeError):  # The loop may have closed.
            if bot.wait() > 0:
                complaint = _("A bot stopped: {detail}", detail=last_line(output))
                loop.call_soon_threadsafe(self._on_trouble, complaint)
