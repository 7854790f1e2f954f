"""A deck.toml, read as the server reads it, and added to without losing a word."""

import codecs
import json
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dixit_client.deck.faults import CannotBuild

HEADER = """\
# Say in a sentence or two what each card shows. Bots play from these words, and so do people
# with screen readers. A card without a description is still dealt. For example:
#
#   "beach.jpg" = "A girl in a red coat chases gulls along an empty winter beach."

[descriptions]
"""


@dataclass(frozen=True)
class Descriptions:
    _document: str
    _texts: dict[str, str]

    @classmethod
    def read(cls, file: Path) -> "Descriptions":
        try:
            document = _decode(file.read_bytes())
            return cls(document, _parse(document))
        except (FileNotFoundError, NotADirectoryError):
            return cls(HEADER, {})
        except OSError as error:
            raise CannotBuild(f"Can't read {file}: {error.strerror}.") from None
        except (ValueError, RecursionError) as error:
            raise CannotBuild(f"{file} has a mistake: {error}") from None

    def of(self, name: str) -> str:
        return self._texts.get(_key(name), "")

    def document_with(self, texts: dict[str, str]) -> str | None:
        """The file with these in it too, or None if it has them already."""
        changes = {_key(name): text for name, text in texts.items()}
        wanted = self._texts | changes
        if wanted == self._texts:
            return None
        added = {key: text for key, text in changes.items() if key not in self._texts}
        # Appending keeps the author's comments and order, but not every layout allows it.
        appended = self._document.rstrip("\n") + "\n" + _lines(added)
        with suppress(ValueError):
            if _parse(appended) == wanted:
                return appended
        return HEADER + _lines(wanted)


def _parse(document: str) -> dict[str, str]:
    tables = tomllib.loads(document)
    table = tables.pop("descriptions", {})
    if tables or not isinstance(table, dict):
        stray = next(iter(tables), "descriptions")
        raise ValueError(f'unexpected "{stray}". Put descriptions under [descriptions].')
    return {_key(name): text for name, text in _flatten(table)}


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """TOML reads an unquoted `cat.jpg` as `jpg` in a table `cat`. Put such names back together."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            raise ValueError(f'the description of "{prefix}{key}" must be text in quotes.')


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:  # Notepad's "ANSI".
            text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _lines(texts: dict[str, str]) -> str:
    return "".join(f"{_quoted(name)} = {_quoted(text)}\n" for name, text in texts.items())


def _quoted(text: str) -> str:
    """A JSON string is a TOML string, but for DEL."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")
