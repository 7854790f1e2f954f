"""The last three rows: what to do now, who the table is waiting for, and the keys or a message."""

from math import ceil

from dixit_client.text import phrases
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.stage import Composer, Stage
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, width, wrap

ROWS = 3
HURRY_SECONDS = 10


def draw_footer(
    surface: Surface, area: Rect, stage: Stage, keys: list[Key], *, shows_chat: bool
) -> None:
    """In a single row there is only the key bar. A message takes its place for a moment."""
    message = _message(surface, stage, area.width, shows_chat=shows_chat)[: area.height]
    prompt, bar = area.split_rows(area.height - max(len(message), 1))
    _draw_prompt(surface, prompt, stage)
    if message:
        surface.write_lines(bar, message)
    else:
        _draw_keys(surface, bar, keys)


def countdown(surface: Surface, stage: Stage) -> Line:
    if stage.state.seconds_left is None:
        return []
    left = max(stage.state.seconds_left - (surface.now - stage.state_arrived), 0)
    if left:
        surface.redraw_in(left % 1 or 1)
    minutes, seconds = divmod(ceil(left), 60)
    return [("alarm" if left <= HURRY_SECONDS else "strong", f" {minutes}:{seconds:02} left ")]


def _message(surface: Surface, stage: Stage, columns: int, *, shows_chat: bool) -> list[Line]:
    toast = stage.toast
    if not toast or toast.until <= surface.now or (toast.is_chat and shows_chat):
        return []
    surface.redraw_in(toast.until - surface.now)
    return [toast.line] if toast.is_chat else wrap(toast.line, columns)[: ROWS - 1]


def _draw_prompt(surface: Surface, area: Rect, stage: Stage) -> None:
    if not area.height:
        return
    waiting = ("muted", _waiting(stage, area.width))
    if stage.composer:
        _draw_composer(surface, area.row(0), stage, stage.composer)
        surface.write(area.split_rows(1)[1], [waiting])
    elif width(instruction := stage.scene.instruction()) <= area.width:
        surface.write_lines(area, [instruction, [waiting]])
    else:
        surface.write_lines(area, wrap([*instruction, ("", " "), waiting], area.width))


def _waiting(stage: Stage, columns: int) -> str:
    state = stage.state
    waiting = phrases.waiting_for(state)
    if width(waiting) > columns:
        waiting = f"Waiting for {sum(player.waiting for player in state.players)} players."
    if not state.you and stage.is_running and (invitation := stage.session.invitation):
        return f"{waiting}   To join: {invitation}".strip()
    return waiting


def _draw_composer(surface: Surface, area: Rect, stage: Stage, composer: Composer) -> None:
    label = surface.write(area._replace(width=area.width // 2), composer.label())
    field = area.split_columns(label.width)[1]
    if (length := len(stage.typed.text)) > composer.limit * 3 // 4:
        style = "alarm" if length > composer.limit else "muted"
        counter = surface.write(field, [(style, f" {length}/{composer.limit}")], "right")
        field = field._replace(width=field.width - counter.width)
    surface.input = field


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
