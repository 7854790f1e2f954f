"""Before a game: who is here, the ways to play, and how to invite more."""

import random
from functools import partial

from dixit_client.text import phrases
from dixit_client.ui import menus
from dixit_client.ui.geometry import Rect, grid, largest_card
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Model, Scene
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, clip
from dixit_client.ui.theme import player_style
from dixit_protocol import requests
from dixit_protocol.limits import MAX_SEATS
from dixit_protocol.state import Player

_WIDEST = 110
_LISTS_ROWS = 15
_SAMPLE_ROWS = range(6, 25)


class Lobby(Scene):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._sample_seed = random.random()

    def headline(self) -> Line:
        invitation = self.model.session.invitation
        return [("muted", "Friends join with  "), ("title", invitation)] if invitation else []

    def instruction(self) -> Line:
        state = self.model.state
        if self.model.session.solo and not state.game and len(state.players) < 4:
            return [("", "The bots are taking their seats…")]
        if state.start_problem:
            return [("strong", state.start_problem)]
        if self.model.is_host and (away := [p.name for p in state.players if not p.connected]):
            return [
                (
                    "strong",
                    f"Away, but would be dealt in: {phrases.listed(away)}. Press p to free a seat.",
                )
            ]
        if self.model.is_host:
            return [("strong", "You are the host. Press Enter to deal when everyone is here.")]
        return [("", "Waiting for "), self.model.named(state.host), ("", " to start the game.")]

    def keys(self) -> list[Key]:
        model = self.model
        back = Key("escape", partial(model.close, self), "back" if self in model.scenes[1:] else "")
        if not model.is_host:
            return [back]
        bots = [player for player in model.state.players if player.bot]
        keys = [
            Key("enter s", partial(model.send, requests.Start()), "start"),
            Key("down", partial(self._step_preset, 1), "game", "↑↓"),
            Key("up", partial(self._step_preset, -1)),
            Key("b", self._add_bot, "add bot"),
        ]
        if bots:
            keys.append(
                Key("x", partial(model.send, requests.Remove(player=bots[-1].id)), "drop bot")
            )
        return [
            *keys,
            Key("r", partial(menus.house_rules, model), "rules"),
            Key("p", partial(menus.players, model), "seats"),
            back,
        ]

    def draw(self, surface: Surface, area: Rect) -> None:
        sample_rows = min(area.height - _LISTS_ROWS - 2, _SAMPLE_ROWS[-1])
        if sample_rows in _SAMPLE_ROWS:
            page = area.centered(area.width, sample_rows + 1 + _LISTS_ROWS)
            samples, area = page.split_rows(sample_rows, gap=1)
            self._draw_samples(surface, samples)
        lists = area.centered(_WIDEST, _LISTS_ROWS)
        seats, presets = lists.split_columns(max(lists.width - 59, lists.width // 4), gap=2)
        self._draw_seats(surface, seats)
        self._draw_presets(surface, presets)

    def _draw_samples(self, surface: Surface, area: Rect) -> None:
        deck = list(self.model.session.downloads.cards)
        columns, _ = largest_card(area.width, area.height, surface.card_ratio)
        count = min(area.width // (columns + 3), len(deck))
        cards = random.Random(self._sample_seed).sample(deck, min(len(deck), 24))[:count]
        for card, slot in zip(cards, grid(area, len(cards), surface.card_ratio).slots, strict=True):
            surface.card(slot.picture, card)

    def _draw_seats(self, surface: Surface, area: Rect) -> None:
        players = self.model.state.players
        surface.rule(area, phrases.count(len(players), "player"))
        lines = (self._seat(player, area.width) for player in players)
        surface.write_lines(area.split_rows(1)[1], lines)

    def _seat(self, player: Player, room: int) -> Line:
        state, style = self.model.state, player_style(player.color)
        tags = {
            f"team {player.team}": player.team,
            "you": player.id == state.you and room > 30,
            "host": player.id == state.host,
            "bot": player.bot,
            "away": not player.connected,
        }
        note = "".join(f" {tag}" for tag, applies in tags.items() if applies)
        rabbit = "(\\_/) " if room > 30 else ""
        name = clip([(f"{style} strong", player.name)], max(room - len(rabbit) - len(note), 6))
        return [(style, rabbit), *name, ("muted", note)]

    def _draw_presets(self, surface: Surface, area: Rect) -> None:
        model, state = self.model, self.model.state
        surface.rule(area, "The game")
        suggestion = phrases.suggestion(model.session.presets, state)
        presets = model.session.presets[: (area.height - 3) // 2]
        for index, preset in enumerate(presets):
            is_chosen = preset.name == state.rules.preset
            style = "" if len(state.players) in preset.players else "muted"
            title = [
                ("gold", "▸" if is_chosen else " "),
                ("selected" if is_chosen else f"{style} strong", f" {preset.name} "),
                ("muted", f" {phrases.player_counts(preset)} players"),
            ]
            if preset.name == suggestion:
                title.append(("good", f"  suggested for {len(state.players)}"))
            entry = area._replace(y=area.y + 1 + 2 * index, height=2)
            surface.write_lines(entry, [title, [(style, f"  {preset.summary}")]])
            if model.is_host:
                surface.button(entry, partial(model.send, requests.SetRules(preset=preset.name)))
        summary = phrases.rules_summary(state.rules) + (
            " (house rules)" if state.rules.house else ""
        )
        surface.paragraphs(area.split_rows(area.height - 2)[1].inset(2), [[("gold", summary)]])

    def _step_preset(self, step: int) -> None:
        def stepped() -> requests.SetRules:
            names = [preset.name for preset in self.model.session.presets]
            chosen = self.model.state.rules.preset
            if chosen in names:
                chosen = names[(names.index(chosen) + step) % len(names)]
            return requests.SetRules(preset=chosen)

        self.model.send_in_turn(stepped)

    def _add_bot(self) -> None:
        if len(self.model.state.players) >= MAX_SEATS:
            self.model.complain("Every seat is taken.")
        else:
            self.model.session.spawn(self.model.session.bots.add())
            self.model.tell("A bot is on its way…", "muted", seconds=1.5)
