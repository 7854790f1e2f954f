"""A table outlasts an evening, and its people their seats."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import photos
from tests.support.players import NAMES, Players
from tests.support.servers import age_saves


def a_month_passes(web):
    web.kill()
    age_saves(hours=45 * 24)
    web.start()


def tally(wire):
    return {row["name"]: row["games"] for row in wire.sync()["tally"]}


def one_game(host, players):
    """Of one round."""
    host.ask("start")
    players.play_until(lambda state: state["result"])
    host.ask("end")


@pytest.fixture
def group(web, dial):
    """Ana, Beto and Carla have played a game, and Ana has added a photo."""
    players = Players(lambda: dial(web), 3, photos=True)
    one_game(players[0], players)
    photos.send(players[0], photos.picture(1))
    return players


@pytest.fixture
def ana(web, phone, group):
    """Ana's seat, on a phone."""
    return phone(web, f"/#token={group[0].token}").tap("See who won", "Back to the lobby")


def has_her_photo(player):
    player.tap("Menu", "Guests' photos").sees("1 photo")


def test_a_device_knows_who_left_under_any_name_and_keeps_its_people_apart(ana, group):
    ana.tap("Menu", "Leave the table").sees("keeps your tally and any photos of yours")
    has_her_photo(ana.tap("Leave the table").sit("Annie"))
    assert tally(group[1]) == {"Annie": 1, "Beto": 1, "Carla": 1}
    ana.tap("Close", "Leave the table", "Leave the table").fill("Your name", "Diego")
    ana.top.get_by_label("I'm not Annie").tap()
    ana.sit("Diego").tap("Menu", "Guests' photos").sees("Your photos become cards.")
    has_her_photo(ana.tap("Close", "Leave the table", "Leave the table").sit("Annie"))


def test_a_month_later_what_the_last_release_stored_seats_its_owner_unasked(web, phone, group):
    stored = {"name": "Ana", "table": "main", "tokens": [["main", group[0].token]], "password": ""}
    a_month_passes(web)
    ana = phone(web).sees("Your name")
    ana.page.evaluate("text => localStorage.dixit = text", json.dumps(stored))
    ana.page.reload()
    ana.sees("you · host").tap("Menu", "Scores").sees("All time").sees("Beto")
    expect(ana.page.get_by_text("The evening so far")).to_have_count(0)
    has_her_photo(ana.tap("Close", "Close"))


def test_a_page_left_open_takes_a_seat_on_the_next_evening_at_a_closed_table(web, ana):
    ana.tap("Change the rules").top.get_by_label("Newcomers have to ask").tap()
    expect(ana.top.get_by_label("Newcomers have to ask")).to_be_checked()
    ana.tap("Done")
    a_month_passes(web)
    has_her_photo(ana.sees("1 player").sees("you · host"))


def test_at_a_new_address_the_first_uses_the_console_and_the_next_one_tap(web, phone, group):
    a_month_passes(web)
    ana = phone(web).sees("Been here before?").tap("Ana", "I have a seat code")
    ana.fill("Seat code", web.wait_for(r"this code.* (\S+)$")[1]).tap("OK").sees("you · host")
    beto = phone(web).tap("Beto").sees("Waiting for Ana to let you in")
    ana.sees("claims to be Beto").tap("Yes, it's them")
    beto.sees("Waiting for Ana to start.")
    has_her_photo(ana)


def test_a_known_name_is_asked_about_and_a_namesake_gets_nothing_of_theirs(web, phone, group):
    group[0].ask("leave")
    other = phone(web).fill("Your name", "ana").tap("Take a seat").sees("has played here before")
    other.tap("That's me: ask the host").sees("Waiting for Beto")
    (decision,) = group[1].sync()["decisions"]
    group[1].ask("decide", decision=decision["decision"], action="no")
    other.sees("The host said no.").tap("Take a seat", "I'm new")
    other.tap("Menu", "Guests' photos").sees("Your photos become cards.")


def test_a_stand_in_is_told_and_offered_only_what_keeps_the_game_moving(web, phone, dial):
    beto = dial(web).join("Beto")
    ana = phone(web).sit("Ana")
    _guests = [dial(web).join(name) for name in NAMES[2:4]]
    beto.close()
    ana.sees("Beto is away, so you stand in").sees("you · stands in as host").sees("host · away")
    ana.tap("Change the rules").sees("Way to play")
    expect(ana.top.locator("select, [type=checkbox]")).to_have_count(1)
    ana.tap("Done").page.get_by_role("button", name="Beto").tap()
    expect(ana.top.locator(".row")).to_have_text(["Move down", "Let a bot stand in"])
    ana.tap("Close", "Start the game", "Deal them in").sees("Be the first storyteller")
    ana.tap("Menu").sees("so you stand in").sees("Pause")
    expect(ana.button("End the game")).to_have_count(0)
    dial(web).join(token=beto.token)
    expect(ana.button("Pause")).to_have_count(0)


def test_a_stranger_who_finds_the_host_away_is_offered_a_fresh_table(web, phone, dial):
    watcher = dial(web).join(watch=True)
    dial(web).join("Beto").close()
    watcher.until(lambda state: state["players"] and not state["players"][0]["connected"])
    ana = phone(web).sit("Ana").sees("This is Beto's table").tap("Open a fresh table")
    ana.sees("Table main 2").sees("you · host")
    assert [player["name"] for player in watcher.sync()["players"]] == ["Beto"]


