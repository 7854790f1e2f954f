"""The cards that phones get: light, encoded ahead, and no quicker for being in a hand."""

import asyncio
import io
import re

import pytest
from PIL import Image

from dixit_client.web import cards
from dixit_client.web.gateway import gateway
from dixit_client.web.pictures import GRID, VIEWER, card_picture
from dixit_common.address import Address
from dixit_common.sockets import listen
from dixit_server.decks.builtin import CARDS
from tests.support import photos
from tests.support.web import Phone


@pytest.mark.parametrize(
    ("size", "small", "large"),
    [
        ((600, 900), (360, 540), (600, 900)),
        ((1600, 1200), (720, 540), (1200, 900)),
        ((1600, 400), (720, 180), (1200, 300)),
        ((40, 60), (40, 60), (40, 60)),
    ],
)
def test_picture_for_a_phone_keeps_its_shape(size, small, large):
    file = photos.picture(1, size=size)
    made = (card_picture(file, each).content for each in (GRID, VIEWER))
    assert [Image.open(io.BytesIO(each)).size for each in made] == [small, large]


@pytest.mark.parametrize(("size", "most"), [(GRID, 26_000), (VIEWER, 66_000)])
def test_busy_cards_are_not_much_heavier_than_quiet_ones(size, most):
    files = sorted(CARDS.glob("hubbub/*.jpg"))[::14]
    assert sum(len(card_picture(f.read_bytes(), size).content) for f in files) / len(files) < most


async def test_second_browser_has_the_flags_deck_encoded_in_its_own_order(
    serve, phone, dial, plain_deck
):
    server = serve("--web", 0, "--deck", plain_deck, "--trace")
    listed = [*photos.listed(dial(server).join("Ana"))]
    for _ in range(2):
        await phone(server).connect()
    await asyncio.to_thread(server.wait_for, f'"type":"image".*"{listed[-1]}"')
    assert re.findall(r'"type":"image".*?"card":"([\w-]+)"', server.output) == listed


async def test_only_what_was_encoded_ahead_is_kept(serve, dial, plain_deck, monkeypatch):
    """A card that came quicker once someone had asked for it would tell of that someone's hand."""
    encoded = []
    monkeypatch.setattr(cards, "card_picture", lambda *a: encoded.append(a) or card_picture(*a))
    server = serve("--deck", plain_deck)
    ahead, other, *_ = (c["sha256"] for c in photos.listed(dial(server).join("Ana")).values())
    with listen("127.0.0.1", 0) as listener:
        async with gateway(listener, Address.parse(server.address)) as routes:
            ana, beto = [await Phone(listener.getsockname()[1]).connect() for _ in range(2)]
            await routes.encode_ahead(["0" * 64, ahead])

            async def encodings(path):
                encoded.clear()
                assert [(await each.get(path)).status for each in (ana, beto)] == [200, 200]
                return len(encoded)

            assert await encodings(f"/cards/{ahead}?phone=grid") == 0
            assert await encodings(f"/cards/{ahead}?phone=viewer") == 2
            assert await encodings(f"/cards/{other}?phone=grid") == 2
            server.kill()
            assert (await ana.get(f"/cards/{ahead}?phone=grid")).status == 502
            for each in (ana, beto):
                await each.close()
