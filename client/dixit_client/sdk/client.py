"""A place at a table that outlasts any one connection."""

import asyncio
import hashlib
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from msgspec.structs import replace

from dixit_client.sdk.distrust import flaw_of, is_well_named
from dixit_client.sdk.events import (
    BadPicture,
    ConnectionFailed,
    Event,
    Garbled,
    Offline,
    Online,
    Trouble,
)
from dixit_client.sdk.link import CONNECT_SECONDS, Link
from dixit_client.sdk.moves import build_move, took_effect
from dixit_protocol import messages, requests
from dixit_protocol.address import Address
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.messages import Card, Reply
from dixit_protocol.state import Result, State
from dixit_protocol.version import PROTOCOL

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 4.0
STEADY_SECONDS = 1.0  # A link that is lost sooner counts as a failed attempt.
CHUNKS_IN_FLIGHT = 4  # Few, since a move queues behind them.
MOST_PAGES = 1000  # Of one list: 60 MB, or at least 10,000 cards.
_PASSING = (Code.RATE_LIMITED, Code.TOO_SLOW, Code.SERVER_FULL, Code.JOIN_TIMEOUT, Code.NOT_SAVED)

Answer = TypeVar("Answer", bound=Reply)
Item = TypeVar("Item")
_jitter = random.Random()  # Our own, so that a bot which seeds `random` stays repeatable.


@asynccontextmanager
async def connect(
    address: str | Address,
    name: str = "",
    *,
    table: str | None = None,
    token: str | None = None,
    password: str | None = None,
    watch: bool = False,
    bot: bool = False,
    patience: float | None = None,
) -> AsyncIterator["Client"]:
    """Join a table. A lost link is retried for `patience` seconds, or for ever.

    Leaving the block only disconnects: the seat waits for `token` unless you `leave()`.
    """
    where = Address.parse(address) if isinstance(address, str) else address
    join = requests.Join(
        protocol=PROTOCOL, name=name, table=table, token=token,
        password=password, watch=watch, bot=bot,
    )  # fmt: skip
    client = Client(where, join, patience)
    try:
        await client.open()
        yield client
    finally:
        client.close()


