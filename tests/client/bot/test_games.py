"""Bots in whole games."""

import pytest

from dixit_client.bot.lore import languages, lore_in
from tests.support.marks import slow

UNSEEN = "We bots can't see some of these pictures, so we have to guess."
PERFORMED = "We bots can't see or hear you. Without a written clue, we have to guess."


def history(wire):
    return wire.ask("get_history")["rounds"]


def chat(wire):
    return [line["text"] for line in wire.ask("get_chat")["lines"]]


@pytest.mark.parametrize(
    ("preset", "count"),
    [
        ("party", 6),
        *slow(("classic", 3), ("per-vote", 4), ("thirty", 5), ("odyssey", 8), ("team", 6)),
    ],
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
    assert not any("guess" in line and "bots" in line for line in chat(watcher))
    assert (watcher.state["phase"], watcher.state["game"]) == ("over", 1)


def test_bots_admit_to_guessing_once(server, dial, launch):
    watcher = dial(server).join(watch=True)
    launch(server, "--count", 4).wait_for("Game over")
    assert chat(watcher) == [UNSEEN]


def test_bots_admit_to_guessing_at_a_mime(serve, dial, launch):
    server = serve("--no-save")
    ana = dial(server).join("Ana")
    launch(server, "--count", 3).seated(3)
    ana.ask("start")
    assert ana.ask("clue", cards=ana.sync()["hand"][:1], form="mime")["type"] == "ok"
    ana.until(lambda state: state["result"])
    assert chat(ana) == [PERFORMED]


def test_bot_does_not_repeat_what_an_earlier_bot_admitted(server, dial, launch):
    ana = dial(server).join("Ana")
    ana.ask("chat", text=UNSEEN)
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


def test_bots_say_once_that_they_cannot_read_a_clue(serve, dial, launch):
    server = serve("--no-save")
    ana = dial(server).join("Ana")
    launch(server, "--count", 3).seated(3)
    ana.ask("start")
    ana.ask("clue", cards=ana.sync()["hand"][:1], text="Тише едешь")
    ana.until(lambda state: state["result"])
    assert chat(ana) == ["We bots can't read “Тише едешь”, so we have to guess."]


def test_bot_tells_in_the_tables_language_and_explains_after_the_reveal(serve, dial, launch):
    server, language = serve("--no-save"), languages()[-1]
    ana = dial(server).join("Ana")
    launch(server, "--count", 3).seated(3)
    assert ana.ask("set_rules", language=language)["type"] == "ok"
    ana.ask("start")
    ana.answer_prompt()
    ana.until(lambda state: state["round"] == 2 and state["prompt"])
    ana.answer_prompt()
    clue = ana.until(lambda state: state["round"] == 2 and state["phase"] == "vote")["clue"]["text"]
    assert not any(clue in line for line in chat(ana))
    ana.answer_prompt()
    answer = ana.until(lambda state: state["result"]["round"] == 2)["result"]["answer"]
    meaning = dict(lore_in(language).cards[answer].all_clues())[clue]
    # The same bot plays in the next round only after it has spoken.
    ana.until(lambda state: state["round"] == 3 and state["prompt"])
    ana.answer_prompt()
    ana.until(lambda state: state["round"] == 3 and state["phase"] == "vote")
    assert sum(clue in line and meaning in line for line in chat(ana)) == 1


@pytest.mark.slow
def test_later_bots_repeat_no_clue_of_an_earlier_game(serve, plain_deck, dial, launch):
    clues = []
    for _ in range(2):
        server = serve("--deck", plain_deck, "--no-save", "--seed", 1)
        watcher = dial(server).join(watch=True)
        launch(server, "--count", 4, "--seed", 1).wait_for("Game over")
        clues += [round["clue"]["text"] for round in history(watcher)]
    assert len(set(clues)) == len(clues) > 20
