"""The score track, and the chat in whatever room it leaves."""

from itertools import islice

from dixit_client.ui import rabbits
from dixit_client.ui.geometry import Rect
from dixit_client.ui.model import Model
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, Span, width, wrap
from dixit_client.ui.theme import player_style
from dixit_protocol.state import Phase, Player, State

LEAST_CHAT_ROWS = 3
_SCORE_COLUMNS = 3


def draw_track(surface: Surface, area: Rect, state: State) -> Rect:
    """Returns the room that is left."""
    share = max(area.height // max(len(state.players), 1), 1)
    rows = min(share, 1 + rabbits.tallest_for_lane(surface, area.width - 2, share - 1))
    for index, player in enumerate(state.players[: area.height]):
        _draw_player(surface, area._replace(y=area.y + index * rows, height=rows), state, player)
    return area.split_rows(len(state.players) * rows, gap=1)[1]


def draw_chat(surface: Surface, area: Rect, model: Model, lines_back: int = 0) -> None:
    surface.rule(area, "Chat")
    area = area.split_rows(1)[1]
    latest = list(islice(reversed(model.chat), lines_back, lines_back + area.height))
    rows = [row for line in reversed(latest) for row in wrap(line, area.width)[: area.height]]
    surface.write_lines(area, rows[-area.height :])


def _draw_player(surface: Surface, area: Rect, state: State, player: Player) -> None:
    style = player_style(player.color)
    label, score = area.row(0).split_columns(area.width - _SCORE_COLUMNS)
    surface.write(score, [("strong", str(player.score) if player.playing else "–")], "right")
    team = [("muted", f"{player.team} ")] if player.team else []
    name: Line = [_mark(state, player), *team, (f"{style} strong", player.name)]
    if area.height == 1:
        label, lane = label.split_columns(label.width - max(8, label.width * 2 // 5), gap=1)
    else:
        lane = area.split_rows(1)[1].split_columns(2)[1]
        if width(tagged := [*name, ("muted", _tags(state, player))]) <= label.width:
            name = tagged
    surface.write(label, name)
    rabbits.draw_lane(surface, lane, player.score, rabbits.goal(state), style)


def _mark(state: State, player: Player) -> Span:
    if not player.connected:
        return "bad", "× "
    if player.id == state.storyteller:
        return "gold", "★ "
    if player.waiting:
        return "muted", "… "
    return (
        ("good", "✓ ")
        if player.playing and state.phase in (Phase.DECOY, Phase.VOTE)
        else ("", "  ")
    )


def _tags(state: State, player: Player) -> str:
    tags = {"you": player.id == state.you, "away": not player.connected, "bot": player.bot}
    return "".join(f" {tag}" for tag, applies in tags.items() if applies)
