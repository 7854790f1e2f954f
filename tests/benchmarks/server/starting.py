"""How long each program takes to be of use, beside the last release."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from statistics import median

from tests.benchmarks.server.measures import server
from tests.support.releases import unpacked
from tests.support.wire import Wire


@contextmanager
def _program(env, *arguments):
    command = [sys.executable, "-P", "-m", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, env=env, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


def _listening(env):
    began = time.perf_counter()
    with server(env=env):
        return time.perf_counter() - began


def _listening_at_first(env):
    with tempfile.TemporaryDirectory() as empty:
        return _listening(env | {"XDG_CACHE_HOME": empty})


def _solo_hand(env):
    began = time.perf_counter()
    with _program(env, "dixit_client", "--solo", "--name", "Ana") as client:
        assert any("Your hand" in line for line in client.stdout)
        return time.perf_counter() - began


def _bots_clue(env):
    with server(env=env) as (_, port), closing(Wire(port).join(watch=True)) as watcher:
        began = time.perf_counter()
        with _program(env, "dixit_client.bot", f"127.0.0.1:{port}", "--count", 4, "--delay", 0):
            watcher.until(lambda state: state["clue"])
            return time.perf_counter() - began


def start(laps=15):
    waits = {
        "The server listens": _listening,
        "The server listens, with an empty cache": _listening_at_first,
        "A solo game shows a hand": _solo_hand,
        "Four bots give a clue": _bots_clue,
    }
    with tempfile.TemporaryDirectory() as folder:
        new = os.environ | {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "CACHE")}
        old = new | unpacked("0.2", folder)
        for name, wait in waits.items():
            _, *pairs = ((wait(new), wait(old)) for _ in range(laps + 1))  # The first compiles.
            ratio = median(ours / theirs for ours, theirs in pairs)
            yield f"{name}: {median(ours for ours, _ in pairs) * 1e3:.0f} ms, {ratio:.2f} × 0.2"