def test_start_without_them_spares_whoever_went_away_after_the_question(web, phone, dial):
    ana = phone(web).sit("Ana")
    beto, _carla, diego, eva = (dial(web).join(name) for name in NAMES[1:5])
    eva.close()
    ana.sees("away").tap("Start the game").sees("Eva is away.")
    diego.close()
    beto.until(lambda state: sum(not each["connected"] for each in state["players"]) == 2)
    ana.tap("Start without them")
    state = beto.until(lambda state: state["phase"] == "clue")
    assert [player["name"] for player in state["players"]] == NAMES[:4]


def test_the_tally_has_this_evening_and_all_time(web, phone, dial, group):
    a_month_passes(web)
    for index, wire in enumerate(group):
        group[index] = dial(web).join(NAMES[index], was=wire.token)
    for _game in range(2):
        one_game(group[0], group)
    panels = phone(web).sit("Diego").tap("Menu", "Scores").top.locator(".panel", has_text="Carla")
    expect(panels).to_contain_text(["The evening so far", "All time"])
    expect(panels).to_contain_text(["2 games", "3 games"])


def test_an_earlier_game_is_shown_and_saved_with_its_pictures_after_a_change_of_decks(ana, group):
    ana.tap("Change the rules")
    decks = ana.top.get_by_role("checkbox", name="84 cards")
    decks.first.tap()
    ana.sees("169 cards")
    decks.last.tap()
    ana.sees("85 cards").tap("Done", "Start the game").sees("Be the first storyteller")
    ana.page.reload()
    ana.tap("Menu", "Earlier games").top.get_by_role("button", name="1 round").tap()
    pictures = ana.sees("“a clue”").top.locator(".gallery img")
    expect(pictures).to_have_count(5)
    for picture in pictures.all():
        expect(picture).to_have_js_property("naturalWidth", 40)
    with ana.page.expect_download() as download:
        ana.tap("Save the game")
    assert Path(download.value.path()).read_text(encoding="utf-8").count("data:image/") == 5


def test_a_stranger_is_told_why_an_earlier_games_photo_is_blank(web, phone, dial):
    players = Players(lambda: dial(web), 3, photos=True, decks=[])
    for number in range(30):
        photos.send(players[0], photos.picture(number))
    one_game(players[0], players)
    a_month_passes(web)
    sam = phone(web).sit("Sam").tap("Menu", "Earlier games")
    sam.top.get_by_role("button", name="1 round").tap()
    sam.top.locator(".gallery button").first.tap()
    face = sam.page.locator(".viewer .face").first
    expect(face).to_have_attribute("data-text", "This picture is private, or has gone.")
    expect(sam.page.locator(".viewer img")).to_have_count(0)


def test_clearing_says_what_will_go_and_asks_again_if_that_grows(ana, group):
    ana.tap("Menu", "Clear the table")
    lost = ["1 finished game", "1 photo", "The tally of 3 players", "House rules"]
    expect(ana.top.get_by_role("listitem")).to_have_text(lost)
    photos.send(group[1], photos.picture(2))
    ana.tap("Clear the table").sees("2 photos").tap("Delete all this").sees("cleared the table")
    assert group[1].sync()["kept"] == {"games": 0, "photos": 0, "people": 0}
    expect(ana.tap("Menu").button("Earlier games")).to_have_count(0)


# Notes each card that is drawn without its picture.
WATCH_CARDS = """() => {
    window.blanks = 0;
    new MutationObserver(() => {
        const faces = [...document.querySelectorAll(".card .face")];
        blanks += faces.filter((face) => !face.querySelector("img")?.naturalWidth).length;
    }).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture
def among_photos(web, phone, dial):
    """Ana at a game whose only cards are other people's photos."""
    others = [dial(web).join(name) for name in NAMES[1:4]]
    others[0].ask("set_rules", photos=True, decks=[], hand_size=3, turns=1)
    for number in range(24):
        photos.send(others[number % 3], photos.picture(number))
    ana = phone(web, before=lambda page: page.clock.install()).sit("Ana")
    return ana, others


def test_photos_that_come_into_view_are_never_blank_and_one_that_is_dropped_goes(among_photos):
    ana, others = among_photos
    ana.page.evaluate(WATCH_CARDS)
    # So that a slow machine doesn't use up the page's patience.
    ana.page.clock.pause_at(ana.page.evaluate("Date.now() / 1000 + 1"))
    others[0].ask("start")
    for wire in others:
        wire.answer_prompt()
    ana.sees("Hand in a card")
    others[0].ask("skip")
    ana.sees("Which card")
    others[1].answer_prompt()
    others[0].ask("skip")
    expect(ana.page.locator(".reveal .card img")).to_have_count(4)
    assert ana.page.evaluate("blanks") == 0
    others[0].ask("end")
    others[0].ask("drop_photo", card=others[0].sync()["result"]["answer"])
    expect(ana.page.locator(".reveal .card img")).to_have_count(3)
