"""How well clues fit cards, to each of the four characters.

A clue that plainly names what a card shows is clear to all of them. Any other is clear only to the
half of its listeners whose own words for the card come closest. The rest go by a shared hunch.
"""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from dixit_client.bot.lore import Entry, Lore, has_lore, languages, lore_in, theme_subjects
from dixit_client.bot.meaning.matcher import Matcher, Profile
from dixit_client.bot.meaning.words import Floats
from dixit_client.bot.sight import Sight
from dixit_common.bots import CHARACTERS
from dixit_protocol.messages import Card

# All fitted to the tuning clues, in the matcher's units.
PLAIN, PLAIN_WEIGHT = 14.0, 4.0  # Past this, a match with what the card shows is plain to all.
# One character's words match some clue by chance far more often than all four's do.
OWN_SHARE = 0.25  # Of how strongly a card is recalled. The rest goes by all of its lore.
HUNCH = 1.0
THEMES, THEME_WEIGHT = 2, 3.0  # A card without lore borrows that of its best themes.
PLAIN_WITHOUT_LORE = 8.0
BY_THEME, THEME_SHARPNESS = 0.5, 0.3
REMEMBERED_CARDS = 2000
_CLAUSE_END = re.compile("[.,;:!?。，；：]")


class Judge:
    """It goes by what `sight` has read so far, and never waits for more."""

    def __init__(self, matcher: Matcher, sight: Sight) -> None:
        self._matcher, self._sight = matcher, sight
        self._profiles = lru_cache(REMEMBERED_CARDS)(self._make_profiles)
        self._themes = lru_cache(REMEMBERED_CARDS)(self._find_themes)
        self._reads = lru_cache(REMEMBERED_CARDS)(matcher.can_read)
        self._theme_profiles = lru_cache(1)(self._make_theme_profiles)

    def fits(
        self, clues: Sequence[str], cards: Sequence[Card], listeners: Collection[str] = CHARACTERS
    ) -> Floats:
        """By character, as in `CHARACTERS`, then by clue and by card."""
        profiles = [one for card in cards for one in self._profiles(card, self.themes_of(card))]
        matches = self._matcher.fits(clues, profiles).reshape(len(clues), len(cards), -1)
        shown, own = matches[..., 0], np.moveaxis(matches[..., 1:], -1, 0)
        middling = np.median(own[[each in listeners for each in CHARACTERS]], axis=0)
        strength = OWN_SHARE * own + (1 - OWN_SHARE) * own.mean(axis=0)
        recalled = np.maximum(strength, 0) * (own >= middling)
        looks = self._looks(clues, cards)
        unread = np.array([[not self._reads(clue)] for clue in clues])
        by_lore = PLAIN_WEIGHT * np.maximum(shown - PLAIN, 0) + recalled + unread * looks
        # Without lore too little is known of a card to set any of it aside.
        known = shown + looks
        plain = PLAIN_WEIGHT * np.maximum(known - PLAIN_WITHOUT_LORE, 0)
        without = known + plain + THEME_WEIGHT * recalled
        return np.asarray(np.where(list(map(has_lore, cards)), by_lore, without), np.float32)

    def hunches(self, clue: str, cards: Sequence[Card]) -> Floats:
        """The same for every bot. Were each to guess alone, any clue would be found by some."""
        chances = [Random(f"{clue} {card.card}").random() for card in cards]
        has_one = [has_lore(card) and self._reads(clue) for card in cards]
        return np.asarray(-HUNCH * np.log(-np.log(chances)) * has_one, np.float32)

    def themes_of(self, card: Card) -> tuple[str, ...]:
        """What a card without lore seems to show, the plainest first."""
        return () if has_lore(card) else self._themes(card, self._sight.has_seen(card))

    def knows(self, card: Card) -> bool:
        return self._sight.has_seen(card) or self._reads(card.description)

    def can_read(self, clue: str) -> bool:
        return self._sight.has_read(clue) or self._reads(clue)

    def _looks(self, clues: Sequence[str], cards: Sequence[Card]) -> Floats:
        seen = [place for place, card in enumerate(cards) if self._sight.has_seen(card)]
        if not seen:
            return np.zeros((len(clues), len(cards)), np.float32)
        # The model takes a saying literally, so look too for the themes that it brings to mind.
        odds = np.exp(THEME_SHARPNESS * self._matcher.fits(clues, self._theme_profiles()))
        leanings = odds / odds.sum(axis=1, keepdims=True) - 1 / odds.shape[1]
        by_theme = leanings @ self._sight.fits(list(theme_subjects().values()), cards)
        looks = self._sight.fits(clues, cards) + BY_THEME * by_theme
        # A clue looks a little like every picture, which is no reason to prefer a seen one.
        looks[:, seen] -= looks[:, seen].mean(axis=1, keepdims=True)
        return np.asarray(looks, np.float32)

    def _find_themes(self, card: Card, _is_seen: bool) -> tuple[str, ...]:
        themes, subjects = zip(*theme_subjects().items(), strict=True)
        described = self._matcher.profile(self._clauses(card))
        fits = (self._matcher.fits(subjects, [described]) + self._sight.fits(subjects, [card]))[
            :, 0
        ]
        return tuple(
            themes[each] for each in np.argsort(-fits)[:THEMES] if fits[each] > fits.mean()
        )

    def _make_profiles(self, card: Card, themes: tuple[str, ...]) -> list[Profile]:
        """Of what it shows, and then of each character's words for it."""
        shown = self._clauses(card)
        entries = _by_language(lambda lore: entries_for(card, themes, lore))
        if has_lore(card):
            for language, each in entries.items():
                shown.setdefault(language, []).extend(
                    phrase for entry in each for phrase in entry.literal.phrases()
                )
        own = (_known_to([character], entries) for character in CHARACTERS)
        return [self._matcher.profile(phrases) for phrases in (shown, *own)]

    def _make_theme_profiles(self) -> list[Profile]:
        def profile(theme: str) -> Profile:
            entries = _by_language(lambda lore: [lore.themes[theme]])
            return self._matcher.profile(_known_to(CHARACTERS, entries))

        return [profile(theme) for theme in theme_subjects()]

    def _clauses(self, card: Card) -> dict[str, list[str]]:
        clauses = [card.description, *filter(str.strip, _CLAUSE_END.split(card.description))]
        return {self._matcher.language_of(card.description): clauses}


def entries_for(card: Card, themes: Sequence[str], lore: Lore) -> list[Entry]:
    """Its own, or those of its `themes`. A new deck may lack a language."""
    if has_lore(card):
        return [lore.cards[card.card]] if card.card in lore.cards else []
    return [lore.themes[theme] for theme in themes]


def _by_language(pick: Callable[[Lore], list[Entry]]) -> dict[str, list[Entry]]:
    return {language: pick(lore_in(language)) for language in languages()}


def _known_to(characters: Sequence[str], entries: dict[str, list[Entry]]) -> dict[str, list[str]]:
    return {
        language: [one for entry in each for who in characters for one in entry.known_to(who)]
        for language, each in entries.items()
    }
