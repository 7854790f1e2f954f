"""`dixit-bot --serve`, fed as a server feeds it."""

import json

import pytest


def send(bots, line):
    bots.process.stdin.write(line + "\n")
    bots.process.stdin.flush()


def all_here(state):
    return all(player["connected"] for player in state["players"])


@pytest.fixture
def seat(server, dial):
    """Makes an empty seat, and names it to the bots."""

    def seat(bots, name, table="main"):
        wire = dial(server).join(name, table=table, bot=True)
        watcher = dial(server).join(watch=True, table=table)
        wire.close()
        watcher.until(lambda state: not all_here(state))
        send(bots, json.dumps({"table": table, "token": wire.token}))
        watcher.until(all_here)
        return wire

    return seat


def test_one_process_plays_at_two_tables(server, dial, launch, seat):
    bots = launch(server, "--serve")
    hosts = {table: dial(server).join("Ana", table=table) for table in ("main", "kitchen")}
    for table, ana in hosts.items():
        seat(bots, "Pip", table)
        seat(bots, "Dot", table)
        ana.ask("start")
        ana.answer_prompt()
    for ana in hosts.values():
        assert len(ana.until(lambda state: state["result"])["result"]["points"]) == 3


def test_others_play_on_after_a_bad_line_a_bad_token_and_a_removal(server, dial, launch, seat):
    ana = dial(server).join("Ana")
    bots = launch(server, "--serve")
    send(bots, "nonsense")
    bots.wait_for("doesn't name a seat")
    send(bots, json.dumps({"table": "main", "token": "no such"}))
    pip, *_ = (seat(bots, name) for name in ("Pip", "Dot", "Fig"))
    ana.ask("remove", player=pip.id)
    ana.ask("start")
    ana.answer_prompt()
    assert len(ana.until(lambda state: state["result"])["result"]["points"]) == 3


def test_bots_neither_start_nor_leave_and_exit_at_end_of_input(server, dial, launch, seat):
    bots = launch(server, "--serve")
    for name in ("Pip", "Dot", "Fig", "Lark"):
        seat(bots, name)
    bots.process.stdin.close()
    assert bots.exit_status() == 0
    state = dial(server).join(watch=True).sync()
    assert (state["phase"], len(state["players"])) == ("lobby", 4)
