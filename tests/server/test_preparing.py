"""What `--deck` sends of people's own files, and what it keeps to itself."""

import hashlib
import os
import re
import time
import zipfile

import pillow_heif
import pytest
from PIL import PngImagePlugin

from dixit_common.deck_folder import format_of
from dixit_server import helpers
from dixit_server.decks import preparing
from dixit_server.decks.headers import read_header
from dixit_server.decks.loading import load_library
from tests.support.photos import camera_file, fetch, fill, listed, picture

pillow_heif.register_heif_opener()


def load(*sources, **options):
    """The pictures that a new table has, by id, and what the server said."""
    said = []
    library = load_library([os.fspath(source) for source in sources], said.append, **options)
    pictures = library.mixture(frozenset(library.flagged)).pictures
    return {id: each.content.read_bytes() for id, each in pictures.items()}, "\n".join(said)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def id_of(name):
    return hashlib.sha256(name.encode()).hexdigest()[:12]


@pytest.fixture
def helper_is(monkeypatch, tmp_path):
    """Puts a program in the place of dixit-deck."""

    def helper_is(source):
        fill(tmp_path / "programs", {"stand_in.py": source.encode()})
        monkeypatch.setenv("PYTHONPATH", os.fspath(tmp_path / "programs"))
        monkeypatch.setattr(preparing, "MODULE", "stand_in")
        monkeypatch.setattr(helpers, "FIRST_PAUSE_SECONDS", 0)

    return helper_is


def test_nothing_private_or_large_reaches_the_wire(tmp_path, serve, dial):
    files = {f"a.{kind}": camera_file(n, kind) for n, kind in enumerate(["JPEG", "PNG", "WEBP"])}
    files |= {"b.heic": camera_file(3, "HEIF"), "b.tif": camera_file(4, "TIFF")}
    files |= {"large.jpg": picture(5, size=(3000, 2000)), "plain.png": picture(6, "PNG")}
    files |= {"small.jpg": picture(5, size=(300, 200))}
    files["deck.toml"] = b'[descriptions]\n"b.heic" = "Green"'
    server = serve("--deck", folder := fill(tmp_path / "photos", files))
    wire = dial(server).join(watch=True)
    cards = listed(wire)

    assert cards.keys() == {id_of(name) for name in files if name != "deck.toml"}
    assert not any(b"secret" in fetch(wire, card) for card in cards)
    assert fetch(wire, id_of("plain.png")) == files["plain.png"]
    assert (cards[id_of("large.jpg")]["width"], cards[id_of("large.jpg")]["height"]) == (1200, 800)
    assert cards[id_of("b.heic")]["description"] == "Green"
    assert server.wait_for(r"Preparing cards \[") and server.wait_for("large.jpg and small.jpg")
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == files


def test_work_is_done_once_and_the_cache_holds_only_what_is_used(tmp_path, home, monkeypatch):
    folder = fill(tmp_path, {"1.jpg": camera_file(1), "2.jpg": camera_file(2), "3.txt": b"words"})
    first = load(folder)
    asked, prepare = [], preparing.Helper.send
    monkeypatch.setattr(preparing.Helper, "send", lambda *a: asked.append(a[1]) or prepare(*a))
    assert (load(folder), asked) == (first, [])

    forgotten = fill(home / "cache/dixit-lan/decks/old", {"index.json": b"{}"})
    os.utime(forgotten, (time.time() - 31 * 24 * 3600,) * 2)
    cards, _ = load(fill(folder, {"2.jpg": camera_file(9)}))
    assert asked[0].count(b"path") == 1
    assert {file.read_bytes() for file in home.rglob("*.jpg")} == {*cards.values()}
    assert not forgotten.exists()

    lost, zeroed = home.rglob("*.jpg")
    lost.unlink()
    zeroed.write_bytes(bytes(zeroed.stat().st_size))
    assert load(folder)[0] == cards


def test_fault_that_passes_is_not_remembered_and_only_its_card_is_made_again(
    tmp_path, helper_is, home
):
    helper_is("""
from dixit_client.deck import cli, pixels
decode = pixels._decode
pixels._decode = lambda image, file: bytes(2**62) if image.format == "PNG" else decode(image, file)
cli.main()
""")
    path = zipped(tmp_path / "a.zip", {"1.png": camera_file(1, "PNG"), "2.jpg": camera_file(2)})
    cards, said = load(path)
    assert [*cards] == [id_of("2.jpg")] and "too large: 1.png" in said
    [made] = home.rglob("*.jpg")
    before = made.stat()

    helper_is("from dixit_client.deck import cli; cli.main()")
    cards, said = load(path)
    assert [*cards] == [id_of("1.png"), id_of("2.jpg")] and "Skipped" not in said
    assert made.stat().st_mtime_ns == before.st_mtime_ns


def test_second_server_leaves_the_first_its_cards(tmp_path, serve, dial, home):
    folder = fill(tmp_path / "photos", {"1.jpg": camera_file(1)})
    first = serve("--deck", folder, "--no-save")
    [card] = home.rglob("*.jpg")
    content = card.read_bytes()
    second = serve("--deck", fill(folder, {"1.jpg": camera_file(2)}), "--no-save")
    assert fetch(dial(first).join("Ana"), id_of("1.jpg")) == content

    for server in (first, second):
        server.process.kill()
        server.process.wait()
    load(folder)
    assert not card.exists()


