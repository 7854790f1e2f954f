"""The server's own bots. One helper program plays all their seats, as an ordinary client."""

from collections.abc import Iterable

import msgspec

from dixit_server.helpers import Helper
from dixit_server.tables.table import Table


class Bots:
    def __init__(self, address: str, password: str | None) -> None:
        secret = {"DIXIT_PASSWORD": password or ""}  # Other users can read a command line.
        self._helper = Helper(
            "The bots' program", "dixit_client.bot", ["--serve", address], secret,
            on_start=self._send_all,
        )  # fmt: skip
        self._tokens: dict[tuple[str, str], str] = {}  # By table and player id.

    @property
    def failed(self) -> bool:
        return self._helper.failed

    def plays(self, table: str, player: str) -> bool:
        return (table, player) in self._tokens

    def play(self, table: str, player: str, token: str) -> None:
        self._tokens[table, player] = token
        self._helper.start()
        self._send(table, token)

    def stop_if_idle(self, tables: Iterable[Table]) -> None:
        """Forget the seats that are no longer ours, and end the program once none is."""
        if self._tokens:
            ours = {(t.name, seat.id) for t in tables for seat in t.seating.seats if seat.our_bot}
            self._tokens = {seat: token for seat, token in self._tokens.items() if seat in ours}
            if not self._tokens:
                self.close()

    def close(self) -> None:
        self._helper.stop()
        self._helper.failed = False  # The next bot gets another try.

    def _send_all(self) -> None:
        for (table, _), token in self._tokens.items():
            self._send(table, token)

    def _send(self, table: str, token: str) -> None:
        self._helper.send(msgspec.json.encode({"table": table, "token": token}))
