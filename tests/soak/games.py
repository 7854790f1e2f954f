"""Random games to their end, with RandomGame's checks after everything that happens."""

import shutil
from collections import Counter

from tests.support.random_game import RandomGame


def run(turns, folder, seed):
    games, happened = 0, Counter()
    for number in turns:
        evening = RandomGame(folder / "saves", seed + number)
        try:
            evening.play_out(mishap_rate=0.15)
        except AssertionError as failure:
            failure.add_note(f"To repeat it: --seed {seed + number} --count 1")
            raise
        finally:
            evening.simulated.close()
        shutil.rmtree(folder / "saves")
        games += 1
        happened += evening.happened
    events = ", ".join(f"{count:,} {what}" for what, count in happened.most_common())
    return f"{games:,} games ended. Events: {events}."
