"""Every screen at 80×24, in the pseudo-language: all is translated, and nothing is cut short."""

import re

import pytest
from msgspec.structs import replace

from dixit_client.session import directions, downloads
from dixit_client.storage.settings import load_settings
from dixit_client.text.cards import description
from dixit_client.text.catalogues import pseudo
from dixit_client.text.language import ENGLISH, PSEUDO, available, set_language
from dixit_protocol.requests import End, Pause, Resume, SetRules, Skip
from tests.client.ui.full_screen import full_screen
from tests.support.photos import picture
from tests.support.terminal import DOWN, ENTER, ESCAPE, F2

FRIENDS = ["B1", "C2", "D3", "E4", "F5"]
UNTRANSLATED = re.compile(
    r"Dixit|\S*dixit-client.*|/\S+|table=main|--seat-code \S+|[A-Z\d]{3,}(-[A-Z\d]+)*|Ana|and"
)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language(ENGLISH)


def install_in(folder, monkeypatch):
    """On loopback the invitation names the client's folder, which takes rows from the lobby."""
    monkeypatch.setattr(directions, "here", lambda *words: f"{folder}/dixit-client {words[0]}")


def faults(screen):
    text = screen.text
    native_names = re.compile("|".join(map(re.escape, available().values())))
    english = re.findall("[A-Za-z]{3,}", UNTRANSLATED.sub("", native_names.sub("", text)))
    is_cut = text.count("[") != text.count("]") and "↑↓" not in text.splitlines()[-1][:3]
    is_clipped = re.search(r"[^\s\]]…(?![~\]])", text)
    return [f"{english}\n{text}"] if english or is_cut or is_clipped else []


@pytest.mark.slow
async def test_every_screen_is_translated_and_fits(game, serve, dial, monkeypatch):
    # Descriptions come from the deck, which has none in this language.
    monkeypatch.setattr(downloads, "description", lambda card: pseudo(description(card)))
    install_in("/home/ana/games/.venv/bin", monkeypatch)
    server = serve("--no-save", "--web", 0, "--limit", "away_seconds=1")
    set_language(PSEUDO)
    found = []

    async def look(*keys):
        found.extend(faults(await ana.type(*keys).settle()) + faults(await tv.settle()))

    async def look_through_the_menu():
        await look(F2)
        items = len(re.findall(r"^ +\S  \[", ana.text, re.MULTILINE))
        leading_on = re.findall(r"(\S)  \[.*\]…", ana.text)
        assert items > len(leading_on) > 4
        ana.type(ESCAPE)
        for key in leading_on:
            await look("m", key, ENTER)
            ana.type(ESCAPE)

    async with (
        game(FRIENDS, at=server, deal=False, photos=True, time_limit=600) as (ana, *friends),
        full_screen(server, "TV", watch=True) as tv,
    ):
        await ana.client.send_photo(picture(1))
        for _preset in ana.model.session.presets:
            await look(DOWN)
            await look("?")
            ana.type(ESCAPE)
        for key in "rdpf":
            await look(key)
            await look()
            ana.type(ESCAPE)
        await look_through_the_menu()
        await look(ENTER)
        for keys in ["1", "z", "d", ENTER, ENTER, "\t", ENTER]:
            await look(keys)
        await look_through_the_menu()
        for friend in friends[:-1]:
            friend.answer_prompt()
        friends.pop().close()
        await ana.sees(" ! ")
        await look()
        await look("!")
        await look("1", ENTER)
        for friend in friends:
            friend.answer_prompt()
        await ana.client.request(Skip())
        for keys in ["", "x", "2", ENTER, "l", "", ESCAPE, "c", ESCAPE]:
            await look(keys)
        friends[0].answer_prompt("?")
        await look("")
        await look("1", ENTER)
        for request in (Skip(), Pause(), Resume(), SetRules(closed=True), End()):
            await ana.client.request(request)
            await look()
        for keys in ["x", "t", ESCAPE, "n", ENTER]:
            await look(keys)
    assert not found, "\n\n".join(dict.fromkeys(found))


@pytest.mark.parametrize("depth", [1, 8, 12, 60])
async def test_crowded_lobby_keeps_its_warnings_and_cuts_no_sentence(
    game, serve, dial, monkeypatch, depth
):
    install_in("/00" * depth, monkeypatch)
    server = serve("--no-save", "--web", 0)
    set_language(PSEUDO)
    async with game(FRIENDS, at=server, deal=False, time_limit=600) as (ana, *_):
        for _preset in ana.model.session.presets:
            assert not faults(await ana.type(DOWN).settle())
        ana.controller.on_event(replace(ana.model.state, more_decks=["hubbub"]))
        assert not faults(ana)
        assert pseudo("More cards")[:11] in ana.text
        assert str(server.web_port) in ana.text


async def test_smallest_lobby_lists_a_full_table_and_waits_for_no_more(game, serve, monkeypatch):
    install_in("/00" * 20, monkeypatch)
    friends = [f"Guest{letter}" for letter in "ABCDEFGHIJK"]
    async with game(friends, at=serve("--no-save", "--web", 0), deal=False) as (ana, *_):
        ana.resize(64, 20)
        await ana.sees(*friends, "odyssey", "Press Enter to deal.")


async def test_language_is_chosen_in_the_menu_and_remembered(game):
    set_language(PSEUDO)
    async with game() as (ana, *_):
        (key,) = re.findall(r"(\S)  \[Ĺáñĝúáĝé", ana.type(F2).text)
        assert "Be the first storyteller" in ana.type(key, ENTER).choose("English").text
    assert load_settings().language == ENGLISH
