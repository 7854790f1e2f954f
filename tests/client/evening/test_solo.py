"""The README's first command, to the end of the game. `.ci/windows` runs this too."""

import re
from contextlib import closing

from tests.client.evening.piped import Piped

CLUE = "“déjà vu” 🐇"
_CUE = re.compile(r"(?P<clue>pick a card, then)|(?P<decoy>Hand in a)|(?P<vote>Vote:)|(wins?) with")
_ANSWERS = {
    "clue": f"clue 1 {CLUE}",
    "decoy": "decoy 1",
    "vote": "vote 1\nvote 2",  # One of the two may be our own card.
}


def test_whole_solo_game_is_played_through_pipes(monkeypatch):
    for variable in ("PYTHONIOENCODING", "PYTHONUTF8"):
        monkeypatch.delenv(variable, raising=False)
    flags = "--solo", "--name", "Zoë", "--language", "en"
    with closing(Piped(*flags, DIXIT_BOT_DELAY="0")) as zoe:
        read = 0
        while True:
            zoe.until(lambda read=read: _CUE.search(zoe.text, read), "a move or the winner")
            cue = _CUE.search(zoe.text, read)
            if not cue.lastgroup:
                break
            read = cue.end()
            zoe.type(_ANSWERS[cue.lastgroup])
        assert zoe.type("quit").wait_for_exit() == 0
    assert "Round 15" in zoe.text and "Zoë" in zoe.text and CLUE in zoe.text
    assert "Traceback" not in zoe.text
