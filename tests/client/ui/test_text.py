from hypothesis import given
from hypothesis import strategies as st

from dixit_client.ui.text import clip, fenced, glyphs, width, wrap, wrap_by_need

texts = st.lists(st.sampled_from([*"ab  ", "世", "é", "e\u0301", "❤️", "🇫🇷", "👨‍👩‍👧"])).map("".join)


def plain(line):
    return "".join(text for _, text in line)


def test_width_gives_disputed_characters_the_larger_opinion():
    assert [width(text) for text in ("e\u0301", "世", "❤️", "👨‍👩‍👧")] == [1, 2, 2, 6]


def test_clip_cuts_between_whole_characters():
    assert plain(clip([("", "a"), ("strong", "世界e\u0301e\u0301")], 7)) == "a世界e\u0301e\u0301"
    assert plain(clip([("", "a"), ("strong", "世界世")], 5)) == "a世…"


def test_wrap_breaks_at_spaces_and_keeps_styles():
    rows = wrap([("strong", "far from "), ("muted", "home again")], 10)
    assert [plain(row) for row in rows] == ["far from", "home again"]
    assert {style for style, _ in rows[1]} == {"muted"}


def test_wrap_keeps_a_comma_with_its_word_in_another_style():
    line = [("", "Tom "), ("strong", "Jan"), ("muted", ", "), ("strong", "Di")]
    assert [plain(row) for row in wrap(line, 7)] == ["Tom", "Jan, Di"]


@given(texts, texts, st.integers(6, 30))
def test_wrap_fits_the_room_and_loses_only_spaces(first, second, room):
    rows = wrap([("", first), ("strong", second)], room)
    assert all(width(row) <= room for row in rows)
    assert "".join(map(plain, rows)).replace(" ", "") == (first + second).replace(" ", "")


@given(texts, st.integers(0, 30))
def test_clip_fits_the_room_and_keeps_a_beginning(text, room):
    kept = plain(clip([("", text)], room))
    assert width(kept) <= room
    start = glyphs(kept.removesuffix("…"))
    assert glyphs(text)[: len(start)] == start


def test_fence_follows_right_to_left_text_without_splitting_it():
    line = [("fur-red", "ليلة"), ("fur-red", " "), ("fur-red", "هادئة"), ("muted", " 12 bot")]
    assert plain(fenced(line, has_room_after=True)) == "ليلة هادئة\u280012 bot"
    assert plain(fenced([("", "שרה")], has_room_after=True)) == "שרה\u2800"
    assert plain(fenced([("", "Ana 12")], has_room_after=True)) == "Ana 12"


def test_wrap_by_need_leaves_out_whole_passages_and_keeps_their_order():
    passages = [(need, [[("", text)]]) for need, text in [(0, "a"), (1, "bb bb"), (2, "cc cc")]]
    shown = [" ".join(map(plain, wrap_by_need(passages, 2, rows))) for rows in range(6)]
    assert shown == ["", "a", "cc cc", "a cc cc", "bb bb cc cc", "a bb bb cc cc"]
