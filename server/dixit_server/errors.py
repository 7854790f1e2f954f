"""The error that is the operator's to mend. A client's fault is a `Refusal`."""


class CannotStart(Exception):
    """One line that names the cause and says what to do about it."""
