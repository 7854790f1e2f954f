"""Sits between a real client and its server, to know what the client has been told."""

import json
import socket
import threading
from contextlib import suppress

from tests.support.servers import PATIENCE

_OUR_ID = 2**52  # No client counts this far.


class Tap:
    """Like a Wire, it can `ask` and `sync`. It does so from the client's seat, unseen by it."""

    def __init__(self, server_port):
        self.state = self.welcome = None
        self.joins = 0
        self._server_port = server_port
        self._joined = self._reply = None  # The first is the socket that has the seat.
        self._news, self._sending = threading.Condition(), threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def is_online(self):
        return self._joined is not None

    def ask(self, type, **fields):
        """The reply, or None if the client has gone."""
        with self._news:
            link, self._reply = self._joined, None
        if link:
            self._send(link, json.dumps({"type": type, "id": _OUR_ID, **fields}).encode() + b"\n")
            with self._news:
                assert self._news.wait_for(lambda: self._reply or self._joined != link, PATIENCE)
        return self._reply

    def sync(self):
        self.ask("ping")
        return self.state

    def cut(self):
        if link := self._joined:
            _shut(link)

    def close(self):
        _shut(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with client, socket.create_connection(("127.0.0.1", self._server_port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            threading.Thread(target=self._pass_requests, args=(client, server), daemon=True).start()
            for line in _lines(server):
                if self._note(json.loads(line), server):
                    with suppress(OSError):
                        client.sendall(line)
            _shut(client)
        with self._news:
            self._joined = None if self._joined is server else self._joined
            self._news.notify_all()

    def _pass_requests(self, client, server):
        for line in _lines(client):
            self._send(server, line)
        _shut(server)

    def _send(self, server, line):
        with self._sending, suppress(OSError):
            server.sendall(line)

    def _note(self, message, server):
        """Returns whether the message is for the client."""
        with self._news:
            self._news.notify_all()
            if message.get("id") == _OUR_ID:
                self._reply = message
                return False
            if message["type"] == "welcome":
                self.welcome = message
            elif message["type"] == "state":
                self.joins += self._joined is not server
                self.state, self._joined = message, server
            return True


def _lines(link):
    with suppress(OSError), link.makefile("rb") as file:
        yield from (line for line in file if line.endswith(b"\n"))


def _shut(link):
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
