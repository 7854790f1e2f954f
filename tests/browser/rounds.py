"""A round between a phone and players on bare connections."""


def answer_all(wires):
    return [wire.answer_prompt() for wire in wires]


def play_round(ana, others, *, vote=True):
    """The first of the others tells, and the rest of them find the card."""
    answer_all(others)
    number = (
        ana.sees("Hand in a card").choose(1, "Hand in card 1").sees("Which card").free_cards()[0]
    )
    if vote:
        ana.choose(number, f"Vote for card {number}").sees("Your vote is in")
    for wire in others[1:]:
        wire.ask("vote", cards=others[0].sync()["played"])
