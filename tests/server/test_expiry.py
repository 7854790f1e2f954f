"""Abandoned tables close, and tables in use never do."""

import pytest

from tests.support.players import outcome

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.fixture(params=["running", "stopped"])
def wait(request, simulated):
    """Time passes, with the server running or not."""
    return simulated.clock.advance if request.param == "running" else simulated.restart


@pytest.mark.parametrize(
    ("phase", "life"), [("lobby", 12 * HOUR), ("over", 12 * HOUR), ("paused", 30 * DAY)]
)
def test_abandoned_table_expires(simulated, seat, wait, phase, life):
    company = seat(3).reach(phase)
    for player in company:
        player.close()
    wait(life - 2 * MINUTE)
    assert simulated.room
    wait(4 * MINUTE)
    assert not simulated.room
    assert simulated.saves.load() == []
    assert outcome(simulated.dial().ask("join", protocol=1, token=company[0].token)) == "bad_token"


def test_table_is_in_use_while_a_person_sits_there_doing_nothing(simulated, seat, wait):
    [ana] = seat(1)
    simulated.clock.advance(2 * DAY)
    ana.close()
    wait(10 * HOUR)
    assert simulated.room


def test_bots_alone_do_not_keep_a_table(simulated):
    bot = simulated.dial().join("Bot", bot=True)
    simulated.clock.advance(13 * HOUR)
    assert (outcome(bot.reply()), bot.connected) == ("table_closed", False)


def test_expired_game_leaves_no_history_to_the_next_of_its_name(simulated, seat):
    seat(3).reach_round(3)
    simulated.restart(after=31 * DAY)
    token = seat(1)[0].token
    simulated.restart()
    assert simulated.dial().join(token=token).ask("get_history")["total"] == 0
