"""Typing by whole characters, as a reader sees them. prompt_toolkit goes by code points."""

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Filter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from wcwidth import iter_graphemes


class SurrogateJoiner:
    """A Windows console sends an emoji as two halves of UTF-16, and each arrives as a key."""

    def __init__(self) -> None:
        self._first_half = ""

    def feed(self, text: str) -> str:
        """The characters that are now whole. A half that nothing completes is dropped."""
        text, self._first_half = self._first_half + text, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            self._first_half = text[-1]
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


def add_editing_keys(bindings: KeyBindings, line: Buffer, is_typing: Filter) -> None:
    def before() -> int:
        return len(["", *iter_graphemes(line.document.text_before_cursor)][-1])

    def after() -> int:
        return len(next(iter_graphemes(line.document.text_after_cursor), ""))

    @bindings.add("backspace", filter=is_typing)
    def erase_before(event: KeyPressEvent) -> None:
        line.delete_before_cursor(before())

    @bindings.add("delete", filter=is_typing)
    @bindings.add("c-d", filter=is_typing)
    def erase_after(event: KeyPressEvent) -> None:
        line.delete(after())

    @bindings.add("left", filter=is_typing)
    @bindings.add("c-b", filter=is_typing)
    def move_left(event: KeyPressEvent) -> None:
        line.cursor_position -= before()

    @bindings.add("right", filter=is_typing)
    @bindings.add("c-f", filter=is_typing)
    def move_right(event: KeyPressEvent) -> None:
        line.cursor_position += after()
