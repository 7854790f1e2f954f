"""The interface's colours. They only repeat what words and marks already say."""

import os

from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from dixit_client.pictures.terminal import Terminal

# Each on a dark background, and on a light one.
_COLORS = {
    "gold": ("f2c14e", "8a5a00"),
    "muted": ("9d97ab", "686276"),
    "faint": ("5d586b", "aaa5b5"),
    "good": ("7fd99a", "1c7a3c"),
    "bad": ("ff8a80", "b3261e"),
}
_PLAYER_COLORS = {
    "red": ("ff6b6b", "c62828"),
    "blue": ("6aa9ff", "1558c0"),
    "yellow": ("ffe066", "8f7400"),
    "green": ("3fbf7f", "14703f"),
    "purple": ("b98cff", "6f35c5"),
    "orange": ("ffa24d", "b85400"),
    "pink": ("ff9ed2", "c2307f"),
    "cyan": ("5fe0e6", "00767d"),
    "white": ("f4f1ea", "3a3a3a"),
    "brown": ("c08a5e", "74431c"),
    "lime": ("b6f05a", "547d00"),
    "gray": ("a3a9b3", "6b717b"),
}
PLAYER_STYLES = tuple(f"player-{color}" for color in _PLAYER_COLORS)


def player_style(color: str) -> str:
    """The style of a player's rabbit. A colour that we don't know is plain."""
    return f"player-{color}" if color in _PLAYER_COLORS else ""


def style_for(terminal: Terminal) -> Style:
    color = {name: _shade(*pair, terminal.light_background) for name, pair in _COLORS.items()}
    players = {
        player_style(name): _shade(*pair, terminal.light_background)
        for name, pair in _PLAYER_COLORS.items()
    }
    return Style.from_dict(
        {
            **color,
            **players,
            "strong": "bold",
            "solid": "reverse",
            "qr": "#ffffff bg:#000000",
            "title": f"bold {color['gold']}",
            "clue": f"bold {color['gold']}",
            "key": f"bold {color['gold']}",
            "selected": f"bold reverse {color['gold']}",
            "alarm": f"bold reverse {color['bad']}",
        }
    )


def color_depth_for(terminal: Terminal) -> ColorDepth:
    if os.environ.get("NO_COLOR"):
        return ColorDepth.MONOCHROME
    return ColorDepth.TRUE_COLOR if terminal.true_color else ColorDepth.DEPTH_8_BIT


def _shade(on_dark: str, on_light: str, is_light: bool | None) -> str:
    if is_light is not None:
        return f"#{on_light if is_light else on_dark}"
    # The terminal wouldn't say, and halfway reads on both.
    channels = zip(bytes.fromhex(on_dark), bytes.fromhex(on_light), strict=True)
    return "#" + bytes((dark + light) // 2 for dark, light in channels).hex()
