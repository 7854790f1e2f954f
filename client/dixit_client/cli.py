"""`dixit-client`: find the table, get a seat, and hand over to the full screen or to plain text."""

import argparse
import asyncio
import codecs
import io
import os
import signal
import sys
from contextlib import ExitStack

from dixit_client.options import parse_options
from dixit_client.sdk.events import ConnectionFailed
from dixit_client.session.programs import private_server
from dixit_client.session.session import Plan, TurnedAway, open_session
from dixit_client.startup import choices
from dixit_client.startup.questions import CannotPlay
from dixit_client.storage.settings import load_settings
from dixit_protocol.errors import Code, Refusal

_ADVICE: dict[str, str] = {
    Code.REPLACED: " To play as someone else on this machine, add --name.",
    Code.BAD_TOKEN: " Run the same command again to take a new seat.",
}


def main() -> None:
    options = parse_options()
    options.plain = options.plain or not _has_a_screen()
    if not (options.plain or _has_unicode()):
        print("This terminal isn't set to UTF-8, which pictures need. Playing as with --plain.")
        options.plain = True
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    # Leave by the same door as for Ctrl-C, which restores the terminal. A script may have shut it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        _enter_and_play(options)
    except (CannotPlay, ConnectionFailed) as error:
        sys.exit(f"dixit-client: {error}")
    except Refusal as refusal:
        gone = "Your seat or its table is gone." if refusal.code == Code.BAD_TOKEN else ""
        sys.exit(f"dixit-client: {gone or refusal.message}{_ADVICE.get(refusal.code, '')}")
    except (KeyboardInterrupt, EOFError):
        pass
    except BrokenPipeError:  # Whoever read our output has gone. Don't complain to them at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _enter_and_play(options: argparse.Namespace) -> None:
    with ExitStack() as cleanup:
        plan = choices.make_plan(options)
        if plan.solo:
            plan.address, plan.password = cleanup.enter_context(private_server(options.deck))
        while True:
            try:
                return asyncio.run(_play(plan, options))
            except TurnedAway as turned_away:
                choices.amend(plan, turned_away.refusal)


async def _play(plan: Plan, options: argparse.Namespace) -> None:
    async with open_session(plan) as session:
        if options.plain:
            from dixit_client.plain.game import play_plain

            await play_plain(session)
        else:
            from dixit_client.ui.app import play_full_screen

            bell = load_settings().bell and not options.no_bell
            await play_full_screen(session, options.graphics, bell=bell)
        if session.keeps_seat:
            print(f"Your seat is kept. To come back to it: {session.way_back}")


def _has_a_screen() -> bool:
    streams = (sys.stdin, sys.stdout)
    is_dumb = os.environ.get("TERM") in ("dumb", "unknown")
    return all(stream and stream.isatty() for stream in streams) and not is_dumb


def _has_unicode() -> bool:
    return codecs.lookup(sys.stdout.encoding).name.startswith("utf")
