import os
import sys

import pytest
from prompt_toolkit.application import Application
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.output import DummyOutput

from dixit_client.pictures import probe
from dixit_client.pictures.replies import filter_late_replies
from dixit_client.pictures.terminal import Terminal, detect

termios = pytest.importorskip("termios")

from tests.client.pictures.scripted_terminal import (  # noqa: E402
    BACKGROUND,
    CELL,
    COLOR,
    FEATURES,
    KITTY,
    LARGEST_SIXEL,
    MODEL,
    NAME,
    REGISTERS,
    WINDOW,
    ScriptedTerminal,
)

PLAIN = {FEATURES: "\x1b[?1;2c"}
SIXEL = {FEATURES: "\x1b[?62;4;22c"}
KNOWS_KITTY = {KITTY: "\x1b_Gi=31;OK\x1b\\"}
XTERM = {
    NAME: "\x1bP>|XTerm(379)\x1b\\",
    CELL: "\x1b[6;17;8t",
    BACKGROUND: "\x1b]11;rgb:ffff/ffff/ffff\x1b\\",
    REGISTERS: "\x1b[?1;0;16S",
    LARGEST_SIXEL: "\x1b[?2;0;960;510S",
    COLOR: "\x1bP1$r0;48:2::1:2:3m\x1b\\",
    **SIXEL,
}


def named(name):
    return {NAME: f"\x1bP>|{name}\x1b\\"}


@pytest.fixture
def attach(monkeypatch):
    """Puts a terminal on standard input and output. Detection waits for as long as it takes."""
    terminals = []
    for variable in ("COLORTERM", "TMUX", "SSH_CONNECTION"):
        monkeypatch.delenv(variable, raising=False)
    for variable, value in {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}.items():
        monkeypatch.setenv(variable, value)
    monkeypatch.setattr(probe, "FIRST_REPLY_SECONDS", 600)
    monkeypatch.setattr(probe, "PATIENT_SECONDS", 600)

    def attach(replies, **options):
        terminals.append(terminal := ScriptedTerminal(replies, **options))
        monkeypatch.setattr(sys, "stdin", terminal.stdin)
        monkeypatch.setattr(sys, "stdout", terminal.stdout)
        clear_typeahead(create_input(terminal.stdin))
        return terminal

    yield attach
    monkeypatch.undo()
    for terminal in terminals:
        terminal.close()


def keys_until_q(terminal, then_sent):
    """What an application that starts now takes for typing."""
    typed, bindings = [], KeyBindings()
    bindings.add("<any>")(lambda event: typed.append(event.data))
    bindings.add("q")(lambda event: event.app.exit())
    app = Application(key_bindings=bindings, input=create_input(), output=DummyOutput())
    filter_late_replies(app, lambda reply: None, lambda: None)
    app.run(pre_run=lambda: terminal.send(then_sent), in_thread=True)
    return "".join(typed)


def test_xterm_is_understood_in_full(attach):
    attach(XTERM)
    assert detect() == Terminal("sixel", True, (8, 17), True, True, 16, (960, 510), "xterm(379)")


