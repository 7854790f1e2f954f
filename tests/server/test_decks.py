"""Folders of pictures, as people really keep them."""

import base64
import hashlib
import io
import os
import re
import sys
from random import Random

import pytest
from PIL import Image

from dixit_protocol.errors import Refusal
from dixit_protocol.limits import MAX_PICTURE_BYTES, PICTURE_CHUNK_BYTES
from dixit_server.decks import digests
from dixit_server.decks.loading import LARGE_BYTES, load_deck
from dixit_server.errors import CannotStart
from tests.support.players import outcome

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs links or pipes.")


def picture(shade, format="JPEG"):
    file = io.BytesIO()
    Image.new("RGB", (8, 12), (shade * 20, 0, 0)).save(file, format)
    return file.getvalue()


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def load(*sources):
    """The deck, and what the server said about it."""
    said = []
    return load_deck([os.fspath(source) for source in sources], said.append), "\n".join(said)


def test_ordinary_folder_just_works(tmp_path):
    cards = {
        "IMG_1.JPG": ("image/jpeg", picture(1)),
        "Summer 2019/at the sea/día 1.jpeg": ("image/jpeg", picture(2)),
        "子供の絵.png": ("image/png", picture(3, "PNG")),
        "really a png.jpg": ("image/png", picture(4, "PNG")),
        "wave.gif": ("image/gif", picture(5, "GIF")),
        "no extension": ("image/webp", picture(6, "WEBP")),
        "cut short.jpg": ("image/jpeg", picture(7)[:40]),  # Clients show a placeholder.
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
    assert {(card.media_type, deck.image(id, 0).data) for id, card in deck.cards.items()} == {
        *cards.values()
    }
    assert all(re.fullmatch("[a-z0-9-]{1,40}", card) for card in deck.ids)
    assert sorted(said.splitlines()) == [
        "  Skipped 1, empty: empty.jpg",
        "  Skipped 1, same picture as another card: copy of IMG_1.JPG",
        "  Skipped 2, not a JPEG, PNG, WebP or GIF picture: notes.txt, sound.webp",
        "  Skipped 4, hidden or system file: "
        ".DS_Store, ._IMG_1.JPG, .thumbnails, Summer 2019/Thumbs.db",
        f"Deck: 7 cards in {tmp_path}.",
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
    assert [deck.image(card, 0).data for card in deck.ids] == [picture(1), picture(2)]
    assert set(re.findall(r"(?:: |, )([\w./]+)(?=,|$)", said, re.M)) == {*links, "pipe.jpg"} - {
        "more"
    }


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names.")
def test_name_may_be_any_bytes(tmp_path):
    names = [os.fsdecode(b"caf\xe9.jpg"), os.fsdecode(b"caf\xe8.jpg"), "\x1b[2J\n.txt"]
    deck, said = load(fill(tmp_path, dict(zip(names, [picture(1), picture(2), b"x"], strict=True))))
    assert len(deck.ids) == 2
    assert "\x1b" not in said


@pytest.mark.parametrize(
    ("head", "size", "cards"),
    [(HEIC, 99, 1), (picture(2), LARGE_BYTES + 1, 2), (picture(2), MAX_PICTURE_BYTES + 1, 1)],
    ids=["heic", "large", "over the limit"],
)
def test_server_suggests_building_camera_files(tmp_path, head, size, cards):
    os.truncate(fill(tmp_path, {"a.jpg": picture(1), "b.jpg": head}) / "b.jpg", size)
    deck, said = load(tmp_path)
    assert len(deck.ids) == cards
    assert "dixit-deck build" in said


def test_folder_of_heic_alone_gets_the_advice_before_the_refusal(tmp_path, run_server):
    done = run_server("--deck", fill(tmp_path, {"IMG_1.HEIC": HEIC}))
    assert "dixit-deck build" in done.stdout
    assert (done.returncode, "There are no JPEG" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "name", ["missing", "a.jpg", "~nobody-of-that-name", pytest.param("self", marks=posix_only)]
)
def test_server_names_a_deck_that_is_no_folder(tmp_path, monkeypatch, name):
    monkeypatch.chdir(fill(tmp_path, {"a.jpg": picture(1)}))
    if name == "self":
        (tmp_path / name).symlink_to(name)
    with pytest.raises(CannotStart, match=f"Can't read the deck folder .*{name.strip('~')}"):
        load(name)


def test_decks_mix_even_if_their_files_share_names(tmp_path):
    builtin, _ = load()
    fill(tmp_path, {"a/1.jpg": picture(1), "b/1.jpg": picture(2), "b/2.jpg": picture(1)})
    deck, said = load(tmp_path / "a", "builtin", tmp_path / "b", tmp_path / "a")
    assert (len(builtin.ids), len(deck.cards), deck.ids[:84]) == (84, 86, builtin.ids)
    assert f"Deck: 1 card in {tmp_path / 'b'}." in said


def test_card_keeps_its_id_when_moved_redrawn_or_renamed_by_macos(tmp_path):
    before, _ = load(fill(tmp_path / "old", {"sub/d\u00eda.jpg": picture(1)}))
    after, _ = load(fill(tmp_path / "new", {"sub/di\u0301a.jpg": picture(2), "a.jpg": picture(3)}))
    assert after.image(before.ids[0], 0).data == picture(2)


def test_restart_reads_only_the_pictures_that_changed(tmp_path, monkeypatch, home):
    load(fill(tmp_path, {"1.jpg": picture(1), "2.jpg": picture(2)}))
    read, sha256_of = [], digests.sha256_of
    monkeypatch.setattr(
        digests, "sha256_of", lambda path: read.append(path.name) or sha256_of(path)
    )
    deck, _ = load(fill(tmp_path, {"2.jpg": picture(3) + b"edited"}))
    assert read == ["2.jpg"]
    assert deck.cards[deck.ids[1]].sha256 == hashlib.sha256(picture(3) + b"edited").hexdigest()

    [memo] = (home / "cache").rglob("*.json")
    memo.write_bytes(b"\xff")
    assert load(tmp_path)[0] == deck


def test_client_fetches_a_picture_piece_by_piece(tmp_path, serve, dial):
    content = picture(1) + Random(0).randbytes(3 * PICTURE_CHUNK_BYTES)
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
        deck.image(deck.ids[0], 0)
    assert refusal.value.code == "no_picture"
    assert tmp_path.name not in refusal.value.message
