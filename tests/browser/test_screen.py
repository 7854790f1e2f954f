"""The page in the hand: what fits, gestures, the keyboard, languages and players' own text."""

import re
import urllib.request

import pytest
from playwright.sync_api import expect

from tests.browser.rounds import answer_all
from tests.support import photos
from tests.support.players import NAMES

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=f()>"


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")


def touch(player, *frames):
    """Each frame is where the fingers are."""
    devtools = player.context.new_cdp_session(player.page)
    for index, fingers in enumerate([*frames, []]):
        kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_six_cards_show_without_scrolling(seated):
    ana, others = seated(6)
    others[0].answer_prompt("A door left open for you")
    ana.sees("Hand in a card")
    for size in [(360, 640), (320, 568), (640, 360), (820, 1180), (1280, 800)]:
        resize(ana, *size)
        for number in range(1, 7):
            expect(ana.card(number)).to_be_in_viewport(ratio=0.99)
    resize(ana, 360, 640)
    assert ana.card(1).bounding_box()["width"] > 100


def test_the_viewer_swipes_pinches_and_closes_on_back(seated):
    ana, _others = seated()
    ana.card(2).tap()
    ana.sees("2 / 6")
    touch(ana, *([(x, 250)] for x in range(280, 60, -20)))
    picture = ana.sees("3 / 6").top.get_by_role("img", name="Card 3").locator(".face")
    ana.page.wait_for_function(
        "face => { const {x, width} = face.getBoundingClientRect();"
        " return Math.abs(x + width / 2 - 180) < 1 }",
        arg=picture.element_handle(),
    )
    width = picture.bounding_box()["width"]
    touch(ana, *([(180 - gap, 250), (180 + gap, 250)] for gap in range(30, 100, 10)))
    assert picture.bounding_box()["width"] > 1.8 * width
    assert ana.page.evaluate("visualViewport.scale") == 1
    ana.page.go_back()
    expect(ana.page.get_by_role("dialog")).to_be_hidden()
    ana.sees("Be the first storyteller")


def test_a_phone_gets_light_pictures_and_the_finest_for_a_closer_look(web, phone, dial):
    host, *_ = [dial(web).join(name) for name in NAMES[1:4]]
    ana = phone(web, device_scale_factor=3).sit("Ana")
    host.ask("start")
    expect(ana.card(2).locator("img")).to_have_attribute("src", re.compile(r"\?phone=grid$"))
    ana.card(2).tap()
    face = ana.top.get_by_role("img", name="Card 2").locator(".face")
    expect(face.locator("img").last).to_have_attribute("src", re.compile(r"\?phone=viewer$"))
    width = face.bounding_box()["width"]
    touch(ana, *([(180 - gap, 250), (180 + gap, 250)] for gap in range(30, 100, 10)))
    expect(face.locator("img").last).to_have_attribute("src", re.compile(r"\?w=1200$"))
    expect(face.locator("img").last).to_have_js_property("naturalWidth", 40)
    assert face.bounding_box()["width"] > 1.8 * width


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080), (820, 1180)])
def test_a_row_of_four_is_sharp_in_a_large_window(web, phone, dial, size):
    others = [dial(web).join(name) for name in NAMES[1:4]]
    ana = phone(web, size=size).sit("Ana")
    others[0].ask("start")
    answer_all(others)
    ana.sees("Hand in a card").choose(1, "Hand in card 1")
    picture = ana.sees("Which card").card(1).locator("img")
    asked = int(picture.get_attribute("src").rpartition("?w=")[2])
    assert asked >= 0.9 * picture.bounding_box()["width"]


def test_a_keyboard_or_a_turn_keeps_the_card_the_field_and_the_button(seated):
    ana, _others = seated()
    ana.card(5).tap()
    for size in [(360, 320), (740, 360), (1280, 800), (360, 640)]:
        resize(ana, *size)
        expect(ana.top.get_by_role("img", name="Card 5")).to_be_in_viewport(ratio=0.99)
        expect(ana.top.get_by_label("Your clue")).to_be_in_viewport(ratio=1)
        expect(ana.button("Tell the table")).to_be_in_viewport(ratio=1)


def test_enter_that_ends_a_composition_sends_nothing(seated):
    ana, others = seated()
    ana.card(1).tap()
    ana.fill("Your clue", "月")
    devtools = ana.context.new_cdp_session(ana.page)
    devtools.send("Input.imeSetComposition", {"text": "亮", "selectionStart": 1, "selectionEnd": 1})
    ana.page.keyboard.press("Enter")
    ana.page.keyboard.insert_text("亮")
    ana.page.keyboard.type("!")
    ana.page.keyboard.press("Enter")
    assert others[0].until(lambda state: state["clue"])["clue"]["text"] == "月亮!"


