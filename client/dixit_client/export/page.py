"""A game as one self-contained web page: facts and pictures in, HTML out."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from html import escape
from typing import TypeVar

from babel.dates import format_date
from msgspec.structs import replace

from dixit_client.text import outcome, rounds
from dixit_client.text.catalogues import locale_of
from dixit_client.text.language import _, current_language, sentences
from dixit_client.text.players import tagged
from dixit_client.text.rules import rules_summary
from dixit_protocol.events import Named
from dixit_protocol.outcome import Award, Standing
from dixit_protocol.state import Points, Result, State

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLE = """
body { margin: 2rem auto; padding: 0 1rem; max-width: 90rem; background: #18161e; color: #efe9df;
       font: 1.05rem/1.45 Georgia, serif; overflow-wrap: anywhere }
h1, h2, dt { font-weight: normal; color: #f2c14e }  h2 { margin: 3rem 0 .3rem }
small, figcaption { color: #b5aec2 }  b { color: #efe9df }  dd { margin: 0 0 .6rem }
.row { display: grid; gap: 1.2rem; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)) }
@media (min-width: 60rem) { .row { grid-template-columns: repeat(6, 1fr) } }
figure { margin: 0 }
img { width: 100%; border-radius: .7rem; display: block; margin-bottom: .4rem }
.answer img { outline: .25rem solid #f2c14e }
table { margin-top: 1rem; border-collapse: collapse }
td { padding-block: .1rem; padding-inline: 0 1.2rem; overflow-wrap: break-word }
"""
# They mark players' text on its way through a sentence, and become <bdi>: a name that is written
# right to left then can't reorder the words around it.
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"

_Person = TypeVar("_Person", Named, Points, Standing)


@dataclass(frozen=True)
class Picture:
    description: str
    jpeg: bytes | None


def game_page(
    state: State, history: Sequence[Result], pictures: Mapping[str, Picture], day: date
) -> str:
    """In the player's language. `state` is the game as it ended, or as it stands."""
    locale = locale_of(current_language())
    title = _text(_("Dixit, {date}", date=format_date(day, "long", locale)))
    return (
        f'<!doctype html><html lang="{current_language()}" dir="{locale.text_direction}">'
        f'<meta charset="utf-8"><title>{title}</title>'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width">'
        f"<style>{_STYLE}</style><main><h1>{title}</h1>{_standings(state)}{_awards(state.awards)}"
        f"{''.join(_round(result, pictures) for result in history)}</main></html>"
    )


def _standings(state: State) -> str:
    standings = _isolating_names(outcome.standings(state))
    winners = [each for each in standings if each.player in state.winners]
    ending = "" if state.running else f"{_text(outcome.winners(winners))}<br>"
    rows = ((outcome.ordinal(each.place), each.name, str(each.score)) for each in standings)
    return f"<p>{ending}<small>{_text(rules_summary(state.rules))}</small></p>{_table(rows)}"


def _awards(awards: Sequence[Award]) -> str:
    isolated = [
        Award(
            award.kind,
            _isolating_names(award.players),
            award.args | {"clue": _isolated(str(award.args.get("clue", "")))},
        )
        for award in awards
    ]
    entries = "".join(
        f"<dt>{_text(title)}</dt><dd>{_text(sentence)}</dd>"
        for title, sentence in outcome.awards(isolated)
    )
    return entries and f"<dl>{entries}</dl>"


def _round(result: Result, pictures: Mapping[str, Picture]) -> str:
    clue = replace(result.clue, text=_isolated(result.clue.text))
    told = rounds.summary(replace(result, clue=clue, points=_isolating_names(result.points)))
    teller = _("Round {round}, told by {name}.", round=told.number, name=told.storyteller)
    figures = "".join(_figure(card, pictures[card.card]) for card in told.cards)
    scores = ((each.name, f"+{each.points}", each.why) for each in told.scores)
    return (
        f"<h2>{_text(told.clue)}</h2><p>{_text(sentences(teller, told.verdict))}</p>"
        f'<div class="row">{figures}</div>{_table(scores)}'
    )


def _figure(card: rounds.CardSummary, picture: Picture) -> str:
    if picture.jpeg:
        source = f"data:image/jpeg;base64,{base64.b64encode(picture.jpeg).decode()}"
        shown = f'<img src="{source}" alt="{escape(picture.description)}">'
    else:
        shown = f'<p dir="auto">{escape(picture.description)}</p>'
    owner = tagged(card.owner, [_("the trap")] if card.is_trap else [])
    votes = _text(card.votes) if card.voters else ""
    return (
        f'<figure class="{"answer" if card.is_answer else "card"}">{shown}'
        f"<figcaption><b>{card.number}. {_text(owner)}</b><br>{votes}</figcaption></figure>"
    )


def _table(rows: Iterable[Iterable[str]]) -> str:
    lines = ("".join(f"<td>{_text(cell)}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _isolating_names(people: Sequence[_Person]) -> list[_Person]:
    return [replace(person, name=_isolated(person.name)) for person in people]


def _isolated(text: str) -> str:
    return text and f"{_ISOLATE}{text}{_END_ISOLATE}"


def _text(text: str) -> str:
    return escape(text).replace(_ISOLATE, "<bdi>").replace(_END_ISOLATE, "</bdi>")
