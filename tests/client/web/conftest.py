import pytest

from tests.support.web import Gateway, Phone


@pytest.fixture
def web(serve, plain_deck):
    """A server that runs its own gateway."""
    return serve("--web", 0, "--deck", plain_deck, "--no-save")


@pytest.fixture
def gateway():
    """Starts a gateway by itself. Any output beyond its first line fails the test."""
    gateways = []

    def gateway(server, *flags):
        gateways.append(Gateway(server.address, *flags))
        return gateways[-1]

    yield gateway
    assert [each.stop() for each in gateways] == [""] * len(gateways)


@pytest.fixture
async def phone():
    phones = []

    def phone(gateway, address="127.0.0.1"):
        phones.append(Phone(gateway.web_port, address))
        return phones[-1]

    yield phone
    for each in phones:
        await each.close()
