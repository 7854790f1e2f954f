"""Finding a client its place: a new seat, its own, or a chair to watch from. Or asking for one."""

from typing import NamedTuple

from msgspec.structs import replace

from dixit_protocol import requests
from dixit_protocol.limits import DEFAULT_TABLE, MAX_SEATS
from dixit_protocol.messages import Asked
from dixit_protocol.reasons import Why
from dixit_server.tables import roster
from dixit_server.tables.decisions import Send
from dixit_server.tables.registry import Registry
from dixit_server.tables.room import Room
from dixit_server.tables.seating import Seat, checked_name, digest_of


class Place(NamedTuple):
    room: Room
    name: str
    player: str | None = None
    token: str | None = None


class Question(NamedTuple):
    """An `ask_seat` that waits for the host."""

    room: Room
    decision: str


def find_place(registry: Registry, join: requests.Join, address: str | None) -> Place:
    table = _table_name(join.table)
    if join.token is not None and not join.watch:
        room, seat = _seat_opened_by(registry, join.token, table)
        token = room.change(lambda table: roster.claim_seat(table, seat, join, address))
        return Place(room, seat.name, seat.id, token)

    name = checked_name((join.name or "Watcher") if join.watch else join.name)
    table = table or DEFAULT_TABLE
    room = _existing(registry, table) if join.existing else registry.find_or_open(table)
    if join.watch:
        return Place(room, name)
    try:
        seat, token = room.change(lambda table: _seat_newcomer(room, name, join))
    finally:
        registry.close_if_empty(room)
    return Place(room, seat.name, seat.id, token)


def ask_for_seat(
    registry: Registry, ask: requests.AskSeat, send: Send, address: str | None
) -> tuple[Question, Asked]:
    room = _existing(registry, _table_name(ask.table) or DEFAULT_TABLE)
    name, seating = checked_name(ask.name), room.table.seating
    if seat := seating.called(name):
        if not seat.can_be_asked_for(room.players):
            raise Why.SEAT_IN_USE.refusal(name=seat.name)
    elif len(seating.seats) >= MAX_SEATS:
        raise Why.NO_SEAT.refusal(most=MAX_SEATS)
    player, name = (seat.id, seat.name) if seat else (None, name)
    question = Question(room, room.decisions.ask(send, player, name, address))
    if room.has_person and (host := seating.acting_host(room.players)):
        return question, Asked(seating.seat(host).name, console=False)
    return question, Asked(None, console=seat is not None)


def _seat_newcomer(room: Room, name: str, join: requests.Join) -> tuple[Seat, str]:
    table = room.table
    if (seat := table.seating.called(name)) and seat.can_be_asked_for(room.players):
        raise Why.NAME_AWAY.refusal(name=seat.name)
    if table.house.closed and table.seating.seats and not seat:
        raise Why.CLOSED.refusal()
    seat, token = roster.seat_newcomer(table, name, room.random, bot=join.bot)
    seat.no_pictures = join.no_pictures
    if table.house.language is None and table.seating.host == seat.id:
        table.house = replace(table.house, language=join.language)
    return seat, token


def _seat_opened_by(registry: Registry, secret: str, table: str | None) -> tuple[Room, Seat]:
    named, digest = registry.find(table) if table else None, digest_of(secret)
    for room in [named, *registry.rooms.values()]:
        if room and (seat := room.table.seating.opened_by(digest)):
            if table and room is not named:
                raise Why.WRONG_TABLE.refusal(table=room.table.name)
            return room, seat
    raise Why.UNKNOWN_TOKEN.refusal()


def _existing(registry: Registry, table: str) -> Room:
    if room := registry.find(table):
        return room
    raise Why.NO_SUCH_TABLE.refusal(table=table)


def _table_name(typed: str | None) -> str | None:
    return None if typed is None else checked_name(typed, Why.BAD_TABLE_NAME)
