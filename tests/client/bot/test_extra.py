"""The `bots` extra, with stand-ins for its packages."""

import os
import sys
from types import SimpleNamespace

import pytest

from dixit_client.bot.meaning import sentences


@pytest.fixture
def extra_that(tmp_path):
    """The environment of a bot whose every download runs this statement."""

    def extra_that(statement):
        (tmp_path / "onnxruntime.py").touch()
        (tmp_path / "huggingface_hub.py").write_text(
            "import threading\n"
            "def try_to_load_from_cache(*_, **__): return None\n"
            f"def hf_hub_download(*_, **__): {statement}\n"
        )
        return {"PYTHONPATH": os.fspath(tmp_path)}

    return extra_that


@pytest.mark.parametrize(
    ("download", "why"),
    [("raise ConnectionError", "couldn't be downloaded"), ("return __file__", "doesn't load")],
)
def test_bots_fall_back_with_one_message(server, dial, launch, extra_that, download, why):
    ana = dial(server).join("Ana")
    bots = launch(server, "--count", 2, **extra_that(download))
    bots.wait_for(f"{why}, so the bots use their built-in word vectors")
    ana.ask("start")
    ana.answer_prompt()
    ana.until(lambda state: state["result"])
    assert bots.output.count("built-in word vectors") == 1


def test_bots_play_and_exit_during_a_download(server, launch, extra_that):
    bots = launch(server, "--count", 3, "--stop-on-eof", **extra_that("threading.Event().wait()"))
    bots.wait_for("Game over")
    bots.process.stdin.close()
    assert bots.exit_status() == 0


def test_model_is_downloaded_once(monkeypatch):
    downloads = []

    def download(repository, name, **_):
        downloads.append(name)
        return name

    hub = SimpleNamespace(
        hf_hub_download=download,
        try_to_load_from_cache=lambda repository, name, **_: name if name in downloads else None,
    )
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    monkeypatch.setattr(sentences, "SentenceEncoder", lambda *paths: paths)
    assert sentences.load() == sentences.load()
    assert downloads == [sentences.MODEL_FILE, sentences.VOCABULARY_FILE]


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Cats", ["cat", "##s"]),
        ("CAFÉ, catnap", ["cafe", ",", "catnap"]),
        ("catx cat", ["[UNK]", "cat"]),
        ("cat " * 500, ["cat"] * sentences.MOST_TOKENS),
    ],
    ids=["suffix", "longest", "unknown", "too long"],
)
def test_tokenizer_splits_as_bert_does(text, pieces):
    vocabulary = ["[UNK]", "[CLS]", "[SEP]", "cat", "##s", "##nap", "catnap", "cafe", ","]
    tokens = sentences.WordPiece(vocabulary).tokens(text)
    assert [vocabulary[token] for token in tokens] == ["[CLS]", *pieces, "[SEP]"]
