"""The `state` message: all that one connection may know about its table.

Enumerations are plain strings here, so that a value added later can't break an older client.
"""

from typing import Annotated

from msgspec import Struct

from dixit_protocol.fields import doc


class Player(Struct, gc=False):
    """Someone with a seat."""

    id: Annotated[str, doc("Never reused at this table.")]
    name: Annotated[str, doc("As they typed it.")]
    color: Annotated[str, doc("Their rabbit's: a CSS colour name, unique at the table.")]
    score: Annotated[int, doc("Partners have the same score.")]
    connected: Annotated[bool, doc("False while their seat waits for them.")]
    bot: Annotated[bool, doc("No person plays this seat.")]
    team: Annotated[int | None, doc("From 1, in a game of teams.")]
    playing: Annotated[bool, doc("False until dealt in.")]
    waiting: Annotated[bool, doc("The table is waiting for them.")]


class Rules(Struct, gc=False):
    """The rules in force: a preset and the host's changes to it."""

    preset: Annotated[str, doc("`classic`, `per-vote`, `thirty`, `odyssey`, `party` or `team`.")]
    target_score: Annotated[int | None, doc("The game ends when someone reaches this.")]
    turns: Annotated[
        int | None, doc("It ends after so many turns each. With neither, when the pile runs out.")
    ]
    hand_size: Annotated[int, doc("Three players hold one more.")]
    time_limit: Annotated[int | None, doc("Seconds for each step.")]
    house: Annotated[list[str], doc("Which of these fields the host has set.")]


class GivenClue(Struct, gc=False):
    """A storyteller's clue."""

    text: Annotated[str, doc("May be empty if the clue is performed.")]
    form: Annotated[str, doc("`words`, `sound`, `song` or `mime`.")]


class Prompt(Struct, gc=False):
    """A move that you may send."""

    action: Annotated[str, doc("The request's `type`: `clue`, `decoy`, `vote` or `trap`.")]
    cards: Annotated[list[str], doc("The cards that you may choose from.")]
    min: Annotated[int, doc("Choose at least this many.")]
    max: Annotated[int, doc("Choose at most this many.")]


class ResultCard(Struct, gc=False):
    """A card of a scored round."""

    card: Annotated[str, doc("Its id.")]
    owner: Annotated[str, doc("Who handed it in.")]
    voters: Annotated[list[str], doc("Who voted for it.")]


class Reason(Struct, gc=False):
    """One part of a player's points."""

    reason: Annotated[
        str,
        doc(
            "`some_found`, `all_found`, `none_found`, `found`, `single_vote`, `decoy`; "
            "in `party`: `agreed`, `alone`, `trapped`."
        ),
    ]
    points: Annotated[int, doc("May be 0, to say why there were none.")]


class Points(Struct, gc=False):
    """What a player scored in a round. Partners each get the whole team's points."""

    player: Annotated[str, doc("Their id.")]
    name: Annotated[str, doc("Their name, since they may have left.")]
    points: Annotated[int, doc("The sum of `reasons`.")]
    reasons: Annotated[list[Reason], doc("Why.")]


class Result(Struct, gc=False):
    """A scored round."""

    round: Annotated[int, doc("From 1.")]
    storyteller: Annotated[str, doc("A player id.")]
    clue: Annotated[GivenClue, doc("The round's clue.")]
    trap: Annotated[str | None, doc("The card marked as the trap.")]
    cards: Annotated[list[ResultCard], doc("The row, from the left.")]
    points: Annotated[list[Points], doc("One for everyone who took part.")]
    answer: Annotated[str | None, doc("The card that the clue was for. Null in `party`.")]


class State(Struct, tag_field="type", tag="state", gc=False):
    """Sent after you join and after every change. It replaces the one before."""

    phase: Annotated[str, doc("`lobby`, `clue`, `decoy`, `vote`, `paused` or `over`.")]
    round: Annotated[int, doc("From 1; 0 in the lobby.")]
    step: Annotated[
        int, doc("Rises when a phase opens or the storyteller changes. Never repeats at a table.")
    ]
    table: Annotated[str, doc("The table's name.")]
    game: Annotated[int, doc("How many games have been started at this table.")]
    host: Annotated[str | None, doc("Who may start, skip and so on.")]
    storyteller: Annotated[str | None, doc("Null until the first clue is claimed.")]
    players: Annotated[list[Player], doc("In seat order.")]
    rules: Annotated[Rules, doc("In `lobby` and `over`, those of the next game.")]
    clue: Annotated[GivenClue | None, doc("This round's clue.")]
    shown: Annotated[list[str], doc("During the vote, the row of card ids from the left.")]
    pile: Annotated[int, doc("The number of cards left to draw.")]
    result: Annotated[Result | None, doc("This game's last scored round.")]
    winners: Annotated[list[str], doc("Player ids, once `over`.")]
    seconds_left: Annotated[int | None, doc("Until the time limit, counted from this message.")]
    pause: Annotated[str | None, doc("Why `paused`: `host`, `too_few` or `cards_missing`.")]
    notice: Annotated[str | None, doc("For people: what just happened, such as a skip.")]
    start_problem: Annotated[str | None, doc("For people: why `start` would be refused.")]
    you: Annotated[str | None, doc("Your player id. Null for a watcher.")]
    hand: Annotated[list[str], doc("The cards that you hold.")]
    played: Annotated[list[str], doc("The cards that you handed in this round.")]
    voted: Annotated[list[str], doc("The cards that you voted for this round.")]
    trapped: Annotated[list[str], doc("The card that you marked as the trap this round.")]
    prompt: Annotated[Prompt | None, doc("What you should do now. Null once answered.")]
    options: Annotated[list[Prompt], doc("Every move that you may send or replace now.")]

    def player(self, player_id: str | None) -> Player | None:
        """The player with this id, if they still have a seat."""
        return next((player for player in self.players if player.id == player_id), None)
