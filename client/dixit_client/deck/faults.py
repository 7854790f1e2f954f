"""The one error that is the user's to put right."""


class CannotBuild(Exception):
    """The message says why, and what to do about it."""
