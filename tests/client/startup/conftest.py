import pytest


@pytest.fixture
def client(script):
    """Starts `dixit-client` between pipes."""
    return lambda *flags, **environment: script("-m", "dixit_client", *flags, **environment)


@pytest.fixture
def terminal():
    """Starts it in a terminal, where there are such."""
    from tests.support.terminal import Terminal

    terminals = []

    def terminal(*flags, **options):
        terminals.append(Terminal(*flags, **{"columns": 120} | options))
        return terminals[-1]

    yield terminal
    for each in terminals:
        each.close()
        assert b"Traceback" not in each.raw, each.raw[-3000:].decode(errors="replace")
