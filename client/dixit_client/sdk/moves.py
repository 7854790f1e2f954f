"""Making a move from a prompt, and telling afterwards whether it was made."""

from collections.abc import Sequence

from dixit_protocol.errors import Code, Refusal
from dixit_protocol.requests import Clue, Decoy, Form, Move, Trap, Vote
from dixit_protocol.state import State
from dixit_protocol.text import clean

_CHOICES: dict[str, type[Move]] = {"decoy": Decoy, "vote": Vote, "trap": Trap}


def build_move(action: str, step: int, cards: Sequence[str], text: str, form: Form) -> Move:
    if action == "clue":
        return Clue(cards=list(cards), step=step, text=text, form=form)
    if action not in _CHOICES:
        raise Refusal(Code.BAD_REQUEST, f'This client doesn\'t know the move "{action}".')
    return _CHOICES[action](cards=list(cards), step=step)


def took_effect(move: Move, before: State, now: State) -> bool:
    """Whether a move that was sent in `before`, and whose reply was lost, had arrived."""
    if now.game != before.game:
        return False
    if now.result and now.result.round == before.round:
        row = now.result.cards
        storyteller: str | None = now.result.storyteller
        clue, trapped = now.result.clue, [now.result.trap]
        played = [card.card for card in row if card.owner == now.you]
        voted = [card.card for card in row if now.you in card.voters]
    elif now.round == before.round and now.clue:
        storyteller, clue, trapped = now.storyteller, now.clue, [*now.trapped]
        played, voted = now.played, now.voted
    else:
        return False
    if isinstance(move, Clue):
        return storyteller == now.you and clue.text == clean(move.text)
    if isinstance(move, Trap):
        return trapped == [*move.cards]
    return set(voted if isinstance(move, Vote) else played) == set(move.cards)
