import io
import random
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageFile

from dixit_client.pictures.decode import PAPER, BrokenPicture, open_picture
from dixit_client.pictures.placeholders import broken_card, card_back
from tests.client.pictures.samples import (
    BLUE,
    RED,
    UPRIGHT,
    corners,
    is_close,
    quarters,
    save_turned,
    scenery,
    swapped_profile,
)

FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]


@pytest.fixture
def file(tmp_path):
    """Without a suffix, as in the client's cache."""
    return tmp_path / "picture"


def encoded(image, format, **options):
    image.save(content := io.BytesIO(), format, **options)
    return content.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_photo_is_turned_upright(file, orientation, format):
    picture = open_picture(save_turned(file, orientation, format=format), longest=60)
    assert picture.size == (40, 60)
    assert is_close(corners(picture), UPRIGHT)
    assert picture.info == {}


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("exif", [b"Exif\0\0nonsense", b"Exif\0\0MM\0*\0\0\0\x08\xff\xff"])
def test_damaged_metadata_does_not_cost_the_picture(file, exif):
    quarters().save(file, "JPEG", exif=exif, icc_profile=b"nonsense")
    assert is_close(corners(open_picture(file)), UPRIGHT)


@pytest.mark.parametrize(
    ("size", "expected"),
    [((900, 600), (300, 200)), ((700, 700), (300, 300)), ((9, 6), (9, 6)), ((5000, 2), (300, 1))],
)
@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_picture_shrinks_in_its_own_shape(file, format, size, expected):
    quarters(size).save(file, format)
    assert open_picture(file, longest=300).size == expected


@pytest.mark.parametrize(
    ("mode", "color", "format", "options", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", {}, PAPER),
        ("RGBA", (0, 0, 0, 128), "WEBP", {}, [channel / 2 for channel in PAPER]),
        ("LA", (0, 0), "PNG", {}, PAPER),
        ("RGB", RED, "PNG", {"transparency": RED}, PAPER),
        ("P", 0, "GIF", {"transparency": 0}, PAPER),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("L", 90, "JPEG", {}, (90, 90, 90)),
        ("1", 1, "PNG", {}, (255, 255, 255)),
        ("I;16", 90 * 257, "PNG", {}, (90, 90, 90)),
        ("RGB", RED, "JPEG", {"icc_profile": swapped_profile()}, RED[::-1]),
        ("RGB", RED, "JPEG", {"progressive": True}, RED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_kind_of_colour_becomes_srgb(file, mode, color, format, options, expected):
    Image.new(mode, (32, 32), color).save(file, format, **options)
    picture = open_picture(file, longest=16)
    assert picture.mode == "RGB"
    assert is_close(picture.getpixel((8, 8)), expected, tolerance=4)


def test_paper_is_behind_the_transparent_parts_of_a_picture_with_a_profile(file):
    Image.new("RGBA", (8, 8)).save(file, "PNG", icc_profile=swapped_profile())
    assert open_picture(file).getpixel((4, 4)) == PAPER


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP", "MPO"])
def test_animation_shows_its_first_frame(file, format):
    first, second = (Image.new("RGB", (32, 32), color) for color in (RED, BLUE))
    first.save(file, format, save_all=True, append_images=[second])
    assert is_close(open_picture(file).getpixel((8, 8)), RED)


@pytest.mark.parametrize("format", FORMATS)
def test_truncated_picture_is_broken(file, format):
    content = encoded(scenery((200, 300)), format)
    file.write_bytes(content[: len(content) // 2])
    with pytest.raises(BrokenPicture, match="damaged or incomplete"):
        open_picture(file)


@pytest.mark.parametrize("content", [b"", b"<html>", encoded(quarters(), "TIFF")], ids=len)
def test_other_files_are_not_pictures(file, content):
    file.write_bytes(content)
    with pytest.raises(BrokenPicture, match="not a picture"):
        open_picture(file)


def test_missing_file_is_broken(file):
    with pytest.raises(BrokenPicture, match="No such file"):
        open_picture(file)


@pytest.mark.parametrize("format", FORMATS)
def test_corrupted_picture_is_shown_or_broken_and_nothing_else(file, format):
    dice, original = random.Random(1), encoded(scenery((24, 36)), format)
    outcomes = set()
    for _ in range(100):
        content = bytearray(original)
        content[dice.randrange(len(content))] = dice.randrange(256)
        file.write_bytes(content)
        try:
            outcomes.add(open_picture(file, longest=20).mode)
        except BrokenPicture:
            outcomes.add("broken")
    assert outcomes == {"RGB", "broken"}


def png_claiming(side):
    content = bytearray(encoded(quarters(), "PNG"))
    struct.pack_into(">II", content, 16, side, side)
    struct.pack_into(">I", content, 29, zlib.crc32(content[12:29]))
    return content


def jpeg_claiming(side, progressive):
    content = bytearray(encoded(quarters(), "JPEG", progressive=progressive))
    frame_header = content.index(b"\xff\xc2" if progressive else b"\xff\xc0")
    struct.pack_into(">HH", content, frame_header + 5, side, side)
    return content


@pytest.mark.parametrize(
    "content",
    [png_claiming(8000), png_claiming(10**5), jpeg_claiming(8000, True), jpeg_claiming(20000, 0)],
    ids=["png", "png bomb", "progressive jpeg", "baseline jpeg"],
)
def test_huge_picture_is_refused_before_it_is_read(file, content, monkeypatch):
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    file.write_bytes(content)
    with pytest.raises(BrokenPicture, match="too large"):
        open_picture(file)


def test_photo_of_200_megapixels_is_shown(file):
    file.write_bytes(jpeg_claiming(14200, progressive=False))
    assert open_picture(file, longest=100).size == (100, 100)


def test_placeholders_differ_even_as_thumbnails():
    cards = [card_back(), *(broken_card(f"card-{number}") for number in range(12))]
    thumbnails = [np.asarray(card.resize((11, 16)), dtype=float) for card in cards]
    for index, one in enumerate(thumbnails):
        assert all(np.abs(one - other).mean() > 5 for other in thumbnails[:index])
    assert broken_card("card-0") == cards[1]