def test_pdf_is_dealt_only_if_it_was_plainly_meant(tmp_path):
    names = ["payslip", "ticket.pdf.crdownload", "boarding.pdf", "scans.pdf"]
    files = {name: picture(number, "PDF") for number, name in enumerate(names)}
    folder = fill(tmp_path / "photos", files | {"a.jpg": picture(9)})
    zipped(folder / "bank.zip", {"may.pdf": picture(8, "PDF")})
    cards, said = load(folder)
    assert [*cards] == [id_of("a.jpg")]
    [line] = [line for line in said.splitlines() if "may be private" in line]
    assert all(name in line for name in [*names, "bank.zip/may.pdf"])

    fill(folder, {"deck.toml": b'[descriptions]\n"scans.pdf/page 001" = "A house"'})
    assert [*load(folder)[0]] == [id_of("a.jpg"), id_of("scans.pdf/page 001")]
    assert [*load(folder / "payslip")[0]] == [id_of("page 001")]
    assert len(load(fill(tmp_path / "scans", {name: files[name] for name in names[2:]}))[0]) == 2


def test_originals_go_as_they_are_with_a_warning(tmp_path, serve, dial):
    files = {"a.jpg": camera_file(1), "b.jpg": picture(2, size=(3000, 20))}
    server = serve("--deck", fill(tmp_path, files), "--originals")
    wire = dial(server).join("Ana")
    assert [fetch(wire, id_of(name)) for name in files] == [*files.values()]
    assert server.wait_for("1 may hold metadata, such as the GPS position")
    assert "Preparing" not in server.output


def test_without_its_helper_the_server_holds_back_metadata(tmp_path, helper_is):
    helper_is("import a_missing_library")
    files = {"private.jpg": camera_file(1), "large.jpg": picture(2, size=(3000, 20))}
    cards, said = load(fill(tmp_path / "photos", files))
    assert cards == {id_of("large.jpg"): files["large.jpg"]}
    assert "private.jpg" in said and "can't start" in said and "--originals" in said


def test_cache_that_cannot_be_written_is_named(tmp_path, home):
    (home / "cache").write_text("in the way")
    cards, said = load(fill(tmp_path, {"private.jpg": camera_file(1), "plain.jpg": picture(2)}))
    assert [*cards] == [id_of("plain.jpg")]
    assert f"can't write to {home / 'cache'}" in said


def test_file_that_crashes_the_helper_costs_only_itself(tmp_path, helper_is):
    helper_is("""
import os
from dixit_client.deck import cli, prepare
made = prepare._made
prepare._made = lambda file, *rest: os._exit(1) if file.name == "2.jpg" else made(file, *rest)
cli.main()
""")
    cards, said = load(fill(tmp_path / "photos", {f"{n}.jpg": camera_file(n) for n in (1, 2, 3)}))
    assert [*cards] == [id_of("1.jpg"), id_of("3.jpg")]
    assert "crashed on it: 2.jpg" in said


def test_zip_is_a_deck(tmp_path):
    files = {"a.jpg": camera_file(1), "deck.toml": '[descriptions]\n"a.jpg" = "Dark"'}
    files["deck.de.toml"] = '[descriptions]\n"a.jpg" = "Dunkel"'
    library = load_library([os.fspath(zipped(tmp_path / "trip.zip", files))], print)
    [card] = library.decks["trip"].cards
    assert (card.card, card.description) == (id_of("a.jpg"), "Dark")
    assert library.in_language(card, "de").description == "Dunkel"


def test_gbk_names_in_a_zip_are_named_as_the_cause(tmp_path):
    folder = fill(tmp_path / "a", {"deck.toml": '[descriptions]\n"a.zip/猫.jpg" = "猫"'.encode()})
    path = zipped(folder / "a.zip", {"XX.jpg": picture(1)})
    path.write_bytes(path.read_bytes().replace(b"XX.jpg", "猫.jpg".encode("gbk")))
    assert re.search("no picture with: a.zip/猫.jpg\n.*GBK.*Unpack it", load(folder)[1])


def test_every_card_of_release_0_1_keeps_its_id(tmp_path):
    first = {"1.jpg": camera_file(1), "2.jpg": camera_file(2, "HEIF"), "cut.jpg": picture(3)[:99]}
    first["same pixels.jpg"] = picture(1, comment=b"another file")
    second = {"1.jpg": picture(4), "2.jpg": picture(5), "copy.jpg": camera_file(1)}
    flags = [os.fspath(fill(tmp_path / "a", first)), os.fspath(fill(tmp_path / "b", second))]
    library = load_library(flags, print)
    assert library.pictures.keys() >= {id_of("cut.jpg"), id_of("same pixels.jpg")}
    assert [*library.decks["b"].pictures] == [id_of("1.jpg/"), id_of("2.jpg"), id_of("1.jpg")]
    assert [*library.decks["a"].pictures] == [id_of("1.jpg"), id_of("2.jpg/")]


def noted():
    note = PngImagePlugin.PngInfo()
    note.add_text("Place", "secret")
    return note


@pytest.mark.parametrize(
    ("format", "plain", "telling"),
    [
        ("JPEG", {"progressive": True, "restart_marker_blocks": 1}, {"comment": b"secret"}),
        ("PNG", {"dpi": (72, 72)}, {"pnginfo": noted()}),
        ("WEBP", {}, {"xmp": b"secret"}),
        ("WEBP", {"lossless": True}, {"exif": b"secret"}),
        ("WEBP", {"icc_profile": b"odd"}, {"xmp": b"secret"}),
        ("GIF", {"loop": 0, "duration": 50}, {"comment": b"secret"}),
    ],
)
def test_header_gives_the_size_and_finds_metadata(format, plain, telling):
    content = picture(1, format, (301, 20), **plain)
    kind = format_of("", content)
    assert read_header(kind, content) == (301, 20, False)
    assert read_header(kind, picture(1, format, (301, 20), **plain, **telling)).has_metadata
    trailed = read_header(kind, content + b"secret")
    assert trailed is None or trailed.has_metadata
    assert not any(read_header(kind, content[:end]) for end in range(13, len(content) - 4))
