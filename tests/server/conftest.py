import subprocess
import sys
from functools import partial

import pytest

from tests.support.players import Players
from tests.support.servers import PATIENCE
from tests.support.simulated import SimulatedServer


@pytest.fixture
def simulated(tmp_path):
    simulated = SimulatedServer(tmp_path / "saves")
    yield simulated
    simulated.close()


@pytest.fixture
def seat(simulated):
    """Seats so many players in the simulated's lobby, under the given rules."""
    return partial(Players, simulated.dial)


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
