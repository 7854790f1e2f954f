"""Abandoned tables close, and tables in use never do."""

import pytest

from tests.support.company import outcome

MINUTE, HOUR, DAY = 60, 3600, 86_400


@pytest.fixture(params=["running", "stopped"])
def wait(request, parlour):
    """Time passes, with the server running or not."""
    return parlour.clock.advance if request.param == "running" else parlour.restart


@pytest.mark.parametrize(
    ("phase", "life"), [("lobby", 12 * HOUR), ("over", 12 * HOUR), ("paused", 30 * DAY)]
)
def test_abandoned_table_expires(parlour, seat, wait, phase, life):
    company = seat(3).reach(phase)
    for player in company:
        player.close()
    wait(life - 2 * MINUTE)
    assert parlour.room
    wait(4 * MINUTE)
    assert not parlour.room
    assert parlour.saves.load() == []
    assert outcome(parlour.dial().ask("join", protocol=1, token=company[0].token)) == "bad_token"


def test_table_is_in_use_while_a_person_sits_there_doing_nothing(parlour, seat, wait):
    [ana] = seat(1)
    parlour.clock.advance(2 * DAY)
    ana.close()
    wait(10 * HOUR)
    assert parlour.room


def test_bots_alone_do_not_keep_a_table(parlour):
    bot = parlour.dial().join("Bot", bot=True)
    parlour.clock.advance(13 * HOUR)
    assert (outcome(bot.reply()), bot.connected) == ("table_closed", False)


def test_expired_game_leaves_no_history_to_the_next_of_its_name(parlour, seat):
    seat(3).reach_round(3)
    parlour.restart(after=31 * DAY)
    token = seat(1)[0].token
    parlour.restart()
    assert parlour.dial().join(token=token).ask("get_history")["total"] == 0
