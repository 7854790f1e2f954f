"""Styled text, measured in cells and cut only between whole characters."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from unicodedata import category

from wcwidth import iter_graphemes, wcswidth, wcwidth

Span = tuple[str, str]  # A style from the theme, and its text.
Line = Sequence[Span]

_WORDS = re.compile(" +|[^ ]+")
_MARKED = re.compile("\x01(.*?)\x02(.*?)\x03")  # No text from a server or a key holds these.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_FENCE = "\u2800"  # The Braille blank: it looks like a space, but counts as a left-to-right letter.


@lru_cache(maxsize=2048)
def glyphs(text: str) -> tuple[tuple[str, int], ...]:
    """What a reader takes for single characters, and the cells that each is given.

    Terminals disagree about joined emoji and Indic syllables, so those get the larger opinion.
    """
    if text.isascii():
        return tuple((char, 1) for char in text)
    sized = ((glyph, _cells(glyph)) for glyph in iter_graphemes(text))
    return tuple((glyph, cells) for glyph, cells in sized if cells)


def width(text: str | Line) -> int:
    if isinstance(text, str):
        return sum(cells for _, cells in glyphs(text))
    return sum(width(part) for _, part in text)


def clip(line: Line, room: int) -> Line:
    """The line, or as much of it as fits with an ellipsis."""
    if width(line) <= room:
        return line
    kept: list[Span] = []
    for style, text in line if room > 0 else ():
        head, tail = _split(text, room - 1 - width(kept))
        kept.append((style, f"{head}…" if tail else head))
        if tail:
            break
    return kept


def wrap(line: Line, room: int) -> list[Line]:
    """Break at spaces, or anywhere in a word that is wider than the room."""
    rows: list[list[Span]] = [[]]
    used = 0
    for style, word, whole in _words(line):
        if used and any(used + cells > room >= cells for cells in (whole, width(word))):
            rows.append([])
            used = 0
        if word[0] == " " and not used and len(rows) > 1:
            continue
        while used + width(word) > room:
            head, word = _split(word, room - used)
            if not (head or used):  # Not even one character fits.
                head, word = "…", "".join(glyph for glyph, _ in glyphs(word)[1:])
            rows[-1].append((style, head))
            rows.append([])
            used = 0
            if not word:
                break
        rows[-1].append((style, word))
        used += width(word)
    return [row[:-1] if row and row[-1][1].isspace() else row for row in rows]


def wrap_within(line: Line, room: int, most_rows: int) -> list[Line]:
    """The last row ends in an ellipsis, if there was more."""
    rows = wrap(line, room)
    return [*rows[: most_rows - 1], clip(joined(rows[most_rows - 1 :], ("", " ")), room)][
        : len(rows)
    ]


def wrap_all(lines: Iterable[Line], room: int) -> list[Line]:
    return [row for line in lines for row in wrap(line, room)]


def wrap_by_need(passages: Iterable[tuple[int, list[Line]]], room: int, rows: int) -> list[Line]:
    """Whole passages, in their order. The most needed get their rows first."""
    wrapped = [(need, wrap_all(lines, room)) for need, lines in passages]
    kept = {}
    for index, (_need, passage) in sorted(enumerate(wrapped), key=lambda each: -each[1][0]):
        if len(passage) <= rows:
            kept[index], rows = passage, rows - len(passage)
    return [row for index in sorted(kept) for row in kept[index]]


def marked(span: Span) -> str:
    """An argument for a message, which keeps its own style wherever a translation puts it."""
    return f"\x01{span[0]}\x02{span[1]}\x03"


def styled(sentence: str, style: str = "") -> Line:
    """A sentence in one style, but for its `marked` arguments."""
    first, *rest = _MARKED.split(sentence)
    spans = [(style, first)]
    for own_style, text, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        spans += [(own_style, text), (style, after)]
    return [span for span in spans if span[1]]


def joined(parts: Iterable[Line], separator: Span) -> Line:
    line: list[Span] = []
    for part in filter(None, parts):
        line += [separator, *part] if line else part
    return line


def fenced(line: Line, *, has_room_after: bool) -> Line:
    """Keep a terminal that reorders Arabic and Hebrew from taking the next column along."""
    spans: list[Span] = []
    open_style = None
    for style, text in line:
        if _RIGHT_TO_LEFT.search(text):
            open_style = style
        elif open_style not in (None, style) and " " in text:
            text, open_style = text.replace(" ", _FENCE, 1), None
        spans.append((style, text))
    if open_style is not None and has_room_after:
        spans.append(("", _FENCE))
    return spans


def _words(line: Line) -> Iterator[tuple[str, str, int]]:
    """A word may change style, as "Ana," does. Its first part comes with the width of the whole."""
    parts = ((style, part) for style, text in line for part in _WORDS.findall(text))
    for _is_space, group in groupby(parts, lambda span: span[1][0] == " "):
        first, *rest = word = [*group]
        yield *first, width(word)
        yield from ((*span, 0) for span in rest)


def _cells(glyph: str) -> int:
    # wcwidth gives a spacing mark no cell of its own, but most terminals do.
    apart = sum(1 if category(char) == "Mc" else max(wcwidth(char), 0) for char in glyph)
    return max(apart, wcswidth(glyph))


def _split(text: str, room: int) -> tuple[str, str]:
    parts = glyphs(text)
    count = 0
    for _, cells in parts:
        if (room := room - cells) < 0:
            break
        count += 1
    return "".join(glyph for glyph, _ in parts[:count]), "".join(g for g, _ in parts[count:])
