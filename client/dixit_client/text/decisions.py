"""The questions that a table puts to its host, and their answers."""

from collections.abc import Sequence

from dixit_client.text.language import _, listed, ngettext
from dixit_protocol.state import Choice, Decision, Player


def question(decision: Decision) -> str:
    name, address = decision.name, decision.address
    match decision.kind:
        case "away":
            return _("{name} is away, and the table is waiting.", name=name)
        case "seat" if address:
            return _("Someone at {address} asks for {name}'s seat.", name=name, address=address)
        case "seat":
            return _("Someone asks for {name}'s seat.", name=name)
        case "newcomer":
            return _("{name} asks to join.", name=name)
        case "no_room":
            return _("{name} is here, but this game has no room.", name=name)
    return _("The table needs a decision about {name}.", name=name)


def answer(decision: Decision, choice: Choice) -> str:
    """A button's label."""
    match choice.action:
        case "skip":
            return _("Skip them")
        case "bot":
            return _("Let a bot stand in")
        case "remove":
            return _("Remove them")
        case "wait" if decision.kind == "no_room":
            return _("Let them wait")
        case "wait":
            return _("Keep waiting")
        case "yes" if decision.kind == "seat":
            return _("Give them the seat")
        case "yes":
            return _("Let them in")
        case "no":
            return _("Refuse")
        case "pass_seat" if choice.seat:
            return _("Give them {name}'s seat", name=choice.seat.name)
    return choice.action


def away_at_the_deal(absent: Sequence[Player]) -> str:
    names = listed(player.name for player in absent)
    return ngettext("{names} is away.", "{names} are away.", len(absent), names=names)


def deal_answers() -> dict[str, str]:
    """By the value of `start.away`."""
    return {"deal": _("Deal them in"), "remove": _("Start without them")}
