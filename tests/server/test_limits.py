"""Past a limit, that connection gets a clear error, and nobody else notices."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dixit_protocol import limits as fixed
from dixit_server.net.connections import MOST_TURNED_AWAY, Connections
from dixit_server.tables import seating
from tests.support.players import Players, outcome
from tests.support.servers import resident_bytes
from tests.support.simulated import SimulatedServer

PING = b'{"type":"ping"}\n'
PICTURE = b'{"type":"get_image","card":"winter-bear"}\n'


@pytest.fixture
def limited(serve):
    def limited(**limits):
        return serve("--no-save", *(f"--limit={name}={value}" for name, value in limits.items()))

    return limited


def farewell(wire):
    """The code of the fatal error that the connection ends with."""
    while wire.read():
        pass
    assert wire.received[-1]["fatal"]
    return wire.received[-1]["code"]


def stop_reading(wire, pictures=1000):
    """Ask for far more than the operating system will hold for us."""
    wire.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)
    wire.socket.sendall(PICTURE * pictures)


def take_turns(wire, count=1000):
    """Each round trip gives every other connection a turn too."""
    for _ in range(count):
        wire.ask("ping")


def test_request_may_fill_its_limit_and_no_more(server, dial):
    wire = dial(server)
    wire.socket.sendall(PING.strip().ljust(fixed.MAX_REQUEST_BYTES) + b"\n")
    assert outcome(wire.reply()) == "ok"
    wire.socket.sendall(PING + PING.strip().ljust(fixed.MAX_REQUEST_BYTES + 1) + b"\n" + PING)
    assert farewell(wire) == "too_large"
    assert [outcome(message) for message in wire.received[2:]] == ["ok", "too_large"]


def test_endless_line_gets_its_error_and_keeps_its_seat(server, dial):
    ana, beto = Players(lambda: dial(server), 2)
    beto.socket.sendall(b"x" * 2_000_000)
    assert farewell(beto) == "too_large"
    assert [player["connected"] for player in ana.sync()["players"]] == [True, False]


def test_bad_lines_each_get_one_reply_and_the_connection_lasts(server, dial):
    lines = [b"[" * 8000, b"\xff\xfe", b"GET / HTTP/1.1", b"null", b'{"type":7}', b"\0"]
    wire = dial(server)
    wire.socket.sendall(b"\n\r\n".join([*lines, b"\xef\xbb\xbf" + PING]))
    assert [outcome(wire.reply()) for _ in range(7)] == ["bad_request"] * 6 + ["ok"]


def test_server_reads_lines_however_they_are_cut(server, dial):
    wire, other = dial(server), dial(server)
    wire.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    for byte in '{"type":"join","protocol":1,"name":"李"}\r\n'.encode():
        wire.socket.sendall(bytes([byte]))
        other.ask("ping")
    assert outcome(wire.reply()) == "welcome"

    wire.socket.sendall(b"\n".join(b'{"type":"ping","id":%d}' % number for number in range(100)))
    wire.socket.shutdown(socket.SHUT_WR)  # As from `printf … | nc`, without a last newline.
    assert [wire.reply()["id"] for _ in range(100)] == list(range(100))
    assert wire.read() is None


@pytest.mark.parametrize("line", [PING, b"\n", b"junk\n"])
def test_flood_is_cut_off(limited, dial, line):
    server = limited(request_burst=100, requests_per_second=1)
    flooder, other = dial(server), dial(server)
    flooder.socket.sendall(line * 5000)
    assert farewell(flooder) == "rate_limited"
    assert len(flooder.received) < 200
    assert outcome(other.ask("ping")) == "ok"


def test_long_requests_count_for_more(limited, dial):
    flooder = dial(limited(request_burst=100, requests_per_second=1))
    flooder.socket.sendall((b" " * 8000 + PING) * 20)
    assert farewell(flooder) == "rate_limited"


@pytest.mark.skipif(sys.platform == "win32", reason="Suspends a process.")
def test_flooder_takes_turns_with_the_others(serve, dial):
    """Both lines reach a sleeping server, so the trace shows the order that it chose."""
    server = serve("--no-save", "--trace")
    flooder, other = dial(server), dial(server)
    with server.asleep():
        flooder.socket.sendall(PING * 1000)
        other.send("ping", id=77)
    server.wait_for('"ok","id":77')
    assert server.output.partition('"id":77')[0].count('"ping"') < 50


def test_downloading_the_whole_deck_is_no_flood(limited, dial):
    wire = dial(limited(request_burst=20, requests_per_second=1)).join("Ana")
    wire.socket.sendall(PICTURE * 200)
    assert {outcome(wire.reply()) for _ in range(200)} == {"image"}


def test_client_that_stops_reading_is_dropped_while_others_play(limited, dial):
    server = limited(unread_seconds=1)
    company = Players(lambda: dial(server), 3)
    sleeper = dial(server).join("Diego", table="den")
    stop_reading(sleeper)
    company.reach_round(3)
    server.wait_for(r"Diego disconnected \(not_reading\)")
    company.reach_round(4)


@pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")
def test_clients_that_stop_reading_cost_little_memory(limited, dial):
    server = limited(unread_seconds=600)
    ana = dial(server).join("Ana")
    before = resident_bytes(server.process.pid)
    for _ in range(5):
        stop_reading(dial(server).join(watch=True))  # 160 MB in all.
    take_turns(ana)
    assert resident_bytes(server.process.pid) - before < 8_000_000


def test_client_that_falls_behind_gets_every_reply_and_the_newest_state(limited, dial):
    server = limited(unread_seconds=600)
    ana, beto = Players(lambda: dial(server), 2)
    stop_reading(beto)
    take_turns(ana)
    for score in range(1, 101):
        ana.ask("set_rules", target_score=score)
    assert {outcome(beto.reply()) for _ in range(1000)} == {"image"}
    assert beto.sync()["rules"]["target_score"] == 100
    assert sum(message["type"] == "state" for message in beto.received) < 10


def test_chat_cannot_pile_up_for_a_client_that_stops_reading(limited, dial):
    server = limited(unread_seconds=600, unread_bytes=200_000, chat_burst=1000)
    ana, beto = Players(lambda: dial(server), 2)
    stop_reading(beto)
    take_turns(ana)
    for _ in range(200):
        ana.ask("chat", text="🐇" * fixed.MAX_CHAT_LENGTH)
    server.wait_for(r"Beto disconnected \(not_reading\)")


def test_full_server_turns_connections_away_until_one_ends(limited, dial):
    server = limited(connections=2)
    ana, beto = Players(lambda: dial(server), 2)
    with ThreadPoolExecutor(4) as pool:
        crowd = list(pool.map(lambda _: dial(server), range(2 * MOST_TURNED_AWAY)))
    assert {farewell(wire) for wire in crowd} == {"server_full"}
    beto.close()
    ana.until(lambda state: not state["players"][-1]["connected"])
    assert dial(server).greeting["type"] == "greeting"


def test_one_other_machine_cannot_take_every_connection():
    pool = Connections(SimulatedServer(connections_per_address=2).service)
    pool.per_address.update({"192.0.2.1": 2, "192.0.2.2": 1, "127.0.0.1": 2, "::1": 2})
    assert list(map(pool.has_room_for, pool.per_address)) == [False, True, True, True]


def test_connection_that_never_joins_is_closed(limited, dial):
    server = limited(join_seconds=1)
    assert farewell(dial(server)) == "join_timeout"


def test_time_to_join_stops_at_a_table_and_restarts_on_leaving(simulated):
    ana = simulated.dial().join("Ana")
    simulated.clock.advance(600)
    ana.ask("leave")
    simulated.clock.advance(59)
    assert outcome(ana.ask("ping")) == "ok"
    simulated.clock.advance(1)
    assert (outcome(ana.reply()), ana.connected) == ("join_timeout", False)


def test_new_table_displaces_only_one_that_nobody_would_miss():
    simulated = SimulatedServer(tables=2)
    [ana] = Players(simulated.dial, 1, "lobby")
    for player in Players(simulated.dial, 3, "game").start():
        player.close()
    assert (
        outcome(simulated.dial().ask("join", protocol=1, name="Eva", table="new")) == "server_full"
    )
    ana.close()
    tables = simulated.dial().join("Eva", table="new").ask("get_tables")["tables"]
    assert [table["name"] for table in tables] == ["game", "new"]


def test_table_holds_only_so_many_watchers():
    simulated = SimulatedServer(watchers=2)
    first, _ = (simulated.dial().join(watch=True) for _ in range(2))
    assert outcome(simulated.dial().ask("join", protocol=1, watch=True)) == "table_full"
    first.close()
    assert outcome(simulated.dial().ask("join", protocol=1, watch=True)) == "welcome"


def test_chatterbox_is_slowed_but_stays(simulated, seat):
    ana, beto = seat(2)
    answers = [outcome(ana.ask("chat", text="hi")) for _ in range(21)]
    assert answers == ["ok"] * 20 + ["rate_limited"]
    assert outcome(beto.ask("chat", text="hush")) == "ok"
    simulated.clock.advance(1)
    assert outcome(ana.ask("chat", text="sorry")) == "ok"
    assert outcome(beto.ask("chat", text="x" * (fixed.MAX_CHAT_LENGTH + 1))) == "bad_request"


def test_overlong_name_is_refused_before_the_costly_folding(simulated, monkeypatch):
    """NFKC turns this one character into 18, which would hold every table up."""
    monkeypatch.setattr(seating, "name_key", lambda name: pytest.fail("It was folded."))
    assert outcome(simulated.dial().ask("join", protocol=1, name="\ufdfa" * 5000)) == "bad_request"


def test_no_line_outgrows_the_limit_with_the_longest_of_everything():
    cards = [f"{number:040}" for number in range(2000)]
    simulated = SimulatedServer(cards=cards, tables=1000, chat_burst=100)
    names = [chr(0x1F400 + seat) * fixed.MAX_NAME_LENGTH for seat in range(12)]
    company = Players(simulated.dial, 12, names[0], names, preset="odyssey", hand_size=10, turns=3)
    company.start()
    while company.state["phase"] != "over":
        for player in company:
            player.answer_prompt("🐇" * fixed.MAX_CLUE_LENGTH)
    for number in range(600):
        simulated.dial().join(watch=True, table=f"{number:03}" + "🐇" * 21)
    host = company[0]
    for _ in range(100):
        host.ask("chat", text="🐇" * fixed.MAX_CHAT_LENGTH)
    assert len(host.ask("get_chat")["lines"]) == 40

    for kind, field in {
        "get_deck": "cards",
        "get_history": "rounds",
        "get_tables": "tables",
    }.items():
        first = host.ask(kind)
        items = list(first[field])
        while page := host.ask(kind, offset=len(items))[field]:
            items += page
        assert len(first[field]) < first["total"] == len(set(map(json.dumps, items)))
    assert max(map(len, host.lines)) <= fixed.MAX_SERVER_LINE_BYTES
