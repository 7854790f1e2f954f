"""The TV, which nobody touches."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from dixit_client.text.catalogues import pseudo
from tests.browser.rounds import answer_all
from tests.support import photos
from tests.support.players import NAMES, Players
from tests.support.servers import age_saves


@pytest.fixture
def tv(phone):
    """Opens a TV whose clock a test can move on."""
    return lambda server, path="/tv", **options: phone(
        server, path, size=(1280, 720), before=lambda page: page.clock.install(), **options
    )


def seat(dial, web, count, **rules):
    wires = [dial(web).join(name) for name in NAMES[:count]]
    assert wires[0].ask("set_rules", **rules)["type"] == "ok"
    return wires


def stop_clock(screen):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 2"))
    return screen.page


def scores_on(screen):
    runners = screen.page.locator(".runner .score")
    return [int(text.partition("+")[0].strip("★✓")) for text in runners.all_text_contents()]


def test_a_game_from_the_lobby_to_the_podium_never_shows_a_hand(web, tv, dial):
    screen = tv(web, "/tv?table=attic").sees("Scan to join").sees("The storyteller picks a card")
    address = quote(f"{screen.origin}/?table=attic", safe="")
    expect(screen.page.get_by_alt_text("QR code")).to_have_attribute(
        "src", f"/qr.svg?text={address}"
    )
    ana, beto, carla, diego = [dial(web).join(name, table="attic") for name in NAMES[:4]]
    screen.sees("Diego").sees("Waiting for Ana to start.")
    beto.ask("chat", text="<b>hello</b>")
    expect(screen.page.get_by_role("log")).to_have_text("Beto <b>hello</b>")

    ana.ask("set_rules", time_limit=600)
    ana.ask("start")
    ana.answer_prompt("far from home", explanation="<i>Too near the sun")
    beto.answer_prompt()
    screen.sees("Waiting for Carla and Diego.")
    expect(screen.page.get_by_role("heading", level=1)).to_have_text("“far from home”")
    expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"(10|9):\d\d"))
    assert screen.page.locator(".back").count() == 2
    assert screen.page.locator("img[src^='/cards']").count() == 0

    answer_all([carla, diego])
    expect(screen.page.get_by_role("img", name=re.compile(r"^Card \d"))).to_have_count(4)
    assert "the sun" not in screen.page.content()
    for voter, owner in ((beto, ana), (carla, beto), (diego, beto)):
        voter.ask("vote", cards=owner.sync()["played"])
    screen.sees("Beto found it.").sees("Ana explains: <i>Too near the sun")
    expect(screen.page.locator(".answer .vote")).to_have_text(["Beto"])
    expect(screen.page.locator(".decoy .vote")).to_have_text(["Carla", "Diego"])
    assert scores_on(screen) == [3, 5, 0, 0]
    ana.ask("pause")
    screen.sees("The host has paused the game.").page.clock.fast_forward(60_000)
    screen.sees("The host has paused the game.").sees("Ana's card was")

    ana.ask("end")
    screen.sees("Beto wins with 5 points!").sees("Beto's decoy fooled 2 rivals in round 1.")
    screen.page.clock.fast_forward(60_000)
    screen.sees("Beto wins")
    dial(web).join("Eva", table="attic")
    screen.sees("Scan to join").sees("Eva").sees("1 win")
    ana.close()
    expect(screen.page.locator(".guest", has_text="stands in as host")).to_contain_text("Beto")


@pytest.mark.slow
def test_the_rabbits_hop_after_the_votes_and_a_quick_clue_waits_for_them(web, tv, dial):
    wires = seat(dial, web, 4)
    wires[0].ask("start")
    answer_all(wires)
    screen = tv(web, reduced_motion="no-preference").sees("Waiting for Beto, Carla and Diego.")
    clock = stop_clock(screen).clock
    for wire in wires[1:]:
        wire.ask("vote", cards=wires[0].sync()["played"])
    wires[1].answer_prompt("too soon")
    screen.sees("Everyone found it.").sees("Waiting for Ana, Carla and Diego.")
    assert scores_on(screen) == [0, 0, 0, 0]
    clock.fast_forward(4700)
    assert scores_on(screen) == [0, 1, 1, 1]
    clock.fast_forward(1000)
    assert scores_on(screen) == [0, 2, 2, 2]
    clock.fast_forward(6000)
    screen.sees("“too soon”")


@pytest.mark.slow
def test_a_bots_quick_clue_waits_until_a_person_moves_on(web, tv, dial):
    ana, bot = dial(web).join("Ana"), dial(web).join("Sage", bot=True)
    wires = [ana, bot, *(dial(web).join(name) for name in NAMES[2:4])]
    ana.ask("start")
    answer_all(wires)
    screen = tv(web).sees("Waiting for Sage")
    answer_all(wires[1:])
    bot.answer_prompt("too soon")
    screen.sees("Next round · Waiting for Ana").page.clock.fast_forward(15_000)
    ana.ask("chat", text="still talking")
    screen.sees("still talking").sees("Ana's card was")
    ana.answer_prompt()
    screen.sees("“too soon”")


@pytest.mark.slow
def test_a_password_is_asked_for_once_and_can_come_in_the_address(serve, plain_deck, tv):
    web = serve("--deck", plain_deck, "--web", 0, "--password", "moon")
    screen = tv(web).fill("Password", "sun").tap("OK").sees("That isn't the password.")
    screen.fill("Password", "moon").tap("OK").sees("Scan to join").page.reload()
    screen.sees("Scan to join")
    handed = tv(web, "/tv#password=moon").sees("Scan to join")
    assert "moon" not in handed.page.url + handed.page.content()


@pytest.mark.slow
def test_it_speaks_the_tables_language_unless_the_address_names_one(web, tv, dial):
    [host] = seat(dial, web, 1, language="en-XA")
    tv(web, "/tv?language=en").sees("Scan to join")
    screen = tv(web).sees(pseudo("Scan to join"))
    host.ask("set_rules", language="en")
    screen.sees("Scan to join")


def test_it_follows_a_restart_and_goes_where_newcomers_go(serve, plain_deck, tv, dial):
    web = serve("--deck", plain_deck, "--web", 0)
    wires = seat(dial, web, 3)
    wires[0].ask("start")
    wires[0].answer_prompt("far from home")
    screen = tv(web).sees("far from home")
    web.kill()
    screen.sees("Reconnecting…")
    web.start()
    host = dial(web).join(token=wires[0].token)
    host.ask("pause")
    screen.sees("The host has paused the game.")

    web.kill()
    age_saves(hours=4)
    web.start()
    screen.sees("Table main 2")
    dial(web).join("Eva", table="main 2")
    screen.sees("Eva")


@pytest.mark.slow
def test_partners_run_together_and_hand_in_one_card(web, seated, tv):
    ana, (beto, carla, diego, eva, fidel) = seated(6, preset="team")
    screen = tv(web)
    ana.sees("Your partner is Diego.")
    expect(ana.page.locator(".runner")).to_have_count(3)
    expect(screen.page.locator(".side")).to_have_text(["BetoEva", "CarlaFidel", "DiegoAna"])
    beto.answer_prompt()
    fidel.answer_prompt()
    expect(screen.page.locator("li:has(.back)")).to_have_text(["Beto", "CarlaFidel"])
    expect(screen.page.locator("li:has(.gap)")).to_have_text(["DiegoAna", "Eva"])

    answer_all([diego, eva])
    screen.sees("Waiting for Carla and Ana.")
    expect(screen.page.locator(".runner .score")).to_have_text(["0★✓", "0", "0"])
    carla.ask("vote", cards=beto.sync()["played"])
    ana.sees("Which card is Beto's?").choose(1, "Vote for card 1")
    beto.until(lambda state: state["result"])
    ana.sees("Next round")
    for _teller in range(4):  # Until it is Ana's turn, while she still reads the result.
        beto.ask("skip", step=beto.sync()["step"])
    ana.sees("You are the storyteller").sees("Next round")


@pytest.mark.slow
def test_what_is_still_flying_in_is_as_large_as_what_stands_still(web, tv, dial):
    wires = seat(dial, web, 4)
    wires[0].ask("start")
    for _step in range(2):
        answer_all(wires)
    screens = [tv(web, reduced_motion=wish).sees("Round 1") for wish in ("reduce", "no-preference")]
    wires[0].ask("end")
    sizes = []
    for screen in screens:
        screen.page.clock.fast_forward(12_000)
        expect(screen.page.locator(".podium")).to_be_attached()
        boxes = screen.page.locator(".shrinks")
        sizes.append(boxes.evaluate_all("all => all.map((box) => getComputedStyle(box).fontSize)"))
    assert sizes[1] == sizes[0]


@pytest.mark.slow
def test_it_says_who_is_away_and_who_can_act_for_the_host(web, tv, dial):
    ana, *_others = seat(dial, web, 3)
    ana.ask("start")
    ana.ask("skip", step=ana.sync()["step"])
    screen = tv(web).sees("Ana is thinking of a clue.")
    ana.close()
    expect(screen.page.get_by_role("heading", level=1)).to_have_text("Ana is away.")
    screen.sees("Waiting for Ana. Beto can move the game on.")


@pytest.mark.slow
def test_a_large_tables_reveal_takes_the_cards_in_turn_and_the_answer_last(web, tv, dial):
    wires = seat(dial, web, 8, preset="thirty")
    ana, beto, carla = wires[:3]
    ana.ask("start")
    answer_all(wires)
    page = stop_clock(tv(web).sees("Waiting for Beto"))
    for voter, owner in zip(wires[1:], [ana, ana, beto, beto, beto, carla, ana], strict=True):
        voter.ask("vote", cards=owner.sync()["played"])
    for owner, voters in [("Carla", ["Gala"]), ("Beto", ["Diego", "Eva", "Fidel"])]:
        expect(page.locator(".about .owner")).to_have_text(f"{owner}'s card")
        expect(page.locator(".vote")).to_have_text(voters)
        expect(page.locator(".answer")).to_have_count(0)
        expect(page.locator(".verdict")).to_be_hidden()
        page.clock.fast_forward(2400)
    expect(page.locator(".vote")).to_have_text(["Beto", "Carla", "Hugo"])
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator(".small .owner")).to_have_count(8)
    assert page.locator(".large .answer .face").bounding_box()["height"] > 720 * 0.4
    expect(page.locator(".score em")).to_have_count(0)
    page.clock.fast_forward(6000)
    expect(page.locator(".score em")).to_have_text(["+3", "+6", "+4", "+3"])


@pytest.mark.slow
def test_names_that_are_cut_short_still_differ(web, tv, dial):
    names = ["Alexandra Greenstone", "Alexandra Blackstone", "Maximilian", "Maximiliana Wolken"]
    names += [f"Wolfgang {one} Wunderlich {two}" for one in "AB" for two in "AB"]
    names += ["W" * 24, "W" * 23, "Ana", "Anabel"]
    wires = [dial(web).join(name) for name in names]
    wires[0].ask("set_rules", preset="odyssey")
    wires[0].ask("start")
    shown = tv(web).sees("Round 1").page.locator(".runner .name").all_inner_texts()
    assert len(set(shown)) == 12
    assert [name.partition("…")[2][:2] for name in shown[:2]] == ["Gr", "Bl"]
    assert shown[-2:] == ["Ana", "Anabel"]


@pytest.mark.slow
def test_it_stays_at_tonights_table_when_yesterdays_game_stirs(serve, plain_deck, tv, dial):
    web = serve("--deck", plain_deck, "--web", 0)
    yesterday = seat(dial, web, 3)
    yesterday[0].ask("start")
    web.kill()
    age_saves(hours=20)
    web.start()
    screen = tv(web).sees("Table main 2")
    tonight = [dial(web).join(name, table="main 2") for name in NAMES[3:6]]
    screen.sees("Fidel")
    for wire in tonight:
        wire.close()
    ana = dial(web).join(token=yesterday[0].token)
    screen.sees("away").page.clock.run_for(7000)
    tonight = [dial(web).join(token=wire.token) for wire in tonight]
    tonight[0].ask("start")
    tonight[0].answer_prompt("tonight")
    screen.sees("“tonight”")

    sockets = []
    screen.page.on("websocket", sockets.append)
    for wire in tonight:
        wire.close()
    expect(screen.page.locator(".runner .score")).to_have_text(["0☾"] * 3)
    assert ana.sync()["phase"] == "clue"
    screen.page.clock.run_for(7000)
    dial(web).join(token=tonight[1].token).ask("chat", text="still here")
    screen.sees("still here").sees("“tonight”")
    assert not sockets


@pytest.mark.slow
def test_it_goes_to_yesterdays_game_if_that_is_where_people_are(serve, plain_deck, tv, dial):
    web = serve("--deck", plain_deck, "--web", 0)
    ana, *_others = seat(dial, web, 3)
    ana.ask("start")
    ana.answer_prompt("yesterday")
    web.kill()
    age_saves(hours=20)
    web.start()
    screen = tv(web).sees("Table main 2")
    dial(web).join("Eva", table="attic")
    dial(web).join(token=ana.token)
    screen.sees("“yesterday”")


def play_a_round(wires, votes):
    """The first tells, and each of the others votes for the card of the seat in `votes`."""
    wires[0].ask("start")
    answer_all(wires)
    for voter, owner in zip(wires[1:], votes, strict=True):
        voter.ask("vote", cards=wires[owner].sync()["played"][:1])


@pytest.mark.slow
def test_the_tally_is_given_for_this_evening_and_for_all_time(serve, plain_deck, tv, dial):
    web = serve("--deck", plain_deck, "--web", 0)
    wires = seat(dial, web, 4)
    play_a_round(wires, [0, 1, 1])
    wires[0].ask("end")
    web.kill()
    age_saves(hours=45 * 24)
    web.start()
    wires = [dial(web).join(name, was=old.token) for name, old in zip(NAMES, wires, strict=False)]
    for _game in range(2):
        play_a_round(wires, [2, 0, 2])
        wires[0].ask("end")
    page = tv(web).page
    evening = page.get_by_role("table", name="This evening").get_by_role("cell")
    ever = page.get_by_role("table", name="All time").get_by_role("cell")
    expect(evening).to_have_count(12)
    assert evening.all_inner_texts()[:6] == ["Carla", "2", "10", "Ana", "0", "6"]
    assert ever.all_inner_texts()[:6] == ["Carla", "2", "10", "Beto", "1", "5"]


@pytest.mark.slow
def test_no_points_make_no_podium_and_every_award_of_a_tie_gets_its_turn(web, tv, dial):
    wires = seat(dial, web, 6)
    wires[0].ask("start")
    wires[0].ask("end")
    screen = tv(web).sees("Nobody scored, so nobody wins.")
    expect(screen.page.locator(".rest .name")).to_have_text(NAMES[:6])
    expect(screen.page.locator(".podium, .confetti")).to_have_count(0)

    play_a_round(wires, [2, 1, 1, 2, 0])
    wires[0].ask("end")
    screen.page.reload()
    page = stop_clock(screen.sees("Best"))
    shown = set()
    for _page in range(3):
        shown |= set(page.locator(".awards p").all_text_contents())
        page.clock.fast_forward(8000)
    assert len(shown) == len(wires[0].sync()["awards"])
    assert sum(text.startswith("Best decoy (tied)") for text in shown) == 2


@pytest.mark.slow
def test_the_lobby_says_how_each_bot_thinks_and_a_video_keeps_the_screen_on(web, tv, dial):
    [ana] = seat(dial, web, 1)
    for _bot in range(4):
        ana.ask("add_bot")
    screen = tv(web).sees("Knows tales and myths.").sees("Takes things literally.")
    screen.sees("Goes by the mood.").sees("Thinks in sayings.")
    assert screen.page.evaluate("navigator.wakeLock") is None
    video = screen.page.locator("video")
    expect(video).to_have_js_property("paused", False)
    expect(video).not_to_have_js_property("videoWidth", 0)
    assert video.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}


def test_a_photo_is_fetched_only_once_shown_and_leaves_when_it_is_dropped(web, tv, dial):
    players = Players(lambda: dial(web), 4, photos=True, decks=[])
    for number in range(32):
        photos.send(players[number % 4], photos.picture(number, size=(80, 60)))
    screen = tv(web).sees("Diego")
    players.reach("decoy")
    page = screen.sees("being handed in").page
    assert not page.evaluate(
        "performance.getEntries().some(({name}) => /cards\\/\\w{64}/.test(name))"
    )

    page.evaluate("""window.blanks = 0;
        new MutationObserver(() => {
          const faces = [...document.querySelectorAll(".face")];
          blanks += faces.filter((face) => !face.querySelector("img")).length;
        }).observe(document.body, { childList: true, subtree: true })""")
    players.reach("vote")
    images = page.locator(".face img")
    expect(images).to_have_count(4)
    for image in images.all():
        expect(image).to_have_js_property("naturalWidth", 80)
    players.reach_round(2)
    screen.sees("Ana's card was")
    assert page.evaluate("blanks") == 0

    page = stop_clock(screen)
    players[0].ask("end")
    dropped = players.state["result"]["answer"]
    assert players[0].ask("drop_photo", card=dropped)["type"] == "ok"
    expect(page.locator(".answer img")).to_have_count(0)
    expect(images).to_have_count(3)


def play_duo_round(pair, *, is_found):
    """Both vote for the other's card, or else one of them for the deck's."""
    for _step in range(2):
        next(filter(None, (wire.answer_prompt() for wire in pair)))
    mine, yours = (wire.sync()["played"] for wire in pair)
    decks = [card for card in pair[0].state["shown"] if card not in mine + yours]
    pair[0].ask("vote", cards=yours if is_found else decks[:1])
    pair[1].ask("vote", cards=mine)


def test_two_lose_to_the_deck_and_then_beat_it(web, tv, dial):
    pair = seat(dial, web, 2)
    screen = tv(web).sees("With this many, play duo.")
    pair[0].ask("set_rules", preset="duo", turns=1)
    page = screen.sees("Four cards from the deck").page
    pair[0].ask("start")
    play_duo_round(pair, is_found=False)
    screen.sees("The deck scores.")
    expect(page.locator(".decoy .owner")).to_have_text(["The deck"] * 4)
    assert sorted(page.locator(".answer .owner").all_inner_texts()) == ["Ana", "Beto"]
    expect(page.locator(".side")).to_have_text(["AnaBeto", "The deck"])
    assert scores_on(screen) == [0, 1]
    play_duo_round(pair, is_found=True)
    screen.sees("You found each other!").page.clock.fast_forward(12_000)
    screen.sees("Level with the deck, 1 to 1.").sees("Your best together: 1")
    expect(page.locator(".step").first).to_contain_text("The deck")
    expect(page.locator(".confetti")).to_have_count(0)

    pair[0].ask("start")
    for _round in range(2):
        play_duo_round(pair, is_found=True)
    screen.sees("Round 2").sees("You found each other!").page.clock.fast_forward(12_000)
    screen.sees("Ana and Beto beat the deck, 2 to 0!").sees("Their best had been 1.")
    saved = page.request.get(f"http://127.0.0.1:{web.web_port}/games/1.html").text()
    assert "Level with the deck, 1 to 1." in saved and saved.count(". The deck</b>") == 8


def test_applause_shows_at_once_and_a_clue_taken_back_leaves_the_screen(web, tv, dial):
    ana, beto, carla, diego = wires = seat(dial, web, 4)
    play_a_round(wires, [0, 1, 1])
    screen = tv(web).sees("Beto found it.")
    beto.ask("applaud", round=1)
    expect(screen.page.locator(".applause")).to_have_text("1 person applauded.")
    beto.answer_prompt("too soon")
    carla.answer_prompt()
    screen.sees("“too soon”")
    for wire in (carla, diego):
        wire.ask("applaud", round=1)
    expect(screen.page.get_by_role("log")).to_have_text("3 people applauded Ana's “a clue”.")
    beto.ask("retract")
    expect(screen.page.get_by_role("heading", level=1)).to_contain_text("Beto took the clue back.")
    assert "too soon" not in screen.page.content()
    beto.answer_prompt("just right")
    screen.sees("“just right”")
    for _step in range(2):
        answer_all([ana, diego, carla])
    ana.ask("end")
    screen.page.reload()
    screen.sees("Most applauded")
    saved = screen.page.request.get(f"http://127.0.0.1:{web.web_port}/games/1.html").text()
    screen.page.goto("about:blank")
    screen.page.set_content(saved)
    expect(screen.page.locator("h2")).to_have_count(2)
    expect(screen.page.locator(".applauded h2")).to_have_text("“a clue”")
    expect(screen.page.locator(".applauded")).to_contain_text("3 people applauded.")
