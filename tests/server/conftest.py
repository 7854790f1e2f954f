import subprocess
import sys
from functools import partial

import pytest

from tests.support.company import Company
from tests.support.parlour import Parlour
from tests.support.servers import PATIENCE


@pytest.fixture
def parlour(tmp_path):
    parlour = Parlour(tmp_path / "saves")
    yield parlour
    parlour.close()


@pytest.fixture
def seat(parlour):
    """Seats so many players in the parlour's lobby, under the given rules."""
    return partial(Company, parlour.dial)


@pytest.fixture
def run_server():
    """Runs a server that is expected to stop by itself."""

    def run_server(*flags):
        command = [sys.executable, "-m", "dixit_server", "--host", "127.0.0.1", "--port", "0"]
        done = subprocess.run(
            [*command, "--no-discovery", "--stop-on-eof", *map(str, flags)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        assert "Traceback" not in done.stderr
        return done

    return run_server
