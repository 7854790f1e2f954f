"""`dixit-server`: put the parts together, and run until told to stop."""

import argparse
import asyncio
import gc
import logging
import signal
import socket
import sys
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from pathlib import Path

from dixit_common import sockets
from dixit_common.address import Address, is_loopback
from dixit_common.commands import command
from dixit_common.console import console, web_invitation
from dixit_common.stdin import when_input_ends
from dixit_protocol.limits import DEFAULT_PORT
from dixit_protocol.schema import schema_text
from dixit_protocol.version import __version__
from dixit_server.clock import Clock
from dixit_server.decks.albums import Albums
from dixit_server.decks.loading import load_library
from dixit_server.errors import CannotStart
from dixit_server.game.house import HouseRules
from dixit_server.handlers.routes import POWERS
from dixit_server.handlers.service import Service
from dixit_server.limits import Limits
from dixit_server.manage import manage
from dixit_server.net import trace
from dixit_server.net.connections import Connections
from dixit_server.net.discovery import answer_probes, listen_for_probes
from dixit_server.options import parse_options
from dixit_server.ready import remove_ready_file, write_ready_file
from dixit_server.tables.bots import Bots
from dixit_server.tables.registry import Registry
from dixit_server.tables.room import Shared
from dixit_server.tables.saves import Saves
from dixit_server.web import Web

GATEWAY_SECONDS = 5  # Less than a client waits to be greeted.


def main() -> None:
    options = parse_options()
    if options.schema:
        sys.stdout.write(schema_text())
        return None
    if options.ready_file:
        remove_ready_file(options.ready_file)
    try:
        if options.tables or options.copy_photos or options.delete_table is not None:
            return manage(options)
        with console(), ExitStack() as cleanup:
            # Outside asyncio.run, which would hold Ctrl-C back until a large deck had been read.
            listener = cleanup.enter_context(sockets.listen(options.host, options.port))
            folder = None if options.no_save else options.data_dir
            saves = cleanup.enter_context(closing(Saves(folder)))
            library = load_library(
                options.deck,
                print,
                originals=options.originals,
                no_save=options.no_save,
                progress_file=options.progress_file,
            )
            albums = Albums(folder and folder / "photos")
            limits = Limits(**dict(options.limit))
            bots = Bots(str(sockets.own_address(listener)), options.password)
            house = HouseRules(options.rules)
            shared = Shared(
                library, albums, Clock(), saves, options.seed, bots, limits, POWERS, house
            )
            with suppress(KeyboardInterrupt):  # As it ends on Windows.
                asyncio.run(_serve(options, listener, shared))
            if not options.stop_on_eof:  # Whoever started it may no longer be reading.
                print("\nStopped." + " The same command brings the games back." * bool(folder))
    except (CannotStart, sockets.CannotListen) as error:
        sys.exit(f"dixit-server: {error}")
    except KeyboardInterrupt:
        pass


async def _serve(options: argparse.Namespace, listener: socket.socket, shared: Shared) -> None:
    sockets.allow_open_files(shared.limits.connections + sockets.BACKLOG + 64)
    async with AsyncExitStack() as cleanup:
        web = cleanup.enter_context(closing(Web(listener)))
        addresses = sockets.addresses_of(listener)
        cleanup.callback(shared.bots.close)
        service = Service(
            Registry(shared),
            options.password,
            lambda: list(map(str, sockets.addresses_of(listener))),
            web.urls,
        )
        pool = cleanup.enter_context(
            closing(Connections(service, trace.Trace() if options.trace else None))
        )
        cleanup.push_async_callback(pool.say_goodbye)

        if not options.no_discovery and (udp := listen_for_probes(listener, DEFAULT_PORT)):
            cleanup.enter_context(udp)
            await cleanup.enter_async_context(
                sockets.running(answer_probes(service, listener, udp))
            )
        stop = _stop_signal(on_eof=options.stop_on_eof)
        _print_invitation(options, listener, addresses, shared.saves.folder)
        if options.web is not None:
            flags = [f"--allow-origin={origin}" for origin in options.allow_origin]
            web.start(
                options.host, options.web, flags, options.password, shared.library.usual_digests()
            )
            # Only a welcome gives the page's address, so the first clients wait for it.
            await _until_either(web.settled, stop, timeout=GATEWAY_SECONDS)
        await cleanup.enter_async_context(sockets.running(sockets.accept_forever(listener, pool)))
        if options.web is not None:
            await _until_either(web.settled, stop)
            if urls := web.urls():
                print("\n" + web_invitation(urls, web.qr))
        if options.ready_file:
            write_ready_file(options.ready_file, listener.getsockname()[1], web.port)
        gc.freeze()  # What exists now lasts, and needn't be walked by each collection.
        await stop.wait()
        logging.disable()  # Spare the operator a line for every client that is now cut off.


async def _until_either(*events: asyncio.Event, timeout: float | None = None) -> None:
    waits = [asyncio.create_task(event.wait()) for event in events]
    await asyncio.wait(waits, timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
    for wait in waits:
        wait.cancel()


def _print_invitation(
    options: argparse.Namespace,
    listener: socket.socket,
    addresses: list[Address],
    folder: Path | None,
) -> None:
    print(f"Games are saved in {folder}." if folder else "Games are not saved.")
    if options.trace:
        print(trace.WARNING)
    bound = Address(*listener.getsockname()[:2])
    where = bound if options.host else f"port {bound.port}"
    here = command("dixit-client", str(addresses[0]))
    if is_loopback(addresses[0].host):
        who, lines = "On this machine only, type", f"    {here}\n"
    else:
        who, lines = "To play, type", "".join(f"    dixit-client {each}\n" for each in addresses)
        lines += f"\nOn this machine: {here}\n" * (here not in lines)
    print(f"dixit-server {__version__} is listening on {where}. {who}:\n\n{lines}")
    print("Players will need the password. " * bool(options.password) + "Ctrl-C stops the server.")
    if options.web is None:
        print("For phones to play too, start it with --web.")


def _stop_signal(*, on_eof: bool) -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    with suppress(NotImplementedError):  # On Windows, asyncio.run sees to Ctrl-C.
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)

    def stop_from_thread() -> None:
        with suppress(RuntimeError):  # The loop may have stopped first.
            loop.call_soon_threadsafe(stop.set)

    if on_eof:
        when_input_ends(stop_from_thread)
    return stop
