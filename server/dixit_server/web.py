"""`--web`: the gateway, run as a helper."""

import asyncio
import socket
from collections.abc import Sequence

import msgspec

from dixit_common import sockets
from dixit_common.address import Address
from dixit_server.helpers import Helper

MOST_AHEAD = 1000  # Each takes about 20 KB of the gateway's memory.


class _Report(msgspec.Struct):
    """What `dixit-web --helper` prints once it listens."""

    port: int
    qr: list[str]


class Web:
    def __init__(self, listener: socket.socket) -> None:
        self.port: int | None = None
        """Kept while the gateway restarts. None if it hasn't started, or is down for good."""
        self.qr: list[str] = []
        self.settled = asyncio.Event()
        self._listener = listener
        self._helper: Helper | None = None

    def start(
        self,
        host: str | None,
        port: int,
        flags: Sequence[str],
        password: str | None,
        digests: Sequence[str],
    ) -> None:
        """`digests` are of the cards that it is to encode ahead."""
        flags = [str(sockets.own_address(self._listener)), "--helper", *flags]
        flags += [f"--host={host}"] if host else []

        def on_line(line: bytes) -> None:
            report = msgspec.json.decode(line, type=_Report)
            self.port, self.qr = report.port, report.qr
            helper.flags = [*flags, f"--port={report.port}"]  # Open pages come back to this one.
            self.settled.set()

        helper = self._helper = Helper(
            "The web gateway",
            "dixit_client.web",
            [*flags, f"--port={port}"],
            {"DIXIT_PASSWORD": password or ""},
            on_start=lambda: helper.send(" ".join(digests[:MOST_AHEAD]).encode()),
            on_line=on_line,
            on_fail=self._give_up,
        )
        helper.start()

    def urls(self) -> list[str]:
        if self.port is None:
            return []
        addresses = sockets.addresses_of(self._listener)
        return [f"http://{Address(address.host, self.port)}" for address in addresses]

    def close(self) -> None:
        if self._helper:
            self._helper.stop()

    def _give_up(self) -> None:
        self.port = None
        self.settled.set()
