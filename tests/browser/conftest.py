"""Real Chromium, on an origin that isn't a secure context, as a LAN address isn't."""

import os

import pytest

from tests.browser.cable import Cable
from tests.support.phones import CHROMIUM, Phone, open_chromium
from tests.support.players import NAMES


@pytest.fixture(scope="module")
def chromium():
    """For one module only, since Playwright's event loop would be in the way of async tests."""
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("DIXIT_SKIP_NOTHING") else pytest.skip
        give_up("The browser tests need chromium on PATH.")
    with open_chromium() as browser:
        yield browser


@pytest.fixture
def web(serve, plain_deck, monkeypatch):
    """A server with its gateway, whose bots don't pause to think."""
    monkeypatch.setenv("DIXIT_BOT_DELAY", "0")
    return serve("--deck", plain_deck, "--seed", 1, "--web", 0, "--limit", "away_seconds=1")


@pytest.fixture
def phone(chromium):
    """Opens phones, each with its own storage. An uncaught error on any fails the test."""
    phones = []

    def phone(server, path="/", **options):
        phones.append(Phone(chromium, server.web_port, path, **options))
        return phones[-1]

    yield phone
    for each in phones:
        each.context.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture
def cable(web):
    yield (cable := Cable(web))
    cable.close()


@pytest.fixture
def seated(web, cable, phone, dial):
    """Seats Ana on a phone, by way of the cable, after a host and others on bare connections."""

    def seated(count=4, *, start=True, **rules):
        others = [dial(web).join(name) for name in NAMES[1:count]]
        ana = phone(cable).sit("Ana")
        assert others[0].ask("set_rules", **rules)["type"] == "ok"
        if start:
            assert others[0].ask("start")["type"] == "ok"
        return ana, others

    return seated
