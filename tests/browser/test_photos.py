"""Choosing decks in the lobby, and adding photos to them."""

import io
import re
import zipfile

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.support import photos

NOISY_CANVAS = """() => {
    CanvasRenderingContext2D.prototype.getImageData = () => ({data: [7, 99, 3, 255]});
}"""


def sideways_photo(format="JPEG"):
    """Large, red above and blue below once upright, and with all that a camera adds."""
    image = Image.new("RGB", (2400, 1600), "blue")
    image.paste("red", (0, 0, 1200, 1600))
    exif = Image.open(io.BytesIO(photos.camera_file(0))).getexif()
    exif[ExifTags.Base.Orientation] = 6
    image.save(file := io.BytesIO(), format, exif=exif.tobytes(), comment="secret comment")
    return file.getvalue()


def add(player, **files):
    chosen = [{"name": n, "mimeType": "image/jpeg", "buffer": data} for n, data in files.items()]
    player.top.get_by_label("Add photos").set_input_files(chosen)
    return player


def test_a_photo_leaves_upright_small_and_bare_and_can_be_described_and_taken_back(
    web, seated, dial, script, tmp_path
):
    ana, (host, _carla) = seated(3, start=False, photos=True)
    dial(web).join("Pia", no_pictures=True)
    add(ana.tap("Add photos"), big=sideways_photo(), png=photos.picture(7, "PNG"))
    ana.sees("Pia sees no pictures, only their descriptions.").sees("2 photos")
    ana.top.get_by_label("What does it show?").first.fill("Red over blue")
    ana.top.get_by_role("button", name="Remove").last.tap()
    ana.sees("Remove this photo?").tap("Remove").sees("1 photo")
    assert only_photo(host)["description"] == "Red over blue"

    (file := tmp_path / "one.jpg").write_bytes(photos.picture(1, size=(2000, 1500)))
    script("-m", "dixit_client", web.address, "--plain", "--name", "Teo").types(f"add {file}")
    host.until(lambda state: state["next_game"]["photos"] == 2)
    add(ana, again=file.read_bytes()).sees("This table already has that photo.")


def only_photo(host):
    """Its card, once it is known to be `sideways_photo`, upright, small and bare."""
    (photo,) = host.ask("get_photos")["photos"]
    content = photos.fetch(host, photo["card"]["card"])
    image = Image.open(io.BytesIO(content))
    assert image.size == (800, 1200)
    assert image.getpixel((400, 100))[0] > 200 > image.getpixel((400, 1100))[0]
    assert b"secret" not in content
    assert [name for name, _segment in image.applist] == ["APP0"]
    return photo["card"]


def test_the_gateway_makes_the_cards_that_a_browser_cant_but_only_when_asked(seated):
    ana, (host, _carla) = seated(3, start=False, photos=True)
    sent = []
    ana.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    add(ana.tap("Add photos"), tiff=photos.picture(1, "TIFF")).sees("can't make a card of tiff.")
    ana.tap("Cancel").page.evaluate(NOISY_CANVAS)
    add(ana, plain=photos.picture(2)).sees("can't make a card of plain.").page.reload()
    add(ana.tap("Add photos"), turned=sideways_photo("WEBP"), broken=b"\xff\xd8no")
    ana.sees("can't make a card of turned and broken.").sees("It then gets the original")
    assert sent == []
    ana.tap("Send the original").sees("broken: That picture can't be read.").sees("1 photo")
    only_photo(host)


def test_the_host_mixes_decks_reviews_the_photos_and_keeps_them(web, phone, dial, serve, home):
    ana = phone(web).sit("Ana").tap("Add a bot")
    beto = dial(web).join("Beto")
    ana.sees("84 cards have no description, so bots may have to guess.").tap("Change the rules")
    ours = ana.top.locator(".deck", has_text="Daydreams")
    expect(ours.locator("img")).not_to_have_js_property("naturalWidth", 0)
    ours.tap()
    ana.sees("168 cards")
    ours.tap()
    expect(ana.top.locator("p.hint", has_text="84 cards")).to_be_visible()
    ana.top.locator(".deck").last.tap()
    ana.sees("Cards: 0. Needed: 26.").top.get_by_label("Players may add photos").tap()
    ana.tap("Guests' photos")
    cards = [photos.send(beto, photos.picture(number)) for number in range(3)]
    beto.ask("describe_photo", card=cards[1], description='A "quoted" \\ café')
    expect(ana.sees("3 photos").sees("Beto").top.get_by_role("textbox").nth(1)).to_have_value(
        'A "quoted" \\ café'
    )
    ana.top.get_by_role("button", name="Remove").first.tap()
    ana.tap("Remove")

    with ana.page.expect_download() as download:
        ana.sees("2 photos").tap("Keep these photos")
    ana.sees("If the browser calls this download insecure")
    download.value.save_as(file := home / download.value.suggested_filename)
    with zipfile.ZipFile(file) as kept:
        assert [*map(kept.read, kept.namelist()[1:])] == [photos.picture(1), photos.picture(2)]
    next_party = photos.listed(dial(serve("--deck", file, "--no-save")).join("Ana")).values()
    assert sorted(card["description"] for card in next_party) == ["", 'A "quoted" \\ café']
    ana.tap("Close", "Done").sees("and the deck has 2.")
    expect(ana.button("Start the game")).to_be_disabled()


