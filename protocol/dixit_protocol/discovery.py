"""Finding servers: a client sends one UDP datagram, and each server that hears it answers."""

from typing import Annotated

from msgspec import Struct

from dixit_protocol.fields import doc
from dixit_protocol.messages import TableInfo


class Discover(Struct, tag_field="type", tag="discover"):
    """Is anyone there?"""


class Here(Struct, tag_field="type", tag="here"):
    """A server's answer."""

    protocols: Annotated[list[int], doc("As in `greeting`.")]
    name: Annotated[str, doc("The machine's name.")]
    instance: Annotated[str, doc("The same in every answer of one running server.")]
    host: Annotated[str | None, doc("Where to connect. If null, where this answer came from.")]
    port: Annotated[int, doc("The TCP port.")]
    password: Annotated[bool, doc("Whether it needs a password. If so, `tables` is empty.")]
    tables: Annotated[list[TableInfo], doc("As many as fit in the datagram.")]
    server_id: Annotated[str, doc("As in `greeting`.")] = ""
