"""What a player can type in the plain mode."""

import re
from typing import cast, get_args

from msgspec.structs import replace

from dixit_client.export import pages
from dixit_client.plain.narrator import Narrator
from dixit_client.session.session import Session
from dixit_client.text import phrases
from dixit_client.text.numbering import numbered_hand
from dixit_protocol import requests
from dixit_protocol.state import Player, State
from dixit_protocol.text import clean, excerpt, name_key

HELP = """\
To play:
  2 far from home   give a clue for card 2 (without a card: clue far from home)
  mime 2 CAPTION    perform the clue in the room; also sound and song. The caption is optional
  3                 hand in, or vote for, card 3. Two cards: 3 5. Type another to change it
  vote 3, trap 3    name the move, when you have both
To look: status, hand, table, scores, players, history, rules, presets
Also: say TEXT, save (the game as a web page), leave (give up your seat), quit (keep it)
For the host:
  start, skip, pause, resume, end
  preset NAME       choose how to play
  target N, turns N, size N, time N   house rules: score, turns each, hand, seconds. 0 unsets
  seats A, B, C     arrange the table; in teams, partners sit opposite
  bot               add a bot; bot NAME gives it an absent player's seat
  code NAME         get a code that takes an absent player's seat
  host NAME, remove NAME"""

_FORMS = get_args(requests.Form)
_HOUSE_RULES = {
    "target": "target_score",
    "turns": "turns",
    "size": "hand_size",
    "time": "time_limit",
}
_NUMBER = re.compile(r"\d{1,6}")


class Misunderstood(Exception):
    """The line isn't a command that can be carried out. The message says what would be."""


class Commands:
    def __init__(self, session: Session, narrator: Narrator) -> None:
        self._session, self._client, self._narrator = session, session.client, narrator

    async def carry_out(self, line: str) -> None:
        state, narrator = self._client.state, self._narrator
        word, _, rest = clean(line).partition(" ")
        word, rest = word.lower(), rest.strip()
        reports = {
            "": narrator.status, "status": narrator.status, "hand": narrator.hand,
            "table": narrator.row, "scores": narrator.scores, "players": narrator.players,
            "presets": narrator.presets,
        }  # fmt: skip
        if word[:1].isdecimal():
            await self._move(state, None, clean(line))
        elif word in ("clue", "decoy", "vote", "trap"):
            await self._move(state, word, rest)
        elif word in _FORMS:
            await self._move(state, "clue", rest, cast(requests.Form, word))
        elif word in reports and not rest:
            reports[word](state)
        elif request := _host_request(state, word, rest):
            await self._client.request(request)
        else:
            await self._other(state, word, rest)

    async def _other(self, state: State, word: str, rest: str) -> None:
        match word, bool(rest):
            case "help" | "?", _:
                print(HELP)
            case "rules", False:
                print(f"The rules are {phrases.rules_summary(state.rules)}.")
                for preset in self._session.presets:
                    if preset.name == state.rules.preset:
                        print(*preset.how_to_play, sep="\n")
            case "history", False:
                rounds = await self._client.history()
                print(f"{phrases.count(len(rounds), 'round')} so far.")
                for result in rounds:
                    self._narrator.result(result)
            case "say", _:
                await self._client.say(rest)
            case "save", False:
                print(await pages.save_game(self._session))
            case "bot", False:
                await self._session.bots.add()
            case "bot", True:
                await self._session.bots.add(_player(state, rest).id)
            case "code", _:
                player = _player(state, rest)
                code = await self._client.offer_seat(player.id)
                print(f"To take {player.name}'s seat, add --seat-code {code} to dixit-client.")
            case "leave", True if rest.lower() == "yes":
                await self._session.leave()
            case "leave", False:
                print("That gives up your seat and your points. If you mean it, type: leave yes")
            case "quit" | "exit", False:
                self._client.close()
            case _:
                typed = excerpt(f"{word} {rest}")
                raise Misunderstood(f'"{typed}" is not a command. Type help for the list.')

    async def _move(
        self, state: State, action: str | None, words: str, form: requests.Form = "words"
    ) -> None:
        moves = [state.prompt, *state.options]
        move = next((move for move in moves if move and action in (None, move.action)), None)
        if move is None:
            waiting = phrases.waiting_for(state)
            raise Misunderstood(f"You have no {action or 'move'} to make now. {waiting}".strip())
        if move.action != "clue":
            numbers, text = words.replace(",", " ").split(), ""
        elif move.max == 0 and action is None:
            raise Misunderstood("This clue takes no card. Type it as in: clue far from home")
        elif move.max == 0:
            numbers, text = [], words
        else:
            number, _, text = words.partition(" ")
            numbers = [number.rstrip(".,:")]
        row = state.shown or numbered_hand(state)
        cards = [_card(row, number) for number in numbers]
        await self._client.play(state, cards, text, form, action=move.action)
        if move is not state.prompt and self._client.state.step == state.step:
            print(f"Your {move.action} is changed.")


def _host_request(state: State, word: str, rest: str) -> requests.Request | None:
    plain = {
        "start": requests.Start(), "skip": requests.Skip(step=state.step), "end": requests.End(),
        "pause": requests.Pause(), "resume": requests.Resume(),
    }  # fmt: skip
    if word in _HOUSE_RULES:
        if not _NUMBER.fullmatch(rest):
            raise Misunderstood(f"Give a number, as in: {word} 5")
        return replace(requests.SetRules(), **{_HOUSE_RULES[word]: int(rest)})
    match word:
        case "preset":
            return requests.SetRules(preset=rest.lower())
        case "seats":
            return requests.Arrange(players=[_player(state, name).id for name in rest.split(",")])
        case "host":
            return requests.SetHost(player=_player(state, rest).id)
        case "remove":
            return requests.Remove(player=_player(state, rest).id)
    # A clue typed without its number, such as "end of days", must not end the game.
    return None if rest else plain.get(word)


def _card(row: list[str], number: str) -> str:
    if not (_NUMBER.fullmatch(number) and 1 <= int(number) <= len(row)):
        raise Misunderstood(f'"{excerpt(number)}" is not a card from 1 to {len(row)}.')
    return row[int(number) - 1]


def _player(state: State, name: str) -> Player:
    for player in state.players:
        if name_key(player.name) == name_key(name):
            return player
    raise Misunderstood(f'Nobody here is called "{excerpt(name)}". Type players for the list.')
