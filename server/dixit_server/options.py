"""The flags of `dixit-server`."""

import argparse
import dataclasses
import os
from pathlib import Path

from dixit_protocol.folders import data_folder
from dixit_protocol.limits import DEFAULT_PORT
from dixit_protocol.version import __version__
from dixit_server.game.rules import PRESETS
from dixit_server.limits import Limits

EXAMPLES = """\
examples:
  dixit-server                                  the built-in cards, for the whole LAN
  dixit-server --deck ~/holiday --deck builtin  your pictures mixed with ours
  dixit-server --rules odyssey --password plum  up to twelve, who know the word
  dixit-server --host 127.0.0.1 --trace         this machine only, showing the traffic
"""


def parse_options(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dixit-server",
        description="Host games of Dixit for the people on your network.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--host", metavar="ADDR", help="listen on this address only (default: all)")
    add("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    add("--rules", choices=PRESETS, default="classic", metavar="PRESET",
        help="for new tables: %(choices)s (default: %(default)s)")  # fmt: skip
    add("--deck", action="append", default=[], metavar="DIR",
        help="a folder of pictures, or 'builtin'; may be repeated")  # fmt: skip
    add("--password", metavar="WORD", default=os.environ.get("DIXIT_PASSWORD"),
        help="needed to join, watch or list tables (default: $DIXIT_PASSWORD)")  # fmt: skip
    add("--data-dir", type=Path, default=data_folder() / "server", metavar="DIR",
        help="where games are saved (default: %(default)s)")  # fmt: skip
    add("--no-save", action="store_true", help="keep games in memory only")
    add("--no-discovery", action="store_true", help="don't answer dixit-client --find")
    add("--limit", type=_limit, action="append", default=[], metavar="NAME=N",
        help="change a limit, such as tables=1000; may be repeated")  # fmt: skip
    add("--seed", type=int, metavar="N", help="make deals repeatable, for tests")
    add("--trace", action="store_true", help="print all traffic, hands included")
    add("--schema", action="store_true", help="print the protocol's JSON Schema and exit")
    add("--ready-file", type=Path, metavar="PATH",
        help="once listening, write the ports there as JSON")  # fmt: skip
    add("--stop-on-eof", action="store_true", help="stop when standard input closes")
    return parser.parse_args(arguments)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _limit(text: str) -> tuple[str, int]:
    name, _, number = text.partition("=")
    names = [field.name for field in dataclasses.fields(Limits)]
    if name not in names:
        raise argparse.ArgumentTypeError(f"{name!r} is not one of {', '.join(names)}")
    if not number.isdecimal() or not 0 < int(number) <= 10**9:
        raise argparse.ArgumentTypeError(f"{name} goes from 1 to a billion, as in {name}=100")
    return name, int(number)
