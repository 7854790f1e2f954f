"""How quick and how light the real client is: `python -m tests.benchmarks.client`. Needs Linux."""

import os
import re
import select
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tests.support.servers import PATIENCE, Server
from tests.support.terminal import (
    A_PLAIN_TERMINAL,
    END_FRAME,
    ENTER,
    LEFT,
    RIGHT,
    WHO_ARE_YOU,
    launch,
)
from tests.support.wire import Wire

QUIET_SECONDS = 0.25  # With no output for this long, the screen is finished.
IDLE_SECONDS = 10
STARTS = 9


class Screen:
    """A terminal that only times what it is sent, so that no drawing is counted."""

    def __init__(self, *flags, columns=120, rows=30):
        self.began = time.perf_counter()
        self.process, self._ours, self._theirs = launch(flags, columns, rows)

    def settle(self, since=None):
        """Seconds to the end of the first and the last frame, and the bytes until all is quiet."""
        since, ends, output = since or time.perf_counter(), [], b""
        while select.select([self._ours], [], [], QUIET_SECONDS if ends else PATIENCE)[0]:
            data = os.read(self._ours, 1 << 20)
            if END_FRAME in output[-len(END_FRAME) + 1 :] + data:
                ends.append(time.perf_counter() - since)
            if WHO_ARE_YOU in data:
                os.write(self._ours, A_PLAIN_TERMINAL)
            output += data
        return ends[0], ends[-1], output

    def press(self, keys):
        since = time.perf_counter()
        os.write(self._ours, keys.encode())
        return self.settle(since)

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)


def play(server, graphics, columns, rows):
    """A whole game of six, in which Ana looks at every card of every hand and row."""
    table = f"{graphics} {columns}"
    flags = server.address, "--name", "Ana", "--table", table, "--graphics", graphics
    keys, new_rows, repeats = [], [], []
    with ExitStack() as cleanup:
        friends = [cleanup.enter_context(closing(Wire(server.port))) for _ in range(5)]
        host, *_ = [friend.join(f"P{n}", table=table) for n, friend in enumerate(friends)]
        ana = cleanup.enter_context(closing(Screen(*flags, columns=columns, rows=rows)))
        ana.settle()
        host.ask("start")
        host.answer_prompt()
        ana.settle()
        while (state := host.sync())["phase"] != "over":
            keys += [ana.press(key)[1] for key in [RIGHT] * 5 + [LEFT]]
            if state["players"][-1]["waiting"]:
                ana.press(_move(state, friends))
            *early, last = [friend for friend in friends if friend.sync()["prompt"]] or [None]
            for friend in early:
                friend.answer_prompt()
                repeats.append(len(ana.settle()[2]))
            if last:
                since = time.perf_counter()
                last.answer_prompt()
                drawn = ana.settle(since)[1]
                new_rows += [drawn] * (state["phase"] == "decoy")
            if state["phase"] == "vote":
                ana.press("x" + ENTER)  # Past the reveal.
        ana.press("l")
        before = ana.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        return keys, new_rows, max(repeats), ana.cpu_seconds() - before, ana.peak_megabytes()


def _move(state, friends):
    if state["phase"] == "vote":
        return f"{state['shown'].index(friends[0].sync()['played'][0]) + 1}{ENTER}"
    return f"1{ENTER}" + f"a clue{ENTER}" * (state["phase"] == "clue")


def start(server):
    with closing(Screen(server.address, "--name", "Ana")) as ana:
        return ana.settle(ana.began)[0]


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE")})
        server = Server("--no-save", "--seed", 1)
        try:
            report(server)
        finally:
            server.kill()


def report(server):
    def milliseconds(seconds):
        return f"{statistics.median(seconds) * 1000:.0f} ms (worst {max(seconds) * 1000:.0f})"

    print("Start to the first screen:", milliseconds([start(server) for _ in range(STARTS)]))
    for graphics in ("blocks", "sixel", "kitty"):
        keys, new_rows, repeat, idle, _ = play(server, graphics, 120, 30)
        megabytes = play(server, graphics, 200, 50)[-1]
        print(
            f"{graphics}: key {milliseconds(keys)}, new row {milliseconds(new_rows)}, "
            f"at most {repeat} bytes for another player's move, "
            f"{idle * 1000:.1f} ms of CPU in {IDLE_SECONDS} s idle, peak {megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()
