"""What surrounds every scene: the header, the clue, the sidebar, what to do, and the keys."""

from math import ceil

from dixit_client import phrases
from dixit_client.ui import sidebar
from dixit_client.ui.composers import ChatComposer
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.stage import Composer, Stage
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, clip, joined, width, wrap

SMALLEST_WINDOW = 64, 20
ROOMY_ROWS = 28  # From this height, blank rows set the parts off.
HURRY_SECONDS = 10
_MOST_HEADLINE_ROWS = 6
_DOT = ("faint", " · ")


def fits(window: Rect) -> bool:
    return window.width >= SMALLEST_WINDOW[0] and window.height >= SMALLEST_WINDOW[1]


def draw_frame(surface: Surface, stage: Stage, keys: list[Key]) -> None:
    window, scene = surface.area, stage.scene
    if not fits(window):
        return _draw_too_small(surface)
    page, key_bar = window.inset(1).split_rows(window.height - 1)
    shows_chat = False
    if scene.fills_window and not (stage.composer or stage.offline):
        scene.draw(surface, page)
    else:
        gap = int(window.height >= ROOMY_ROWS)
        header, page = page.split_rows(1)
        headline = wrap(scene.headline(), page.width)[:_MOST_HEADLINE_ROWS]
        top, page = page.split_rows(len(headline), gap)
        body, footer = page.split_rows(page.height - 2 - gap, gap)
        _draw_header(surface, header, stage)
        surface.write_lines(top, headline, "center")
        shows_chat = _draw_body(surface, body, stage)
        if _draw_toast(surface, footer.row(1)._replace(height=2), stage, shows_chat):
            return _draw_prompt(surface, footer.row(0), stage)
        _draw_prompt(surface, footer, stage)
    if not _draw_toast(surface, key_bar, stage, shows_chat, may_clip=True):
        _draw_keys(surface, key_bar, keys)
    return None


def _draw_too_small(surface: Surface) -> None:
    window, (columns, rows) = surface.area, SMALLEST_WINDOW
    text = (
        f"This window is too small: {window.width}×{window.height}. "
        f"Dixit needs {columns}×{rows}, and likes 80×24 or more."
    )
    lines = wrap([("strong", text)], window.width)
    surface.write_lines(window.centered(window.width, len(lines)), lines, "center")


def _draw_header(surface: Surface, area: Rect, stage: Stage) -> None:
    state = stage.state
    if stage.offline:
        notice = f" Reconnecting… {stage.offline}"
        surface.write(area, [("alarm", notice + " " * (area.width - width(notice)))])
        return
    facts = [] if state.table == "main" else [state.table]
    if stage.is_running:
        facts += [f"Round {state.round}", f"{phrases.count(state.pile, 'card')} left"]
    me = stage.named(state.you) if state.you else ("muted", "watching")
    right = surface.write(area, joined([_countdown(surface, stage), clip([me], 16)], _DOT), "right")
    left = joined([[("title", "Dixit")], *([("muted", fact)] for fact in facts)], _DOT)
    taken = surface.write(area._replace(width=area.width - right.width - 3), left)
    surface.rule(Rect(taken.right + 1, area.y, right.x - taken.right - 2, 1))


def _countdown(surface: Surface, stage: Stage) -> Line:
    if stage.state.seconds_left is None:
        return []
    left = max(stage.state.seconds_left - (surface.now - stage.state_arrived), 0)
    if left:
        surface.redraw_in(left % 1 or 1)
    minutes, seconds = divmod(ceil(left), 60)
    return [("alarm" if left <= HURRY_SECONDS else "strong", f" {minutes}:{seconds:02} left ")]


def _draw_body(surface: Surface, area: Rect, stage: Stage) -> bool:
    """Returns whether the chat is in view."""
    chatting = stage.composer if isinstance(stage.composer, ChatComposer) else None
    if not (chatting or stage.scene.has_sidebar):
        stage.scene.draw(surface, area)
        return False
    body, side = area.split_columns(area.width - min(max(area.width // 5, 21), 44) - 1, gap=1)
    stage.scene.draw(surface, body)
    if chatting:
        sidebar.draw_chat(surface, side, stage, chatting.lines_back)
        return True
    spare = sidebar.draw_track(surface, side, stage.state)
    if shows_chat := bool(stage.chat) and spare.height > sidebar.LEAST_CHAT_ROWS:
        sidebar.draw_chat(surface, spare, stage)
    return shows_chat


def _draw_prompt(surface: Surface, area: Rect, stage: Stage) -> None:
    """What to do now, and who the table is waiting for."""
    state = stage.state
    waiting = phrases.waiting_for(state)
    if width(waiting) > area.width:
        waiting = f"Waiting for {sum(player.waiting for player in state.players)} players."
    if not state.you and stage.is_running and (invitation := stage.visit.invitation):
        waiting = f"{waiting}   To join: {invitation}".strip()
    if stage.composer:
        _draw_composer(surface, area.row(0), stage, stage.composer)
        rows: list[Line] = [[], [("muted", waiting)]]
    else:
        instruction = stage.scene.instruction()
        rows = [instruction, [("muted", waiting)]]
        if width(instruction) > area.width:
            rows = wrap([*instruction, ("muted", f" {waiting}")], area.width)
    surface.write_lines(area, rows)


def _draw_composer(surface: Surface, area: Rect, stage: Stage, composer: Composer) -> None:
    label = surface.write(area._replace(width=area.width // 2), composer.label())
    field = area.split_columns(label.width)[1]
    if (length := len(stage.typed.text)) > composer.limit * 3 // 4:
        style = "alarm" if length > composer.limit else "muted"
        counter = surface.write(field, [(style, f" {length}/{composer.limit}")], "right")
        field = field._replace(width=field.width - counter.width)
    surface.input = field


def _draw_toast(
    surface: Surface, area: Rect, stage: Stage, shows_chat: bool, *, may_clip: bool = False
) -> bool:
    """A short one takes the key bar for a moment, and a long one the row above it too."""
    toast = stage.toast
    if not toast or toast.until <= surface.now or (toast.is_chat and shows_chat):
        return False
    if may_clip or toast.is_chat:
        rows = [toast.line] * may_clip
    else:
        rows = wrap(toast.line, area.width) * (width(toast.line) > area.width)
    surface.write_lines(area, rows)
    surface.redraw_in(toast.until - surface.now)
    return bool(rows)


def _draw_keys(surface: Surface, area: Rect, keys: list[Key]) -> None:
    """As many as fit, in order, but always the last: the way to help, or the way back."""
    hints = [(key, [("key", key.spelling), ("muted", f" {key.hint}")]) for key in keys if key.hint]
    while len(hints) > 1 and sum(width(line) + 2 for _, line in hints) - 2 > area.width:
        del hints[-2]
    for key, line in hints:
        taken = surface.write(area, line)
        surface.button(taken, key.action)
        area = area.split_columns(taken.width, gap=2)[1]
