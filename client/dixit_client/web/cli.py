"""`dixit-web`: run a gateway until told to stop."""

import argparse
import asyncio
import gc
import json
import os
import socket
import sys

from dixit_client.text.qr import qr_lines
from dixit_client.web.gateway import gateway
from dixit_client.web.limits import Limits
from dixit_common import flags, sockets
from dixit_common.address import Address
from dixit_common.console import console, web_invitation
from dixit_common.stdin import when_input_ends
from dixit_protocol.limits import DEFAULT_TABLE, DEFAULT_WEB_PORT
from dixit_protocol.version import __version__

SWITCH_SECONDS = 0.0005  # The longest that a thread at work on a picture keeps a move waiting.
EXAMPLES = """\
examples:
  dixit-web 192.168.1.20              the page for that server, for the whole LAN
  dixit-web den.local --port 8080     the same, on a port of your choice
  dixit-web 127.0.0.1 --allow-origin http://localhost:5173
                                      for a page of your own, which is served there
"""


def main() -> None:
    options = parse_options()
    digests: list[str] = []
    if options.helper:  # It has nothing to save.
        when_input_ends(lambda: os._exit(0), lambda line: digests.extend(line.split()))
    flag = "--web PORT" if options.helper else "--port"
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        with (
            console(log_to_stderr=options.helper),
            sockets.listen(options.host, options.port, flag) as listener,
        ):
            asyncio.run(_serve(options, listener, digests))
    except sockets.CannotListen as error:
        sys.exit(f"dixit-web: {error}")
    except KeyboardInterrupt:
        pass


async def _serve(options: argparse.Namespace, listener: socket.socket, digests: list[str]) -> None:
    limits = Limits(**dict(options.limit))
    sockets.allow_open_files(2 * limits.connections + 64)
    async with gateway(
        listener,
        options.server,
        origins=options.allow_origin,
        limits=limits,
        password=os.environ.get("DIXIT_PASSWORD"),
    ) as routes:
        urls = [f"http://{address}" for address in sockets.addresses_of(listener)]
        code = qr_lines(f"{urls[0]}/?table={DEFAULT_TABLE}")
        if options.helper:
            print(json.dumps({"port": listener.getsockname()[1], "qr": code}))
        else:
            print(f"dixit-web is the way in to the server at {options.server}.")
            print(web_invitation(urls, code))
            print("Ctrl-C stops the gateway.")
        gc.freeze()
        await routes.encode_ahead(digests)
        await asyncio.Event().wait()


def parse_options(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dixit-web",
        description="Let phones and browsers play at a Dixit server.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("server", type=_address, metavar="HOST[:PORT]", help="the dixit-server to play at")
    add("--version", action="version", version=f"dixit-web {__version__}")
    add("--host", metavar="ADDR", help="serve on this address only (default: all)")
    add(
        "--port",
        type=flags.port,
        default=DEFAULT_WEB_PORT,
        metavar="N",
        help="default: %(default)s",
    )
    add("--allow-origin", type=flags.origin, action="append", default=[], metavar="ORIGIN",
        help="let the pages of this site play; may be repeated")  # fmt: skip
    add("--limit", type=flags.limit_of(Limits), action="append", default=[], metavar="NAME=N",
        help="change a limit, such as ping_seconds=30; may be repeated")  # fmt: skip
    add("--helper", action="store_true",
        help="print the port and QR code as JSON, encode ahead the cards whose digests come on "
        "standard input, and stop when that closes")  # fmt: skip
    return parser.parse_args(arguments)


def _address(text: str) -> Address:
    try:
        return Address.parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None
