"""Strategies of one's own, given to `dixit-bot`."""

import asyncio
import os
from pathlib import Path

import pytest

from dixit_client import connect
from dixit_client.bot import timing
from dixit_client.bot.options import parse_options
from dixit_client.bot.player import Bot, Shared

DOCS = Path(__file__).parents[3] / "docs"


def test_example_is_in_the_manual():
    example = (DOCS / "examples" / "literal.py").read_text("utf-8")
    assert example in (DOCS / "bots.md").read_text("utf-8")


def test_example_plays_the_same_game_from_the_same_seeds(serve, dial, launch, monkeypatch):
    monkeypatch.chdir(DOCS / "examples")
    games = []
    for seed in (7, 7, 8):
        server = serve("--no-save", "--seed", 1)
        ana = dial(server).join("Ana")
        launch(server, "--count", 3, "--strategy", "literal:play", "--seed", seed).seated(3)
        ana.ask("start")
        ana.ask("clue", cards=ana.sync()["hand"][:1], text="Zzz")
        result = ana.until(lambda state: state["result"])["result"]
        told = ana.until(lambda state: state["round"] == 2 and state["clue"])["clue"]
        games.append(({card["card"] for card in result["cards"]}, told))
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize(
    ("statement", "warning"),
    [("1 / 0", "ZeroDivisionError"), ("return Move(['nothing'], 'Hmm')", "A move was refused")],
)
def test_game_goes_on_with_a_broken_strategy(server, launch, tmp_path, statement, warning):
    source = f"from dixit_client.bot import Move\nasync def play(turn): {statement}\n"
    (tmp_path / "broken.py").write_text(source)
    bots = launch(server, "--count", 6, "--strategy", "broken:play", PYTHONPATH=os.fspath(tmp_path))
    bots.wait_for("Game over")
    assert warning in bots.output


async def test_bot_moves_at_its_deadline(server, monkeypatch, capsys):
    monkeypatch.setattr(timing, "THINKING_SECONDS", 0.01)
    shared = Shared(lambda turn: asyncio.Event().wait(), seed=1, delay=0, may_start=True)
    async with (
        connect(server.address, "A", bot=True) as a,
        connect(server.address, "B", bot=True) as b,
        connect(server.address, "C", bot=True) as c,
    ):
        bots = [asyncio.create_task(Bot(client, shared).play()) for client in (a, b, c)]
        result = await anext(state.result async for state in a.states() if state.result)
    await asyncio.gather(*bots)
    assert len(result.points) == 3
    assert "ran out of time" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["nowhere:play", "os:nothing", "os:sep", "two words"])
def test_command_names_a_strategy_that_it_cannot_load(name, capsys):
    with pytest.raises(SystemExit):
        parse_options(["127.0.0.1", "--strategy", name])
    assert repr(name) in capsys.readouterr().err
