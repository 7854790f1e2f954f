"""What the server may send."""

from typing import Annotated

from msgspec import Struct

from dixit_protocol.fields import doc
from dixit_protocol.state import Result, State

Total = Annotated[int, doc("How many there are in all. Ask again with `offset` for the rest.")]


class Message(Struct, kw_only=True, tag_field="type"):
    pass


class Greeting(Message, tag="greeting"):
    """The first line of every connection."""

    protocols: Annotated[list[int], doc("The versions that the server speaks.")]
    server: Annotated[str, doc("Its name and release.")]
    password: Annotated[bool, doc("Whether it needs a password.")]
    features: Annotated[list[str], doc("What has been added to version 1.")]


class Said(Message, tag="said"):
    """A line of chat."""

    player: Annotated[str | None, doc("Who said it. Null for a watcher.")]
    name: Annotated[str, doc("Their name.")]
    text: Annotated[str, doc("What they said.")]


class Reply(Message, kw_only=True):
    id: Annotated[int | None, doc("The request's `id`, or null.")] = None


class Ok(Reply, tag="ok"):
    """The request was carried out, and saved."""


class Error(Reply, tag="error"):
    """The request was refused and changed nothing. Only a fatal error ever arrives unasked."""

    code: Annotated[str, doc("Stable, for programs.")]
    message: Annotated[str, doc("For people.")]
    fatal: Annotated[bool, doc("The server now closes the connection.")]


class Welcome(Reply, tag="welcome"):
    """You are at the table. A `state` follows."""

    protocol: Annotated[int, doc("The version in use.")]
    player: Annotated[str | None, doc("Your player id. Null for a watcher.")]
    token: Annotated[str | None, doc("Keep it secret: it takes the seat back. Null for a watcher.")]
    table: Annotated[str, doc("The table's name.")]
    addresses: Annotated[list[str], doc("Where others can reach the server, as `HOST:PORT`.")]


class SeatCode(Reply, tag="seat_code"):
    """A code that is short enough to read aloud."""

    code: Annotated[str, doc("Works once, as the `token` of a `join`.")]


class TableInfo(Struct):
    """A table, seen from outside."""

    name: Annotated[str, doc("What to send as `join.table`.")]
    phase: Annotated[str, doc("As in `state`.")]
    preset: Annotated[str, doc("As in `state.rules`.")]
    players: Annotated[int, doc("The number of seats taken.")]


class Tables(Reply, tag="tables"):
    """A page of the server's tables."""

    total: Total
    tables: Annotated[list[TableInfo], doc("Oldest first.")]


class Preset(Struct):
    """A way to play."""

    name: Annotated[str, doc("What to send as `set_rules.preset`.")]
    players: Annotated[list[int], doc("The numbers of players that it can start with.")]
    summary: Annotated[str, doc("One line, for people.")]
    how_to_play: Annotated[list[str], doc("Its rules in a few paragraphs, for people.")]


class Presets(Reply, tag="presets"):
    """The ways to play."""

    presets: Annotated[list[Preset], doc("Suggest the first that fits the table.")]


class Card(Struct, frozen=True, gc=False):
    """A card of the deck."""

    card: Annotated[str, doc("Its id, matching `[a-z0-9-]{1,40}`. Never show it to players.")]
    sha256: Annotated[str, doc("Of the picture's file, in hex. Cache by this.")]
    media_type: Annotated[str, doc("`image/jpeg`, `image/png`, `image/webp` or `image/gif`.")]
    size: Annotated[int, doc("Of the file, in bytes.")]
    description: Annotated[str, doc("What the picture shows. May be empty.")]


class Deck(Reply, tag="deck"):
    """A page of the deck. It says nothing about who holds what."""

    total: Total
    cards: Annotated[list[Card], doc("In a fixed order.")]


class Image(Reply, tag="image"):
    """A piece of a picture's file."""

    card: Annotated[str, doc("The card's id.")]
    offset: Annotated[int, doc("Where the piece starts, in bytes of the file.")]
    size: Annotated[int, doc("Of the whole file, in bytes.")]
    data: Annotated[bytes, doc("At most 32 KiB of base64.")]


class History(Reply, tag="history"):
    """A page of this game's scored rounds."""

    total: Total
    rounds: Annotated[list[Result], doc("Oldest first.")]


class ChatLog(Reply, tag="chat_log"):
    """The latest chat. It doesn't outlast the server."""

    lines: Annotated[list[Said], doc("Oldest first.")]


AnyMessage = (
    Greeting | State | Said
    | Ok | Error | Welcome | SeatCode | Tables | Presets | Deck | Image | History | ChatLog
)  # fmt: skip
