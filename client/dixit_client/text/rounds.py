"""A scored round, in words."""

from dataclasses import dataclass

from dixit_client.text.cards import clue_text
from dixit_client.text.language import _, joined, listed, ngettext, pgettext, sentences
from dixit_client.text.players import someone_gone
from dixit_protocol.state import Points, Result


@dataclass(frozen=True)
class CardSummary:
    card: str
    number: int
    owner: str
    voters: list[str]
    is_answer: bool
    is_trap: bool

    @property
    def votes(self) -> str:
        if not self.voters:
            return _("Votes: none.")
        return _("Votes: {names}.", names=listed(self.voters))

    @property
    def sentence(self) -> str:
        whose = _("Card {number} was {name}'s.", number=self.number, name=self.owner)
        return sentences(whose, self.votes)


@dataclass(frozen=True)
class ScoreSummary:
    player: str
    name: str
    points: int
    why: str
    total: int | None

    @property
    def sentence(self) -> str:
        return _("{name} scores {points}: {why}.", name=self.name, points=self.points, why=self.why)


@dataclass(frozen=True)
class RoundSummary:
    number: int
    storyteller: str
    clue: str
    verdict: str
    cards: list[CardSummary]
    scores: list[ScoreSummary]


def summary(result: Result, you: str | None = None) -> RoundSummary:
    cards = [
        CardSummary(
            shown.card,
            number,
            name_in(result, shown.owner),
            [name_in(result, voter) for voter in shown.voters],
            is_answer=shown.card == result.answer,
            is_trap=shown.card == result.trap,
        )
        for number, shown in enumerate(result.cards, 1)
    ]
    scores = [
        ScoreSummary(each.player, each.name, each.points, reasons(each, result), each.total)
        for each in result.points
    ]
    storyteller, clue = name_in(result, result.storyteller), clue_text(result.clue)
    verdict = _verdict(result, cards, is_yours=you == result.storyteller)
    return RoundSummary(result.round, storyteller, clue, verdict, cards, scores)


def name_in(result: Result, player_id: str) -> str:
    names = (points.name for points in result.points if points.player == player_id)
    return next(names, None) or someone_gone()


def reasons(points: Points, result: Result) -> str:
    """Why a player scored, with the parts if there are several."""
    if len(points.reasons) > 1:
        return joined(f"{reason_name(each.reason)} +{each.points}" for each in points.reasons)
    if points.reasons and points.reasons[0].reason == "decoy":
        return pgettext("why points", "votes for the decoy")
    if points.reasons:
        return reason_name(points.reasons[0].reason)
    if any(points.player in card.voters for card in result.cards):
        return pgettext("why points", "guessed wrong")
    return pgettext("why points", "no points")


def reason_name(reason: str) -> str:
    return {
        # Translators: "it" is the storyteller's card. These stand in narrow columns.
        "some_found": pgettext("why points", "some found it"),
        "all_found": pgettext("why points", "all found it"),
        "none_found": pgettext("why points", "none found it"),
        "found": pgettext("why points", "found it"),
        # Translators: a bonus for using only one of two votes.
        "single_vote": pgettext("why points", "one vote"),
        "decoy": pgettext("why points", "decoy"),
        "agreed": pgettext("why points", "voted with others"),
        "alone": pgettext("why points", "voted alone"),
        "trapped": pgettext("why points", "fell in the trap"),
    }.get(reason, reason)


def _verdict(result: Result, cards: list[CardSummary], *, is_yours: bool) -> str:
    answer = next((card for card in cards if card.is_answer), None)
    if answer is None:
        trap = next((card.number for card in cards if card.is_trap), None)
        return _("The trap was card {number}.", number=trap) if trap else _("There was no trap.")
    if not answer.voters:
        found = _("Nobody found it.")
    elif len(answer.voters) == len({voter for card in result.cards for voter in card.voters}):
        found = _("Everyone found it.")
    else:
        names = listed(answer.voters)
        found = ngettext("{names} found it.", "{names} found it.", len(answer.voters), names=names)
    if is_yours:
        return sentences(_("Your card was {number}.", number=answer.number), found)
    whose = _("{name}'s card was {number}.", name=answer.owner, number=answer.number)
    return sentences(whose, found)