class Client:
    """Made by `connect`. Methods raise the server's `Refusal`, or `ConnectionFailed`."""

    state: State
    welcome: messages.Welcome
    _link: Link

    def __init__(self, address: Address, join: requests.Join, patience: float | None) -> None:
        self.address, self.password = address, join.password
        self.online = False
        self._join, self._patience = join, patience
        self._listeners: list[Callable[[Event], None]] = []
        self._troubles: list[Trouble] = []
        self._news = asyncio.Event()  # Set and replaced whenever anything happens.
        self._states_seen = 0
        self._keeper: asyncio.Task[None] | None = None
        self._closed = False
        self._failure: Exception | None = None

    @property
    def token(self) -> str | None:
        """Takes this seat back. Keep it secret."""
        return self.welcome.token

    @property
    def greeting(self) -> messages.Greeting:
        """Names the server's release and its `features`."""
        return self._link.greeting

    async def open(self) -> None:
        await self._sit_down()
        self._keeper = asyncio.create_task(self._stay_seated())

    def close(self, failure: Exception | None = None) -> None:
        if self._closed:
            return
        self._closed, self._failure, self.online = True, failure, False
        if self._keeper:
            self._keeper.cancel()
            self._link.close()
        self._wake()

    async def wait_closed(self) -> None:
        """Return after `leave` or `close`. Raise what else ended the stay, such as `removed`."""
        await self._until(lambda: False)

    def subscribe(self, listener: Callable[[Event], None]) -> None:
        """Have `listener` called with every state, line of chat and change of the link."""
        self._listeners.append(listener)
        for trouble in self._troubles:  # Nobody can subscribe in time for the first state's.
            listener(trouble)

    async def states(self) -> AsyncIterator[State]:
        """The present state, then each newest one. Ends as `wait_closed` does."""
        seen = 0

        def is_fresh() -> bool:
            return self._is_up() and self._states_seen != seen

        while await self._until(is_fresh):
            seen = self._states_seen
            yield self.state

    async def play(
        self,
        state: State,
        cards: Sequence[str],
        text: str = "",
        form: requests.Form = "words",
        *,
        action: str | None = None,
    ) -> None:
        """Answer `state.prompt`, or make the `action` among its options. It counts exactly once."""
        if action is None and state.prompt is None:
            raise Refusal(Code.NOT_YOUR_MOVE, "Nothing is asked of you now.")
        action = action or (state.prompt.action if state.prompt else "")
        move = build_move(action, state.step, cards, text, form)
        link = self._link
        try:
            await self._insist(move, messages.Ok)
        except Refusal as refusal:
            if refusal.code != Code.STALE or link is self._link:
                raise
            await self._confirm(move, action, state)

    async def request(self, request: requests.Request) -> Reply:
        """Send any request, once. If the link drops first, it may or may not have been made."""
        if not self.online:
            raise self._failure or ConnectionFailed("Not connected to the server just now.")
        return await self._link.request(request)

    async def start(self) -> None:
        await self.request(requests.Start())

    async def say(self, text: str) -> None:
        await self.request(requests.Chat(text=text))

    async def leave(self) -> None:
        """Give up the seat for good, and close."""
        await self.request(requests.Leave())
        self.close()

    async def offer_seat(self, player: str) -> str:
        """As host, get a code that works once as the token of an absent player's seat."""
        return (await self._insist(requests.OfferSeat(player=player), messages.SeatCode)).code

    async def presets(self) -> list[messages.Preset]:
        return (await self._insist(requests.GetPresets(), messages.Presets)).presets

    async def chat_log(self) -> list[messages.Said]:
        return (await self._insist(requests.GetChat(), messages.ChatLog)).lines

    async def history(self) -> list[Result]:
        """This game's scored rounds."""

        async def fetch(offset: int) -> tuple[list[Result], int]:
            page = await self._insist(requests.GetHistory(offset=offset), messages.History)
            return page.rounds, page.total

        return await _all_pages(fetch)

    async def deck(self) -> dict[str, Card]:
        """Every card, by id. Ask again after `Online`: a restarted server may have another deck."""

        async def fetch(offset: int) -> tuple[list[Card], int]:
            page = await self._insist(requests.GetDeck(offset=offset), messages.Deck)
            return page.cards, page.total

        cards = await _all_pages(fetch)
        # Left out here, since a caller looks in its cache before it asks for a picture.
        if not all(map(is_well_named, cards)):
            self._announce(Trouble("Cards whose id or digest is malformed were left out."))
        return {card.card: card for card in cards if is_well_named(card)}

    async def picture(self, card: Card) -> bytes:
        """The card's file, checked against its size and digest. Raises BadPicture."""
        if flaw := flaw_of(card):
            raise BadPicture(flaw)
        data = bytearray()
        offsets = range(1)
        while len(data) < card.size:
            asks = (requests.GetImage(card=card.card, offset=offset) for offset in offsets)
            pieces = await asyncio.gather(*(self._insist(ask, messages.Image) for ask in asks))
            before = len(data)
            for piece in pieces:
                if piece.offset == len(data):
                    data += piece.data
            if len(data) == before:
                raise BadPicture("the server sent only part of it")
            offsets = range(len(data), card.size, len(pieces[0].data) or 1)[:CHUNKS_IN_FLIGHT]
        if len(data) > card.size:
            raise BadPicture("it is larger than the server said")
        if hashlib.sha256(data).hexdigest() != card.sha256:
            raise BadPicture("it doesn't match its digest")
        return bytes(data)

    async def _confirm(self, move: requests.Move, action: str, before: State) -> None:
        """A move that was sent again is stale. Raise unless the first one had arrived."""
        result = self.state.result
        if result and result.round > before.round:
            page = await self._insist(
                requests.GetHistory(offset=max(before.round - 1, 0)), messages.History
            )
            result = page.rounds[0] if page.rounds else None
        if self.state.game != before.game:
            message = f"That game ended while the link was down, with or without your {action}."
            raise Refusal(Code.STALE, message) from None
        if not took_effect(move, before.round, self.state, result):
            message = f"The table moved on while the link was down, without your {action}."
            raise Refusal(Code.STALE, message) from None

    async def _insist(self, request: requests.Request, answer: type[Answer]) -> Answer:
        """Send a request that is safe to repeat, on as many links as it takes."""
        while await self._until(self._is_up):
            link = self._link
            try:
                reply = await link.request(request)
            except (ConnectionFailed, Refusal) as error:
                if error is not link.failure or not _is_passing(error):
                    raise
            else:
                return _expect(reply, answer)
        raise ConnectionFailed("The client is closed.")

    def _is_up(self) -> bool:
        """`online` lags a moment behind the link, in which `state` may predate our own move."""
        return self.online and not self._link.failure

    async def _until(self, condition: Callable[[], bool]) -> bool:
        """True once the condition holds, and False if the client is closed first."""
        while not self._closed:
            if condition():
                return True
            await self._news.wait()
        if self._failure:
            raise self._failure
        return False

    async def _sit_down(self) -> None:
        link = await Link.open(self.address, self._announce)
        try:
            seen = self._states_seen
            async with asyncio.timeout(2 * CONNECT_SECONDS):
                self.welcome = _expect(await link.request(self._join), messages.Welcome)
            self._join = replace(self._join, token=self.token, table=self.welcome.table)
            if self._states_seen == seen:
                raise link.failure or ConnectionFailed("The server didn't describe the table.")
        except BaseException as error:
            link.close()
            if isinstance(error, TimeoutError):
                raise ConnectionFailed("The server didn't finish seating you.") from None
            raise
        self._link, self.online = link, True

    async def _stay_seated(self) -> None:
        delay = 0.0
        try:
            while True:
                since = time.monotonic()
                failure = await self._link.wait_closed()
                self.online = False
                steady = time.monotonic() - since >= STEADY_SECONDS
                delay = _longer(0 if steady else delay)
                await self._come_back(failure, delay)
                self._announce(Online())
        except Exception as error:
            self.close(error)

    async def _come_back(self, failure: Exception, delay: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while _is_passing(failure) and self._patience != 0:
                    # Uneven, so that a restarted server isn't met by everyone at once.
                    wait = delay * _jitter.uniform(0.75, 1)
                    self._announce(Offline(str(failure), wait))
                    await asyncio.sleep(wait)
                    try:
                        return await self._sit_down()
                    except (ConnectionFailed, Refusal) as error:
                        failure, delay = error, _longer(delay)
        raise failure

    def _announce(self, event: Event) -> None:
        if isinstance(event, State):
            self.state = event
            self._states_seen += 1
        elif isinstance(event, Trouble):
            if event in self._troubles:  # One bad name is in every state.
                return
            self._troubles.append(event)
        self._wake()
        for listener in self._listeners:
            listener(event)

    def _wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()


def _is_passing(failure: Exception) -> bool:
    """Whether trying again later may work."""
    if isinstance(failure, Refusal):
        return failure.code in _PASSING
    return isinstance(failure, ConnectionFailed) and not isinstance(failure, Garbled)


def _longer(delay: float) -> float:
    return min(max(2 * delay, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)


async def _all_pages(fetch: Callable[[int], Awaitable[tuple[list[Item], int]]]) -> list[Item]:
    """`fetch` takes an offset, and gives that page and the total."""
    items: list[Item] = []
    for _ in range(MOST_PAGES):
        page, total = await fetch(len(items))
        items += page
        if not page or len(items) >= total:
            return items
    raise Garbled("The server sent a list that doesn't end.")


def _expect(reply: Reply, answer: type[Answer]) -> Answer:
    if not isinstance(reply, answer):
        raise Garbled("The server's reply doesn't fit the request.")
    return reply
