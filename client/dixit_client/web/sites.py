"""Keeping other sites' pages out, and our own page from running anyone else's script."""

import ipaddress
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

# No stranger can register a name that ends so, and then point it at this machine.
PRIVATE_ENDINGS = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".test")
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; connect-src 'self' ws://{host} wss://{host}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Sites:
    def __init__(self, allowed_origins: Iterable[str] = ()) -> None:
        self._origins = set(allowed_origins)
        self._names = {socket.gethostname().lower(), *(urlsplit(o).hostname for o in self._origins)}

    def is_our_name(self, host: str) -> bool:
        """False for a Host header that DNS rebinding could have produced."""
        try:
            url = urlsplit(f"//{host}")
            name, _port = (url.hostname or "").removesuffix("."), url.port
            if (
                not name
                or url.netloc != host
                or not all(c.isalnum() or c in ".-_:[]" for c in host)
            ):
                return False
            if "." in name and name not in self._names and not name.endswith(PRIVATE_ENDINGS):
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True

    def may_play(self, page: str | None, host: str) -> bool:
        """`page` is the Origin header, which a browser always sends and a program needn't."""
        ours = f"http://{host.lower()}", f"https://{host.lower()}"
        return page is None or page.lower() in ours or page.lower() in self._origins

    def headers(self, host: str) -> dict[str, str]:
        # Older Safari doesn't count a WebSocket as 'self'. A policy can't name an IPv6 address.
        named = host if self.is_our_name(host) and "[" not in host else "localhost"
        return {
            "Content-Security-Policy": _POLICY.format(host=named),
            "Cross-Origin-Resource-Policy": "cross-origin" if self._origins else "same-origin",
            "Referrer-Policy": "no-referrer",
            "Server": "dixit-web",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        }
