"""A move that is sent as the link drops is neither lost in silence nor made twice."""

import asyncio

import pytest

from dixit_client import Code, Refusal, requests
from tests.client.sdk.playing import advance, answer, choice, sync, until

# Ana is asked for the action in this round, as the first to move or as the last.
MOMENTS = {
    "clue": ("classic", "clue", 1, "first"),
    "decoy": ("classic", "decoy", 1, "first"),
    "last decoy": ("classic", "decoy", 1, "last"),
    "vote": ("classic", "vote", 1, "first"),
    "last vote of a round": ("classic", "vote", 1, "last"),
    "last vote of the game": ("classic", "vote", 4, "last"),
    "blind clue": ("party", "clue", 1, "first"),
    "trap": ("party", "trap", 1, "first"),
    "last trap": ("party", "trap", 1, "last"),
}
ACTIONS = ["clue", "decoy", "vote", "trap"]


class Table:
    """Ana is behind the proxy. Beto, who hosts, and the others aren't."""

    def __init__(self, server, proxy, sit):
        self._server, self.proxy, self._sit = server, proxy, sit

    async def reach(self, moment):
        preset, self.action, round, order = MOMENTS[moment]
        names = ["Beto", "Carla", "Diego", "Eva", "Flor"][: 5 if preset == "party" else 3]
        self.others = [await self._sit(self._server, name) for name in names]
        self.host, self.ana = self.others[0], await self._sit(self.proxy)
        await self.host.request(requests.SetRules(preset=preset, turns=1))
        await self.host.start()
        if self.action != "clue":
            # With Ana as the second storyteller, she votes in the first round and the last.
            await answer(self.ana if self.action == "trap" else self.others[-1])
        if (self.action, order) == ("trap", "first"):
            await advance([self.ana, *self.others], lambda state: state.phase == "vote")
            await answer(self.ana)

        def has_come(state):
            alone = sum(player.waiting for player in state.players) == 1
            asked = state.prompt and (state.prompt.action, state.round) == (self.action, round)
            return asked and alone == (order == "last")

        self.before = await advance([self.ana, *self.others], has_come)
        self.cards = self.before.prompt.cards[::-1][: self.before.prompt.min]

    async def send_move_and_lose(self, what):
        self.proxy.lose(self.action, what)
        self.move = asyncio.create_task(self.ana.play(self.before, self.cards, "adrift"))
        await self.proxy.lost.wait()
        await until(self.host, lambda state: not state.player(self.before.you).connected)

    async def restore_link(self):
        self.proxy.barred = False
        await self.move

    async def play_on_without_ana(self, condition):
        while not condition(await sync(self.host)):
            waiting = [client for client in self.others if (await sync(client)).prompt]
            await (answer(waiting[0]) if waiting else self.host.request(requests.Skip()))

    async def move_counted(self):
        """By the server's own account of the round."""
        result, you = (await self.host.history())[self.before.round - 1], self.before.you
        played = [card.card for card in result.cards if card.owner == you]
        return {
            "clue": (result.storyteller, result.clue.text) == (you, "adrift"),
            "decoy": played == self.cards,
            "vote": [card.card for card in result.cards if you in card.voters] == self.cards,
            "trap": [result.trap] == self.cards,
        }[self.action]


@pytest.fixture
def table(shared_server, proxy, sit):
    return Table(shared_server, proxy, sit)


@pytest.mark.parametrize("lost", ["request", "reply"])
@pytest.mark.parametrize("moment", MOMENTS)
async def test_move_counts_exactly_once(table, moment, lost):
    await table.reach(moment)
    await table.send_move_and_lose(lost)
    assert not table.move.done()

    await table.restore_link()

    before, after = table.before, table.ana.state
    closes_phase = "last" in moment or "clue" in moment
    assert after.step == before.step + closes_phase
    assert (after.phase == "over") == (moment == "last vote of the game")
    assert closes_phase or after.prompt is None
    await table.play_on_without_ana(lambda s: s.result and s.result.round == before.round)
    assert await table.move_counted()


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("action", ACTIONS)
async def test_move_that_arrived_is_confirmed_rounds_later(table, action, rounds):
    await table.reach(action)
    await table.send_move_and_lose("reply")
    await table.play_on_without_ana(lambda state: state.result and state.result.round == rounds)

    await table.restore_link()

    assert await table.move_counted()


@pytest.mark.parametrize("rounds", [0, 1, 2])
@pytest.mark.parametrize("action", ACTIONS)
async def test_move_that_missed_its_step_is_reported(table, action, rounds):
    await table.reach(action)
    await table.send_move_and_lose("request")
    await table.play_on_without_ana(lambda s: s.step > table.before.step and s.round > rounds)

    with pytest.raises(Refusal, match=f"down, without your {action}") as refusal:
        await table.restore_link()

    assert refusal.value.code == Code.STALE
    await table.play_on_without_ana(lambda state: state.result)
    assert not await table.move_counted()


@pytest.mark.parametrize("action", ACTIONS)
async def test_move_that_arrived_is_confirmed_after_a_pause(table, action):
    await table.reach(action)
    await table.send_move_and_lose("reply")
    await table.host.request(requests.Pause())
    await table.restore_link()
    assert table.ana.state.phase == "paused"


@pytest.mark.parametrize("action", ACTIONS)
async def test_move_that_was_lost_is_made_after_a_pause(table, action):
    await table.reach(action)
    await table.send_move_and_lose("request")
    await table.host.request(requests.Pause())
    await table.host.request(requests.Resume())
    await table.restore_link()
    await table.play_on_without_ana(lambda state: state.result)
    assert await table.move_counted()


async def test_move_of_an_earlier_game_is_reported_as_unknown(table):
    await table.reach("last vote of the game")
    await table.send_move_and_lose("reply")
    await table.host.start()
    with pytest.raises(Refusal, match="with or without your vote"):
        await table.restore_link()


async def test_loop_never_sees_a_prompt_that_it_has_answered(table):
    await table.reach("decoy")
    states = table.ana.states()
    state = await anext(states)
    await answer(table.others[0])
    await sync(table.ana)  # A newer state, which still has her prompt.

    table.proxy.lose("decoy", "state")
    await table.ana.play(state, choice(state))
    table.proxy.barred = False

    assert (await anext(states)).prompt is None
    await states.aclose()
