"""Folders of pictures, as people really keep them."""

import base64
import hashlib
import os
import re
import sys
from random import Random

import pytest

from dixit_client.text.catalogues import files as catalogues
from dixit_common import deck_file
from dixit_protocol.errors import Refusal
from dixit_protocol.limits import PICTURE_CHUNK_BYTES
from dixit_server.decks import builtin, sources
from dixit_server.decks.loading import load_library
from dixit_server.errors import CannotStart
from tests.support.photos import camera_file, fetch, fill, listed, picture
from tests.support.players import outcome

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs links or pipes.")


def load(*flags):
    """The deck, and what the server said about it."""
    said = []
    library = load_library([os.fspath(flag) for flag in flags], said.append)
    return library.mixture(frozenset(library.resolve(None, ()))), "\n".join(said)


def contents(deck):
    return [picture.piece(0).data for picture in deck.pictures.values()]


def test_ordinary_folder_just_works(tmp_path):
    cards = {
        "IMG_1.JPG": ("image/jpeg", picture(1)),
        "Summer 2019/at the sea/día 1.jpeg": ("image/jpeg", picture(2)),
        "子供の絵.png": ("image/png", picture(3, "PNG")),
        "really a png.jpg": ("image/png", picture(4, "PNG")),
        "wave.gif": ("image/gif", picture(5, "GIF")),
        "no extension": ("image/webp", picture(6, "WEBP")),
    }
    clutter = {
        ".DS_Store": b"\0\0\0\1Bud1",
        "._IMG_1.JPG": b"\0\5\26\7",
        ".thumbnails/small.jpg": picture(8),
        "Summer 2019/Thumbs.db": b"\xd0\xcf\x11\xe0",
        "notes.txt": b"buy milk",
        "sound.webp": b"RIFF\0\0\0\0WAVE",
        "empty.jpg": b"",
        "copy of IMG_1.JPG": picture(1),
    }
    deck, said = load(fill(tmp_path, {name: card[1] for name, card in cards.items()} | clutter))
    assert {*zip([card.media_type for card in deck.cards], contents(deck), strict=True)} == {
        *cards.values()
    }
    assert all(re.fullmatch("[a-z0-9-]{1,40}", card) for card in deck.pictures)
    assert sorted(said.splitlines()) == [
        "  Skipped 1, empty: empty.jpg",
        "  Skipped 1, same picture as another card: copy of IMG_1.JPG",
        "  Skipped 2, not a picture: notes.txt, sound.webp",
        "  Skipped 4, hidden or system file: "
        ".DS_Store, ._IMG_1.JPG, .thumbnails, Summer 2019/Thumbs.db",
        f'Deck: 6 cards in {tmp_path}, as "{tmp_path.name[:40]}".',
    ]


@posix_only
def test_links_are_followed_but_never_in_circles(tmp_path):
    fill(
        tmp_path, {"deck/a/1.jpg": picture(1), "more/2.jpg": picture(2), "private.jpg": picture(3)}
    )
    links = {"a/loop": "..", "up": "..", "self": "self", "gone": "nowhere", "more": "../more"}
    for link, target in links.items():
        (tmp_path / "deck" / link).symlink_to(target)
    os.mkfifo(tmp_path / "deck" / "pipe.jpg")
    deck, said = load(tmp_path / "deck")
    assert contents(deck) == [picture(1), picture(2)]
    assert set(re.findall(r"(?:: |, )([\w./]+)(?=,|$)", said, re.M)) == {*links, "pipe.jpg"} - {
        "more"
    }


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
def test_name_may_be_any_bytes(tmp_path):
    names = [os.fsdecode(b"caf\xe9.jpg"), os.fsdecode(b"caf\xe8.jpg"), "\x1b[2J\n.txt"]
    deck, said = load(fill(tmp_path, dict(zip(names, [picture(1), picture(2), b"x"], strict=True))))
    assert len(deck) == 2
    assert "\x1b" not in said


