"""The release, the wire's version, and what has been added to the wire since it was fixed."""

__version__ = "0.1.0"

PROTOCOL = 1
FEATURES: tuple[str, ...] = ()
