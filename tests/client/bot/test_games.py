"""Bots in whole games."""

import pytest

from dixit_client.bot.player import GUESSING


def history(wire):
    return wire.ask("get_history")["rounds"]


@pytest.mark.parametrize(
    ("preset", "count"),
    [("classic", 3), ("per-vote", 4), ("thirty", 5), ("odyssey", 8), ("party", 6), ("team", 6)],
)
def test_bots_play_a_preset_to_its_end(serve, dial, launch, preset, count):
    server = serve("--rules", preset, "--no-save")
    watcher = dial(server).join(watch=True)
    bots = launch(server, "--count", count)
    first = watcher.until(lambda state: state["phase"] != "lobby")
    assert sum(player["playing"] for player in first["players"]) == count
    bots.wait_for("Game over")
    clues = [round["clue"]["text"] for round in history(watcher)]
    assert len(set(clues)) == len(clues) > 3
    assert watcher.ask("get_chat")["lines"] == []
    assert (watcher.state["phase"], watcher.state["game"]) == ("over", 1)


def test_bots_admit_to_guessing_once(server, dial, launch):
    watcher = dial(server).join(watch=True)
    launch(server, "--count", 4).wait_for("Game over")
    assert [line["text"] for line in watcher.ask("get_chat")["lines"]] == [GUESSING]


def test_bots_admit_to_guessing_at_a_mime(serve, dial, launch):
    server = serve("--no-save")
    ana = dial(server).join("Ana")
    launch(server, "--count", 3).seated(3)
    ana.ask("start")
    assert ana.ask("clue", cards=ana.sync()["hand"][:1], form="mime")["type"] == "ok"
    ana.until(lambda state: state["result"])
    assert [line["text"] for line in ana.ask("get_chat")["lines"]] == [GUESSING]


def test_bot_does_not_repeat_what_an_earlier_bot_admitted(server, dial, launch):
    ana = dial(server).join("Ana")
    ana.ask("chat", text=GUESSING)
    launch(server, "--count", 2).seated(2)
    ana.ask("start")
    ana.answer_prompt()
    ana.until(lambda state: state["result"])
    assert len(ana.ask("get_chat")["lines"]) == 1


@pytest.mark.parametrize(("preset", "count"), [("party", 6), ("team", 7)])
def test_bots_play_on_after_a_person_is_skipped_and_leaves(serve, dial, launch, preset, count):
    server = serve("--rules", preset, "--no-save")
    ana = dial(server).join("Ana")
    bots = launch(server, "--count", count)
    bots.seated(count)
    ana.ask("start")
    assert ana.ask("skip", step=ana.sync()["step"])["type"] == "ok"
    ana.ask("leave")
    bots.wait_for("Game over")
    assert len(history(dial(server).join(watch=True))) > 3


def test_bots_play_on_after_a_pause(server, dial, launch):
    ana = dial(server).join("Ana")
    launch(server, "--count", 2, "--delay", 0.05).seated(2)
    ana.ask("start")
    ana.answer_prompt()
    ana.ask("pause")
    ana.ask("resume")
    ana.until(lambda state: state["result"])
