"""The translations. A language is a folder in `locales/`, whose `messages.po` is read as it is."""

import gettext
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

ENGLISH = "en"
PSEUDO = "en-XA"
LOCALES = Path(__file__).with_name("locales")
TEMPLATE = LOCALES / "messages.pot"

_PLURAL_SAMPLES = (*range(200), 1_000_000)  # Meets every category that whole numbers have.
_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ",
)
_PLACEHOLDER = re.compile(r"(\{\w+(?::[^{}]*)?\})")

Messages = dict[str, str | list[str]]


class PageCatalogue(TypedDict):
    language: str
    plurals: dict[str, int]
    messages: Messages


@dataclass
class Catalogue:
    """What it lacks is said in English."""

    language: str
    messages: Messages = field(default_factory=dict)
    form_for: Callable[[int], int] = lambda count: int(count != 1)

    def singular(self, message: str, context: str | None = None) -> str:
        found = self.messages.get(_key(message, context))
        return found if isinstance(found, str) else self._untranslated(message)

    def plural(self, one: str, many: str, count: int) -> str:
        if isinstance(forms := self.messages.get(one), list):
            return forms[self.form_for(count)]
        return self._untranslated(one if count == 1 else many)

    def _untranslated(self, message: str) -> str:
        return pseudo(message) if self.language == PSEUDO else message


def files() -> dict[str, Path]:
    """Each translation's file, by its BCP 47 tag."""
    found = sorted(LOCALES.glob("*/messages.po"))
    return {file.parent.name.replace("_", "-"): file for file in found}


def available() -> dict[str, str]:
    """The languages for a menu, each by its own name."""
    names = {tag: locale_of(tag).display_name or tag for tag in files()}
    return {ENGLISH: "English"} | {tag: name[0].upper() + name[1:] for tag, name in names.items()}


@cache
def catalogue(tag: str) -> Catalogue:
    """For a tag that `negotiate` gave."""
    if tag in (ENGLISH, PSEUDO):
        return Catalogue(tag)
    source = read(files()[tag])
    messages: Messages = {}
    for entry in source:
        if entry.fuzzy or not (entry.id and entry.string):
            continue
        if isinstance(entry.id, str):
            messages[_key(entry.id, entry.context)] = str(entry.string)
        elif all(entry.string):
            messages[entry.id[0]] = list(entry.string)
    return Catalogue(tag, messages, gettext.c2py(source.plural_expr))


def page_catalogue(tag: str) -> PageCatalogue:
    """The same for a browser, which knows CLDR's plural categories but not gettext's formulas."""
    own = catalogue(tag)
    category = locale_of(tag).plural_form
    return {
        "language": tag,
        "plurals": {category(count): own.form_for(count) for count in reversed(_PLURAL_SAMPLES)},
        "messages": _pseudo_messages() if tag == PSEUDO else own.messages,
    }


def pseudo(message: str) -> str:
    """Accented, 40% longer and bracketed, to show up text that is untranslated or cut short."""
    parts = _PLACEHOLDER.split(message)
    parts[::2] = words = [part.translate(_ACCENTS) for part in parts[::2]]
    padding = "~" * (round(0.4 * sum(map(len, words))) - 2)
    return f"[{''.join(parts)}{padding}]"


def locale_of(tag: str) -> "Locale":
    from babel import Locale

    return Locale.parse(ENGLISH if tag == PSEUDO else tag, sep="-")


def read(file: Path) -> "Catalog":
    from babel.messages.pofile import read_po

    with file.open("rb") as content:
        return read_po(content, abort_invalid=True)


def _pseudo_messages() -> Messages:
    messages: Messages = {}
    for entry in read(TEMPLATE):
        if not isinstance(entry.id, str):
            messages[entry.id[0]] = [pseudo(form) for form in entry.id]
        elif entry.id:
            messages[_key(entry.id, entry.context)] = pseudo(entry.id)
    return messages


def _key(message: str, context: str | None) -> str:
    return f"{context}\x04{message}" if context else message
