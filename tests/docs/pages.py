"""Reading the examples out of a page, and comparing them with what a server really sends."""

import json
import re

from protocol.tools.reference import DOCS

GAP = "…"
_STRING_OR_GAP = re.compile(r'"(?:[^"\\]|\\.)*"|…')


def blocks(page):
    """Each fenced block, as its language and its text."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w*)\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


def examples(page, language):
    found = [text for kind, text in blocks(page) if kind == language]
    assert found
    return found


def pattern_of(line):
    """An example line as JSON, with each gap as a string, or as a key if it closes an object."""

    def quote(match):
        if match[0] != GAP:
            return match[0]
        closes_object = line[match.start() - 1] in "{," and line[match.end()] == "}"
        return f'"{GAP}":0' if closes_object else f'"{GAP}"'

    return json.loads(_STRING_OR_GAP.sub(quote, line))


def match(pattern, value, names, cards=(), is_secret=False):
    """`names`, extended so that `pattern` describes `value`, or None if it can't.

    A page can't know the real card ids and secrets. Each that it makes up stands for the first real
    one in its place, and from then on for no other.
    """
    if pattern == GAP:
        return names
    if isinstance(pattern, dict):
        wanted = pattern.keys() - {GAP}
        if not isinstance(value, dict) or wanted - value.keys():
            return None
        if GAP not in pattern and value.keys() - wanted:
            return None
        for field in filter(wanted.__contains__, pattern):
            secret = field in ("token", "decision") or (field, value.get("type")) == (
                "code",
                "seat_code",
            )
            if (names := match(pattern[field], value[field], names, cards, secret)) is None:
                return None
        return names
    if isinstance(pattern, list):
        return _match_list(pattern, value, names, cards) if isinstance(value, list) else None
    if isinstance(pattern, str) and isinstance(value, str):
        if pattern in names:
            return names if names[pattern] == value else None
        if value in cards or (is_secret and pattern != "***"):
            return None if value in names.values() else {**names, pattern: value}
        if pattern.endswith(GAP):
            return names if value.startswith(pattern[:-1]) else None
    return names if (type(pattern), pattern) == (type(value), value) else None


def _match_list(pattern, values, names, cards):
    if not pattern:
        return None if values else names
    first, *rest = pattern
    if first == GAP:
        tails = (_match_list(rest, values[n:], names, cards) for n in range(len(values) + 1))
        return next((found for found in tails if found is not None), None)
    if not values or (names := match(first, values[0], names, cards)) is None:
        return None
    return _match_list(rest, values[1:], names, cards)
