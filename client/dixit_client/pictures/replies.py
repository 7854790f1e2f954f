"""Tells a terminal's replies from the player's keys, which arrive on the same input.

prompt_toolkit reads a reply such as `ESC [ 6 ; 20 ; 10 t` as a row of keys, and a digit picks a
card. The filter works on those keys, not on bytes, so that it serves the Windows console too.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress

FOCUS_GAINED = "\x1b[I"

_STRING = r"(?:P[>01]|\]11;|_G)[^\x00-\x1f]{0,200}"  # DCS, OSC and APC.
_REPLY = re.compile(rf"\x1b(?:\[[?>][\d;]*[cS]|\[\d[\d;]*t|\[[IO]|{_STRING}(?:\x1b\\|\x07))")
_UNFINISHED_REPLY = re.compile(rf"\x1b(?:\[[?>\d][\d;:]*\$?|{_STRING}\x1b?)")
# A reply starts like this, but so do Escape and Alt with a key.
_AMBIGUOUS = re.compile(r"\x1b(?:[\[P_]|\]1{0,2})?")


class FilteredInput(Input):
    """An input whose replies go to `on_reply` and never come out as keys.

    `on_detach` is called before the terminal is lent to another program, as by Ctrl-Z.
    """

    def __init__(
        self,
        source: Input,
        on_reply: Callable[[str], None],
        on_detach: Callable[[], None] = lambda: None,
    ) -> None:
        self._source = source
        self._on_reply = on_reply
        self._on_detach = on_detach
        self.held: list[KeyPress] = []

    def read_keys(self) -> list[KeyPress]:
        return self._sift(self._source.read_keys())

    def flush_keys(self) -> list[KeyPress]:
        """Called after a pause in the input, which shows that Escape was only Escape."""
        return self._sift(self._source.flush_keys()) + self._release_ambiguous()

    def sift_typeahead(self) -> None:
        store_typeahead(self, self._sift(get_typeahead(self)) + self._release_ambiguous())

    def _sift(self, keys: Iterable[KeyPress]) -> list[KeyPress]:
        typed: list[KeyPress] = []
        for key in keys:
            if self._take(key):
                continue
            # What was held is either typing, or an unknown sequence that must not act as typing.
            typed += self._release_ambiguous()
            is_final_byte = self._held_text.startswith("\x1b[") and key.data.isprintable()
            self.held = []
            if not is_final_byte and not self._take(key):
                typed.append(key)
        return typed

    def _take(self, key: KeyPress) -> bool:
        """Keep the key if it may be part of a reply."""
        text = self._held_text + key.data
        if _REPLY.fullmatch(text):
            self.held = []
            self._on_reply(text)
            return True
        if _AMBIGUOUS.fullmatch(text) or _UNFINISHED_REPLY.fullmatch(text):
            self.held.append(key)
            return True
        return False

    def _release_ambiguous(self) -> list[KeyPress]:
        if not _AMBIGUOUS.fullmatch(self._held_text):
            return []
        released, self.held = self.held, []
        return released

    @property
    def _held_text(self) -> str:
        return "".join(key.data for key in self.held)

    @property
    def closed(self) -> bool:
        return self._source.closed

    def fileno(self) -> int:
        return self._source.fileno()

    def typeahead_hash(self) -> str:
        return self._source.typeahead_hash()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._source.raw_mode()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return self._source.cooked_mode()

    def attach(self, input_ready_callback: Callable[[], None]) -> AbstractContextManager[None]:
        return self._source.attach(input_ready_callback)

    def detach(self) -> AbstractContextManager[None]:
        self._on_detach()
        return self._source.detach()

    def close(self) -> None:
        self._source.close()


def filter_late_replies(
    app: Application[Any], on_reply: Callable[[str], None], on_detach: Callable[[], None]
) -> None:
    """From now on, pass the terminal's replies to `on_reply` instead of the key bindings."""
    app.input = filtered = FilteredInput(app.input, on_reply, on_detach)
    filtered.sift_typeahead()  # Detection may have given up in the middle of a reply.
