"""The decoys, votes and traps of the standard strategy."""

from random import Random

import numpy as np
import pytest

from dixit_client.bot import Doubt
from dixit_client.bot.lore import lore_in
from dixit_client.bot.standard import SHARP_WHIM, pick_votes
from dixit_common.bots import CHARACTERS
from tests.benchmarks.bots.materials import clues_in
from tests.client.bot.states import own_card, turn, view

HAND = ["snail-race", "ice-piano", "volcano-kitchen", "cello-river", "maze-head", "wolf-knits"]
MUSICAL = {"ice-piano", "cello-river"}


@pytest.fixture
def choose(strategy, deck):
    random = Random(1)
    return lambda state: strategy(turn(state, deck.values(), random))


@pytest.mark.parametrize(
    ("clue", "decoy"),
    [("What's for supper?", "volcano-kitchen"), ("Hurry up", "snail-race"), ("Lana", "wolf-knits")],
)
async def test_decoy_fits_the_clue_whatever_the_tables_language(choose, clue, decoy):
    move = await choose(view("decoy", HAND, clue=clue, language="zh"))
    assert (move.cards, move.doubt) == ([decoy], None)


async def test_both_decoys_fit_at_a_table_of_three(choose):
    move = await choose(view("decoy", HAND, clue="Piano and cello", fewest=2, most=2))
    assert set(move.cards) == MUSICAL


async def test_trap_is_the_likeliest_card_that_the_bot_did_not_vote_for(choose):
    for voted in MUSICAL:
        move = await choose(view("trap", HAND, clue="Piano and cello", voted=[voted]))
        assert {voted, *move.cards} == MUSICAL


@pytest.mark.parametrize("action", ["decoy", "vote"])
@pytest.mark.parametrize("character", CHARACTERS)
async def test_partner_follows_a_clue_in_any_character_at_any_level(choose, action, character):
    state = view(action, HAND, clue="The Minotaur", character=character, level="easy", deck_score=0)
    assert {(await choose(state)).cards[0] for _ in range(10)} == {"maze-head"}


async def test_party_clue_takes_no_card(choose):
    move = await choose(view("clue", fewest=0, most=0))
    assert move.cards == []
    assert move.text in dict(lore_in("en").stock_clues())


async def test_easy_bot_misses_what_a_sharp_one_finds(choose):
    clues = clues_in("tuning", "builtin", "en")["oblique"]
    rounds = [(card, clue, who) for card in HAND for clue in clues[card] for who in CHARACTERS]

    async def finds(level, card, clue, who):
        state = view("vote", HAND, clue=clue, level=level, character=who)
        return (await choose(state)).cards == [card]

    found = [each for each in rounds if await finds("sharp", *each)]
    again = {
        level: np.mean([await finds(level, *each) for each in found]) for level in ("sharp", "easy")
    }
    assert 0.5 < again["easy"] < 0.9 < again["sharp"]


@pytest.mark.parametrize(
    ("character", "clue", "card"),
    [("tales", "Sisyphus", "anchor-kite"), ("sayings", "Hook, line and sinker", "angler-bench")],
)
async def test_clue_can_be_aimed_at_a_character(judge, deck, character, clue, card):
    fits = dict(zip(CHARACTERS, judge.fits([clue], [deck[card]]).flat, strict=True))
    assert fits[character] > 5
    assert sorted(fits.values())[:2] == [0, 0]


def test_one_of_two_listeners_gets_what_both_have_words_for(judge, deck):
    def gets(*listeners):
        fits = judge.fits(["Burden"], [deck["anchor-kite"]], listeners)
        return [each for each in listeners if fits[CHARACTERS.index(each)] > 0]

    assert (gets("sayings"), gets("mood", "sayings")) == (["sayings"], ["mood"])


@pytest.mark.parametrize("character", CHARACTERS)
async def test_literal_clue_is_clear_to_every_character(choose, character):
    move = await choose(view("vote", HAND, clue="A wolf is knitting", character=character))
    assert move.cards == ["wolf-knits"]


@pytest.mark.parametrize("clue", ["Jirafa", "Hippopotame", "Ampulheta"])
def test_name_of_what_is_shown_is_clear_to_all_though_it_has_no_vector(judge, deck, clue):
    fits = judge.fits([clue], [*deck.values()])[:, 0]
    assert len(set(fits.argmax(axis=1))) == 1
    assert fits.max(axis=1).min() > 10


@pytest.mark.parametrize(("fits", "votes"), [([9, 0, 8.8], {0, 2}), ([9, 0, 2], {0})])
def test_second_vote_is_cast_only_in_doubt(fits, votes):
    assert set(pick_votes(np.array(fits, np.float32), 2, SHARP_WHIM, Random(1))) == votes


@pytest.mark.parametrize(
    ("clue", "doubt"), [("", Doubt.PERFORMED_CLUE), ("Луна", Doubt.UNREADABLE_CLUE)]
)
async def test_clue_that_it_cannot_read_is_a_fair_guess(choose, clue, doubt):
    moves = [await choose(view("decoy", HAND, clue=clue)) for _ in range(60)]
    assert {move.doubt for move in moves} == {doubt}
    assert {move.cards[0] for move in moves} == set(HAND)


@pytest.mark.parametrize("action", ["decoy", "vote"])
@pytest.mark.parametrize("known", [[], [own_card("photo")], [own_card("photo", "Собака")]])
async def test_card_without_a_readable_description_is_a_guess(strategy, action, known):
    move = await strategy(turn(view(action, ["photo"], clue="Home"), known))
    assert (move.cards, move.doubt) == (["photo"], Doubt.UNSEEN_CARD)
