"""Thinking, kept off the event loop. Nothing heavy is imported until the bots are seated."""

import asyncio
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from dixit_client import Card, State
from dixit_client.bot.console import warn

if TYPE_CHECKING:
    from dixit_client.bot.strategy import Move, Strategy


class Brain:
    """Starts with the built-in word vectors, and moves to the sentence encoder if it arrives."""

    def __init__(self) -> None:
        self._thinker = ThreadPoolExecutor(1)  # One, so that the caches need no locks.
        self._strategy = self._thinker.submit(_first_strategy)
        threading.Thread(target=self._upgrade, daemon=True).start()

    async def choose(self, state: State, deck: Mapping[str, Card]) -> "Move":
        thought = self._thinker.submit(lambda: self._strategy.result().choose(state, deck))
        return await asyncio.wrap_future(thought)

    def _upgrade(self) -> None:
        if self._strategy.exception():
            return  # The first move reports it.
        from dixit_client.bot.meaning import sentences

        if sentences.is_installed():
            try:
                self._strategy.result().learn(sentences.load())
            except sentences.Unavailable as why:
                warn(f"{why}, so the bots use their built-in word vectors.")


def _first_strategy() -> "Strategy":
    from random import Random

    from dixit_client.bot.meaning.words import WordVectors
    from dixit_client.bot.strategy import Strategy

    return Strategy(WordVectors(), Random())
