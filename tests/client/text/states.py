"""States, made by hand."""

from msgspec.structs import replace

from dixit_protocol.events import Named, TableEvent
from dixit_protocol.state import Player, Rules, State


def player(name, **changes):
    return replace(Player(name, name, "red", 0, True, False, None, True, False), **changes)


def event(seq, kind, *names, **args):
    return TableEvent(seq, kind, [Named(name, name) for name in names], args)


def state(**changes):
    usual = State(
        phase="clue", round=1, step=1, table="main", game=1, host="Ana", storyteller="Bo",
        players=[player("Ana"), player("Bo"), player("Di")],
        rules=Rules("classic", None, None, 6, None, []),
        clue=None, shown=[], pile=60, result=None, winners=[], seconds_left=None, pause=None,
        notice=None, start_problem=None, you="Ana", hand=[], played=[], voted=[], trapped=[],
        prompt=None, options=[],
    )  # fmt: skip
    return replace(usual, **changes)
