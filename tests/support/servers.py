"""Real `dixit-server` processes on loopback."""

import queue
import re
import subprocess
import sys
import threading
from pathlib import Path

PATIENCE = 60  # Seconds. Only a failing test waits this long.


class Server:
    """Started with `flags`, and ready for clients once the constructor returns."""

    isolation = ("--host", "127.0.0.1", "--no-discovery")

    def __init__(self, *flags, port=0, **popen):
        self._flags, self._popen = [str(flag) for flag in flags], popen
        self.lines = []
        self.port = port
        self.start()

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    @property
    def output(self):
        return "".join(self.lines)

    def start(self):
        """Start again, with the same flags and on the same port."""
        command = [sys.executable, "-m", "dixit_server", *self.isolation]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self._flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **self._popen,
        )
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.port = int(self.wait_for(r"listening on (?:\S+:|port )(\d+)")[1])

    def wait_for(self, pattern):
        """The match in the next line of output that has one."""
        while (line := self._unread.get(timeout=PATIENCE)) is not None:
            if match := re.search(pattern, line):
                return match
        raise AssertionError(f"The server stopped without saying {pattern!r}:\n{self.output}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)
                self._unread.put(line)
        self._unread.put(None)


def resident_bytes(pid):
    """A process's memory, on Linux."""
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
