import os
import shutil
import sys

import pytest

from dixit_client.deck import build as build_module
from tests.client.deck.folders import add_pictures, card_names, contents, descriptions, skipped

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def test_ordinary_folder_just_works(source, cards, build):
    add_pictures(source, "IMG_1.JPG", "día de campo/海 辺.jpeg", "._IMG_1.JPG", "@eaDir/x.jpg")
    add_pictures(source, "really a png.jpg", "drawing.png", "no suffix", format="PNG")
    add_pictures(source, "scan.bmp", format="BMP")
    add_pictures(source, "raw.NEF", format="TIFF")
    shutil.copy(source / "IMG_1.JPG", source / "same.jpg")
    (source / "cut.jpg").write_bytes((source / "IMG_1.JPG").read_bytes()[:300])
    (source / "empty.jpg").touch()
    for name in (".DS_Store", "Thumbs.db", "notes.txt"):
        (source / name).write_text("words")
    before = contents(source)

    output = build()

    assert card_names(cards) == {
        "IMG_1.JPG", "día de campo/海 辺.jpeg", "really a png.jpg", "drawing.png.jpg",
        "no suffix.jpg", "scan.bmp.jpg",
    }  # fmt: skip
    assert "Made 6 cards" in output
    expected = {
        "._IMG_1.JPG": "hidden", ".DS_Store": "hidden", "Thumbs.db": "system", "@eaDir": "system",
        "empty.jpg": "empty", "cut.jpg": "damaged", "notes.txt": "not a picture",
        "same.jpg": "same picture", "raw.NEF": "RAW",
    }  # fmt: skip
    reasons = skipped(output)
    assert reasons.keys() == expected.keys()
    assert [name for name, words in expected.items() if words not in reasons[name]] == []
    assert contents(source) == before


@posix_only
def test_links_and_pipes_neither_loop_nor_hang(source, cards, build, tmp_path):
    add_pictures(tmp_path, "photos/a/one.jpg", "elsewhere/two.jpg")
    links = {"a/up": source, "top": tmp_path, "self": "self", "gone": "nowhere", "built": cards}
    for name, target in {**links, "more": tmp_path / "elsewhere"}.items():
        (source / name).symlink_to(target)
    os.mkfifo(source / "pipe.jpg")

    build()

    assert skipped(build()).keys() == {*links, "pipe.jpg"}
    assert card_names(cards) == {"a/one.jpg", "more/two.jpg"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse these names")
def test_awkward_names_each_get_a_card_and_a_line(source, cards, build):
    names = ["a.jpg", "A.JPG", "b.png", "b.png.jpg", "contact-sheet", 'say "hi".jpg', "new\nline"]
    add_pictures(source, *names, os.fsdecode(b"caf\xe9.jpg"), " .jpg", " ../up.jpg")
    (source / "\x1b[2J.txt").write_text("words")

    output = build()

    assert len({name.casefold() for name in card_names(cards)}) == 10
    assert not any(name.startswith(".") for name in card_names(cards))
    assert descriptions(cards).keys() == card_names(cards)
    assert "\x1b" not in output


@pytest.mark.parametrize("destination", ["photos", "photos/new/cards", ".", "x/../photos"])
def test_overlapping_folders_are_refused(source, build, tmp_path, destination):
    add_pictures(source, "a.jpg")
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="overlap"):
        build(source, tmp_path / destination)
    assert contents(tmp_path) == before


@posix_only
def test_links_in_the_destination_never_reach_the_source(source, cards, build, tmp_path):
    add_pictures(source, "a.jpg", "b.jpg", "sub/c.jpg")
    build()
    before = contents(source)
    shutil.rmtree(cards / "sub")
    for name in ("a.jpg", "b.jpg"):
        (cards / name).unlink()
    (cards / "a.jpg").symlink_to(source / "a.jpg")
    (cards / "b.jpg").hardlink_to(source / "b.jpg")
    (cards / "sub").symlink_to(source / "sub")
    (tmp_path / "alias").symlink_to(source)

    with pytest.raises(SystemExit, match="leads out of"):
        build()
    with pytest.raises(SystemExit, match="overlap"):
        build(source, tmp_path / "alias" / "cards")
    assert contents(source) == before


def test_swapped_arguments_overwrite_no_photo(source, cards, build):
    add_pictures(source, "a.jpg")
    build()
    before = contents(source)
    with pytest.raises(SystemExit, match="new or empty folder"):
        build(cards, source)
    assert contents(source) == before


def test_mistaken_folders_are_explained(source, cards, build, tmp_path):
    with pytest.raises(SystemExit, match=r"Can't read the folder .*missing"):
        build(tmp_path / "missing")
    with pytest.raises(SystemExit, match="No cards could be made"):
        build()
    assert not cards.exists()

    add_pictures(source, "a.jpg")
    cards.write_text("a file")
    with pytest.raises(SystemExit, match="Can't write"):
        build()


def test_card_whose_photo_is_gone_is_named_and_kept(source, cards, build):
    add_pictures(source, "a.jpg", "b.jpg")
    assert "until you delete" not in build()
    (source / "b.jpg").unlink()
    assert "until you delete them:\n  b.jpg\nMade 1 card " in build()
    assert card_names(cards) == {"a.jpg", "b.jpg"}


def test_second_run_rewrites_only_what_changed(source, cards, build):
    add_pictures(source, "a.jpg", "b.jpg")
    build()
    before = {path.name: path.stat().st_ino for path in cards.iterdir()}
    add_pictures(source, "b.jpg")
    build()
    changed = {path.name for path in cards.iterdir() if path.stat().st_ino != before[path.name]}
    assert changed == {"b.jpg", "contact-sheet.jpg"}


def test_interrupted_build_can_be_run_again(source, cards, build, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    add_pictures(source, "a.jpg")
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.setattr(build_module, "contact_sheet", interrupt)
        build()
    assert "Made 1 card " in build()
