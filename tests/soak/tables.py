"""Thirty tables play through the gateway, with bots, pictures and phones that come and go."""

import asyncio
import os
import statistics
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.players import NAMES
from tests.support.servers import Server, eventually, resident_bytes
from tests.support.web import Phone, children, is_running

TABLES, PHONES = 30, 4
MOST_GROWTH = 1.1  # From the second quarter of the run, when caches are full, to the last.
WIDTHS = (240, 360)


class Table:
    """Four phones, and at every fifth table one of the server's bots."""

    def __init__(self, server, number, seed):
        self._server, self._number, self._random = server, number, Random(f"{seed} {number}")
        self.phones, self.tally = [], Counter()

    async def sit_down(self):
        for seat, name in enumerate(NAMES[:PHONES]):
            phone = Phone(self._server.web_port, f"127.1.{self._number}.{seat + 1}")
            self.phones.append(await phone.join(name, table=f"table {self._number}"))
        if self._number % 5 == 0:
            assert (await self.phones[0].ask("add_bot"))["type"] == "ok"
        self._cards = (await self.phones[0].ask("get_deck"))["cards"]

    async def take_turn(self):
        phone = self._random.choice(self.phones)
        for each in self.phones:
            if reply := await each.answer_prompt():
                assert reply["type"] == "ok" or reply["code"] in ("stale", "wrong_phase"), reply
                self.tally["moves"] += reply["type"] == "ok"
        for each in self.phones:
            if each.state["phase"] in ("lobby", "over") and each.state["host"] == each.state["you"]:
                self.tally["games"] += (await each.ask("start"))["type"] == "ok"
        digest, width = self._random.choice(self._cards)["sha256"], self._random.choice(WIDTHS)
        assert (await phone.get(f"/cards/{digest}?w={width}")).status == 200
        self.tally["pictures"] += 1
        if self._random.random() < 0.1:
            await phone.websocket.close()
            await phone.join(token=phone.welcome["token"])
            self.tally["reconnections"] += 1


def run(turns, folder, seed):
    os.environ["DIXIT_BOT_DELAY"] = "0"
    server = Server("--web", 0, "--data-dir", folder / "saves", "--seed", seed)
    try:
        tally, samples = asyncio.run(play(server, turns, seed))
        helpers = children(server.process.pid)
    finally:
        server.kill()
    eventually(lambda: not any(map(is_running, helpers)))
    assert "Traceback" not in server.output and " stopped" not in server.output

    quarter = len(samples) // 4
    assert quarter, "The run was too short to show anything."
    lines = [", ".join(f"{count:,} {what}" for what, count in tally.items()) + "."]
    for name in samples[-1]:
        early, late = (
            [statistics.median(sample[name][kind] for sample in part) for kind in (0, 1)]
            for part in (samples[quarter : 2 * quarter], samples[-quarter:])
        )
        lines.append(
            f"{name}: {early[0] / 1e6:.1f} MB and {early[1]:.0f} descriptors, "
            f"then {late[0] / 1e6:.1f} MB and {late[1]:.0f}."
        )
        assert all(b <= a * MOST_GROWTH + 5 for a, b in zip(early, late, strict=True)), lines
    return "\n".join([*lines, f"None of {len(helpers)} helpers outlived kill -9 of the server."])


async def play(server, turns, seed):
    tables, samples = [Table(server, number, seed) for number in range(TABLES)], []
    await asyncio.gather(*(table.sit_down() for table in tables))
    for _ in turns:
        began = time.monotonic()
        await asyncio.gather(*(table.take_turn() for table in tables))
        samples.append(use_of(server))
        await asyncio.sleep(began + 1 - time.monotonic())
    await asyncio.gather(*(phone.close() for table in tables for phone in table.phones))
    return sum((table.tally for table in tables), Counter()), samples


def use_of(server):
    """Each program's bytes and descriptors."""
    [gateway], [bots] = (children(server.process.pid, f"dixit_client.{m}") for m in ("web", "bot"))
    programs = {"The server": server.process.pid, "The gateway": gateway, "The bots": bots}
    return {
        name: (resident_bytes(pid), len(list(Path(f"/proc/{pid}/fd").iterdir())))
        for name, pid in programs.items()
    }
