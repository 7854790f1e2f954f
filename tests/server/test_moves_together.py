"""Requests that reach the server at one moment are answered as if they had come one by one."""

import json
import socket
import sys

import pytest

from tests.support.players import Players, awaited, outcome

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Suspends a process.")


def move_of(player, choice=0):
    """The move that the player is asked for, as a request."""
    prompt = player.sync()["prompt"]
    return {"type": prompt["action"], "cards": [prompt["cards"][choice]], "id": choice + 1}


def test_moves_at_many_tables_are_all_kept(server, dial):
    tables = [Players(lambda: dial(server), 4, name).reach("decoy") for name in "abc"]
    moves = {player: move_of(player) for company in tables for player in company[1:]}
    with server.asleep():
        for player, move in moves.items():
            player.send(**move)
    assert [player.reply() for player in moves] == [{"type": "ok", "id": 1}] * 9
    server.kill()
    server.start()
    for player, move in moves.items():
        state = dial(server).join(token=player.token, table=player.state["table"]).state
        assert (state["phase"], state["played"]) == ("vote", move["cards"])


def test_each_reply_precedes_its_state_and_the_next_reply(server, dial):
    beto = Players(lambda: dial(server), 4).reach("decoy")[1]
    first, second = move_of(beto, 0), move_of(beto, 1)
    lines = [first, {"type": "ping", "id": 9}, second]
    beto.socket.sendall("\n".join(map(json.dumps, lines)).encode())
    beto.socket.shutdown(socket.SHUT_WR)
    heard = [each.get("id") or each["played"] for each in iter(beto.read, None)]
    assert heard == [1, first["cards"], 9, 2, second["cards"]]


def test_move_of_a_player_who_is_removed_meanwhile_is_not_made(server, dial):
    ana, beto, *_ = company = Players(lambda: dial(server), 5).reach("decoy")
    move = move_of(beto)
    with server.asleep():
        ana.send("remove", player=beto.id)
        beto.send(**move)
    assert outcome(ana.reply()) == "ok"
    assert [each.get("reason") for each in iter(beto.read, None)] == ["removed"]
    assert awaited(company.state) == ["Carla", "Diego", "Eva"]


@pytest.mark.skipif(sys.platform != "linux", reason="Limits the files of a running process.")
def test_full_disk_refuses_each_move_and_shows_none(server, dial):
    import resource

    tables = [Players(lambda: dial(server), 3, name).reach("vote") for name in "ab"]
    moves = {player: move_of(player) for company in tables for player in company[1:]}
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    with server.asleep():
        for player, move in moves.items():
            player.send(**move)
    replies = [player.read() for player in moves]
    assert [(outcome(reply), reply["id"]) for reply in replies] == [("not_saved", 1)] * 4
    for company in tables:
        back = dial(server).join(token=company[0].token, table=company.state["table"])
        assert awaited(back.state) == ["Beto", "Carla"]
