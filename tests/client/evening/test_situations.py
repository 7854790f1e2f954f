"""`python -m tests.soak situations` tries every one."""

import pytest

from tests.client.evening.situations import come_in, covering_pairs
from tests.support.servers import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shared_server(plain_deck):
    server = Server("--deck", plain_deck, "--seed", 1, "--no-save")
    yield server
    server.kill()
    assert "Traceback" not in server.output


@pytest.mark.parametrize("situation", covering_pairs(), ids=str)
def test_client_comes_in_and_plays_on(situation, shared_server, home):
    come_in(situation, shared_server, home)
