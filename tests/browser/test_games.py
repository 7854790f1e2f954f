"""Whole games, by touch."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.rounds import answer_all, play_round
from tests.support.players import NAMES, awaited

EXAMPLE = Path(__file__).parents[2] / "docs/examples/client.py"
CHARACTER = re.compile("Knows tales|Takes things literally|Goes by the mood|Thinks in sayings")


def make_move(ana, phase):
    """Whatever the screen asks for."""
    if phase == "clue":
        ana.sees(re.compile("You are the storyteller|Be the first storyteller"))
        ana.tell(1 if ana.card(1).count() else None, "far from home")
    elif phase == "decoy":
        two = ana.sees("Hand in").page.get_by_text("Hand in 2 cards").count()
        for number in (1, 2) if two else (1,):
            ana.choose(number, f"Hand in card {number}")
    else:
        number = ana.sees(re.compile("[Ww]hich card|Vote for the card")).free_cards()[0]
        ana.choose(number, f"Vote for card {number}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "count"), [("classic", 3), ("odyssey", 7), ("party", 6), ("team", 6)]
)
def test_a_game_of_each_preset_with_a_reload_and_a_cut_link(seated, cable, preset, count):
    ending = {"target_score": 8} if preset == "odyssey" else {"turns": 1}
    ana, others = seated(count, preset=preset, **ending)
    host = others[0]
    while (state := host.sync())["phase"] != "over":
        step, phase = state["step"], state["phase"]
        if step == 2:
            ana.page.reload()
        if step == 5:
            cable.cut()
            cable.mend()
        if "Ana" in awaited(state):
            make_move(ana, phase)
            if phase == "vote" and preset == "party" and state["round"] == 1:
                ana.sees("Mark a card as the trap").choose(2, "Set the trap on card 2")
            host.until(lambda now, step=step: now["step"] != step or "Ana" not in awaited(now))
        for wire in others:
            while wire.sync()["step"] == step and wire.state["prompt"]:
                wire.answer_prompt()
        if phase == "vote":
            result = host.sync()["result"]
            gain = next(each["points"] for each in result["points"] if each["name"] == "Ana")
            expect(ana.page.get_by_role("heading", level=1)).to_contain_text(f"+{gain}")
            ana.tap("See who won" if host.state["phase"] == "over" else "Next round")
    best = state["standings"][0]
    ana.sees(re.compile(f"{best['name']}.* with {best['score']} points!"))


def test_two_play_duo_to_a_win_and_through_a_restart_to_a_loss(web, phone, dial):
    ana, beto = phone(web).sit("Ana"), dial(web).join("Beto")
    ana.tap("Change the rules").top.get_by_label("Turns each").select_option("1")
    ana.tap("Done").sees("For two").tap("Play duo")

    def play(telling, *, beto_is_right, ana_is_right=True):
        if telling:
            make_move(ana, "clue")
        beto.until(lambda state: state["prompt"] and bool(state["clue"]) == telling)
        beto.answer_prompt()
        if not telling:
            ana.sees("Hand in your card that fits").choose(1, "Hand in card 1")
        hers = int(ana.sees("your partner's?").page.locator(".barred .number").inner_text()[0])
        shown, [his] = beto.sync()["shown"], beto.state["played"]
        decks = [card for card in shown if card not in (his, shown[hers - 1])]
        beto.ask("vote", cards=[shown[hers - 1] if beto_is_right else decks[0]])
        ana.choose(
            number := shown.index(his if ana_is_right else decks[1]) + 1, f"Vote for card {number}"
        )
        return ana

    play(True, beto_is_right=True).sees("You found each other! +1").tap("Next round")
    play(False, beto_is_right=True).tap("See who won")
    ana.sees("Ana and Beto beat the deck, 2 to 0!").sees("Your best together: 2")
    expect(ana.page.locator(".step .block")).to_have_text(["2", "0"])
    ana.tap("Play again")

    play(True, beto_is_right=False).sees("The deck scores.").sees("Beto chose a card from")
    web.kill()
    web.start()
    beto = dial(web).join(token=beto.token)
    expect(ana.page.locator(".lane b")).to_have_text(["1", "0", "0"])
    expect(ana.tap("Next round").page.locator(".runner b")).to_have_text(["0", "0", "1"])
    play(False, beto_is_right=True, ana_is_right=False).sees("You chose a card from the deck.")
    ana.tap("See who won").sees("The deck wins, 2 to 0.")
    expect(ana.page.locator(".step").first).to_contain_text("The deck")


def test_a_clue_is_taken_back_and_corrected_and_a_later_one_applauded(web, seated, phone):
    ana, others = seated(5)
    watcher = phone(web).tap("Just watch")
    ana.tell(3, "the mon").sees("“the mon”")
    answer_all(others[:2])
    ana.tap("Take the clue back").sees("Every card goes back").tap("Take the clue back")
    expect(ana.sees("3 / 6").top.get_by_label("Your clue")).to_have_value("the mon")
    watcher.sees("Ana took the clue back.")
    ana.tell(None, "the moon").sees("“the moon”")
    answer_all(others * 2)
    expect(ana.sees("Next round").button("Applaud")).to_have_count(0)

    ana.tap("Next round")
    others[0].answer_prompt("tides")
    others[0].ask("retract")
    ana.sees("Beto took the clue back.").sees("Beto is thinking")
    others[0].answer_prompt("the tide")
    play_round(ana, others)
    ana.tap("Applaud").sees("1 person applauded.")
    watcher.sees("“the tide”").tap("Applaud")
    for screen in (ana, watcher):
        expect(screen.sees("2 people applauded.").button("Applaud")).to_have_count(0)
    ana.tap("Next round")
    others[1].ask("applaud", round=2)
    ana.sees("Round 2 · 3 people applauded.")

    others[0].ask("end")
    ana.sees("Most applauded").tap("Menu", "Earlier games")
    ana.top.get_by_role("button", name="3 people applauded Beto's “the tide”.").tap()
    expect(ana.top.locator(".favourite h3")).to_have_text("“the tide”")


@pytest.mark.parametrize(
    ("carla_is_fooled", "told"),
    [(True, "You fooled Carla."), (False, "A vote for your own team's decoy earns nothing.")],
)
def test_your_partner_is_not_among_those_you_fooled(seated, carla_is_fooled, told):
    ana, (beto, carla, diego, eva, fidel) = seated(6, preset="team")
    beto.answer_prompt()
    make_move(ana, "decoy")
    beto.until(lambda state: "Ana" not in awaited(state))
    answer_all([eva, fidel])
    known = [card for wire in (beto, eva, fidel) for card in wire.sync()["played"]]
    decoy = [card for card in beto.state["shown"] if card not in known]
    diego.ask("vote", cards=decoy)
    carla.ask("vote", cards=decoy if carla_is_fooled else beto.state["played"])
    ana.sees(told).tap("Next round").sees("Your partner is Diego.")
    diego.ask("leave")
    ana.sees("You have no partner, so you hand in a card and also vote.")


def test_the_host_waits_for_teams_evens_them_with_a_bot_and_chooses_a_partner(web, phone, dial):
    ana = phone(web).sit("Ana").tap("Change the rules")
    ana.top.get_by_label("In pairs").tap()
    gold = ana.tap("Done").page.locator(".primary")
    beto, *_early = [dial(web).join(name) for name in NAMES[1:4]]
    ana.sees("Wait for 2 more")
    expect(gold).to_have_text("Start the game")
    _late = [dial(web).join(name) for name in NAMES[4:7]]
    ana.sees("7 players")
    gold.filter(has_text="Add a bot").tap()
    expect(ana.button("Start the game")).to_be_enabled()
    ana.page.get_by_role("button", name="Ana you").tap()
    ana.tap("Choose a partner", "Beto")
    state = beto.until(lambda state: [each["name"] for each in state["players"]][4:5] == ["Beto"])
    assert [each["name"] for each in state["players"] if each["team"] == 1] == ["Ana", "Beto"]
    expect(ana.page.locator(".seat", has_text="team")).to_contain_text(
        [f"team {number}" for number in "11223344"]
    )


def test_a_host_on_a_phone_plays_with_bots_and_a_program_and_saves_the_game(web, phone, dial):
    ana = phone(web).sit("Ana").tap("Add a bot").sees("2 players").tap("Add a bot")
    with subprocess.Popen([sys.executable, EXAMPLE, web.address, "Beto"]) as program:
        try:
            ana.sees("4 players")
            expect(ana.page.locator(".seat", has_text=CHARACTER)).to_have_count(2)
            ana.tap("Change the rules")
            ana.top.get_by_label("Turns each").select_option("1")
            ana.top.get_by_label("First storyteller").select_option("lot")
            ana.sees("About 4 rounds").tap("Done", "Start the game")
            watcher = dial(web).join(watch=True)
            for round in range(1, 5):
                state = watcher.until(lambda state, round=round: state["round"] == round)
                telling = state["storyteller"] == state["host"]
                for phase in ["clue"] if telling else ["decoy", "vote"]:
                    make_move(ana, phase)
                ana.tap("Next round" if round < 4 else "See who won")
        finally:
            program.kill()

    with ana.page.expect_download() as download:
        ana.tap("Save the game")
    saved = Path(download.value.path()).read_text(encoding="utf-8")
    assert (saved.count("<h2>"), saved.count('src="data:image/jpeg')) == (4, 16)
    assert "“<bdi>far from home</bdi>”" in saved

    ana.tap("Back to the lobby").sees("Who is playing?").tap("Menu", "Earlier games")
    ana.sees("4 rounds")


def test_a_clue_that_loses_the_race_is_kept_for_its_tellers_turn(seated):
    ana, others = seated(3)
    ana.card(3).tap()
    ana.fill("Your clue", "half a thou")
    others[1].answer_prompt()
    ana.sees("Your clue is kept for your turn")
    for phase in ("decoy", "vote"):
        others[0].answer_prompt()
        make_move(ana, phase)
        others[0].until(lambda state, phase=phase: state["phase"] != phase)
    ana.tap("Next round").sees("You are the storyteller").sees("1 · ✎").card(2).tap()
    expect(ana.top.get_by_label("Your clue")).to_have_value("half a thou")


@pytest.mark.slow
def test_someone_who_knows_the_usual_game_is_still_taught_party(seated):
    ana, others = seated(6, preset="party")
    ana.page.evaluate("localStorage.dixit = localStorage.dixit.replace('{', '{\"taught\":true,')")
    ana.page.reload()
    ana.sees("party · Be the first storyteller")
    others[0].answer_prompt()
    for wire in others:
        wire.answer_prompt()
    ana.sees("vote for the best fit").choose(1, "Hand in card 1").sees("secret trap scores 0")


@pytest.mark.slow
def test_the_title_and_a_buzz_call_the_player_and_a_first_timer_is_taught(seated):
    ana, others = seated(time_limit=600, start=False)
    ana.page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes }")
    expect(ana.page).to_have_title("Dixit")
    others[0].ask("start")
    expect(ana.page).to_have_title(re.compile("Your move"))
    others[0].answer_prompt()
    ana.sees("Your card is shuffled in with the others")
    expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))
    ana.choose(1, "Hand in card 1")
    expect(ana.page).to_have_title("Dixit")
    assert ana.page.evaluate("window.buzzes") == 2


def test_two_are_offered_duo_beside_a_game_for_a_crowd(web, phone, dial):
    beto = dial(web).join("Beto")
    beto.ask("set_rules", preset="team")
    ana = phone(web).sit("Ana")
    beto.ask("set_host", player=beto.sync()["players"][1]["id"])
    ana.sees("Team is for")
    expect(ana.top.locator(".primary")).to_be_disabled()
    ana.tap("Play duo")
    assert beto.until(lambda state: state["round"])["rules"]["preset"] == "duo"
