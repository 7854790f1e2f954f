"""How often a bot scores as storyteller, against other bots."""

from typing import NamedTuple

from dixit_protocol.messages import Card
from tests.benchmarks.bots.figures import share, table
from tests.benchmarks.bots.player import HAND, Player


class Case(NamedTuple):
    label: str
    teller: Player
    voter: Player
    players: int
    deck: list[Card]
    voters_deck: list[Card]  # The same cards, as the voters know them.
    language: str = "en"


async def report(cases: list[Case], rounds: int) -> str:
    rows = []
    for case in cases:
        found = [await share_who_find(case) for _ in range(rounds)]
        scored = share(enumerate(0 < each < 1 for each in found))
        everyone, nobody = (f"{found.count(each) / rounds:.0%}" for each in (1, 0))
        rows.append([case.label, str(case.players), scored, everyone, nobody])
    return table(["Storyteller and voters", "Players", "Scores", "All find it", "None do"], rows)


async def share_who_find(case: Case) -> float:
    voter, players = case.voter, case.players
    seen_as = dict(zip(case.deck, case.voters_deck, strict=True))
    hand_size, decoys_each = (HAND + 1, 2) if players == 3 else (HAND, 1)
    dealt = voter.random.sample(case.deck, players * hand_size)
    own, *hands = (dealt[seat::players] for seat in range(players))
    told, clue = await case.teller.tell(own, case.deck, players, case.language)
    given = [
        await voter.decoys(clue, [seen_as[card] for card in hand], decoys_each, from_bot=True)
        for hand in hands
    ]
    row = [seen_as[told], *(card for decoys in given for card in decoys)]
    votes = [
        await voter.vote(clue, [card for card in row if card not in decoys], from_bot=True)
        for decoys in given
    ]
    return votes.count(seen_as[told]) / len(votes)
