"""The far end of a pty, which answers the questions that it has a reply for."""

import fcntl
import os
import re
import struct
import termios
import threading
import tty
from contextlib import suppress

NAME, MODEL, FEATURES = "\x1b[>0q", "\x1b[>c", "\x1b[c"
CELL, WINDOW, BACKGROUND = "\x1b[16t", "\x1b[14t", "\x1b]11;?"
REGISTERS, LARGEST_SIXEL = "\x1b[?1;1;0S", "\x1b[?2;1;0S"
KITTY, COLOR = "\x1b_Gi=31,", "\x1bP$qm"

_QUESTIONS = NAME, MODEL, FEATURES, CELL, WINDOW, BACKGROUND, REGISTERS, LARGEST_SIXEL, KITTY, COLOR
_QUESTION = re.compile("|".join(map(re.escape, _QUESTIONS)))


class ScriptedTerminal:
    def __init__(self, replies, pixels=(0, 0)):
        self.asked = []
        self._replies = replies
        self._far, near = os.openpty()
        tty.setcbreak(near)
        fcntl.ioctl(near, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, *pixels))
        self.stdin = os.fdopen(near, encoding="utf-8")
        self.stdout = os.fdopen(os.dup(near), "w", encoding="utf-8")
        self._thread = threading.Thread(target=self._answer, daemon=True)
        self._thread.start()

    def send(self, text):
        os.write(self._far, text.encode())

    def close(self):
        self.stdin.close()
        self.stdout.close()
        self._thread.join()
        os.close(self._far)

    def _answer(self):
        unread = ""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while data := os.read(self._far, 4096):
                unread += data.decode()
                while question := _QUESTION.search(unread):
                    unread = unread[question.end() :]
                    self.asked.append(question[0])
                    self.send(self._replies.get(question[0], ""))
