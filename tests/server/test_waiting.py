"""Nobody can hold a table up: skips, time limits, pauses and ending early."""

from unittest.mock import ANY

import pytest

from tests.support.players import Players, awaited, outcome, scores

IN_PLAY = ["clue", "decoy", "vote"]


@pytest.fixture(params=["host", "clock"])
def give_up(request, simulated):
    """The two ways to stop waiting, which do the same."""

    def give_up(host):
        if request.param == "host":
            assert outcome(host.ask("skip", step=host.state["step"])) == "ok"
        else:
            host.ask("set_rules", time_limit=30)
            simulated.clock.advance(host.state["seconds_left"])
        return host.state

    return give_up


def test_unclaimed_clue_goes_to_the_first_connected_seat(seat, give_up):
    ana, beto, _ = seat(3).start()
    ana.close()
    state = give_up(beto)
    assert (state["phase"], state["storyteller"], awaited(state)) == ("clue", beto.id, ["Beto"])


def test_skipped_storyteller_has_had_their_turn(seat, give_up):
    ana, _, carla = company = seat(3, turns=1).reach_round(2)
    state = give_up(ana)
    assert (state["round"], state["storyteller"]) == (2, carla.id)
    assert "Beto" in state["notice"]
    assert company.reach("over").state["round"] == 2


def test_skipping_the_last_turn_ends_the_game(seat, give_up):
    assert give_up(seat(3, turns=1).reach_round(3)[0])["phase"] == "over"


def test_skipped_decoys_come_from_that_hand(seat, give_up):
    ana, beto, carla = seat(3).reach("decoy")
    beto.answer_prompt()
    chosen, hand = beto.state["played"], carla.state["hand"]
    assert len(give_up(ana)["shown"]) == 5
    assert beto.state["played"] == chosen
    assert sorted(carla.state["played"] + carla.state["hand"]) == sorted(hand)


def test_skipped_team_keeps_the_vote_for_the_partner_who_is_here(seat, give_up):
    ana, *_, eva, _ = seat(6, preset="team").reach("decoy")
    eva.close()
    assert awaited(give_up(ana)) == ["Beto", "Fidel"]


def test_skipped_voter_abstains(seat, give_up):
    ana, beto, _, diego = seat(4).reach("vote")
    beto.ask("vote", cards=diego.state["played"])
    assert scores(give_up(ana)) == [0, 2, 0, 1]


def test_skipped_trap_is_no_trap(seat, give_up):
    company = seat(6, preset="party").reach("vote")
    for player in company:
        player.answer_prompt()
    assert awaited(company.state) == ["Ana"]
    state = give_up(company[0])
    assert (state["result"]["trap"], scores(state)) == (None, [5] * 6)


def test_late_skip_spares_the_vote_that_just_opened(seat):
    company = seat(3).reach("decoy")
    step = company.state["step"]
    assert outcome(company.reach("vote")[0].ask("skip", step=step)) == "stale"


@pytest.mark.parametrize("phase", ["lobby", "paused", "over"])
@pytest.mark.parametrize("kind", ["skip", "pause"])
def test_table_that_waits_for_nobody_has_no_skip_pause_or_clock(seat, phase, kind):
    ana, *_ = seat(3, time_limit=30).reach(phase)
    assert outcome(ana.ask(kind)) == "wrong_phase"
    assert ana.state["seconds_left"] is None


@pytest.mark.parametrize("phase", IN_PLAY)
def test_pause_holds_the_game_and_its_clock(simulated, seat, phase):
    ana, beto, _ = seat(3, time_limit=30).reach(phase)
    before = beto.state
    ana.ask("pause")
    simulated.clock.advance(300)
    assert (beto.state["phase"], beto.state["pause"], beto.state["options"]) == (
        "paused",
        "host",
        [],
    )
    ana.ask("resume")
    assert beto.state == before | {"step": before["step"] + 2, "events": ANY}


@pytest.mark.parametrize("phase", [*IN_PLAY, "paused"])
def test_host_ends_the_game_with_the_scores_as_they_stand(seat, phase):
    company = seat(4).reach_round(2, phase)
    standing = scores(company.state)
    company[0].ask("end")
    state = company[1].state
    assert (state["phase"], scores(state), state["shown"], state["prompt"]) == (
        ("over", standing, [], None)
    )
    assert outcome(company[0].ask("end")) == "wrong_phase"


def test_game_ended_in_its_first_round_is_not_in_round_zero(seat):
    ana, *_ = seat(3).start()
    ana.ask("end")
    assert ana.state["round"] == 1


def test_clock_runs_through_a_step_and_restarts_with_the_next(simulated, seat):
    _, beto, carla = seat(3, time_limit=30).reach("decoy")
    simulated.clock.advance(29)
    beto.answer_prompt()
    assert beto.state["seconds_left"] == 1
    carla.answer_prompt()
    simulated.clock.advance(29)
    assert (beto.state["phase"], beto.state["seconds_left"]) == ("vote", 30)


def test_next_storyteller_has_time_to_watch_the_result(simulated, seat):
    ana, *_ = company = seat(4, time_limit=30).reach_round(2, "clue")
    simulated.clock.advance(5)
    ana.ask("pause")
    ana.ask("resume")
    assert ana.state["seconds_left"] == 35
    assert company.reach("decoy").state["seconds_left"] == 30


def test_clock_stops_while_no_person_is_connected(simulated, seat):
    [ana] = company = seat(1, time_limit=30)
    bot, _ = (simulated.dial().join(name, bot=True) for name in ("Bot 1", "Bot 2"))
    simulated.dial().join(watch=True)
    step = company.start().state["step"]
    simulated.clock.advance(10)
    ana.close()
    simulated.clock.advance(300)
    assert (bot.state["step"], bot.state["seconds_left"]) == (step, None)
    assert simulated.dial().join(token=ana.token).state["seconds_left"] == 20


def test_real_clock_skips_an_idle_table(server, dial):
    ana, *_ = Players(lambda: dial(server), 3, time_limit=1).start()
    assert ana.until(lambda state: state["storyteller"])["phase"] == "clue"
