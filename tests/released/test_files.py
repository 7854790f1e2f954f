"""What each release stored, opened by today's code."""

import json

import pytest

from dixit_common.folders import config_folder
from dixit_server.decks.builtin import builtin_decks
from tests.support.photos import fetch, listed, photos_of, picture, send
from tests.support.players import Players
from tests.support.servers import age_saves

KEPT = ("phase", "round", "storyteller", "clue", "shown", "pile", "hand", "played", "voted", "you")


def test_save_token_and_settings_carry_a_game_through_an_upgrade(serve_with, run, dial):
    old = serve_with("old")
    zoe = run("old", "-m", "dixit_client", old.address).types("Zoë").hears("Table main")
    players = Players(lambda: dial(old), 3, table="attic").reach_round(3, "vote")
    before = [player.sync() for player in players]
    friends = [dial(old).join(name) for name in ("Ana", "Beto", "Carla")]
    zoe.types("start").hears("Your hand").types("quit").wait_for_exit()
    seat = friends[0].sync()["players"][0]["id"]
    old.close()
    settings = config_folder() / "client.json"
    settings.write_text(json.dumps(json.loads(settings.read_bytes()) | {"bell": False}))

    new = serve_with("new", old.port)

    for player, state in zip(players, before, strict=True):
        after = dial(new).join(token=player.token).state
        assert {key: after[key] for key in KEPT} == {key: state[key] for key in KEPT}
        assert [each["score"] for each in after["players"]] == [
            each["score"] for each in state["players"]
        ]
    run("new", "-m", "dixit_client").hears(f"1. Go back to {new.address}").types("1").hears("hand")
    first, *_ = dial(new).join(watch=True).state["players"]
    assert (first["id"], first["name"], first["connected"]) == (seat, "Zoë", True)
    stored = json.loads(settings.read_bytes())
    assert (stored["name"], stored["bell"]) == ("Zoë", False)


def test_finished_game_becomes_an_earlier_game_and_a_tally(serve_with, dial):
    old = serve_with("old")
    players = Players(lambda: dial(old), 3, turns=1).reach("over")
    rounds, winners = players[0].ask("get_history")["rounds"], players.state["winners"]
    scores = {each["name"]: each["score"] for each in players.state["players"]}
    old.close()
    serve_with("new").close()
    age_saves(45 * 24)

    ana = dial(serve_with("new")).join("Ana", was=players[0].token)
    assert {row["name"]: row["points"] for row in ana.state["tally"]} == scores
    assert ana.ask("get_outcome", game=1)["winners"] == winners
    kept = ana.ask("get_history", game=1)["rounds"]
    assert [each["cards"] for each in kept] == [each["cards"] for each in rounds]
    assert len(listed(ana, game=1)) == len({c["card"] for each in kept for c in each["cards"]})


def test_table_keeps_its_deck_and_its_host_is_told_once_of_the_others(serve_with, dial):
    old = serve_with("old", decks=())
    players = Players(lambda: dial(old), 3, turns=1).reach("over")
    old.close()

    new = serve_with("new", decks=())
    players[:] = [dial(new).join(token=player.token) for player in players]
    assert players.state["rules"]["decks"] == ["builtin"]
    told = [set(player.sync()["more_decks"]) for player in players]
    assert told == [set(builtin_decks()) - {"builtin"}, set(), set()]
    assert players.start().reach("over").state["more_decks"] == []


@pytest.mark.parametrize("old_version", ["0.2"], indirect=True)
def test_photos_and_rows_of_the_tally_keep_their_owners(serve_with, dial):
    old = serve_with("old")
    players = Players(lambda: dial(old), 4, turns=1, photos=True)
    photos = [send(player, picture(number)) for number, player in enumerate(players)]
    players.reach("over")
    for leaver in players[2:]:
        leaver.ask("leave")
    players[2:] = [dial(old).join("Carla")]  # Back by name, as that release had it.
    players.start().reach_round(2)
    old.close()

    new = serve_with("new")
    players[:] = [dial(new).join(token=player.token) for player in players]
    assert players.state["round"] == 2
    assert [photos_of(each) for each in players[1:]] == [
        [(photos[1], "Beto")],
        [(photos[2], "Carla")],
    ]
    tally = players.reach("over").state["tally"]
    assert {r["name"]: r["games"] for r in tally} == {"Ana": 2, "Beto": 2, "Carla": 2, "Diego": 1}
    assert players[0].ask("get_outcome", game=1)["standings"]

    diego = dial(new)
    diego.ask("ask_seat", name="Diego")
    players[0].ask("decide", decision=players.state["decisions"][0]["decision"], action="yes")
    diego.join(token=diego.read()["token"])
    assert (photos_of(diego), fetch(diego, photos[3])) == ([(photos[3], "Diego")], picture(3))