def test_the_lobby_names_the_decks_and_leads_the_host_to_them(web, phone):
    ana, beto = phone(web).sit("Ana"), phone(web).sit("Beto")
    ana.top.get_by_role("button", name="Decks: ").tap()
    ours = ana.top.locator(".deck", has_text="Daydreams")
    expect(ours).to_be_in_viewport(ratio=0.99)
    ours.tap()
    expect(beto.page.locator(".way")).to_contain_text(re.compile("Decks: .*Daydreams"))


def test_the_host_of_an_older_table_is_led_to_the_newer_decks(web, phone):
    """Which tables are older is the server's business, so the state is made to say so."""

    def relay(page_side):
        older = '"more_decks":["wanderings","hubbub"]'
        page_side.connect_to_server().on_message(
            lambda text: page_side.send(text.replace('"more_decks":[]', older))
        )

    ana = phone(web, before=lambda page: page.route_web_socket("**/ws", relay)).sit("Ana")
    ana.tap("More cards to play with: Wanderings and Hubbub.")
    expect(ana.top.locator(".deck").first).to_be_in_viewport(ratio=0.99)


def test_a_damaged_photo_costs_only_itself_when_they_are_kept(web, phone, dial, home):
    ana, beto = phone(web).sit("Ana"), dial(web).join("Beto")
    ana.tap("Change the rules").top.get_by_label("Players may add photos").tap()
    beto.until(lambda state: state["rules"]["photos"])
    ana.page.route("**/cards/*", lambda route: route.abort())  # So that none is held in a cache.
    for number in range(3):
        photos.send(beto, photos.picture(number))
    [damaged] = [file for file in home.rglob("*.jpg") if file.read_bytes() == photos.picture(1)]
    damaged.write_bytes(bytes(damaged.stat().st_size))
    ana.page.unroute("**/cards/*")

    with ana.page.expect_download() as download:
        ana.tap("Guests' photos").sees("3 photos").tap("Keep these photos")
    with zipfile.ZipFile(download.value.path()) as kept:
        assert [*map(kept.read, kept.namelist()[1:])] == [photos.picture(0), photos.picture(2)]
        assert kept.read("deck.toml").count(b".jpg") == 2
    ana.sees("1 photo can't be read, and was left out.")


def test_a_guest_is_told_when_the_deal_overtook_their_photos(seated):
    ana, (host, *_) = seated(start=False, photos=True)
    ana.page.evaluate("""() => {
        const toBlob = HTMLCanvasElement.prototype.toBlob;
        HTMLCanvasElement.prototype.toBlob = function (...args) {
            window.goOn = () => toBlob.apply(this, args);
        };
    }""")
    add(ana.tap("Add photos"), slow=photos.picture(1))
    host.ask("start")
    ana.sees("Be the first storyteller").page.wait_for_function("() => window.goOn")
    ana.page.evaluate("() => goOn()")
    ana.sees("the latest photos wait for the next one")


@pytest.mark.parametrize("then", ["close", "reload"])
def test_a_description_typed_without_a_link_is_sent_when_it_is_back(seated, cable, then):
    ana, (host, _carla) = seated(3, start=False, photos=True)
    add(ana.tap("Add photos"), one=photos.picture(1)).sees("1 photo")
    bare = host.sync()["next_game"]["undescribed"]
    cable.cut()
    ana.sees("Reconnecting…").fill("What does it show?", "Our old dog")
    ana.tap("Close") if then == "close" else ana.page.goto("about:blank")
    cable.mend()
    if then == "reload":
        ana.page.goto(ana.origin)
    host.until(lambda state: state["next_game"]["undescribed"] < bare)
    assert host.ask("get_photos")["photos"][0]["card"]["description"] == "Our old dog"
