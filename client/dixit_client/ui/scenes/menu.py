"""A list of things to do. It is rebuilt for every frame, so it keeps up with the table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import CARD_KEYS, Key
from dixit_client.ui.model import Model, Scene
from dixit_client.ui.surface import Action, Surface
from dixit_client.ui.text import Line, wrap

_WIDEST = 54


def nothing() -> None:
    """The action of an item that only closes its menu."""


class Item(NamedTuple):
    label: str
    action: Action | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None  # For the left and right arrows.
    identity: str = ""  # If the label alone doesn't tell it from an item that may replace it.
    stays_open: bool = False
    shortcut: str = ""  # Rare, or a clue typed too early could run the table.

    @property
    def id(self) -> str:
        return self.identity or self.label

    @property
    def is_harmless(self) -> bool:
        """Whether it can be selected from the start, where a second Enter would choose it."""
        return self.action is None or self.action is nothing


class Menu(Scene):
    def __init__(
        self, model: Model, title: str, items: Callable[[], list[Item]], adjusts: str = "change"
    ) -> None:
        super().__init__(model)
        self._title, self._items, self._adjusts = title, items, adjusts
        # By id: if the item goes, Enter must not fall on whatever takes its place.
        self._selected = next((item.id for item in items()[:1] if item.is_harmless), "")

    @property
    def has_sidebar(self) -> bool:
        return self.model.state.running

    def instruction(self) -> Line:
        return super().instruction() if self.model.state.running else []

    def keys(self) -> list[Key]:
        items = self._items()
        keys = [
            Key("down tab wheel-down", partial(self._step, 1), "select", "↑↓"),
            Key("up s-tab wheel-up", partial(self._step, -1)),
            *(
                Key(name, partial(self._select, item))
                for name, item in zip(CARD_KEYS, items, strict=False)
            ),
            *(Key(item.shortcut, partial(self._choose, item)) for item in items if item.shortcut),
        ]
        if item := next((item for item in items if item.id == self._selected), None):
            keys.append(Key("enter", partial(self._choose, item), "choose" if item.action else ""))
            if item.adjust:
                keys.append(Key("right", partial(item.adjust, 1), self._adjusts, "←→"))
                keys.append(Key("left", partial(item.adjust, -1)))
        return [*keys, Key("escape m q", partial(self.model.close, self), "back")]

    def draw(self, surface: Surface, area: Rect) -> None:
        items, columns = self._items(), min(area.width, _WIDEST)
        title = wrap([("title", self._title)], columns)
        heading, rest = area.centered(columns, len(title) + 1 + len(items)).split_rows(len(title))
        surface.write_lines(heading, title)
        surface.rule(rest)
        for index, item in enumerate(items[: rest.height - 1], 1):
            row, is_selected = rest.row(index), item.id == self._selected
            text = f"‹ {item.value} ›" if item.adjust and is_selected else f"{item.value}  "
            value = surface.write(row, [("gold" if is_selected else "muted", text)], "right")
            label = [
                ("gold", "▸ " if is_selected else "  "),
                ("key", f"{item.shortcut or CARD_KEYS[index - 1 : index]:<2}"),
                ("selected" if is_selected else "", f" {item.label} "),
            ]
            surface.write(row._replace(width=row.width - value.width), label)
            surface.button(row, partial(self._choose, item))

    def _select(self, item: Item) -> None:
        self._selected = item.id

    def _step(self, step: int) -> None:
        if ids := [item.id for item in self._items()]:
            index = ids.index(self._selected) + step if self._selected in ids else min(step, 0)
            self._selected = ids[index % len(ids)]

    def _choose(self, item: Item) -> None:
        self._select(item)
        if item.action:
            if not item.stays_open:
                self.model.close(self)
            item.action()
        elif item.adjust:
            item.adjust(1)
