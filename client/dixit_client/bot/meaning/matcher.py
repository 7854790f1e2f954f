"""How well a clue matches a set of phrases, by word vectors and by shared wording."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from dixit_client.bot.lore import ENGLISH, languages, lore_in
from dixit_client.bot.meaning.spelling import fragments_of, words_in
from dixit_client.bot.meaning.words import TABLES, Floats, WordVectors
from dixit_common.bots import CHARACTERS

# At 0 all the phrases would count alike, and at infinity only the closest would.
SHARPNESS = 12.0
# Fitted to the tuning clues, roughly in log odds: a unit of likeness, a unit of rare shared
# wording, and sharing all of a clue's wording.
LIKENESS, WORDING, WHOLE_WORDING = 40.0, 0.3, 8.0
UNKNOWN_WORDING = 16.0  # More, for words that have no vector and so can't be alike.
SAMPLE = 84  # A wording is as rare as it is in the lore of this many cards, the first deck's.
REMEMBERED_CLUES = 4000


class Profile(NamedTuple):
    """Phrases, ready to be matched."""

    vectors: dict[WordVectors, Floats]  # A row for each phrase that the table can read.
    usual: dict[WordVectors, float]  # How like they are to just any clue.
    fragments: set[str]


class _Reading(NamedTuple):
    vectors: list[Floats]  # By table. Zeros, where it can't read the clue.
    worth: dict[str, float]  # What each of the clue's fragments adds, if it is shared.


class Matcher:
    def __init__(self) -> None:
        self._tables = [WordVectors(name) for name in TABLES]
        self.language_of = self._tables[-1].language_of  # The last one has every language.
        stock = [clue.text for clue in lore_in(ENGLISH).stock_clues()[::4]]
        self._stock = {table: table.encode(stock, ENGLISH) for table in self._tables}
        sample = islice(lore_in(ENGLISH).cards, SAMPLE)
        self._cards_with = Counter(chain.from_iterable(map(_lore_fragments, sample)))
        self._read = lru_cache(REMEMBERED_CLUES)(self._make_reading)

    def profile(self, phrases: Mapping[str, Sequence[str]]) -> Profile:
        """Of phrases by language."""
        profile = Profile({}, {}, fragments_of(*chain(*phrases.values())))
        for table, stock in self._stock.items():
            parts = [
                table.encode(phrases[each], each) for each in table.languages if each in phrases
            ]
            if parts and (vectors := np.vstack(parts)).any():
                profile.vectors[table] = vectors = vectors[vectors.any(axis=1)]
                profile.usual[table] = float(_closest(stock, [vectors]).mean())
        return profile

    def fits(self, clues: Sequence[str], profiles: Sequence[Profile]) -> Floats:
        """A row for each clue and a column for each profile. The usual match is 0."""
        readings = [self._read(clue) for clue in clues]
        # Vectors blur names and sayings, and lack some languages. The very words don't.
        wording = [
            [sum(worth for each, worth in said if each in one.fragments) for one in profiles]
            for said in (reading.worth.items() for reading in readings)
        ]
        return np.asarray(LIKENESS * self._likeness(readings, profiles) + wording, np.float32)

    def can_read(self, clue: str) -> bool:
        """Whether it knows the words that make up more than a third of the clue."""
        words = words_in(clue)
        known = [word for word in words if any(table.knows(word) for table in self._tables)]
        if not _is_enough(known, words):  # It may be a name that only the lore has.
            known += [
                word
                for word in words
                if word not in known and fragments_of(word) <= _all_lore_fragments()
            ]
        return _is_enough(known, words)

    def _likeness(self, readings: Sequence[_Reading], profiles: Sequence[Profile]) -> Floats:
        """The mean opinion of the tables that can read both the clue and the phrases."""
        sums, opinions = np.zeros((2, len(readings), len(profiles)), np.float32)
        for place, table in enumerate(self._tables):
            clues = np.array([reading.vectors[place] for reading in readings])
            known = [column for column, each in enumerate(profiles) if table in each.vectors]
            if known and (read := clues.any(axis=1, keepdims=True)).any():
                closest = _closest(clues, [profiles[column].vectors[table] for column in known])
                sums[:, known] += read * (closest - [profiles[each].usual[table] for each in known])
                opinions[:, known] += read
        return np.asarray(sums / np.maximum(opinions, 1), np.float32)

    def _make_reading(self, clue: str) -> _Reading:
        language = self.language_of(clue)
        vectors = [
            table.encode([clue], language)[0]
            if language in table.languages
            else np.zeros_like(stock[0])
            for table, stock in self._stock.items()
        ]
        rarity = {
            each: math.log(SAMPLE / (self._cards_with[each] or 1))
            for each in sorted(fragments_of(clue))  # So that sums are the same in every process.
        }
        words = words_in(clue)
        unknown = [word for word in words if not any(table.has(word) for table in self._tables)]
        whole = WHOLE_WORDING + UNKNOWN_WORDING * _share(unknown, words)
        scale = WORDING + whole / (sum(rarity.values()) + 2)
        return _Reading(vectors, {each: scale * rare for each, rare in rarity.items()})


def _is_enough(known: list[str], words: list[str]) -> bool:
    return 3 * _share(known, words) > 1


def _share(some: list[str], words: list[str]) -> float:
    """By their letters."""
    return len("".join(some)) / (len("".join(words)) or 1)


@cache
def _all_lore_fragments() -> set[str]:
    return set().union(*map(_lore_fragments, lore_in(ENGLISH).cards))


def _lore_fragments(card: str) -> set[str]:
    entries = filter(None, (lore_in(language).cards.get(card) for language in languages()))
    phrases = (one for entry in entries for each in CHARACTERS for one in entry.known_to(each))
    return fragments_of(*phrases)


def _closest(clues: Floats, groups: Sequence[Floats]) -> Floats:
    """For each clue and group of phrases, a soft maximum of their cosines."""
    sizes = np.array([len(phrases) for phrases in groups])
    pulls = np.exp(SHARPNESS * np.vstack([phrases @ clues.T for phrases in groups]))
    means = np.add.reduceat(pulls, sizes.cumsum() - sizes).T / sizes
    return np.asarray(np.log(means) / SHARPNESS, np.float32)
