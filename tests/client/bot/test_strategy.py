"""Strategies of one's own, given to `dixit-bot`."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from tqdm import tqdm

from dixit_client import connect
from dixit_client.bot import timing
from dixit_client.bot.console import warn
from dixit_client.bot.options import parse_options
from dixit_client.bot.player import Bot, Shared

DOCS = Path(__file__).parents[3] / "docs"


def test_example_is_in_the_manual():
    example = (DOCS / "examples" / "literal.py").read_text("utf-8")
    assert example in (DOCS / "bots.md").read_text("utf-8")


@pytest.mark.slow
def test_arena_repeats_its_figures_and_stores_nothing(launch, monkeypatch, home):
    monkeypatch.chdir(DOCS / "examples")
    runs = [launch("--arena=2", "--strategy", "literal:play", "--seed", n) for n in (7, 7, 8)]
    assert [run.exit_status() for run in runs] == [0, 0, 0]
    first, again, other = (run.output.partition("Seed")[0] for run in runs)
    assert first == again != other
    assert "Win rate 0.0% (95% interval 0.0% to 65.8%)" in first
    assert [path for path in home.rglob("*") if path.is_file()] == []


BROKEN = """from dixit_client.bot import Move
mistakes = ["1 / 0", "Move(['nothing'], 'Hmm')", "Move([], doubt='not sure')"]
async def play(turn):
    return eval(mistakes.pop()) if mistakes else Move(turn.prompt.cards[: turn.prompt.min], "Hmm")
"""


def test_broken_strategy_is_explained_and_counted(launch, tmp_path):
    (tmp_path / "broken.py").write_text(BROKEN)
    arena = launch("--arena=1", "--strategy", "broken:play", PYTHONPATH=os.fspath(tmp_path))
    arena.wait_for("1 raised an exception and 2 broke a rule")
    for warning in ('broken.py", line 4, in play', "was refused", "Doubt.UNSEEN_CARD"):
        assert warning in arena.output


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


@pytest.mark.parametrize("name", ["mine.py", "bots/mine.py:play", "os"])
def test_command_says_how_a_strategy_is_named(name, capsys):
    with pytest.raises(SystemExit):
        parse_options(["127.0.0.1", "--strategy", name])
    assert "Write MODULE:FUNCTION" in capsys.readouterr().err


def test_warning_starts_on_a_line_that_the_progress_bar_has_left(capsys):
    with tqdm(total=2, file=sys.stderr):
        warn("Oops.")
    assert "\rdixit-bot: Oops.\n" in capsys.readouterr().err
