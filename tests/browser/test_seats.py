"""Getting a seat, losing it and getting it back, and the host's part in that."""

import pytest
from playwright.sync_api import expect

from tests.support.players import NAMES, Players
from tests.support.servers import age_saves

pytestmark = pytest.mark.slow


def names(wire):
    return [player["name"] for player in wire.sync()["players"]]


def test_the_door_says_who_is_there_and_why_a_name_wont_do(web, phone, dial):
    host, *_others = [dial(web).join(name) for name in NAMES[1:5]]
    ana = phone(web).sees("Beto, Carla and 2 others are at the table.")
    ana.tap("Take a seat").sees("A name has 1 to 24 characters.")
    ana.fill("Your name", "beto").tap("Take a seat").sees("Someone at this table is called")
    dial(web).join("Léa").close()
    ana.sees("Léa is away.").fill("Your name", "Lea").tap("Take a seat")
    ana.sees("is called Léa").tap("Get my seat back").sees("Waiting for Beto").tap("Cancel")
    ana.sit("Anna").tap("Menu", "Change my name").fill("Your name", "Ana").tap("OK")
    host.until(lambda state: state["players"][-1]["name"] == "Ana")
    expect(ana.page.locator("dialog")).to_have_count(0)
    ana.tap("Menu", "Leave the table").sees("Give up your seat").tap("Leave the table").sees(
        "Your name"
    )
    assert names(host) == [*NAMES[1:5], "Léa"]


def test_a_password_is_asked_for_once_and_opens_the_pictures(serve, plain_deck, phone, dial):
    web = serve("--deck", plain_deck, "--web", 0, "--password", "sesame")
    host, _carla = (dial(web).join(name, password="sesame") for name in NAMES[1:3])
    ana = phone(web).fill("Your name", "Ana").tap("Take a seat").sees("needs a password")
    ana.fill("Password", "barley").tap("Take a seat").sees("That isn't the password.")
    ana.fill("Password", "sesame").sit("Ana")
    host.ask("start")
    ana.page.reload()
    expect(ana.card(1).locator("img")).to_have_js_property("naturalWidth", 40)


def test_a_table_is_made_by_name_and_found_by_its_address(web, phone):
    ana = phone(web).tap("Tables", "New table").fill("The table's name", "den & co").tap("OK")
    ana.sit("Ana").sees("Table den & co")
    phone(web, ana.page.url.removeprefix(ana.origin)).sees("Ana is at the table.")
    ana.page.goto(ana.origin)
    ana.sees("Who is playing?").sees("Table den & co")


def test_a_seat_is_handed_over_in_the_fragment_and_can_be_taken_back(web, phone, dial):
    terminal = dial(web).join("Ana", table="den")
    ana = phone(web, f"/#token={terminal.token}&table=den").sees("you · host")
    assert ana.page.url == f"{ana.origin}/?table=den"
    dial(web).join(token=terminal.token)
    ana.sees("Your seat is open in another window or device.").tap("Play here again").sees(
        "you · host"
    )


def test_a_seat_moves_to_another_device_by_its_code(web, phone):
    old, new = phone(web).sit("Ana"), phone(web)
    new.fill("Your name", "Ana").tap("Take a seat").sees("If that is you, choose")
    new.tap("Get my seat back").sees("shows one under ☰ Move to another device.")
    code = old.tap("Menu", "Move to another device").top.locator("code").inner_text()
    new.fill("Seat code", "zzzz-zzzz").tap("OK").sees("its code is wrong")
    expect(new.top.get_by_role("textbox")).to_have_value("zzzz-zzzz")
    new.fill("Seat code", code.upper().replace("-", " ")).tap("OK").sees("you · host")
    old.sees("another window").tap("Play here again").sees("To bring it here").sees("Your name")
    new.page.goto(f"{new.origin}/#token={code}")  # It is spent, and mustn't cost the stored seat.
    new.sees("its code is wrong").tap("Take a seat").sees("you · host")


def test_a_browser_that_forgot_its_seat_asks_the_host_for_it(web, phone, dial):
    ana = phone(web).sit("Ana")
    dial(web).join("Beto").close()
    ana.sees("away")
    beto = phone(web).sees("Ana is at the table.").tap("Get my seat back", "Beto")
    beto.sees("Waiting for Ana to let you in")
    ana.sees("asks for Beto's seat").tap("Refuse")
    beto.sees("The host said no.").tap("Take a seat", "Ask the host for my seat")
    ana.tap("Give them the seat").sees("Beto's seat is now on a new device")
    beto.sees("Waiting for Ana to start.")


def test_a_phone_that_slept_while_its_seat_moved_is_told_so(web, cable, phone, dial):
    old = phone(cable).sit("Ana").tap("Menu", "Move to another device")
    code = old.top.locator("code.large").inner_text()
    cable.cut()
    dial(web).join(token=code)
    cable.mend()
    old.sees("Your seat has moved to another device")


