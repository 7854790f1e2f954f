"""Starting one of the project's other programs."""

import os
import subprocess
import sys
from collections import deque
from typing import IO

from dixit_protocol.text import clean


def launch(
    module: str, flags: list[str], secrets: dict[str, str], output: IO[bytes]
) -> subprocess.Popen[bytes]:
    """Its input closes when we end, however we end. Ctrl-C doesn't reach it.

    Secrets go in the environment, since other users can read a command line.
    """
    no_console = 0
    if sys.platform == "win32":
        no_console = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *flags],
        env=os.environ | secrets | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=no_console,
    )


def last_line(output: IO[bytes]) -> str:
    output.seek(0)
    return clean(b"".join(deque(output, 1)).decode(errors="replace"))
