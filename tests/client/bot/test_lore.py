"""The texts that bots think and speak with."""

from dixit_client.bot.lore import Lore, lore_of, stock_clues
from dixit_client.bot.meaning.vectors import words_in


def test_every_builtin_card_has_lore(deck):
    assert len(deck) == 84
    for card in deck:
        assert len(set(lore_of(card).associations)) >= 40, card
        assert len(set(lore_of(card).clues)) >= 12, card


def test_card_id_is_never_a_path():
    assert lore_of("../lore/anchor-kite") == Lore()


def test_every_clue_is_short(deck):
    clues = [*stock_clues(), *(clue for card in deck for clue in lore_of(card).clues)]
    assert [clue for clue in clues if not 1 <= len(clue.split()) <= 7] == []


def test_no_clue_is_a_description(deck):
    """A clue may play on one thing in the picture, but doesn't name its subject or quote it."""
    for card in deck.values():
        subject = set(card.card.split("-")) - {"a", "in", "of", "the"}
        described = " ".join(words_in(card.description))
        for clue in lore_of(card.card).clues:
            said = words_in(clue)
            assert not subject <= set(said), clue
            assert len(said) < 4 or " ".join(said) not in described, clue
