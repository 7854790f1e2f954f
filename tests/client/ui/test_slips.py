"""Keys pressed at the wrong moment cost a player nothing."""

import pytest

from dixit_client.ui import scene
from dixit_protocol.requests import Skip
from tests.support.terminal import (
    CTRL_C,
    ENTER,
    ESCAPE,
    F1,
    F2,
    F4,
)


async def test_clue_typed_too_late_does_not_run_the_table(game):
    async with game() as (ana, beto, *_):
        beto.answer_prompt()
        before = beto.sync()
        for clue in ("my very own", "mercy"):
            await (await ana.sees("Hand in")).type(*clue, ENTER).settle()
            assert "Your table" in ana.text and beto.sync() == before
            ana.type(ESCAPE)


async def test_second_enter_after_a_pasted_clue_does_nothing(game):
    async with game() as (ana, *_):
        ana.type("2", ENTER, "\x1b[200~line one\nline two\n\x1b[201~", ENTER, ENTER)
        await ana.sees("Ana: “line one line two”", "2  ✓ told", "m menu")


async def test_loser_of_the_race_types_on_and_a_second_enter_hands_in_nothing(game, monkeypatch):
    monkeypatch.setattr(scene, "GLANCE_SECONDS", 600)
    async with game() as (ana, beto, *_):
        ana.type("2", ENTER, *"catch ")
        beto.answer_prompt()
        await (await ana.sees("Beto told first")).type(*"22", ENTER, ENTER).settle()
        assert "Hand in a card" in ana.text and beto.sync()["players"][0]["waiting"]


async def test_second_enter_on_a_player_does_not_make_them_the_host(game):
    async with game() as (ana, beto, *_):
        await ana.type(F2).choose("Players").type("2", ENTER, ENTER).settle()
        assert "Make them the host" in ana.text and beto.sync()["host"] == "p1"


def test_terminal_without_unicode_gets_the_plain_mode(server, terminal):
    ana = terminal(server.address, "--name", "Ana", PYTHONIOENCODING="latin-1")
    ana.sees("isn't set to UTF-8", "Type help for the commands").type(CTRL_C)
    assert ana.wait_for_exit() == 0


async def test_click_on_a_frame_that_the_table_has_left_does_nothing(game):
    async with game() as (ana, beto, *_):
        beto.answer_prompt()
        await ana.sees("Hand in a card")
        buttons = ana.window.surface.cards
        await ana.client.request(Skip())  # To the vote, with no frame drawn.
        for card in buttons:
            ana.type(f"\x1b[<0;{card.x + 2};{card.y + 2}M")
        assert buttons and not ana.model.scene.is_deliberate


async def test_double_click_does_not_answer_the_question_that_it_opened(game, monkeypatch):
    monkeypatch.setattr(scene, "GLANCE_SECONDS", 600)
    async with game() as (ana, beto, *_):
        ana.type(F2).choose("Players", "Carla")
        y = next(y for y, line in enumerate(ana.text.splitlines()) if "Remove them…" in line)
        click = f"\x1b[<0;30;{y + 1}M"
        under_it = ana.type(click).text.splitlines()[y]
        assert "Remove them" in under_it or "No, go back" in under_it
        await ana.type(click).settle()
        assert "Remove Carla from the table?" in ana.text
        assert len(beto.sync()["players"]) == 4


async def test_enter_pressed_twice_deals_without_a_complaint(game):
    async with game(deal=False) as (ana, *_):
        await ana.type(ENTER, ENTER).sees("Round 1")
        assert "already under way" not in (await ana.settle()).text


async def test_enter_keeps_the_teams_game_while_guests_are_still_arriving(game):
    async with game(deal=False, preset="team") as (ana, beto, *_):
        await ana.type(ENTER, ENTER).sees("! Team is for")
        assert (beto.sync()["phase"], beto.state["rules"]["preset"]) == ("lobby", "team")


@pytest.mark.parametrize("before", [(), (ENTER,)])
async def test_enter_never_picks_the_card_for_a_clue(game, monkeypatch, before):
    monkeypatch.setattr(scene, "GLANCE_SECONDS", -1)
    async with game() as (ana, beto, *_):
        card = ana.model.state.hand[2]
        await ana.type(*before, *"rain", ENTER, ENTER, ENTER).settle()
        assert "Select a card first" in ana.text and not beto.sync()["clue"]
        await ana.type("3", ENTER).sees("Ana: “rain”")
        assert ana.model.state.played == [card]


async def test_f_keys_work_in_a_clue_and_typing_carries_on_with_it(game):
    async with game() as (ana, *_):
        card = ana.model.state.hand[1]
        assert "Card 2 of 6" in ana.type("2", *"far", F4).text
        assert "How to play" in ana.type(*" from", F1).text
        assert "Your table" in ana.type(ESCAPE, *" ho", F2).text
        await ana.type(ESCAPE, *"me", ENTER).sees("Ana: “far from home”")
        assert ana.model.state.played == [card]
