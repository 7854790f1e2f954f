"""One bot at its table: it follows the states, and runs one plan at a time."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from dixit_client import Card, Client, Code, ConnectionFailed, Event, Online, Refusal
from dixit_client.bot.brain import Brain
from dixit_client.bot.timing import Plan, has_people, is_between_games, pause_before, plan_in

RETRY_SECONDS = 2.0
GUESSING = (
    "We bots can't see or hear you, and we only know a picture by its description. "
    "With no description, or a clue without a caption, we can only guess."
)


@dataclass
class Shared:
    """What the bots of one process have in common. Nobody's hand is part of it."""

    delay: float
    guest: bool
    may_start: bool
    brain: Brain = field(default_factory=Brain)
    admitted: bool = False  # To guessing.


class Bot:
    def __init__(self, client: Client, shared: Shared) -> None:
        self._client, self._shared = client, shared
        self._random = Random()
        self._deck: dict[str, Card] | None = None
        self._deck_version = ""
        client.subscribe(self._notice)

    async def play(self) -> None:
        """Return when a guest has no person left to play with. Raise what else ends the stay."""
        plan: Plan | None = None
        running: asyncio.Task[None] | None = None
        try:
            async for state in self._client.states():
                if self._shared.guest and not has_people(state):
                    return
                if not is_between_games(state):
                    self._shared.may_start = False
                if (wanted := plan_in(state, may_start=self._shared.may_start)) != plan:
                    if running:
                        running.cancel()
                    plan = wanted
                    running = asyncio.create_task(self._run(plan)) if plan else None
        finally:
            if running:
                running.cancel()

    async def _run(self, plan: Plan) -> None:
        seconds_left = self._client.state.seconds_left
        await asyncio.sleep(pause_before(plan, self._shared.delay, seconds_left, self._random))
        while True:
            try:
                return await (self._client.start() if plan.action == "start" else self._move())
            except (Refusal, ConnectionFailed):
                # After a lost race the next state cancels us. After a failed save, none comes.
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as fault:
                return self._client.close(fault)

    async def _move(self) -> None:
        if not self._deck or self._deck_version != self._client.state.deck:
            version = self._client.state.deck
            self._deck, self._deck_version = await self._client.deck(), version
        deck = self._deck
        state = self._client.state
        if state.prompt is None:  # While we rejoin, `state` runs ahead of `states()`.
            raise Refusal(Code.NOT_YOUR_MOVE, "Nothing is asked of this bot now.")
        move = await self._shared.brain.choose(state, deck)
        if move.guessed and not self._shared.admitted:
            self._shared.admitted = True
            await asyncio.shield(self._admit())  # The table may move on meanwhile.
        await self._client.play(state, move.cards, move.text)

    async def _admit(self) -> None:
        """Bots that a host adds one by one are separate processes, so look in the chat first."""
        with suppress(Refusal, ConnectionFailed):
            if all(line.text != GUESSING for line in await self._client.chat_log()):
                await self._client.say(GUESSING)

    def _notice(self, event: Event) -> None:
        if isinstance(event, Online):
            self._deck = None  # A restarted server may have another.
