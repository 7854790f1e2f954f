"""Names, tokens, seat codes, watchers and the host's role."""

import pytest

from tests.support.players import outcome
from tests.support.simulated import SimulatedServer

PHASES = ["lobby", "clue", "decoy", "vote", "paused", "over"]


def try_join(simulated, **fields):
    return outcome(simulated.dial().ask("join", protocol=1, **fields))


@pytest.mark.parametrize("name", ["Ana", "ANA", " ana ", "Ａｎａ", "A\u200bna", "A\u202ena"])
def test_name_alone_never_takes_a_seat(simulated, seat, name):
    seat(1)[0].close()
    assert try_join(simulated, name=name) == "name_taken"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\x1b", "x" * 25])
def test_server_refuses_an_unusable_name(simulated, name):
    assert try_join(simulated, name=name) == "bad_request"
    assert try_join(simulated, name="Ana", table=name) == "bad_request"
    assert simulated.dial().ask("get_tables")["total"] == 0


def test_others_get_text_as_typed_but_without_controls(simulated, seat):
    ana, *_ = seat(2)
    other = simulated.dial().join("<b>李\x1b\u202e&👩‍👧")
    ana.ask("start")
    other.answer_prompt("two\nlines\x07")
    other.ask("chat", text="\x9b2Jhola")
    assert ana.state["players"][2]["name"] == "<b>李&👩‍👧"
    assert ana.state["clue"]["text"] == "two lines"
    assert ana.received[-1]["text"] == "2Jhola"


def test_lobby_seats_twelve_in_twelve_colours(simulated, seat):
    assert len({player["color"] for player in seat(12).state["players"]}) == 12
    assert try_join(simulated, name="Trece") == "table_full"


@pytest.mark.parametrize("phase", PHASES)
def test_token_takes_back_a_seat_that_waited(simulated, seat, phase):
    ana, beto, _ = seat(3).reach(phase)
    before = beto.state
    beto.close()
    assert not ana.state["players"][1]["connected"]
    assert simulated.dial().join("Someone else", token=beto.token).state == before


def test_token_replaces_the_older_connection(server, dial):
    older = dial(server).join("Ana", table="den")
    newer = dial(server).join(token=older.token)
    farewell = older.reply()
    assert (farewell["code"], farewell["fatal"], older.read()) == ("replaced", True, None)
    older.close()
    assert [(p["name"], p["connected"]) for p in newer.sync()["players"]] == [("Ana", True)]


def test_tokens_do_not_follow_the_seed():
    assert len({SimulatedServer(seed=1).dial().join("Ana").token for _ in range(2)}) == 2


def test_token_opens_only_its_own_seat_while_that_lasts(simulated, seat):
    _, beto = seat(2)
    assert try_join(simulated, name="Eva", token="0" * 32) == "bad_token"
    assert try_join(simulated, token=beto.token, table="den") == "bad_token"
    beto.ask("leave")
    assert try_join(simulated, token=beto.token) == "bad_token"
    assert beto.join("Beto").id == "p3"


def test_seat_code_works_once_and_retires_the_lost_token(simulated, seat):
    ana, beto, carla = seat(3).start()
    assert outcome(ana.ask("offer_seat", player=beto.id)) == "bad_player"
    beto.close()
    code = ana.ask("offer_seat", player=beto.id)["code"]

    heir = simulated.dial().join(token=code.upper())
    assert heir.state["hand"] == beto.state["hand"]
    assert "Beto's seat" in carla.state["notice"]
    assert try_join(simulated, token=code) == try_join(simulated, token=beto.token) == "bad_token"
    assert try_join(simulated, token=heir.token) == "welcome"


def test_returning_owner_cancels_a_seat_code(simulated, seat):
    ana, beto = seat(2)
    beto.close()
    code = ana.ask("offer_seat", player=beto.id)["code"]
    simulated.dial().join(token=beto.token)
    assert try_join(simulated, token=code) == "bad_token"


@pytest.mark.parametrize("bot_leaves", [False, True])
def test_bot_only_keeps_a_seat_warm(simulated, seat, bot_leaves):
    ana, beto, _ = seat(3).start()
    beto.close()
    bot = simulated.dial().join(token=ana.ask("offer_seat", player=beto.id)["code"], bot=True)
    assert ana.state["players"][1]["bot"]
    if bot_leaves:
        bot.ask("leave")

    assert simulated.dial().join(token=beto.token).state["hand"] == beto.state["hand"]
    assert not ana.state["players"][1]["bot"]
    assert bot_leaves or outcome(bot.reply()) == "replaced"
    assert try_join(simulated, token=bot.token) == "bad_token"


def test_watcher_has_no_seat_and_no_move(simulated, seat):
    company = seat(3).reach("vote")
    watcher = simulated.dial().join(watch=True)
    assert watcher.id is watcher.token is watcher.state["you"] is watcher.state["prompt"] is None
    assert watcher.state["shown"] == company.state["shown"]
    assert outcome(watcher.ask("vote", cards=watcher.state["shown"][:1])) == "not_your_move"
    assert outcome(watcher.ask("skip")) == "not_host"


@pytest.mark.parametrize("phase", PHASES)
def test_longest_seated_person_hosts_while_the_host_is_away(simulated, seat, phase):
    ana, beto, carla, diego = company = seat(4)
    ana.ask("arrange", players=[ana.id, diego.id, carla.id, beto.id])
    company.reach(phase)
    ana.close()
    assert carla.state["host"] == beto.id
    ana = simulated.dial().join(token=ana.token)
    assert carla.state["host"] == ana.id
    ana.ask("leave")
    assert carla.state["host"] == beto.id


@pytest.mark.parametrize("phase", PHASES)
def test_host_passes_the_role(seat, phase):
    ana, beto, carla = seat(3).reach(phase)
    beto.close()
    assert outcome(ana.ask("set_host", player=beto.id)) == "bad_player"
    assert outcome(ana.ask("set_host", player=carla.id)) == "ok"
    assert ana.state["host"] == carla.id
    assert outcome(ana.ask("set_host", player=ana.id)) == "not_host"


def test_bot_hosts_only_a_table_of_bots(simulated):
    bot = simulated.dial().join("Bot", bot=True)
    assert bot.state["host"] == bot.id
    ana = simulated.dial().join("Ana")
    assert outcome(ana.ask("set_host", player=bot.id)) == "bad_player"
    ana.close()
    assert bot.state["host"] == ana.id


@pytest.mark.parametrize(
    "kind",
    ["start", "skip", "pause", "resume", "end", "set_rules", "arrange", "remove", "offer_seat"],
)
def test_only_the_host_runs_the_table(seat, kind):
    ana, beto, _ = seat(3).start()
    assert outcome(beto.ask(kind, player=ana.id, players=[])) == "not_host"
