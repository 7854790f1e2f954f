"""The programs that the server runs beside itself."""

import asyncio
import logging
import os
import signal
import sys

import pytest

from dixit_server import helpers
from dixit_server.helpers import Helper

ECHO = """
import os, sys
print(os.getpid(), flush=True)
for line in sys.stdin:
    print(os.environ["PREFIX"] + line.strip(), flush=True)
"""
DEAF = "import os, time; print(os.getpid(), flush=True); time.sleep(120)"

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Sends POSIX signals.")


@pytest.fixture
async def run(tmp_path):
    """Starts a helper with this source, and returns it with a queue of its lines."""
    started = []

    def run(source, **callbacks):
        (tmp_path / "sample.py").write_text(source)
        lines = asyncio.Queue()
        env = {"PYTHONPATH": str(tmp_path), "PREFIX": "got "}
        started.append(Helper("sample", "sample", [], env, on_line=lines.put_nowait, **callbacks))
        started[-1].start()
        return started[-1], lines

    yield run
    for helper in started:
        helper.stop()
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


@posix_only
async def test_killed_helper_is_started_and_told_again_however_often(run):
    helper, lines = run(ECHO, on_start=lambda: helper.send(b"hello"))
    for _ in range(helpers.MOST_FALSE_STARTS + 1):
        pid = int(await lines.get())
        assert await lines.get() == b"got hello"
        os.kill(pid, signal.SIGKILL)
    assert not helper.failed


async def test_helper_that_cannot_start_is_given_up_on_with_its_reason(run, caplog):
    caplog.set_level(logging.INFO)
    failed = asyncio.Event()
    helper, _ = run("raise SystemExit('No such library')", on_fail=failed.set)
    await failed.wait()
    helper.send(b"anyone there?")
    assert helper.failed
    assert "sample: No such library" in caplog.messages
    assert caplog.messages[-1] == "sample can't start. The games go on without it"


async def test_helper_that_stops_reading_is_replaced_and_holds_nothing_up(run):
    helper, lines = run(DEAF)
    first = await lines.get()
    for _ in range(40):
        helper.send(b"x" * 100_000)
    assert await lines.get() != first


@posix_only
async def test_stop_ends_the_process(run):
    helper, lines = run(DEAF)
    pid = int(await lines.get())
    helper.stop()
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
