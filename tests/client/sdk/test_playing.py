import asyncio
import random
import subprocess
import sys

import pytest
from PIL import Image

from dixit_client import Code, ConnectionFailed, Refusal, Said, requests
from dixit_protocol.limits import PICTURE_CHUNK_BYTES
from tests.client.sdk.playing import Events, advance, answer, choice, sync


async def test_clients_play_a_whole_game(shared_server, sit):
    clients = [await sit(shared_server, name) for name in ("Ana", "Beto", "Carla", "Diego")]
    await clients[0].start()
    await answer(clients[0])  # After the first clue there is no race to lose.

    async def play(client):
        answered = []
        await sync(client)
        async for state in client.states():
            if state.phase == "over":
                return answered
            if state.prompt:
                answered.append(state.step)
                await client.play(state, choice(state), "a clue")
        return None

    for answered in await asyncio.gather(*map(play, clients)):
        assert len(answered) == len(set(answered)) > 20
    history = await clients[0].history()
    assert [result.round for result in history] == list(range(1, 16))
    for player in clients[0].state.players:
        earned = [p.points for result in history for p in result.points if p.player == player.id]
        assert player.score == sum(earned)


async def test_player_replaces_a_decoy(shared_server, sit):
    ana, *others = [await sit(shared_server, name) for name in ("Ana", "Beto", "Carla")]
    await ana.start()
    await answer(others[0])
    await answer(ana)
    cards = ana.state.hand[-2:]

    with pytest.raises(Refusal, match="Nothing is asked"):
        await ana.play(ana.state, cards)
    await ana.play(ana.state, cards, action="decoy")

    assert ana.state.played == cards


async def test_late_move_raises_stale(shared_server, sit):
    clients = [await sit(shared_server, name) for name in ("Ana", "Beto", "Carla")]
    await clients[0].start()
    early = clients[0].state
    await advance(clients, lambda state: state.phase == "decoy")
    with pytest.raises(Refusal) as refusal:
        await clients[0].play(early, choice(early), "too late")
    assert refusal.value.code == Code.STALE


async def test_watcher_hears_chat(shared_server, sit):
    ana, watcher = await sit(shared_server), await sit(shared_server, watch=True)
    events = Events(watcher)
    await ana.say("hello")
    said = await events.next(Said)
    assert [said] == await watcher.chat_log() == [Said("p1", "Ana", "hello", said.seq)]
    assert watcher.token is None and watcher.state.you is None


async def test_client_learns_about_the_server(shared_server, sit):
    ana = await sit(shared_server)
    assert ana.greeting.server.startswith("dixit-server")
    assert "party" in [preset.name for preset in await ana.presets()]


async def test_client_fetches_a_long_deck_and_a_large_picture(serve, sit, tmp_path):
    noise = random.Random(1).randbytes(300 * 300 * 3)
    Image.frombytes("RGB", (300, 300), noise).save(tmp_path / "large.png")
    for number in range(500):
        (tmp_path / f"{number}.gif").write_bytes(b"GIF89a%d" % number)
    ana = await sit(serve("--deck", tmp_path, "--originals", "--no-save"))

    deck = await ana.deck()
    large = max(deck.values(), key=lambda card: card.size)

    assert len((await ana.request(requests.GetDeck())).cards) < len(deck) == 501
    assert large.size > 10 * PICTURE_CHUNK_BYTES
    assert await ana.picture(large) == (tmp_path / "large.png").read_bytes()


async def test_leaving_frees_the_seat_and_closing_keeps_it(shared_server, sit):
    ana, beto, carla = [await sit(shared_server, name) for name in ("Ana", "Beto", "Carla")]
    await beto.leave()
    carla.close()

    for client in (beto, carla):
        assert [state async for state in client.states()] == []
        with pytest.raises(ConnectionFailed):
            await client.deck()
    assert [player.name for player in (await sync(ana)).players] == ["Ana", "Carla"]
    assert (await sit(shared_server, token=carla.token)).state.you == "p3"


async def test_cancelled_request_keeps_later_replies_in_step(shared_server, sit):
    ana = await sit(shared_server)
    abandoned = asyncio.create_task(ana.deck())
    asyncio.get_running_loop().call_soon(abandoned.cancel)  # Once it has sent its request.
    await asyncio.wait([abandoned])
    assert abandoned.cancelled()
    assert await ana.presets()


@pytest.mark.parametrize(
    ("text", "code"),
    [("x" * 20_000, Code.TOO_LARGE), ("\udcff", Code.BAD_REQUEST)],
    ids=["long", "bytes"],
)
async def test_client_refuses_text_that_it_cannot_send(shared_server, sit, text, code):
    ana = await sit(shared_server)
    with pytest.raises(Refusal) as refusal:
        await ana.say(text)
    assert refusal.value.code == code
    assert await ana.chat_log() == []


async def test_listener_exception_reaches_the_caller(shared_server, sit):
    ana = await sit(shared_server)
    ana.subscribe(lambda event: 1 / 0)
    await sit(shared_server, "Beto")
    with pytest.raises(ZeroDivisionError):
        await ana.wait_closed()


def test_import_loads_no_heavy_library():
    script = "import sys, dixit_client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "dixit_client.sdk.client" in loaded
    assert not loaded & {"prompt_toolkit", "numpy", "PIL", "dixit_server"}


async def test_own_seat_code_and_the_outcome_after_a_new_deal(shared_server, sit):
    ana, beto, _ = [await sit(shared_server, name) for name in ("Ana", "Beto", "Carla")]
    for request in (requests.Start(), requests.End(), requests.Start()):
        await ana.request(request)
    assert ((await ana.outcome()).game, ana.state.game) == (1, 2)
    elsewhere = await sit(shared_server, token=await beto.seat_code())
    assert elsewhere.state.you == beto.state.you
