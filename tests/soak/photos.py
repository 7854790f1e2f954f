"""A deck of 12-megapixel photos: the first start prepares them, and a restart doesn't."""

import hashlib
import io
import os
import shutil
import time

import numpy as np
from PIL import ExifTags, Image

from dixit_server.decks.builtin import CARDS
from tests.support import servers
from tests.support.photos import fetch, listed
from tests.support.wire import Wire

SIZE = 4032, 3024
SCENES = 12  # Encoding takes longer than preparing, so photos share their pixels.
MOST_BYTES = 6_000_000
FETCHED = 100
MOST_SECONDS_A_PHOTO = 120 / 840


def run(turns, folder, seed):
    numbers, deck = list(turns), folder / "photos"
    if shutil.disk_usage(folder).free < len(numbers) * MOST_BYTES:
        raise SystemExit(f"There is too little room in {folder}. Set TMPDIR.")
    deck.mkdir()
    scenes = [photo(card, seed) for card in sorted(CARDS.glob("builtin/*.jpg"))[:SCENES]]
    for number in numbers:
        with (deck / f"IMG_{number:04}.JPG").open("wb", buffering=0) as file:
            file.write(unlike_the_others(scenes[number % SCENES], number // SCENES))
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)  # Read from the disk.

    servers.PATIENCE = 600
    began = time.monotonic()
    server = servers.Server("--deck", deck)
    try:
        first_start = time.monotonic() - began
        server.kill()
        began = time.monotonic()
        server.start()
        restart, idle = time.monotonic() - began, servers.resident_bytes(server.process.pid)
        wire = Wire(server.port).join("Ana")
        cards = listed(wire)
        assert len(cards) == len(numbers)
        for card in [*cards.values()][:FETCHED]:
            content = fetch(wire, card["card"])
            assert hashlib.sha256(content).hexdigest() == card["sha256"]
            assert b"secret" not in content
    finally:
        server.kill()
    figures = (
        f"{len(numbers)} photos of {np.mean([*map(len, scenes)]) / 1e6:.1f} MB. First start "
        f"{first_start:.1f} s, restart {restart:.2f} s. Memory {idle / 1e6:.1f} MB."
    )
    assert restart < 2, figures
    assert first_start < 2 + len(numbers) * MOST_SECONDS_A_PHOTO, figures
    return figures


def photo(card, seed):
    """A card, enlarged and given a sensor's grain."""
    scene = np.asarray(Image.open(card).resize(SIZE), np.int16)
    grain = np.random.default_rng(seed).integers(-7, 8, (*scene.shape[:2], 1), np.int16)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret"}
    pixels = Image.fromarray((scene + grain).clip(0, 255).astype(np.uint8))
    pixels.save(file := io.BytesIO(), "JPEG", quality=92, exif=exif)
    return file.getvalue()


def unlike_the_others(jpeg, number):
    """Two other numbers in the table of quantisation make it another picture."""
    changed, table = bytearray(jpeg), jpeg.index(b"\xff\xdb") + 5
    changed[table + 1 : table + 3] = 1 + number % 32, 1 + number // 32
    return changed
