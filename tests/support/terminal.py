"""The real `dixit-client` in a pseudo-terminal, whose screen pyte keeps."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress

import pyte
import pytest

from tests.support.servers import PATIENCE

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

ENTER, ESCAPE, TAB, CTRL_C = "\r", "\x1b", "\t", "\x03"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
F1, F2, F3, F4 = (f"\x1bO{letter}" for letter in "PQRS")
F5, F6, F7, F8, F9, F12 = (f"\x1b[{code}~" for code in (15, 17, 18, 19, 20, 24))
BEGIN_FRAME, END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"
WHO_ARE_YOU, A_PLAIN_TERMINAL = b"\x1b[c", b"\x1b[?62;22c"

_LOGIN = "import os, sys; os.login_tty(0); os.execv(sys.executable, sys.orig_argv[3:])"
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b[P_].*?\x1b\\|\x1b\[>\d*[qc]", re.DOTALL)


def launch(flags, columns, rows, *, cwd=None, **environment):
    """The client's process, and the two ends of its terminal."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, (rows, columns))
    inherited = {name: value for name, value in os.environ.items() if name != "TMUX"}
    process = subprocess.Popen(
        [sys.executable, "-c", _LOGIN, sys.executable, "-m", "dixit_client", *map(str, flags)],
        stdin=theirs,
        cwd=cwd,
        env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | environment,
    )
    return process, ours, theirs


class Terminal:
    def __init__(self, *flags, columns=80, rows=24, **options):
        self.process, self._ours, self._theirs = launch(flags, columns, rows, **options)
        self.screen = pyte.Screen(columns, rows)
        self.raw = b""
        self._has_ended = False
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        threading.Thread(target=self._hang_up_at_exit, daemon=True).start()

    @property
    def lines(self):
        with self._news:
            rows, columns = range(self.screen.lines), range(self.screen.columns)
            return ["".join(self.screen.buffer[y][x].data for x in columns) for y in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def type(self, *keys):
        os.write(self._ours, "".join(keys).encode())
        return self

    def click(self, x, y):
        return self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def choose(self, *labels):
        """Items of menus, each by its digit and Enter."""
        for label in labels:
            item = re.compile(rf"(\S)  {re.escape(label)}")
            self.until(lambda item=item: "Esc back" in self.text and item.search(self.text), label)
            self.type(item.search(self.text)[1], ENTER)
        return self

    def resize(self, columns, rows):
        with self._news:
            self.screen.resize(rows, columns)
            termios.tcsetwinsize(self._ours, (rows, columns))
        return self

    def until(self, condition, what="the condition"):
        with self._news:
            self._news.wait_for(lambda: condition() or self._has_ended, PATIENCE)
            assert condition(), f"Never saw {what}:\n{self.text}"
        return self

    def sees(self, *texts):
        """Also a text that runs over the edge, as a command does after a long path."""

        def is_shown(text):
            return text in self.text or text in "".join(self.lines)

        return self.until(lambda: all(map(is_shown, texts)), texts)

    def loses(self, text):
        return self.until(lambda: text not in self.text, f"the last of {text!r}")

    def where(self, text):
        """The cell in which a text starts. The row must hold no wide characters before it."""
        with self._news:
            self.sees(text)
            return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def wait_for_exit(self):
        code = self.process.wait(PATIENCE)
        self._reader.join()
        return code

    def close(self):
        self.process.kill()
        self.wait_for_exit()
        os.close(self._ours)

    def _hang_up_at_exit(self):
        self.process.wait()
        self.modes_at_exit = termios.tcgetattr(self._ours)[3]
        os.close(self._theirs)

    def _read(self):
        """Only whole frames reach the screen, as in a terminal that synchronises its updates."""
        stream, held = pyte.ByteStream(self.screen), b""
        with suppress(OSError):
            while data := os.read(self._ours, 1 << 16):
                if WHO_ARE_YOU in data:
                    os.write(self._ours, A_PLAIN_TERMINAL)
                held += data
                unfinished = held.find(BEGIN_FRAME, held.rfind(END_FRAME) + 1)
                whole = held if unfinished < 0 else held[:unfinished]
                held = held[len(whole) :]
                with self._news:
                    self.raw += data
                    stream.feed(_UNKNOWN_TO_PYTE.sub(b"", whole))
                    self._news.notify_all()
        with self._news:
            self._has_ended = True
            self._news.notify_all()
