"""One of the project's programs with both ends piped, as a script would run it."""

import os
import queue
import re
import subprocess
import sys
import threading

from tests.support.servers import PATIENCE


class Script:
    def __init__(self, *arguments, **environment):
        self.process = subprocess.Popen(
            [sys.executable, "-P", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        )
        self._output, self._heard = b"", 0
        self._pieces = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def output(self):
        return self._output.decode(errors="replace")

    def types(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()
        return self

    def match(self, pattern):
        """The next match after the last one. It needn't end a line, as a question doesn't."""
        while not (match := re.compile(pattern).search(self.output, self._heard)):
            assert self._read_more(), f"Never heard {pattern!r}:\n{self.output}"
        self._heard = match.end()
        return match

    def hears(self, *texts):
        for text in texts:
            self.match(re.escape(text))
        return self

    def wait_for_exit(self):
        while self._read_more():
            pass
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        while not self._pieces.empty():
            self._output += self._pieces.get()
        print(self.process.args, self.output, sep="\n")  # Shown if the test has failed.

    def _read_more(self):
        try:
            piece = self._pieces.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"It fell silent after:\n{self.output}") from None
        self._output += piece
        if not piece:
            self._pieces.put(piece)
        return bool(piece)

    def _read(self):
        with self.process.stdout as output:
            while piece := output.read1():
                self._pieces.put(piece)
        self._pieces.put(b"")
