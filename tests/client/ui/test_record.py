"""What a table keeps, and who may do what with it."""

import asyncio
import hashlib
import threading

import pytest

from dixit_client.storage.picture_cache import PictureCache
from dixit_protocol.requests import AddBot, DropPhoto, End, SetRules, Skip
from tests.client.ui.full_screen import full_screen
from tests.support.photos import picture, send
from tests.support.players import NAMES
from tests.support.servers import PATIENCE, age_saves
from tests.support.terminal import ENTER, ESCAPE, F1, F2, F4


async def play_a_round(ana, teller, finder, clue="thin ice", **fields):
    """Only the finder votes, and scores 2."""
    teller.ask("clue", cards=teller.sync()["hand"][:1], text=clue, **fields)
    await ana.client.request(Skip())
    finder.ask("vote", cards=teller.sync()["played"])
    await ana.client.request(Skip())


async def pictures_of(screen):
    screen.draw()
    return [await screen.model.session.downloads.fetch(c.key) for c in screen.window.surface.cards]


async def test_podium_waits_for_a_guest_who_is_still_reading_the_last_result(game, server):
    async with game() as (ana, beto, carla, _), full_screen(server, "Eva") as eva:
        await play_a_round(ana, beto, carla)
        await ana.client.request(End())
        await ana.type("x", ENTER, "a").sees("Be the first")
        await eva.sees("Final scores", "Carla win", "Be the first storyteller")
        assert "Final scores" not in ana.text
        assert "1-6 select" in eva.type(ENTER).text


