"""The questions that a terminal can be asked, and how to read its answers."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.output import create_output

from dixit_client.pictures.replies import FilteredInput

FIRST_REPLY_SECONDS = 0.3
PATIENT_SECONDS = 1.5  # Over ssh, or once the terminal has shown that it answers.
POLL_SECONDS = 0.002  # Windows can't `select` on a console.


@dataclass(frozen=True)
class Question:
    sequence: str
    answer: str  # A regular expression.

    def find(self, replies: str) -> tuple[str, ...] | None:
        match = re.search(self.answer, replies)
        return match.groups() if match else None

    def find_size(self, replies: str) -> tuple[int, int] | None:
        """The answer's two numbers, unless one is zero, which means "unknown"."""
        first, second = map(int, self.find(replies) or (0, 0))
        return (first, second) if first and second else None


NAME = Question("\x1b[>0q", r"\x1bP>\|([^\x1b]*)")  # XTVERSION
MODEL = Question("\x1b[>c", r"\x1b\[>(\d+);(\d+)")  # DA2
FEATURES = Question("\x1b[c", r"\x1b\[\?([\d;]*)c")  # DA1, which every terminal answers.
CELL_PIXELS = Question("\x1b[16t", r"\x1b\[6;(\d{1,3});(\d{1,3})t")  # Height first.
WINDOW_PIXELS = Question("\x1b[14t", r"\x1b\[4;(\d{1,5});(\d{1,5})t")  # Height first.
BACKGROUND = Question("\x1b]11;?\x1b\\", r"\x1b\]11;rgba?:" + "/".join(["([0-9a-fA-F]{1,4})"] * 3))
SIXEL_COLORS = Question("\x1b[?1;1;0S", r"\x1b\[\?1;0;(\d+)S")  # XTSMGRAPHICS
SIXEL_LIMIT = Question("\x1b[?2;1;0S", r"\x1b\[\?2;0;(\d+);(\d+)S")
KITTY = Question("\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\", r"\x1b_Gi=31;OK")
# Sets a colour and reads it back (DECRQSS). A terminal without true colour rounds or ignores it.
TRUE_COLOR = Question(
    "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m", r"\x1bP[01]\$r[\d;:]*48[:;]2[\d:;]*[:;]1[:;]2[:;]3m"
)

_WIPE_LINE = "\r\x1b[K"  # Some terminals print a question that they don't know.


class Probe:
    """A conversation with the terminal. What the player types meanwhile is kept for the game."""

    def __init__(self) -> None:
        self.replies = ""
        self._input = FilteredInput(create_input(sys.stdin), self._record)
        self._output = create_output(sys.stdout)

    @contextmanager
    def listening(self) -> Iterator[None]:
        with self._input.raw_mode():
            try:
                yield
            finally:
                store_typeahead(self._input, self._input.flush_keys() + self._input.held)

    def ask(self, *questions: Question) -> bool:
        """Add the answers to `replies`, and say whether the terminal got to the end in time."""
        start, asked_at = len(self.replies), time.monotonic()
        # Answers come in order, so the one to FEATURES means that no other will follow.
        self._output.write_raw("".join(question.sequence for question in questions))
        self._output.write_raw(_WIPE_LINE + FEATURES.sequence)
        self._output.flush()
        while not self._input.closed and time.monotonic() - asked_at < self._patience:
            time.sleep(POLL_SECONDS)
            store_typeahead(self._input, self._input.read_keys())
            if FEATURES.find(self.replies[start:]):
                return True
        return False

    @property
    def _patience(self) -> float:
        is_worth_waiting = self.replies or "SSH_CONNECTION" in os.environ
        return PATIENT_SECONDS if is_worth_waiting else FIRST_REPLY_SECONDS

    def _record(self, reply: str) -> None:
        self.replies += reply
