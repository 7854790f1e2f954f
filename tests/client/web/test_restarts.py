"""The gateway and the server, when one of them goes."""

import os
import signal
import socket
import sys

import aiohttp
import pytest

from tests.support.servers import eventually
from tests.support.web import children, is_running

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")


async def test_gateway_outlives_the_servers_restart(server, gateway, phone):
    ana = await phone(gateway(server)).join("Ana")
    token, (first, second, *_) = ana.welcome["token"], (await ana.ask("get_deck"))["cards"]
    assert (await ana.get(f"/cards/{first['sha256']}")).status == 200
    server.kill()
    assert await ana.reply() is None
    assert (await ana.connect()).greeting is None
    assert ana.websocket.close_code == aiohttp.WSCloseCode.TRY_AGAIN_LATER
    server.start()
    assert (await ana.join(token=token)).state["players"][0]["name"] == "Ana"
    assert (await ana.get(f"/cards/{second['sha256']}")).status == 200


async def test_server_prints_and_advertises_the_address(web, phone):
    url = f"http://127.0.0.1:{web.web_port}"
    web.wait_for(f"For a TV: {url}/tv")
    assert f"\n    {url}\n" in web.output and "\n    ██ ▄▄▄▄▄ █" in web.output
    assert (await phone(web).join("Ana")).welcome["web"] == [url]


@linux_only
async def test_killed_gateway_comes_back_on_its_port_and_ends_with_the_server(web, phone):
    ana = await phone(web).join("Ana")
    [first] = children(web.process.pid)
    os.kill(first, signal.SIGKILL)
    web.wait_for("The web gateway stopped")
    eventually(lambda: accepts(web.web_port))
    assert (await ana.join(token=ana.welcome["token"])).state["you"] == "p1"
    [second] = children(web.process.pid)
    web.kill()
    eventually(lambda: not is_running(second))


@linux_only
def test_server_without_the_web_starts_nothing(server):
    assert (server.web_port, children(server.process.pid)) == (None, [])


def test_server_plays_on_if_the_web_port_is_busy(serve, dial):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        server = serve("--web", busy.getsockname()[1])
    server.wait_for("already in use. Stop what is using it, or choose a --web PORT")
    server.wait_for("The web gateway can't start")
    assert (server.web_port, dial(server).join("Ana").welcome["web"]) == (None, [])


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
