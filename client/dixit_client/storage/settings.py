"""What this machine remembers between games: seats' tokens, a name, and the last table."""

import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from dixit_protocol.address import Address, is_loopback
from dixit_protocol.folders import config_folder, data_folder, write_private
from dixit_protocol.framing import UNDECODABLE
from dixit_protocol.text import name_key


class LastTable(Struct):
    address: str
    table: str
    name: str


class Settings(Struct):
    """Written by the client, and only ever given more fields that have defaults."""

    name: str = ""
    bell: bool = True
    last: LastTable | None = None


def load_settings() -> Settings:
    try:
        content = _settings_file().read_bytes().decode("utf-8-sig")
        return msgspec.json.decode(content, type=Settings)
    except (OSError, *UNDECODABLE):
        return Settings()  # It holds nothing that can't be typed again.


def save_settings(settings: Settings) -> None:
    with suppress(OSError):
        write_private(_settings_file(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


class StoredToken:
    """One file for each server, table and name, so that clients never write over each other."""

    def __init__(self, address: Address, table: str, name: str) -> None:
        host = "localhost" if is_loopback(address.host) else address.host.lower()
        seat = "\n".join([host, str(address.port), name_key(table), name_key(name)])
        self.path = data_folder() / "seats" / hashlib.sha256(seat.encode()).hexdigest()[:32]

    def load(self) -> str | None:
        try:
            return self.path.read_text(encoding="utf-8").strip() or None
        except (OSError, UnicodeError):
            return None

    def save(self, token: str) -> None:
        """Raises OSError."""
        if token != self.load():
            write_private(self.path, token.encode())

    def forget(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def _settings_file() -> Path:
    return config_folder() / "client.json"
