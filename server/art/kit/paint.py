"""Colours and gradients. A run of colours is one string: "#102030 #ffeecc/.5" (/.5 is opacity)."""

Svg = str
Paint = str
"""A colour such as "#ffcc00", or what `linear` or `radial` returned."""

definitions: list[Svg] = []
"""The gradients, filters, clips and masks of the card being drawn."""


def define(tag: str, attributes: str, body: Svg) -> str:
    """Add an element to the card's definitions and return a reference to it."""
    name = f"d{len(definitions)}"
    definitions.append(f'<{tag} id="{name}" {attributes}>{body}</{tag}>')
    return f"url(#{name})"


def linear(colors: str, x1: float, y1: float, x2: float, y2: float) -> Paint:
    """A gradient through evenly spaced colours, from one point to another."""
    ends = f'x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}"'
    return define("linearGradient", f'gradientUnits="userSpaceOnUse" {ends}', _stops(colors))


def radial(colors: str, x: float, y: float, radius: float) -> Paint:
    """A gradient through evenly spaced colours, from a centre outwards."""
    disc = f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"'
    return define("radialGradient", f'gradientUnits="userSpaceOnUse" {disc}', _stops(colors))


def mix(colors: str, position: float) -> str:
    """The colour at `position`, from 0 to 1, along a run of six-digit colours."""
    run = colors.split()
    index, share = divmod(max(0.0, min(0.999, position)) * (len(run) - 1), 1)
    first, second = (bytes.fromhex(color[1:7]) for color in run[int(index) : int(index) + 2])
    channels = (round(a * (1 - share) + b * share) for a, b in zip(first, second, strict=True))
    return "#" + bytes(channels).hex()


def _stops(colors: str) -> Svg:
    run = [entry.partition("/") for entry in colors.split()]
    spans = len(run) - 1
    return "".join(
        f'<stop offset="{i / spans:.2f}" stop-color="{color}" stop-opacity="{alpha or 1}"/>'
        for i, (color, _, alpha) in enumerate(run)
    )
