"""A server that answers discovery on a port of its own, so that a probe reaches no other."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

from tests.support.servers import PATIENCE

_MAIN = "import dixit_server.cli as cli; cli.DEFAULT_PORT = {}; cli.main()"


@contextmanager
def discoverable_server(deck):
    """Gives a function that sends the server a datagram and returns its answer."""
    with socket.socket(type=socket.SOCK_DGRAM) as spare:
        spare.bind(("127.0.0.1", 0))
        address = spare.getsockname()
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-save", "--deck", deck]
    command = [sys.executable, "-c", _MAIN.format(address[1]), *flags]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as process,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):

        def probe(datagram):
            udp.sendto(datagram.encode(), address)
            return json.loads(udp.recv(65536))

        try:
            udp.settimeout(PATIENCE)
            assert any(b"listening" in line for line in process.stdout)
            yield probe
        finally:
            process.kill()
