"""What to play, from one seat's view of the table. There is no network or clock here."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from dixit_client.bot.meaning.matcher import Matcher
from dixit_client.bot.meaning.vectors import Encoder
from dixit_client.bot.storytelling import Storyteller
from dixit_client.bot.voting import pick_votes, ranked
from dixit_protocol.messages import Card
from dixit_protocol.state import State


class Move(NamedTuple):
    cards: list[str]
    text: str = ""
    guessed: bool = False  # There was no clue to read, or a card without a description.


class Strategy:
    def __init__(self, words: Encoder, random: Random) -> None:
        self._random = random
        self._matcher = Matcher(words)
        # It keeps the quick matcher, since it weighs a hundred clues against most of the deck.
        self._storyteller = Storyteller(self._matcher, random)

    def learn(self, sentences: Encoder) -> None:
        """Read clues with this encoder from now on. Safe to call from another thread."""
        self._matcher = Matcher(sentences)

    def choose(self, state: State, deck: Mapping[str, Card]) -> Move:
        """The answer to `state.prompt`."""
        assert state.prompt
        prompt = state.prompt
        cards = [deck.get(card) or Card(card, "", "", 0, "") for card in prompt.cards]
        unseen = not all(card.description for card in cards)
        if prompt.action == "clue":
            if prompt.max == 0:
                return Move([], self._storyteller.tell_blind())
            card, clue = self._storyteller.tell(cards, list(deck.values()))
            return Move([card.card], clue, unseen)

        clue = state.clue.text if state.clue else ""
        teller = state.player(state.storyteller)
        fits = self._matcher.fits([clue], cards, recited=bool(teller and teller.bot))[0]
        if prompt.action == "vote":
            places = pick_votes(fits, prompt.max, self._random)
        else:
            places = ranked(fits, self._random)
            if prompt.action == "trap":  # The likeliest card, short of trapping our own vote.
                places.sort(key=lambda place: prompt.cards[place] in state.voted)
            places = places[: prompt.min]
        return Move([prompt.cards[place] for place in places], guessed=unseen or not clue)
