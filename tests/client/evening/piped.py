"""The real `dixit-client` on pipes, where it plays in plain text. This works on Windows too."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

from tests.support.servers import PATIENCE


class Piped:
    def __init__(self, *flags, cwd=None, **environment):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "dixit_client", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=cwd,
            env=os.environ | environment,
        )
        self.raw = b""
        self._has_ended = False
        self._news = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def text(self):
        return self.raw.decode(errors="replace")

    def type(self, line):
        with suppress(OSError):  # It has quit, as the next look at it will show.
            os.write(self.process.stdin.fileno(), f"{line}\n".encode())
        return self

    def until(self, condition, what="the condition"):
        with self._news:
            self._news.wait_for(lambda: condition() or self._has_ended, PATIENCE)
            assert condition(), f"Never saw {what}:\n{self.text[-3000:]}"
        return self

    def wait_for_exit(self):
        self.until(lambda: self._has_ended, "the end")
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.wait_for_exit()
        self.process.stdin.close()

    def _read(self):
        with self.process.stdout as output:
            while not self._has_ended:
                data = output.read1()
                with self._news:
                    self.raw += data
                    self._has_ended = not data
                    self._news.notify_all()
