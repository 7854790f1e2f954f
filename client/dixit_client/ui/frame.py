"""What surrounds every scene: the header, the clue, the sidebar and the footer."""

from dixit_client.text import phrases
from dixit_client.ui import footer, sidebar
from dixit_client.ui.fields import ChatField
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Model
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import clip, joined, width, wrap

SMALLEST_WINDOW = 64, 20
ROOMY_ROWS = 28  # From this height, blank rows set the parts off.
_MOST_HEADLINE_ROWS = 6
_DOT = ("faint", " · ")


def fits(window: Rect) -> bool:
    return window.width >= SMALLEST_WINDOW[0] and window.height >= SMALLEST_WINDOW[1]


def draw_frame(surface: Surface, model: Model, keys: list[Key]) -> None:
    page = surface.area.inset(1)
    if not fits(surface.area):
        _draw_too_small(surface)
    elif model.scene.fills_window and not (model.field or model.offline):
        body, bar = page.split_rows(page.height - 1)
        model.scene.draw(surface, body)
        clock = surface.write(bar, footer.countdown(surface, model), "right")
        bar = bar._replace(width=bar.width - clock.width)
        footer.draw_footer(surface, bar, model, keys, shows_chat=False)
    else:
        gap = 1 if page.height >= ROOMY_ROWS else 0
        headline = wrap(model.scene.headline(), page.width)[:_MOST_HEADLINE_ROWS]
        header, page = page.split_rows(1)
        top, page = page.split_rows(len(headline), gap)
        body, bottom = page.split_rows(page.height - footer.ROWS - gap, gap)
        _draw_header(surface, header, model)
        surface.write_lines(top, headline, "center")
        shows_chat = _draw_body(surface, body, model)
        footer.draw_footer(surface, bottom, model, keys, shows_chat=shows_chat)


def _draw_too_small(surface: Surface) -> None:
    window, (columns, rows) = surface.area, SMALLEST_WINDOW
    text = (
        f"This window is too small: {window.width}×{window.height}. "
        f"Dixit needs {columns}×{rows}, and likes 80×24 or more."
    )
    lines = wrap([("strong", text)], window.width)
    surface.write_lines(window.centered(window.width, len(lines)), lines, "center")


def _draw_header(surface: Surface, area: Rect, model: Model) -> None:
    state = model.state
    if model.offline:
        notice = f" Reconnecting… {model.offline}"
        surface.write(area, [("alarm", notice + " " * (area.width - width(notice)))])
        return
    facts = [] if state.table == "main" else [state.table]
    if model.state.running:
        facts += [f"Round {state.round}", f"{phrases.count(state.pile, 'card')} left"]
    me = model.named(state.you) if state.you else ("muted", "watching")
    right = surface.write(
        area, joined([footer.countdown(surface, model), clip([me], 16)], _DOT), "right"
    )
    left = joined([[("title", "Dixit")], *([("muted", fact)] for fact in facts)], _DOT)
    taken = surface.write(area._replace(width=area.width - right.width - 3), left)
    surface.rule(Rect(taken.right + 1, area.y, right.x - taken.right - 2, 1))


def _draw_body(surface: Surface, area: Rect, model: Model) -> bool:
    """Returns whether the chat is in view."""
    chatting = model.field if isinstance(model.field, ChatField) else None
    if not (chatting or model.scene.has_sidebar):
        model.scene.draw(surface, area)
        return False
    body, side = area.split_columns(area.width - min(max(area.width // 5, 21), 44) - 1, gap=1)
    model.scene.draw(surface, body)
    if chatting:
        sidebar.draw_chat(surface, side, model, chatting.lines_back)
        return True
    spare = sidebar.draw_track(surface, side, model.state)
    if shows_chat := bool(model.chat) and spare.height > sidebar.LEAST_CHAT_ROWS:
        sidebar.draw_chat(surface, spare, model)
    return shows_chat
