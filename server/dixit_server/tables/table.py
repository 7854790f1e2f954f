"""A table as it is saved, and every change that people can make to it. There is no I/O here."""

from collections.abc import Container, Sequence
from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from dixit_protocol import requests
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.text import clean, excerpt
from dixit_server.game import engine
from dixit_server.game.model import Clue, Game
from dixit_server.game.offers import Action, is_awaited
from dixit_server.game.rules import HOUSE_RANGES, PRESETS, HouseRules
from dixit_server.game.wording import start_problem
from dixit_server.tables.seating import Seat, Seating

_CHOICES: dict[type, Action] = {
    requests.Decoy: "decoy",
    requests.Vote: "vote",
    requests.Trap: "trap",
}


class Table(Struct):
    name: str
    house: HouseRules
    seating: Seating = field(default_factory=Seating)
    games_started: int = 0
    game: Game | None = None
    notice: str | None = None

    @property
    def step(self) -> int:
        return self.game.step if self.game else 0

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    def seat_newcomer(self, name: str, random: Random, *, bot: bool) -> tuple[Seat, str]:
        seat, token = self.seating.add(name, bot=bot)
        if self.game:
            engine.add_player(self.game, seat.id, name, random)
        self._announce(f"{name} joined.")
        return seat, token

    def claim_seat(self, seat: Seat, secret: str, *, bot: bool) -> str:
        token = seat.claim(secret, bot=bot)
        if token != secret:
            # Said aloud, since whoever holds the code sees that player's hand.
            self.notice = f"The host gave {seat.name}'s seat to {'a bot' if bot else 'someone'}."
        return token

    def leave(self, player_id: str, random: Random) -> None:
        seat = self.seating.seat(player_id)
        if seat.stand_in and not seat.owner_is_bot:
            seat.stand_in = None
            self.notice = f"The bot left, and {seat.name}'s seat waits for them."
        else:
            self.unseat(player_id, "left", random)

    def unseat(self, player_id: str, how: str, random: Random) -> None:
        seat = self.seating.seat(player_id)
        self.seating.remove(seat)
        void = False
        if game := self.game:
            round, scored = game.round, game.rounds_scored
            engine.remove_player(game, player_id, random)
            void = bool(round.clue) and game.round is not round and game.rounds_scored == scored
        self._announce(f"{seat.name} {how}{', so the round is void' if void else ''}.")

    def move(self, player_id: str, move: requests.Move, random: Random) -> None:
        game = self._game_at(move.step)
        step = game.step
        if isinstance(move, requests.Clue):
            engine.give_clue(game, player_id, move.cards, Clue(clean(move.text), move.form))
        else:
            engine.choose(game, player_id, _CHOICES[type(move)], move.cards, random)
        if game.step != step and game.pause is None:
            self.notice = None

    def skip(self, step: int | None, how: str, connected: Container[str], random: Random) -> None:
        game = self._game_at(step)
        late = ", ".join(player.name for player in game.players if is_awaited(game, player))
        unclaimed = game.round.storyteller is None
        engine.skip(game, connected, random)
        self.notice = "Nobody gave the first clue." if unclaimed else f"{how} {late}."

    def start(self, deck: Sequence[str], random: Random) -> None:
        self._require_no_game("A game is already under way.")
        if problem := start_problem(self.house, len(self.seating.seats), len(deck)):
            raise Refusal(Code.CANNOT_START, problem)
        names = {seat.id: seat.name for seat in self.seating.seats}
        self.game = engine.start(self.house.resolve(), names, deck, self.step, random)
        self.games_started += 1
        self.notice = None

    def pause(self) -> None:
        game = self._running_game()
        if not game.in_play:
            raise Refusal(Code.WRONG_PHASE, "The game is already paused.")
        engine.pause(game, "host")

    def resume(self) -> None:
        engine.resume(self._running_game())
        self.notice = None

    def end(self) -> None:
        engine.end(self._running_game())
        self.notice = "The host ended the game."

    def set_rules(self, request: requests.SetRules) -> None:
        house = self.house
        if request.preset is not None:
            if request.preset not in PRESETS:
                message = f'"{excerpt(request.preset)}" is not one of {", ".join(PRESETS)}.'
                raise Refusal(Code.BAD_REQUEST, message)
            house = replace(house, preset=request.preset)
        for rule, allowed in HOUSE_RANGES.items():
            value = getattr(request, rule)
            if value and value not in allowed:
                message = f"{rule} goes from {allowed[0]} to {allowed[-1]}, not {value}."
                raise Refusal(Code.BAD_REQUEST, message)
            if value is not None:
                house = replace(house, **{rule: value or None})
        if replace(house, time_limit=self.house.time_limit) != self.house:
            self._require_no_game("Only the time limit can change during a game.")
        self.house = house

    def arrange(self, order: list[str]) -> None:
        self._require_no_game("Seats can't change during a game.")
        self.seating.arrange(order)

    def set_host(self, player_id: str, connected: Container[str]) -> None:
        seat = self.seating.seat(player_id)
        if seat.bot or seat.id not in connected:
            why = "a bot" if seat.bot else "not connected"
            raise Refusal(Code.BAD_PLAYER, f"{seat.name} is {why}, and can't host.")
        self.seating.host = seat.id
        self.notice = f"{seat.name} is now the host."

    def offer_seat(self, player_id: str, connected: Container[str]) -> str:
        seat = self.seating.seat(player_id)
        if seat.id in connected and not seat.bot:
            raise Refusal(Code.BAD_PLAYER, f"{seat.name} is here, and keeps their seat.")
        return seat.offer()

    def match_deck(self, deck: Container[str]) -> int:
        """Hold a saved game whose cards this deck lacks, or release it. Returns how many."""
        if not self.game or not self.running:
            return 0
        missing = sum(card not in deck for card in self.game.cards())
        if missing:
            if self.game.pause != "cards_missing":
                engine.pause(self.game, "cards_missing")
            self.notice = f"The server's deck lacks {missing} of this saved game's cards."
        elif self.game.pause == "cards_missing":
            self.resume()
        return missing

    def _announce(self, notice: str) -> None:
        # In the lobby, the list of players says it all.
        self.notice = notice if self.game else None

    def _game_at(self, step: int | None) -> Game:
        if step is not None and step != self.step:
            raise Refusal(Code.STALE, "Too late: the table has moved on.")
        return self._running_game()

    def _running_game(self) -> Game:
        if self.game is None:
            raise Refusal(Code.WRONG_PHASE, "The game hasn't started.")
        if self.game.phase == "over":
            raise Refusal(Code.WRONG_PHASE, "The game is over.")
        return self.game

    def _require_no_game(self, message: str) -> None:
        if self.running:
            raise Refusal(Code.WRONG_PHASE, message)
