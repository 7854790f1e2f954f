"""`python -m tests.benchmarks.gateway`: what the gateway costs 12 phones and a TV. Needs Linux.

The same game is played over TCP and through the gateway, a move of each in turn. A move is timed
from its sending until its player has the new state, and until all 13 have. The difference includes
this program's own WebSocket library, so it overstates the gateway's share.
"""

import argparse
import asyncio
import json
import os
import platform
import re
import statistics
import time
from itertools import cycle
from pathlib import Path

from tests.support.players import NAMES
from tests.support.servers import Server, resident_bytes
from tests.support.web import Phone, children

SIZES = ("phone=grid", "phone=viewer", "w=600")


class Terminal(Phone):
    """The same player, straight over TCP."""

    def __init__(self, port):
        self._port = port

    async def connect(self):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        await self.read()

    async def read(self):
        return self._noted(json.loads(await self._reader.readline()))

    async def send(self, type, **fields):
        self._writer.write(json.dumps({"type": type, **fields}).encode() + b"\n")

    async def close(self):
        self._writer.close()


async def seat(table, new_player):
    players = [await new_player(n).join(name, table=table) for n, name in enumerate(NAMES)]
    players.append(await new_player(len(NAMES)).join(table=table, watch=True))
    for player in players:
        await player.ask("ping")
    return players


async def timed_move(players):
    """Milliseconds until the mover has the state, and until everyone has."""
    mover = next((player for player in players if player.state["prompt"]), players[0])
    prompt = mover.state["prompt"] or {"action": "start", "cards": [], "min": 0}
    began = time.perf_counter()
    reply = await mover.ask(prompt["action"], cards=prompt["cards"][: prompt["min"]], text="a clue")
    assert reply["type"] == "ok", reply
    await mover.read()
    own = time.perf_counter()
    for player in players:
        if player is not mover:
            await player.read()
    return (own - began) * 1000, (time.perf_counter() - began) * 1000


async def compare(label, terminals, phones, moves):
    times = [(*await timed_move(terminals), *await timed_move(phones)) for _ in range(moves)]
    columns = [statistics.quantiles(column, n=100) for column in zip(*times, strict=True)]
    for who, direct, relayed in [("the mover", *columns[::2]), ("all 13", *columns[1::2])]:
        print(
            f"{label}, {who}: {direct[49]:.2f} ms over TCP, {relayed[49]:.2f} ms by the gateway. "
            f"Delay: {relayed[49] - direct[49]:.2f} ms, and at p95 {relayed[94] - direct[94]:.2f}"
        )


async def compare_opened_cards(owner, onlooker, paths):
    """An answer that is quicker for a card that someone has opened would give hands away."""

    async def took(phone, path):
        began = time.perf_counter()
        await phone.get(f"{path}?phone=viewer")
        return (time.perf_counter() - began) * 1000

    times = [[await took(each, path) for each in (owner, onlooker)] for path in paths]
    first, second = map(statistics.median, zip(*times, strict=True))
    print(f"A card for the viewer: {first:.0f} ms. Once another phone has opened it: {second:.0f}")


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def cpu_for_a_move(gateway, phones, moves):
    def used():
        return cpu_seconds(gateway) * 1000

    before = used()
    for _ in range(moves):
        await timed_move(phones)
    print(f"The gateway's CPU for a move and its 13 states: {(used() - before) / moves:.2f} ms")


async def keep_encoding(phone, paths):
    for width, path in zip(range(361, 600), cycle(paths)):
        await phone.get(f"{path}?w={width}")
        await asyncio.sleep(0.02)


async def measure(server, moves):
    terminals = await seat("tcp", lambda number: Terminal(server.port))
    phones = await seat("web", lambda number: Phone(server.web_port, f"127.0.0.{number + 2}"))
    [gateway] = children(server.process.pid)
    before, used = None, cpu_seconds(gateway)
    while used != before:  # It is encoding ahead.
        await asyncio.sleep(1)
        before, used = used, cpu_seconds(gateway)
    print(f"Starting, and encoding ahead: {used:.1f} s of CPU")
    print(f"Seated: {resident_bytes(gateway) / 1e6:.0f} MB")
    await compare("A move", terminals, phones, moves)
    await cpu_for_a_move(gateway, phones, moves)

    paths = [f"/cards/{card['sha256']}" for card in (await phones[0].ask("get_deck"))["cards"]]
    encoding = asyncio.create_task(keep_encoding(phones[-1], paths))
    await compare("While encoding pictures", terminals, phones, min(moves, 300))
    encoding.cancel()

    before = cpu_seconds(gateway)
    for path in paths:
        await asyncio.gather(*(p.get(f"{path}?{size}") for p, size in zip(phones, cycle(SIZES))))
        await asyncio.gather(*(phone.ask("ping") for phone in phones))
    peak = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{gateway}/status").read_text())[1]) * 1024
    used = cpu_seconds(gateway) - before
    print(f"The whole deck to all 13: {used:.0f} s of CPU, and at most {peak / 1e6:.0f} MB")
    await compare_opened_cards(*phones[:2], paths)
    for player in terminals + phones:
        await player.close()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.gateway", description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="default: %(default)s")
    moves = parser.parse_args().moves
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores")
    server = Server("--web", 0, "--no-save", "--rules", "odyssey", "--seed", 1)
    try:
        asyncio.run(measure(server, moves))
    finally:
        server.kill()


if __name__ == "__main__":
    main()
