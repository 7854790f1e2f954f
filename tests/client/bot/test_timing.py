from random import Random
from statistics import mean

import pytest

from dixit_client.bot.options import parse_options
from dixit_client.bot.timing import Plan, pause_before, plan_in, time_to_think
from tests.client.bot.states import player, view

ANA, BETO = player("ana", bot=False, team=1), player("beto", bot=False, team=2)


@pytest.mark.parametrize(
    ("other", "tells"),
    [
        (player("ana", bot=False), False),
        (player("ana", bot=False, connected=False), True),
        (player("ana", bot=False, playing=False), True),
        (player("pip"), True),
    ],
)
def test_bot_leaves_the_first_clue_to_a_person_who_can_give_it(other, tells):
    assert bool(plan_in(view("clue", others=[other]), may_start=False)) == tells


def test_bot_tells_in_its_turn():
    state = view("clue", storyteller="me", others=[player("ana", bot=False)])
    assert plan_in(state, may_start=False) == Plan("clue", 1)


def test_bot_ignores_a_move_from_the_future():
    assert plan_in(view("juggle"), may_start=False) is None


def test_bot_starts_only_a_table_of_bots_that_it_hosts():
    assert plan_in(view(), may_start=True) == Plan("start", 1)
    assert not plan_in(view(), may_start=False)
    assert not plan_in(view(host="pip"), may_start=True)
    assert not plan_in(view(start_problem="Too few."), may_start=True)
    assert not plan_in(view(others=[player("ana", bot=False, connected=False)]), may_start=True)


@pytest.mark.parametrize(
    ("others", "pause"),
    [
        ([ANA, BETO], 40),
        ([ANA], 12),
        ([ANA, BETO, player("pip", team=2)], 12),
        ([player("ana", bot=False, team=1, waiting=False)], 0),
        ([player("ana", bot=False, team=1, connected=False)], 0),
        ([BETO], 0),
        ([player("pip", team=1)], 0),
    ],
)
def test_bot_lets_a_human_partner_choose_a_role(others, pause):
    plan = plan_in(view("decoy", team=1, others=others), may_start=False)
    assert pause_before(plan, 0, None, Random(1)) == pause


def test_bot_varies_its_pauses_around_the_delay():
    random = Random(1)
    pauses = [pause_before(Plan("vote", 1), 4, None, random) for _ in range(200)]
    assert mean(pauses) == pytest.approx(4, rel=0.1)
    assert min(pauses) < 3 < 5 < max(pauses)


def test_bot_keeps_within_the_time_limit():
    assert pause_before(Plan("decoy", 1, after_partner=True), 60, 10, Random(1)) < 10
    assert time_to_think(10) < 10


@pytest.mark.parametrize(
    "flags", ["--count 0", "--count 13", "--count two", "--delay -1", "--delay nan", "--delay x"]
)
def test_command_refuses_a_bad_number(flags, capsys):
    with pytest.raises(SystemExit):
        parse_options(["127.0.0.1", *flags.split()])
    assert f"{flags.split()[1]!r} is not" in capsys.readouterr().err


def test_delay_comes_from_the_environment_unless_it_is_given(monkeypatch):
    monkeypatch.setenv("DIXIT_BOT_DELAY", "0.5")
    assert parse_options(["127.0.0.1"]).delay == 0.5
    assert parse_options(["127.0.0.1", "--delay", "2"]).delay == 2
