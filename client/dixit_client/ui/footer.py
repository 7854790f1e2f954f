"""The last three rows: what to do now, who the table is waiting for, and the keys or a message."""

from math import ceil

from dixit_client.text import phrases
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Field, Model
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, width, wrap

ROWS = 3
HURRY_SECONDS = 10


def draw_footer(
    surface: Surface, area: Rect, model: Model, keys: list[Key], *, shows_chat: bool
) -> None:
    """In a single row there is only the key bar. A message takes its place for a moment."""
    message = _message(surface, model, area.width, shows_chat=shows_chat)[: area.height]
    prompt, bar = area.split_rows(area.height - max(len(message), 1))
    _draw_prompt(surface, prompt, model)
    if message:
        surface.write_lines(bar, message)
    else:
        _draw_keys(surface, bar, keys)


def countdown(surface: Surface, model: Model) -> Line:
    if model.state.seconds_left is None:
        return []
    left = max(model.state.seconds_left - (surface.now - model.state_arrived), 0)
    if left:
        surface.redraw_in(left % 1 or 1)
    minutes, seconds = divmod(ceil(left), 60)
    return [("alarm" if left <= HURRY_SECONDS else "strong", f" {minutes}:{seconds:02} left ")]


def _message(surface: Surface, model: Model, columns: int, *, shows_chat: bool) -> list[Line]:
    toast = model.toast
    if not toast or toast.until <= surface.now or (toast.is_chat and shows_chat):
        return []
    surface.redraw_in(toast.until - surface.now)
    return [toast.line] if toast.is_chat else wrap(toast.line, columns)[: ROWS - 1]


def _draw_prompt(surface: Surface, area: Rect, model: Model) -> None:
    if not area.height:
        return
    waiting = ("muted", _waiting(model, area.width))
    if model.field:
        _draw_field(surface, area.row(0), model, model.field)
        surface.write(area.split_rows(1)[1], [waiting])
    elif width(instruction := model.scene.instruction()) <= area.width:
        surface.write_lines(area, [instruction, [waiting]])
    else:
        surface.write_lines(area, wrap([*instruction, ("", " "), waiting], area.width))


def _waiting(model: Model, columns: int) -> str:
    state = model.state
    waiting = phrases.waiting_for(state)
    if width(waiting) > columns:
        waiting = f"Waiting for {sum(player.waiting for player in state.players)} players."
    if not state.you and model.state.running and (invitation := model.session.invitation):
        return f"{waiting}   To join: {invitation}".strip()
    return waiting


def _draw_field(surface: Surface, area: Rect, model: Model, field: Field) -> None:
    label = surface.write(area._replace(width=area.width // 2), field.label())
    text = area.split_columns(label.width)[1]
    if (length := len(model.typed.text)) > field.limit * 3 // 4:
        style = "alarm" if length > field.limit else "muted"
        counter = surface.write(text, [(style, f" {length}/{field.limit}")], "right")
        text = text._replace(width=text.width - counter.width)
    surface.input = text


def _draw_keys(surface: Surface, area: Rect, keys: list[Key]) -> None:
    """As many as fit, and always the last: the way to help, or the way back."""

    def hint(key: Key) -> Line:
        return [("key", key.spelling), ("muted", f" {key.hint}")]

    listed = [key for key in keys if key.hint]
    while len(listed) > 1 and sum(width(hint(key)) + 2 for key in listed) - 2 > area.width:
        listed.remove(next((key for key in reversed(listed) if key.is_extra), listed[-2]))
    for key in listed:
        taken = surface.write(area, hint(key))
        surface.button(taken, key.action)
        area = area.split_columns(taken.width, gap=2)[1]
