"""The host's commands that come down to one request each."""

from msgspec.structs import replace

from dixit_client.plain import arguments
from dixit_client.plain.vocabulary import look_up, word
from dixit_client.session.session import Session
from dixit_client.text.language import available, language_name, listed
from dixit_client.text.rules import deck_name, preset_name, rule_value
from dixit_protocol import requests
from dixit_protocol.requests import SetRules

_HOUSE_RULES = {
    "target": "target_score",
    "turns": "turns",
    "size": "hand_size",
    "time": "time_limit",
    "cards": "cards",
}


def host_request(session: Session, command: str, rest: str) -> requests.Request | None:
    state = session.client.state

    def players() -> list[str]:
        return [arguments.player(state, name).id for name in arguments.between_commas(rest)]

    # A clue typed without its number, such as "open sesame", must not pass for a command.
    match command, bool(rest):
        case "skip", False:
            return requests.Skip(step=state.step)
        case "pause", False:
            return requests.Pause()
        case "resume", False:
            return requests.Resume()
        case "close" | "open", False:
            return SetRules(closed=command == "close")
        case "seats", _:
            return requests.Arrange(players=players())
        case "host", _:
            return requests.SetHost(player=arguments.player(state, rest).id)
        case "remove", _:
            return requests.Remove(player=arguments.player(state, rest).id)
        case "pass", _:
            if len(arguments.between_commas(rest)) != 2:
                raise arguments.wrong_form(word("pass", "A, B"))
            whose, to = players()
            return requests.PassSeat(player=whose, to=to)
        case "preset", _:
            names = {preset.name: preset_name(preset.name) for preset in session.presets}
            return SetRules(preset=look_up(rest, names) or rest)
        case "lot", _:
            return SetRules(first="lot" if arguments.yes_or_no(rest, command) else "race")
        case "photos", True:
            return SetRules(photos=arguments.yes_or_no(rest, command))
        case "decks", True:
            return SetRules(decks=_decks(session, rest))
        case "bots", _:
            return _bots(rest)
        case _ if command in _HOUSE_RULES:
            value = arguments.number(rest, word(command, 84 if command == "cards" else 5))
            return replace(SetRules(), **{_HOUSE_RULES[command]: value})
    return None


def language_called(typed: str) -> str | None:
    """One of ours, by its tag, its own name, or its name in the player's language."""
    ours = available()
    return look_up(typed, ours) or look_up(typed, {tag: language_name(tag) for tag in ours})


def _decks(session: Session, typed: str) -> list[str]:
    names = {deck.name: deck_name(deck.name) for deck in session.decks}
    typed = typed.replace("built-in", "builtin")  # As 0.2 called it.
    if whole := look_up(typed, names):  # A folder's name may have a comma in it.
        return [whole]
    if look_up(typed, {"none": rule_value("decks", [])}):
        return []
    conjunction = listed("||").strip("|")  # The list may be typed as it was printed.
    chosen: list[str] = []
    for part in filter(None, arguments.between_commas(typed)):
        chosen += [part] if look_up(part, names) else part.split(conjunction)
    return [look_up(name, names) or name for name in chosen or [typed]]


def _bots(typed: str) -> SetRules:
    if skill := look_up(typed, {each: rule_value("bots", each) for each in ("easy", "sharp")}):
        return SetRules(bots="easy" if skill == "easy" else "sharp")
    if tag := language_called(typed):
        return SetRules(language=tag)
    if language_name(typed) != typed:  # The bots may speak one that this client doesn't.
        return SetRules(language=typed)
    raise arguments.wrong_form(f"{word('bots', rule_value('bots', 'easy'))}, {word('bots', 'es')}")
