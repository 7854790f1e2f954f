import asyncio
import io
import re
import subprocess
import sys
from contextlib import AsyncExitStack

import pytest

from dixit_client import connect
from dixit_client.deck.cli import main
from dixit_protocol.version import __version__
from tests.client.deck.folders import add_pictures, card_names, contents
from tests.client.sdk.playing import advance
from tests.support.photos import camera_file, fill
from tests.support.terminal import Terminal


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--version"], f"dixit-deck {__version__}"),
        (["--help"], "examples:\n  dixit-deck build"),
        (["build", "--help"], "SOURCE DESTINATION"),
    ],
)
def test_command_explains_itself(capsys, arguments, expected):
    with pytest.raises(SystemExit, match="0"):
        main(arguments)
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_bar_is_only_for_a_terminal(source, build, monkeypatch, is_terminal):
    add_pictures(source, "a.jpg", "b.jpg")
    monkeypatch.setattr(sys, "stderr", errors := io.StringIO())
    errors.isatty = lambda: is_terminal
    build()
    assert ("0/2" in errors.getvalue()) == is_terminal


def test_closed_pipe_is_no_error(source, cards):
    add_pictures(source, "a.jpg")
    command = [sys.executable, "-m", "dixit_client.deck", "build", source, cards]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


async def test_server_plays_the_built_folder(source, cards, serve):
    add_pictures(source, *(f"día {n % 3}/IMG {n}.png" for n in range(40)), format="PNG")
    command = [sys.executable, "-m", "dixit_client.deck", "build", source, cards]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    form = (cards / "deck.toml").read_text("utf-8")
    (cards / "deck.toml").write_text(form.replace('= ""', '= "The sea"'), "utf-8")

    server = serve("--deck", cards, "--no-save", "--seed", 1)
    async with AsyncExitStack() as stack:
        seats = [connect(server.address, name) for name in ("Ana", "Beto", "Carla", "Diego")]
        clients = [await stack.enter_async_context(seat) for seat in seats]
        deck = await clients[0].deck()
        await clients[0].start()
        final = await advance(clients, lambda state: state.phase == "over")
        picture = await clients[0].picture(deck[final.result.cards[0].card])

    assert [card.description for card in deck.values()] == ["The sea"] * 40
    assert picture in [contents(cards)[name] for name in card_names(cards)]
    assert "Skipped" not in server.output
    assert "describes no picture" not in server.output


def test_solo_shows_how_far_the_cards_are(source):
    fill(source, {f"{number}.jpg": camera_file(number) for number in range(40)})
    terminal = Terminal("--solo", "--name", "Ana", "--deck", source)
    try:
        terminal.until(lambda: re.search(rb"cards ready.*\| \d+/40", terminal.raw, re.DOTALL))
    finally:
        terminal.close()
