import pytest

from tests.support.terminal import ENTER, Terminal


@pytest.fixture
def terminal():
    """Starts clients in terminals. A traceback in one fails the test."""
    terminals = []

    def terminal(*flags, **options):
        terminals.append(Terminal(*flags, **options))
        return terminals[-1]

    yield terminal
    for each in terminals:
        each.close()
    for each in terminals:
        assert b"Traceback" not in each.raw, each.raw[-3000:].decode(errors="replace")


@pytest.fixture
def table(server, terminal, dial):
    """Deals a game to Ana, the host, in a terminal, and to friends on bare sockets."""

    def table(friends=("Beto", "Carla", "Diego"), *flags, keys="", rules="classic", **options):
        ana = terminal(server.address, "--name", "Ana", *flags, **options).sees("1 player")
        others = [dial(server).join(name) for name in friends]
        ana.sees(f"{len(others) + 1} players", "per-vote")
        ana.type(*keys).sees(f"{rules}: ").type(ENTER).sees("Round 1")
        for friend in others:
            friend.sync()
        return ana, *others

    return table
