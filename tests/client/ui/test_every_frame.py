"""Whatever is pressed, whatever the server says and whatever the window, a frame can be drawn."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress
from itertools import combinations
from types import SimpleNamespace

import msgspec
import pytest
from prompt_toolkit.layout.screen import Screen

from dixit_client.pictures.shapes import CARD_SHAPE, LANDSCAPE, SQUARE
from dixit_client.pictures.terminal import Terminal
from dixit_client.session.session import Plan, open_session
from dixit_client.ui.controller import Controller
from dixit_client.ui.frame import SMALLEST_WINDOW, draw_frame
from dixit_client.ui.geometry import Rect
from dixit_client.ui.model import Model
from dixit_client.ui.surface import Surface
from dixit_protocol import requests
from dixit_protocol.address import Address
from dixit_protocol.errors import Refusal
from dixit_protocol.state import State

WINDOWS = [SMALLEST_WINDOW, (80, 23), (80, 24), (80, 60), (120, 30), (250, 24), (250, 70)]
# These would end the session, start a program or write a file. The terminal tests press them.
NOT_PRESSED = {"q", "o", "b", "a", "e", "m"}


@asynccontextmanager
async def controlling(server, *, watch=False):
    async with open_session(
        Plan(Address.parse(server.address), "main", "Ana", watch=watch)
    ) as session:
        controller = Controller(Model(session, bell=False))
        session.client.subscribe(controller.on_event)
        await controller.catch_up()
        yield controller


def draw(controller, chance):
    window = Rect(0, 0, *chance.choice(WINDOWS))
    cell, shape = chance.choice([(8, 17), (10, 20), (7, 19)]), chance.choice([0.2, 2 / 3, 1, 4])
    usual_shape = chance.choice([CARD_SHAPE, CARD_SHAPE, SQUARE, LANDSCAPE])
    terminal = Terminal(chance.choice(["blocks", "blocks", "half"]))
    painter = SimpleNamespace(cell=cell, shape=lambda card: shape, usual_shape=usual_shape)
    surface = Surface(screen := Screen(), window, painter, terminal)
    draw_frame(surface, controller.model, controller.keys())
    return surface, screen


def check_layout(surface, screen):
    """Cards lie inside the window, and clear of each other and of the text."""
    cards = [Rect(*card.cells) for card in surface.cards]
    written = [
        (x, y) for y, row in screen.data_buffer.items() for x, c in row.items() if c.char != " "
    ]
    page = surface.area._replace(height=surface.area.height - 1)
    assert all(surface.area.holds(x, y) for x, y in written)
    for card in cards:
        assert page.holds(card.x, card.y) and page.holds(card.right - 1, card.bottom - 1)
        assert not any(card.holds(x, y) for x, y in written)
    for a, b in combinations(cards, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def press_anything(controller, chance):
    keys = controller.keys()
    names = {name for key in keys for name in key.names.split()}
    controller.press(chance.choice(sorted(names - NOT_PRESSED)))


async def states_of_a_game(controller, friends, preset, rounds=3):
    client = controller.model.session.client
    yield client.state
    await client.request(requests.SetRules(preset=preset, target_score=200))
    with suppress(Refusal):  # A key may have started it.
        await client.start()
    friends[0].ask("chat", text="a long line of chat " * 15)
    while client.state.round <= rounds:
        for friend in friends:
            friend.answer_prompt("世" * 200 if friend.state["round"] == 2 else "a clue")
        await client.request(requests.Ping())
        yield client.state
        await client.request(requests.Skip())
        await client.request(requests.Ping())
        yield client.state
    await client.request(requests.End())
    await client.request(requests.Ping())
    yield client.state


@pytest.mark.parametrize(
    ("preset", "players"),
    [("classic", 3), ("classic", 6), ("odyssey", 12), ("party", 12), ("team", 8)],
)
async def test_frames_are_well_laid_out_under_random_keys(server, dial, preset, players):
    chance = random.Random(players)
    async with controlling(server) as host, controlling(server, watch=True) as tv:
        friends = [dial(server).join(f"{n} {'W' * 2 * n}"[:24]) for n in range(players - 1)]
        scenes = set()
        async for state in states_of_a_game(host, friends, preset):
            for controller in [host, tv] * 12:
                check_layout(*draw(controller, chance))
                scenes.add(type(controller.model.scene).__name__)
                if state.running or controller is tv:
                    press_anything(controller, chance)
                await asyncio.sleep(0)
        del host.model.scenes[1:]
        for _ in range(20):
            check_layout(*draw(host, chance))
        assert {"Lobby", "Play", "Watching", "Reveal"} <= scenes
        assert type(host.model.scene).__name__ == "Podium"


def spoil(value, chance):
    """Of the same type, but nothing that an honest server would send."""
    match value:
        case dict():
            return {name: spoil(each, chance) for name, each in value.items()}
        case list():
            value = [spoil(each, chance) for each in value]
            return chance.choice([[], value[:1], value * 5]) if chance.random() < 0.15 else value
        case bool() | None:
            return value
        case int() if chance.random() < 0.15:
            return chance.choice([0, -1, 2**53 - 1, -(2**53) + 1])
        case str() if chance.random() < 0.08 and value != "state":
            return chance.choice(["", "p99", "class:a b", "世 " * 500])
    return value


async def test_frames_survive_states_that_make_no_sense(server, dial):
    chance = random.Random(1)
    async with controlling(server) as controller:
        friends = [dial(server).join(name) for name in ("Beto", "Carla", "Diego")]
        honest = [state async for state in states_of_a_game(controller, friends, "classic")]
        frames_with_cards = 0
        for state in honest * 25:
            controller.on_event(msgspec.convert(spoil(msgspec.to_builtins(state), chance), State))
            for _ in range(4):
                frames_with_cards += bool(draw(controller, chance)[0].cards)
                press_anything(controller, chance)
        assert frames_with_cards > 100
