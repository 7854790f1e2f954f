"""Today's gateway, at a server that shows pictures only at a table."""

import hashlib

from tests.support.servers import eventually
from tests.support.web import Gateway, Phone


async def test_gateway_serves_an_old_servers_pictures_and_leaves_no_table(serve_with, dial):
    server = serve_with("old")
    gateway = Gateway(server.address)
    ana = Phone(gateway.web_port)
    try:
        await ana.join("Ana", table="attic")
        digest = (await ana.ask("get_deck"))["cards"][-1]["sha256"]
        assert hashlib.sha256((await ana.get(f"/cards/{digest}")).body).hexdigest() == digest
        assert (await ana.get("/cards/" + "0" * 64)).status == 404
    finally:
        await ana.close()
    wire = dial(server)
    eventually(lambda: [table["name"] for table in wire.ask("get_tables")["tables"]] == ["attic"])
    assert gateway.stop() == ""
