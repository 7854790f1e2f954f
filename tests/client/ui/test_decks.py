"""Choosing decks in the lobby, and adding photos to them."""

import pytest
from msgspec.structs import replace
from PIL import Image

from dixit_protocol.requests import SetRules
from tests.client.ui.full_screen import full_screen
from tests.support.terminal import ENTER, ESCAPE, F2, LEFT


@pytest.fixture
def holiday(tmp_path):
    folder = tmp_path / "our holiday"
    folder.mkdir()
    for number in range(3):
        Image.new("RGB", (60, 90), (number * 100, 20, 200)).save(folder / f"{number}.png")
    (folder / "broken.png").write_bytes((folder / "0.png").read_bytes()[:60])
    return folder


async def test_host_mixes_decks_by_their_covers_and_is_told_whether_they_will_do(
    game, server, dial
):
    async with game(deal=False) as (ana, beto, *_):
        dial(server).join("Robot", bot=True)
        await ana.sees("84 cards have no description")
        await ana.type(F2).choose("Decks").sees(" Daydreams", "84 cards: enough")
        decks, downloads = ana.model.session.decks, ana.model.session.downloads
        cover = await downloads.fetch(ana.window.surface.cards[0].key)
        assert cover.name == decks[0].cover.sha256 and downloads.cards == {}
        await ana.type("1", ENTER).sees("168 cards: enough", "✓ Daydreams")
        assert len(beto.sync()["rules"]["decks"]) == 2
        await ana.type(str(len(decks)), ENTER).sees("84 cards: enough")
        assert "bots may have to guess" not in ana.text
        await ana.type("1", ENTER).sees("0 cards: this table needs")


async def test_lobby_names_the_chosen_decks(game):
    async with game(deal=False) as (ana, *_):
        await ana.client.request(SetRules(decks=["hubbub", "wanderings"]))
        await ana.sees("Decks: Hubbub and Wanderings")


async def test_host_of_an_older_table_is_told_of_the_newer_decks(game):
    async with game(deal=False) as (ana, *_):
        ana.controller.on_event(replace(ana.model.state, more_decks=["wanderings", "hubbub"]))
        assert "More cards to play with: Wanderings and" in ana.text


async def test_owner_reaches_photos_while_they_are_not_allowed(game, holiday):
    async with game(deal=False, photos=True) as (ana, *_):
        await (await ana.sees("f photos")).type("f").sees("0 photos")
        await ana.type("a", f"'{holiday}'", ENTER).sees("Added 3")
        await ana.client.request(SetRules(photos=False))
        await ana.type(ESCAPE).sees("The game")
        await ana.type(F2).choose("Photos").sees("3 photos")


async def test_guest_adds_photos_and_the_host_looks_through_them(game, server, holiday, tmp_path):
    async with game(deal=False) as (ana, *_), full_screen(server, "Eva") as eva:
        (await ana.type("d").sees("in or out")).type(LEFT, ENTER)
        await (await eva.sees("f photos")).type("f").sees("0 photos")
        await eva.type("a", *"nowhere", ENTER).sees("no folder or file called nowhere")
        eva.type("a", f"'{holiday}'", ENTER)
        await eva.sees("Added 3 photos. broken.png can't be read")
        await eva.type("2", "d", *"a blue door", ENTER).settle()
        await eva.type("3", "x", "y").sees("2 photos")

        await (await ana.sees("f photos")).type("f").sees("2 photos", "1  Eva")
        await ana.type("2").sees("a blue door")
        await ana.type("k", str(kept := tmp_path / "kept"), ENTER).sees("Kept 2 photos")
        assert len([*kept.glob("*.jpg")]) == 2
        assert "a blue door" in (kept / "deck.toml").read_text(encoding="utf-8")
        ana.type("x", "y")
        await eva.sees("1 photo ")
        await ana.type(ESCAPE, ESCAPE).sees("Guests' photos: 1")
