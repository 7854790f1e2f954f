"""What surrounds every scene: the header, the clue, the sidebar and the footer."""

from dixit_client.text import phrases
from dixit_client.ui import footer, sidebar
from dixit_client.ui.composers import ChatComposer
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.stage import Stage
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import clip, joined, width, wrap

SMALLEST_WINDOW = 64, 20
ROOMY_ROWS = 28  # From this height, blank rows set the parts off.
_MOST_HEADLINE_ROWS = 6
_DOT = ("faint", " · ")


def fits(window: Rect) -> bool:
    return window.width >= SMALLEST_WINDOW[0] and window.height >= SMALLEST_WINDOW[1]


def draw_frame(surface: Surface, stage: Stage, keys: list[Key]) -> None:
    page = surface.area.inset(1)
    if not fits(surface.area):
        _draw_too_small(surface)
    elif stage.scene.fills_window and not (stage.composer or stage.offline):
        body, bar = page.split_rows(page.height - 1)
        stage.scene.draw(surface, body)
        clock = surface.write(bar, footer.countdown(surface, stage), "right")
        bar = bar._replace(width=bar.width - clock.width)
        footer.draw_footer(surface, bar, stage, keys, shows_chat=False)
    else:
        gap = 1 if page.height >= ROOMY_ROWS else 0
        headline = wrap(stage.scene.headline(), page.width)[:_MOST_HEADLINE_ROWS]
        header, page = page.split_rows(1)
        top, page = page.split_rows(len(headline), gap)
        body, bottom = page.split_rows(page.height - footer.ROWS - gap, gap)
        _draw_header(surface, header, stage)
        surface.write_lines(top, headline, "center")
        shows_chat = _draw_body(surface, body, stage)
        footer.draw_footer(surface, bottom, stage, keys, shows_chat=shows_chat)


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
    right = surface.write(
        area, joined([footer.countdown(surface, stage), clip([me], 16)], _DOT), "right"
    )
    left = joined([[("title", "Dixit")], *([("muted", fact)] for fact in facts)], _DOT)
    taken = surface.write(area._replace(width=area.width - right.width - 3), left)
    surface.rule(Rect(taken.right + 1, area.y, right.x - taken.right - 2, 1))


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
