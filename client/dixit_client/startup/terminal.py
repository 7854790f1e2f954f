"""Finding out what the terminal can do, and setting up its streams, signals and language."""

import codecs
import io
import os
import signal
import sys

from dixit_client.startup.typed import is_a_person
from dixit_client.storage.settings import load_settings
from dixit_client.text.language import ENGLISH, negotiate, system_languages


def set_up_streams() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Python gives a Windows pipe the ANSI code page, which no console there uses.
            is_ansi = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            encoding = "utf-8" if is_ansi else None
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)


def quit_on_signals() -> None:
    """Leave by the same door as for Ctrl-C, which restores the terminal."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A script may have shut it.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: signal.raise_signal(signal.SIGINT))


def usual_language() -> str:
    """A script that pipes either end reads and types English, whoever runs it."""
    if not _is_unpiped():
        return ENGLISH
    return negotiate([load_settings().language, *system_languages()])


def has_a_screen() -> bool:
    return _is_unpiped() and os.environ.get("TERM") not in ("dumb", "unknown")


def has_unicode() -> bool:
    return codecs.lookup(sys.stdout.encoding).name.startswith("utf")


def _is_unpiped() -> bool:
    return is_a_person() and bool(sys.stdout and sys.stdout.isatty())
