"""xterm's sixels, which live apart from its text, in a store that repaints an uncovered window.

Erasing a line leaves a picture in that store, to come back as a ghost: only writing over it takes
it out. The store also holds just 16 pictures, and drops the highest on the screen, not the oldest.
The painter fills those holes when the window regains the focus, as an uncovered one mostly does.
"""

from dixit_client.pictures.canvas import Canvas, move_to
from dixit_client.pictures.jobs import Placement


class XtermCanvas(Canvas):
    def start(self) -> str:
        return "\x1b[?1004h"  # Report the focus.

    def vacate(self, placement: Placement) -> str:
        rows = range(placement.y, placement.y + placement.rows)
        return "".join(move_to(placement.x, y) + " " * placement.columns for y in rows)

    def stop(self) -> str:
        return "\x1b[?1004l"
