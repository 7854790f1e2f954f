"""Every outcome of every preset. A tells; "B:AC" is B voting for A's card and C's."""

import pytest

from tests.support.rounds import play_round


def play(preset, ballots, trap=None):
    votes = {ballot[0]: list(ballot[2:]) for ballot in ballots.split()}
    return play_round(preset, votes, trap)


OUTCOMES = {
    "classic, some find it": ("A B:A C:B D:B", [3, 5, 0, 0]),
    "classic, two find it": ("A B:A C:A D:C", [3, 3, 4, 0]),
    "classic, all find it": ("A B:A C:A D:A", [0, 2, 2, 2]),
    "classic, none find it": ("A B:C C:B D:B", [0, 4, 3, 2]),
    "classic, the bonus has no cap": ("A B:A C:B D:B E:B F:B", [3, 7, 0, 0, 0, 0]),
    "classic, a sole finder of three": ("A B:A C:B", [4, 5, 0]),
    "classic, both of three find it": ("A B:A C:A", [0, 2, 2]),
    "classic, neither of three finds it": ("A B:C C:B", [0, 3, 3]),
    "classic, all who voted find it": ("A B:A C:A D", [0, 2, 2, 0]),
    "classic, an abstainer keeps the bonus": ("A B:D C:D D", [0, 2, 2, 2]),
    "classic, some find it and one abstains": ("A B:A C:D D", [3, 3, 0, 1]),
    "classic, nobody votes": ("A B C D", [0, 0, 0, 0]),
    "per-vote, one finder": ("A B:A C:B D:B", [3, 5, 0, 0]),
    "per-vote, three finders": ("A B:A C:A D:A E:B", [9, 4, 3, 3, 0]),
    "per-vote, all find it": ("A B:A C:A D:A", [0, 2, 2, 2]),
    "per-vote, none find it": ("A B:C C:B D:B", [0, 4, 3, 2]),
    "per-vote, a sole finder of three": ("A B:A C:B", [4, 5, 0]),
    "thirty, a sole finder of three": ("A B:A C:B", [3, 4, 0]),
    "thirty, the bonus has no cap": ("A B:A C:B D:B E:B F:B G:B", [3, 8, 0, 0, 0, 0, 0]),
    "thirty, all find it": ("A B:A C:A D:A", [0, 2, 2, 2]),
    "thirty, none find it": ("A B:C C:B D:B", [0, 4, 3, 2]),
    "odyssey, a sole finder of three": ("A B:A C:B", [3, 4, 0]),
    "odyssey, six have a cap and no extra point": ("A B:A C:B D:B E:B F:B", [3, 6, 0, 0, 0, 0]),
    "odyssey, either vote finds it": ("A B:A C:AB D:BA E:F F:EG G:E", [3, 6, 3, 3, 2, 1, 1]),
    "odyssey, all find it": ("A B:A C:AB D:A E:A F:A G:AB", [0, 5, 2, 3, 3, 3, 2]),
    "odyssey, none find it": ("A B:C C:B D:B E:BC F:B G:B", [0, 5, 4, 2, 2, 2, 2]),
    "party, crowds and a loner": ("A:A B:A C:A D:B E:B F:F", [3, 3, 3, 2, 2, 0]),
    "party, a crowd earns at most 5": ("A:B B:B C:B D:B E:B F:B G:B", [5] * 7),
    "party, everyone is alone": ("A:A B:B C:C D:D E:E F:F", [0] * 6),
    "party, an abstainer joins no crowd": ("A:B B:B C D:D E:D F", [2, 2, 0, 2, 2, 0]),
    "team, some find it": ("A B C D E:A F:B", [3, 4, 0] * 2),
    "team, all find it": ("A B C D E:A F:A", [0, 2, 2] * 2),
    "team, the storyteller's partner earns a bonus": ("A B C D E:D F:D", [2, 2, 2] * 2),
    "team, a partner's card earns nothing": ("A B C D E:A F:C", [3, 3, 0] * 2),
    "team, either partner may vote": ("A B:A C D E F:E", [3, 4, 0] * 2),
    "team, the bonus has a cap": ("A B C D E F G H:A I:B J:B K:B L:B", [3, 6, 0, 0, 0, 0] * 2),
}


@pytest.mark.parametrize("case", OUTCOMES)
def test_engine_scores_a_round(case):
    ballots, points = OUTCOMES[case]
    game = play(case.split(",")[0], ballots)
    assert [player.score for player in game.players] == points


def test_trap_takes_the_points_of_its_voters():
    game = play("party", "A:B B:B C:C D:C E:C F:F", trap="C")
    assert [player.score for player in game.players] == [2, 2, 0, 0, 0, 0]
    reasons = game.last_outcome.points
    assert [reasons[name] for name in "ACF"] == [{"agreed": 2}, {"trapped": 0}, {"alone": 0}]


@pytest.mark.parametrize(
    ("preset", "ballots", "storyteller", "voter"),
    [
        ("classic", "A B:A C:B D:B", {"some_found": 3}, {"found": 3, "decoy": 2}),
        ("classic", "A B:A C:A D:A", {"all_found": 0}, {"all_found": 2}),
        ("classic", "A B:C C:D D:C", {"none_found": 0}, {"none_found": 2}),
        ("odyssey", "A B:A C:D D:C E F G", {"some_found": 3}, {"found": 3, "single_vote": 1}),
    ],
)
def test_result_says_why_each_player_scored(preset, ballots, storyteller, voter):
    reasons = play(preset, ballots).last_outcome.points
    assert (reasons["A"], reasons["B"]) == (storyteller, voter)