def test_a_round_is_played_with_the_keyboard_alone(web, phone, dial):
    others = [dial(web).join(name) for name in NAMES[1:4]]
    ana = phone(web, size=(1280, 800), has_touch=False).sees("Your name")
    keys = ana.page.keyboard
    keys.press("Tab")
    keys.type("Ana\n")
    ana.sees("Who is playing?")
    others[0].ask("start")
    others[0].answer_prompt()
    ana.sees("Hand in a card")
    for key in ("2", "Escape", "3", "ArrowRight", "Enter"):
        keys.press(key)
    ana.sees("4 · yours").sees("Your card is in")
    for wire in [*others[1:], *others[1:]]:
        wire.answer_prompt()
    keys.type(f"{ana.sees('Which card').free_cards()[0]}\n")
    ana.sees("Next round").page.wait_for_selector(".primary:not([data-settling])")
    keys.press("Enter")
    ana.sees("Carla is thinking")


def test_players_text_stays_text_and_keeps_its_direction(web, phone, dial):
    others = [dial(web).join(name) for name in (MARKUP, "שרה", "{name}")]
    ana = phone(web).sit("Ana").sees(MARKUP).sees("{name}")
    others[0].ask("start")
    others[1].answer_prompt("<b>{clue}</b>")
    ana.sees("“<b>{clue}</b>”").sees("\u2068שרה\u2069's clue")
    others[0].ask("chat", text="<script>f()</script>")
    ana.tap(re.compile("Chat 1")).sees("<script>f()</script>").fill("Message", "שלום!").tap("Send")
    expect(ana.top.get_by_text("שלום!")).to_have_css("direction", "rtl")
    assert ana.page.locator("body script, img[src=x]").count() == 0


def test_a_screen_reader_gets_the_descriptions_and_the_news(serve, phone, dial):
    web = serve("--web", 0)
    beto, _carla = (dial(web).join(name) for name in NAMES[1:3])
    ana = phone(web).sit("Ana")
    beto.ask("start")
    expect(ana.card(1)).to_have_accessible_name(re.compile(r"Card 1: \w+ .{30,}"))
    beto.answer_prompt()
    expect(ana.page.get_by_role("heading", level=1)).to_be_focused()
    expect(ana.page.get_by_role("status")).to_have_text("Hand in 2 cards that fit the clue.")


def test_a_phone_fetches_only_this_games_cards_its_hand_first_and_the_list_once(
    serve, phone, dial, tmp_path
):
    files = {f"{number}.jpg": photos.picture(number) for number in range(120)}
    web = serve("--deck", photos.fill(tmp_path / "deck", files), "--web", 0)
    asked, sent = [], []

    def watch(page):
        page.on("request", lambda each: asked.extend(re.findall("/cards/(.{64})", each.url)))
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))

    others = [dial(web).join(name) for name in NAMES[1:4]]
    others[0].ask("set_rules", photos=True)
    ana = phone(web, before=watch).sit("Ana")
    others[0].ask("drop_photo", card=photos.send(others[0], photos.picture(200)))
    others[0].ask("chat", text="Ready?")
    ana.sees("Ready?")
    assert asked == [] and not any("get_deck" in frame for frame in sent)

    others[0].ask("start")
    fetched = "performance.getEntriesByType('resource').filter(r => r.name.includes('/cards/'))"
    ana.page.wait_for_function(f"() => new Set({fetched}.map(r => r.name)).size >= 84")
    hand = ana.page.locator(".card img").evaluate_all("all => all.map(each => each.src)")
    assert set(asked[:6]) == {re.search("/cards/(.{64})", url)[1] for url in hand}
    assert set(asked) == {card["sha256"] for card in photos.listed(others[0], game=1).values()}

    for wire in others:
        wire.answer_prompt()
    ana.sees("Hand in a card").page.evaluate("performance.clearResourceTimings()")
    others[0].ask("skip")
    for picture in ana.sees("Which card").page.locator(".card img").all():
        expect(picture).to_have_js_property("naturalWidth", 40)
    assert ana.page.evaluate(f"{fetched}.filter(r => r.transferSize).length") == 0
    assert sum("get_deck" in frame and '"offset":0' in frame for frame in sent) == 1


