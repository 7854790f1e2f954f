"""The player's language. Every sentence for a player goes through `_`, `ngettext` or `pgettext`.

A message is a whole sentence with named arguments, as in `_("{name} left.", name=name)`. Call these
when the text is shown and not at import, since the language can change.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def _(message: str, /, **arguments: object) -> str:
    return _catalogue.gettext(message).format_map(arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> str:
    """The number is `{count}` in the message."""
    return _catalogue.ngettext(one, many, count).format(count=count, **arguments)


def pgettext(context: str, message: str, /, **arguments: object) -> str:
    """For a word or two that mean different things in different places."""
    return _catalogue.pgettext(context, message).format_map(arguments)
