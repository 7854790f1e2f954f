"""An evening in the plain mode: questions for the host, seats, options and photos."""

import sys

import pytest
from PIL import Image

at_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@at_a_terminal
def test_person_is_asked_before_all_that_cannot_be_undone(seated, tmp_path):
    ana, friend, _, _, gone = seated(4, person=True)
    Image.new("RGB", (60, 90)).save(tmp_path / "night.png")
    ana.types("photos yes").types(f"add {tmp_path}").hears("Added 1 photo.")
    remove = ana.types("remove Friend 2").hears("from the table?").answer_for("Remove them")
    drop = ana.types("drop 1").hears("Drop photo 1?").answer_for("Drop it")
    assert (len(friend.sync()["players"]), friend.state["next_game"]["photos"]) == (5, 1)
    ana.types(remove).hears("Done.").types(drop).hears("Done.")
    assert (len(friend.sync()["players"]), friend.state["next_game"]["photos"]) == (4, 0)
    gone.close()
    ana.hears("Friend 4 is away.").types("start")
    ana.types(ana.answer_for("Start without them")).hears("Round 1")
    assert [each["name"] for each in friend.sync()["players"]] == ["Ana", "Friend 1", "Friend 3"]
    ana.types("end").hears("If you mean it, type: end yes")
    assert friend.sync()["phase"] == "clue"
    ana.types("end yes").hears("The host ended the game.")


def test_script_is_asked_nothing(seated):
    ana, friend, _, gone = seated(3)
    gone.close()
    ana.hears("Friend 3 is away.").types("start").hears("Round 1")
    ana.types("end").hears("The host ended the game.")
    assert len(friend.sync()["players"]) == 4


def test_comings_and_goings_are_told_without_the_roster(seated):
    ana, first, second = seated(2)
    first.ask("leave")
    ana.hears("Friend 1 left.").hears("To play duo now, type: preset duo")
    second.ask("rename", name="Bo")
    second.ask("chat", text="Ni idea.", doubt="performed_clue")
    ana.hears("Friend 2 is now called Bo.").hears("Bo says: We bots can't see or hear you.")
    name = ana.types("bot").hears("has joined").heard[-1].split()[0]
    assert ana.hears(f"{name}: ").heard[-1].split()[1] in ("Knows", "Takes", "Goes", "Thinks")
    assert sum("At the table" in line for line in ana.heard) == 1


def test_one_card_is_described_and_played_by_its_full_width_number(seated):
    ana, friend, _ = seated(2)
    ana.types("start").hears("Type a card's number")
    third = next(line for line in ana.heard if line.startswith("3. "))
    ana.types("describe ３").hears(third).types("describe 9").hears("not a card from 1 to 7")
    ana.types("３，远方").hears("Ana's clue: “远方”")
    assert friend.sync()["clue"] == {"text": "远方", "form": "words"}