def test_folder_without_a_picture_says_why_before_the_refusal(tmp_path, run_server):
    done = run_server("--deck", fill(tmp_path, {"IMG_1.NEF": b"II*\0"}))
    assert "camera RAW" in done.stdout
    assert (done.returncode, "There are no pictures" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "name", ["missing", "~nobody-of-that-name", pytest.param("self", marks=posix_only)]
)
def test_server_names_a_deck_that_is_not_there(tmp_path, monkeypatch, name):
    monkeypatch.chdir(fill(tmp_path, {"a.jpg": picture(1)}))
    if name == "self":
        (tmp_path / name).symlink_to(name)
    with pytest.raises(CannotStart, match=f"Can't read the deck .*{name.strip('~')}"):
        load(name)


def test_server_lists_the_built_in_names_after_a_title():
    with pytest.raises(CannotStart, match=r"Daydreams: .* builtin, hubbub, wanderings\.$"):
        load("Daydreams")


def test_decks_mix_even_if_their_files_share_names(tmp_path):
    builtin, _ = load("builtin")
    fill(tmp_path, {"a/1.jpg": picture(1), "b/1.jpg": picture(2), "b/2.jpg": picture(1)})
    deck, said = load(tmp_path / "a", "builtin", tmp_path / "b", tmp_path / "a")
    assert (len(deck), deck.cards[:84]) == (86, builtin.cards)
    assert f"Deck: 2 cards in {tmp_path / 'b'}," in said


def test_card_keeps_its_id_when_moved_redrawn_or_renamed_by_macos(tmp_path):
    before, _ = load(fill(tmp_path / "old", {"sub/d\u00eda.jpg": picture(1)}))
    after, _ = load(fill(tmp_path / "new", {"sub/di\u0301a.jpg": picture(2), "a.jpg": picture(3)}))
    assert after.pictures[before.cards[0].card].piece(0).data == picture(2)


def test_restart_reads_only_the_pictures_that_changed(tmp_path, monkeypatch, home):
    load(fill(tmp_path, {"1.jpg": picture(1), "2.jpg": picture(2)}))
    read, read_header = [], sources.read_header
    monkeypatch.setattr(sources, "read_header", lambda *a: read.append(a[1]) or read_header(*a))
    deck, _ = load(fill(tmp_path, {"2.jpg": picture(3, size=(99, 99))}))
    assert read == [picture(3, size=(99, 99))]
    assert deck.cards[1].sha256 == hashlib.sha256(read[0]).hexdigest()

    [index] = (home / "cache").rglob("*.json")
    index.write_bytes(b"\xff")
    assert load(tmp_path)[0].cards == deck.cards


def test_client_fetches_a_picture_piece_by_piece(tmp_path, serve, dial):
    content = picture(1, icc_profile=Random(0).randbytes(3 * PICTURE_CHUNK_BYTES))
    wire = dial(serve("--deck", fill(tmp_path, {"1.jpg": content}))).join("Ana")
    [card], fetched = wire.ask("get_deck")["cards"], b""
    while piece := wire.ask("get_image", card=card["card"], offset=len(fetched))["data"]:
        assert len(piece) <= 32 * 1024
        fetched += base64.b64decode(piece)
    assert fetched == content
    assert (card["size"], card["sha256"]) == (len(content), hashlib.sha256(content).hexdigest())
    assert outcome(wire.ask("get_image", card=card["card"], offset=2**40)) == "bad_request"
    for path in ("1.jpg", "../1.jpg", os.fspath(tmp_path / "1.jpg")):
        assert outcome(wire.ask("get_image", card=path)) == "bad_cards"


@pytest.mark.parametrize("spoil", [os.unlink, lambda path: os.truncate(path, 9)])
def test_picture_that_goes_during_a_game_is_refused(tmp_path, spoil):
    deck, _ = load(fill(tmp_path, {"1.jpg": picture(1)}))
    spoil(tmp_path / "1.jpg")
    with pytest.raises(Refusal) as refusal:
        contents(deck)
    assert refusal.value.code == "no_picture"
    assert tmp_path.name not in refusal.value.message


