"""From prompt_toolkit's keys to the controller's."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from dixit_client.ui.controller import Controller
from dixit_client.ui.keys import find
from dixit_client.ui.line_editing import SurrogateJoiner, add_editing_keys
from dixit_protocol.text import clean

_NAMED_KEYS = (
    "enter", "escape", "tab", "s-tab", "up", "down", "left", "right",
    "home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "f2", "f3",
)  # fmt: skip


def key_bindings(controller: Controller, is_legible: Callable[[], bool]) -> KeyBindings:
    """While a line is typed, the keys that it doesn't claim edit it as they do in a shell."""
    model, bindings, halves = controller.model, KeyBindings(), SurrogateJoiner()

    def is_ours(name: str) -> bool:
        return not model.field or find(controller.keys(), name) is not None

    def press(name: str, event: KeyPressEvent) -> None:
        if is_legible():  # No blind moves.
            controller.press(name)

    @bindings.add(Keys.Any)
    def type_character(event: KeyPressEvent) -> None:
        character = halves.feed(event.data)
        if len(character) != 1 or not (character.isspace() or clean(character)):
            return
        if model.field:
            model.typed.insert_text(character)
        else:
            press(character, event)

    @bindings.add(Keys.BracketedPaste)
    def paste(event: KeyPressEvent) -> None:
        text = clean(halves.feed(event.data))
        if model.field:
            model.typed.insert_text(text)
        elif is_legible():  # Windows takes fast typing for a paste, and an IME sends whole words.
            model.scene.on_text(text)

    add_editing_keys(bindings, model.typed, Condition(lambda: model.field is not None))
    for name in _NAMED_KEYS:
        bindings.add(name, filter=Condition(partial(is_ours, name)))(partial(press, name))
    bindings.add("c-c")(lambda event: model.session.client.close())
    bindings.add(Keys.SIGINT)(lambda event: model.session.client.close())
    bindings.add("c-l")(lambda event: event.app.renderer.erase(leave_alternate_screen=False))
    bindings.add("c-z")(lambda event: event.app.suspend_to_background())
    for prefix in (
        "c-r",
        "c-s",
        "c-q",
        "c-]",
    ):  # A shell's search or quoting would eat the next key.
        bindings.add(prefix, eager=True)(lambda event: None)
    return bindings
