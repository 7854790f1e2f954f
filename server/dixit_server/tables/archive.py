"""What a table remembers of its finished games. Saved apart, so that a move never writes it."""

from collections.abc import Sequence

from msgspec import Struct

from dixit_protocol.events import Named
from dixit_protocol.outcome import Award, Standing, Tally
from dixit_protocol.text import name_key
from dixit_server.game.awards import awards
from dixit_server.game.house import HouseRules
from dixit_server.game.model import Outcome
from dixit_server.game.progress import places
from dixit_server.tables.table import Table

MOST_TALLIED = 36
MOST_SEEN = 20_000


class Archive(Struct, frozen=True):
    game: int = 0  # The last that ended. `house`, `standings` and `awards` are its.
    house: HouseRules = HouseRules()
    standings: list[Standing] = []
    awards: list[Award] = []
    tally: list[Tally] = []
    seen: dict[str, int] = {}  # For each card, the last game in which it was dealt.

    def lacks_game_of(self, table: Table) -> bool:
        return self.game != table.games_started and not table.running

    def with_game_of(self, table: Table, rounds: Sequence[Outcome]) -> "Archive":
        game = table.game
        assert game
        place = places(game.players)
        standings = [
            Standing(p.id, p.name, p.score, place[p.id], table.seating.seat(p.id).color, p.team)
            for p in sorted(game.players, key=lambda player: (-player.score, player.team or 0))
        ]
        names = {id: name for outcome in rounds for id, name in outcome.names.items()}
        names |= {player.id: player.name for player in game.players}
        earned = [
            Award(kind, [Named(id, names[id]) for id in players], args)
            for kind, players, args in awards(rounds)
        ]
        # A game that was dealt by mistake, and ended at once, is nobody's win.
        tally = self._tally_with(standings) if rounds else self.tally

        dealt = {*game.cards()}.difference(game.pile).union(*(each.shown for each in rounds))
        seen = [(card, last) for card, last in self.seen.items() if card not in dealt]
        seen += [(card, table.games_started) for card in sorted(dealt)]
        return Archive(
            table.games_started, table.house, standings, earned, tally, dict(seen[-MOST_SEEN:])
        )

    def _tally_with(self, standings: list[Standing]) -> list[Tally]:
        others, rows = self.tally.copy(), []
        playing = {each.player for each in standings}
        for each in standings:
            row = Tally(each.player, each.name, 1, int(each.place == 1), each.score)
            for old in others.copy():
                # Someone who left and came back has a new id.
                returned = old.player not in playing and name_key(old.name) == name_key(each.name)
                if old.player == each.player or returned:
                    others.remove(old)
                    row.games += old.games
                    row.wins += old.wins
                    row.points += old.points
            rows.append(row)
        return sorted([*rows, *others][:MOST_TALLIED], key=lambda row: (-row.wins, -row.points))
