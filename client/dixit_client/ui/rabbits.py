"""The rabbits, in three sizes, and the lanes that they run along."""

from itertools import zip_longest
from math import ceil

from dixit_client.ui.geometry import Rect
from dixit_client.ui.surface import Surface
from dixit_protocol.state import State

USUAL_GOAL = 30  # The length of the track in a game that has no target.


def _sprite(*pixels: str) -> list[str]:
    """Two rows of pixels make one row of text."""
    blocks = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}
    return [
        "".join(blocks[top + bottom] for top, bottom in zip_longest(*pair, fillvalue=" "))
        for pair in zip(pixels[::2], pixels[1::2], strict=True)
    ]


# By height in rows: sitting, and in the air.
_POSES = {
    1: (["(\\_/)"], ["(\\‾/)"]),
    2: (
        _sprite(
            "   # # ",
            "    ## ",
            " ######",
            "#####  ",
        ),
        _sprite(
            "   ##  ",
            " ######",
            "#    # ",
            "       ",
        ),
    ),
    3: (
        _sprite(
            "    # #  ",
            "    # #  ",
            "     ### ",
            "  #### ##",
            "#######  ",
            " ### ##  ",
        ),
        _sprite(
            "   ####  ",
            "      ###",
            "# #######",
            " ######  ",
            "##     ##",
            "         ",
        ),
    ),
}
TALLEST = max(_POSES)


def rabbit_width(rows: int) -> int:
    return len(_POSES[rows][0][0])


def draw_rabbit(surface: Surface, x: int, y: int, rows: int, style: str, *, aloft: bool) -> None:
    lines = ([(style, text)] for text in _POSES[rows][aloft])
    surface.write_lines(Rect(x, y, rabbit_width(rows), rows), lines)


def goal(state: State) -> int:
    best = max((player.score for player in state.players), default=0)
    return max(state.rules.target_score or max(USUAL_GOAL, 10 * ceil(best / 10)), 1)


def draw_lane(surface: Surface, lane: Rect, score: float, end: int, style: str) -> None:
    """A score between two whole points is a rabbit in mid-hop."""
    rows = min(lane.height, TALLEST)
    run = lane.width - rabbit_width(rows)
    if run < 0:
        return
    behind = round(run * min(max(score / end, 0), 1))
    ground = [
        (style, "·" * behind),
        ("", " " * rabbit_width(rows)),
        ("faint", "·" * (run - behind)),
    ]
    surface.write(lane.row(rows - 1), ground)
    draw_rabbit(surface, lane.x + behind, lane.y, rows, style, aloft=0.15 < score % 1 < 0.75)
