"""The keys, and the rules of the game in force."""

from functools import partial

from dixit_client.text import phrases
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Model, Scene
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, wrap

_WIDEST = 84
_KEYS = (
    (("←→ 1-9", "select a card (0 - = for 10-12)"), ("c", "chat")),
    (("Enter", "play it, or click it twice"), ("l", "look back at earlier rounds")),
    (("Space", "mark the first of two cards"), ("m", "menu: skip, pause, leave…")),
    (("z d", "zoom, describe the card"), ("h", "your hand, during the vote")),
    (("o", "open the cards in a browser"), ("q", "quit, and keep your seat")),
)
_MARKS = "★ storyteller   … still to play   ✓ done   × away"


class Help(Scene):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._top = self._hidden = 0

    def keys(self) -> list[Key]:
        more = "more" if self._hidden else ""
        return [
            Key("down pagedown wheel-down", partial(self._scroll, 2), more, "↑↓"),
            Key("up pageup wheel-up", partial(self._scroll, -2)),
            Key("escape enter space ? q", partial(self.model.close, self), "back"),
        ]

    def draw(self, surface: Surface, area: Rect) -> None:
        columns = min(area.width, _WIDEST)
        rows = [row for line in self._lines(columns) for row in wrap(line, columns)]
        self._hidden = max(len(rows) - area.height, 0)
        surface.write_lines(area.centered(columns, len(rows)), rows[min(self._top, self._hidden) :])

    def _scroll(self, rows: int) -> None:
        self._top = min(max(self._top + rows, 0), self._hidden)

    def _lines(self, columns: int) -> list[Line]:
        rules = self.model.state.rules
        lines: list[Line] = [[("title", f"How to play {phrases.rules_summary(rules)}")]]
        for preset in self.model.session.presets:
            if preset.name == rules.preset:
                lines += [[("", paragraph)] for paragraph in preset.how_to_play]
        lines += [[], [("title", "Keys")]]
        for (key, use), (other_key, other_use) in _KEYS:
            left = [("key", f"{key:<8}"), ("", f"{use:<34}")]
            right = [("key", f"{other_key:<3}"), ("", other_use)]
            lines += [left + right] if columns >= 74 else [left, right]
        return [*lines, [], [("muted", _MARKS)]]
