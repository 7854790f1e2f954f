"""Leaving, being removed and joining late."""

import pytest

from tests.support.players import Players, awaited, outcome, scores
from tests.support.simulated import SimulatedServer, card_ids

PHASES = ["lobby", "clue", "decoy", "vote", "paused", "over"]


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("preset", ["classic", "party", "team"])
def test_game_outlasts_a_leaver_a_removal_and_a_newcomer(simulated, seat, preset, phase):
    company = seat(6, preset=preset, turns=1).reach(phase)
    leaver, removed = company.pop(0), company.pop()
    assert outcome(leaver.ask("leave")) == "ok"
    assert outcome(company[0].ask("remove", player=removed.id)) == "ok"
    assert (removed.reply()["code"], removed.connected) == ("removed", False)
    company += [simulated.dial().join(name) for name in ("Nuria", "Omar")]

    company[0].ask("start" if phase in ("lobby", "over") else "resume")
    players = company.reach("over").state["players"]
    assert [(p["id"], p["playing"]) for p in players] == [(player.id, True) for player in company]
    assert sorted(simulated.game.cards()) == simulated.cards


def test_host_removes_only_another_player(seat):
    ana, _ = seat(2)
    assert outcome(ana.ask("remove", player=ana.id)) == "bad_player"
    assert outcome(ana.ask("remove", player="p9")) == "bad_player"


def test_leavers_unshown_decoy_never_appears(seat):
    company = seat(5).reach("decoy")
    leaver = company.pop()
    leaver.answer_prompt()
    leaver.ask("leave")
    shown = company.reach("vote").state["shown"]
    assert len(shown) == 4
    assert leaver.state["played"][0] not in shown


def test_leavers_shown_card_stays_and_their_vote_goes(seat):
    ana, beto, carla, diego = seat(4).reach("vote")
    diego.ask("vote", cards=beto.state["played"])
    diego.ask("leave")
    beto.ask("vote", cards=ana.state["played"])
    carla.ask("vote", cards=diego.state["played"])
    assert scores(ana.state) == [3, 3, 0]  # Still a round of four, so not 4 each.
    assert ana.state["result"]["points"][3]["name"] == "Diego"
    assert len(ana.state["hand"]) == 7


@pytest.mark.parametrize(("phase", "following"), [("decoy", "vote"), ("vote", "clue")])
def test_last_awaited_player_ends_the_phase_by_leaving(seat, phase, following):
    company = seat(4).reach(phase).play_until(lambda state: awaited(state) == ["Diego"])
    company.pop().ask("leave")
    assert company.state["phase"] == following


@pytest.mark.parametrize(("phase", "decoy_returns"), [("decoy", True), ("vote", False)])
def test_storyteller_voids_the_round_by_leaving(seat, phase, decoy_returns):
    ana, beto, *_ = seat(5).reach(phase)
    beto.answer_prompt()
    [decoy] = beto.state["played"]
    ana.ask("leave")
    state = beto.state
    assert (state["phase"], state["round"], state["storyteller"]) == ("clue", 1, beto.id)
    assert (scores(state), state["result"], len(state["hand"])) == ([0] * 4, None, 6)
    assert (decoy in state["hand"]) == decoy_returns
    assert "void" in state["notice"]


@pytest.mark.parametrize("phase", ["clue", "decoy", "vote"])
def test_newcomer_watches_until_the_next_round(simulated, seat, phase):
    company = seat(3).reach(phase)
    eva = simulated.dial().join("Eva")
    assert (eva.state["hand"], eva.state["players"][3]["playing"]) == ([], False)
    assert outcome(eva.ask(phase, cards=["card-000"], text="x")) == "not_your_move"
    company.reach_round(2)
    assert (len(eva.state["hand"]), scores(eva.state)[3]) == (6, 0)


def test_hand_that_is_too_large_shrinks_by_play(simulated, seat):
    company = seat(3).reach("decoy")
    company += [simulated.dial().join(name) for name in ("Eva", "Fidel")]
    company.pop(0).ask("leave")  # A void round, so nobody has played from their seven.
    assert [len(player.state["hand"]) for player in company] == [7, 7, 6, 6]
    assert [len(player.state["hand"]) for player in company.reach_round(2)] == [6, 6, 6, 6]


def test_newcomer_waits_for_a_seat_in_the_preset(simulated, seat):
    company = seat(6).start()
    gala = simulated.dial().join("Gala")
    company.reach_round(2)
    assert gala.state["hand"] == []
    company.pop().ask("leave")
    company.reach_round(3)
    assert len(gala.state["hand"]) == 6


def test_newcomer_never_takes_the_last_of_the_pile():
    simulated = SimulatedServer(cards=card_ids(34))
    company = Players(simulated.dial, 4).start()
    eva = simulated.dial().join("Eva")
    assert company.reach("over").state["round"] == 3
    assert not eva.state["players"][4]["playing"]


@pytest.mark.parametrize(("phase", "round"), [("clue", 1), ("decoy", 1), ("vote", 2)])
def test_too_few_players_pause_the_game_until_someone_joins(simulated, seat, phase, round):
    company = seat(3).reach(phase)
    company.pop().ask("leave")
    state = company.play_until(lambda state: state["phase"] == "paused").state
    assert (state["pause"], state["round"], state["clue"]) == ("too_few", round, None)
    assert outcome(company[0].ask("resume")) == "wrong_phase"
    eva = simulated.dial().join("Eva")
    assert (eva.state["phase"], len(eva.state["hand"])) == ("clue", 7)


def test_game_ends_if_the_pile_cannot_deal_a_newcomer_in():
    company = Players(SimulatedServer(cards=card_ids(26)).dial, 3).start()
    company.pop().ask("leave")
    assert company.state["phase"] == "over"


def test_lone_partner_gives_and_votes_until_a_newcomer_fills_the_team(simulated, seat):
    company = seat(6, preset="team").reach_round(3)
    company.pop(4).ask("leave")
    assert "Beto" in awaited(company.reach("decoy").state)
    assert "Beto" in awaited(company.reach("vote").state)
    company.append(simulated.dial().join("Nuria"))
    _, beto, *_, nuria = company.reach_round(4).state["players"]
    assert (nuria["team"], nuria["score"]) == (beto["team"], beto["score"])
    assert nuria["score"] > 0


def test_partner_is_asked_in_a_new_step_when_the_teams_card_leaves(seat):
    _, beto, _, _, eva, _ = seat(6, preset="team").reach("decoy")
    first_asked = beto.state["step"]
    eva.answer_prompt()
    eva.ask("leave")
    assert beto.state["prompt"]["action"] == "decoy"
    assert beto.state["step"] > first_asked


def test_team_game_needs_three_teams_whole_or_half(seat):
    company = seat(6, preset="team").start()
    for _ in range(3):
        company.pop().ask("leave")
    company.reach_round(2).pop().ask("leave")
    assert company.state["pause"] == "too_few"
