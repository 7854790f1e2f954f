"""Making sense of what follows a command."""

import re

from dixit_client.plain.vocabulary import command_for, word
from dixit_client.text.language import _
from dixit_protocol.state import Player, State
from dixit_protocol.text import excerpt, name_key

_NUMBER = re.compile(r"\d{1,6}")  # In any script, as `int` reads them.
_COMMA = re.compile("[,，、]")
_AFTER_FIRST_WORD = re.compile(r"[.,:]?\s+|[，、。．：]\s*")


class Misunderstood(Exception):
    """The line isn't a command that can be carried out. The message says what would be."""


def wrong_form(example: str) -> Misunderstood:
    return Misunderstood(_("Type it as in: {example}", example=example))


def first_and_rest(text: str) -> tuple[str, str]:
    first, *rest = _AFTER_FIRST_WORD.split(text.strip(), maxsplit=1)
    return first, "".join(rest)


def between_commas(text: str) -> list[str]:
    return [part.strip() for part in _COMMA.split(text)]


def number(text: str, example: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise Misunderstood(_("Give a number, as in: {example}", example=example))
    return int(text)


def position(text: str, count: int) -> int | None:
    """The index that a number from 1 to `count` stands for."""
    digits = text.rstrip(".,:")
    return int(digits) - 1 if _NUMBER.fullmatch(digits) and 1 <= int(digits) <= count else None


def card(row: list[str], text: str) -> str:
    if (index := position(text, len(row))) is None:
        typed = excerpt(text)
        raise Misunderstood(
            _('"{typed}" is not a card from 1 to {last}.', typed=typed, last=len(row))
        )
    return row[index]


def cards(row: list[str], text: str) -> list[str]:
    return [card(row, each) for each in _COMMA.sub(" ", text).split()]


def yes_or_no(text: str, command: str) -> bool:
    if (answer := command_for(text)) not in ("yes", "no"):
        raise wrong_form(word(command, word("yes")))
    return answer == "yes"


def player(state: State, name: str) -> Player:
    for seated in state.players:
        if name_key(seated.name) == name_key(name):
            return seated
    raise Misunderstood(
        _(
            'Nobody here is called "{name}". Type {command} for the list.',
            name=excerpt(name),
            command=word("players"),
        )
    )
