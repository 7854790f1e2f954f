import asyncio
import gc
import itertools
from contextlib import AsyncExitStack

import pytest

from dixit_client import connect
from dixit_client.sdk import connection
from tests.client.sdk.impostor import Impostor
from tests.client.sdk.proxy import Proxy
from tests.support.servers import Server

_table_numbers = itertools.count()


@pytest.fixture(autouse=True)
async def tidy(caplog, monkeypatch):
    """Retries come quickly. A test fails if it leaves a task behind, or makes asyncio complain."""
    monkeypatch.setattr(connection, "FIRST_RETRY_SECONDS", 0.005)
    monkeypatch.setattr(connection, "LONGEST_RETRY_SECONDS", 0.04)
    gc.freeze()  # So that the collection below walks only what this test made.
    yield
    gc.collect()  # An exception that nobody retrieved is logged when its future is collected.
    gc.unfreeze()
    records = [*caplog.get_records("call"), *caplog.records]
    assert [record.getMessage() for record in records if record.name == "asyncio"] == []
    assert asyncio.all_tasks() == {asyncio.current_task()}


@pytest.fixture(scope="module")
def shared_server(plain_deck):
    """For the tests that don't stop their server. Each has a table of its own."""
    server = Server("--deck", plain_deck, "--seed", 1, "--no-save")
    yield server
    server.kill()
    assert "Traceback" not in server.output


@pytest.fixture
async def sit(tidy):
    """Connects clients to this test's table."""
    table = f"table {next(_table_numbers)}"
    async with AsyncExitStack() as stack:

        async def sit(server, name="Ana", **options):
            seat = connect(server.address, name, **{"table": table, **options})
            return await stack.enter_async_context(seat)

        yield sit


@pytest.fixture
async def proxy(tidy, shared_server):
    async with Proxy(shared_server.port) as proxy:
        yield proxy


@pytest.fixture
async def impostor(tidy):
    async with Impostor() as impostor:
        yield impostor
