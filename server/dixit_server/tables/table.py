"""A table as it is saved, and how its game is run. There is no I/O here."""

from collections.abc import Container, Mapping, Sequence
from random import Random

from msgspec import Struct, field

from dixit_protocol import requests
from dixit_protocol.events import Kind, TableEvent
from dixit_protocol.fields import Arg
from dixit_protocol.limits import MAX_CLUE_LENGTH
from dixit_protocol.reasons import Why
from dixit_protocol.text import clean
from dixit_server.game import dealing, engine
from dixit_server.game.house import FREE_IN_A_GAME, HouseRules
from dixit_server.game.model import Clue, Game
from dixit_server.game.offers import Action, awaited
from dixit_server.tables.events import Someone, append_event, notice_after
from dixit_server.tables.seating import Seating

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
    events: list[TableEvent] = field(default_factory=list)

    @property
    def step(self) -> int:
        return self.game.step if self.game else 0

    @property
    def step_without_pauses(self) -> int:
        return self.game.step - self.game.pause_steps if self.game else 0

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    def record(self, kind: Kind, *players: Someone, **args: Arg) -> None:
        event = append_event(self.events, kind, players, args)
        # In the lobby, the list of players says who has come and gone.
        is_plain = self.game is None and kind in (Kind.JOINED, Kind.LEFT, Kind.REMOVED)
        self.notice = None if is_plain else notice_after(event, self.notice)

    def move(self, player_id: str, move: requests.Move, random: Random) -> None:
        game = self._game_at(move.step)
        step = game.step
        if isinstance(move, requests.Clue):
            if len(move.text) > MAX_CLUE_LENGTH:
                raise Why.CLUE_TOO_LONG.refusal(most=MAX_CLUE_LENGTH)
            engine.give_clue(game, player_id, move.cards, Clue(clean(move.text), move.form))
        else:
            engine.choose(game, player_id, _CHOICES[type(move)], move.cards, random)
        if game.step != step and game.pause is None:
            self.notice = None

    def skip(self, step: int | None, how: Kind, connected: Container[str], random: Random) -> None:
        game = self._game_at(step)
        late, unclaimed = awaited(game), game.round.storyteller is None
        phase = game.phase
        engine.skip(game, connected, random)
        if unclaimed:
            self.record(Kind.NO_FIRST_CLUE, *awaited(game))
        else:
            self.record(how, *late, phase=phase, step=game.step)

    def check_start(self, players: int, deck_size: int) -> None:
        if self.running:
            raise Why.ALREADY_STARTED.refusal()
        if problem := self.house.start_problem(players, deck_size):
            raise problem

    def start(
        self, deck: Sequence[str], photos: Container[str], seen: Mapping[str, int], random: Random
    ) -> None:
        names = {seat.id: seat.name for seat in self.seating.seats}
        self.check_start(len(names), len(deck))
        pile = dealing.draw(deck, self.house.cards_drawn(len(names)), seen, random, photos)
        by_lot = self.house.first == "lot"
        self.game = engine.start(self.house.resolve(), names, pile, self.step, random, by_lot)
        self.games_started += 1
        for seat in self.seating.seats:
            seat.age_own_code()
        self.record(Kind.STARTED)
        if by_lot:
            self.record(Kind.DRAWN, *awaited(self.game))

    def pause(self) -> None:
        game = self.running_game()
        if not game.in_play:
            raise Why.ALREADY_PAUSED.refusal()
        engine.pause(game, "host")
        self.record(Kind.PAUSED)

    def resume(self) -> None:
        engine.resume(self.running_game())
        self.record(Kind.RESUMED)

    def end(self) -> None:
        engine.end(self.running_game())
        self.record(Kind.ENDED)

    def set_rules(self, request: requests.SetRules) -> None:
        house = self.house.changed_by(request)
        changed: list[int | str] = [*house.differences_from(self.house)]
        if self.running and not FREE_IN_A_GAME.issuperset(changed):
            raise Why.RULES_FIXED.refusal()
        self.house = house
        if changed:
            self.record(Kind.RULES_CHANGED, rules=changed)

    def match_deck(self, deck: Container[str]) -> int:
        """Hold a saved game whose cards this deck lacks, or release it. Returns how many."""
        if not self.game or not self.running:
            return 0
        missing = sum(card not in deck for card in self.game.cards())
        if missing:
            if self.game.pause != "cards_missing":
                engine.pause(self.game, "cards_missing")
            if not self.events or self.events[-1].args != {"cards": missing}:
                self.record(Kind.CARDS_MISSING, cards=missing)
        elif self.game.pause == "cards_missing":
            self.resume()
        return missing

    def running_game(self) -> Game:
        if self.game is None:
            raise Why.NOT_STARTED.refusal()
        if self.game.phase == "over":
            raise Why.GAME_OVER.refusal()
        return self.game

    def _game_at(self, step: int | None) -> Game:
        if step is not None and step != self.step:
            raise Why.MOVED_ON.refusal()
        return self.running_game()
