"""Driving SDK clients through a game, and listening to them."""

import asyncio

from dixit_client import requests


class Events:
    """All that a client announces from now on."""

    def __init__(self, client):
        self.all, self._unread = [], asyncio.Queue()
        client.subscribe(self.all.append)
        client.subscribe(self._unread.put_nowait)

    async def next(self, kind):
        while not isinstance(event := await self._unread.get(), kind):
            pass
        return event

    def of(self, kind):
        return [event for event in self.all if isinstance(event, kind)]


async def sync(client):
    """The table's state, with everything that the server has done so far."""
    await client.request(requests.Ping())
    return client.state


async def until(client, condition):
    async for state in client.states():
        if condition(state):
            return state
    raise AssertionError("The client closed first.")


def choice(state):
    return state.prompt.cards[: state.prompt.min]


async def answer(client):
    state = await sync(client)
    await client.play(state, choice(state), "a clue")


async def advance(clients, condition):
    """Make one move after another until the first client's state meets the condition.

    The first client moves only when the table waits for nobody else.
    """
    while not condition(await sync(clients[0])):
        waiting = {player.id for player in clients[0].state.players if player.waiting}
        await answer(next(client for client in clients[::-1] if client.state.you in waiting))
    return clients[0].state
