"""What the source's and the destination's files have in common."""

import os
from pathlib import Path

# The server knows these two names, and deals neither as a card.
CONTACT_SHEET, DESCRIPTIONS = NOT_CARDS = ("contact-sheet.jpg", "deck.toml")
_SYSTEM_NAMES = {"thumbs.db", "desktop.ini", "__macosx", "@eadir"}


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_NAMES


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `resolve` raises on a loop of links before Python 3.13.
