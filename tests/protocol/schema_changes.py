"""Which differences between two schemas would break a client that was written to the older."""

from math import inf

from dixit_protocol.errors import Code
from dixit_protocol.schema import build_schema

_NOTES = {"title", "description", "default"}
_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}
_CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
_STRUCTURE = {"type", "enum", "items", "properties", "required"}


def contract():
    """The schema, and the error codes, which it leaves open."""
    return {"codes": [code.value for code in Code], "$defs": build_schema()["$defs"]}


def breaking_changes(old, new):
    """A sentence for each. Structs are paired by their place on the wire, not by their names."""
    changes = [f"code {code} is removed" for code in old["codes"] if code not in new["codes"]]
    before, after = _messages(old["$defs"]), _messages(new["$defs"])
    for (is_request, tag), schema in before.items():
        if (is_request, tag) in after:
            changes += _compare(tag, schema, after[is_request, tag], is_request)
        else:
            changes.append(f"{tag} is removed")
    return changes


def _messages(structs):
    messages = {}
    for group in ("Request", "Message", "Datagram"):
        for message in _expand(structs[group], structs)["anyOf"]:
            [tag] = message["properties"]["type"]["enum"]
            messages[group == "Request" or tag == "discover", tag] = message
    return messages


def _expand(schema, structs):
    if isinstance(schema, list):
        return [_expand(item, structs) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _expand(structs[schema["$ref"].removeprefix("#/$defs/")], structs)
    if "const" in schema:
        return {"enum": [schema["const"]]}
    return {key: _expand(value, structs) for key, value in schema.items()}


def _compare(path, old, new, is_request):
    """The server must still accept all that it did, and send nothing that it didn't."""
    if is_request and "default" in old and old["default"] != new.get("default", old["default"]):
        yield f"{path} has another default"
    before, after = _by_type(old), _by_type(new)
    for kind in before.keys() - after.keys() if is_request else after.keys() - before.keys():
        yield f"{path} {'no longer takes' if is_request else 'may now be'} {kind}"
    for kind in before.keys() & after.keys():
        yield from _compare_bounds(path, before[kind], after[kind], is_request)
        if kind == "array":
            yield from _compare(
                f"{path}[]", before[kind]["items"], after[kind]["items"], is_request
            )
        elif kind == "object":
            yield from _compare_fields(path, before[kind], after[kind], is_request)


def _by_type(schema):
    """Keywords beside `anyOf` bind each of its options but null."""
    options = {}
    for option in schema.get("anyOf", [schema]):
        kind = option.get("type", "string" if "enum" in option else "anything")
        options[kind] = option if kind == "null" else {**option, **schema, "anyOf": None}
    return options


def _compare_bounds(path, old, new, is_request):
    narrow, wide = (old, new) if is_request else (new, old)
    if "enum" in wide and not ("enum" in narrow and set(narrow["enum"]) <= set(wide["enum"])):
        yield f"{path} has {'fewer' if is_request else 'more'} values"
    for key in (old.keys() | new.keys()) - _NOTES - _STRUCTURE:
        if key in _FLOORS:
            safe = wide.get(key, -inf) <= narrow.get(key, -inf)
        elif key in _CEILINGS:
            safe = wide.get(key, inf) >= narrow.get(key, inf)
        else:  # A keyword that isn't understood here must not change.
            safe = old.get(key) == new.get(key)
        if not safe:
            yield f"{path} has another {key}"


def _compare_fields(path, old, new, is_request):
    for name, field in old["properties"].items():
        if name not in new["properties"]:
            yield f"{path}.{name} is removed"
            continue
        yield from _compare(f"{path}.{name}", field, new["properties"][name], is_request)
        if not is_request and name in old["required"] and name not in new["required"]:
            yield f"{path}.{name} is now optional"
    if is_request:
        for name in set(new["required"]) - set(old["required"]):
            yield f"{path}.{name} is now required"
