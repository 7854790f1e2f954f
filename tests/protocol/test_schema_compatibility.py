import copy
import json
from pathlib import Path

import pytest

from tests.protocol.schema_changes import breaking_changes, contract

VERSION_1 = json.loads(Path(__file__).with_name("schema_v1.json").read_bytes())
STRING, NULL = {"type": "string"}, {"type": "null"}


def changes_after(edit):
    edited = copy.deepcopy(VERSION_1)
    edit(edited)
    assert edited != VERSION_1
    return breaking_changes(VERSION_1, edited)


def drop(group, struct):
    return lambda c: c["$defs"][group]["anyOf"].remove({"$ref": f"#/$defs/{struct}"})


def put(struct, field, schema):
    return lambda c: c["$defs"][struct]["properties"].update({field: schema})


def amend(struct, field, **keywords):
    return lambda c: c["$defs"][struct]["properties"][field].update(keywords)


def remove(struct, field):
    return lambda c: c["$defs"][struct]["properties"].pop(field)


def require(struct, field):
    return lambda c: c["$defs"][struct]["required"].append(field)


def excuse(struct, field):
    return lambda c: c["$defs"][struct]["required"].remove(field)


def both(first, second):
    return lambda c: (first(c), second(c))


def add_message(c):
    tagged = {"type": "object", "properties": {"type": {"enum": ["wink"]}}, "required": ["type"]}
    c["$defs"]["Message"]["anyOf"].append(tagged)


def rename_struct(c):
    c["$defs"] = json.loads(json.dumps(c["$defs"]).replace('Prompt"', 'Offer"'))


BREAKING = {
    "code stale is removed": lambda c: c["codes"].remove("stale"),
    "trap is removed": drop("Request", "Trap"),
    "said is removed": drop("Message", "Said"),
    "here is removed": drop("Datagram", "Here"),
    "ok is removed": amend("Ok", "type", enum=["okay"]),
    "join.watch is removed": remove("Join", "watch"),
    "state.players[].score is removed": remove("Player", "score"),
    "state.pile may now be string": put("State", "pile", STRING),
    "state.hand[] may now be integer": amend("State", "hand", items={"type": "integer"}),
    "state.prompt.min may now be number": amend("Prompt", "min", type="number"),
    "state.round may now be anything": put("State", "round", {}),
    "image.data has another contentEncoding": put("Image", "data", STRING),
    "remove.player no longer takes string": put("Remove", "player", {"type": "integer"}),
    "join.token no longer takes null": put("Join", "token", STRING),
    "join.name is now required": require("Join", "name"),
    "ping.nonce is now required": both(put("Ping", "nonce", STRING), require("Ping", "nonce")),
    "discover.v is now required": both(put("Discover", "v", STRING), require("Discover", "v")),
    "join.watch has another default": amend("Join", "watch", default=True),
    "clue.text has another maxLength": amend("Clue", "text", maxLength=199),
    "get_deck.offset has another minimum": amend("GetDeck", "offset", minimum=1),
    "vote.cards has another maxItems": amend("Vote", "cards", maxItems=1),
    "join.name has another pattern": amend("Join", "name", pattern="^[a-z]+$"),
    "clue.form has fewer values": amend("Clue", "form", enum=["words", "song", "sound"]),
    "chat.text has fewer values": amend("Chat", "text", enum=["hello"]),
    "welcome.table is now optional": excuse("Welcome", "table"),
    "deck.cards[].sha256 is now optional": excuse("Card", "sha256"),
    "error.message may now be null": put("Error", "message", {"anyOf": [STRING, NULL]}),
}
HARMLESS = {
    "new code": lambda c: c["codes"].append("too_late"),
    "new message": add_message,
    "new reply field": both(put("State", "mood", STRING), require("State", "mood")),
    "new optional request field": put("Join", "color", STRING),
    "request field made optional": excuse("Chat", "text"),
    "looser bound": amend("Clue", "text", maxLength=201),
    "new form": amend("Clue", "form", enum=["words", "song", "sound", "mime", "dance"]),
    "reply field never null": put("State", "host", STRING),
    "new description": amend("State", "pile", description="Cards left."),
    "renamed struct": rename_struct,
}


def test_protocol_keeps_the_promises_of_version_1():
    """The first schema left out these bounds, past which its server already refused."""
    assert sorted(breaking_changes(VERSION_1, contract())) == [
        "join.name has another maxLength",
        "join.table has another maxLength",
        "set_rules.hand_size has another maximum",
        "set_rules.hand_size has another not",
        "set_rules.target_score has another maximum",
        "set_rules.time_limit has another maximum",
        "set_rules.turns has another maximum",
    ]


@pytest.mark.parametrize("change", BREAKING)
def test_checker_catches_a_breaking_change(change):
    assert change in changes_after(BREAKING[change])


@pytest.mark.parametrize("change", HARMLESS)
def test_checker_allows_an_addition(change):
    assert changes_after(HARMLESS[change]) == []
