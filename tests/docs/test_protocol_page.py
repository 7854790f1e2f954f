import json
import re

import pytest

from protocol.tools.reference import DOCS, MANUAL, refreshed
from tests.docs.discoverable import discoverable_server
from tests.docs.pages import blocks, examples, match, pattern_of

PAGE = "protocol.md"


class Story:
    """Acts out the page's conversations. `→` and `←` are on the connection that is `shown`."""

    def __init__(self, connect):
        self.connect = connect
        self.ana = self.shown = connect()
        self.names, self.cards = {}, ()
        self.checked = {}  # For each connection, how many of its messages have been accounted for.

    def act(self, line):
        if line.startswith("→ "):
            self.require_nothing_hidden(self.unchecked())
            for made_up, real in self.names.items():
                line = line.replace(f'"{made_up}"', f'"{real}"')
            self.shown.socket.sendall(line[2:].encode() + b"\n")
        elif line.startswith("← "):
            self.expect(line[2:])
        else:
            self.direct(line.strip().removeprefix("(").removesuffix(")"))

    def unchecked(self):
        wire = self.shown
        wire.send("ping", id=-1)
        while wire.read().get("id") != -1:
            pass
        wire.received.pop()
        return wire.received[self.checked.get(wire, 0) :]

    def require_nothing_hidden(self, messages):
        """The page may leave out states, and nothing else."""
        assert [message for message in messages if message["type"] != "state"] == []
        self.checked[self.shown] = self.checked.get(self.shown, 0) + len(messages)

    def expect(self, line):
        messages = self.unchecked()
        for index, message in enumerate(messages):
            if (names := match(pattern_of(line), message, self.names, self.cards)) is not None:
                self.require_nothing_hidden(messages[:index])
                self.checked[self.shown] += 1
                self.names = names
                return
        pytest.fail(f"The page shows\n{line}\nand the server sent\n{messages}")

    def direct(self, direction):
        match direction:
            case "Beto and Carla join":
                self.beto, self.carla = self.connect().join("Beto"), self.connect().join("Carla")
                self.cards = {card["card"] for card in self.beto.ask("get_deck")["cards"]}
            case "Beto and Carla hand in decoys":
                self.answer(self.beto, "decoy")
                self.answer(self.carla, "decoy")
            case "Beto finds the card, and Carla doesn't":
                self.beto.ask("vote", cards=self.ana.state["played"])
                self.carla.ask("vote", cards=self.beto.sync()["played"][:1])
            case "Beto gives a clue":
                self.answer(self.beto, "clue")
            case "Carla hands in decoys":
                self.answer(self.carla, "decoy")
            case "Carla votes":
                self.answer(self.carla, "vote")
            case "A new connection opens":
                self.shown = self.newest = self.connect()
            case "Back on the new connection":
                self.shown = self.newest
            case "Beto's connection drops":
                self.beto.close()
                self.ana.until(lambda state: not state["players"][1]["connected"])
            case "Back on Ana's connection":
                self.shown = self.ana
            case "The link drops before the reply, and a new connection opens":
                self.ana.close()
                self.beto.until(lambda state: not state["players"][0]["connected"])
                self.ana = self.shown = self.connect()
            case "Carla's connection drops":
                self.carla.close()
                self.ana.until(lambda state: not state["players"][2]["connected"])
            case _:
                pytest.fail(f"No test acts out {direction!r}.")

    def answer(self, wire, action):
        assert wire.sync()["prompt"]["action"] == action
        assert wire.answer_prompt()["type"] == "ok"


def test_page_has_fresh_tables():
    manual = MANUAL.read_text(encoding="utf-8")
    assert manual == refreshed(manual), "Run: python protocol/tools/reference.py"


def test_page_has_only_examples_that_are_run():
    assert {kind for kind, _ in blocks(PAGE)} == {"text", "python", "udp", "trace", "diagram"}


@pytest.mark.parametrize("page", [PAGE, "sdk.md"])
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)]+)\)", (DOCS / page).read_text(encoding="utf-8")):
        name, _, anchor = target.partition("#")
        text = (DOCS / (name or page)).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
        assert not anchor or anchors.count(anchor) == 1, target


def test_server_holds_every_conversation(server, dial):
    story = Story(lambda: dial(server))
    for conversation in examples(PAGE, "text"):
        for line in conversation.splitlines():
            story.act(line)
        story.require_nothing_hidden(story.unchecked())


def test_client_loop_plays_a_game(server, dial):
    [loop] = examples(PAGE, "python")
    ana, *others = (dial(server).join(name) for name in ("Ana", "Beto", "Carla"))

    def lines():
        while True:
            yield json.dumps(ana.sync())
            for other in others:
                other.answer_prompt()

    def send(request):
        assert ana.ask(**request)["type"] == "ok"

    ana.ask("start")
    exec(loop, {"json": json, "lines": lines(), "send": send})
    assert ana.state["result"]["round"] == 13


def test_server_answers_the_datagram(plain_deck):
    [example] = examples(PAGE, "udp")
    sent, answer = (line[2:] for line in example.splitlines())
    with discoverable_server(plain_deck) as probe:
        assert match(pattern_of(answer), probe(sent), {}) is not None


def test_server_prints_the_trace(serve, plain_deck, dial):
    [example] = examples(PAGE, "trace")
    server = serve("--deck", plain_deck, "--host", "127.0.0.1", "--no-save", "--seed", 1, "--trace")
    wire = dial(server)
    server.wait_for('"greeting"')
    for line in example.splitlines():
        _, _, arrow, text = line.split(" ", 3)
        if arrow == "→":
            wire.socket.sendall(text.encode() + b"\n")
        printed = server.wait_for(rf"^\d\d:\d\d:\d\d {wire.socket.getsockname()[1]} {arrow} (.*)")
        assert match(pattern_of(text), json.loads(printed[1]), {}) is not None


@pytest.mark.parametrize(
    ("line", "real"),
    [
        ('{"a":1}', {"a": 2}),
        ('{"a":1}', {"a": True}),
        ('{"a":1}', {"a": 1, "b": 2}),
        ('{"a":…,…}', {"b": 2}),
        ('{"a":"x…"}', {"a": "yx"}),
        ('{"a":[…,1]}', {"a": [1, 2]}),
        ('{"a":[]}', {"a": [1]}),
        ('{"a":["bear","bear"]}', {"a": ["c1", "c2"]}),
        ('{"a":["bear","wolf"]}', {"a": ["c1", "c1"]}),
        ('{"token":"***"}', {"token": "5f0c"}),
    ],
)
def test_matcher_refuses_a_wrong_example(line, real):
    assert match(pattern_of(line), real, {}, cards={"c1", "c2"}) is None
