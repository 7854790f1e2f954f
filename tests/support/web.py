"""Browsers without a page: HTTP and a WebSocket, from a loopback address of their own."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp

from tests.support.servers import PATIENCE


class Gateway:
    """A `dixit-web` process of its own, ready once the constructor returns."""

    def __init__(self, address, *flags, port=0):
        command = [sys.executable, "-m", "dixit_client.web", address, "--host=127.0.0.1"]
        self.process = subprocess.Popen(
            [*command, f"--port={port}", "--helper", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.web_port = json.loads(self.process.stdout.readline())["port"]

    def stop(self):
        """What it printed."""
        return self.process.communicate(timeout=PATIENCE)[0]


class Phone:
    """Keeps its cookies. Only Linux and Windows have loopback addresses besides 127.0.0.1."""

    def __init__(self, web_port, address="127.0.0.1"):
        self.http = aiohttp.ClientSession(
            f"http://127.0.0.1:{web_port}",
            connector=aiohttp.TCPConnector(local_addr=(address, 0), limit=0),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
        )
        self.websocket = self.state = None

    async def get(self, path, **options):
        async with self.http.get(path, **options) as response:
            response.body = await response.read()
        return response

    async def connect(self, **options):
        self.websocket = await self.http.ws_connect("/ws", **options)
        self.greeting = await self.read()
        return self

    async def read(self):
        """The next message, or None once the WebSocket has closed."""
        frame = await self.websocket.receive(PATIENCE)
        return self._noted(json.loads(frame.data)) if frame.type is aiohttp.WSMsgType.TEXT else None

    def _noted(self, message):
        if message["type"] == "state":
            self.state = message
        return message

    async def send(self, type, **fields):
        await self.websocket.send_json({"type": type, **fields})

    async def reply(self):
        while (message := await self.read()) and message["type"] in ("state", "said"):
            pass
        return message

    async def ask(self, type, **fields):
        await self.send(type, **fields)
        return await self.reply()

    async def join(self, name="", **fields):
        await self.connect()
        self.welcome = await self.ask("join", protocol=1, name=name, **fields)
        assert self.welcome["type"] == "welcome", self.welcome
        await self.ask("ping")
        return self

    async def answer_prompt(self):
        """Make the move that is asked for, if any, with the first cards that will do."""
        await self.ask("ping")
        if prompt := self.state["prompt"]:
            cards = prompt["cards"][: prompt["min"]]
            return await self.ask(prompt["action"], cards=cards, text="a clue")
        return None

    async def close(self):
        await self.http.close()


def children(pid, module=""):
    """The processes that this one has started to run `module`, on Linux."""
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # It has just ended.
            for child in listing.read_text().split():
                if module in Path(f"/proc/{child}/cmdline").read_text() and is_running(child):
                    found.append(int(child))
    return found


def is_running(pid):
    """On Linux. One that has ended may wait for ever to be reaped, in a container."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
