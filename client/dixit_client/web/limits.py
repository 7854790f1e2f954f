"""What one address may cost the gateway. `--limit NAME=NUMBER` changes any of these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    connections: int = 2048
    connections_per_address: int = 128
    websockets_per_address: int = 32

    requests_per_second: int = 200
    request_burst: int = 2000
    frames_per_second: int = 500
    frame_burst: int = 4000
    unread_seconds: int = 10
    ping_seconds: int = 10

    free_guesses: int = 3
    guesses_per_minute: int = 30

    pictures_per_second: int = 20
    picture_burst: int = 500
    cache_megabytes: int = 20
