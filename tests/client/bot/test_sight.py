"""Seeing, with a stand-in for the model. with_model.py has the real one."""

import asyncio
import hashlib
import os
import threading

import numpy as np
import pytest

from dixit_client import BadPicture, Card, ConnectionFailed
from dixit_client.bot import Doubt, siglip
from dixit_client.bot.lore import lore_in, theme_subjects
from dixit_client.bot.options import parse_options
from dixit_client.bot.sight import WIDTH, Sight
from dixit_client.bot.standard import StandardStrategy
from tests.client.bot.states import turn, view

SUBJECTS = ("dog", "cat", "fire")
PHOTOS = [Card(name, hashlib.sha256(name.encode()).hexdigest(), "", 0, "") for name in SUBJECTS]
VOTE = view("vote", SUBJECTS, clue="That cat")


class Model:
    """A picture's file is the word for what it shows."""

    def __init__(self):
        self.pictures = []

    def read(self, item):
        if isinstance(item, bytes):
            self.pictures.append(item := item.decode())
        vector = np.zeros(WIDTH, np.float32)
        vector[:4] = [*(name in item.replace(",", "").split() for name in SUBJECTS), 0.1]
        return vector


async def picture(card):
    return card.card.encode()


@pytest.fixture
def seeing(matcher):
    def seeing(load):
        strategy = StandardStrategy(Sight(load), lambda: matcher)
        return lambda state, **more: strategy(turn(state, PHOTOS, **{"picture": picture, **more}))

    return seeing


async def test_each_picture_is_read_once_for_all_bots_and_later_processes(seeing):
    model = Model()
    choose = seeing(lambda: model)
    moves = [*await asyncio.gather(choose(VOTE), choose(VOTE)), await seeing(lambda: model)(VOTE)]
    assert {(*move.cards, move.doubt) for move in moves} == {("cat", None)}
    assert sorted(model.pictures) == sorted(SUBJECTS)


async def test_damaged_memory_is_read_again(seeing, home):
    await seeing(Model)(VOTE)
    next(home.rglob(PHOTOS[1].sha256)).write_bytes(b"half")
    model = Model()
    assert (await seeing(lambda: model)(VOTE)).cards == ["cat"]
    assert model.pictures == ["cat"]


async def test_photo_gets_a_clue_about_what_it_shows(seeing):
    assert "dog" in theme_subjects()["dog"]
    move = await seeing(Model)(view("clue", ["dog"]))
    assert (move.text, move.meaning) in lore_in("en").themes["dog"].all_clues()


async def test_bot_guesses_while_the_model_loads_and_sees_afterwards(seeing):
    loaded = threading.Event()
    choose = seeing(lambda: loaded.wait() and Model())
    try:
        assert (await choose(VOTE, seconds=0)).doubt == Doubt.UNSEEN_CARD
    finally:
        loaded.set()
    assert (await choose(VOTE)).cards == ["cat"]


@pytest.mark.parametrize(
    ("error", "doubt"), [(ConnectionFailed("Gone."), None), (BadPicture("Bad."), Doubt.UNSEEN_CARD)]
)
async def test_picture_is_fetched_again_unless_it_was_bad(seeing, error, doubt):
    async def failing(card):
        raise error

    choose = seeing(Model)
    assert (await choose(VOTE, picture=failing)).doubt == Doubt.UNSEEN_CARD
    assert (await choose(VOTE)).doubt == doubt


async def test_model_that_does_not_load_is_reported_once(seeing, capsys):
    assert (await seeing(lambda: 1 / 0)(VOTE)).doubt == Doubt.UNSEEN_CARD
    assert capsys.readouterr().err.count("their model doesn't load") == 1


@pytest.fixture
def extra(tmp_path):
    """The environment of a machine with the extra's packages, no model, and no internet."""
    for package in ("torch", "transformers"):
        (tmp_path / f"{package}.py").write_text("raise SystemExit('imported')")
    (tmp_path / "huggingface_hub.py").write_text(
        "def try_to_load_from_cache(*_, **__): return None\n"
        "def snapshot_download(*_, **__): raise OSError('no route')\n"
    )
    return {"PYTHONPATH": os.fspath(tmp_path)}


def test_bots_name_the_download_and_never_start_it(server, launch, extra):
    bots = launch(server, "--count", 6, **extra)
    bots.wait_for("Game over")
    assert bots.output.count("`dixit-bot --download` (1.5 GB)") == 1
    assert "no route" not in bots.output


def test_download_states_its_size_and_why_it_failed(launch, extra):
    command = launch("--download", **extra)
    assert command.exit_status() == 1
    announcement, failure = command.output.splitlines()
    assert "1.5 GB" in announcement
    assert failure == "dixit-bot: The download failed: no route"


def test_download_without_the_extra_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(siglip, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="1"):
        parse_options(["--download"])
    assert 'pip install ".[bots]"' in capsys.readouterr().err
