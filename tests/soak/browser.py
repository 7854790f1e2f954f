"""The browser's monkey, at a table of each preset in turn."""

from collections import Counter

from tests.browser.monkey import Evening
from tests.support.phones import open_chromium
from tests.support.servers import Server

TURNS_AN_EVENING = 60


def run(turns, folder, seed):
    happened = Counter()
    with open_chromium() as chromium:
        for number in turns:
            server = Server("--seed", seed + number, "--no-save", "--web", 0)
            try:
                with Evening(chromium, server, seed + number) as evening:
                    evening.play(TURNS_AN_EVENING)
            except Exception as failure:
                failure.add_note(f"To try it again: --seed {seed + number} --count 1")
                raise
            finally:
                server.kill()
            assert "Traceback" not in server.output, server.output
            happened += evening.happened
    return ", ".join(f"{count:,} {what}" for what, count in happened.most_common()) + "."
