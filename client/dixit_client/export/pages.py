"""Self-contained HTML pages: the cards on screen, and a whole game to keep."""

import asyncio
import base64
import io
import os
import subprocess
import sys
from collections.abc import Iterable
from datetime import date
from html import escape
from itertools import count
from pathlib import Path

from dixit_client.session.session import Session
from dixit_client.text import phrases
from dixit_protocol.folders import cache_folder, write_private
from dixit_protocol.state import Result, State

KEEPSAKE_PIXELS = 720
_MEDIA_TYPES = ("image/jpeg", "image/png", "image/webp", "image/gif")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { margin: 2rem auto; padding: 0 1rem; max-width: 90rem; background: #18161e; color: #efe9df;
       font: 1.05rem/1.45 Georgia, serif; overflow-wrap: anywhere }
h1, h2 { font-weight: normal; color: #f2c14e }  h2 { margin: 3rem 0 .3rem }
small, figcaption { color: #b5aec2 }  b { color: #efe9df }
.row { display: grid; gap: 1.2rem; grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr)) }
.large { grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)) }
figure { margin: 0 }
img { width: 100%; border-radius: .7rem; display: block; margin-bottom: .4rem }
.answer img { outline: .25rem solid #f2c14e }
table { margin-top: 1rem; border-collapse: collapse }  td { padding: .1rem 1.2rem .1rem 0 }
"""


async def open_cards(session: Session, labels: dict[str, str], heading: str) -> str:
    """Show cards in the browser, at full resolution. Returns what to tell the player."""
    figures = []
    for card, label in labels.items():
        file = await session.downloads.fetch(card)
        source = None
        if file:
            source = await asyncio.to_thread(
                _as_it_is, file, session.downloads.cards[card].media_type
            )
        figures.append(_figure(source, session.downloads.describe(card), f"<b>{escape(label)}</b>"))
    body = f'<h1>{escape(heading)}</h1><div class="row large">{"".join(figures)}</div>'
    try:
        await asyncio.to_thread(write_private, cards_page(), _page("Dixit", body))
    except OSError as error:
        return f"Couldn't write the page: {error.strerror}."
    return f"Opened {cards_page()}" if await _browse(cards_page()) else f"Open {cards_page()}"


def cards_page() -> Path:
    return cache_folder() / f"cards-{os.getpid()}.html"


async def save_game(session: Session) -> str:
    """Write every clue, card and vote to a new file. Returns what to tell the player."""
    state, rounds = session.outcome, await session.client.history()
    pictures: dict[str, tuple[str | None, str]] = {}
    for card in {card.card for result in rounds for card in result.cards}:
        file = await session.downloads.fetch(card)
        source = await asyncio.to_thread(_shrunk, file) if file else None
        pictures[card] = source, session.downloads.describe(card)
    title = f"Dixit, {date.today()}"
    body = f"<h1>{title}</h1>{_standings(state)}{''.join(_round(r, pictures) for r in rounds)}"
    problem = None
    for folder in (Path(), Path.home()):
        try:
            return f"Saved {_write_new(folder, _page(title, body))}"
        except OSError as error:
            problem = error.strerror
    return f"Couldn't save the page: {problem}."


def _standings(state: State) -> str:
    rows = ((phrases.ordinal(place), p.name, str(p.score)) for place, p in phrases.standings(state))
    rules = phrases.rules_summary(state.rules)
    return f"<p>{_text(phrases.victory(state))}<br><small>{_text(rules)}</small></p>{_table(rows)}"


def _round(result: Result, pictures: dict[str, tuple[str | None, str]]) -> str:
    figures = []
    for number, card in enumerate(result.cards, 1):
        owner = phrases.name_in(result, card.owner) + (
            " (the trap)" if card.card == result.trap else ""
        )
        voters = phrases.listed(phrases.name_in(result, voter) for voter in card.voters)
        caption = (
            f"<b>{number}. {_text(owner)}</b><br>{_text(f'Votes: {voters}' if voters else '')}"
        )
        figures.append(_figure(*pictures[card.card], caption, is_answer=card.card == result.answer))
    storyteller = phrases.name_in(result, result.storyteller)
    points = ((p.name, f"+{p.points}", phrases.reasons(p, result)) for p in result.points)
    return (
        f"<h2>{_text(phrases.clue_text(result.clue))}</h2>"
        f"<p>Round {result.round}, told by {_text(storyteller)}. "
        f"{_text(phrases.verdict(result))}</p>"
        f'<div class="row">{"".join(figures)}</div>{_table(points)}'
    )


def _figure(source: str | None, description: str, caption: str, *, is_answer: bool = False) -> str:
    picture = f'<img src="{source}" alt="{escape(description)}">' if source else _text(description)
    kind = "answer" if is_answer else "card"
    return f'<figure class="{kind}">{picture}<figcaption>{caption}</figcaption></figure>'


def _table(rows: Iterable[Iterable[str]]) -> str:
    lines = ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _text(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"


def _page(title: str, body: str) -> bytes:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width">'
        f"<style>{_STYLE}</style>{body}</html>"
    ).encode()


def _as_it_is(file: Path, media_type: str) -> str | None:
    try:
        return _data_url(file.read_bytes(), media_type) if media_type in _MEDIA_TYPES else None
    except OSError:
        return None


def _shrunk(file: Path) -> str | None:
    """Also without a photo's metadata, since this page gets passed around."""
    from dixit_client.pictures.decode import BrokenPicture, open_picture

    jpeg = io.BytesIO()
    try:
        open_picture(file, KEEPSAKE_PIXELS).save(jpeg, "JPEG", quality=82)
    except BrokenPicture:
        return None
    return _data_url(jpeg.getvalue(), "image/jpeg")


def _data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _write_new(folder: Path, content: bytes) -> Path:
    names = (f"dixit-{date.today()}{f'-{n}' if n > 1 else ''}.html" for n in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    with path.open("xb") as file:
        file.write(content)
    return path.resolve()


async def _browse(page: Path) -> bool:
    """In a process of its own, where no browser can write on the game or take over its terminal."""
    script = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"
    environment = {name: value for name, value in os.environ.items() if name != "TERM"}
    opener = subprocess.Popen(
        [sys.executable, "-P", "-c", script, page.as_uri()],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        return await asyncio.to_thread(opener.wait, 2) == 0
    except subprocess.TimeoutExpired:  # Some launchers stay for as long as the browser does.
        return True
