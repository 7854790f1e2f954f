"""`dixit-bot`: run the bots until they are done or told to stop, and say what went wrong."""

import asyncio
import io
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NoReturn

from dixit_client import Code, Refusal
from dixit_client.bot.console import describe, warn
from dixit_client.bot.group import Group
from dixit_client.bot.options import Options, parse_options
from dixit_client.bot.player import Shared
from dixit_client.bot.serve import serve


def main() -> NoReturn:
    options = parse_options()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Any name must be printable.
    # Idle BLAS threads spin, and our matrices are too small to need them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.stop_on_eof and not options.serve:
        threading.Thread(target=_exit_on_eof, daemon=True).start()
    status = 0
    try:
        asyncio.Runner().run(_run(options))  # Never closed, which would wait for threads.
    except (KeyboardInterrupt, asyncio.CancelledError):
        pass
    except Exception as error:
        warn(_explain(error, options))
        status = 1
    # A thread may be deep in a download or in ONNX Runtime, where it can't be told to stop.
    os._exit(status)


async def _run(options: Options) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # On Windows, there is only Ctrl-C.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    if options.serve:
        await serve(options, Shared(options.delay, guest=False, may_start=False), _input_lines())
    else:
        await Group(options).run()


async def _input_lines() -> AsyncIterator[bytes]:
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        yield line


def _exit_on_eof() -> None:
    with suppress(OSError):
        while os.read(0, 1024):
            pass
    os._exit(0)


def _explain(error: Exception, options: Options) -> str:
    if isinstance(error, Refusal) and error.code == Code.BAD_PASSWORD:
        if options.password:
            return "That is not this server's password."
        return "This server needs a password: give it with --password or DIXIT_PASSWORD."
    return describe(error)
