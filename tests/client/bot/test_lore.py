"""Each language's file of the bots' words. Check one with `-k "[es]"`."""

import pytest
from wcwidth import wcswidth

from dixit_client.bot.lore import ENGLISH, languages, lore_in, nearest_language

WIDEST_CLUE, WIDEST_MEANING = 50, 80  # In a terminal's columns.


@pytest.fixture(params=languages())
def lore(request):
    return lore_in(request.param)


def test_lore_has_every_card_and_theme(lore, deck):
    assert set(lore.cards) == set(deck)
    assert set(lore.themes) == set(lore_in(ENGLISH).themes)


def test_each_card_has_twenty_associations(lore):
    assert [card for card, entry in lore.cards.items() if len(set(entry.phrases())) < 20] == []


def test_each_card_has_six_clues_and_each_theme_three(lore):
    for entries, fewest in ((lore.cards, 6), (lore.themes, 3)):
        told = {name: {clue.text for clue in entry.all_clues()} for name, entry in entries.items()}
        assert [name for name, clues in told.items() if len(clues) < fewest] == []


def test_clues_and_meanings_are_short_lines(lore):
    for entry in (*lore.cards.values(), *lore.themes.values()):
        for clue in entry.all_clues():
            assert 0 < wcswidth(clue.text) <= WIDEST_CLUE, clue
            assert 0 < wcswidth(clue.meaning) <= WIDEST_MEANING, clue
            assert clue.text == " ".join(clue.text.split()), clue  # As the server passes it on.


@pytest.mark.parametrize("tag", ["en-GB", "EN", "tlh", "", "../lore/en"])
def test_language_without_lore_is_english(tag):
    assert nearest_language(tag) == ENGLISH
