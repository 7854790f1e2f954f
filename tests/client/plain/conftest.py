import os
import subprocess
import sys

import pytest


class Reader:
    def __init__(self, *flags, cwd=None, person=False):
        """A person types at a terminal, and a script into a pipe."""
        keyboard, terminal = os.openpty() if person else reversed(os.pipe())
        self._keyboard = os.fdopen(keyboard, "w", encoding="utf-8")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "dixit_client", *flags],
            stdin=terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            cwd=cwd,
        )
        os.close(terminal)
        self.heard = []

    def types(self, line):
        print(line, file=self._keyboard, flush=True)
        return self

    def hears(self, text):
        for line in self.process.stdout:
            print(line, end="")  # Shown if the test fails.
            self.heard.append(line.rstrip("\n"))
            if text in line:
                return self
        raise AssertionError(f"Never heard {text!r}:\n" + "\n".join(self.heard))

    def answer_for(self, label):
        """The command that is offered for this answer to a question."""
        return self.hears(label).heard[-1].partition(":")[0]

    def stop(self):
        self.process.kill()
        self._keyboard.close()
        return "".join(self.heard) + self.process.communicate()[0]


@pytest.fixture
def reader():
    readers = []

    def reader(*flags, **options):
        readers.append(Reader(*flags, **options))
        return readers[-1]

    yield reader
    for each in readers:
        said = each.stop()
        assert "Traceback" not in said
        assert "\x1b" not in said


@pytest.fixture
def seated(serve, reader, dial):
    def seated(friends, **options):
        server = serve("--seed", 1)
        ana = reader(server.address, "--name", "Ana", **options).hears("Wait for 2 more")
        return ana, *(dial(server).join(f"Friend {n}") for n in range(1, friends + 1))

    return seated
