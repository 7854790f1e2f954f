"""How far a game has come: who leads, and how much of it is left."""

from collections.abc import Sequence
from math import ceil

from dixit_server.game.model import Game, Player
from dixit_server.game.rules import MAX_ROUNDS, Rules

# Guesses, for the lobby to say about how long a game lasts.
LEADERS_POINTS_PER_ROUND = 2.5
SECONDS_PER_ROUND, SECONDS_PER_PLAYER = 90, 12


def places(players: Sequence[Player]) -> dict[str, int]:
    """By player id. Equal scores share a place, and a team counts once."""
    scores = sorted({player.side: player.score for player in players}.values(), reverse=True)
    return {player.id: scores.index(player.score) + 1 for player in players}


def rounds_left(game: Game) -> int | None:
    """Counting the round in play. None when only a score ends the game."""
    rules = game.rules
    if game.phase == "over":
        return 0
    if rules.turns:
        left = sum(max(0, rules.turns - player.turns_told) for player in game.players)
    elif rules.ends_with_pile:
        left = ceil(len(game.pile) / rules.cards_shown(max(len(game.players), rules.min_players)))
    else:
        return None
    return min(left, MAX_ROUNDS - game.rounds_scored)


def planned_rounds(rules: Rules, players: int, cards: int) -> int | None:
    """What `rounds_left` will be after a deal from so many cards."""
    if rules.turns:
        return rules.turns * players
    if rules.ends_with_pile:
        pile = cards - players * rules.full_hand(players)
        return max(0, ceil(pile / rules.cards_shown(players)))
    return None


def likely_rounds(rules: Rules, players: int, cards: int) -> int:
    endings = [planned_rounds(rules, players, cards)]
    if rules.target_score:
        endings.append(ceil(rules.target_score / LEADERS_POINTS_PER_ROUND))
    return min(rounds for rounds in endings if rounds is not None)


def likely_minutes(rounds: int, players: int) -> int:
    minutes = rounds * (SECONDS_PER_ROUND + SECONDS_PER_PLAYER * players) / 60
    return 5 * max(1, round(minutes / 5))


def cards_to_draw(rules: Rules, players: int, asked_for: int) -> int:
    """The rest of a large deck stays out of the game, so that its size costs a move nothing."""
    needed = rules.cards_needed(players)
    if not rules.ends_with_pile:  # Enough that the discards seldom come round again.
        needed += likely_rounds(rules, players, 0) * rules.cards_shown(players) * 5 // 4
    return max(asked_for, needed)
