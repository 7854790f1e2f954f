"""The bell and the window's title, for a player who is looking elsewhere."""

from prompt_toolkit.output import Output

from dixit_client.text.language import _
from dixit_client.ui.model import Model

_KEEP_TITLE, _RESTORE_TITLE = "\x1b[22;0t", "\x1b[23;0t"


class Alerts:
    def __init__(self, model: Model, output: Output) -> None:
        self._model, self._output = model, output
        self._title: str | None = None
        self._rung_for: tuple[int, str] | None = None
        self._asked: set[str] = set()

    def update(self) -> None:
        state = self._model.state
        if not self._model.bell:
            return self.close()
        move = (state.step, state.prompt.action) if state.prompt else None
        if move and move != self._rung_for:
            self._rung_for = move
            self._output.bell()
        asked = {decision.decision for decision in state.decisions}
        if asked - self._asked:
            self._output.bell()
        self._asked = asked
        your_move = _("Your move")
        title = f"● {your_move} · Dixit" if move or asked else "Dixit"
        if title != self._title:
            if self._title is None:
                self._output.write_raw(_KEEP_TITLE)
            self._output.set_title(title)
            self._title = title
        return None

    def close(self) -> None:
        if self._title is not None:
            self._output.clear_title()  # For terminals that keep no stack of titles.
            self._output.write_raw(_RESTORE_TITLE)
            self._title = None
