"""`kill -9` while every preset is played flat out.

Each table has a twin in this process, which is given the moves that got their `ok`. After the
restart all players must see just what the twin's do, with or without the one move under way.
"""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

from dixit_server.decks.builtin import builtin_decks
from dixit_server.game.rules import PRESETS
from tests.support.players import Players, outcome
from tests.support.servers import Server
from tests.support.simulated import SimulatedServer
from tests.support.wire import Wire


class Table:
    def __init__(self, server, simulated, preset, seed):
        self._server, self._seed, self._random = server, seed, Random(f"{seed} {preset}")
        count = min(6, PRESETS[preset].max_players)
        self._players = Players(lambda: Wire(server.port), count, preset, preset=preset)
        self._twins = Players(simulated.dial, count, preset, preset=preset)
        self._twin_room = simulated.registry.find(preset)
        self._acknowledged, self._under_way = [], None

    def play_until_killed(self):
        with suppress(OSError, TypeError, ValueError):  # A reset, no line, or half of one.
            for player in self._players:
                player.sync()
            while True:
                self._under_way = seat, request = self._next_move()
                assert outcome(reply := self._players[seat].ask(**request)) == "ok", reply
                self._acknowledged.append(self._under_way)
                self._under_way = None
                for player in self._players:
                    player.read()

    def come_back_and_compare(self):
        for seat, player in enumerate(self._players):
            player.close()
            self._players[seat] = Wire(self._server.port).join(token=player.token)
        tally = Counter(acknowledged=len(self._acknowledged))
        while self._acknowledged:
            self._tell_twin(*self._acknowledged.pop(0))
        if self._under_way and not self._matches_twin():
            self._tell_twin(*self._under_way)
            tally["unanswered"] += 1
        assert self._matches_twin()
        self._under_way = None
        self._twin_room.random = Random(self._seed)  # As the restart has done to the real one.
        return tally

    def _next_move(self):
        for seat, player in enumerate(self._players):
            state, result = player.state, player.state["result"]
            if state["can_retract"] and self._random.random() < 0.05:
                return seat, {"type": "retract"}
            if result and not result["applause"] and result["storyteller"] != player.id:
                return seat, {"type": "applaud", "round": result["round"]}
        for seat, player in enumerate(self._players):
            if prompt := player.state["prompt"]:
                cards = self._random.sample(prompt["cards"], prompt["min"])
                return seat, {"type": prompt["action"], "cards": cards, "text": "a clue"}
        return 0, {"type": "start"}

    def _tell_twin(self, seat, request):
        assert outcome(self._twins[seat].ask(**request)) == "ok"
        for twin in self._twins:
            twin.lines.clear()

    def _matches_twin(self):
        real, twin = (
            ([_about_the_game(player.sync()) for player in company], company[0].ask("get_history"))
            for company in (self._players, self._twins)
        )
        return real == twin


def _about_the_game(state):
    """The twin's cards have the same ids, but other pictures."""
    return state | {"deck": None, "game_deck": None, "next_game": None}


def run(turns, folder, seed):
    random, tally = Random(seed), Counter()
    simulated = SimulatedServer(cards=[*builtin_decks()["builtin"].pictures], seed=seed)
    server = Server("--data-dir", folder / "saves", "--seed", seed, "--deck", "builtin")
    try:
        tables = [Table(server, simulated, preset, seed) for preset in PRESETS]
        for _ in turns:
            with ThreadPoolExecutor(len(tables)) as pool:
                playing = [pool.submit(table.play_until_killed) for table in tables]
                time.sleep(random.uniform(0.02, 0.5))
                server.kill()
            for table in playing:
                table.result()
            server.start()
            tally["kills"] += 1
            for table in tables:
                tally += table.come_back_and_compare()
    finally:
        server.kill()
    assert "Traceback" not in server.output
    return (
        f"{tally['kills']:,} kills. All {tally['acknowledged']:,} acknowledged moves were kept, "
        f"and {tally['unanswered']:,} more were saved just before their reply."
    )
