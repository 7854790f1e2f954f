"""The JSON Schema of the wire, generated from the structs."""

import inspect
import json
from typing import Any, get_args

import msgspec

from dixit_protocol.discovery import Discover, Here
from dixit_protocol.messages import AnyMessage, Reply
from dixit_protocol.requests import AnyRequest, Request
from dixit_protocol.version import PROTOCOL


def build_schema() -> dict[str, Any]:
    groups = {"Request": AnyRequest, "Message": AnyMessage, "Datagram": Discover | Here}
    unions, structs = msgspec.json.schema_components(groups.values(), ref_template="#/$defs/{name}")
    # "discriminator" is OpenAPI's keyword, which strict validators refuse.
    named = {name: {"anyOf": union["anyOf"]} for name, union in zip(groups, unions, strict=True)}
    for kind in get_args(AnyRequest | AnyMessage | Discover | Here):
        _match_the_wire(structs[kind.__name__], kind)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The dixit-lan protocol, version {PROTOCOL}",
        "description": "One line of traffic. A client sends a Request, and the server a Message.",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in groups],
        "$defs": named | _with_null_last(structs),
    }


def _match_the_wire(struct: dict[str, Any], kind: type) -> None:
    """Say what the structs can't: a request may send null for a default, and a reply has an id."""
    struct["description"] = inspect.cleandoc(struct["description"])  # Not every msgspec does.
    fields = struct["properties"]
    fields["type"] = {"type": "string", "const": fields["type"]["enum"][0]}
    if issubclass(kind, Reply):
        struct["required"].append("id")
        del fields["id"]["default"]
    elif issubclass(kind, Request):
        for name, field in fields.items():
            if name not in struct["required"] and "anyOf" not in field:
                notes = {key: field.pop(key) for key in ("description", "default")}
                fields[name] = {"anyOf": [field, {"type": "null"}], **notes}


def _with_null_last(schema: Any) -> Any:
    """Releases of msgspec differ in where they put it."""
    if not isinstance(schema, dict):
        return schema
    schema = {key: _with_null_last(value) for key, value in schema.items()}
    if "anyOf" in schema:
        schema["anyOf"].sort(key=lambda choice: choice == {"type": "null"})
    return schema


def schema_text() -> str:
    return json.dumps(build_schema(), indent=1) + "\n"
