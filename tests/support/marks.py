import pytest


def slow(*cases):
    """Cases for `parametrize` that plain `pytest` leaves out."""
    return [pytest.param(*case, marks=pytest.mark.slow) for case in cases]