def test_answer_meant_for_one_question_never_lands_on_the_next(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").types("close").hears("have to ask the host")
    bo, di = dial(server), dial(server)
    bo.ask("ask_seat", name="Bo")
    for_bo = ana.hears("Bo asks to join.").answer_for("Let them in")
    ana.types(for_bo).hears("Done.")
    di.ask("ask_seat", name="Di")
    for_di = ana.hears("Di asks to join.").answer_for("Let them in")
    ana.types(for_bo).hears("That no longer needs a decision.")
    ana.types("decide").hears("Di asks to join.").hears(for_di)


def test_latecomer_gets_an_absent_players_hand(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").hears("Wait for 2 more")
    friends = [dial(server).join(f"Friend {n}") for n in range(1, 6)]
    ana.hears("Friend 5 has joined.").types("start").hears("Round 1")
    friends[0].close()
    bo = reader(server.address, "--name", "Bo").hears("This game is full.")
    ana.types("pass Friend 1").hears("Type it as in: pass A, B").types("pass friend 1, bo")
    bo.hears("Bo takes over Friend 1's hand and score.").hears("Your hand:")


def test_decks_may_be_typed_as_they_are_printed_and_the_status_names_them(seated):
    ana, friend, _ = seated(2)
    ana.types("decks hubbub,").types("status").hears("The rules are").hears("Decks: Hubbub")
    assert friend.sync()["rules"]["decks"] == ["hubbub"]
    ana.types("decks Daydreams, Hubbub and Wanderings").types("status").hears("The rules are")
    assert friend.sync()["rules"]["decks"] == ["builtin", "hubbub", "wanderings"]


def test_host_sets_every_option(seated):
    ana, friend, _ = seated(2)
    for line in ("cards 40", "lot yes", "bots easy", "bots es", "photos yes", "decks built-in"):
        ana.types(line)
    ana.types("cards 2").hears("Cards in a game: choose from 24 to 1000, not 2.")
    ana.types("bots klingon!").hears("Type it as in: bots easy")
    wanted = {"cards": 40, "first": "lot", "bots": "easy", "language": "es", "photos": True}
    assert friend.sync()["rules"].items() >= (wanted | {"decks": ["builtin"]}).items()
    ana.types("rules").hears("Language of TV and bots: Spanish").hears("About ")
    ana.types("start").hears("is drawn as the first storyteller.")


def test_own_code_moves_the_seat(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").types("rename Anna").hears("now called Anna")
    code = ana.types("code").hears("--seat-code").heard[-1].split("--seat-code ")[1].split()[0]
    assert dial(server).ask("join", protocol=1, token=code)["type"] == "welcome"
    ana.hears("on the other device now")


def test_second_game_ends_with_the_tally(seated):
    ana, *friends = seated(2)
    for _ in range(2):
        ana.types("start").types("1 rain").hears("Ana's clue")
        for friend in (*friends, *friends):
            friend.answer_prompt()
        ana.hears("Result of round 1").types("end").hears("Type save")
    assert ana.heard.count("The evening so far") == 1
    assert any(line.startswith("Ana: ") and "2 games" in line for line in ana.heard)


def test_photos_are_added_described_dropped_and_kept(seated, tmp_path):
    ana, *_ = seated(2)
    (album := tmp_path / "my album").mkdir()
    for color in ("red", "green", "blue"):
        Image.new("RGB", (60, 90), color).save(album / f"{color}.png")
    (album / "torn.jpg").write_bytes(b"\xff\xd8\xff\xe0 and no more")
    ana.types(f"add {album}").hears("hasn't allowed photos").types("photos yes")
    ana.types(f"add '{album}'").hears("torn.jpg").hears("Added 3 photos.")
    ana.types("drop 1").types("caption 3 All {red}").types("drop 7").hears("No photo has that")
    ana.types("photos").hears("2 photos.").hears("2. All {red} (Ana)")
    ana.types(f"keep {tmp_path / 'kept'}").hears("Kept 2 photos")
    assert len(list((tmp_path / "kept").glob("*.jpg"))) == 2


def test_deck_of_photos_alone_is_told_without_a_line_for_each(seated, tmp_path):
    ana, *_ = seated(2)
    for color in ("red", "green", "blue"):
        Image.new("RGB", (60, 90), color).save(tmp_path / f"{color}.png")
    ana.types("photos yes").types("decks none").hears("Decks: none, Guests' photos: allowed")
    ana.types(f"add '{tmp_path}'").hears("Added 3 photos.").types("say hi").hears("Ana says")
    assert sum("and the deck has" in line for line in ana.heard) == 1
    ana.types("status").hears("The rules are").hears("At the table")
    assert ana.heard[-3].startswith("The rules are") and ana.heard[-2] == "Guests' photos: allowed"


def test_whoever_can_end_a_wait_is_named_again_when_the_host_returns(server, reader, dial):
    ana, beto, carla = (dial(server).join(name) for name in ("Ana", "Beto", "Carla"))
    sam = reader(server.address, "--name", "Sam").hears("Waiting for Ana to start.")
    ana.ask("start")
    for wire in (beto, ana):
        wire.answer_prompt()
    sam.hears("Hand in").types("1").hears("Waiting for Carla.")
    carla.close()
    sam.hears("Carla is away.")
    ana.close()
    sam.hears("Beto can move the game on.")
    dial(server).join(token=ana.token)
    sam.hears("Ana can move the game on.")


def test_host_is_warned_that_a_plain_player_lacks_descriptions(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").hears("84 cards have no description.")
    bo = reader(server.address, "--name", "Bo").hears("Wait for 1 more")
    dial(server).join("Carla")
    ana.hears("Carla has joined.").types("start")
    bo.hears("84 cards have no description.").hears("Round 1")
    assert not any("plays by the descriptions" in line for line in bo.heard)


def test_hand_from_a_deck_chosen_a_moment_ago_is_described(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").hears("Wait for 2 more")
    friends = [dial(server).join(name) for name in ("Bo", "Di")]
    ana.hears("Di has joined.").types("decks builtin\nstart").hears("Your hand:")
    deck = {card["description"] for card in friends[0].ask("get_deck")["cards"]}
    assert ana.hears("1. ").heard[-1].removeprefix("1. ") in deck - {""}


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_stopped_server_is_not_taken_for_a_crash(serve, reader):
    server = serve("--no-save")
    ana = reader(server.address, "--name", "Ana").hears("Wait for 2 more")
    server.process.terminate()
    assert ana.hears("server").heard[-1] == "The host has stopped the server."
    ana.types("save").hears("Ask the host to start it again.")
    ana.types("quit").process.wait()
    assert "A move is sent" not in ana.process.stdout.read()


def test_earlier_game_is_heard_with_its_cards_and_the_table_is_cleared(seated):
    ana, teller, finder, _ = seated(3)
    ana.types("games").hears("No game has ended").types("start").hears("Round 1")
    card = teller.sync()["hand"][0]
    (about,) = (c["description"] for c in teller.ask("get_deck")["cards"] if c["card"] == card)
    teller.ask("clue", cards=[card], text="thin ice", explanation="the skater")
    ana.hears("Hand in").types("skip").hears("Vote:")
    finder.ask("vote", cards=[card])
    ana.types("skip").hears("Friend 1 explains: the skater").types("end").types("start")
    ana.types("clear").hears("already under way").types("games").hears("classic: Friend")
    ana.types("history 1").hears("“thin ice”").hears(about).types("end").types("clear")
    answer = ana.hears("This deletes 1 game, 0 photos").answer_for("Clear the table")
    assert teller.sync()["kept"]["games"] == 1
    ana.types(answer).hears("Ana cleared the table").types(answer).hears("no longer needs")


def test_stand_in_is_told_and_hears_only_of_their_powers(server, reader, dial):
    ana = dial(server).join("Ana")
    bo = reader(server.address, "--name", "Bo").hears("Wait for 1 more")
    ana.close()
    bo.hears("You are standing in for Ana").types("help").types("say hi").hears("Bo says")
    commands = {line.split()[0] for line in bo.heard if " — " in line}
    assert {"start,", "preset", "time"} <= commands
    assert not {"end", "remove", "clear", "target", "host"} & commands
    assert "For the host:" not in bo.heard
    bo.types("players").hears("Ana (host, away) and Bo (you, stands in as host)")
    bo.types("clear").hears("You are only standing in for Ana")


def test_lobby_says_how_long_the_game_is_as_people_come(server, reader, dial):
    ana = reader(server.address, "--name", "Ana").hears("Wait for 2 more")
    *_, last = (dial(server).join(name) for name in ("Bo", "Cy", "Di"))
    ana.hears("to deal").hears("About 15 rounds")
    last.ask("leave")
    ana.hears("Di left").hears("About")
