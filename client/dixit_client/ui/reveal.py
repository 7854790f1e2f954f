"""The timing of a round's reveal: the votes land, the card is shown, the rabbits hop."""

from dataclasses import dataclass

from dixit_protocol.state import Result

FRAME_SECONDS = 1 / 20
_OPENING = 0.7
_SLOWEST_VOTE, _ALL_VOTES = 0.6, 3.0
_SUSPENSE = 0.7
_ANSWER_ALONE = 1.5
_HOP, _ALL_HOPS = 0.3, 2.0


@dataclass(frozen=True)
class Moment:
    """How much of a result is on show."""

    votes: int
    shows_answer: bool
    shows_points: bool
    hops: float  # How many points each rabbit has had time to hop.
    is_over: bool


def moment(result: Result, seconds: float) -> Moment:
    votes = sum(len(card.voters) for card in result.cards)
    most_points = max((points.points for points in result.points), default=0)
    per_vote = min(_SLOWEST_VOTE, _ALL_VOTES / max(votes, 1))
    per_hop = min(_HOP, _ALL_HOPS / max(most_points, 1))
    answer_at = _OPENING + votes * per_vote + _SUSPENSE
    points_at = answer_at + _ANSWER_ALONE
    hops = max(seconds - points_at, 0) / per_hop
    return Moment(
        votes=int(min(max(seconds - _OPENING + per_vote, 0) / per_vote, votes)),
        shows_answer=seconds >= answer_at,
        shows_points=seconds >= points_at,
        hops=hops,
        is_over=seconds >= points_at and hops >= most_points,
    )
