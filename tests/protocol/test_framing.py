import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dixit_protocol.framing import BadLine, decode_message, decode_request, encode
from dixit_protocol.limits import MAX_NESTING
from dixit_protocol.messages import Ok, Said
from dixit_protocol.requests import Chat, Ping
from dixit_protocol.text import clean


def refusal_of(line):
    with pytest.raises(BadLine) as caught:
        decode_request(line)
    return caught.value


def nested(depth):
    return b'{"type":"ping","id":3,"x":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


@pytest.mark.parametrize(
    "line",
    [b'{"type":"ping","id":3}\r', b'\xef\xbb\xbf {"id":3, "type":"ping"}', nested(MAX_NESTING)],
)
def test_request_may_have_crlf_a_bom_and_unknown_fields(line):
    assert decode_request(line) == Ping(id=3)


@pytest.mark.parametrize("line", [b"", b"\r", b" \t", b"\xef\xbb\xbf\r"])
def test_blank_line_is_no_request(line):
    assert decode_request(line) is None


@pytest.mark.parametrize(
    ("line", "cause", "id"),
    [
        (b"hello", "JSON", None),
        (b'{"type":"chat","text":"\xff"}', "UTF-8", None),
        (b'{"type":"chat","text":"\\ud800"}', "JSON", None),
        (b'{"type":"ping"}{"type":"ping"}', "JSON", None),
        (b"[]", '"type"', None),
        (b'{"id":3}', '"type"', 3),
        (b'{"type":"dance","id":3}', "dance", 3),
        (b'{"type":"ok","id":3}', '"ok"', 3),
        (b'{"type":"vote","cards":"x","id":3}', "cards", 3),
        (b'{"type":"vote","step":-1,"id":3}', "step", 3),
        (b'{"type":"vote","step":%s,"id":3}' % (b"9" * 4000), "step", 3),
        (b'{"type":"join","name":"Ana","id":3}', "protocol", 3),
        (b'{"type":"ping","id":"3"}', "id", None),
        (b'{"type":"ping","id":true}', "id", None),
        (b'{"type":"ping","id":9007199254740992}', "id", None),
        (nested(MAX_NESTING + 1), "nests", 3),
        (nested(5000), "nests", 3),
        (b'{"x":' + b'{"id":"]",  "x":' * 900 + b"1" + b"}" * 900 + b',"id":3}', "nests", 3),
        (b"[" * 5000, "nests", None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_request_names_its_cause_and_keeps_its_id(line, cause, id):
    refusal = refusal_of(line)
    assert (refusal.code, refusal.id) == ("bad_request", id)
    assert cause in refusal.message


@pytest.mark.parametrize("name", ["Ana", 7])
def test_protocol_is_checked_before_a_joins_other_fields(name):
    refusal = refusal_of(
        json.dumps({"type": "join", "name": name, "protocol": 2, "id": 3}).encode()
    )
    assert (refusal.code, refusal.id) == ("unsupported_protocol", 3)


def test_brackets_in_text_are_not_nesting():
    chat = Chat(text='\\"' + "[{" * 100)
    assert decode_request(encode(chat)) == chat


@pytest.mark.parametrize("fields", [{"type": "?"}, {"type": "clue", "form": "?"}])
def test_refusal_quotes_little_and_no_escape_code(fields):
    line = json.dumps(fields).replace("?", "\\u001b[2J\\u202e" * 500)
    message = refusal_of(line.encode()).message
    assert message == clean(message)
    assert len(message) < 200


@given(st.binary(max_size=12), st.integers(0, 60), st.integers(0, 4))
def test_mangled_line_raises_only_bad_line(junk, start, length):
    for decode, line in [
        (decode_request, b'{"type":"vote","cards":["owl-clock"],"step":9,"id":2}'),
        (decode_message, b'{"type":"said","player":null,"name":"Ana","text":"hi"}'),
    ]:
        with suppress(BadLine):
            decode(line[:start] + junk + line[start + length :])


@given(st.text('a \n\r\x85\u2028"\\🐇'))
def test_message_is_one_line_whatever_its_text(text):
    line = encode(said := Said(None, "Ana", text))
    assert line.index(b"\n") == len(line) - 1
    assert decode_message(line) == said


def test_client_ignores_what_a_later_release_adds():
    assert decode_message(b'{"type":"fireworks","id":"x"}') is None
    assert decode_message(b'{"type":"ok","id":1,"mood":"fine"}') == Ok(id=1)
    with pytest.raises(BadLine):
        decode_message(b'{"type":"ok","id":"x"}')
