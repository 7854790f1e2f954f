"""Making sense of replies: their kind, their refusals and their pages."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from dixit_client.sdk.errors import Cause, Garbled
from dixit_protocol.errors import Refusal
from dixit_protocol.messages import Error, Reply

MOST_PAGES = 1000  # Of one list: 60 MB, or at least 10,000 cards.

Answer = TypeVar("Answer", bound=Reply)
Item = TypeVar("Item")


def expect(reply: Reply, answer: type[Answer]) -> Answer:
    if not isinstance(reply, answer):
        raise Garbled.because(Cause.WRONG_REPLY)
    return reply


def refusal_of(error: Error) -> Refusal:
    return Refusal(
        error.code, error.message, fatal=error.fatal, reason=error.reason, details=error.args
    )


async def all_pages(fetch: Callable[[int], Awaitable[tuple[list[Item], int]]]) -> list[Item]:
    """`fetch` takes an offset, and gives that page and the total."""
    items: list[Item] = []
    for _ in range(MOST_PAGES):
        page, total = await fetch(len(items))
        items += page
        if not page or len(items) >= total:
            return items
    raise Garbled.because(Cause.ENDLESS_LIST)
