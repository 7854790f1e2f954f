"""A stay at a table: all that the full screen and the plain mode both need, besides the SDK."""

import asyncio
import shlex
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from dixit_client.sdk.client import Client, connect
from dixit_client.sdk.events import ConnectionFailed, Event, Online, Trouble
from dixit_client.session.downloads import Downloads
from dixit_client.session.programs import Recruiter
from dixit_client.storage.settings import LastTable, StoredToken, load_settings, save_settings
from dixit_protocol.address import Address
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.limits import DEFAULT_TABLE
from dixit_protocol.messages import Preset
from dixit_protocol.state import State

SOLO_BOTS = 3


@dataclass
class Plan:
    address: Address
    table: str
    name: str
    password: str | None = None
    watch: bool = False
    seat_code: str | None = None
    solo: bool = False


class TurnedAway(Exception):
    """The join was refused. Another name or password may do."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Session:
    def __init__(self, client: Client, plan: Plan) -> None:
        self.client, self.solo = client, plan.solo
        self.downloads = Downloads(client, self.complain)
        self.bots = Recruiter(client, self.complain, tied=plan.solo)
        self.presets: list[Preset] = []
        self.outcome = client.state  # As the game stands, or as it ended, whoever has left since.
        self._plan = plan
        self._has_left = False
        self._on_trouble: Callable[[str], None] | None = None
        self._untold: list[str] = []
        self._tasks: set[asyncio.Task[None]] = set()
        client.subscribe(self._on_event)

    @property
    def keeps_seat(self) -> bool:
        state = self.client.state
        is_running = state.phase not in ("lobby", "over")
        return bool(state.you) and is_running and not (self.solo or self._has_left)

    @property
    def invitation(self) -> str | None:
        """What a friend types to come to this table."""
        if self.solo:
            return None
        return self._command(next(iter(self.client.welcome.addresses), self.client.address))

    @property
    def way_back(self) -> str:
        """What this player types to return to the seat."""
        return f"{self._command(self._plan.address)} --name {_quoted(self._name)}"

    @property
    def _name(self) -> str:
        me = self.client.state.player(self.client.state.you)
        return me.name if me else ""

    def on_trouble(self, listener: Callable[[str], None]) -> None:
        """Who tells the player about refusals and faults, from now and from before."""
        self._on_trouble = listener
        while self._untold:
            listener(self._untold.pop(0))

    def complain(self, message: str) -> None:
        (self._on_trouble or self._untold.append)(message)

    async def attempt(self, work: Awaitable[object]) -> bool:
        """Whether it worked. If not, the player has been told why."""
        try:
            await work
        except (Refusal, ConnectionFailed) as error:
            self.complain(str(error))
            return False
        return True

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Attempt it in the background, for no longer than the session lasts."""

        def finish(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            error = None if task.cancelled() else task.exception()
            if isinstance(error, Refusal | ConnectionFailed):
                self.complain(str(error))
            elif isinstance(error, Exception):
                self.client.close(error)  # A bug, which must not pass unseen.

        task: asyncio.Task[Any] = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finish)

    async def learn_the_table(self) -> None:
        self.presets = await self.client.presets()
        await self.downloads.load_deck()

    async def leave(self) -> None:
        stored = self._stored_token()
        await self.client.leave()
        self._has_left = True
        stored.forget()

    def remember(self) -> None:
        state, token = self.client.state, self.client.token
        last = LastTable(str(self._plan.address), state.table, self._name)
        save_settings(replace(load_settings(), last=last))
        try:
            if token:
                self._stored_token().save(token)
            if token and self._plan.seat_code:
                _token_for_code(self._plan).save(token)
        except OSError as error:
            self.complain(f"Your seat won't be remembered if you quit: {error.strerror}.")

    async def deal_solo(self) -> None:
        self.bots.add(SOLO_BOTS)
        async for state in self.client.states():
            if state.phase != "lobby":
                return
            if len(state.players) > SOLO_BOTS:
                await self.client.start()
                return

    def close(self) -> None:
        self._on_trouble = None
        for task in self._tasks:
            task.cancel()
        self.bots.close()
        self.downloads.close()

    def _command(self, address: Address | str) -> str:
        table = self.client.state.table
        flag = "" if table == DEFAULT_TABLE else f" --table {_quoted(table)}"
        return f"dixit-client {address}{flag}"

    def _stored_token(self) -> StoredToken:
        return StoredToken(self._plan.address, self._plan.table, self._name)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, State):
            if event.phase != "over" or event.game != self.outcome.game:
                self.outcome = event
            elif self.outcome.phase != "over":  # The state's rules are already the next game's.
                self.outcome = replace(event, rules=self.outcome.rules)
        elif isinstance(event, Trouble):
            self.complain(event.message)
        elif isinstance(event, Online):
            self.spawn(self.learn_the_table())


@asynccontextmanager
async def open_session(plan: Plan) -> AsyncIterator[Session]:
    async with AsyncExitStack() as cleanup:
        try:
            client = await _join(plan, cleanup)
        except Refusal as refusal:
            raise TurnedAway(refusal) from None
        plan.table = client.welcome.table
        session = cleanup.enter_context(closing(Session(client, plan)))
        if plan.solo:
            session.spawn(session.deal_solo())
        else:
            session.remember()
        yield session


async def _join(plan: Plan, cleanup: AsyncExitStack) -> Client:
    async def join(table: str | None, token: str | None) -> Client:
        return await cleanup.enter_async_context(
            connect(
                plan.address, plan.name, table=table, token=token,
                password=plan.password, watch=plan.watch, patience=0 if plan.solo else None,
            )
        )  # fmt: skip

    if plan.seat_code:
        return await join(None, _token_for_code(plan).load() or plan.seat_code)
    stored = StoredToken(plan.address, plan.table, plan.name)
    if not (plan.watch or plan.solo) and (token := stored.load()):
        try:
            return await join(plan.table, token)
        except Refusal as refusal:
            if refusal.code != Code.BAD_TOKEN:
                raise
    return await join(plan.table, None)


def _token_for_code(plan: Plan) -> StoredToken:
    """A code works once, but the command that gave it must go on working."""
    return StoredToken(plan.address, table="", name=plan.seat_code or "")


def _quoted(word: str) -> str:
    if word.isalnum():
        return word
    return subprocess.list2cmdline([word]) if sys.platform == "win32" else shlex.quote(word)
