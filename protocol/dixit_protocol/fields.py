"""Field types that messages share. A field's `doc` is its line in the schema and the manual."""

from typing import Annotated

from msgspec import Meta

from dixit_protocol.limits import MAX_INTEGER


def doc(description: str) -> Meta:
    return Meta(description=description)


Count = Annotated[int, Meta(ge=0, le=MAX_INTEGER)]
RequestId = Annotated[int, Meta(ge=-MAX_INTEGER, le=MAX_INTEGER)]
