import os
import signal
from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.support.plain_deck import make_plain_deck
from tests.support.scripts import Script
from tests.support.servers import Server
from tests.support.wire import Wire

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[*HealthCheck],
    phases=[Phase.explicit, Phase.generate],  # Shrinking a whole game takes minutes.
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and our programs would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The tests start hundreds of programs, and compiling each afresh would double their time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# numpy's idle threads spin, and would take the cores from the other tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, where `-rs` would print one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        terminalreporter.line(f"Skipped {count}: {reason.removeprefix('Skipped: ')}")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the files of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", os.fspath(home / kind.lower()))
    for variable in ("DIXIT_PASSWORD", "NO_COLOR"):
        monkeypatch.delenv(variable, raising=False)
    return home


@pytest.fixture(scope="session")
def plain_deck(tmp_path_factory):
    return make_plain_deck(tmp_path_factory.mktemp("deck"))


@pytest.fixture
def serve():
    """Starts servers. A traceback in one's output fails the test."""
    servers = []

    def serve(*flags, **options):
        servers.append(Server(*flags, **options))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.output


@pytest.fixture
def server(serve, plain_deck):
    return serve("--deck", plain_deck, "--seed", 1)


@pytest.fixture
def dial():
    """Opens bare connections to a server."""
    wires = []

    def dial(server):
        wires.append(Wire(server.port))
        return wires[-1]

    yield dial
    for wire in wires:
        wire.close()


@pytest.fixture
def script():
    """Runs Python between pipes. A traceback, printed or filed, fails the test."""
    scripts = []

    def script(*arguments, **environment):
        scripts.append(Script(*arguments, **environment))
        return scripts[-1]

    yield script
    for each in scripts:
        each.close()
    for each in scripts:
        assert "Traceback" not in each.output and "a bug stopped" not in each.output, each.output
