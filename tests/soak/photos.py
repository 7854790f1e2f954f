"""A deck of camera files: the first start reads them, a restart doesn't, and none is kept."""

import base64
import hashlib
import os
import shutil
import time
from random import Random

from tests.support.servers import Server, resident_bytes
from tests.support.wire import Wire

PHOTO_BYTES = 5_000_000
FETCHED = 100


def run(turns, folder, seed):
    numbers, deck = list(turns), folder / "photos"
    if shutil.disk_usage(folder).free < 2 * len(numbers) * PHOTO_BYTES:
        raise SystemExit(f"There is too little room in {folder}. Set TMPDIR.")
    deck.mkdir()
    noise = Random(seed).randbytes(PHOTO_BYTES - 9)  # The server looks no further than the header.
    for number in numbers:
        with (deck / f"IMG_{number:04}.JPG").open("wb", buffering=0) as file:
            file.write(b"\xff\xd8\xff%06d" % number + noise)
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)  # Read from the disk.

    began = time.monotonic()
    server = Server("--deck", deck)
    try:
        first_start = time.monotonic() - began
        server.kill()
        began = time.monotonic()
        server.start()
        restart, idle = time.monotonic() - began, resident_bytes(server.process.pid)
        wire = Wire(server.port).join("Ana")
        page = wire.ask("get_deck")
        assert page["total"] == len(numbers)
        for card in page["cards"][:FETCHED]:
            assert hashlib.sha256(fetch(wire, card)).hexdigest() == card["sha256"]
        busy = resident_bytes(server.process.pid)
    finally:
        server.kill()
    assert restart < 2
    assert busy - idle < PHOTO_BYTES
    return (
        f"{len(numbers)} photos. First start {first_start:.1f} s, restart {restart:.2f} s. Memory "
        f"{idle / 1e6:.1f} MB, and {busy / 1e6:.1f} MB after sending {min(FETCHED, len(numbers))}."
    )


def fetch(wire, card):
    content = bytearray()
    while len(content) < card["size"]:
        content += base64.b64decode(
            wire.ask("get_image", card=card["card"], offset=len(content))["data"]
        )
    wire.received.clear()
    return content
