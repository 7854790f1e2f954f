import pytest


@pytest.mark.parametrize(("players", "rounds"), [(3, 13), (4, 15), (5, 11), (6, 8)])
def test_classic_game_lasts_until_the_pile_is_gone(server, dial, players, rounds):
    wires = [dial(server).join(f"Player {number}") for number in range(players)]
    assert wires[0].ask("start")["type"] == "ok"

    while wires[0].sync()["phase"] != "over":
        for wire in wires:
            reply = wire.answer_prompt()
            assert reply is None or reply["type"] == "ok"

    state = wires[0].state
    best = max(player["score"] for player in state["players"])
    assert state["result"]["round"] == rounds
    assert state["winners"] == [p["id"] for p in state["players"] if p["score"] == best]
