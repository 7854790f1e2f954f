"""The sizes that version 1 fixes. The limits that a host can raise are the server's own."""

DEFAULT_PORT = 3494
DEFAULT_WEB_PORT = 3495
DEFAULT_TABLE = "main"

MAX_REQUEST_BYTES = 16 * 1024
MAX_SERVER_LINE_BYTES = 60 * 1024  # Under the 64 KiB at which common line readers give up.
MAX_DATAGRAM_BYTES = 1200  # Never fragmented.
MAX_NESTING = 32
MAX_INTEGER = 2**53 - 1  # The largest that JavaScript holds exactly.

MAX_SEATS = 12
MAX_NAME_LENGTH = 24
MAX_CLUE_LENGTH = 200
MAX_CHAT_LENGTH = 300
MAX_DESCRIPTION_LENGTH = 1000

BOX_CARDS = 84  # What a game draws from a larger deck, unless the host asks for more.
HOUSE_RANGES = {
    "target_score": range(1, 201),
    "turns": range(1, 11),
    "hand_size": range(3, 11),
    "time_limit": range(1, 3601),
    "cards": range(24, 1001),
}

MAX_PICTURE_BYTES = 64 * 1024 * 1024
PICTURE_CHUNK_BYTES = 24 * 1024  # 32 KiB as base64.

MAX_PHOTO_BYTES = 1024 * 1024
PHOTO_PIXELS = 1200  # The longest side to which a client shrinks a guest's photo.
MAX_PHOTO_SIDE = 4096
PHOTO_CHUNK_BYTES = 9 * 1024  # 12 KiB as base64.
