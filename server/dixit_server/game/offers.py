"""Who may do what. Prompts, refusals and the end of a phase all follow from `offers`."""

from typing import Literal

from msgspec import Struct

from dixit_protocol.errors import Refusal
from dixit_protocol.reasons import Why
from dixit_server.game.model import Game, Player

Action = Literal["clue", "decoy", "vote", "trap"]


class Offer(Struct, gc=False):
    action: Action
    cards: list[str]
    fewest: int
    most: int
    due: bool  # False for a move that has been made and may be replaced.
    purpose: str


def offers(game: Game, player: Player) -> list[Offer]:
    """The moves open to a player in this phase, in the order in which to ask for them."""
    rules, round = game.rules, game.round
    telling = player.id == round.storyteller

    if game.phase == "clue":
        if not telling and round.storyteller is not None:
            return []
        if rules.blind_clue:
            return [Offer("clue", [], 0, 0, True, "blind_clue" if telling else "first_blind_clue")]
        return [Offer("clue", player.hand, 1, 1, True, "clue" if telling else "first_clue")]

    if telling and not rules.blind_clue:
        return []
    partner = game.partner(player) if rules.teams else None

    if game.phase == "decoy":
        if partner and partner.id in round.played and partner.id != round.storyteller:
            return []
        count = rules.decoys_each(round.dealt_in)
        due = player.id not in round.played
        purpose = "blind_decoy" if rules.blind_clue else "decoy"
        if due and partner and partner.id not in round.played:
            purpose = "team_decoy"
        return [Offer("decoy", player.hand, count, count, due, purpose)]

    if game.phase != "vote" or (partner and player.id in round.played):
        return []
    choices = round.shown.copy()
    for own in () if rules.blind_clue else round.played.get(player.id, ()):
        choices.remove(own)
    most, purpose = rules.votes_each(round.dealt_in), "agree" if rules.blind_clue else "find"
    vote = Offer("vote", choices, 1, most, player.id not in round.votes, purpose)
    if telling and rules.trap:
        return [vote, Offer("trap", round.shown, 1, 1, round.trap is None, "trap")]
    return [vote]


def is_awaited(game: Game, player: Player) -> bool:
    for offer in offers(game, player):  # noqa: SIM110 (a generator doubles the cost of this hot loop)
        if offer.due:
            return True
    return False


def awaited(game: Game) -> list[Player]:
    return [player for player in game.players if is_awaited(game, player)]


def why_idle(game: Game, player: Player) -> str:
    """For a player who has no move to make or replace."""
    if not game.in_play:
        return "between_games" if game.phase == "over" else "paused"
    if game.phase == "clue":
        return "awaiting_clue"
    if player.id == game.round.storyteller:
        return "storyteller"
    return "partner_played" if game.phase == "decoy" else "played_for_team"


def check_move(game: Game, player_id: str, action: Action, cards: list[str]) -> None:
    """Raise a Refusal that names the cause, unless this move is on offer."""
    require_play(game)
    if game.phase != ("vote" if action == "trap" else action):
        raise Why.OTHER_PHASE.refusal(phase=game.phase, action=action)
    player = game.player(player_id)
    if player is None:
        raise Why.NOT_PLAYING.refusal()
    for offer in offers(game, player):
        if offer.action == action:
            return _check_cards(offer, cards, game.round.played.get(player_id, []))
    raise _why_not(game, player, action)


def require_play(game: Game) -> None:
    if not game.in_play:
        raise (Why.GAME_OVER if game.phase == "over" else Why.PAUSED).refusal()


def _check_cards(offer: Offer, cards: list[str], own: list[str]) -> None:
    if not offer.fewest <= len(cards) <= offer.most:
        raise Why.CARD_COUNT.refusal(
            action=offer.action, counts=[*range(offer.fewest, offer.most + 1)], sent=len(cards)
        )
    if len(set(cards)) < len(cards):
        raise Why.SAME_CARD.refusal()
    for card in cards:
        if card in offer.cards:
            continue
        if card in own:
            raise Why.OWN_CARD.refusal()
        raise (Why.NOT_IN_HAND if offer.action in ("clue", "decoy") else Why.NOT_SHOWN).refusal()


def _why_not(game: Game, player: Player, action: Action) -> Refusal:
    if action == "clue":
        return Why.NOT_STORYTELLER.refusal()
    if action == "trap":
        return (Why.NOT_YOUR_TRAP if game.rules.trap else Why.NO_TRAP).refusal()
    if player.id == game.round.storyteller:
        return Why.STORYTELLER.refusal(action=action)
    return (Why.PARTNER_PLAYED if action == "decoy" else Why.PLAYED_FOR_TEAM).refusal()
