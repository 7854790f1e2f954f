from random import Random

from dixit_client.bot.lore import lore_of, stock_clues
from dixit_client.bot.storytelling import Storyteller
from tests.client.bot.states import own_card


def test_clue_belongs_to_a_card_in_hand_and_is_not_told_twice(matcher, deck):
    cards = list(deck.values())
    teller = Storyteller(matcher, Random(1))
    told = [teller.tell(cards[:2], cards) for _ in range(25)]
    assert all(card in cards[:2] and clue in lore_of(card.card).clues for card, clue in told)
    assert len({clue for _, clue in told}) == 25


def test_same_hand_gets_other_clues_in_other_games(matcher, deck):
    cards = list(deck.values())
    clues = {Storyteller(matcher, Random(game)).tell(cards[:6], cards)[1] for game in range(20)}
    assert len(clues) >= 7  # Twenty draws from a shortlist of twelve give about ten.


def test_clues_are_neither_obvious_nor_hopeless(matcher, deck):
    cards, random = list(deck.values()), Random(1)

    def share_middling(ideas):
        fits = matcher.fits([clue for _, clue in ideas], cards, recited=True)
        own = fits[range(len(ideas)), [cards.index(card) for card, _ in ideas]]
        rivals_ahead = (fits > own[:, None]).sum(axis=1)
        return ((rivals_ahead > 0) & (rivals_ahead <= 20)).mean()

    told = [Storyteller(matcher, random).tell(random.sample(cards, 6), cards) for _ in range(30)]
    at_random = [(card, random.choice(lore_of(card.card).clues)) for card in cards]
    assert share_middling(told) > share_middling(at_random) + 0.3


def test_described_card_without_lore_gets_a_stock_clue_that_suits_it(matcher):
    hand = [own_card("blank"), own_card("piano", "A pianist and a violinist play a concert")]
    card, clue = Storyteller(matcher, Random(1)).tell(hand, hand)
    assert card.card == "piano"
    assert clue in stock_clues()
    assert matcher.fits([clue], [card])[0, 0] > 2


def test_undescribed_hand_gets_every_stock_clue_before_one_comes_again(matcher):
    hand = [own_card("one"), own_card("two")]
    teller = Storyteller(matcher, Random(1))
    assert {teller.tell(hand, hand)[1] for _ in stock_clues()} == set(stock_clues())
