"""Typing a clue, and typing chat."""

from collections.abc import Coroutine
from typing import Any, get_args

from dixit_client.text import phrases
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Field, Model
from dixit_client.ui.text import Line
from dixit_protocol.limits import MAX_CHAT_LENGTH, MAX_CLUE_LENGTH
from dixit_protocol.requests import Form
from dixit_protocol.state import Phase
from dixit_protocol.text import clean

_FORMS: tuple[Form, ...] = get_args(Form)


class _Sender(Field):
    def __init__(self, model: Model) -> None:
        self.model = model

    def stop(self) -> None:
        self.model.edit(None)

    def checked_text(self) -> str | None:
        text = clean(self.model.typed.text)
        if len(text) <= self.limit:
            return text
        self.model.complain(f"That is {phrases.count(len(text) - self.limit, 'character')} over.")
        return None

    def send(self, sending: Coroutine[Any, Any, None]) -> None:
        """Close at once. If it is refused, the text is there when the player opens this again."""
        model, text = self.model, self.model.typed.text
        model.typed.reset()
        self.stop()

        async def deliver() -> None:
            if not await model.session.attempt(sending):
                model.drafts[self.subject] = model.drafts.get(self.subject) or text

        model.session.spawn(deliver())


class ClueField(_Sender):
    """It stays open when the turn is lost, or the rest of the clue would be taken for keys."""

    limit = MAX_CLUE_LENGTH

    def __init__(self, model: Model, cards: list[str]) -> None:
        super().__init__(model)
        self.subject = f"clue {model.state.game} {model.state.round}"
        self._cards = cards
        self._form: Form = "words"

    @property
    def _is_wanted(self) -> bool:
        moves = (move for move in self.model.state.options if move.action == "clue")
        return any(set(self._cards) <= set(move.cards) for move in moves)

    def label(self) -> Line:
        state = self.model.state
        if self._is_wanted:
            words = self._form == "words"
            return [("title", "Your clue: " if words else f"Your {self._form}'s caption, if any: ")]
        if state.clue:
            return [("bad strong", f"{phrases.name_of(state, state.storyteller)} told first: ")]
        return [("bad strong", "Paused: " if state.phase == Phase.PAUSED else "Too late: ")]

    def keys(self) -> list[Key]:
        if not self._is_wanted:
            return [Key("enter escape", self.stop, "back to the game")]
        return [
            Key("enter", self._tell, "tell it" if self._form == "words" else "then perform it"),
            Key("tab", self._next_form, "words, sound, song or mime"),
            Key("escape", self.stop, "another card" if self._cards else "back"),
        ]

    def _next_form(self) -> None:
        self._form = _FORMS[(_FORMS.index(self._form) + 1) % len(_FORMS)]

    def _tell(self) -> None:
        model, text = self.model, self.checked_text()
        if text == "" and self._form == "words":
            model.complain("Type a clue first, or press Tab to perform one.")
        elif text is not None:
            self.send(model.play("clue", self._cards, text, self._form))


class ChatField(_Sender):
    subject = "chat"
    limit = MAX_CHAT_LENGTH

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.lines_back = 0

    def label(self) -> Line:
        return [("title", "Say: ")]

    def keys(self) -> list[Key]:
        return [
            Key("enter", self._say, "send"),
            Key("up pageup", lambda: self._scroll(1), "earlier lines", "↑↓"),
            Key("down pagedown", lambda: self._scroll(-1)),
            Key("escape", self.stop, "back"),
        ]

    def _scroll(self, lines: int) -> None:
        self.lines_back = max(min(self.lines_back + lines, len(self.model.chat) - 1), 0)

    def _say(self) -> None:
        if text := self.checked_text():
            self.send(self.model.session.client.say(text))
        elif text == "":
            self.stop()
