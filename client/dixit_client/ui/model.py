"""All that the interface knows: the table's state, and what this player is doing with it."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple

from prompt_toolkit.buffer import Buffer

from dixit_client.session.session import Session
from dixit_client.text.outcome import DECK_COLOR
from dixit_client.text.players import name_of
from dixit_client.text.rounds import DECK
from dixit_client.ui.scene import Field, Scene
from dixit_client.ui.text import Line, Span
from dixit_client.ui.theme import player_style
from dixit_protocol.messages import Said
from dixit_protocol.requests import Form, Request

CHAT_LINES = 200


class Toast(NamedTuple):
    line: Line
    until: float
    is_chat: bool


class Model:
    def __init__(self, session: Session, *, bell: bool) -> None:
        self.session, self.bell = session, bell
        self.on_change: Callable[[], None] = lambda: None  # Until there is a screen to redraw.
        self.state = session.client.state
        self.state_arrived = time.monotonic()
        self.offline: str | None = None  # Why the link is down.
        self.scenes: list[Scene] = []  # The first follows the game. The others lie over it.
        self.field: Field | None = None
        self.typed = Buffer(multiline=False)
        self.drafts: dict[str, str] = {}  # By their field's subject.
        self.chat: deque[Said] = deque(maxlen=CHAT_LINES)
        self.toast: Toast | None = None
        self.unanswered: list[str] = []  # The moves that are on their way.
        self.is_dealing = False
        self._stepping = asyncio.Lock()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_host(self) -> bool:
        return self.state.you is not None and self.state.you == self.state.host

    @property
    def is_standing_in(self) -> bool:
        return self.is_host and self.state.away_host is not None

    def open(self, scene: Scene) -> None:
        """Lay a scene over the game, in place of any other of its kind."""
        self.scenes[1:] = [each for each in self.scenes[1:] if type(each) is not type(scene)]
        self.scenes.append(scene)
        self.on_change()

    def fetch_and_open(self, fetch: Callable[[], Awaitable[Scene | str]]) -> None:
        """Open the scene that it gives, or say why there is none."""

        async def show() -> None:
            self.session.require_link()
            found = await fetch()
            if isinstance(found, str):
                self.tell(found)
            else:
                self.open(found)

        self.session.spawn(show())

    def close(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            self.scene.reappear()
            self.on_change()

    def edit(self, field: Field | None, text: str = "") -> None:
        """Start typing, from `text` or else the draft. Or stop, and keep a draft."""
        if self.field:
            self.drafts[self.field.subject] = self.typed.text
        self.field = field
        self.typed.reset()
        if field:
            draft = self.drafts.pop(field.subject, "")
            self.typed.insert_text(text or draft)
        else:
            self.scene.reappear()

    def tell(self, text: str, style: str = "strong") -> None:
        self.flash([(style, text)])

    def complain(self, text: str) -> None:
        self.tell(f"! {text}", "bad strong")

    def flash(self, line: Line, *, is_chat: bool = False) -> None:
        reading_time = 4 + sum(len(text) for _, text in line) / 20
        self.toast = Toast(line, time.monotonic() + reading_time, is_chat)
        self.on_change()

    def send(self, request: Request) -> None:
        self.session.spawn(self.session.client.request(request))

    def send_in_turn(self, build: Callable[[], Request]) -> None:
        """For a step from the present value: it is built once the step before has been taken."""

        async def deliver() -> None:
            async with self._stepping:
                await self.session.client.request(build())

        self.session.spawn(deliver())

    def play(
        self, action: str, cards: list[str], text: str = "", form: Form = "words"
    ) -> Coroutine[Any, Any, None]:
        """The move belongs to the state on screen now, however late it is awaited."""
        state = self.state

        async def deliver() -> None:
            try:
                await self.session.client.play(state, cards, text, form, action=action)
            finally:
                self.unanswered.remove(action)
                self.on_change()

        self.unanswered.append(action)
        return deliver()

    def named(self, player_id: str | None, name: str = "") -> Span:
        """A player's name in their colour. `name` is for one who may have left."""
        player = self.state.player(player_id)
        color = player.color if player else DECK_COLOR if player_id == DECK else ""
        return player_style(color), name or name_of(self.state, player_id)
