"""What fills the screen between the header and the footer."""

import time

from dixit_client.text import prompts
from dixit_client.text.cards import clue_text
from dixit_client.text.language import _
from dixit_client.text.rules import labelled
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Model
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, marked, styled
from dixit_protocol.state import Phase, State

GLANCE_SECONDS = 0.4


class Scene:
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
    def is_modal(self) -> bool:
        """Whether its keys are the only ones."""
        return False

    @property
    def takes_letters(self) -> bool:
        """Whether letters are text for now, so that their keys aren't to be listed."""
        return False

    @property
    def has_been_seen(self) -> bool:
        """If not, an Enter was meant for what was on the screen before."""
        return time.monotonic() - self.appeared > GLANCE_SECONDS

    def close(self) -> None:
        self.model.close(self)

    def reappear(self) -> None:
        """Called when the scene that lay over this one has closed."""
        self.appeared = time.monotonic()

    def follow(self, before: State) -> None:
        """Called after each new state."""

    def interrupt(self, key: str = "") -> bool:
        """Cut an animation short. If there was one, the key that did so does nothing more."""
        return False

    def takes_as_text(self, typed: str, key: str | None) -> bool:
        """Offered each key before it acts. `key` is the name of the one that would, if any."""
        return False

    def on_text(self, text: str) -> None:
        """Called for a paste."""

    def on_unknown_key(self) -> None:
        """Called for a character that is none of the keys."""

    def headline(self) -> Line:
        state = self.model.state
        if state.clue:
            teller = self.model.named(state.storyteller)
            return styled(
                labelled(marked(teller), marked(("clue", clue_text(state.clue)))), "muted"
            )
        if state.phase != Phase.CLUE or state.storyteller is None:
            return []
        if state.storyteller == state.you:
            return [("title", _("Your turn to tell"))]
        name = marked(self.model.named(state.storyteller))
        return styled(_("{name} is the storyteller", name=name), "muted")

    def instruction(self) -> Line:
        state = self.model.state
        return [("strong" if state.prompt else "", prompts.situation(state))]

    def tip(self) -> str:
        return ""

    def keys(self) -> list[Key]:
        return []

    def draw(self, surface: Surface, area: Rect) -> None:
        raise NotImplementedError
