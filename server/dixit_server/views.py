"""What each connection may know. A view is built field by field, so nothing leaks by default."""

from collections.abc import Container
from functools import lru_cache

from msgspec.structs import replace

from dixit_protocol import state as wire
from dixit_protocol.messages import Preset, TableInfo
from dixit_server.game import wording
from dixit_server.game.dealing import team_of_seat
from dixit_server.game.model import Outcome
from dixit_server.game.offers import Offer, offers
from dixit_server.game.rules import HOUSE_RANGES, PRESETS, HouseRules
from dixit_server.table import Table


class Views:
    """A table at one moment: `public` for watchers, and `for_seat` for each player."""

    def __init__(
        self,
        table: Table,
        connected: Container[str],
        result: wire.Result | None,
        seconds_left: int | None,
        deck_size: int,
    ) -> None:
        self._game = game = table.game
        self._players = {player.id: player for player in game.players} if game else {}
        self._offers: dict[str, list[Offer]] = {}
        if game and game.in_play:
            self._offers = {player.id: offers(game, player) for player in game.players}
        clue = game.round.clue if game else None
        self.public = wire.State(
            phase=phase_of(table),
            round=max(1, game.rounds_scored + table.running) if game else 0,
            step=table.step,
            table=table.name,
            game=table.games_started,
            host=table.seating.acting_host(connected),
            storyteller=game.round.storyteller if game else None,
            players=self._seats(table, connected),
            rules=_rules(table.house),
            clue=wire.GivenClue(clue.text, clue.form) if clue else None,
            shown=game.round.shown if game else [],
            pile=len(game.pile) if game else 0,
            result=result,
            winners=game.winners if game else [],
            seconds_left=seconds_left,
            pause=_pause(table),
            notice=table.notice,
            start_problem=None
            if table.running
            else wording.start_problem(table.house, len(table.seating.seats), deck_size),
            you=None,
            hand=[],
            played=[],
            voted=[],
            trapped=[],
            prompt=None,
            options=[],
        )

    def for_seat(self, player_id: str) -> wire.State:
        game, player = self._game, self._players.get(player_id)
        if game is None or player is None:
            return replace(self.public, you=player_id)
        round = game.round
        played = round.played.get(player_id, [])
        hand = player.hand
        if game.rules.blind_clue and round.clue is None:
            hand = []
        elif played and not round.shown:
            hand = [card for card in hand if card not in played]
        prompt, options = None, []
        for offer in self._offers.get(player_id, ()):
            options.append(wire.Prompt(offer.action, offer.cards, offer.fewest, offer.most))
            if offer.due and prompt is None:
                prompt = options[-1]
        return replace(
            self.public,
            you=player_id,
            hand=hand,
            played=played,
            voted=round.votes.get(player_id, []),
            trapped=[round.trap] if round.trap and player_id == round.storyteller else [],
            prompt=prompt,
            options=options,
        )

    def _seats(self, table: Table, connected: Container[str]) -> list[wire.Player]:
        seats, rows = table.seating.seats, []
        for index, seat in enumerate(seats):
            player = self._players.get(seat.id)
            if table.game:
                team = player.team if player else None
            else:
                team = team_of_seat(PRESETS[table.house.preset], index, len(seats))
            rows.append(
                wire.Player(
                    id=seat.id,
                    name=seat.name,
                    color=seat.color,
                    score=player.score if player else 0,
                    connected=seat.id in connected,
                    bot=seat.bot,
                    team=team,
                    playing=player is not None,
                    waiting=True in [offer.due for offer in self._offers.get(seat.id, ())],
                )
            )
        return rows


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
