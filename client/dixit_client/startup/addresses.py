"""Reading the address that a player gives, which may be that of the game's web page."""

from urllib.parse import parse_qs, urlsplit

from dixit_client.startup.questions import CannotPlay
from dixit_client.text.language import _
from dixit_protocol.address import Address, BadPort
from dixit_protocol.limits import DEFAULT_PORT, DEFAULT_WEB_PORT
from dixit_protocol.text import clean, excerpt


def read_address(text: str) -> tuple[Address, str | None]:
    """The server, and the table if the address names one."""
    try:
        address = Address.parse(text)
        query = parse_qs(urlsplit(text.strip()).query) if "/" in text else {}
    except BadPort:
        raise CannotPlay(_("The port must be a number from 1 to 65535.")) from None
    except ValueError:
        message = _("“{text}” is not an address like 192.168.1.20.", text=excerpt(text))
        raise CannotPlay(message) from None
    if "/" in text and address.port == DEFAULT_WEB_PORT:
        address = Address(address.host, DEFAULT_PORT)
    return address, clean(query.get("table", [""])[0]) or None
