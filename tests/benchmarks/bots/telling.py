"""How often a bot scores as storyteller, against voters with another matcher."""

from collections.abc import Callable
from random import Random

from dixit_client.bot.meaning.matcher import Matcher
from dixit_client.bot.meaning.words import WordVectors
from dixit_client.bot.storytelling import Storyteller
from dixit_protocol.messages import Card
from tests.benchmarks.bots.figures import share, table
from tests.benchmarks.bots.materials import without_lore
from tests.benchmarks.bots.sitter import HAND, Sitter

ROUNDS = 1000

Telling = Callable[[list[Card]], tuple[Card, str]]


def report(voter: Sitter, deck: list[Card], random: Random) -> str:
    matcher = Matcher(WordVectors())

    def as_a_bot(hand: list[Card]) -> tuple[Card, str]:
        return Storyteller(matcher, random).tell(hand, deck)

    def describing(hand: list[Card]) -> tuple[Card, str]:
        return hand[0], hand[0].description

    def unrelated(hand: list[Card]) -> tuple[Card, str]:
        return hand[0], Storyteller(matcher, random).tell_blind()

    with_lore = dict(zip(deck, deck, strict=True))
    described = dict(zip(deck, without_lore(deck), strict=True))
    cases = [
        *(("A bot", as_a_bot, players, with_lore) for players in (3, 4, 5, 6)),
        ("A bot, to voters without lore", as_a_bot, 4, described),
        ("Control: the description", describing, 4, with_lore),
        ("Control: an unrelated clue", unrelated, 4, with_lore),
    ]
    rows = []
    for label, tell, players, seen_as in cases:
        found = [_round(tell, voter, players, seen_as, random) for _ in range(ROUNDS)]
        scored = share(enumerate(0 < each < 1 for each in found))
        everyone, nobody = (f"{found.count(each) / ROUNDS:.0%}" for each in (1, 0))
        rows.append([label, str(players), scored, everyone, nobody, f"{sum(found) / ROUNDS:.0%}"])
    heading = ["Storyteller", "Players", "Scores", "All find it", "None do", "Right votes"]
    return table(heading, rows)


def _round(
    tell: Telling, voter: Sitter, players: int, seen_as: dict[Card, Card], random: Random
) -> float:
    """The share of voters who find the card. `seen_as` is the deck, as they know each card."""
    hand_size, decoys_each = (HAND + 1, 2) if players == 3 else (HAND, 1)
    dealt = random.sample(list(seen_as), players * hand_size)
    own, *hands = (dealt[seat::players] for seat in range(players))
    told, clue = tell(own)
    answer = seen_as[told]
    given = [
        voter.best(clue, [seen_as[card] for card in hand], decoys_each, from_bot=True)
        for hand in hands
    ]
    row = [answer, *(card for decoys in given for card in decoys)]
    votes = [
        voter.vote(clue, [card for card in row if card not in decoys], from_bot=True)
        for decoys in given
    ]
    return votes.count(answer) / len(votes)
