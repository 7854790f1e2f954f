"""What can happen to a client. An error's class says whose fault it was; ours is a `Refusal`."""

from dataclasses import dataclass

from dixit_protocol.messages import Said
from dixit_protocol.state import State


class ConnectionFailed(ConnectionError):
    """The server can't be reached or understood. The message is one sentence for a player."""


class Garbled(ConnectionFailed):
    """The server broke the protocol. It would again, so this isn't retried."""


class BadPicture(Exception):
    """The server didn't send the picture that it promised."""


@dataclass(frozen=True)
class Offline:
    """The link is down, and the client is about to try again."""

    reason: str
    retry_in: float


@dataclass(frozen=True)
class Online:
    """The link is back, and `state` is fresh."""


@dataclass(frozen=True)
class Trouble:
    """The server sent something wrong, which was made harmless."""

    message: str


Event = State | Said | Offline | Online | Trouble
