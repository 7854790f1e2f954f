"""How a bot votes, given how well each card fits, and so how it expects others to."""

from random import Random

import numpy as np

from dixit_client.bot.meaning.vectors import Floats

# Bots that all read a clue alike would find a card all together or not at all, and either way
# the storyteller would score nothing. Each vote has this much whim, in log odds.
WHIM = 0.75


def ranked(fits: Floats, random: Random) -> list[int]:
    """Places, best first, with ties broken by chance."""
    return sorted(range(len(fits)), key=lambda place: (-fits[place], random.random()))


def pick_votes(fits: Floats, most: int, random: Random) -> list[int]:
    whims = np.random.default_rng(random.getrandbits(64)).gumbel(0, WHIM, len(fits))
    first = int(np.argmax(fits + whims))
    others = [place for place in ranked(fits, random) if place != first]
    # One right vote pays 4 and one of two pays 3, so a second must be a third as likely.
    if most > 1 and others and fits[others[0]] > fits[first] - np.log(3):
        return [first, others[0]]
    return [first]


def chance_of_a_split(leads: Floats) -> Floats:
    """The chance that some voters find the storyteller's card, but not all.

    The last axis has each voter's decoy: by how much it fits better than that card.
    """
    pulls = np.exp(np.clip(leads.astype(np.float64) / WHIM, -20, 20))
    finds = 1 / (1 + pulls.sum(axis=-1, keepdims=True) - pulls)  # Nobody votes for their own.
    return np.asarray(1 - finds.prod(axis=-1) - (1 - finds).prod(axis=-1), np.float32)
