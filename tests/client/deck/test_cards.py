import pillow_heif
import pytest
from PIL import ExifTags, Image

from tests.client.deck.folders import card_names
from tests.client.pictures.samples import (
    BLUE,
    RED,
    UPRIGHT,
    corners,
    is_close,
    quarters,
    save_turned,
    swapped_profile,
)

pillow_heif.register_heif_opener()


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "heic"])
def test_card_is_upright_and_tells_nothing(source, cards, build, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "secret camera"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret place"}
    secrets = {"xmp": b"<x>secret album</x>", "comment": b"secret remark"}
    photo = save_turned(source / f"photo.{suffix}", 6, exif=exif, **secrets)
    assert b"secret place" in photo.read_bytes()

    build()

    (name,) = card_names(cards)
    assert b"secret" not in (cards / name).read_bytes()
    with Image.open(cards / name) as card:
        assert (card.format, card.size) == ("JPEG", (80, 120))
        assert [marker for marker, _ in card.applist] == ["APP0"]
        assert is_close(corners(card), UPRIGHT)


@pytest.mark.parametrize(
    ("size", "expected"),
    [((2000, 3000), (800, 1200)), ((3200, 1800), (1200, 675)), ((300, 300), (300, 300))],
)
def test_card_keeps_its_shape_and_is_never_enlarged(source, cards, build, size, expected):
    quarters(size).save(source / "photo.jpg")
    build()
    with Image.open(cards / "photo.jpg") as card:
        assert card.size == expected


@pytest.mark.parametrize("suffix", ["jpg", "heic"])
def test_card_is_converted_to_srgb(source, cards, build, suffix):
    Image.new("RGB", (64, 64), RED).save(source / f"photo.{suffix}", icc_profile=swapped_profile())
    build()
    with Image.open(cards / card_names(cards).pop()) as card:
        assert is_close(card.getpixel((9, 9)), RED[::-1])


def test_contact_sheet_shows_every_card(source, cards, build):
    colors = [RED, BLUE, (30, 180, 60), (240, 220, 40), (200, 40, 200)]
    for number, color in enumerate(colors):
        Image.new("RGB", (400, 600), color).save(source / f"{'long name ' * 9}{number}.png")
    build()
    with Image.open(cards / "contact-sheet.jpg") as sheet:
        large_areas = [color for count, color in sheet.getcolors(2**24) if count > 10_000]
    for color in colors:
        assert any(is_close(area, color) for area in large_areas)
