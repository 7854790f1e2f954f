"""The sentence encoder of the `bots` extra. Only this file imports the extra's packages."""

import logging
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from dixit_client.bot.meaning.vectors import Floats, plain, unit

REPOSITORY, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE, VOCABULARY_FILE = "onnx/model_quantized.onnx", "vocab.txt"
MOST_TOKENS = 128
WIDTH = 384


class Unavailable(Exception):
    """The message is the first half of a sentence."""


class WordPiece:
    """BERT's tokenizer. It is so short that `tokenizers`, with its changing API, isn't worth it."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._ids = {piece: number for number, piece in enumerate(vocabulary)}

    def tokens(self, text: str) -> list[int]:
        words = re.findall(r"[^\W_]+|\S", plain(text))
        ids = [piece for word in words for piece in self._pieces(word)]
        return [self._ids["[CLS]"], *ids[:MOST_TOKENS], self._ids["[SEP]"]]

    def _pieces(self, word: str) -> list[int]:
        pieces, mark = [], ""
        while word:
            ends = range(len(word), 0, -1)
            end = next((end for end in ends if mark + word[:end] in self._ids), None)
            if end is None:
                return [self._ids["[UNK]"]]
            pieces.append(self._ids[mark + word[:end]])
            word, mark = word[end:], "##"
        return pieces


class SentenceEncoder:
    scale = 40.0

    def __init__(self, model: Path, vocabulary: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1  # The machine may be running the server too.
        settings.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(str(model), settings, ["CPUExecutionProvider"])
        self._tokenizer = WordPiece(vocabulary.read_text("utf-8").split("\n"))

    def encode(self, texts: Sequence[str]) -> Floats:
        tokens = [self._tokenizer.tokens(text) for text in texts]
        rows = np.zeros((len(texts), WIDTH), np.float32)
        for length in set(map(len, tokens)):  # Batches of one length need no padding.
            batch = [index for index, each in enumerate(tokens) if len(each) == length]
            ids = np.array([tokens[index] for index in batch], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            rows[batch] = self._session.run(None, inputs)[0].mean(axis=1)
        rows[[not text.strip() for text in texts]] = 0  # The model has a vector even for nothing.
        return unit(rows)


def is_installed() -> bool:
    return all(map(find_spec, ("onnxruntime", "huggingface_hub")))


def load() -> SentenceEncoder:
    """Downloads the model the first time, and never goes to the network after that."""
    # Neither library has a common base for its errors, and none of them should stop a game.
    try:
        model, vocabulary = _fetch()
    except Exception as error:
        raise Unavailable("The sentence encoder couldn't be downloaded") from error
    try:
        return SentenceEncoder(model, vocabulary)
    except Exception as error:
        raise Unavailable(f"The sentence encoder in {model.parent} doesn't load") from error


def _fetch() -> list[Path]:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # It warns of every retry.
    paths = []
    for name in (MODEL_FILE, VOCABULARY_FILE):
        path = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
        if not isinstance(path, str):
            path = hf_hub_download(REPOSITORY, name, revision=REVISION, token=False)
        paths.append(Path(path))
    return paths
