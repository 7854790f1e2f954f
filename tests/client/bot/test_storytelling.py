from itertools import cycle
from random import Random

import pytest

from dixit_client.bot.lore import Clue, languages, lore_in
from dixit_client.bot.storytelling import Idea, rehearse, voters_and_decoys
from dixit_common.bots import CHARACTERS
from tests.client.bot.states import VOTERS, own_card, player, turn, view

HAND = ["snail-race", "ice-piano", "volcano-kitchen", "cello-river", "maze-head", "wolf-knits"]


def texts(clues):
    return [clue.text for clue in clues]


def sayable(words):
    return {text.lower() for text in (*words.phrases(), *texts(words.all_clues()))}


@pytest.mark.parametrize(("language", "character"), [*zip(languages(), cycle(CHARACTERS))])
async def test_bot_tells_in_character_and_in_the_tables_language(
    strategy, deck, language, character
):
    state = view("clue", HAND, language=f"{language}-XX", character=character)
    move = await strategy(turn(state, deck.values()))
    assert move.text.lower() in sayable(lore_in(language).cards[move.cards[0]].of(character))
    assert move.meaning


async def test_every_clue_is_told_before_the_oldest_comes_again(strategy, deck):
    state, told = view("clue", HAND[:1], character="tales"), []
    clues = sayable(lore_in("en").cards[HAND[0]].tales)
    for _ in range(len(clues) + 1):
        told.append((await strategy(turn(state, deck.values(), told=told))).text)
    assert {text.lower() for text in told[:-1]} == clues
    assert told[-1] == told[0]


async def test_seed_decides_the_clue(strategy, deck):
    async def clue(seed):
        return (await strategy(turn(view("clue", HAND), deck.values(), Random(seed)))).text

    assert await clue(1) == await clue(1)
    assert len({await clue(seed) for seed in range(10)}) >= 4


def test_rehearsal_passes_over_clues_that_all_or_none_would_get(judge, deck):
    voters = [player(each, character=each) for each in ("tales", "literal", "sayings")]
    aimed = ["Sisyphus", "Pippi Longstocking", "Mind over matter"]
    clues = ["A girl flies an anchor as a kite", "Anchor, kite, feather", "Soup", "Piano", *aimed]
    ideas = [Idea(deck["anchor-kite"], Clue(text, "")) for text in clues]
    state, rivals = view("clue", ["anchor-kite", *HAND[1:]], others=voters), [*deck.values()][1:25]
    turns = (turn(state, deck.values(), Random(seed)) for seed in range(10))
    assert {rehearse(each, judge, ideas, rivals).clue.text for each in turns} == set(aimed)


def test_clue_for_a_partner_is_one_that_anyone_would_get(judge, deck):
    plain = ["A girl flies an anchor as a kite", "Anchor, kite, feather", "A rusty anchor"]
    ideas = [Idea(deck["anchor-kite"], Clue(text, "")) for text in ("Sisyphus", "Soup", *plain)]
    state, rivals = view("clue", ["anchor-kite"], deck_score=0), [*deck.values()][1:25]
    turns = (turn(state, deck.values(), Random(seed)) for seed in range(10))
    assert {rehearse(each, judge, ideas, rivals).clue.text for each in turns} == set(plain)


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
    voters, decoys = voters_and_decoys(view("clue", team=team, others=others))
    assert (len(voters), decoys) == expected


async def test_described_card_without_lore_gets_a_clue_of_its_themes(strategy, judge):
    hand = [own_card("blank"), own_card("piano", "A pianist and a violinist play a concert")]
    themes, state = judge.themes_of(hand[1]), view("clue", ["blank", "piano"])
    assert themes[0] == "music"
    clues = [clue for theme in themes for clue in lore_in("en").themes[theme].all_clues()]
    move = await strategy(turn(state, hand))
    assert move.cards == ["piano"]
    assert (move.text, move.meaning) in clues
    fresh = next(text for text in texts(clues) if text != move.text)
    told = [text for text in texts(clues) if text != fresh]
    assert (await strategy(turn(state, hand, told=told))).text == fresh


async def test_unknown_hand_gets_a_fresh_stock_clue_and_no_false_meaning(strategy):
    fresh, *others = texts(lore_in("en").stock_clues())
    told = [text for text in others if text != fresh]
    move = await strategy(turn(view("clue", ["one"]), [own_card("one")], told=told))
    assert move == (["one"], fresh, "", None)
