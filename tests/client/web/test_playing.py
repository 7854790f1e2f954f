"""What a browser gets from the gateway."""

import hashlib
import io
import json
from types import SimpleNamespace
from urllib.parse import urlsplit

from PIL import Image

from dixit_client.text.language import available
from dixit_client.web.gateway import private_gateway
from dixit_common.address import Address
from tests.support import photos


async def test_phones_and_a_terminal_play_a_whole_game(web, phone, dial):
    ana, beto = [await phone(web).join(name) for name in ("Ana", "Beto")]
    carla = dial(web).join("Carla")
    assert (await ana.ask("start"))["type"] == "ok"
    while carla.sync()["phase"] != "over":
        replies = [await ana.answer_prompt(), await beto.answer_prompt(), carla.answer_prompt()]
        assert {reply["type"] for reply in replies if reply} == {"ok"}
    await beto.ask("ping")
    assert beto.state["players"] == carla.state["players"]


async def test_frame_is_one_request_whatever_its_line_breaks(web, phone):
    ana = await phone(web).connect()
    await ana.websocket.send_str(json.dumps({"type": "ping", "id": 1}, indent=2))
    await ana.websocket.send_str('{"type":"ping","id":2}\n{"type":"ping","id":3}')
    await ana.send("ping", id=4)
    replies = [await ana.reply() for _ in range(3)]
    assert [(r["type"], r["id"]) for r in replies] == [("ok", 1), ("error", None), ("ok", 4)]


async def test_card_comes_as_it_is_or_as_a_narrower_webp(serve, phone, dial):
    server = serve("--web", 0)
    card = dial(server).join("Ana").ask("get_deck")["cards"][-1]
    path, stranger = f"/cards/{card['sha256']}", phone(server)
    whole = await stranger.get(path)
    assert hashlib.sha256(whole.body).hexdigest() == card["sha256"]
    assert whole.content_type == card["media_type"]
    assert "immutable" in whole.headers["Cache-Control"]
    for asked, size in [(240, (240, 360)), (5000, Image.open(io.BytesIO(whole.body)).size)]:
        picture = Image.open(io.BytesIO((await stranger.get(f"{path}?w={asked}")).body))
        assert (picture.format, picture.size) == ("WEBP", size)
    for query in ("0", "-1", "wide", "", "٣"):
        assert (await stranger.get(f"{path}?w={query}")).status == 400
    assert (await stranger.get(f"{path}?phone=wall")).status == 400
    assert (await stranger.get("/cards/" + "0" * 64)).status == 404


async def test_languages_and_qr_code(web, phone):
    get = phone(web).get
    assert json.loads((await get("/languages.json")).body) == available()
    assert json.loads((await get("/languages/en-GB.json")).body)["language"] == "en"
    assert (await get("/languages/tlh.json")).status == 404
    code = await get("/qr.svg", params={"text": "http://192.168.1.20:3495/?table=<script>"})
    assert (code.content_type, code.body[:4]) == ("image/svg+xml", b"<svg")
    assert b"script" not in code.body
    for text in ("", "x" * 513):
        assert (await get("/qr.svg", params={"text": text})).status == 400


async def test_private_gateway_serves_on_loopback_until_it_is_left(server, phone, dial):
    async with private_gateway(Address.parse(server.address)) as (url, _):
        assert urlsplit(url).hostname == "127.0.0.1"
        ana = await phone(SimpleNamespace(web_port=urlsplit(url).port)).join("Ana")
        beto = dial(server).join("Beto")
    while await ana.read():
        pass
    beto.until(lambda state: not state["players"][0]["connected"])


async def test_private_gateway_hands_a_seat_over_once(server, phone):
    async with private_gateway(Address.parse(server.address)) as (url, hand_over):
        page = f"{url}#token=secret&name=Zo%C3%AB"
        once = urlsplit(hand_over(page))
        get = phone(SimpleNamespace(web_port=once.port)).get
        first, second = [await get(once.path, allow_redirects=False) for _ in range(2)]
    assert "secret" not in once.geturl()
    assert (first.status, first.headers["Location"]) == (303, page)
    assert second.status == 410


async def test_dropped_photo_is_gone_at_every_width_and_was_never_cached(web, phone, dial):
    ana, get = dial(web).join("Ana"), phone(web).get
    ana.ask("set_rules", photos=True)
    photos.send(ana, photos.picture(7))
    card = ana.ask("get_photos")["photos"][0]["card"]
    paths = [f"/cards/{card['sha256']}{query}" for query in ("", "?w=240")]
    for path in paths:
        response = await get(path)
        assert (response.status, response.headers["Cache-Control"]) == (200, "no-store")
    ana.ask("drop_photo", card=card["card"])
    assert [(await get(path)).status for path in paths] == [404, 404]


async def test_guests_photo_is_served_without_the_gateway_coming_to_a_table(web, phone, dial):
    ana = dial(web).join("Ana", table="attic")
    ana.ask("set_rules", photos=True)
    photo = photos.picture(7)
    path = f"/cards/{hashlib.sha256(photo).hexdigest()}"
    assert (await phone(web).get(path)).status == 404
    photos.send(ana, photo)
    assert (await phone(web).get(path)).body == photo
    ana.ask("leave")
    web.wait_for("Ana left")
    assert "watching" not in web.output
