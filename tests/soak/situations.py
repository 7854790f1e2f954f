"""The real client, started in every situation."""

import random

from tests.client.evening.situations import EVERY, come_in
from tests.support.plain_deck import make_plain_deck
from tests.support.servers import Server


def run(turns, folder, seed):
    (deck := folder / "deck").mkdir()
    make_plain_deck(deck)
    situations, tried = random.Random(seed).sample(EVERY, len(EVERY)), 0
    server = Server("--deck", deck, "--seed", seed, "--no-save", "--limit", f"tables={len(EVERY)}")
    try:
        for number, situation in zip(turns, situations, strict=False):
            try:
                come_in(situation, server, folder / str(number))
            except AssertionError as failure:
                failure.add_note(f"The situation was {situation}.")
                raise
            tried += 1
    finally:
        server.kill()
    assert "Traceback" not in server.output, server.output
    return f"The client came in and played on in {tried} of {len(EVERY)} situations."
