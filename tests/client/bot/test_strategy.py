"""The moves that a bot picks."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from dixit_client.bot.lore import stock_clues
from dixit_client.bot.strategy import Strategy
from dixit_client.bot.voting import chance_of_a_split, pick_votes
from tests.client.bot.states import own_card, view

HAND = ["snail-race", "ice-piano", "volcano-kitchen", "cello-river", "maze-head", "wolf-knits"]
MUSICAL = {"ice-piano", "cello-river"}


@pytest.fixture
def strategy(words):
    return Strategy(words, Random(1))


@pytest.mark.parametrize(
    ("clue", "decoy"),
    [("What's for supper?", "volcano-kitchen"), ("Hurry up", "snail-race"), ("Wool", "wolf-knits")],
)
def test_decoy_fits_the_clue(strategy, deck, clue, decoy):
    move = strategy.choose(view("decoy", HAND, clue=clue), deck)
    assert (move.cards, move.guessed) == ([decoy], False)


def test_both_decoys_fit_at_a_table_of_three(strategy, deck):
    move = strategy.choose(view("decoy", HAND, clue="Symphony", fewest=2, most=2), deck)
    assert set(move.cards) == MUSICAL


def test_trap_is_the_likeliest_card_that_the_bot_did_not_vote_for(strategy, deck):
    for voted in MUSICAL:
        move = strategy.choose(view("trap", HAND, clue="Symphony", voted=[voted]), deck)
        assert {voted, *move.cards} == MUSICAL


def test_party_clue_takes_no_card(strategy, deck):
    move = strategy.choose(view("clue", fewest=0, most=0), deck)
    assert move.cards == []
    assert move.text in stock_clues()


def test_votes_split_on_a_close_call_and_never_go_to_a_hopeless_card():
    random, fits = Random(1), np.array([5, 4.7, -5], np.float32)
    votes = Counter(pick_votes(fits, 1, random)[0] for _ in range(200))
    assert votes[0] > votes[1] > 30
    assert votes[2] == 0


@pytest.mark.parametrize(("fits", "votes"), [([9, 0, 8.8], {0, 2}), ([9, 0, 2], {0})])
def test_second_vote_is_cast_only_in_doubt(fits, votes):
    assert set(pick_votes(np.array(fits, np.float32), 2, Random(1))) == votes


def test_storyteller_foresees_how_often_votes_split():
    random, leads = Random(1), np.array([0.5, -1, -2], np.float32)

    def finders():
        rows = (np.array([0, *np.delete(leads, voter)], np.float32) for voter in range(3))
        return sum(pick_votes(row, 1, random) == [0] for row in rows)

    splits = sum(0 < finders() < 3 for _ in range(1000))
    assert splits / 1000 == pytest.approx(chance_of_a_split(leads), abs=0.05)


def test_mime_is_a_fair_guess(strategy, deck):
    moves = [strategy.choose(view("decoy", HAND, clue=""), deck) for _ in range(60)]
    assert all(move.guessed for move in moves)
    assert {move.cards[0] for move in moves} == set(HAND)


@pytest.mark.parametrize("action", ["clue", "decoy", "vote"])
@pytest.mark.parametrize("known", [{}, {"photo": own_card("photo")}])
def test_card_without_a_description_is_a_guess(strategy, action, known):
    move = strategy.choose(view(action, ["photo"], clue="Home"), known)
    assert (move.cards, move.guessed) == (["photo"], True)


def test_bot_reads_with_the_encoder_that_it_learns(strategy):
    def by_initial(texts):
        return np.eye(128, dtype=np.float32)[[ord(text[0]) % 128 for text in texts]]

    cards = {"dog": own_card("dog", "dog"), "piano": own_card("piano", "piano")}
    state = view("decoy", cards, clue="puppy")
    assert strategy.choose(state, cards).cards == ["dog"]
    strategy.learn(SimpleNamespace(encode=by_initial, scale=1.0))
    assert strategy.choose(state, cards).cards == ["piano"]
