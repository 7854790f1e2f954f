"""The Dixit clients, and the SDK that they share. docs/sdk.md is its manual."""

from dixit_client.sdk.client import Client, connect
from dixit_client.sdk.events import BadPicture, ConnectionFailed, Event, Offline, Online, Trouble
from dixit_protocol import requests
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.messages import Card, Said
from dixit_protocol.state import Prompt, State

__all__ = [
    "BadPicture", "Card", "Client", "Code", "ConnectionFailed", "Event", "Offline", "Online",
    "Prompt", "Refusal", "Said", "State", "Trouble", "connect", "requests",
]  # fmt: skip
