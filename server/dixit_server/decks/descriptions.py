"""Reading a deck's `deck.toml`, however its editor saved it."""

import codecs
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dixit_protocol.limits import MAX_DESCRIPTION_LENGTH
from dixit_protocol.text import clean, excerpt
from dixit_server.faults import CannotStart


def path_key(relative_path: str) -> str:
    """Equal for the spellings that one path has on Linux, macOS and Windows."""
    return unicodedata.normalize("NFC", relative_path).replace("\\", "/").removeprefix("./")


def read_descriptions(file: Path) -> dict[str, str]:
    """Descriptions by `path_key`. Without the file there are none."""
    try:
        source = _decode(file.read_bytes())
        document = tomllib.loads(source)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise CannotStart(f"Can't read {file}: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        last_line = source.rstrip().count("\n") + 1
        why = clean(str(error)).replace("end of document", f"the end, line {last_line}")
        raise CannotStart(f"{file} isn't valid TOML: {why}") from None

    table = document.pop("descriptions", {})
    if document or not isinstance(table, dict):
        key = excerpt(next(iter(document), "descriptions"))
        raise CannotStart(f'{file}: unexpected "{key}". Put descriptions under [descriptions].')
    descriptions = {}
    for key, text in _flatten(table):
        if not isinstance(text, str):
            raise CannotStart(f'{file}: the description of "{clean(key)}" must be text in quotes.')
        if len(text) > MAX_DESCRIPTION_LENGTH:
            raise CannotStart(
                f'{file}: the description of "{clean(key)}" is over '
                f"{MAX_DESCRIPTION_LENGTH} characters."
            )
        descriptions[path_key(key)] = clean(text)
    return descriptions


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:  # Notepad's "ANSI".
            text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, object]]:
    """TOML reads an unquoted `cat.jpg` as `jpg` in a table `cat`. Put such names back together."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
