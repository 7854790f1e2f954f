"""Filling folders with pictures, and reading what a build left."""

import tomllib

from PIL import Image


def add_pictures(folder, *names, format="JPEG"):
    """Each one differs from every other in the folder."""
    for name in names:
        height = 30 + sum(1 for _ in folder.rglob("*"))
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (20, height), "teal").save(folder / name, format)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def card_names(folder):
    return set(contents(folder)) - {"deck.toml", "contact-sheet.jpg"}


def descriptions(folder):
    return tomllib.loads((folder / "deck.toml").read_text("utf-8"))["descriptions"]


def skipped(output):
    """The reason that was printed for each name."""
    reasons, reason = {}, None
    for line in output.splitlines():
        if not line.startswith("  "):
            reason = line.partition(", ")[2].removesuffix(":") if "Skipped" in line else None
        elif reason:
            reasons[line.strip()] = reason
    return reasons
