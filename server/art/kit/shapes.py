"""Filled shapes and lines, and the outlines (SVG path data) that they are made from."""

from collections.abc import Sequence
from math import atan2, cos, sin

from art.kit.paint import Paint, Svg

Point = tuple[float, ...]
Points = str | Sequence[Sequence[float]]
"""Either "x,y x,y ..." or a sequence of tuples. `taper` adds a width: "x,y,width ..."."""


def shape(outline: str, fill: Paint, opacity: float = 1) -> Svg:
    """Fill an outline."""
    return f'<path d="{outline}" fill="{fill}"{_opacity(opacity)}/>'


def line(outline: str, color: Paint, width: float = 2, opacity: float = 1) -> Svg:
    """Trace an outline with a round pen."""
    pen = f'stroke-width="{width:.1f}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" stroke="{color}" {pen}{_opacity(opacity)}/>'


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: Paint, opacity: float = 1, turn: float = 0
) -> Svg:
    """An ellipse around (x, y)."""
    turned = f' transform="rotate({turn:.0f} {x:.0f} {y:.0f})"' if turn else ""
    size = f'cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}"'
    return f'<ellipse {size} fill="{fill}"{_opacity(opacity)}{turned}/>'


def circle(x: float, y: float, radius: float, fill: Paint, opacity: float = 1) -> Svg:
    """A disc around (x, y)."""
    return ellipse(x, y, radius, radius, fill, opacity)


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: Paint,
    opacity: float = 1,
    corner: float = 0,
) -> Svg:
    """A rectangle from its top left, with corners of radius `corner`."""
    size = f'x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{corner:.1f}"'
    return f'<rect {size} fill="{fill}"{_opacity(opacity)}/>'


def backdrop(fill: Paint, opacity: float = 1) -> Svg:
    """Cover the card, and the margin that the finish pulls in."""
    return rect(-30, -30, 660, 960, fill, opacity)


def taper(points: Points, fill: Paint, opacity: float = 1) -> Svg:
    """A round-ended stroke through "x,y,width ...": limbs, fingers, branches, hair."""
    spine = spline(points, 6)
    left, right = [], []
    for i, (x, y, width) in enumerate(spine):
        before, after = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        heading = atan2(after[1] - before[1], after[0] - before[0])
        dx, dy = sin(heading) * width / 2, cos(heading) * width / 2
        left.append(f"{x + dx:.1f} {y - dy:.1f}")
        right.append(f"{x - dx:.1f} {y + dy:.1f}")
    cap = "A.1 .1 0 0 1"
    outline = f"M{' '.join(left)}{cap} {right[-1]}L{' '.join(reversed(right))}{cap} {left[0]}Z"
    return shape(outline, fill, opacity)


def spline(points: Points, steps: int = 8) -> list[Point]:
    """A smooth run through the points, `steps` to each span, for setting things along a curve."""
    knots = _parse(points)
    return [*_catmull_rom([knots[0], *knots, knots[-1]], steps), knots[-1]]


def curve(points: Points) -> str:
    """The open outline that runs smoothly through the points."""
    return _join(spline(points))


def blob(points: Points) -> str:
    """The closed outline that runs smoothly through the points. Repeat one to make a corner."""
    knots = _parse(points)
    return _join(_catmull_rom([knots[-1], *knots, *knots[:2]], 8)) + "Z"


def polygon(points: Points) -> str:
    """The closed outline with straight sides."""
    return _join(_parse(points)) + "Z"


def oval(x: float, y: float, rx: float, ry: float) -> str:
    """The outline of an ellipse, for `clip` and `line`."""
    half = f"a{rx:.1f} {ry:.1f} 0 1 0"
    return f"M{x - rx:.1f} {y:.1f}{half} {2 * rx:.1f} 0{half} {-2 * rx:.1f} 0Z"


def _catmull_rom(knots: list[Point], steps: int) -> list[Point]:
    def between(a: float, b: float, c: float, d: float, t: float) -> float:
        bend, twist = 2 * a - 5 * b + 4 * c - d, 3 * b - a - 3 * c + d
        return b + ((c - a) * t + bend * t**2 + twist * t**3) / 2

    return [
        tuple(between(a, b, c, d, step / steps) for a, b, c, d in zip(*span, strict=True))
        for span in (knots[i : i + 4] for i in range(len(knots) - 3))
        for step in range(steps)
    ]


def _parse(points: Points) -> list[Point]:
    if isinstance(points, str):
        return [tuple(map(float, point.split(","))) for point in points.split()]
    return [tuple(point) for point in points]


def _join(points: list[Point]) -> str:
    return "M" + " ".join(f"{point[0]:.1f} {point[1]:.1f}" for point in points)


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity:.2f}"'