def test_a_removed_player_has_to_ask_at_a_closed_table(web, phone):
    ana, beto = phone(web).sit("Ana"), phone(web).sit("Beto")
    ana.tap("Change the rules").top.get_by_label("Newcomers have to ask").tap()
    ana.tap("Done", "Beto", "Remove").sees("Remove Beto from the table?").tap("Remove")
    beto.sees("The host removed you").tap("Ask the host for a seat")
    ana.sees("claims to be Beto").tap("Yes, it's them")
    beto.sees("Waiting for Ana to start.")


def test_the_host_is_asked_about_the_absent_and_each_question_goes_once_it_is_moot(
    web, phone, dial
):
    ana = phone(web).sit("Ana")
    beto, carla, diego = (dial(web).join(name) for name in NAMES[1:4])

    def comes_and_goes():
        back = dial(web).join(token=diego.token)
        expect(ana.page.locator("dialog")).to_have_count(0)
        back.close()

    diego.close()
    ana.sees("away").tap("Start the game").sees("Diego is away.")
    comes_and_goes()
    ana.sees("away").tap("Start the game", "Deal them in").sees("Be the first storyteller")
    ana.tap("Menu", "Skip the race for the first clue").sees("Skip them")
    beto.answer_prompt()
    carla.answer_prompt()
    ana.sees("Skip Ana and Diego").tap("Close").choose(1, "Hand in card 1")
    ana.sees("Diego is away, and the table is waiting.").tap("Remove them")
    ana.sees("Remove Diego from the table?")
    comes_and_goes()
    ana.tap("Remove them", "Remove")
    beto.until(lambda state: len(state["players"]) == 3)


def test_latecomers_to_a_full_game_watch_it_or_get_an_absent_players_seat(web, phone, dial):
    players = Players(lambda: dial(web), 6).reach("vote")
    gala, hugo = (phone(web).sit(name).sees("This game is full.") for name in NAMES[6:8])
    players.reach("clue")
    hugo.sees("Ana's card was").tap("Next round")
    players[-1].close()
    ana = phone(web, f"/#token={players[0].token}").tap("Next round", "Give them Fidel's seat")
    ana.sees("Gala takes over")
    expect(gala.page.locator(".round .card")).to_have_count(6)
    ana.tap("Menu", "End the game").sees("as they stand").tap("End the game")
    hugo.sees("Back to the lobby")


def test_a_latecomer_is_shown_the_result_of_the_round_that_they_sat_out(web, phone, dial):
    players = Players(lambda: dial(web), 4).reach("vote")
    gala = phone(web).sit("Gala").sees("next round")
    players.reach("clue")
    players[1].answer_prompt()
    gala.sees("Ana's card was").sees("Your move.").tap("Next round").sees("Hand in a card")


def test_the_host_arranges_pauses_skips_ends_and_passes_the_role(web, phone, dial):
    ana = phone(web).sit("Ana")
    beto, _carla = (dial(web).join(name) for name in NAMES[1:3])
    ana.tap("Carla", "Move up").sees("Seat 2 of 3").tap("Close", "Start the game")
    assert names(beto) == ["Ana", "Carla", "Beto"]
    ana.tell(1, "a clue").sees("“a clue”").tap("Menu", "Pause").sees("The host has paused")
    ana.tap("Resume", "Menu", "Skip Carla and Beto").tap("Skip them")
    ana.sees("The host skipped Carla and Beto.")
    for game in (1, 2):
        ana.tap("Menu", "End the game").sees("as they stand").tap("End the game")
        beto.until(lambda state, game=game: (state["game"], state["phase"]) == (game, "over"))
        if game == 1:
            ana.tap("Play again").sees("Be the first storyteller")
    ana.tap("Back to the lobby", "Beto", "Make host").sees("Waiting for Beto to start.")


def test_a_watcher_sees_the_row_and_the_result_and_can_sit_down(web, phone, dial):
    players = Players(lambda: dial(web), 4).reach("vote")
    watcher = phone(web).tap("Just watch").sees("The vote is on.")
    assert watcher.free_cards() == [1, 2, 3, 4]
    players.reach("clue")
    watcher.sees("Ana's card was").tap("Menu", "Take a seat").sit("Eva")


def test_a_newcomer_gets_a_fresh_table_when_nobody_is_there_to_let_them_in(web, phone, dial):
    old = dial(web).join("Beto")
    old.ask("set_rules", closed=True)
    web.kill()
    age_saves(hours=4)
    web.start()
    phone(web).sees("you get a fresh table").sit("Ana").sees("Table main 2").sees("you · host")
    beto = phone(web).sees("you get a fresh table").fill("Your name", "Beto").tap("Take a seat")
    beto.sees("is called Beto, and is away.").tap("Get my seat back").sees("Waiting for")


def test_a_rule_that_goes_leaves_the_other_fields_as_they_are(web, phone):
    sheet = phone(web).sit("Ana").tap("Change the rules").top
    first = sheet.get_by_label("First storyteller").element_handle()
    sheet.get_by_label("Turns each").select_option("1")
    expect(sheet.get_by_label("Cards in a game")).to_have_count(0)
    assert first.is_visible() and first.input_value() == "race"
