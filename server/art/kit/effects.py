"""Light, shade and placement: brushes that take a drawing and return it changed."""

from math import hypot

from art.kit.paint import Svg, define, linear, radial
from art.kit.shapes import backdrop, circle

_CANVAS = 'x="-30" y="-30" width="660" height="960"'
_WHOLE_CARD = f'filterUnits="userSpaceOnUse" {_CANVAS}'
_AROUND_DRAWING = 'x="-25%" y="-25%" width="150%" height="150%"'


def place(
    drawing: Svg,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    opacity: float = 1,
    flip: bool = False,
) -> Svg:
    """Put a drawing's origin at (x, y). `flip` mirrors it from left to right."""
    size = f"scale({-scale if flip else scale:.3f} {scale:.3f})"
    moved = f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) {size}"
    return f'<g transform="{moved}" opacity="{opacity:.2f}">{drawing}</g>'


def about(drawing: Svg, x: float, y: float, scale: float = 1, turn: float = 0) -> Svg:
    """Scale and turn a drawing around (x, y), leaving that point where it is."""
    return place(place(drawing, -x, -y), x, y, scale, turn)


def clip(outline: str, drawing: Svg) -> Svg:
    """Keep only the part of a drawing that lies inside an outline."""
    window = define("clipPath", "", f'<path d="{outline}"/>')
    return f'<g clip-path="{window}">{drawing}</g>'


def fade(drawing: Svg, x1: float, y1: float, x2: float, y2: float) -> Svg:
    """Melt a limb into its body: invisible at (x1, y1), solid at (x2, y2). See `blur` on range."""
    ramp = backdrop(linear("#000 #fff", x1, y1, x2, y2))
    mask = define("mask", f'maskUnits="userSpaceOnUse" {_CANVAS}', ramp)
    return f'<g mask="{mask}">{drawing}</g>'


def glow(x: float, y: float, radius: float, color: str, opacity: float = 1) -> Svg:
    """A soft ball of light, or of shadow."""
    falloff = radial(f"{color} {color}/.45 {color}/.14 {color}/0", x, y, radius)
    return circle(x, y, radius, falloff, opacity)


def vignette(color: str, opacity: float = 0.5, x: float = 300, y: float = 450) -> Svg:
    """Darken the corners, drawing the eye to (x, y)."""
    return backdrop(radial(f"{color}/0 {color}/0 {color}/.15 {color}", x, y, 640), opacity)


def blur(radius: float, drawing: Svg) -> Svg:
    """Soften a drawing. It is cut off left of x = -30 and above y = -30, so `place` it first."""
    return _filtered(drawing, f'<feGaussianBlur stdDeviation="{radius}"/>', _WHOLE_CARD)


def roughen(drawing: Svg, strength: float = 4, grain: float | str = 0.03, soften: float = 0) -> Svg:
    """Wobble the edges, for cloud, water and torn things. See `blur` on range.

    The renderer squares `strength`: 3 frays an edge and 9 dissolves it. A `grain` such as
    ".06 .004" differs across and down.
    """
    steps = (
        f'<feTurbulence type="fractalNoise" baseFrequency="{grain}" numOctaves="3" result="n"/>'
        f'<feDisplacementMap in="SourceGraphic" in2="n" scale="{strength}"'
        ' xChannelSelector="R" yChannelSelector="G"/>'
    )
    if soften:
        steps += f'<feGaussianBlur stdDeviation="{soften}"/>'
    return _filtered(drawing, steps, _WHOLE_CARD)


def shaded(
    drawing: Svg,
    shade: str,
    dx: float,
    dy: float,
    rim: str | None = None,
    rim_width: float = 3,
    opacity: float = 0.7,
) -> Svg:
    """Give a silhouette volume. (dx, dy) points at the light, and its length is the shade's depth.

    The far side gets `shade` and the near edge gets the `rim` light.
    """
    depth = hypot(dx, dy)
    steps = _inner_edge(dx, dy, depth * 0.5, shade, opacity, "SourceGraphic")
    if rim:
        inwards = -rim_width / depth
        steps += _inner_edge(dx * inwards, dy * inwards, rim_width * 0.45, rim, 0.9, "lit")
    return _filtered(drawing, steps, _AROUND_DRAWING)


def _inner_edge(dx: float, dy: float, soft: float, color: str, opacity: float, onto: str) -> str:
    return (
        f'<feOffset in="SourceAlpha" dx="{dx:.1f}" dy="{dy:.1f}"/>'
        f'<feGaussianBlur stdDeviation="{soft:.1f}" result="moved"/>'
        f'<feFlood flood-color="{color}" flood-opacity="{opacity}"/>'
        '<feComposite in2="moved" operator="out"/>'
        f'<feComposite in2="{onto}" operator="atop" result="lit"/>'
    )


def _filtered(drawing: Svg, steps: str, region: str) -> Svg:
    effect = define("filter", f'{region} color-interpolation-filters="sRGB"', steps)
    return f'<g filter="{effect}">{drawing}</g>'
