"""All that the interface knows: the table's state, and what this player is doing with it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from prompt_toolkit.buffer import Buffer

from dixit_client.session.session import Session
from dixit_client.text import phrases
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, Span
from dixit_client.ui.theme import player_style
from dixit_protocol.requests import Form, Request
from dixit_protocol.state import State

CHAT_LINES = 200
GLANCE_SECONDS = 0.4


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
        self.drafts: dict[str, str] = {}
        self.chat: deque[Line] = deque(maxlen=CHAT_LINES)
        self.toast: Toast | None = None
        self.unanswered: list[str] = []  # The moves that are on their way.
        self._stepping = asyncio.Lock()

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    @property
    def is_host(self) -> bool:
        return self.state.you is not None and self.state.you == self.state.host

    def open(self, scene: "Scene") -> None:
        """Lay a scene over the game, in place of any other of its kind."""
        self.scenes[1:] = [each for each in self.scenes[1:] if type(each) is not type(scene)]
        self.scenes.append(scene)
        self.on_change()

    def close(self, scene: "Scene") -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            self.scene.reappear()
            self.on_change()

    def edit(self, field: "Field | None") -> None:
        """Start or stop typing. What was typed is kept for the next time."""
        if self.field:
            self.drafts[self.field.subject] = self.typed.text
        self.field = field
        self.typed.reset()
        if field:
            self.typed.insert_text(self.drafts.pop(field.subject, ""))
        else:
            self.scene.reappear()

    def tell(self, text: str, style: str = "strong", seconds: float = 0) -> None:
        self.flash([(style, text)], seconds)

    def complain(self, text: str) -> None:
        self.tell(f"! {text}", "bad strong")

    def flash(self, line: Line, seconds: float = 0, *, is_chat: bool = False) -> None:
        reading_time = seconds or 4 + sum(len(text) for _, text in line) / 20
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
        return player_style(player.color) if player else "", name or phrases.name_of(
            self.state, player_id
        )


class Scene:
    """What fills the screen between the header and the footer."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.appeared = time.monotonic()

    @property
    def has_sidebar(self) -> bool:
        return False

    @property
    def fills_window(self) -> bool:
        """Whether it has all but the key bar."""
        return False

    @property
    def has_been_seen(self) -> bool:
        """If not, an Enter was meant for what was on the screen before."""
        return time.monotonic() - self.appeared > GLANCE_SECONDS

    def reappear(self) -> None:
        """Called when the scene that lay over this one has closed."""
        self.appeared = time.monotonic()

    def follow(self, before: State) -> None:
        """Called after each new state."""

    def interrupt(self, key: str = "") -> bool:
        """Cut an animation short. If there was one, the key that did so does nothing more."""
        return False

    def on_character(self, character: str) -> None:
        """Called for a character that is none of the keys."""

    def headline(self) -> Line:
        state = self.model.state
        if state.clue:
            teller = self.model.named(state.storyteller)
            return [teller, ("muted", ": "), ("clue", phrases.clue_text(state.clue))]
        return []

    def instruction(self) -> Line:
        state = self.model.state
        return [("strong" if state.prompt else "", phrases.situation(state))]

    def keys(self) -> list[Key]:
        return []

    def draw(self, surface: Surface, area: Rect) -> None:
        raise NotImplementedError


class Field:
    """A line being typed, in the footer."""

    subject: str
    limit: int

    def label(self) -> Line:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        raise NotImplementedError
