"""The Dixit clients, and the SDK that they share. docs/sdk.md is its manual."""

from dixit_client.sdk.client import Client, connect
from dixit_client.sdk.errors import BadPicture, Cause, ConnectionFailed, Garbled
from dixit_client.sdk.events import Event, Offline, Online, Trouble
from dixit_client.sdk.unseated import SeatRequest, ask_seat, greet, list_tables
from dixit_protocol import requests
from dixit_protocol.errors import Code, DixitError, Refusal
from dixit_protocol.messages import Card, Said
from dixit_protocol.reasons import Why
from dixit_protocol.state import Phase, Prompt, State

__all__ = [
    "BadPicture", "Card", "Cause", "Client", "Code", "ConnectionFailed", "DixitError", "Event",
    "Garbled", "Offline", "Online", "Phase", "Prompt", "Refusal", "Said", "SeatRequest", "State",
    "Trouble", "Why", "ask_seat", "connect", "greet", "list_tables", "requests",
]  # fmt: skip
