"""The monkey's games, five to an evening."""

import os
from collections import Counter

from tests.client.evening.monkey import Evening
from tests.support.plain_deck import make_plain_deck
from tests.support.servers import Server

GAMES_AN_EVENING = 5


def run(turns, folder, seed):
    (deck := folder / "deck").mkdir()
    make_plain_deck(deck)
    os.environ["DIXIT_BOT_DELAY"] = "0"
    happened = Counter()
    for first in turns:
        games = 1 + sum(1 for _ in zip(range(GAMES_AN_EVENING - 1), turns, strict=False))
        server = Server("--deck", deck, "--seed", seed + first, "--no-save")
        try:
            with Evening(server, folder / str(first), seed + first) as evening:
                evening.play(games)
        except AssertionError as failure:
            failure.add_note(f"To try it again: --seed {seed + first} --count {games}")
            raise
        finally:
            server.kill()
        assert "Traceback" not in server.output, server.output
        happened += evening.happened
        print(f"{happened['game']} games so far.", flush=True)
    return ", ".join(f"{count:,} {what}" for what, count in happened.most_common()) + "."