def test_the_language_is_the_browsers_until_another_is_chosen(web, phone, dial):
    ana = phone(web, locale="es-MX").fill("Tu nombre", "Ana").tap("Tomar asiento")
    ana.tap("Menú", "Idioma", re.compile("polski", re.IGNORECASE)).sees("Język")
    others = [dial(web).join(name) for name in NAMES[1:5]]
    others[0].until(lambda state: state["rules"]["language"] == "pl")  # The bots'.
    ana.page.reload()
    ana.sees("5 graczy")
    expect(ana.page.locator("html")).to_have_attribute("lang", "pl")
    phone(web, locale="is-IS").sees("Your name")


def test_descriptions_follow_the_language(serve, phone, dial, tmp_path):
    files = {f"{number}.jpg": photos.picture(number) for number in range(30)}
    for file, word in [("deck.toml", "Blank"), ("deck.es.toml", "Vacía"), ("deck.de.toml", "Leer")]:
        lines = [f'"{number}.jpg" = "{word}"' for number in range(30)]
        files[file] = "\n".join(["[descriptions]", *lines]).encode()
    server = serve("--deck", photos.fill(tmp_path / "deck", files), "--web", 0)
    host, _carla = (dial(server).join(name) for name in NAMES[1:3])
    ana = phone(server, locale="es-MX").fill("Tu nombre", "Ana").tap("Tomar asiento")
    host.until(lambda state: len(state["players"]) == 3)
    host.ask("start")
    expect(ana.page.get_by_label("Carta 1: Vacía")).to_be_attached()
    ana.tap("Menú", "Idioma", "Deutsch")
    expect(ana.page.get_by_label("Karte 1: Leer")).to_be_attached()


def test_all_that_a_game_loads_is_within_100_kb(web, phone):
    paths = []
    ana = phone(web, before=lambda page: page.on("request", lambda sent: paths.append(sent.url)))
    ana.sit("Ana")
    code = {url.removeprefix(ana.origin) for url in paths if re.search(r"(/|\.js|\.css)$", url)}

    def packed_size(path):
        address = f"http://127.0.0.1:{web.web_port}{path}"
        request = urllib.request.Request(address, headers={"Accept-Encoding": "gzip"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return len(reply.read())

    ana.page.evaluate('import("/static/phone/photos.js").then(() => null)')
    code |= {url.removeprefix(ana.origin) for url in paths if url.endswith(".js")}
    assert sum(map(packed_size, code)) <= 100_000


def test_a_seat_taken_before_the_game_has_loaded_is_given_once_it_has(web, phone):
    held = []
    ana = phone(web, before=lambda page: page.route("**/game.js", lambda route: held.append(route)))
    ana.fill("Your name", "Ana").tap("Take a seat")
    expect(ana.button("Menu")).to_be_hidden()
    ana.page.unroute("**/game.js")  # Lets the held request go.
    expect(ana.button("Menu")).to_be_visible()
    assert held


@pytest.mark.parametrize("file", ["door.js", "game.js", "style.css"])
def test_a_page_that_lost_a_file_is_loaded_again_and_takes_one_seat(web, phone, file):
    sent = []

    def lose_once(page):
        page.route(f"**/{file}", lambda route: route.abort(), times=1)
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))

    ana = phone(web, "/#name=Ana", before=lose_once)
    expect(ana.page.locator(".bar")).to_have_css("display", "flex")
    assert sum('"type":"join"' in frame for frame in sent) == 1


def test_eleven_votes_fit_on_one_card(web, phone, dial):
    ana = phone(web).sit("Ana")
    others = [dial(web).join(name) for name in NAMES[1:12]]
    ana.tap("Play odyssey").tell(1, "a clue").sees("“a clue”")
    for wire in others:
        wire.answer_prompt()
    decoys = {wire.sync()["played"][0] for wire in others}
    for wire in others:
        wire.ask("vote", cards=list(set(wire.sync()["shown"]) - decoys))
    card = ana.sees("Everyone found it.").page.locator(".card.answer")
    tops = [vote.bounding_box()["y"] for vote in card.locator(".vote").all()]
    assert len(tops) == 11
    assert min(tops) >= card.bounding_box()["y"]


def test_names_that_are_cut_short_still_differ(web, phone, dial):
    names = ["Alexandra Greenstone", "Alexandra Blackstone", "Maximiliana Wolken", "Bo"]
    host, *_ = [dial(web).join(name) for name in names]
    ana = phone(web).sit("Ana")
    host.ask("start")
    tags = ana.sees("Round 1").page.locator(".runner bdi")
    shown = [tag.get_attribute("data-short") or "" for tag in tags.all()]
    assert [name.partition("…")[2][:1] for name in shown] == ["G", "B", "", "", ""]
