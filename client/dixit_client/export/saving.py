"""Gathering a game's facts and pictures, and writing its page to a new file."""

import asyncio
import io
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from dixit_client.session.session import Session
from dixit_client.text.language import _

PICTURE_PIXELS = 720


async def save_game(session: Session) -> str:
    """Write every clue, card and vote to a new file. Returns what to tell the player."""
    from dixit_client.export.page import Picture, game_page  # Babel, which a start can do without.

    state, history = session.outcome, await session.history()
    pictures = {}
    for card in {card.card for result in history for card in result.cards}:
        file = await session.downloads.fetch(card)
        jpeg = await asyncio.to_thread(_shrunk, file) if file else None
        pictures[card] = Picture(session.downloads.describe(card), jpeg)
    today = date.today()
    content = game_page(state, history, pictures, today).encode()
    problem = None
    for folder in (Path(), Path.home()):
        try:
            return _("Saved {path}", path=_write_new(folder, f"dixit-{today}", content))
        except OSError as error:
            problem = error.strerror
    return _("Couldn't save the page: {why}.", why=problem)


def _shrunk(file: Path) -> bytes | None:
    """Also without a photo's metadata, since this page gets passed around."""
    from dixit_client.pictures.decode import BrokenPicture, open_picture

    jpeg = io.BytesIO()
    try:
        open_picture(file, PICTURE_PIXELS).save(jpeg, "JPEG", quality=82)
    except BrokenPicture:
        return None
    return jpeg.getvalue()


def _write_new(folder: Path, stem: str, content: bytes) -> Path:
    for number in count(1):
        path = folder / (f"{stem}.html" if number == 1 else f"{stem}-{number}.html")
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(content)
            break
    return path.resolve()
