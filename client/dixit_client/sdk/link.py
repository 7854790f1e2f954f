"""One TCP connection: requests paired with their replies, and a watch on its pulse."""

import asyncio
import os
import socket
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from dixit_client.sdk.distrust import defused
from dixit_client.sdk.events import ConnectionFailed, Garbled, Trouble
from dixit_protocol.address import Address
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.framing import BadLine, decode_message, encode
from dixit_protocol.limits import MAX_REQUEST_BYTES, MAX_SERVER_LINE_BYTES
from dixit_protocol.messages import AnyMessage, Error, Greeting, Ok, Reply, Said, Welcome
from dixit_protocol.requests import HostRequest, Join, Move, Ping, Request
from dixit_protocol.state import State
from dixit_protocol.version import PROTOCOL

CONNECT_SECONDS = 8.0
QUIET_SECONDS = 10.0  # After this much silence we ping, and after as much again the link is dead.

Listener = Callable[[State | Said | Trouble], None]


@dataclass
class _Pending:
    request: Request
    done: asyncio.Future[None]
    reply: Reply | None = None

    @property
    def awaits_state(self) -> bool:
        changes_table = isinstance(self.request, Join | Move | HostRequest)
        return changes_table and isinstance(self.reply, Ok | Welcome)


class Link:
    """Once it has failed, every request raises the same `failure`."""

    greeting: Greeting

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, listener: Listener
    ) -> None:
        self._reader, self._writer, self._listener = reader, writer, listener
        self._pending: deque[_Pending] = deque()
        self._reading: asyncio.Task[None] | None = None
        self._closed = asyncio.Event()
        self.failure: Exception | None = None

    @classmethod
    async def open(cls, address: Address, listener: Listener) -> Self:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                streams = await asyncio.open_connection(*address, limit=MAX_SERVER_LINE_BYTES)
        except (OSError, UnicodeError) as error:
            raise ConnectionFailed(_why_unreachable(address, error)) from None
        link = cls(*streams, listener)
        try:
            await link._expect_greeting(address)
        except BaseException:
            link.close()
            raise
        link._reading = asyncio.create_task(link._read_until_failure())
        return link

    async def request(self, request: Request) -> Reply:
        """The reply, once the state that it causes is in. Raises a Refusal, or the `failure`."""
        if self.failure:
            raise self.failure
        pending = self._send(request)
        await pending.done
        if (reply := pending.reply) is None:
            raise await self.wait_closed()
        if isinstance(reply, Error):
            raise Refusal(reply.code, reply.message, fatal=reply.fatal)
        return reply

    async def wait_closed(self) -> Exception:
        await self._closed.wait()
        assert self.failure
        return self.failure

    def close(self, why: Exception | None = None) -> None:
        self.failure = self.failure or why or ConnectionFailed("The connection is closed.")
        self._writer.transport.abort()
        if self._reading:
            self._reading.cancel()
        while self._pending:
            self._finish_oldest()
        self._closed.set()

    def _send(self, request: Request) -> _Pending:
        try:
            line = encode(request)
        except UnicodeEncodeError:  # As from a terminal that isn't set to UTF-8.
            raise Refusal(Code.BAD_REQUEST, "That text isn't valid Unicode.") from None
        if len(line) > MAX_REQUEST_BYTES:  # The server would hang up, and we would try for ever.
            raise Refusal(Code.TOO_LARGE, f"A request is at most {MAX_REQUEST_BYTES} bytes.")
        if not self._writer.is_closing():  # Else asyncio would log it. The reader finds out next.
            self._writer.write(line)
        self._pending.append(_Pending(request, asyncio.get_running_loop().create_future()))
        return self._pending[-1]

    def _finish_oldest(self) -> None:
        if not (done := self._pending.popleft().done).cancelled():
            done.set_result(None)

    async def _expect_greeting(self, address: Address) -> None:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                greeting = decode_message(await self._read_line())
        except TimeoutError:
            raise ConnectionFailed(f"{address} stays silent: it isn't a Dixit server.") from None
        except (Garbled, BadLine):
            greeting = None
        except ConnectionFailed:  # As from a tunnel with nothing at its far end.
            raise ConnectionFailed(f"{address} hung up: is dixit-server running there?") from None
        if isinstance(greeting, Error):
            raise Refusal(defused(greeting).code, defused(greeting).message, fatal=True)
        if not isinstance(greeting, Greeting):
            raise ConnectionFailed(f"Something answers at {address}, but it isn't a Dixit server.")
        if PROTOCOL not in greeting.protocols:
            message = f"The server at {address} doesn't speak protocol {PROTOCOL}: upgrade."
            raise Refusal(Code.UNSUPPORTED_PROTOCOL, message, fatal=True)
        self.greeting = defused(greeting)

    async def _read_until_failure(self) -> None:
        try:
            while True:
                if message := decode_message(await self._read_line_or_ping()):
                    self._deliver(message)
                await asyncio.sleep(0)  # Buffered lines come without a pause, and could never end.
        except BadLine as error:
            self.close(Garbled(f"The server sent a line that makes no sense: {error}."))
        except Exception as error:  # Also a listener's, which must reach whoever waits on us.
            self.close(error)

    def _deliver(self, raw: AnyMessage) -> None:
        message = defused(raw)
        if message != raw:
            self._listener(Trouble("The server sent unsafe text, which was cleaned."))
        if isinstance(message, Error) and message.fatal:
            raise Refusal(message.code, message.message, fatal=True)
        if isinstance(message, State | Said):
            self._listener(message)
        if isinstance(message, State | Reply) and self._pending and self._pending[0].reply:
            self._finish_oldest()
        if isinstance(message, Reply) and self._pending:
            self._pending[0].reply = message
            if not self._pending[0].awaits_state:
                self._finish_oldest()

    async def _read_line_or_ping(self) -> bytes:
        for may_ping in (True, False):
            try:
                async with asyncio.timeout(QUIET_SECONDS):
                    return await self._read_line()
            except TimeoutError:
                if may_ping:
                    self._send(Ping())
        raise ConnectionFailed("The server has stopped answering.")

    async def _read_line(self) -> bytes:
        try:
            return await self._reader.readuntil(b"\n")
        except asyncio.LimitOverrunError:
            raise Garbled("The server sent a line that is too long.") from None
        except (asyncio.IncompleteReadError, OSError):
            raise ConnectionFailed("The connection to the server was lost.") from None


def _why_unreachable(address: Address, error: Exception) -> str:
    if isinstance(error, socket.gaierror | UnicodeError):
        return f"Can't find a machine called {address.host}: check the spelling, or use its number."
    if isinstance(error, TimeoutError):
        return f"No answer from {address}: check the address, and that machine's firewall."
    number = getattr(error, "errno", None)
    # asyncio reports several failures, as for localhost's two addresses, without a number.
    if isinstance(error, ConnectionRefusedError) or number is None:
        return f"Nothing is listening at {address}: is dixit-server running there?"
    return f"Can't reach {address}: {os.strerror(number).lower()}."