@pytest.mark.parametrize(
    ("replies", "graphics", "true_color"),
    [
        (PLAIN | named("kitty(0.26.5)") | KNOWS_KITTY, "kitty", True),
        (SIXEL | {MODEL: "\x1b[>1;115;0c"} | KNOWS_KITTY, "kitty", True),
        (SIXEL | named("WezTerm 20240203") | KNOWS_KITTY, "iterm", True),
        (SIXEL | named("iTerm2 3.6.1") | KNOWS_KITTY, "sixel", True),
        (SIXEL | named("foot(1.13.1)") | {COLOR: "\x1bP1$r0;48;2;1;2;3m\x1b\\"}, "sixel", True),
        (SIXEL | named("new") | {KITTY: "\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\"}, "sixel", False),
        ({FEATURES: "\x1b[?65;1;9c", MODEL: "\x1b[>65;7006;1c"}, "blocks", True),
        ({FEATURES: "\x1b[?4;6c"}, "blocks", False),  # A VT132: that 4 is no feature.
        (PLAIN | {COLOR: "\x1bP1$r0;48;5;16m\x1b\\"}, "blocks", False),
    ],
)
def test_best_mode_is_chosen_from_the_answers(attach, replies, graphics, true_color):
    attach(replies)
    terminal = detect()
    assert (terminal.graphics, terminal.true_color) == (graphics, true_color)


def test_chosen_mode_wins_and_the_rest_is_still_learnt(attach):
    attach(XTERM)
    terminal = detect("half")
    assert (terminal.graphics, terminal.cell) == ("half", (8, 17))


@pytest.mark.parametrize(
    ("replies", "asked", "given"),
    [
        (PLAIN | named("tmux 3.3a"), "kitty", "blocks"),
        (PLAIN | named("tmux 3.3a"), "sixel", "blocks"),
        (SIXEL | named("tmux 3.4"), "iterm", "blocks"),
        (SIXEL | named("tmux 3.4"), "sixel", "sixel"),
        (PLAIN | named("tmux 3.4"), "half", "half"),
        (PLAIN, "kitty", "kitty"),
    ],
)
def test_mode_that_tmux_would_swallow_gives_way_with_a_warning(attach, replies, asked, given):
    attach(replies)
    terminal = detect(asked)
    warning = "tmux blocks real pictures. Play outside it to see them."
    assert (terminal.graphics, terminal.warning) == (given, None if given == asked else warning)


def test_iterm2_is_measured_in_pixels_and_not_in_points(attach):
    attach(SIXEL | named("iTerm2 3.6.1") | {CELL: "\x1b[6;17;7t"}, pixels=(80 * 14, 24 * 34))
    terminal = detect()
    assert (terminal.cell, terminal.reports_cell) == ((14, 34), False)


@pytest.mark.parametrize("replies", [PLAIN, XTERM, SIXEL | named("tmux 3.3a")])
def test_kitty_query_is_kept_from_terminals_that_might_print_it(attach, replies):
    terminal = attach(replies)
    detect()
    assert FEATURES in terminal.asked and KITTY not in terminal.asked


@pytest.mark.parametrize(
    ("replies", "pixels", "cell"),
    [
        ({CELL: "\x1b[6;17;8t", WINDOW: "\x1b[4;288;480t"}, (720, 432), (8, 17)),
        ({CELL: "\x1b[6;0;0t", WINDOW: "\x1b[4;288;480t"}, (720, 432), (9, 18)),
        ({WINDOW: "\x1b[4;288;480t"}, (0, 0), (6, 12)),
        ({}, (2000, 480), (10, 20)),
    ],
)
def test_cell_size_comes_from_the_best_source(attach, replies, pixels, cell):
    attach(PLAIN | replies, pixels=pixels)
    assert detect().cell == cell


@pytest.mark.parametrize(
    ("reply", "is_light"),
    [("\x1b]11;rgb:1e/1e/2e\x07", False), ("\x1b]11;rgb:fd/f6/e3\x1b\\", True), ("", None)],
)
def test_background_is_light_dark_or_unknown(attach, reply, is_light):
    attach(PLAIN | {BACKGROUND: reply})
    assert detect().light_background is is_light


@pytest.mark.parametrize(("features", "true_color"), [("256,RGB,title", True), ("256", False)])
def test_tmux_gets_cells_in_the_colours_that_it_passes_on(
    attach, monkeypatch, tmp_path, features, true_color
):
    (tmp_path / "tmux").write_text(f"#!/bin/sh\necho {features}\n")
    (tmp_path / "tmux").chmod(0o755)
    for variable, value in {"PATH": tmp_path, "TMUX": "yes", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(variable, os.fspath(value))
    monkeypatch.setattr("dixit_client.pictures.terminal.TMUX_SECONDS", 600)
    attach(SIXEL | named("tmux 3.4"))
    terminal = detect()
    assert (terminal.graphics, terminal.true_color) == ("blocks", true_color)


@pytest.mark.parametrize(("term", "graphics"), [("dumb", "blocks"), ("linux", "half")])
def test_consoles_are_not_asked(attach, monkeypatch, term, graphics):
    monkeypatch.setenv("TERM", term)
    terminal = attach(XTERM)
    assert detect() == Terminal(graphics)
    assert terminal.asked == []


def test_silent_terminal_gets_the_defaults_and_its_modes_back(attach, monkeypatch):
    monkeypatch.setattr(probe, "FIRST_REPLY_SECONDS", 0.01)
    terminal = attach({})
    modes = termios.tcgetattr(terminal.stdin)
    assert detect() == Terminal()
    assert termios.tcgetattr(terminal.stdin) == modes


def test_typing_among_the_answers_is_kept_in_order(attach):
    terminal = attach(XTERM | {CELL: "2é" + XTERM[CELL] + "t"})
    terminal.send("1")
    assert detect().cell == (8, 17)
    assert keys_until_q(terminal, "3q") == "12ét3"


@pytest.mark.parametrize("in_time", [0, 3, 6])
def test_late_answers_are_not_typing(attach, monkeypatch, in_time):
    monkeypatch.setattr(probe, "FIRST_REPLY_SECONDS", 0.05)
    monkeypatch.setattr(probe, "PATIENT_SECONDS", 0.05)
    answers = "".join(XTERM.values())
    terminal = attach({})
    terminal.send(answers[:in_time])
    assert detect() == Terminal()
    assert keys_until_q(terminal, answers[in_time:] + "5q") == "5"
