"""On loopback and a port of its own, so that no probe reaches another server."""

import asyncio
import json
import socket
from contextlib import closing

import pytest

from dixit_protocol.limits import MAX_DATAGRAM_BYTES
from dixit_server.net.discovery import ANSWERS_PER_SECOND, Responder, answer_probes
from tests.support.servers import PATIENCE
from tests.support.simulated import SimulatedServer

PROBE = b'{"type":"discover"}'


class Postbox(list):
    """Takes a Responder's answers in place of a socket."""

    def __init__(self, simulated, host="0.0.0.0"):
        self._responder = Responder(simulated.service, host, 4000)
        self._responder.connection_made(self)

    def sendto(self, answer, address):
        assert len(answer) <= MAX_DATAGRAM_BYTES
        self.append(json.loads(answer))

    def probe(self, datagram=PROBE, sender="192.168.1.9"):
        self._responder.datagram_received(datagram, (sender, 5000))
        return self


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


async def test_server_on_loopback_answers_there_alone(simulated, seat, listener):
    seat(2)
    loop = asyncio.get_running_loop()
    with (
        closing(await answer_probes(simulated.service, listener, 0)) as transport,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        address = transport.get_extra_info("sockname")
        assert address[0] == "127.0.0.1"
        udp.setblocking(False)
        udp.sendto(PROBE, address)
        here = json.loads(await asyncio.wait_for(loop.sock_recv(udp, 2000), PATIENCE))
    assert (here["host"], here["port"]) == listener.getsockname()
    [table] = here["tables"]
    assert (table["name"], table["players"], table["present"]) == ("main", 2, [])
    assert here["server_id"] == simulated.service.server_id


async def test_server_does_without_a_busy_udp_port(simulated, listener, caplog):
    caplog.set_level("INFO")
    with socket.socket(type=socket.SOCK_DGRAM) as busy:
        busy.bind(("127.0.0.1", 0))
        assert await answer_probes(simulated.service, listener, busy.getsockname()[1]) is None
    assert "--find won't see this server" in caplog.text


def test_server_on_every_interface_leaves_its_address_to_the_datagram(simulated):
    first, second = Postbox(simulated, "::").probe().probe()
    assert (first["host"], first["port"], first["instance"]) == (None, 4000, second["instance"])
    assert Postbox(simulated).probe()[0]["instance"] != first["instance"]


def test_server_answers_only_probes_from_nearby(simulated):
    postbox = Postbox(simulated).probe()
    echo = json.dumps(postbox.pop()).encode()
    for junk in (b"", b"\xff", b"{}", b'{"type":"ping"}', b'{"x":' + b"[" * 1100, echo):
        postbox.probe(junk)
    assert postbox.probe(sender="1.2.3.4") == []


def test_answers_are_rationed(simulated):
    postbox = Postbox(simulated)
    for second in (1, 2):
        for _ in range(100):
            postbox.probe()
        assert len(postbox) == ANSWERS_PER_SECOND * second
        simulated.clock.advance(1)


def test_answer_holds_as_many_tables_as_fit(simulated):
    for number in range(20):
        simulated.dial().join("Ana", table=f"{number}" + "🐇" * 22)
    assert 3 < len(Postbox(simulated).probe()[0]["tables"]) < 20


def test_password_hides_the_tables():
    simulated = SimulatedServer(password="plum")
    simulated.dial().join("Ana", password="plum")
    [here] = Postbox(simulated).probe()
    assert (here["password"], here["tables"]) == (True, [])
