"""What every scene with cards can do: select one, zoom, describe, and open them in a browser."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from dixit_client.export import pages
from dixit_client.ui.geometry import GUTTER, Grid, Rect, Slot, largest_card
from dixit_client.ui.keys import CARD_KEYS, Key
from dixit_client.ui.model import Model, Scene
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, Span, width, wrap

_NOTES_COLUMNS = range(22, 45)  # Beside a zoomed card.
_LEGIBLE_COLUMNS = 10  # A narrower label would cut its tag to nonsense.


class Face(NamedTuple):
    card: str
    tag: Span = ("", "")
    dim: bool = False
    brief_tag: str = ""  # For a thumbnail too narrow for the tag.


class CardScene(Scene):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.selected = ""  # A card's id, so that it stays selected when the cards move.
        self.is_deliberate = False  # Whether the player selected it.
        self.is_zoomed = self.is_described = False
        self._across = 1

    def faces(self) -> list[Face]:
        raise NotImplementedError

    def draw_cards(self, surface: Surface, area: Rect) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """A second click on the selected card."""
        self._zoom()

    @property
    def fills_window(self) -> bool:
        return self.is_zoomed and bool(self.faces())

    @property
    def has_sidebar(self) -> bool:
        return not self.fills_window

    @property
    def index(self) -> int:
        faces = self.faces()
        cards = [face.card for face in faces]
        if self.selected in cards:
            return cards.index(self.selected)
        return next((index for index, face in enumerate(faces) if not face.dim), 0)

    def select(self, index: int) -> None:
        faces = self.faces()
        self.selected, self.is_deliberate = faces[index % len(faces)].card, True

    def reappear(self) -> None:
        super().reappear()
        self.is_deliberate = False

    def start_afresh(self) -> None:
        self.reappear()
        self.is_zoomed = False

    def choosing_keys(self) -> list[Key]:
        count, index = len(self.faces()), self.index
        if not count:
            return []
        digits = f"1-{count}" if count < 10 else " ".join(["1-9", *CARD_KEYS[9:count]])
        across = self._across if self._across < count and not self.is_zoomed else 1
        return [
            Key("right tab wheel-down", partial(self.select, index + 1), "select", f"←→ {digits}"),
            Key("left s-tab wheel-up", partial(self.select, index - 1)),
            Key("down", partial(self.select, index + across)),
            Key("up", partial(self.select, index - across)),
            Key("home", partial(self.select, 0)),
            Key("end", partial(self.select, -1)),
            *(Key(name, partial(self.select, at)) for at, name in enumerate(CARD_KEYS[:count])),
        ]

    def looking_keys(self) -> list[Key]:
        if not self.faces():
            return []
        return [
            Key("z escape", self._zoom, "back") if self.is_zoomed else Key("z", self._zoom, "zoom"),
            Key("d", self._describe, "describe", is_extra=True),
            Key("o", lambda: self.model.session.spawn(self._browse()), "browser", is_extra=True),
        ]

    def draw(self, surface: Surface, area: Rect) -> None:
        if self.fills_window:
            self._draw_zoomed(surface, area)
        else:
            self.draw_cards(surface, area)

    def draw_grid(self, surface: Surface, layout: Grid, *, selects: bool = True) -> None:
        self._across = layout.across  # Up and down mean what the player last saw.
        selected = self.index if selects else None
        for index, (face, slot) in enumerate(zip(self.faces(), layout.slots, strict=True)):
            surface.card(slot.picture, face.card, dim=face.dim)
            _draw_label(surface, slot, index, face, is_selected=index == selected)
            for part in slot:
                surface.button(part, partial(self._click, index))

    def draw_large(self, surface: Surface, area: Rect) -> None:
        """The selected card. Its neighbours are got ready, the nearest first."""
        faces, index = self.faces(), self.index
        surface.card(area, faces[index].card)
        surface.button(area, self._zoom)
        for other in sorted(range(len(faces)), key=lambda other: abs(other - index))[1:]:
            surface.prepare(area, faces[other].card)

    def _draw_zoomed(self, surface: Surface, area: Rect) -> None:
        faces, index = self.faces(), self.index
        face = faces[index]
        room = area.width - (area.width // 3 if self.is_described else 0)
        columns, rows = largest_card(room, area.height, surface.ratio_of(face.card))
        title: Line = [("title", f"Card {index + 1} of {len(faces)}"), ("", "  "), face.tag]
        notes = [title, [], self.headline(), [], self.instruction()]
        description: list[Line] = []
        if self.is_described:
            description = [[("", self.model.session.downloads.describe(face.card))]]
        picture = area.centered(columns, rows)
        left = Rect(area.x, area.y, picture.x - area.x - 2, area.height)
        if left.width >= _NOTES_COLUMNS[0]:
            right = Rect(picture.right + 2, area.y, area.right - picture.right - 2, area.height)
            _draw_notes(surface, left, notes)
            _draw_notes(surface, right, description)
        elif area.width - columns - 2 >= _NOTES_COLUMNS[0] or self.is_described:
            picture = picture._replace(x=area.x)
            beside = area.split_columns(columns, gap=2)[1]
            _draw_notes(surface, beside, [*notes, [], *description])
        self.draw_large(surface, picture)

    def _click(self, index: int) -> None:
        if self.is_deliberate and index == self.index:
            self.activate()
        else:
            self.select(index)

    def _zoom(self) -> None:
        self.is_zoomed, self.is_described = not self.is_zoomed, False

    def _describe(self) -> None:
        self.is_zoomed = self.is_described = not (self.is_zoomed and self.is_described)

    async def _browse(self) -> None:
        labels = {face.card: f"{at} {face.tag[1]}" for at, face in enumerate(self.faces(), 1)}
        heading = "".join(text for _, text in self.headline()) or "Your cards"
        self.model.tell(await pages.open_cards(self.model.session, labels, heading))


def _draw_label(surface: Surface, slot: Slot, index: int, face: Face, *, is_selected: bool) -> None:
    picture, caption = slot
    style, tag = face.tag
    if not tag and 9 <= index < len(CARD_KEYS):
        style, tag = "muted", f"({CARD_KEYS[index]})"
    number = str(index + 1)
    if caption.width > picture.width + GUTTER:  # Then keep a space from the next label.
        caption = caption._replace(width=caption.width - 1)
    if width(number) + width(tag) + 3 <= caption.width:
        number = f" {number} "
    elif width(number) + width(tag) + 1 > caption.width and caption.width < _LEGIBLE_COLUMNS:
        tag = face.brief_tag
    tag = f" {tag}" if tag else ""
    surface.write(
        caption, [("selected" if is_selected else "strong", number), (style, tag)], "center"
    )
    if is_selected:
        for x, bar in ((picture.x - 1, "▐"), (picture.right, "▌")):
            surface.write_lines(picture._replace(x=x, width=1), [[("gold", bar)]] * picture.height)


def _draw_notes(surface: Surface, area: Rect, notes: Sequence[Line]) -> None:
    columns = min(area.width, _NOTES_COLUMNS[-1])
    rows = [row for note in notes for row in wrap(note, columns)]
    surface.write_lines(area.centered(columns, len(rows)), rows)
