import json
import re
import shutil
import subprocess
import sys

import pytest

import dixit_client
from dixit_server.game.rules import PRESETS
from protocol.tools.reference import DOCS
from tests.docs.pages import blocks
from tests.support.servers import PATIENCE

EXAMPLES = DOCS / "examples"
COMMANDS = {
    "client.py": [sys.executable, "-I", "-S"],  # Without site-packages.
    "client.js": ["node"],
    "bot.py": [sys.executable],
}
CLIENTS = ["client.py", "client.js"]


@pytest.fixture
def launch():
    processes = []

    def launch(example, *arguments):
        assert shutil.which(COMMANDS[example][0]), f"{example} needs {COMMANDS[example][0]}."
        command = [*COMMANDS[example], EXAMPLES / example, *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(command, encoding="utf-8", **pipes))
        return processes[-1]

    yield launch
    for process in processes:
        with process:
            process.kill()


def output_of(process):
    output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    return output


@pytest.mark.parametrize(("example", "most"), [*((c, 60) for c in CLIENTS), ("bot.py", 20)])
def test_example_stays_short(example, most):
    assert (EXAMPLES / example).read_bytes().count(b"\n") <= most


@pytest.mark.parametrize("preset", PRESETS)
def test_examples_finish_a_game_together(serve, plain_deck, dial, launch, preset):
    server = serve("--deck", plain_deck, "--seed", 1, "--no-save", "--rules", preset)
    players = 7 if preset == "odyssey" else PRESETS[preset].min_players
    watcher = dial(server).join(watch=True)
    # The first to sit hosts, and the presets take turns at having each client start the game.
    host, other = CLIENTS[:: 1 if list(PRESETS).index(preset) % 2 else -1]
    clients = [launch(host, server.address, "Zoë", players)]
    watcher.until(lambda state: state["players"])
    bot = launch("bot.py", server.address, "Robin")
    for number in range(players - 2):
        clients.append(launch(other, server.address, f"Player {number}", players))

    state = watcher.until(lambda state: state["phase"] == "over")

    winners = [player["name"] for player in state["players"] if player["id"] in state["winners"]]
    assert len(state["players"]) == players and state["result"]["round"] > 1
    for client in clients:
        assert json.loads(output_of(client).removeprefix("Winners:")) == winners
    assert output_of(bot) == ""
    assert "Robin" not in [player["name"] for player in watcher.sync()["players"]]


@pytest.mark.parametrize("example", CLIENTS)
def test_client_reports_a_refused_join(server, dial, launch, example):
    dial(server).join("Ana")
    process = launch(example, server.address, "Ana")
    assert "called Ana" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 1


def test_sdk_page_shows_the_bot():
    assert blocks("sdk.md") == [("python", (EXAMPLES / "bot.py").read_text(encoding="utf-8"))]


def test_sdk_page_names_every_method():
    code = " ".join(re.findall("`(.+?)`", (DOCS / "sdk.md").read_text(encoding="utf-8")))
    methods = {name for name in vars(dixit_client.Client) if not name.startswith("_")}
    assert methods - set(re.findall(r"\w+", code)) == {"open"}  # Only `connect` calls that.
