"""Who may do what. Prompts, refusals and the end of a phase all follow from `offers`."""

from typing import Literal

from msgspec import Struct

from dixit_protocol.errors import Code, Refusal
from dixit_server.game.model import Game, Player

Action = Literal["clue", "decoy", "vote", "trap"]


class Offer(Struct, gc=False):
    action: Action
    cards: list[str]
    fewest: int
    most: int
    due: bool  # False for a move that has been made and may be replaced.


def offers(game: Game, player: Player) -> list[Offer]:
    """The moves open to a player in this phase, in the order in which to ask for them."""
    rules, round = game.rules, game.round
    telling = player.id == round.storyteller

    if game.phase == "clue":
        if not telling and round.storyteller is not None:
            return []
        if rules.blind_clue:
            return [Offer("clue", [], 0, 0, True)]
        return [Offer("clue", player.hand, 1, 1, True)]

    if telling and not rules.blind_clue:
        return []
    partner = game.partner(player) if rules.teams else None

    if game.phase == "decoy":
        if partner and partner.id in round.played and partner.id != round.storyteller:
            return []
        count = rules.decoys_each(round.dealt_in)
        return [Offer("decoy", player.hand, count, count, player.id not in round.played)]

    if game.phase != "vote" or (partner and player.id in round.played):
        return []
    own = () if rules.blind_clue else round.played.get(player.id, ())
    choices = [card for card in round.shown if card not in own]
    vote = Offer("vote", choices, 1, rules.votes_each(round.dealt_in), player.id not in round.votes)
    if telling and rules.trap:
        return [vote, Offer("trap", round.shown, 1, 1, round.trap is None)]
    return [vote]


def is_awaited(game: Game, player: Player) -> bool:
    for offer in offers(game, player):  # noqa: SIM110 (a generator doubles the cost of this hot loop)
        if offer.due:
            return True
    return False


def check_move(game: Game, player_id: str, action: Action, cards: list[str]) -> None:
    """Raise a Refusal that names the cause, unless this move is on offer."""
    require_play(game)
    if game.phase != ("vote" if action == "trap" else action):
        raise Refusal(Code.WRONG_PHASE, f"It's time for the {game.phase}, not the {action}.")
    player = game.player(player_id)
    if player is None:
        raise Refusal(Code.NOT_YOUR_MOVE, "You haven't been dealt in yet.")
    for offer in offers(game, player):
        if offer.action == action:
            return _check_cards(offer, cards, game.round.played.get(player_id, []))
    raise Refusal(Code.NOT_YOUR_MOVE, _why_not(game, player, action))


def require_play(game: Game) -> None:
    if not game.in_play:
        why = "over" if game.phase == "over" else "paused"
        raise Refusal(Code.WRONG_PHASE, f"The game is {why}.")


def _check_cards(offer: Offer, cards: list[str], own: list[str]) -> None:
    if not offer.fewest <= len(cards) <= offer.most:
        count = f"{offer.fewest} or {offer.most}" if offer.fewest < offer.most else offer.most
        noun = "card" if offer.most == 1 else "cards"
        raise Refusal(
            Code.BAD_CARDS, f"This {offer.action} takes {count} {noun}, not {len(cards)}."
        )
    if len(set(cards)) < len(cards):
        raise Refusal(Code.BAD_CARDS, "You chose the same card twice.")
    for card in cards:
        if card in offer.cards:
            continue
        if card in own:
            raise Refusal(Code.OWN_CARD, "You can't vote for your own card.")
        place = "in your hand" if offer.action in ("clue", "decoy") else "on the table"
        raise Refusal(Code.BAD_CARDS, f"That card isn't {place}.")


def _why_not(game: Game, player: Player, action: Action) -> str:
    if action == "clue":
        return "Only the storyteller gives the clue."
    if action == "trap":
        return (
            "Only the storyteller marks the trap." if game.rules.trap else "This game has no trap."
        )
    if player.id == game.round.storyteller:
        return f"The storyteller has no {action}."
    if action == "decoy":
        return "Your partner has handed in your team's card."
    return "You handed in your team's card, so you don't vote."
