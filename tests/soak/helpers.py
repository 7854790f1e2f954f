"""The gateway and the bots' helper are killed, flooded and fuzzed, and a table plays on."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import aiohttp

from tests.soak.mangling import ODD_BYTES, ODD_VALUES, mangled_line
from tests.support.servers import PATIENCE, Server, eventually
from tests.support.web import Phone, children, is_running

HTTP_REQUESTS = [
    b"GET /cards/" + b"0" * 64 + b"?w=240 HTTP/1.1\r\nHost: localhost\r\nCookie: a=b\r\n\r\n",
    b"GET /qr.svg?text=http%3A%2F%2Fden HTTP/1.1\r\nHost: [::1]:80\r\n\r\n",
    b'GET /languages/es-MX.json HTTP/1.1\r\nHost: den\r\nIf-None-Match: W/"a"\r\n\r\n',
    b"POST /static/a.js HTTP/1.1\r\nHost: den\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n",
    b"GET /ws HTTP/1.1\r\nHost: den\r\nOrigin: http://den\r\nUpgrade: websocket\r\n"
    b"Connection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n\x81\x82\0\0\0\0{}\x89\x80\0\0\0\0",
]


class Party:
    """Two phones and a bot, and a troublemaker who has a new address for each mishap."""

    def __init__(self, server, seed):
        self.server, self.random, self.seen = server, Random(seed), set()
        self.phones = [Phone(server.web_port, f"127.0.0.{number}") for number in (2, 3)]

    async def sit_down(self):
        for phone, name in zip(self.phones, ("Ana", "Beto"), strict=True):
            await phone.join(name)
        assert (await self.phones[0].ask("add_bot"))["type"] == "ok"

    async def play_a_round(self):
        """Which takes the bot, too."""
        ana = self.phones[0]
        await ana.ask("ping")
        before = ana.state["result"]
        async with asyncio.timeout(PATIENCE):
            while ana.state["result"] in (before, None):
                if ana.state["phase"] in ("lobby", "over"):
                    await ana.ask("start")
                if not any([await phone.answer_prompt() for phone in self.phones]):
                    await asyncio.sleep(0.02)
        self.seen.update(children(self.server.process.pid))

    async def kill_the_gateway(self, address):
        self._kill("dixit_client.web")
        await self._come_back()

    async def kill_the_bots(self, address):
        self._kill("dixit_client.bot")

    async def kill_the_server(self, address):
        self.server.kill()
        eventually(lambda: not any(map(is_running, self.seen)))
        assert "Traceback" not in self.server.output
        self.server.start()
        await self._come_back()

    async def flood_with_frames(self, address):
        flooder = await Phone(self.server.web_port, address).connect()
        with suppress(ConnectionError):
            for _ in range(10_000):
                await flooder.send("ping")
        while await flooder.read():
            pass
        await flooder.close()

    async def flood_with_connections(self, address):
        writers = [(await self._open(address))[1] for _ in range(300)]
        await self._come_back()
        for writer in writers:
            writer.transport.abort()

    async def fuzz_frames(self, address):
        fuzzer = await Phone(self.server.web_port, address).join("Eva", table=address)
        for _ in range(500):
            text = mangled_line(self.random, fuzzer.state).decode(errors="replace")
            if text.lstrip("\ufeff").strip() and len(text) < 4000:
                await fuzzer.websocket.send_str(text)
                assert (await fuzzer.reply()).get("code") != "server_error"
        await fuzzer.close()

    async def fuzz_http(self, address):
        for _ in range(200):
            reader, writer = await self._open(address)
            request = bytearray(self.random.choice(HTTP_REQUESTS))
            start = self.random.randrange(len(request))
            junk = self.random.choice([self.random.choice(ODD_BYTES), self.random.randbytes(1)])
            request[start : start + self.random.choice([0, 1, 5])] = junk
            writer.write(request)
            with suppress(OSError):  # It may rightly be waiting for the rest.
                assert b" 500 " not in await asyncio.wait_for(reader.readline(), 0.05)
            writer.transport.abort()

    async def fuzz_the_bots_input(self, address):
        values = [*ODD_VALUES, "main"]
        lines = [
            json.dumps({key: self.random.choice(values) for key in ("table", "token")}).encode()
            for _ in range(100)
        ]
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "dixit_client.bot", self.server.address, "--serve"],
            input=b"\n".join(lines + ODD_BYTES),
            capture_output=True,
            timeout=PATIENCE,
        )
        assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr

    def _kill(self, module):
        [helper] = eventually(lambda: children(self.server.process.pid, module))
        os.kill(helper, signal.SIGKILL)
        eventually(lambda: not is_running(helper))

    async def _come_back(self):
        async with asyncio.timeout(PATIENCE):
            for phone in self.phones:
                await phone.websocket.close()
                while phone.websocket.closed:
                    with suppress(aiohttp.ClientError):
                        await phone.join(token=phone.welcome["token"])
                    await asyncio.sleep(0.05)

    async def _open(self, address):
        place = "127.0.0.1", self.server.web_port
        return await asyncio.open_connection(*place, local_addr=(address, 0))


MISHAPS = [name for name in vars(Party) if name.startswith(("kill", "flood", "fuzz"))]


def run(turns, folder, seed):
    os.environ["DIXIT_BOT_DELAY"] = "0"
    server = Server("--web", 0, "--data-dir", folder / "saves", "--seed", seed)
    try:
        tally, helpers = asyncio.run(play(server, turns, seed))
    finally:
        server.kill()
    eventually(lambda: not any(map(is_running, helpers)))
    assert "Traceback" not in server.output, server.output
    mishaps = ", ".join(f"{what.replace('_', ' ')} {count}" for what, count in tally.items())
    return f"A round was played after each of: {mishaps}. None of {len(helpers)} helpers is left."


async def play(server, turns, seed):
    party, tally, coming = Party(server, seed), Counter(), []
    await party.sit_down()
    for number in turns:
        coming = coming or party.random.sample(MISHAPS, len(MISHAPS))
        mishap = coming.pop()
        await getattr(party, mishap)(f"127.1.{number // 250 % 250}.{number % 250 + 1}")
        await party.play_a_round()
        tally[mishap] += 1
    for phone in party.phones:
        await phone.close()
    return tally, party.seen
