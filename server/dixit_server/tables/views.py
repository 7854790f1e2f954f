"""What each connection may know. A view is built field by field, so nothing leaks by default."""

from collections.abc import Container, Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct

from dixit_protocol import state as wire
from dixit_protocol.messages import Preset, TableInfo
from dixit_server.game import wording
from dixit_server.game.dealing import team_of_seat
from dixit_server.game.model import Game, Outcome, Player
from dixit_server.game.offers import offers
from dixit_server.game.rules import HOUSE_RANGES, PRESETS, HouseRules
from dixit_server.tables.table import Table


class _Own(Struct, gc=False):
    """The last fields of a `state`, which differ from seat to seat."""

    you: str | None
    hand: Sequence[str] = ()
    played: Sequence[str] = ()
    voted: Sequence[str] = ()
    trapped: Sequence[str] = ()
    prompt: wire.Prompt | None = None
    options: Sequence[wire.Prompt] = ()


_encode = msgspec.json.Encoder().encode
_NOBODYS = _encode(_Own(None))[1:]
_PUBLIC = [name for name in wire.State.__struct_fields__ if name not in _Own.__struct_fields__]


class Views:
    """A table at one moment, as lines. What is public is encoded once for them all."""

    def __init__(
        self,
        table: Table,
        connected: Container[str],
        result: msgspec.Raw | None,
        seconds_left: int | None,
        deck_size: int,
    ) -> None:
        game = table.game
        self._own: dict[str, _Own] = {}
        players = {player.id: player for player in game.players} if game else {}
        seats, rows = table.seating.seats, []
        for index, seat in enumerate(seats):
            if game and (player := players.get(seat.id)):
                own, score, team = _own(game, player), player.score, player.team
            else:
                own, score = _Own(seat.id), 0
                team = None if game else team_of_seat(table.house.resolve(), index, len(seats))
            self._own[seat.id] = own
            rows.append(
                wire.Player(
                    id=seat.id,
                    name=seat.name,
                    color=seat.color,
                    score=score,
                    connected=seat.id in connected,
                    bot=seat.bot,
                    team=team,
                    playing=seat.id in players,
                    waiting=own.prompt is not None,
                )
            )
        clue, running = game.round.clue if game else None, table.running
        public = wire.State(
            phase=phase_of(table),
            round=max(1, game.rounds_scored + running) if game else 0,
            step=table.step,
            table=table.name,
            game=table.games_started,
            host=table.seating.acting_host(connected),
            storyteller=game.round.storyteller if game else None,
            players=rows,
            rules=_rules(table.house),
            clue=wire.GivenClue(clue.text, clue.form) if clue else None,
            shown=game.round.shown if game else [],
            pile=len(game.pile) if game else 0,
            result=result,  # type: ignore[arg-type]  # Already encoded.
            winners=game.winners if game else [],
            seconds_left=seconds_left,
            pause=_pause(table),
            notice=table.notice,
            start_problem=None
            if running
            else wording.start_problem(table.house, len(seats), deck_size),
            you=None,
            hand=[],
            played=[],
            voted=[],
            trapped=[],
            prompt=None,
            options=[],
        )
        fields = {"type": "state"} | {name: getattr(public, name) for name in _PUBLIC}
        self._public = _encode(fields).removesuffix(b"}") + b","

    def for_watcher(self) -> bytes:
        return b"".join((self._public, _NOBODYS, b"\n"))

    def for_seat(self, player_id: str) -> bytes:
        return b"".join((self._public, _encode(self._own[player_id])[1:], b"\n"))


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
    for offer in offers(game, player) if game.in_play else ():
        options.append(wire.Prompt(offer.action, offer.cards, offer.fewest, offer.most))
        if offer.due and prompt is None:
            prompt = options[-1]
    return _Own(you, hand, played, round.votes.get(you, ()), trapped, prompt, options)


def phase_of(table: Table) -> str:
    if table.game is None:
        return "lobby"
    return "paused" if _pause(table) else table.game.phase


def result_of(outcome: Outcome) -> wire.Result:
    owners = {card: owner for owner, cards in outcome.played.items() for card in cards}
    cards = [
        wire.ResultCard(card, owners[card], [v for v, got in outcome.votes.items() if card in got])
        for card in outcome.shown
    ]
    points = []
    for player_id, name in outcome.names.items():
        earned = outcome.points.get(player_id, {})
        reasons = [wire.Reason(reason, amount) for reason, amount in earned.items()]
        points.append(wire.Points(player_id, name, sum(earned.values()), reasons))
    clue = wire.GivenClue(outcome.clue.text, outcome.clue.form)
    return wire.Result(
        outcome.number, outcome.storyteller, clue, outcome.trap, cards, points, outcome.answer
    )


def table_info(table: Table) -> TableInfo:
    return TableInfo(table.name, phase_of(table), table.house.preset, len(table.seating.seats))


def presets() -> list[Preset]:
    return [
        Preset(name, list(rules.player_counts), wording.SUMMARIES[name], wording.how_to_play(rules))
        for name, rules in PRESETS.items()
    ]


def _pause(table: Table) -> str | None:
    if table.game is None:
        return None
    return table.game.pause or ("too_few" if table.game.phase == "too_few" else None)


@lru_cache(maxsize=64)
def _rules(house: HouseRules) -> wire.Rules:
    rules = house.resolve()
    changed = [rule for rule in HOUSE_RANGES if getattr(house, rule)]
    return wire.Rules(
        house.preset, rules.target_score, rules.turns, rules.hand_size, house.time_limit, changed
    )
