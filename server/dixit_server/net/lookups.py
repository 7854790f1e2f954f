"""The requests that only read."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from dixit_protocol import messages, requests
from dixit_protocol.framing import encode
from dixit_protocol.limits import MAX_SERVER_LINE_BYTES
from dixit_protocol.reasons import Why
from dixit_server.tables import summaries
from dixit_server.tables.registry import Registry
from dixit_server.tables.room import Room

Item = TypeVar("Item", bound=Struct)


def list_tables(registry: Registry, request: requests.GetTables) -> messages.Tables:
    rooms = list(registry.rooms.values())
    if request.table is not None:
        rooms = [room] if (room := registry.find(request.table)) else []
    return messages.Tables(len(rooms), page(map(registry.describe, rooms[request.offset :])))


def look_up(room: Room, request: requests.Request) -> messages.Reply | None:
    """None for a request of another kind."""
    store = room.store
    match request:
        case requests.GetPresets():
            return summaries.presets()
        case requests.GetHistory():
            rounds = map(store.result, range(request.offset, len(store.history)))
            return messages.History(len(store.history), page(rounds))
        case requests.GetChat():
            return messages.ChatLog(list(room.chat))
        case requests.GetOutcome():
            if not (last := store.archive).game:
                raise Why.NO_GAME_YET.refusal()
            decks = last.house.decks or room.cards.decks
            rules = summaries.rules_of(last.house, decks, len(last.standings))
            return messages.Outcome(last.game, rules, last.standings, last.awards)
    return None


def page(items: Iterable[Item]) -> list[Item]:
    """As many items as fit in one line, with room for the fields around them."""
    page, room = [], MAX_SERVER_LINE_BYTES - 1024
    for item in items:
        room -= len(encode(item))
        if room < 0:
            break
        page.append(item)
    return page