async def test_earlier_game_is_looked_at_and_saved_after_a_change_of_deck(
    game, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    async with game() as (ana, beto, carla, _):
        await play_a_round(ana, beto, carla)
        await ana.client.request(End())
        await ana.client.request(SetRules(decks=["builtin"]))
        await ana.client.start()
        await ana.type(ENTER, F2).choose("Earlier games").sees("classic: Carla wins")
        await ana.type("1", ENTER).sees("Final scores")
        await ana.type("l").sees("told by Beto: “thin ice”")
        assert [file.read_bytes()[1:4] for file in await pictures_of(ana)] == [b"PNG"] * 4
        await ana.type(ESCAPE, "e").sees("Saved")
        (page,) = tmp_path.glob("dixit-*.html")
        assert page.read_text(encoding="utf-8").count("<img") == 4


async def test_tally_shows_this_evening_and_all_time(game, server, dial):
    async with game() as (ana, beto, carla, _):
        await play_a_round(ana, beto, carla)
        await ana.client.request(End())
        assert "All time" not in ana.type("x", ENTER, "t").text
    server.kill()
    age_saves(hours=24)
    server.start()
    beto, carla = (
        dial(server).join(name, was=old.token) for name, old in [("Beto", beto), ("Carla", carla)]
    )
    async with full_screen(server, "Eva") as eva:
        assert "The evening so far" not in eva.type("t").text and "All time" in eva.text
        beto.ask("start")
        carla.answer_prompt()
        for request in ("skip", "skip", "end"):
            beto.ask(request)
        rows = [row.strip() for row in (await eva.settle()).type("x", ENTER, "t").text.splitlines()]
        evening, all_time = rows.index("The evening so far"), rows.index("All time")
        assert "Carla: 0 wins, 1 game, 0 points" in rows[evening:all_time]
        assert "Carla: 1 win, 2 games, 2 points" in rows[all_time:]


async def test_host_is_told_what_clearing_deletes(game):
    async with game(photos=True) as (ana, beto, carla, _):
        await play_a_round(ana, beto, carla)
        await ana.client.request(End())
        send(beto, picture(1))
        (await ana.settle()).type("x", ENTER, F2).choose("Clear the table")
        assert "1 game, 1 photo, the tally of 4 players" in " ".join(ana.text.split())
        send(beto, picture(2))
        await ana.settle()  # The question has gone, since it named only one.
        await ana.type("y", F2).choose("Clear the table").settle()
        assert beto.sync()["kept"] == {"games": 1, "photos": 2, "people": 4}
        await ana.type("y").sees("Ana cleared the table")
        assert beto.sync()["kept"] == {"games": 0, "photos": 0, "people": 0}


async def test_stand_in_is_told_and_offered_only_their_powers(server, dial):
    ana, _beto, _carla = (dial(server).join(name) for name in NAMES[:3])
    async with full_screen(server, "Eva") as eva:
        for wire in (ana, _beto, _carla):
            wire.close()
        await eva.sees("You are standing in for Ana")
        assert "decks" not in eva.type(ESCAPE).text
        await eva.sees("Eva stands in as host", "Ana away host")
        assert "Time limit" in eva.type("r").text and "Hand size" not in eva.text
        await eva.type(ESCAPE, ENTER).choose("Deal them in").sees("Round 1")
        menu = eva.type(F2).text
        assert "Pause the game" in menu and "End the game" not in menu
        menu = eva.choose("Players", "Beto").text
        assert "Let a bot stand in" in menu and "Remove" not in menu and "code" not in menu


async def test_start_without_them_spares_someone_who_went_away_after_the_question(game):
    async with game(NAMES[1:5], deal=False) as (ana, beto, _, diego, eva):
        eva.close()
        (await ana.sees("Eva away")).type(ENTER)
        beto.sync()
        diego.close()
        beto.until(lambda state: not state["players"][3]["connected"])
        await ana.choose("Start without them").settle()  # Her client hasn't heard of it yet.
        assert [player["name"] for player in beto.sync()["players"]] == NAMES[:4]


async def test_dropped_photo_leaves_the_disk_and_other_pictures_stay(game, home):
    async with game(deal=False, photos=True) as (ana, beto, *_):
        (old := home / "cache/dixit-lan/pictures").mkdir(parents=True, exist_ok=True)
        (old := old / hashlib.sha256(picture(1)).hexdigest()).write_bytes(picture(1))
        first, second = (send(beto, picture(number)) for number in (1, 2))
        await ana.type("f").sees("2 photos")
        downloads = ana.model.session.downloads
        files = await pictures_of(ana)
        beto.ask("describe_photo", card=second, description="dusk")
        await ana.client.request(DropPhoto(card=first))
        await ana.sees("1 photo ", "dusk")
        await downloads.wait_for_deck()
        assert [file.exists() for file in (old, *files)] == [False, False, True]
        assert downloads.locate(second) == files[1]
    assert not files[1].exists()


async def test_photo_that_arrives_as_the_player_quits_is_not_left_behind(game, monkeypatch):
    loop, files, add = asyncio.get_running_loop(), [], PictureCache.add
    arrived, has_quit = asyncio.Event(), threading.Event()

    def add_as_late_as_possible(*arguments):
        loop.call_soon_threadsafe(arrived.set)
        if threading.current_thread() is not threading.main_thread():
            has_quit.wait(PATIENCE)
        files.append(add(*arguments))
        return files[-1]

    async with game(deal=False, photos=True) as (ana, beto, *_):
        send(beto, picture(1))
        monkeypatch.setattr(PictureCache, "add", add_as_late_as_possible)
        await ana.type("f").sees("1 photo")
        await asyncio.wait_for(arrived.wait(), PATIENCE)
    has_quit.set()
    await loop.shutdown_default_executor()
    assert [file.exists() for file in files] == [False]


async def test_hand_keeps_its_pictures_as_the_decks_list_grows(game, server):
    async with game(deal=False, photos=True) as (ana, *friends), full_screen(server, "Eva") as eva:
        for number in range(42):
            send(friends[number % 3], picture(number, size=(80, 60)))
        await ana.client.request(SetRules(decks=[]))
        await ana.client.start()
        await eva.sees("Round 1")
        downloads, hand = eva.model.session.downloads, eva.model.state.hand
        files = [await downloads.fetch(card) for card in hand]
        eva.client.subscribe(lambda _: seen.append([*map(downloads.locate, hand)]))
        seen = []
        friends[0].answer_prompt()
        await ana.client.request(Skip())
        await eva.sees("Vote: which")
        assert all(await pictures_of(eva)) and len(downloads.cards) == 10
        assert all(each == files for each in [*seen, [*map(downloads.locate, hand)]])
        assert not [line for _style, line in eva.model.toast.line if "can't be shown" in line]


@pytest.mark.parametrize("bots", [3, 11])
async def test_lobby_and_help_say_each_bots_character(game, bots):
    async with game((), deal=False) as (ana,):
        for _ in range(bots):
            await ana.client.request(AddBot())
        expected = {"tales": "Knows tales", "literal": "Takes things", "mood": "Goes by the"}
        lines = [expected.get(bot.character, "Thinks in") for bot in ana.model.state.players[1:]]
        assert all(line in ana.text for line in lines)
        ana.resize(100, 60)
        assert "How to play" in ana.type(F1).text and all(line in ana.text for line in lines)


async def test_explanation_comes_with_the_answer_and_moves_no_card(game):
    async with game() as (ana, beto, carla, _):
        await play_a_round(ana, beto, carla, explanation="the skater " * 20 + "falls")
        assert "explains" not in ana.text
        places = [card.cells for card in ana.window.surface.cards]
        assert "Beto explains: the skater" in ana.type("x").text
        assert [card.cells for card in ana.window.surface.cards] == places
        assert "falls" in ana.type(F4).text


async def test_photo_that_goes_while_it_is_fetched_is_no_trouble(game):
    async with game(deal=False, photos=True) as (ana, beto, *_):
        *_, last = (send(beto, picture(number)) for number in range(30))
        await ana.type("f").sees("30 photos")
        ana.model.session.on_trouble((troubles := []).append)
        beto.ask("drop_photo", card=last)  # Her client hasn't heard of it yet.
        assert await ana.model.session.downloads.fetch(last) is None
        assert not troubles
