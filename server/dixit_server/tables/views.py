"""What each connection may know. A view is built field by field, so nothing leaks by default.

A `state` is three JSON objects joined into one, so that each is encoded no more often than it
changes: the table's once a step, the seats' once a move, and a player's own when they move.
"""

from collections.abc import Container, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dixit_protocol import state as wire
from dixit_server.game import dealing, progress
from dixit_server.game.model import Game, Player
from dixit_server.game.offers import actions, is_due, offer, why_idle
from dixit_server.game.rules import presets_for
from dixit_server.tables.archive import Archive
from dixit_server.tables.cards import TableCards
from dixit_server.tables.summaries import pause_of, phase_of, rules_of
from dixit_server.tables.table import Table

_encode = msgspec.json.Encoder().encode


class _Seats(Struct, gc=False):
    host: str | None
    players: list[wire.Player]
    seconds_left: int | None


class _Own(Struct, gc=False):
    you: str | None
    idle: str | None
    hand: Sequence[str] = ()
    played: Sequence[str] = ()
    voted: Sequence[str] = ()
    trapped: Sequence[str] = ()
    prompt: wire.Prompt | None = None
    options: Sequence[wire.Prompt] = ()
    decisions: Sequence[wire.Decision] = ()


class Views:
    """A table during one step, as lines. Anything but a move needs new ones."""

    def __init__(
        self,
        table: Table,
        archive: Archive,
        result: msgspec.Raw | None,
        cards: TableCards,
        connected: Container[str],
    ) -> None:
        game, running, seats = table.game, table.running, table.seating.seats
        self.step = table.step
        self._table = _encode(_table_fields(table, archive, result, cards))[:-1] + b","
        self._seats = _Seats(table.seating.acting_host(connected), [], None)
        self._rows: dict[str, wire.Player] = {}
        self._own: dict[str, _Own] = {}
        self._endings: dict[str, bytes] = {}

        players = {player.id: player for player in game.players} if game else {}
        places = progress.places(game.players) if game else {}
        for index, seat in enumerate(seats):
            id = seat.id
            if game and (player := players.get(id)):
                own, score, team = _own(game, player), player.score, player.team
            else:
                own, score, team = _Own(id, _why_not_playing(table, id)), 0, None
            if not running:
                team = dealing.team_of_seat(table.house.resolve(), index, len(seats))
            self._own[id], self._endings[id] = own, _ending(own)
            self._rows[id] = wire.Player(
                id, seat.name, seat.color, score, id in connected, seat.bot, team,
                playing=id in players,
                waiting=own.prompt is not None,
                place=places.get(id),
                stand_in=seat.has_stand_in,
                no_pictures=seat.no_pictures,
            )  # fmt: skip
        self._seats.players = list(self._rows.values())

    def follow_move(self, game: Game, mover: Player) -> None:
        """A move changes only what the mover and their partner see, and who is awaited."""
        for player in (mover, game.partner(mover)):
            if player:
                own = self._own[player.id] = _own(game, player)
                self._endings[player.id] = _ending(own)
                self._rows[player.id].waiting = own.prompt is not None

    def lines(
        self, seconds_left: int | None, decisions: list[wire.Decision]
    ) -> tuple[bytes, dict[str, bytes]]:
        """How every line starts, and how each seat's ends. A watcher's ends in `WATCHERS_END`."""
        self._seats.seconds_left, endings = seconds_left, self._endings
        if decisions and (host := self._seats.host):
            endings = endings | {host: _ending(replace(self._own[host], decisions=decisions))}
        return self._table + _encode(self._seats)[1:-1], endings


def _ending(own: _Own) -> bytes:
    return b",%b\n" % _encode(own)[1:]


WATCHERS_END = _ending(_Own(None, "watching"))


def _table_fields(
    table: Table, archive: Archive, result: msgspec.Raw | None, deck: TableCards
) -> dict[str, object]:
    game, running = table.game, table.running
    clue = game.round.clue if game else None
    players = game.players if game and running else table.seating.seats
    fields = {
        "type": "state",
        "phase": phase_of(table),
        "round": max(1, game.rounds_scored + running) if game else 0,
        "step": table.step,
        "table": table.name,
        "game": table.games_started,
        "storyteller": game.round.storyteller if game else None,
        "rules": rules_of(table.house, deck.decks, len(players)),
        "clue": wire.GivenClue(clue.text, clue.form) if clue else None,
        "shown": game.round.shown if game else (),
        "pile": len(game.pile) if game else 0,
        "result": result,
        "winners": game.winners if game else (),
        "pause": pause_of(table),
        "notice": table.notice,
        "events": table.events,
        "rounds_left": progress.rounds_left(game) if game else None,
        "deck": deck.version,
        "standings": () if running else archive.standings,
        "awards": () if running else archive.awards,
        "tally": () if running else archive.tally,
        "start_problem": None,
        "cannot_start": None,
        "next_game": None,
    }
    if not running:
        fields |= _next_game(table, deck)
    return fields


def _own(game: Game, player: Player) -> _Own:
    round, you, hand = game.round, player.id, player.hand
    played = round.played.get(you, ())
    if game.rules.blind_clue and round.clue is None:
        hand = []
    elif played and not round.shown:
        hand = hand.copy()
        for card in played:
            hand.remove(card)
    trapped = [round.trap] if round.trap and you == round.storyteller else ()
    prompt, options = None, []
    for action in actions(game, player) if game.in_play else ():
        options.append(offer(game, player, action))
        if prompt is None and is_due(round, player, action):
            prompt = options[-1]
    idle = None if prompt else "answered" if options else why_idle(game, player)
    return _Own(you, idle, hand, played, round.votes.get(you, ()), trapped, prompt, options)


def _why_not_playing(table: Table, player_id: str) -> str:
    if not (table.game and table.running):
        return "between_games"
    return "no_room" if player_id in dealing.left_out(table.game) else "next_round"


def _next_game(table: Table, deck: TableCards) -> dict[str, object]:
    house, seated = table.house, len(table.seating.seats)
    rules, players = house.resolve(), max(seated, house.resolve().min_players)
    cards = min(deck.dealable, house.cards_drawn(players))
    rounds = progress.likely_rounds(rules, players, cards)
    fields: dict[str, object] = {
        "next_game": wire.NextGame(
            cards=deck.dealable,
            cards_needed=rules.cards_needed(players),
            undescribed=deck.undescribed,
            photos=len(deck.photos),
            rounds=rounds,
            minutes=progress.likely_minutes(rounds, players),
            suggested=next(iter(presets_for(seated)), None),
        )
    }
    if table.game is None:
        fields["rounds_left"] = progress.planned_rounds(rules, players, cards)
    if problem := house.start_problem(seated, deck.dealable):
        fields["start_problem"] = problem.message
        fields["cannot_start"] = wire.Problem(problem.reason, problem.details)
    return fields
