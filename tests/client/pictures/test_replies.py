import pytest
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser

from dixit_client.pictures.replies import FilteredInput

REPLIES = [
    "\x1b[6;20;10t",
    "\x1b[?62;4;22c",
    "\x1b[>1;115;0c",
    "\x1b[?2;0;1000;1000S",
    "\x1bP>|kitty(0.26.5)\x1b\\",
    "\x1bP1$r0;48:2::1:2:3m\x1b\\",
    "\x1b]11;rgb:0000/0000/0000\x07",
    "\x1b_Gi=31;OK\x1b\\",
    "\x1b[I",
    "\x1b[O",
]


class Keyboard(DummyInput):
    def __init__(self):
        self._keys = []
        self.parser = Vt100Parser(self._keys.append)

    def read_keys(self):
        keys, self._keys[:] = self._keys[:], []
        return keys

    def flush_keys(self):
        self.parser.flush()
        return self.read_keys()


def received(*bursts, filtered=True):
    """The keys and the replies in input that pauses after each burst."""
    keyboard, keys, replies = Keyboard(), [], []
    reader = FilteredInput(keyboard, replies.append) if filtered else keyboard
    for burst in bursts:
        keyboard.parser.feed(burst)
        keys += reader.read_keys() + reader.flush_keys()
    return [press.key for press in keys], replies


@pytest.mark.parametrize("reply", REPLIES)
def test_reply_is_taken_out_from_between_keys(reply):
    assert received(f"1{reply}2") == (["1", "2"], [reply])
    assert received(f"\x1b{reply}\r") == (["escape", "c-m"], [reply])


@pytest.mark.parametrize("reply", REPLIES)
def test_reply_may_pause_once_it_cannot_be_a_key(reply):
    for cut in range(5, len(reply)):
        assert received(reply[:cut], reply[cut:] + "x") == (["x"], [reply])


@pytest.mark.parametrize(
    "typed",
    [
        "\x1b", "\x1b\x1b", "\x1b1", "\x1bP", "\x1b]1", "\x1b_x", "\x1b[", "\x1b[A", "\x1bOP",
        "\x1b[5~", "\x1b[1;3D", "\x1b[1;5C", "\x1b[<0;10;5M", "\x1b[200~a\x1b[6;1;1t\x1b[201~",
        "[6;20;10t", "海\x03",
    ],
)  # fmt: skip
def test_keys_pass_unchanged(typed):
    assert received(typed, "x") == received(typed, "x", filtered=False)


@pytest.mark.parametrize("unknown", ["\x1b[?1u", "\x1b[27;5;49~", "\x1b[?2026;2$y", "\x1b[57:1;2u"])
def test_unknown_sequence_picks_no_card(unknown):
    assert received(unknown + "x") == (["x"], [])


@pytest.mark.parametrize("start", ["\x1b[6;2", "\x1bP>|xt"])
def test_reply_that_never_ends_does_not_swallow_control_c(start):
    assert received(start, "\x03x") == (["c-c", "x"], [])
