import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dixit_protocol.text import clean, excerpt, name_key

REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@pytest.mark.parametrize("text", ["<b>&amp;", "李 שלום مرحبا", "👩‍👧 ❤️ 🇪🇸", "می‌خواهم", "e\u0301"])
def test_ordinary_text_stays_as_typed(text):
    assert clean(text) == text


def test_no_character_that_moves_a_cursor_or_reorders_text_survives():
    for char in clean("".join(map(chr, range(0x10000)))):
        assert unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp")
        assert unicodedata.bidirectional(char) not in REORDERING


def test_line_breaks_become_one_space():
    assert clean(" one\r\ntwo\u2028three\t") == "one two three"


@given(st.text("a \n\x00\u202e\u00a0"))
def test_cleaning_twice_changes_nothing(text):
    assert clean(clean(text)) == clean(text)


def test_excerpt_marks_where_it_cut():
    assert [excerpt("abc", 3), excerpt("a\x1bcd", 3)] == ["abc", "ac…"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("Straße", "STRASSE"), ("é", "E\u0301"), ("a b", "a\u00a0 b"), ("❤", "❤️"), ("\u3164", "")],
)
def test_names_that_look_alike_share_a_key(one, other):
    assert name_key(one) == name_key(other)


def test_names_that_look_different_do_not():
    names = ["Ana", "Aña", "An a", "🐇", "🐈"]
    assert len(set(map(name_key, names))) == len(names)
