"""The questions that are put to the host: by the table, and before a deal."""

from functools import partial

from dixit_client.text import news
from dixit_client.text.players import absent_people
from dixit_client.ui.dialogs import Item, Menu, leads_on
from dixit_client.ui.keys import Key
from dixit_client.ui.menus.seats import ask_to_remove
from dixit_client.ui.model import Model
from dixit_protocol.requests import Decide, SetRules, Start
from dixit_protocol.state import Choice, Decision


class _DecisionMenu(Menu):
    """A kind of its own, so that it lies over another menu and doesn't replace it."""


def decision_keys(model: Model) -> list[Key]:
    """One if there is something to decide."""
    if not model.state.decisions or isinstance(model.scene, _DecisionMenu):
        return []
    first = model.state.decisions[0]
    return [Key("! f3", partial(_decide, model, first))]


def deal(model: Model) -> None:
    """Start a game that fits, after asking what to do about anyone who is away."""
    absent, offered = absent_people(model.state), model.session.preset_on_offer
    client = model.session.client

    async def start(request: Start) -> None:
        try:
            if offered and not request.without:
                await client.request(SetRules(preset=offered.name))
            await client.request(request)
        finally:
            model.is_dealing = False

    def send(request: Start) -> None:
        if not model.is_dealing:  # A second press would be refused: the game has begun.
            model.is_dealing = True
            model.session.spawn(start(request))

    if not absent or (model.state.start_problem and not offered):
        send(Start())
        return
    answers = news.deal_answers()
    without = Start(away="remove", without=[player.id for player in absent])
    items = [
        Item(answers["deal"], partial(send, Start())),
        Item(answers["remove"], partial(send, without)),
    ]
    question = news.away_at_the_deal(absent)
    model.open(Menu(model, question, lambda: items if absent_people(model.state) == absent else []))


def _decide(model: Model, first: Decision) -> None:
    def item(decision: Decision, choice: Choice) -> Item:
        seat = choice.seat.player if choice.seat else None
        request = Decide(decision=decision.decision, action=choice.action, player=seat)
        label = news.answer(decision, choice)
        if choice.action == "remove":
            return Item(leads_on(label), partial(ask_to_remove, model, decision.name, request))
        return Item(label, partial(model.send, request))

    def items() -> list[Item]:
        still_open = (each for each in model.state.decisions if each.decision == first.decision)
        return [item(decision, choice) for decision in still_open for choice in decision.choices]

    model.open(_DecisionMenu(model, news.question(first), items))
