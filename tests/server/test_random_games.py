"""What holds in every game, whatever the players and their networks do."""

import copy
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from dixit_protocol.errors import Refusal
from dixit_server.game import engine
from dixit_server.game.model import Clue
from dixit_server.game.offers import actions, offer
from dixit_server.game.rules import PRESETS
from tests.support.random_game import MISHAPS, RandomGame
from tests.support.simulated import card_ids

pytestmark = pytest.mark.slow

seeds = st.integers(0, 2**32)


@settings(max_examples=40)
@given(seeds, st.sampled_from([0.2, 0.5, 0]))
def test_every_game_ends_with_every_card(seed, mishap_rate):
    evening = RandomGame(None, seed)
    evening.play_out(mishap_rate)
    assert sorted(evening.simulated.game.cards()) == evening.drawn


@settings(max_examples=20)
@given(seeds, st.sampled_from(list(PRESETS)))
def test_engine_changes_nothing_when_it_refuses(seed, preset):
    """Without a room, which would put the table back and hide the fault."""
    random, rules = Random(seed), PRESETS[preset]
    names = {f"p{number}": "name" for number in range(random.choice(rules.player_counts))}
    game = engine.start(rules, names, card_ids(), 0, random)

    def move(player, action, cards, text):
        if action == "clue":
            engine.give_clue(game, player.id, cards, Clue(text, "words"))
        else:
            engine.choose(game, player.id, action, cards, random)

    for _ in range(60):
        player, before = random.choice(game.players), copy.deepcopy(game)
        cards = random.choices(player.hand + game.round.shown, k=random.choice([0, 1, 1, 2]))
        try:
            move(player, random.choice([game.phase, "clue", "trap"]), cards, "")
        except Refusal:
            assert game == before
        for action in actions(game, player)[:1]:
            prompt = offer(game, player, action)
            with suppress(Refusal):
                move(player, action, prompt.cards[: prompt.max], "a clue")


class TableLife(RuleBasedStateMachine):
    """After each event RandomGame checks the cards, the scores, and that someone can act."""

    @initialize(seed=seeds)
    def sit_down(self, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.evening = RandomGame(Path(self.folder.name), seed)

    @rule(moves=st.integers(1, 12))
    def play(self, moves):
        for _ in range(moves):
            self.evening.happen("move")

    @rule(event=st.sampled_from(["drop", "come_back", "leave", "join", "restart"]))
    def come_or_go(self, event):
        self.evening.happen(event)

    @rule(event=st.sampled_from([*MISHAPS, "end", "start"]))
    def suffer(self, event):
        self.evening.happen(event)

    def teardown(self):
        if hasattr(self, "evening"):
            self.evening.simulated.close()
            self.folder.cleanup()


TestTableLife = TableLife.TestCase
TestTableLife.settings = settings(max_examples=40, stateful_step_count=50)
