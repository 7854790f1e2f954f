"""Field types that messages share. A field's `doc` is its line in the schema and the manual."""

from typing import Annotated, Any

from msgspec import Meta

from dixit_protocol.limits import MAX_INTEGER


def doc(description: str) -> Meta:
    return Meta(description=description)


def bounds(**keywords: Any) -> Meta:
    """Stated in the schema and left to the server to check, so that it can name the cause."""
    return Meta(extra_json_schema=keywords)


Arg = int | str | list[int | str]
Args = dict[str, Arg]
Count = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]
RequestId = Annotated[int, Meta(ge=-MAX_INTEGER, le=MAX_INTEGER)]
