"""The table's chat, in whatever room there is for it."""

from itertools import islice

from dixit_client.text.language import _
from dixit_client.text.news import chat_text
from dixit_client.text.rules import labelled
from dixit_client.ui.geometry import Rect
from dixit_client.ui.model import Model
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, marked, styled, wrap
from dixit_protocol.messages import Said

LEAST_ROWS = 3


def chat_line(model: Model, said: Said) -> Line:
    style, name = model.named(said.player, said.name or _("A watcher"))
    who = marked((f"{style} strong", name))
    if not said.player:
        who = _("{name} (watching)", name=who)
    return styled(labelled(who, marked(("", chat_text(said)))), "muted")


def draw_chat(surface: Surface, area: Rect, model: Model, lines_back: int = 0) -> None:
    surface.rule(area, _("Chat"))
    area = area.split_rows(1)[1]
    latest = list(islice(reversed(model.chat), lines_back, lines_back + area.height))
    lines = (chat_line(model, said) for said in reversed(latest))
    rows = [row for line in lines for row in wrap(line, area.width)[: area.height]]
    surface.write_lines(area, rows[-area.height :])
