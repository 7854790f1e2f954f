"""Asking the player things, one line at a time."""

import getpass
import io
import sys
from collections.abc import Sequence


class CannotPlay(Exception):
    """One sentence that names the cause and says what to do about it."""


def read_line() -> str | None:
    """None at the end of input. Unbuffered, so a thread may wait here while the process exits."""
    stream = getattr(sys.stdin, "buffer", None)
    if not isinstance(stream, io.BufferedReader):
        return None
    try:
        line = stream.raw.readline()
    except OSError:
        return None
    encoding = "utf-8" if sys.stdin.encoding == "ascii" else sys.stdin.encoding
    return line.decode(encoding, errors="replace").strip("\ufeff \t\r\n") if line else None


def ask(question: str, otherwise: str) -> str:
    """An answer that isn't blank. If nobody is there to give one, `otherwise` is the error."""
    while True:
        print(question, end=" ", flush=True)
        if answer := read_line():
            return answer
        if answer is None:
            print()
            raise CannotPlay(otherwise)


def ask_secret(question: str, otherwise: str) -> str:
    if not (sys.stdin and sys.stdin.isatty()):
        raise CannotPlay(otherwise)
    return getpass.getpass(f"{question} ")


def choose(question: str, labels: Sequence[str], *, plain: bool) -> int:
    """The index of the chosen label."""
    if not plain:
        from prompt_toolkit.shortcuts import choice

        return choice(question, options=list(enumerate(labels)), symbol="›")
    print(question)
    for number, label in enumerate(labels, 1):
        print(f"{number}. {label}")
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    otherwise = "Nothing was chosen. Give an address, as in: dixit-client 192.168.1.20"
    while (answer := ask(f"Type a number from 1 to {len(labels)}:", otherwise)) not in numbers:
        pass
    return numbers.index(answer)
