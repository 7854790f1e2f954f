from random import Random

import pytest

from dixit_client.bot import Doubt
from dixit_client.bot.lore import languages, lore_in
from dixit_client.bot.storytelling import voters_and_decoys
from tests.benchmarks.bots import telling
from tests.benchmarks.bots.player import Player
from tests.client.bot.states import own_card, player, turn, view

HAND = ["snail-race", "ice-piano", "volcano-kitchen", "cello-river", "maze-head", "wolf-knits"]
VOTERS = [player(name) for name in "abc"]


def texts(clues):
    return [clue.text for clue in clues]


@pytest.mark.parametrize("language", languages())
async def test_clue_and_meaning_are_the_cards_in_the_tables_language(strategy, deck, language):
    state = view("clue", HAND, others=VOTERS, language=f"{language}-XX")
    move = await strategy(turn(state, deck.values()))
    assert (move.text, move.meaning) in lore_in(language).cards[move.cards[0]].all_clues()


async def test_every_clue_is_told_before_the_oldest_comes_again(strategy, deck):
    state, told = view("clue", HAND[:1], others=VOTERS), []
    clues = texts(lore_in("en").cards[HAND[0]].all_clues())
    for _ in range(len(clues) + 1):
        told.append((await strategy(turn(state, deck.values(), told=told))).text)
    assert sorted(told[:-1]) == sorted(clues)
    assert told[-1] == told[0]


async def test_seed_decides_the_clue(strategy, deck):
    async def clue(seed):
        return (await strategy(turn(view("clue", HAND), deck.values(), Random(seed)))).text

    assert await clue(1) == await clue(1)
    assert len({await clue(seed) for seed in range(10)}) >= 4


async def test_rehearsal_scores_more_often_than_any_clue_would(strategy, deck):
    cards, sharp = list(deck.values())[:28], Player(strategy, Random(1))

    async def scores(teller):
        case = telling.Case("", teller, sharp, 4, cards, cards)
        return sum([0 < await telling.share_who_find(case) < 1 for _ in range(60)])

    assert await scores(sharp) > await scores(Player(strategy, Random(1), "easy")) + 5


@pytest.mark.parametrize(
    ("team", "others", "expected"),
    [
        (None, VOTERS[:2], (2, 2)),
        (None, [*VOTERS[:2], player("late", playing=False)], (2, 2)),
        (None, VOTERS, (3, 1)),
        (1, [player(str(number), team=1 + number % 3) for number in range(5)], (2, 1)),
    ],
)
def test_rehearsal_counts_the_real_voters(team, others, expected):
    assert voters_and_decoys(view("clue", team=team, others=others)) == expected


async def test_described_card_without_lore_gets_a_clue_of_its_theme(strategy):
    hand = [own_card("blank"), own_card("piano", "A pianist and a violinist play a concert")]
    state, music = view("clue", ["blank", "piano"]), lore_in("en").themes["music"].all_clues()
    move = await strategy(turn(state, hand))
    assert move.cards == ["piano"]
    assert (move.text, move.meaning) in music
    assert (await strategy(turn(state, hand, told=texts(music)))).text not in texts(music)


async def test_unknown_hand_gets_a_fresh_stock_clue_and_no_false_meaning(strategy):
    fresh, *told = texts(lore_in("en").stock_clues())
    move = await strategy(turn(view("clue", ["one"]), [own_card("one")], told=told))
    assert move == (["one"], fresh, "", Doubt.UNSEEN_CARD)
