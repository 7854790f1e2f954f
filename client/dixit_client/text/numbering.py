"""The order in which a player's cards are numbered."""

from dixit_protocol.state import State


def numbered_hand(state: State) -> list[str]:
    """In an order that doesn't change when a decoy is handed in, so that numbers keep."""
    return next((move.cards for move in state.options if move.action == "decoy"), state.hand)