@pytest.mark.parametrize("was_fetched", [False, True])
@pytest.mark.parametrize("keeps_size", [False, True])
def test_file_that_gains_metadata_is_not_sent(tmp_path, serve, dial, was_fetched, keeps_size):
    content = picture(1, icc_profile=Random(0).randbytes(2 * PICTURE_CHUNK_BYTES))
    wire = dial(serve("--deck", fill(tmp_path, {"1.jpg": content}))).join("Ana")
    [card], file = listed(wire), tmp_path / "1.jpg"
    if was_fetched:
        assert fetch(wire, card) == content
    before = file.stat()
    file.write_bytes((camera_file(1) + content)[: len(content) if keeps_size else None])
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    for offset in (0, 7):
        assert wire.ask("get_image", card=card, offset=offset)["reason"] == "picture_changed"
    file.write_bytes(content)
    assert fetch(wire, card) == content


def test_piece_may_start_anywhere(tmp_path):
    content = picture(1, icc_profile=Random(0).randbytes(2 * PICTURE_CHUNK_BYTES))
    [found] = load(fill(tmp_path, {"1.jpg": content}))[0].pictures.values()
    for offset in (1, PICTURE_CHUNK_BYTES - 1, PICTURE_CHUNK_BYTES, len(content) - 1, len(content)):
        assert found.piece(offset).data == content[offset : offset + PICTURE_CHUNK_BYTES]


@pytest.mark.parametrize("name", [folder.name for folder in builtin.CARDS.iterdir()])
def test_builtin_deck_describes_every_card_in_every_language(name):
    pictures = builtin.builtin_decks()[name].pictures.values()
    texts = deck_file.read_all(builtin.CARDS / name)
    assert texts.keys() >= {"", *catalogues()}
    for written in texts.values():
        assert written.keys() == {each.name for each in pictures} and all(written.values())
    assert not any(b"Exif" in each.content.read_bytes()[:64] for each in pictures)


def test_any_folder_in_cards_is_a_builtin_deck(tmp_path, monkeypatch):
    files = {"builtin/owl.jpg": picture(1), "a/owl.jpg": picture(2), "a/fox.png": picture(3, "PNG")}
    files |= {"a/Big Cat.jpg": picture(4), "a/deck.toml": b'[descriptions]\n"fox.png" = "A fox"'}
    monkeypatch.setattr(builtin, "CARDS", fill(tmp_path, files))
    assert (len(load()[0]), [*load("builtin")[0].pictures]) == (4, ["owl"])
    deck, said = load("a")
    assert said == "Deck: 3 built-in cards (a)."
    assert deck.pictures["fox"].card.description == "A fox"
    assert all(re.fullmatch("[a-z0-9-]{1,40}", card) for card in deck.pictures)
    assert len(load("a", "builtin")[0].pictures) == 4


def test_builtin_deck_is_read_again_only_when_a_file_has_changed(tmp_path, monkeypatch, home):
    folder = fill(tmp_path / "cards", {"builtin/owl.jpg": picture(1)})
    monkeypatch.setattr(builtin, "CARDS", folder)
    read, read_header = [], builtin.read_header
    monkeypatch.setattr(builtin, "read_header", lambda *a: read.append(a[1]) or read_header(*a))
    assert load()[0].cards == load()[0].cards
    assert read == [picture(1)]

    fill(folder, {"builtin/owl.jpg": (redrawn := picture(2, size=(99, 99)))})
    assert contents(load()[0]) == [redrawn]
    fill(folder, {"builtin/deck.toml": b'[descriptions]\n"owl.jpg" = "An owl"'})
    assert load()[0].cards[0].description == "An owl"
    for file in (home / "cache").rglob("built-in/*"):
        file.write_bytes(bytes(9))
    assert load()[0].cards[0].description == "An owl"
