"""The sizes that version 1 fixes. The limits that a host can raise are the server's own."""

DEFAULT_PORT = 3494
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

MAX_PICTURE_BYTES = 64 * 1024 * 1024
PICTURE_CHUNK_BYTES = 24 * 1024  # 32 KiB as base64.
