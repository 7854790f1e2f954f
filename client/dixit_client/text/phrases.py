"""The game in words, for the full screen, the plain mode and the saved page alike."""

from collections.abc import Iterable, Sequence

from dixit_protocol.messages import Preset
from dixit_protocol.state import GivenClue, Player, Points, Prompt, Result, Rules, State

_PERFORMED = {"sound": "a sound", "song": "a song", "mime": "a mime"}
_REASONS = {
    "some_found": "some found it",
    "all_found": "all found it",
    "none_found": "none found it",
    "found": "found it",
    "single_vote": "one vote",
    "decoy": "decoy",
    "agreed": "voted with others",
    "alone": "voted alone",
    "trapped": "fell in the trap",
}
_PAUSES = {
    "host": "The host has paused the game.",
    "too_few": "Too few players: the game goes on when someone joins.",
    "cards_missing": "Paused: the server's deck lacks some of this game's cards.",
}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def name_of(state: State, player_id: str | None) -> str:
    player = state.player(player_id)
    return player.name if player else "someone who left"


def name_in(result: Result, player_id: str) -> str:
    names = (points.name for points in result.points if points.player == player_id)
    return next(names, "someone who left")


def clue_text(clue: GivenClue) -> str:
    quoted = f"“{clue.text}”"
    if clue.form == "words":
        return quoted
    performed = f"{_PERFORMED.get(clue.form, clue.form)}, performed in the room"
    return f"{quoted} ({performed})" if clue.text else performed


def task(state: State, move: Prompt) -> str:
    """What a move is for."""
    storyteller = name_of(state, state.storyteller)
    if move.action == "clue":
        opening = "You are the storyteller" if state.storyteller else "Be the first storyteller"
        if move.max == 0:
            return f"{opening}: give a clue before anyone sees their cards."
        return f"{opening}: pick a card, then give a clue for it."
    if move.action == "decoy":
        cards = "a card that fits" if move.max == 1 else f"{move.max} cards that fit"
        me = state.player(state.you)
        for_team = " Or wait, and vote if your partner does." if me and _may_wait(state, me) else ""
        return f"Hand in {cards} the clue.{for_team}"
    if move.action == "vote":
        if any(card in move.cards for card in state.played):
            return "Vote for the card that most players will choose."
        second = " You may add a second vote." if move.max > 1 else ""
        return f"Vote: which card is {storyteller}'s?{second}"
    if move.action == "trap":
        return "Mark a card as the trap: whoever votes for it scores nothing."
    return f"Your move: {move.action}."


def situation(state: State) -> str:
    """What to do now, or why there is nothing to do."""
    me = state.player(state.you)
    if state.prompt:
        return task(state, state.prompt)
    if state.phase == "paused":
        return _PAUSES.get(state.pause or "", "The game is paused.")
    if state.phase == "over":
        return victory(state)
    if me and not me.playing:
        return "You are watching until a round opens with room for you."
    if len(state.options) > 1:
        moves = listed(move.action for move in state.options)
        return f"Your {moves} are in. You can change either until the last is in."
    if state.options:
        return f"Your {state.options[0].action} is in. You can change it until the last is in."
    if state.phase == "clue" and state.storyteller:
        return f"{name_of(state, state.storyteller)} is thinking of a clue."
    if state.phase == "clue":
        return "Whoever gives a clue first is the storyteller."
    if state.phase == "decoy":
        if me and me.team and state.storyteller != me.id:
            return "Your partner handed in the card, so you will vote."
        return "Cards that fit the clue are being handed in."
    if me and state.played and state.storyteller != me.id:
        return "You handed in your team's card, so you don't vote."
    return "The others are looking for your card." if me else "The vote is on."


def waiting_for(state: State) -> str:
    if state.phase == "clue" and not state.storyteller:
        return "Waiting for anyone's clue."
    awaited = [player for player in state.players if player.waiting]
    awaited.sort(key=lambda player: (player.id != state.you, player.connected))
    names = (
        "you" if p.id == state.you else p.name if p.connected else f"{p.name} (away)"
        for p in awaited
    )
    return f"Waiting for {listed(names)}." if awaited else ""


def victory(state: State) -> str:
    winners = [player for player in state.players if player.id in state.winners]
    if not winners:
        return "The game is over."
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{listed(p.name for p in winners)} {verb} with {count(winners[0].score, 'point')}!"


def standings(state: State) -> list[tuple[int, Player]]:
    """Each player's place, best first. Equal scores share one, and a team counts once."""
    players = sorted((p for p in state.players if p.playing), key=lambda p: (-p.score, p.team or 0))
    sides = {player.team or player.id: player.score for player in players}
    return [(1 + sum(score > p.score for score in sides.values()), p) for p in players]


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")


def verdict(result: Result) -> str:
    """A round's outcome in one sentence."""
    row = [card.card for card in result.cards]
    if result.answer not in row:
        if result.trap in row:
            return f"The trap was card {row.index(result.trap) + 1}."
        return "There was no trap."
    index = row.index(result.answer)
    finders = [name_in(result, voter) for voter in result.cards[index].voters]
    voters = {voter for card in result.cards for voter in card.voters}
    found = "Everyone" if finders and len(finders) == len(voters) else listed(finders) or "Nobody"
    return f"{name_in(result, result.storyteller)}'s card was {index + 1}. {found} found it."


def story_of_card(result: Result, index: int) -> str:
    """Whose a card was, who voted for it, and what came of it."""
    card = result.cards[index]
    voters = listed(name_in(result, voter) for voter in card.voters) or "none"
    scored = (
        f" (+{p.points}: {reasons(p, result)})" for p in result.points if p.player == card.owner
    )
    return (
        f"Card {index + 1} was {name_in(result, card.owner)}'s{''.join(scored)}. Votes: {voters}."
    )


def reasons(points: Points, result: Result, *, terse: bool = False) -> str:
    """Why a player scored, with the parts if there are several."""
    parts = [(_REASONS.get(each.reason, each.reason), each.points) for each in points.reasons]
    if len(parts) > 1 and terse:
        return ", ".join(f"{why.removesuffix(' it')} {amount}" for why, amount in parts)
    if len(parts) > 1:
        return ", ".join(f"{why} +{amount}" for why, amount in parts)
    if parts:
        return "votes for the decoy" if parts[0][0] == "decoy" else parts[0][0]
    has_voted = any(points.player in card.voters for card in result.cards)
    return "guessed wrong" if has_voted else "no points"


def rules_summary(rules: Rules) -> str:
    endings = []
    if rules.target_score:
        endings.append(f"to {count(rules.target_score, 'point')}")
    if rules.turns:
        endings.append(f"{count(rules.turns, 'turn')} each")
    parts = [" or ".join(endings) or "until the pile runs out", f"hands of {rules.hand_size}"]
    if rules.time_limit:
        parts.append(f"{count(rules.time_limit, 'second')} a step")
    return f"{rules.preset}: {', '.join(parts)}"


def player_counts(preset: Preset) -> str:
    counts = preset.players or [0]
    if len(counts) == counts[-1] - counts[0] + 1:
        return f"{counts[0]}–{counts[-1]}"
    return ",".join(map(str, counts))


def suggestion(presets: Sequence[Preset], state: State) -> str | None:
    return next((preset.name for preset in presets if len(state.players) in preset.players), None)


def _may_wait(state: State, me: Player) -> bool:
    partners = (p for p in state.players if me.team and p.team == me.team and p is not me)
    return any(partner.waiting for partner in partners)
