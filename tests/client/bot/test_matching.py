"""Reading clues with the built-in word vectors."""

import numpy as np
import pytest

from dixit_client.bot.lore import lore_of
from dixit_client.bot.meaning.vectors import unit, words_in
from dixit_client.bot.meaning.words import pack, unpack
from tests.benchmarks.bots.materials import riddles_in
from tests.client.bot.states import own_card

PHOTOS = [
    own_card("dog", "A puppy asleep in its basket"),
    own_card("sea", "Waves breaking under a sailing boat"),
    own_card("cake", "A chocolate cake with candles"),
    own_card("snow", "Skiers on a frozen mountain"),
]


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("Woof, said the hound", "dog"),
        ("OCEAN VOYAGE!", "sea"),
        ("Happy birthday", "cake"),
        ("Winter is coming", "snow"),
        ("🐕", "dog"),
        ("désserts", "cake"),
    ],
)
def test_clue_matches_a_description_with_no_word_in_common(matcher, clue, card):
    assert PHOTOS[matcher.fits([clue], PHOTOS).argmax()].card == card


@pytest.mark.parametrize("clue", ["", "?!", "zxqjv", "月亮", "x" * 200])
def test_unreadable_clue_favours_no_card(matcher, clue):
    assert not matcher.fits([clue], PHOTOS).any()


def test_undescribed_card_ranks_between_a_good_fit_and_a_bad_one(matcher):
    dog, unknown, cake = matcher.fits(["puppy"], [PHOTOS[0], own_card("x"), PHOTOS[2]])[0]
    assert dog > unknown > cake


def test_development_clues_rank_their_own_cards_high(matcher, deck):
    cards = list(deck.values())
    clues, answers = zip(*riddles_in("development", cards), strict=True)
    fits = matcher.fits(clues, cards)
    rivals_ahead = (fits >= fits[range(len(clues)), answers][:, None]).sum(axis=1) - 1
    assert (rivals_ahead < 5).mean() > 0.7  # Chance is 0.06.


def test_bot_does_not_know_another_bots_clue_by_heart(matcher, deck):
    clues, card = lore_of("anchor-kite").clues, [deck["anchor-kite"]]
    assert matcher.fits(clues, card, recited=True).mean() < matcher.fits(clues, card).mean() - 1


@pytest.mark.parametrize(
    ("unknown", "known"),
    [("lanterned", "lantern"), ("moonning", "moon"), ("dragonpudding", "dragon pudding")],
)
def test_unknown_word_is_read_by_its_parts(words, unknown, known):
    guess, truth = words.encode([unknown, known])
    assert guess @ truth == pytest.approx(1, abs=1e-4)


def test_contractions_leave_no_stray_words():
    assert words_in("Don’t touch Grandma's cat, she'll bite") == [
        "touch", "grandma", "cat", "she", "bite",
    ]  # fmt: skip


def test_packing_keeps_a_vectors_direction():
    vectors = unit(np.random.default_rng(1).normal(size=(50, 192)).astype(np.float32))
    assert (unit(unpack(pack(vectors))) * vectors).sum(axis=1).min() > 0.97
