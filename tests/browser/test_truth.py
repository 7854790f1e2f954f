"""What the page shows is what the server holds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.rounds import answer_all, play_round
from tests.support.players import awaited


def tags(player):
    return player.page.locator(".card .number")


def test_a_change_of_two_decoys_that_is_half_made_leaves_both_marked(seated):
    ana, (beto, carla) = seated(3)
    beto.answer_prompt()
    ana.sees("Hand in 2 cards").choose(2, "Hand in card 2").sees("2 · not sent")
    ana.choose(3, "Hand in card 3").sees("Your card is in").choose(4, "Hand in card 4")
    expect(tags(ana)).to_have_text(["1", "2 · yours", "3 · yours", "4 · not sent", "5", "6", "7"])
    ana.sees("Until then, cards 2 and 3 count.").tap("Cancel").choose(2, "Take back card 2")
    expect(tags(ana)).to_have_text(["1", "2 · yours", "3 · yours", "4", "5", "6", "7"])
    ana.sees("Until then, cards 2 and 3 count.").choose(5, "Hand in card 5")
    expect(tags(ana)).to_have_text(["1", "2", "3 · yours", "4", "5 · yours", "6", "7"])

    handed_in = {each.get_attribute("src") for each in ana.page.locator(".chosen img").all()}
    ana.choose(1, "Hand in card 1").sees("1 · not sent")
    carla.answer_prompt()
    ana.sees("Which card")
    assert {
        each.get_attribute("src") for each in ana.page.locator(".barred img").all()
    } == handed_in


def test_two_votes_are_sent_together_and_stay_marked_while_a_change_is_half_made(seated):
    ana, others = seated(7, preset="odyssey")
    for wire in others:
        wire.answer_prompt()
    ana.sees("Hand in a card").choose(1, "Hand in card 1")
    one, two, three, *_ = ana.sees("second vote").free_cards()
    ana.choose(one, "Vote for this and a second card").sees("Choose one more card")
    assert "Ana" in awaited(others[0].sync())
    ana.choose(two, f"Vote for cards {one} and {two}")
    ana.sees("Your vote is in").choose(three, "Vote for this and a second card")
    ana.sees(f"{one} · your vote").sees(f"{two} · your vote").sees(f"{three} · not sent")
    ana.tap(f"Vote for card {three}").sees(f"{three} · your vote")
    expect(ana.page.locator(".chosen")).to_have_count(1)
    for wire in others:
        wire.answer_prompt()
    ana.sees("Next round")
    expect(ana.card(three)).to_have_accessible_name(re.compile("Votes: .*Ana"))


def test_what_counts_stays_marked_through_a_lost_link_a_pause_and_a_reload(seated, cable):
    ana, (host, *_) = seated()
    host.answer_prompt()
    ana.sees("Hand in a card").choose(1, "Hand in card 1").sees("1 · yours")
    cable.cut()
    ana.choose(2, "Hand in card 2").sees("2 · Sending…").sees("1 · yours").sees("Reconnecting…")
    ana.tap("Menu", "History").sees("The connection is down.").tap("Close")
    cable.mend()
    expect(tags(ana)).to_have_text(["1", "2 · yours", "3", "4", "5", "6"])
    ana.card(6).tap()
    host.ask("pause")
    ana.sees("The host has paused the game.").sees("6 / 6")
    expect(tags(ana)).to_have_text(["1", "2 · yours", "3", "4", "5", "6"])
    host.ask("resume")
    ana.tap("Hand in card 6").sees("6 · yours")
    host.ask("pause")
    ana.page.reload()
    ana.sees("The game is paused.").sees("· yours")


def test_a_pause_is_said_on_the_result_and_on_every_panel_over_it(seated):
    ana, others = seated()
    play_round(ana, others)
    ana.sees("Next round")
    others[0].ask("pause")
    ana.sees("The game is paused.").sees("The host has paused the game.")
    ana.tap("Menu").sees("The game is paused.").tap("History").sees("Round 1").card(1).tap()
    ana.sees("1 / 4").sees("The game is paused.")
    others[0].ask("resume")
    expect(ana.page.get_by_text("paused")).to_have_count(0)


@pytest.mark.parametrize("where", ["reading the result", "away"])
def test_play_again_leaves_a_guest_the_last_result_and_the_podium(seated, cable, where):
    ana, others = seated()
    play_round(ana, others)
    ana.sees("Next round")
    if where == "away":
        cable.cut()
    others[0].ask("end")
    best = others[0].sync()["standings"][0]
    others[0].ask("start")
    cable.mend()
    if where == "away":
        ana.sees("The next game has begun.").page.reload()
    ana.sees("The next game has begun.").sees("Beto's card was")
    expect(ana.page.locator(".reveal .card img")).to_have_count(4)
    ana.tap("See who won").sees(f"with {best['score']} points!")
    expect(ana.page.get_by_text("Your move.")).to_have_count(0)
    others[0].answer_prompt()
    ana.sees("The next game has begun. Your move.")
    ana.tap("Go to the game").sees("Hand in a card").page.reload()
    ana.sees("Hand in a card")


def test_a_guest_at_the_podium_is_told_when_the_clue_is_theirs_to_give(seated):
    ana, others = seated()
    play_round(ana, others)
    ana.sees("Next round")
    host = others[0]
    host.ask("end")
    host.ask("set_rules", first="lot")
    host.ask("start")
    ana.tap("See who won").sees("The next game has begun.")
    for _ in others:
        if host.sync()["storyteller"] != host.state["players"][-1]["id"]:
            host.ask("skip")
    assert host.sync()["storyteller"] == host.state["players"][-1]["id"]
    ana.sees("The next game has begun. Your move.")


def test_a_game_without_points_has_no_podium_and_its_end_gives_way_to_the_next(seated):
    ana, others = seated()
    ana.sees("Be the first storyteller")
    others[0].ask("end")
    ana.sees("nobody wins").sees("Diego").sees("Back to the lobby")
    expect(ana.page.locator(".step, .confetti i")).to_have_count(0)
    others[0].ask("start")
    ana.sees("Be the first storyteller")


def test_whoever_was_skipped_in_the_vote_is_told_that_they_didnt_vote(seated):
    ana, others = seated()
    play_round(ana, others, vote=False)
    others[0].ask("skip")
    expect(ana.page.get_by_role("heading", level=1)).to_have_text("You didn't vote. +0")
    ana.sees("Everyone who voted found it.")


def test_whoever_was_removed_while_away_is_told(seated):
    ana, (host, *_) = seated()
    ana.sees("Be the first storyteller").page.goto("about:blank")
    state = host.until(lambda state: not state["players"][-1]["connected"])
    host.ask("remove", player=state["players"][-1]["id"])
    ana.page.goto(ana.origin)
    ana.sees("You were removed from the table while you were away.")


def test_the_storytellers_explanation_comes_with_the_result_and_stays_in_the_history(seated):
    ana, others = seated()
    card = others[0].sync()["hand"][:1]
    others[0].ask("clue", cards=card, text="Icarus", explanation="The wax <melts>.")
    ana.sees("“Icarus”")
    assert "wax" not in ana.page.content()
    play_round(ana, others)
    ana.sees("Beto explains: The wax <melts>.").tap("Menu", "History").sees("The wax <melts>.")


def test_nothing_gives_the_result_away_while_the_votes_land(seated):
    ana, others = seated()
    ana.page.emulate_media(reduced_motion="no-preference")
    answer_all(others)
    ana.sees("Hand in a card").choose(1, "Hand in card 1")
    number = ana.sees("Which card").free_cards()[0]
    ana.choose(number, f"Vote for card {number}").sees("Your vote is in")
    devtools = ana.page.context.new_cdp_session(ana.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    answer_all(others)
    expect(ana.page.locator(".lane")).to_have_count(4)
    telling = ana.page.locator(".reveal :is(h1, .why, .explanation, .owner, .lane)")
    seen = "(all) => all.filter((each) => each.checkVisibility({opacityProperty: true})).length"
    assert telling.evaluate_all(seen) == 0
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(ana.page.locator(".track")).to_have_css("opacity", "1")
