"""Rebuilds the bots' word vectors, client/dixit_client/bot/meaning/words.npz.

    pip install -e . sentence-transformers wordfreq==3.1.1
    python -m tests.benchmarks.bots.distil

A large sentence encoder reads each word alone, and its vectors are shrunk to four bits in each of
their main directions. The file holds `words` (UTF-8, one to a line), their `packed` vectors, and
their `weights` in a sum. docs/bots.md credits the sources.
"""

import argparse
import re
from pathlib import Path

import numpy as np
import wordfreq
from sentence_transformers import SentenceTransformer

from dixit_client.bot.lore import lore_of
from dixit_client.bot.meaning.vectors import Floats, unit, words_in
from dixit_client.bot.meaning.words import TABLE, pack
from tests.benchmarks.bots.materials import builtin_deck

TEACHER = "sentence-transformers/all-mpnet-base-v2"
REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
COMMON_WORDS = 40_000
DIMENSIONS = 192
HALF_WEIGHT_FREQUENCY = 1e-3  # A word this common counts half as much as a rare one.


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the bots' word vectors.")
    parser.add_argument("--output", type=Path, default=TABLE, help="default: the one in use")
    output = parser.parse_args().output
    words = vocabulary()
    frequencies = np.array([wordfreq.word_frequency(word, "en") for word in words])
    np.savez_compressed(
        output,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        packed=pack(shrink(embed(words))),
        weights=(HALF_WEIGHT_FREQUENCY / (HALF_WEIGHT_FREQUENCY + frequencies)).astype(np.float16),
    )
    print(f"Wrote {len(words):,} words to {output}.")


def vocabulary() -> list[str]:
    """The commonest English words, then the rarer ones of the lore, such as "Sisyphus"."""
    common = [word for word in wordfreq.iter_wordlist("en") if re.fullmatch("[a-z]+", word)]
    lores = [lore_of(card.card) for card in builtin_deck()]
    phrases = " ".join(phrase for lore in lores for phrase in (*lore.associations, *lore.clues))
    return list(dict.fromkeys([*common[:COMMON_WORDS], *sorted(words_in(phrases))]))


def embed(words: list[str]) -> Floats:
    # Half precision is several times as fast, and only four bits are kept.
    teacher = SentenceTransformer(TEACHER, revision=REVISION, device="cpu").bfloat16()
    lengths = [len(tokens) for tokens in teacher.tokenizer(words)["input_ids"]]
    vectors: dict[str, Floats] = {}
    for length in sorted(set(lengths)):  # Batches of one length need no padding.
        alike = [word for word, each in zip(words, lengths, strict=True) if each == length]
        found = teacher.encode(alike, batch_size=256, show_progress_bar=True)
        vectors.update(zip(alike, found, strict=True))
    return np.array([vectors[word] for word in words], np.float32)


def shrink(vectors: Floats) -> Floats:
    """The principal components, half whitened so that the first few don't drown the rest."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ directions[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.25)


if __name__ == "__main__":
    main()
