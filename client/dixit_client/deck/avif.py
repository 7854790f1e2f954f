"""The crop and the colour space of an AVIF's main picture, from its boxes (ISO/IEC 23008-12)."""

import struct
from collections.abc import Iterator

Box = tuple[int, int, int, int]


def read_properties(
    content: bytes, size: tuple[int, int]
) -> tuple[Box | None, tuple[int, int] | None]:
    """The crop, and the numbers of the primaries and the transfer function. Either may be None."""
    crop = code_points = None
    for kind, body in _main_properties(memoryview(content)):
        if kind == b"clap":
            crop = _crop(body, *size)
        elif kind == b"colr" and bytes(body[:4]) == b"nclx":
            code_points = struct.unpack_from(">HH", body, 4)
    return crop, code_points


def _main_properties(content: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    meta = dict(_boxes(dict(_boxes(content)).get(b"meta", content[:0])[4:]))
    if b"pitm" not in meta:  # An animation needs no main picture.
        return
    main, groups = int.from_bytes(meta[b"pitm"][4:]), dict(_boxes(meta[b"iprp"]))
    properties, links = list(_boxes(groups[b"ipco"])), groups[b"ipma"]
    id_bytes, link_bytes = 4 if links[0] else 2, 2 if links[3] & 1 else 1
    number_mask = 0x7FFF if link_bytes == 2 else 0x7F  # The top bit marks an essential property.
    at = 8
    while at < len(links):
        item, count = int.from_bytes(links[at : at + id_bytes]), links[at + id_bytes]
        first = at + id_bytes + 1
        at = first + count * link_bytes
        for link in range(first, at, link_bytes) if item == main else ():
            if number := int.from_bytes(links[link : link + link_bytes]) & number_mask:
                yield properties[number - 1]


def _boxes(content: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    while len(content) >= 8:
        (length, kind), start = struct.unpack_from(">I4s", content), 8
        if length == 1:
            length, start = int.from_bytes(content[8:16]), 16
        length = max(length, start) if length else len(content)
        yield kind, content[start:length]
        content = content[length:]


def _crop(clap: memoryview, width: int, height: int) -> Box:
    """Four fractions: the size that is kept, and how far its middle is from the picture's."""
    numbers = struct.unpack_from(">IIIIiIiI", clap)
    wide, high, across, down = (a / b for a, b in zip(numbers[::2], numbers[1::2], strict=True))
    left, top = round((width - wide) / 2 + across), round((height - high) / 2 + down)
    return max(left, 0), max(top, 0), min(left + round(wide), width), min(top + round(high), height)
