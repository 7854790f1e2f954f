"""After a game: the winners on their steps, and everyone's place."""

import random
from functools import partial

from dixit_client.export import pages
from dixit_client.text import phrases
from dixit_client.ui import rabbits
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Scene
from dixit_client.ui.scenes.lobby import Lobby
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, clip, joined, width, wrap
from dixit_client.ui.theme import PLAYER_STYLES, player_style
from dixit_protocol import requests
from dixit_protocol.state import Player

CHEER_SECONDS = 4
_STEPS = {2: 0.45, 1: 0.7, 3: 0.25}  # From the left: each place, and its share of the height.
_STANDINGS_COLUMNS = 26


class Podium(Scene):
    def headline(self) -> Line:
        return [("title", phrases.victory(self.model.session.outcome))]

    def instruction(self) -> Line:
        model = self.model
        if model.is_host:
            return [("strong", model.state.start_problem or "Press a to play again.")]
        return [model.named(model.state.host), ("", " can start another game.")]

    def keys(self) -> list[Key]:
        model = self.model
        save = Key("e", lambda: model.session.spawn(self._save()), "save as a page")
        lobby = Key("n", lambda: model.open(Lobby(model)), "next game")
        if not model.is_host:
            return [lobby, save]
        again = Key("a", partial(model.send, requests.Start()), "again")
        return [again, lobby._replace(hint="set up next"), save]

    def draw(self, surface: Surface, area: Rect) -> None:
        standings = phrases.standings(self.model.session.outcome)
        page = area.centered(120, 26)
        steps, table = page.split_columns(page.width - _STANDINGS_COLUMNS - 2, gap=2)
        seconds = min(surface.now - self.appeared, CHEER_SECONDS)
        if seconds < CHEER_SECONDS:
            surface.redraw_in(0.1)
        _draw_confetti(surface, steps, seconds)
        columns = min(steps.width // 3, 24)
        for index, (place, share) in enumerate(_STEPS.items()):
            x = steps.x + (steps.width - 3 * columns) // 2 + index * columns
            height = max(round((steps.height - 5) * share), 2)
            step = Rect(x, steps.bottom - height, columns, height)
            placed = [player for rank, player in standings if rank == place]
            _draw_step(surface, step, place, placed, aloft=place == 1 and seconds % 1 > 0.5)
        _draw_standings(surface, table.centered(table.width, len(standings) + 1), standings)

    async def _save(self) -> None:
        self.model.tell("Saving the game…")
        self.model.tell(await pages.save_game(self.model.session))


def _draw_confetti(surface: Surface, area: Rect, seconds: float) -> None:
    chance = random.Random(0)
    for _ in range(area.width * area.height // 30):
        x, fall = chance.randrange(area.width), chance.random() + seconds * chance.uniform(0.1, 0.3)
        speck = (chance.choice(PLAYER_STYLES), chance.choice("·•*˙+"))
        surface.write(Rect(area.x + x, area.y + int(fall % 1 * area.height), 1, 1), [speck])


def _draw_step(surface: Surface, step: Rect, place: int, on: list[Player], *, aloft: bool) -> None:
    style, inner = "gold" if place == 1 else "muted" if on else "faint", step.width - 2
    surface.write_lines(step.inset(1), [[(f"{style} solid", " " * inner)]] * step.height)
    if not on:
        return
    label = f"{phrases.ordinal(place)} · {on[0].score}"
    surface.write(step.row(1), [(f"{style} solid strong", label)], "center")
    size = rabbits.tallest_within(surface, step.width // len(on) - 1)
    pitch = rabbits.rabbit_width(size) + 1
    standing = on[: step.width // pitch]
    left = step.x + (step.width - len(standing) * pitch + 1) // 2
    for index, player in enumerate(standing):
        x, y = left + index * pitch, step.y - size
        rabbits.draw_rabbit(surface, x, y, size, player_style(player.color), aloft=aloft)
    names = [clip([(f"{player_style(player.color)} strong", player.name)], inner) for player in on]
    lines = wrap(joined(names, ("muted", ", ")), inner)[:3]
    above = Rect(step.x + 1, step.y - size - len(lines), inner, len(lines))
    surface.write_lines(above, [[("", " " * inner)]] * len(lines))
    surface.write_lines(above, lines, "center")


def _draw_standings(surface: Surface, area: Rect, standings: list[tuple[int, Player]]) -> None:
    surface.rule(area, "Final scores")
    for index, (place, player) in enumerate(standings[: area.height - 1], 1):
        score = str(player.score)
        row = area.row(index)
        name = (f"{player_style(player.color)} strong", player.name)
        label = [("muted", f"{phrases.ordinal(place):>4} "), name]
        surface.write(row._replace(width=row.width - width(score) - 1), label)
        surface.write(row, [("strong", score)], "right")
