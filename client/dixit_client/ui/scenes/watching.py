"""A round as the room sees it: for a TV, and for someone who waits to be dealt in."""

from dixit_client.ui.geometry import Rect, grid
from dixit_client.ui.keys import Key
from dixit_client.ui.scenes.cards import CardScene, Face
from dixit_client.ui.surface import FACE_DOWN, Surface
from dixit_protocol.state import State


class Watching(CardScene):
    def follow(self, before: State) -> None:
        if self.model.state.shown != before.shown:
            self.start_afresh()

    def faces(self) -> list[Face]:
        return [Face(card) for card in self.model.state.shown]

    def keys(self) -> list[Key]:
        return self.choosing_keys() + self.looking_keys()

    def draw_cards(self, surface: Surface, area: Rect) -> None:
        state = self.model.state
        if state.shown:
            layout = grid(area, len(state.shown), surface.card_ratio)
            self.draw_grid(surface, layout, selects=self.is_deliberate)
            return
        # A place for each player, in which a card lies face down once they have played.
        players = [player for player in state.players if player.playing]
        for player, slot in zip(
            players, grid(area, len(players), surface.card_ratio).slots, strict=True
        ):
            if state.clue and not player.waiting:
                surface.card(slot.picture, FACE_DOWN)
            else:
                _draw_empty_place(surface, slot.picture, "…" if player.waiting else "")
            surface.write(slot.caption, [self.model.named(player.id)], "center")


def _draw_empty_place(surface: Surface, area: Rect, mark: str) -> None:
    inner = area.width - 2
    rows = [f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (area.height - 2), f"╰{'─' * inner}╯"]
    surface.write_lines(area, ([("faint", row)] for row in rows))
    surface.write(area.centered(1, 1), [("muted", mark)])
