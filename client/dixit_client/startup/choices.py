"""Before the game: which server, which table, and as whom."""

import argparse
import asyncio
import re
from collections.abc import Callable

from msgspec.structs import replace

from dixit_client.sdk.link import Link
from dixit_client.session.session import Plan
from dixit_client.startup import finder
from dixit_client.startup.questions import CannotPlay, ask, ask_secret, choose
from dixit_client.storage.settings import load_settings, save_settings
from dixit_client.text.phrases import count
from dixit_protocol.address import Address
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.limits import DEFAULT_TABLE, MAX_NAME_LENGTH
from dixit_protocol.text import clean, name_key

_SEAT_CODE = re.compile(r"[2-9a-z]{4}-[2-9a-z]{4}")
_NAME_RULE = f"A name has 1 to {MAX_NAME_LENGTH} characters."


def make_plan(options: argparse.Namespace) -> Plan:
    """Nothing is sent anywhere until the player has chosen where to."""
    settings = load_settings()
    plan = Plan(
        address=Address("127.0.0.1"),
        table=DEFAULT_TABLE if options.table is None else clean(options.table),
        name=clean(settings.name if options.name is None else options.name),
        password=options.password and clean(options.password),
        watch=options.watch,
        seat_code=options.seat_code and clean(options.seat_code).lower(),
        solo=options.solo,
    )
    if options.name is not None and not _is_a_name(plan.name):
        raise CannotPlay(_NAME_RULE)
    if options.address is not None:
        try:
            plan.address = Address.parse(options.address)
        except ValueError as error:
            raise CannotPlay(error) from None
    elif options.find:
        if not _search(plan, options):
            raise CannotPlay(finder.NOTHING_FOUND)
    elif not options.solo:
        _menu(plan, options)

    if not (_is_a_name(plan.name) or plan.watch or plan.seat_code):
        if not plan.solo:
            asyncio.run(_knock(plan.address))  # A wrong address should fail before any question.
        plan.name = _ask_name("What is your name?", "Give your name with --name.")
        save_settings(replace(settings, name=plan.name))
    return plan


def amend(plan: Plan, refusal: Refusal) -> None:
    """Ask for what would get the player in. Raises CannotPlay if nothing would."""
    if refusal.code == Code.BAD_PASSWORD:
        otherwise = f"{refusal.message} Give it with --password, or in DIXIT_PASSWORD."
        plan.password = clean(ask_secret(f"{refusal.message} Password:", otherwise))
    elif refusal.code == Code.NAME_TAKEN:
        print(f"{refusal.message} If that is you, ask the host for a seat code.")
        answer = _ask_name("Type the code, or another name:", "Choose another --name.")
        if _SEAT_CODE.fullmatch(answer.lower()):
            plan.seat_code = answer.lower()
        else:
            plan.name = answer
    else:
        raise CannotPlay(refusal.message)


def _menu(plan: Plan, options: argparse.Namespace) -> None:
    last = load_settings().last

    def rejoin() -> bool:
        assert last
        plan.table, plan.name = options.table or last.table, options.name or last.name or plan.name
        return _use_address(plan, last.address)

    def type_address() -> bool:
        otherwise = "No address was given."
        return _use_address(plan, ask("The server's address, as in 192.168.1.20:", otherwise))

    def search() -> bool:
        if not (found := _search(plan, options)):
            print(finder.NOTHING_FOUND)
        return found

    def solo() -> bool:
        plan.solo = True
        return True

    ways: dict[str, Callable[[], bool]] = {}
    if last:
        ways[clean(f"Go back to {last.address}, table {last.table}")] = rejoin
    ways |= {"Type a server's address": type_address, "Search the LAN": search}
    if not plan.watch:
        ways["Play alone, against bots"] = solo
    question = "(\\_/)  Dixit. Where would you like to play?"
    while not [*ways.values()][choose(question, [*ways], plain=options.plain)]():
        pass


def _use_address(plan: Plan, text: str) -> bool:
    try:
        plan.address = Address.parse(text)
    except ValueError as error:
        print(error)
        return False
    return True


def _search(plan: Plan, options: argparse.Namespace) -> bool:
    print("Searching the LAN…")
    places: dict[str, tuple[Address, str]] = {}
    for address, server in finder.search():
        label = f"{server.name} ({address})"
        for table in server.tables:
            about = f"{table.preset}, {count(table.players, 'player')}"
            phase = "in the lobby" if table.phase in ("lobby", "over") else "playing"
            places[f"{label}, table {table.name}: {about}, {phase}"] = address, table.name
        if all(name_key(table.name) != name_key(plan.table) for table in server.tables):
            about = "needs a password" if server.password else f"open the table {plan.table}"
            places[f"{label}: {about}"] = address, plan.table
    if places:
        chosen = choose("Which game?", [*places], plain=options.plain)
        plan.address, plan.table = [*places.values()][chosen]
    return bool(places)


def _ask_name(question: str, otherwise: str) -> str:
    while not _is_a_name(name := clean(ask(question, otherwise))):
        print(_NAME_RULE)
    return name


def _is_a_name(name: str) -> bool:
    return bool(name_key(name)) and len(name) <= MAX_NAME_LENGTH


async def _knock(address: Address) -> None:
    (await Link.open(address, lambda _: None)).close()
