"""The requests that everyone at a table hears of: chat, and a new name."""

from dixit_protocol.limits import MAX_CHAT_LENGTH
from dixit_protocol.reasons import Why
from dixit_protocol.text import clean
from dixit_server.tables import roster
from dixit_server.tables.room import Room


def checked_chat(room: Room, player: str | None, name: str, typed: str) -> str:
    if len(typed) > MAX_CHAT_LENGTH:
        raise Why.CHAT_TOO_LONG.refusal(most=MAX_CHAT_LENGTH)
    if not (text := clean(typed)):
        raise Why.EMPTY_CHAT.refusal()
    if player is None:
        if room.table.house.closed:  # Or whoever was removed would be back at once, as a watcher.
            raise Why.CLOSED.refusal()
        if seat := room.table.seating.called(name):
            raise Why.NAME_TAKEN.refusal(name=seat.name)
    return text


def rename(room: Room, player: str | None, name: str) -> None:
    if player:
        room.table.seating.seat(player).require_owner()
        room.change(lambda table: roster.rename(table, player, name))
